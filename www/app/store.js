// What survives a reload. The form is described in docs/page.md, and every later release must
// open it. Storage may be blocked, full or damaged: none of that may stop the page.

/** @import { Puzzle } from "../lib/types.js" */

/** @typedef {{ puzzle?: Puzzle, hideSolution: boolean }} Kept */

const KEY = "lowbit-sudoku:v1";

/** @returns {Kept} */
export function recall() {
  try {
    const { puzzle, hideSolution } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const whole = typeof puzzle?.givens === "string";
    return { puzzle: whole ? puzzle : undefined, hideSolution: hideSolution === true };
  } catch {
    return { hideSolution: false };
  }
}

/** @type {(kept: Kept) => boolean} Whether it was stored. */
export function keep(kept) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...kept }));
    return true;
  } catch {
    return false;
  }
}
