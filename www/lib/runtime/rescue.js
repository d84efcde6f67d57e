// Keeps a fault of the reader or the solver to the one record that shows it.

import { SudokuError } from "../error.js";
import { Engine } from "./engine.js";
import { withEngine } from "./load.js";
import { lengthOf, narrowed, setFailed, setFaults } from "./part.js";
import { finishOn, LocalThread, takeThread } from "./threads.js";

/**
 * @import { Request } from "./engine.js"
 * @import { FatalLines } from "./file.js"
 */

/** Each costs a reading of the file up to it. */
const MOST_FATAL_LINES = 100;

/**
 * @param {unknown} error
 * @returns {error is SudokuError}
 */
export const isFault = (error) => error instanceof SudokuError && error.code === "internal";

/**
 * Does `work`, which reads a file, and again each time that the reader traps on another line. Only
 * the full module can pass over such lines.
 * @template T
 * @param {AbortSignal | undefined} signal
 * @param {(engine: Engine, fatalLines: FatalLines) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function readCarefully(signal, work) {
  /** @type {FatalLines} */
  const fatalLines = new Map();
  for (let known = 0; ; known = fatalLines.size) {
    try {
      return await withEngine(known ? "full" : "classic", signal, (it) => work(it, fatalLines));
    } catch (error) {
      if (fatalLines.size === known || fatalLines.size > MOST_FATAL_LINES) throw error;
    }
  }
}

/**
 * Solves a part. Where that traps, it solves each half in a new instance, and so on.
 * @param {WebAssembly.Module} module
 * @param {Request & { input: Uint8Array }} request
 * @param {{ signal: AbortSignal, workers: number }} settings
 */
export async function solveCarefully(module, request, { signal, workers }) {
  /** @type {Map<number, SudokuError>} */
  const faults = new Map();
  let engine = await Engine.start(module);

  /** @type {(part: Uint8Array, from: number, to: number, far?: number) => Promise<Uint8Array>} */
  const solve = async (part, from, to, far = 0) => {
    if (engine.broken) engine = await Engine.start(module);
    // An instance starts much sooner than a worker, and only a worker can fail for other reasons.
    const thread = far ? await takeThread(engine, signal, far) : new LocalThread(engine);
    try {
      return await finishOn(thread, { ...request, input: narrowed(part, from, to) }, { signal });
    } catch (error) {
      if (!isFault(error)) throw error;
      if (!far && to - from === 1) {
        faults.set(from, error);
        return setFailed(part, from);
      }
    } finally {
      thread.release();
    }
    const middle = (from + to) >> 1;
    return solve(from < middle ? await solve(part, from, middle) : part, middle, to);
  };

  return setFaults(await solve(request.input, 0, lengthOf(request.input), workers), faults);
}
