// What `../index.js` calls, and what the element and the page share with it. This folder moves
// values, schedules work and words results; the Sudoku is in Rust.

import * as calls from "./calls.js";
import { worded } from "./language.js";
import { parse as parseText } from "./parse.js";
import { solveAll as solveFile } from "./solve-all.js";
import { warnOfUnknown } from "./unknown-options.js";

export { phrase } from "./failure.js";
export { LANGUAGES, languageOf, loadWords, onDemand } from "./language.js";
export { stream } from "./stream.js";

/**
 * Makes a call speak its caller's language, in errors and in warnings.
 * @template {any[]} Args
 * @template Result
 * @param {(...args: Args) => Result} call
 * @param {number} optionsAt Which of its arguments holds the options.
 * @returns {(...args: Args) => Promise<Awaited<Result>>}
 */
const spoken =
  (call, optionsAt) =>
  /** @returns {Promise<any>} */
  async (...args) => {
    const options = args[optionsAt];
    const warning = options && warnOfUnknown(options);
    try {
      return await call(...args);
    } catch (error) {
      throw await worded(error, options?.language);
    } finally {
      if (warning) await warning;
    }
  };

export const init = spoken(calls.init, 0);
export const generate = spoken(calls.generate, 0);
export const solve = spoken(calls.solve, 1);
export const parse = spoken(parseText, 1);
export const solveAll = spoken(solveFile, 1);
export const ask = spoken(calls.ask, 2);
export const format = spoken(calls.format, 2);

/**
 * What a board needs to draw a puzzle. Its phrases are left unworded.
 * @param {unknown} puzzle
 * @param {import("../types.js").CallOptions} [options]
 */
export const survey = (puzzle, options) => ask("survey", puzzle, options);
