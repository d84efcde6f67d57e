// The build bundles the folder `runtime`, where `api.js` describes these functions.

export { SudokuError } from "./error.js";
export {
  canonical,
  count,
  diagnose,
  estimate,
  explain,
  format,
  generate,
  hint,
  init,
  parse,
  rate,
  redundant,
  solutions,
  solve,
  solveAll,
  steps,
  techniques,
  trace,
} from "./wasm/runtime.js";
