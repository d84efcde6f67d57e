// The public functions.

import * as calls from "./calls.js";
import { onDemand } from "./language.js";
import { checkOptions } from "./options.js";
import { abortable } from "./pace.js";
import { spoken } from "./spoken.js";
import { stream } from "./stream.js";

/**
 * @import { SudokuError } from "../error.js"
 * @import { Answer, Batch, BatchOptions, Count, Diagnosis, Hint, InitOptions } from "../types.js"
 * @import { Input, Options, Puzzle, Rating, Recipe, SearchEvent } from "../types.js"
 * @import { CallOptions, Estimate, SearchOptions, Step, Style, Technique } from "../types.js"
 */

/** @type {typeof import("./lists.js") | undefined} */
let lists;

/** @param {CallOptions} [options] */
async function loadLists(options) {
  lists = await onDemand(() => import("./lists.js"), options?.language);
  return lists;
}

/**
 * Loads the WebAssembly now. Optional: every function loads it on first use.
 * @param {InitOptions} [options]
 * @returns {Promise<void>}
 */
export function init(options) {
  return spoken(options, () => calls.init(options));
}

/**
 * Reads every puzzle in a text. Rejects at the first bad record, unless `onError` takes it.
 * @param {string | Uint8Array | Blob} text
 * @param {CallOptions & { onError?: (error: SudokuError) => void }} [options]
 * @returns {Promise<Puzzle[]>}
 */
export function parse(text, options) {
  return spoken(options, async () => (lists ?? (await loadLists(options))).parse(text, options));
}

/**
 * Writes a puzzle as text, or draws it as SVG.
 * @param {Input} input
 * @param {Style} style
 * @param {import("../types.js").FormatOptions} [options]
 * @returns {Promise<string>}
 */
export function format(input, style, options) {
  return spoken(options, () => calls.format(input, style, options));
}

/**
 * Finds a solution, and says whether it is the only one.
 * @param {Input} input
 * @param {SearchOptions} [options]
 * @returns {Promise<Answer>}
 */
export function solve(input, options) {
  return spoken(options, () => calls.solve(input, options));
}

/**
 * Counts solutions up to `limit`, by default 1,000,000. With `Infinity`, all.
 * @param {Input} input
 * @param {SearchOptions & { limit?: number }} [options]
 * @returns {Promise<Count>}
 */
export function count(input, options) {
  return spoken(options, async () => {
    const { limit, language, signal } = checkOptions(options);
    if (limit && limit > calls.COUNT_LIMIT) {
      try {
        const loading = onDemand(() => import("./counts.js"), language);
        return await (await abortable(loading, signal)).countMany(input, { ...options, limit });
      } catch (error) {
        // Offline, the first module still counts, a solution at a time.
        if (Object(error).code !== "load-failed") throw error;
      }
    }
    return calls.ask("count", input, options);
  });
}

/**
 * Estimates the number of solutions, with a 95% interval. The same `seed` gives the same result.
 * @param {Input} input
 * @param {SearchOptions & { seed?: number }} [options]
 * @returns {Promise<Estimate>}
 */
export function estimate(input, options) {
  return spoken(options, () => calls.ask("estimate", input, options));
}

/**
 * Yields each solution once, as a grid string.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {AsyncIterableIterator<string>}
 */
export function solutions(input, options) {
  return stream("solutions", input, options);
}

/**
 * Yields the moves of the classic engine, one by one.
 * @param {Input} input
 * @param {CallOptions} [options]
 * @returns {AsyncIterableIterator<SearchEvent>}
 */
export function trace(input, options) {
  return stream("trace", input, options);
}

/**
 * Solves every puzzle of a file, on all cores. A bad record keeps its place.
 * @param {string | Uint8Array | Blob} file
 * @param {BatchOptions} [options]
 * @returns {Promise<Batch>}
 */
export function solveAll(file, options) {
  return spoken(options, async () => (lists ?? (await loadLists(options))).solveAll(file, options));
}

/**
 * Says what is wrong with a puzzle or with a player's progress, and how to repair it.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {Promise<Diagnosis>}
 */
export function diagnose(input, options) {
  return spoken(options, () => calls.ask("diagnose", input, options));
}

/**
 * Finds each given and each clue without which the puzzle keeps its one solution.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {Promise<import("../types.js").Redundant>}
 */
export function redundant(input, options) {
  return spoken(options, () => calls.ask("redundant", input, options));
}

/**
 * Finds the next step from where the player is.
 * @param {Input} input
 * @param {Options} [options]
 * @returns {Promise<Hint>}
 */
export function hint(input, options) {
  return spoken(options, () => calls.ask("hint", input, options));
}

/**
 * Lists every step that is open where the player is, or those of some `techniques`, by their ids.
 * @param {Input} input
 * @param {SearchOptions & { techniques?: string[] }} [options]
 * @returns {Promise<Step[]>}
 */
export function steps(input, options) {
  return spoken(options, () => {
    const { techniques } = checkOptions(options);
    return calls.ask(techniques ? `steps:${techniques}` : "steps", input, options);
  });
}

/**
 * Lists the techniques, in the order in which a hint tries them.
 * @param {CallOptions} [options]
 * @returns {Promise<Technique[]>}
 */
export function techniques(options) {
  return spoken(options, () => calls.ask("techniques", "", options));
}

/**
 * Lists the steps from the givens to the solution: those of the rating scale, or with `familiar`
 * those that hints prefer.
 * @param {Input} input
 * @param {SearchOptions & { familiar?: boolean }} [options]
 * @returns {Promise<Step[]>}
 */
export function explain(input, options) {
  return spoken(options, () =>
    calls.ask(options?.familiar ? "explainFamiliar" : "explain", input, options),
  );
}

/**
 * Rates a puzzle by its hardest step.
 * @param {Input} input
 * @param {SearchOptions} [options]
 * @returns {Promise<Rating>}
 */
export function rate(input, options) {
  return spoken(options, () => calls.ask("rate", input, options));
}

/**
 * Makes a puzzle with exactly one solution.
 * @param {Options & Recipe} [options]
 * @returns {Promise<Puzzle>}
 */
export function generate(options) {
  return spoken(options, () => calls.generate(options));
}

/**
 * The minlex form: the least grid string that the puzzle can be disguised as.
 * @param {Input} input
 * @param {CallOptions} [options]
 * @returns {Promise<string>}
 */
export function canonical(input, options) {
  return spoken(options, () => calls.ask("canonical", input, options));
}
