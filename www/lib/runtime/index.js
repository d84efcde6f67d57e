// What `../index.js` calls. This folder moves values and schedules work; the Sudoku is in Rust.

export { ask, format, generate, init, solve } from "./calls.js";
export { parse } from "./parse.js";
export { solveAll } from "./solve-all.js";
export { stream } from "./stream.js";
