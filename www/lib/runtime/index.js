// The public functions, and what the element and the page share with them. This folder moves
// values, schedules work and words results; the Sudoku is in Rust.

import * as calls from "./calls.js";
import { spoken } from "./spoken.js";

export * from "./api.js";
export { publishing } from "./calls.js";
export { phrase } from "./failure.js";
export { LANGUAGES, LIBRARY, languageOf, loadWords, onDemand } from "./language.js";
export { loadEngine, locateFile } from "./load.js";
export { stream } from "./stream.js";
export { workersAllowed } from "./threads.js";
export { spoken };

/** @type {typeof calls.ask} */
export const ask = (task, input, options) => spoken(options, () => calls.ask(task, input, options));

/**
 * What a board needs to draw a puzzle. Its phrases are left unworded.
 * @param {unknown} puzzle
 * @param {import("../types.js").CallOptions} [options]
 */
export const survey = (puzzle, options) => ask("survey", puzzle, options);
