// Edits to a `Puzzle`. Each returns a new one, so the undo history is a plain list.

/** @import { Candidate, Puzzle } from "../../types.js" */

export const ALPHABET = "123456789ABCDEFGHIJKLMNOP";

/** @type {(size: number) => Puzzle} */
export const blank = (size) => ({ size, givens: ".".repeat(size * size) });

/** @type {(length: number, first?: number) => number[]} */
export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(a: object, b: object) => string[]} */
export const keysOf = (a, b) => [...new Set([...Object.keys(a), ...Object.keys(b)])];

/** @type {(a: unknown, b: unknown) => boolean} Equality of plain data. */
export function same(a, b) {
  if (a === b || !isObject(a) || !isObject(b)) return a === b;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  return keysOf(a, b).every((key) => same(a[key], b[key]));
}

/** @type {(grid: string | null | undefined, cell: number) => number} 0 for a blank. */
export const digitAt = (grid, cell) => ALPHABET.indexOf(grid?.[cell] ?? ".") + 1;

/** @type {(puzzle: Puzzle, cell: number) => number} The given, else the player's entry. */
export const filledAt = ({ givens, entries }, cell) =>
  digitAt(givens, cell) || digitAt(entries, cell);

/** @type {(puzzle: Puzzle) => number} The columns of the rectangle around its grids. */
export const widthOf = ({ size, grids = [] }) =>
  size + Math.max(0, ...grids.map(([, left]) => left));

/** @type {(puzzle: Puzzle) => number[]} With those in the gaps between overlapping grids. */
export const cellsOf = ({ givens }) => range(givens.length);

/** @type {(puzzle: Puzzle, cell: number) => boolean} Whether some grid has it. */
export function isCell(puzzle, cell) {
  const { row, column } = placeOf(puzzle, cell);
  /** @type {(place: number, first: number) => boolean} */
  const isIn = (place, first) => place > first && place <= first + puzzle.size;
  return (puzzle.grids ?? [[0, 0]]).some(([top, left]) => isIn(row, top) && isIn(column, left));
}

/** @type {(puzzle: Puzzle, from: number, stride: number) => number | undefined} Across any gap. */
export function nextCell(puzzle, from, stride) {
  const cell = from + stride;
  if (!puzzle.givens[cell]) return undefined;
  return isCell(puzzle, cell) ? cell : nextCell(puzzle, cell, stride);
}

/** @type {(puzzle: Puzzle, cell: number) => number} That cell, else the next, else the last. */
export const cellFrom = (puzzle, cell) =>
  nextCell(puzzle, Math.max(cell, 0) - 1, 1) ?? nextCell(puzzle, puzzle.givens.length, -1) ?? 0;

/** @type {(puzzle: Puzzle) => Puzzle} Its board alone. */
export const blankLike = ({ size, givens, grids }) => ({
  size,
  givens: ".".repeat(givens.length),
  ...(grids && { grids }),
});

/** @type {(puzzle: Puzzle) => string[]} How the digits are written, from 1 up. */
export const symbolsOf = ({ symbols, decimal, size }) =>
  decimal ? range(size, 1).map(String) : [...(symbols ?? ALPHABET)].slice(0, size);

/** @type {(puzzle: Puzzle, cell: number) => { row: number, column: number }} From 1. */
export const placeOf = (puzzle, cell) => ({
  row: Math.floor(cell / widthOf(puzzle)) + 1,
  column: (cell % widthOf(puzzle)) + 1,
});

/** @type {(grid?: string) => boolean} */
export const hasDigits = (grid = "") => /[^.]/.test(grid);

/**
 * Whether there is nothing yet to solve. What is drawn on cells is a list, whatever its rule.
 * @type {(puzzle: Puzzle) => boolean}
 */
export const isEmpty = ({ givens, candidates, rules: { box: _, ...rules } = {} }) =>
  !(hasDigits(givens) || candidates || Object.values(rules).some(Array.isArray));

/** @type {(puzzle: Puzzle) => Puzzle} */
export const withoutProgress = ({ entries: _, marks: __, ...puzzle }) => puzzle;

/** @type {(a: Puzzle, b: Puzzle) => boolean} Whether the two are sure to have the same answer. */
export const sameClues = (a, b) =>
  /** @type {const} */ (["givens", "rules", "candidates", "grids", "prose", "drawings"]).every(
    (key) => same(a[key], b[key]),
  );

/** @type {(grid: string, cell: number, digit: number) => string} */
export const put = (grid, cell, digit) =>
  grid.slice(0, cell) + (ALPHABET[digit - 1] ?? ".") + grid.slice(cell + 1);

/** @type {(puzzle: Puzzle, edit: Candidate) => Puzzle} */
export function withEntry(puzzle, { cell, digit }) {
  const { entries = blankLike(puzzle).givens, ...rest } = puzzle;
  const next = put(entries, cell, digit);
  return hasDigits(next) ? { ...puzzle, entries: next } : rest;
}

/**
 * @param {Puzzle} puzzle
 * @param {(old: number[], cell: number) => number[]} change
 * @returns {Puzzle}
 */
export function withMarks(puzzle, change) {
  const { marks = cellsOf(puzzle).map(() => []), ...rest } = puzzle;
  const next = marks.map(change);
  return next.some((list) => list.length) ? { ...puzzle, marks: next } : rest;
}

/** @type {(puzzle: Puzzle, edit: Candidate) => Puzzle} A clue replaces all else in its cell. */
export function withGiven(puzzle, { cell, digit }) {
  const bare = withEntry(puzzle, { cell, digit: 0 });
  const next = withMarks(bare, (old, at) => (at === cell ? [] : old));
  next.givens = put(puzzle.givens, cell, digit);
  if (next.candidates && next.givens !== puzzle.givens) {
    next.candidates = next.candidates.map((old, at) => (at === cell ? range(next.size, 1) : old));
  }
  return next;
}
