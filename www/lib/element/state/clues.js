// Typing, erasing and pasting clues. They are copied in reading order, so the cursor moves on.

import { commit, replace } from "./history.js";
import {
  blank,
  blankLike,
  digitAt,
  filledAt,
  hasDigits,
  nextCell,
  withGiven,
  withoutProgress,
} from "./puzzle.js";
import { cursorOf, firstPen } from "./state.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { State } from "./state.js" */

/** @type {(state: State) => number} */
const onward = ({ puzzle, cursor }) => nextCell(puzzle, cursor, 1) ?? puzzle.givens.length;

/** @type {(state: State, digit: number) => State} The digit 0 writes a blank. */
export function writeClue(state, digit) {
  const { puzzle, cursor: cell, run } = state;
  if (cell === puzzle.givens.length) return { ...state, notice: { kind: "end" } };
  const next = digit || digitAt(puzzle.givens, cell) ? withGiven(puzzle, { cell, digit }) : puzzle;
  return commit(state, { puzzle: next, cursor: onward(state), run: `${run}w` });
}

/** @type {(state: State) => State} */
export function skipClue(state) {
  const { puzzle, cursor, run } = state;
  if (cursor === puzzle.givens.length) return { ...state, notice: { kind: "end" } };
  return { ...state, cursor: onward(state), run: `${run}s` };
}

/** @type {(state: State, cell?: number, run?: string) => State} */
export const deleteClue = (state, cell = cursorOf(state), run = "") =>
  commit(state, { puzzle: withGiven(state.puzzle, { cell, digit: 0 }), cursor: cell, run });

/** @type {(state: State) => State} Takes back the key just typed, or else erases at the cursor. */
export function eraseClue(state) {
  const { puzzle, cursor, run } = state;
  const back = nextCell(puzzle, cursor, -1) ?? cursor;
  if (run.endsWith("w")) return deleteClue(state, back, run.slice(0, -1));
  if (run && !filledAt(puzzle, cursor)) return { ...state, cursor: back, run: run.slice(0, -1) };
  return deleteClue(state);
}

/** @type {(state: State) => State} A player's work goes first, then the clues, never the rules. */
export function clear(state) {
  const { puzzle } = state;
  if (puzzle.entries || puzzle.marks) {
    return commit(state, { puzzle: withoutProgress(puzzle), whole: [] });
  }
  const { candidates, title: _, ...kept } = puzzle;
  if (!hasDigits(puzzle.givens) && !candidates) return { ...state, notice: { kind: "rulesLeft" } };
  return replace(state, { ...kept, ...blankLike(puzzle) }, { cursor: 0, drawn: true });
}

/** @type {(state: State) => State} With no digits to keep, the size goes too. */
export function removeRules(state) {
  const { rules, prose, drawings, inferred, ...bare } = state.puzzle;
  return replace(state, hasDigits(bare.givens) ? bare : blank(9), { drawn: false });
}

/**
 * @param {State} state
 * @param {Puzzle} puzzle
 * @param {boolean} takesRules Whether bare digits may be meant for the rules on the board.
 * @returns {State}
 */
export function open(state, puzzle, takesRules) {
  const { rules, givens } = state.puzzle;
  const awaited = takesRules && state.pen !== "answer" && state.pen !== "notes";
  const fits = awaited && rules && !puzzle.rules && puzzle.givens.length === givens.length;
  const keeps = fits && (state.drawn || state.mode === "set");
  const locks = state.lock === "none" && state.mode === "play";
  return replace(state, keeps ? { ...puzzle, rules } : puzzle, {
    drawn: false,
    ...(keeps && { notice: { kind: "rulesKept" } }),
    ...(locks && { pen: firstPen("play", puzzle) }),
  });
}
