// One cell of a puzzle, as the picture's panel shows and changes it.

/**
 * @import { Puzzle } from "../../lib/types.js"
 * @typedef {{ role: "clue" | "answer" | "blank", mark: string }} Content `mark` is as in a grid string.
 */

export const MARKS = "123456789ABCDEFG";

/** @type {(puzzle: Puzzle, cell: number) => string} */
export const nameOf = ({ size }, cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** @type {(puzzle: Puzzle, mark: string) => string} As the puzzle itself writes it. */
export function symbolOf({ symbols = MARKS, decimal }, mark) {
  const at = MARKS.indexOf(mark);
  if (at < 0) return "";
  return decimal ? String(at + 1) : symbols[at];
}

/** @type {(puzzle: Puzzle, cell: number) => Content} */
export function contentOf({ givens, entries }, cell) {
  if (givens[cell] !== ".") return { role: "clue", mark: givens[cell] };
  const mark = entries?.[cell] ?? ".";
  return { role: mark === "." ? "blank" : "answer", mark };
}

/** @type {(puzzle: Puzzle, cell: number, content: Content) => Puzzle} */
export function withContent(puzzle, cell, { role, mark }) {
  /** @type {(grid: string, isThere: boolean) => string} */
  const put = (grid, isThere) =>
    grid.slice(0, cell) + (isThere ? mark : ".") + grid.slice(cell + 1);
  const { givens, entries = ".".repeat(givens.length) } = puzzle;
  return {
    ...puzzle,
    givens: put(givens, role === "clue"),
    entries: put(entries, role === "answer"),
  };
}
