// Prints the board alone: the style sheets hide the rest.

import { part, solver, toast } from "./page.js";
import { leave } from "./panels.js";
import { currentAnswer } from "./shortcuts.js";
import { say } from "./words.js";

/** @type {(scene: import("../lib/element.js").Scene, remark: string) => void} */
function printScene(scene, remark) {
  leave();
  solver.scene = scene;
  part("print-note").textContent = remark;
  // On phones `print` returns before the sheet is laid out, and `afterprint` may never come.
  const over = new AbortController();
  const restore = () => {
    over.abort();
    solver.scene = null;
    part("print-note").textContent = "";
  };
  for (const type of ["afterprint", "pointerdown", "keydown", "popstate"]) {
    addEventListener(type, restore, { signal: over.signal, capture: true });
  }
  print();
}

export const printPuzzle = () => printScene({}, "");

export function printSolution() {
  const { solution: digits, status } = currentAnswer() ?? {};
  if (digits) printScene({ digits }, status === "unique" ? "" : say("page-one-of-several"));
  else toast(say("page-nothing-to-print"));
}
