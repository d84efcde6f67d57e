// The calls on files, which load on first use.

export { parse } from "./parse.js";
export { solveAll } from "./solve-all.js";
