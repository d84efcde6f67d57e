// The <sudoku-solver> element. Importing this file defines it, wherever there is a DOM.
// The build bundles the folder `element` into `wasm/element.js`.

import { SudokuSolver } from "./wasm/element.js";

/** @typedef {import("./element/picture.js").Scene} Scene */
/** @typedef {import("./element/texts.js").Texts} Texts */

if (globalThis.customElements && !customElements.get("sudoku-solver")) {
  customElements.define("sudoku-solver", SudokuSolver);
}

export { SudokuSolver };
