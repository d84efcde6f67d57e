// The script of the worker that reads one picture. The build bundles it into one file.

import { nodeModule } from "../runtime/host.js";
import { Reader } from "./reader.js";

const scope = nodeModule("node:worker_threads")?.parentPort ?? globalThis;
const port = /** @type {MessagePort} */ (/** @type {unknown} */ (scope));
const reader = new Reader();

port.onmessage = async (/** @type {MessageEvent} */ { data }) =>
  port.postMessage(await reader.obey(data));
port.onmessageerror = () => {
  throw new TypeError("messageerror");
};
