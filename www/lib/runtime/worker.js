// The script of a worker. The build bundles it into one file, with no imports.

import { SudokuError } from "../error.js";
import { Engine } from "./engine.js";
import { phrase } from "./failure.js";
import { nodeModule } from "./host.js";
import { Runner } from "./runner.js";

/**
 * @import { Failure } from "./failure.js"
 * @import { Request } from "./engine.js"
 * @import { Reply } from "./runner.js"
 *
 * A module to start, a job to start, or, when empty, leave to go on with the job.
 * @typedef {{ module?: WebAssembly.Module, request?: Request }} Order
 * @typedef {Reply & { failure?: Failure }} Report
 */

/** Waiting for leave after each slice costs little, and lets a job be stopped. */
const SLICE_MS = 40;

const scope = nodeModule("node:worker_threads")?.parentPort ?? globalThis;
const port = /** @type {MessagePort} */ (/** @type {unknown} */ (scope));
/** @type {Runner} */
let runner;

/**
 * @param {Order} order
 * @returns {Promise<Report>}
 */
async function obey({ module, request }) {
  try {
    if (!module) return runner.slice(request);
    runner = new Runner(await Engine.start(module), SLICE_MS);
    return {};
  } catch (error) {
    if (!(error instanceof SudokuError && error.phrase)) return crash(error);
    const { code, phrase, line, column } = error;
    return { failure: { code, phrase, line, column } };
  }
}

/** @type {(reason: unknown) => Report} */
const crash = (reason) => ({
  failure: { code: "internal", phrase: phrase("worker-failed", { reason: `${reason}` }) },
});

port.onmessage = async (/** @type {MessageEvent<Order>} */ event) => {
  const report = await obey(event.data);
  port.postMessage(report, report.result?.buffer ? [report.result.buffer] : []);
};

port.onmessageerror = (/** @type {MessageEvent} */ { type }) => port.postMessage(crash(type));
