// Prints the board alone: the style sheets hide the rest.

import { leave, solver, toast } from "./page.js";
import { currentAnswer } from "./shortcuts.js";

/** @param {import("../lib/element.js").Scene} scene */
function printScene(scene) {
  leave();
  solver.scene = scene;
  // On phones `print` returns before the sheet is laid out, and `afterprint` may never come.
  const over = new AbortController();
  const restore = () => {
    over.abort();
    solver.scene = null;
  };
  for (const type of ["afterprint", "pointerdown", "keydown"]) {
    addEventListener(type, restore, { signal: over.signal, capture: true });
  }
  print();
}

export const printPuzzle = () => printScene({});

export function printSolution() {
  const digits = currentAnswer()?.solution;
  if (digits) printScene({ digits });
  else toast("There is no solution to print.");
}
