// Edits to a `Puzzle`. Each returns a new one, so the undo history is a plain list.

/** @import { Candidate, Puzzle } from "../types.js" */

export const ALPHABET = "123456789ABCDEFGHIJKLMNOP";

/** @type {(size: number) => Puzzle} */
export const blank = (size) => ({ size, givens: ".".repeat(size * size) });

/** @type {(length: number, first?: number) => number[]} */
export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** @type {(grid: string | null | undefined, cell: number) => number} 0 for a blank. */
export const digitAt = (grid, cell) => ALPHABET.indexOf(grid?.[cell] ?? ".") + 1;

/** @type {(puzzle: Puzzle) => string[]} How the digits are written, from 1 up. */
export const symbolsOf = ({ symbols, decimal, size }) =>
  decimal ? range(size, 1).map(String) : [...(symbols ?? ALPHABET)].slice(0, size);

/** @type {(puzzle: Puzzle, cell: number) => { row: number, column: number }} From 1. */
export const placeOf = ({ size }, cell) => ({
  row: Math.floor(cell / size) + 1,
  column: (cell % size) + 1,
});

/** @type {(grid?: string) => boolean} */
export const hasDigits = (grid = "") => /[^.]/.test(grid);

/** @type {(puzzle: Puzzle) => boolean} Whether there is nothing yet to solve. */
export const isEmpty = ({ givens, candidates, rules }) =>
  !(hasDigits(givens) || candidates || rules?.cages || rules?.regions || rules?.extraRegions);

/** @type {(a: Puzzle, b: Puzzle) => boolean} Whether the two are sure to have the same answer. */
export const sameClues = (a, b) =>
  a.givens === b.givens && same(a.rules, b.rules) && same(a.candidates, b.candidates);

/** @type {(grid: string, cell: number, digit: number) => string} */
export const put = (grid, cell, digit) =>
  grid.slice(0, cell) + (ALPHABET[digit - 1] ?? ".") + grid.slice(cell + 1);

/** @type {(puzzle: Puzzle, edit: Candidate) => Puzzle} */
export function withEntry(puzzle, { cell, digit }) {
  const { entries = blank(puzzle.size).givens, ...rest } = puzzle;
  const next = put(entries, cell, digit);
  return hasDigits(next) ? { ...puzzle, entries: next } : rest;
}

/** @type {(puzzle: Puzzle, cell: number, digits: number[]) => Puzzle} */
export function withMarks(puzzle, cell, digits) {
  const { marks = range(puzzle.size ** 2).map(() => []), ...rest } = puzzle;
  const next = marks.map((old, at) => (at === cell ? digits : old));
  return next.some((list) => list.length) ? { ...puzzle, marks: next } : rest;
}

/** @type {(puzzle: Puzzle, edit: Candidate) => Puzzle} A clue replaces all else in its cell. */
export function withGiven(puzzle, { cell, digit }) {
  const next = withMarks(withEntry(puzzle, { cell, digit: 0 }), cell, []);
  next.givens = put(puzzle.givens, cell, digit);
  if (next.candidates && next.givens !== puzzle.givens) {
    next.candidates = next.candidates.map((old, at) => (at === cell ? range(next.size, 1) : old));
  }
  return next;
}

/** @type {(puzzle: Puzzle) => Puzzle} The digits go first; a second time, the size and rules. */
export function cleared({ size, givens, entries, marks, candidates, symbols, decimal, rules }) {
  if (!(hasDigits(givens) || entries || marks || candidates)) return blank(9);
  return {
    ...blank(size),
    ...(symbols && { symbols }),
    ...(decimal && { decimal }),
    ...(rules && { rules }),
  };
}
