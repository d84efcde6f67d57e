// The <sudoku-solver> element. Importing this file defines it, wherever there is a DOM.
// The build bundles the folder `element` into `wasm/element.js`.

import { SudokuSolver } from "./wasm/element.js";

/** @typedef {import("./element/modes/face.js").Scene} Scene */
/** @typedef {import("./element/texts.js").Texts} Texts */
/** @typedef {import("./element/state/state.js").Mode} Mode */
/** @typedef {import("./element/state/record.js").SavedPuzzle} SavedPuzzle */
/** @typedef {import("./element/events.js").SudokuSolverEventMap} SudokuSolverEventMap */

if (globalThis.customElements && !customElements.get("sudoku-solver")) {
  customElements.define("sudoku-solver", SudokuSolver);
}

export { SudokuSolver };
