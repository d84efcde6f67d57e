// Where long work runs: in a worker, or else in slices on the calling thread.

import { breathe } from "./host.js";
import { importAfresh } from "./import.js";
import { abortable, SLICE_MS, throwIfAborted } from "./pace.js";
import { Runner } from "./runner.js";

/**
 * @import { SearchOptions } from "../types.js"
 * @import { Engine, Request } from "./engine.js"
 * @import { Reply } from "./runner.js"
 *
 * @typedef {object} Thread
 * @property {(request?: Request) => Promise<Reply>} slice Starts a job, or goes on with it.
 * @property {() => void} release
 */

let allowed = true;
/** @type {typeof import("./pool.js") | undefined} */
let pool;

export const workersAllowed = () => allowed;

/** @param {boolean} allow */
export function allowWorkers(allow) {
  allowed = allow;
}

/** Where it cannot be downloaded, neither could a worker's script. */
const loadPool = () => importAfresh(() => import("./pool.js")).catch(() => undefined);

/** @implements {Thread} */
export class LocalThread {
  #runner;
  #released = false;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#runner = new Runner(engine, SLICE_MS);
  }

  /** @param {Request} [request] */
  async slice(request) {
    await breathe();
    return this.#released ? {} : this.#runner.slice(request);
  }

  release() {
    this.#released = true;
    this.#runner.clear();
  }
}

/**
 * @param {Engine} engine
 * @param {AbortSignal} [signal]
 * @param {number} [wanted] How many threads the caller means to use at once.
 * @returns {Promise<Thread>}
 */
export async function takeThread(engine, signal, wanted = 1) {
  if (allowed) pool ??= await abortable(loadPool(), signal);
  if (!allowed || !pool) return new LocalThread(engine);
  const { borrow, giveBack } = pool;
  const borrowing = borrow(engine.module, wanted, signal);
  const remote = await abortable(borrowing, signal).catch((reason) => {
    borrowing.then((late) => late && giveBack(late));
    throw reason;
  });
  if (!remote) return new LocalThread(engine);
  return { slice: (request) => remote.send({ request }), release: () => giveBack(remote) };
}

/**
 * Runs a request to its end.
 * @param {Thread} thread
 * @param {Request} request
 * @param {SearchOptions} options
 */
export async function finishOn(thread, request, { signal, onProgress }) {
  for (let start = true; ; start = false) {
    throwIfAborted(signal);
    const { result, progress } = await abortable(thread.slice(start ? request : undefined), signal);
    if (result !== undefined) return result;
    if (progress?.nodes) onProgress?.(progress);
  }
}
