// Loads the photo module, and gives one picture's orders to a reader.

import { SudokuError } from "../error.js";
import { compileSource } from "../runtime/compile.js";
import { failure, phrase } from "../runtime/failure.js";
import { importAfresh } from "../runtime/import.js";
import { abortable } from "../runtime/pace.js";
import { waysToSpawn } from "../runtime/spawn.js";
import { hasSimd, requireWebAssembly } from "../runtime/support.js";
import { MODULES, WORKER } from "../wasm/photo-files.js";
import { locateFile, workersAllowed } from "../wasm/runtime.js";

/**
 * @import { Order, Report, Start } from "./reader.js"
 * @typedef {{ obey(order: Order): Promise<Report>, close(): void }} Session
 */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  await requireWebAssembly();
  const file = MODULES[hasSimd() ? "simd" : "scalar"];
  return compileSource((await locateFile(file.name)) ?? file.url() ?? file.name);
}

/** @type {(cause: unknown) => never} A failure is not remembered. */
function notLoaded(cause) {
  compiled = undefined;
  throw cause instanceof SudokuError
    ? cause
    : failure("load-failed", phrase("not-loaded"), { cause });
}

/**
 * @param {ReturnType<typeof waysToSpawn>[number]} spawn
 * @returns {Promise<Session>}
 */
async function inWorker(spawn) {
  /** @type {{ resolve(report: Report): void, reject(error: unknown): void } | undefined} */
  let waiting;
  const link = await spawn({
    message: (report) => waiting?.resolve(report),
    error: (reason = "") =>
      waiting?.reject(failure("internal", phrase("photo-failed", { reason }))),
  });
  return {
    obey: (order) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        link.postMessage(order, []);
      }),
    close: () => link.terminate(),
  };
}

/**
 * Starts on a picture: in a worker of its own, which takes its memory with it, or else here.
 * @param {Omit<Start, "module">} picture
 * @param {AbortSignal} [signal]
 * @returns {Promise<[Session, Report]>}
 */
export async function begin(picture, signal) {
  compiled ??= compile().catch(notLoaded);
  const order = { ...picture, module: await abortable(compiled, signal) };
  for (const spawn of workersAllowed() ? waysToSpawn(WORKER) : []) {
    /** @type {Session | undefined} */
    let session;
    try {
      session = await inWorker(spawn);
      return [session, await abortable(session.obey(order), signal)];
    } catch (error) {
      session?.close();
      if (signal?.aborted) throw error;
    }
  }
  const { Reader } = await importAfresh(() => import("./reader.js")).catch(notLoaded);
  const reader = new Reader();
  return [reader, await reader.obey(order)];
}
