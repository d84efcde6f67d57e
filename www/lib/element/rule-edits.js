// Edits to a puzzle's size and rules. Whether the rules make sense is for the solver to say.

import { boxShapes, regionsOf } from "./geometry.js";
import { ALPHABET, blank } from "./puzzle.js";

/** @import { Puzzle, Rules } from "../types.js" */

/** @type {(puzzle: Puzzle, changes: Rules) => Puzzle} Rules that say nothing are left out. */
export function withRules({ rules, ...puzzle }, changes) {
  const stated = Object.entries({ ...rules, ...changes }).filter(([, rule]) =>
    Array.isArray(rule) ? rule.length : rule,
  );
  return stated.length ? { ...puzzle, rules: Object.fromEntries(stated) } : puzzle;
}

/** @type {(puzzle: Puzzle, shape: string) => Puzzle} A shape is `2×3` or `jigsaw`. */
export function withBoxes(puzzle, shape) {
  if (shape === "jigsaw") return withRules(puzzle, { box: undefined, regions: regionsOf(puzzle) });
  const box = boxShapes(puzzle.size)
    .slice(1)
    .find((other) => other.join("×") === shape);
  return withRules(puzzle, { box, regions: undefined });
}

/** @type {(puzzle: Puzzle, size: number) => Puzzle} An empty board with the rules that fit any. */
export function resized({ rules: { diagonals, antiKnight, antiKing } = {} }, size) {
  const puzzle = withRules(blank(size), { diagonals, antiKnight, antiKing });
  return boxShapes(size).length ? puzzle : withBoxes(puzzle, "jigsaw");
}

/** Stands among the alphabets for the numbers 1, 2, … 10, 11, …. No alphabet repeats a character. */
export const DECIMAL = "11";

/** @type {(puzzle: Puzzle) => string[]} The usual alphabet first. */
export function alphabets({ size, symbols }) {
  const known = [ALPHABET, "ABCDEFGHIJKLMNOPQRSTUVWXY", `0${ALPHABET}`];
  const fitting = known.map((alphabet) => alphabet.slice(0, size));
  return [...new Set([...fitting, symbols ?? fitting[0]])];
}

/** @type {(puzzle: Puzzle, alphabet: string) => Puzzle} */
export const withSymbols = ({ symbols: _, decimal: __, ...puzzle }, symbols) => {
  if (symbols === DECIMAL) return { ...puzzle, decimal: true };
  return ALPHABET.startsWith(symbols) ? puzzle : { ...puzzle, symbols };
};

/** @type {(puzzle: Puzzle, cell: number, region: number) => Puzzle} */
export const painted = (puzzle, cell, region) =>
  withRules(puzzle, { regions: regionsOf(puzzle).map((old, at) => (at === cell ? region : old)) });

/** @type {(cells: number[], others: number[]) => boolean} */
const meet = (cells, others) => cells.some((cell) => others.includes(cell));

/** @type {(puzzle: Puzzle, cells: number[], sum?: number) => Puzzle} No sum: only removes. */
export function withCage(puzzle, cells, sum) {
  const kept = puzzle.rules?.cages?.filter((cage) => !meet(cage.cells, cells)) ?? [];
  return withRules(puzzle, { cages: sum ? [...kept, { sum, cells }] : kept });
}

/** @type {(puzzle: Puzzle, cells: number[]) => Puzzle} */
export const withExtraRegion = (puzzle, cells) =>
  withRules(puzzle, { extraRegions: [...(puzzle.rules?.extraRegions ?? []), cells] });

/** @type {(puzzle: Puzzle, cells: number[]) => Puzzle} */
export const withoutExtraRegions = (puzzle, cells) =>
  withRules(puzzle, { extraRegions: puzzle.rules?.extraRegions?.filter((it) => !meet(it, cells)) });
