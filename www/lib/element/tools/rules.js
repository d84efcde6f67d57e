// Edits to a puzzle's size and rules. Whether the rules make sense is for the solver to say.

import { commit } from "../state/history.js";
import { ALPHABET, blank } from "../state/puzzle.js";
import { cluesOf } from "./clues.js";

/** @import { Puzzle, Rules } from "../../types.js" */
/** @import { State } from "../state/state.js" */

/** @type {(puzzle: Puzzle, changes: Rules) => Puzzle} Rules that say nothing are left out. */
function withRules({ rules, ...puzzle }, changes) {
  const stated = Object.entries({ ...rules, ...changes }).filter(([, rule]) =>
    Array.isArray(rule) ? rule.length : rule,
  );
  return stated.length ? { ...puzzle, rules: Object.fromEntries(stated) } : puzzle;
}

/** @type {(state: State, rules: Rules, changes?: Partial<State>) => State} The rest stay. */
export const setRules = (state, rules, changes) =>
  commit(state, { puzzle: withRules(state.puzzle, rules), drawn: true, ...changes });

/** @type {(puzzle: Puzzle, key: string, index: number, value: number | null) => Puzzle} Null removes it. */
export function withClueNumber(puzzle, key, index, value) {
  const clues = cluesOf(puzzle, key).flatMap((clue, at) => {
    if (at !== index) return [clue];
    return value === null ? [] : [{ ...clue, [key === "cages" ? "sum" : "value"]: value }];
  });
  return withRules(puzzle, { [key]: clues });
}

/** @type {(state: State, key: string, index: number) => State} */
export const removeClue = (state, key, index) =>
  commit(state, { puzzle: withClueNumber(state.puzzle, key, index, null), drawn: true });

/**
 * An empty board, with the rules that name no cell and so fit any size.
 * @type {(puzzle: Puzzle, size: number, regions?: number[]) => Puzzle}
 */
export function resized({ rules = {} }, size, regions) {
  const general = Object.entries(rules).filter(([, rule]) => !Array.isArray(rule));
  return withRules(blank(size), { ...Object.fromEntries(general), regions });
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
