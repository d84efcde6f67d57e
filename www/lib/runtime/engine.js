// One instance of a WebAssembly module.

import { SudokuError } from "../error.js";
import { bind } from "../wasm/glue.js";
import { failure, phrase, toError } from "./failure.js";

/**
 * @typedef {Awaited<ReturnType<typeof bind>>} Exports
 *
 * A piece of work, as `src/wasm/job.rs` takes it.
 * @typedef {object} Request
 * @property {string} task
 * @property {string | Uint8Array} input
 * @property {number} budget
 * @property {number} [number] The limit of a count, or the seed of a new puzzle.
 */

/**
 * Whether the first module has met something that only the full one can do.
 * @param {unknown} error
 */
export const needsFull = (error) =>
  error instanceof SudokuError && /** @type {string} */ (error.code) === "needs-full";

export class Engine {
  /** A trap may leave the memory in any state, so the instance must then be replaced. */
  broken = false;
  #exports;

  /**
   * @param {WebAssembly.Module} module
   * @param {Exports} exports
   */
  constructor(module, exports) {
    this.module = module;
    this.#exports = exports;
  }

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    return new Engine(module, await bind(module));
  }

  /**
   * Calls into the module. Whatever goes wrong there becomes a `SudokuError`.
   * @template T
   * @param {(exports: Exports) => T} work
   * @returns {T}
   */
  call(work) {
    try {
      return work(this.#exports);
    } catch (cause) {
      // Rust throws its errors as JSON. Anything else is a trap.
      if (typeof cause === "string") throw toError(JSON.parse(cause));
      this.broken = true;
      throw failure("internal", phrase("solver-failed", { reason: `${cause}` }), { cause });
    }
  }

  /**
   * The result of a request, or nothing if it takes longer than `milliseconds`.
   * @param {Request} request
   * @param {number} milliseconds
   * @returns {any}
   */
  attempt({ task, input, budget, number = 0 }, milliseconds) {
    return this.call((wasm) => wasm.attempt(task, input, budget, number, milliseconds));
  }

  /**
   * A request that runs in slices. Free it afterwards.
   * @param {Request} request
   */
  job({ task, input, budget, number = 0 }) {
    return this.call((wasm) => new wasm.Job(task, input, budget, number));
  }

  /** @param {{ free(): void }} [object] Something that lives in this instance's memory. */
  free(object) {
    if (!this.broken) this.call(() => object?.free());
  }
}
