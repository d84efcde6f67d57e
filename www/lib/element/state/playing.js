// A player's moves, once the clues are locked. The cursor stays where the player put it.

import { clear } from "./clues.js";
import { commit } from "./history.js";
import {
  cellFrom,
  cellsOf,
  digitAt,
  filledAt,
  isEmpty,
  withEntry,
  withMarks,
  withoutProgress,
} from "./puzzle.js";
import { cursorOf, isPlaying, newGame } from "./state.js";

/** @import { Facts, Moves } from "./reduce.js" */
/** @import { State } from "./state.js" */

/** @type {Moves} */
export function playing(state, action, facts) {
  if (action.type === "check") return { ...state, checked: state.puzzle };
  if (!isPlaying(state)) return undefined;
  const { puzzle, pen } = state;
  const cell = cursorOf(state);
  const next = cellFrom(puzzle, cell + 1);
  switch (action.type) {
    case "digit": {
      const { digit } = action;
      if (!digit) return { ...state, cursor: next, run: "" };
      const taken = pen === "notes" ? filledAt(puzzle, cell) : digitAt(puzzle.givens, cell);
      if (taken) return { ...state, lit: digit };
      return pen === "notes" ? toggleNote(state, digit, facts) : answer(state, digit, facts);
    }
    case "skip":
      return { ...state, cursor: next, run: "" };
    case "erase":
    case "delete":
      return digitAt(puzzle.entries, cell) ? answer(state, 0, facts) : note(state, [], false);
    case "enter":
      return { ...state, pen: pen === "answer" ? "notes" : "answer" };
    case "fill":
      return fill(state, facts);
    case "clear": {
      if (state.lock !== "none") return state;
      const cleared = clear(state);
      return isEmpty(cleared.puzzle) ? { ...cleared, pen: "clue" } : cleared;
    }
    case "restart": {
      const afresh = { whole: [], checked: undefined, game: newGame(state.game.round + 1) };
      return commit(state, { puzzle: withoutProgress(puzzle), ...afresh });
    }
    default:
      return undefined;
  }
}

/** @type {(state: State, digit: number, facts: Facts) => State} The peers' notes lose the digit. */
function answer(state, digit, { peers: all }) {
  const cell = cursorOf(state);
  const old = digitAt(state.puzzle.entries, cell);
  if (digit === old) return state;
  const peers = all?.[cell];
  const puzzle = withMarks(withEntry(state.puzzle, { cell, digit }), (marks, at) =>
    marks.includes(digit) && peers?.includes(at) ? marks.filter((mark) => mark !== digit) : marks,
  );
  // The old answer took its digit from those notes, which so no longer list every candidate.
  const isStillWhole = (/** @type {number} */ at) =>
    puzzle.marks?.[at].length && (!old || peers?.includes(at) === false);
  return commit(state, { puzzle, whole: state.whole.filter(isStillWhole) });
}

/** @type {(state: State, marks: number[], isWhole: boolean) => State} */
function note(state, marks, isWhole) {
  const cell = cursorOf(state);
  const whole = new Set(state.whole);
  if (isWhole && marks.length) whole.add(cell);
  else whole.delete(cell);
  return commit(state, {
    puzzle: withMarks(state.puzzle, (old, at) => (at === cell ? marks : old)),
    whole: [...whole],
  });
}

/** @type {(state: State, digit: number, facts: Facts) => State} */
function toggleNote(state, digit, { open }) {
  const cell = cursorOf(state);
  const old = state.puzzle.marks?.[cell] ?? [];
  const marks = old.includes(digit) ? old.filter((mark) => mark !== digit) : [...old, digit];
  marks.sort((a, b) => a - b);
  const listsAll = open?.[cell].length && open[cell].every((mark) => marks.includes(mark));
  return note(state, marks, Boolean(listsAll || (old.length && state.whole.includes(cell))));
}

/** @type {(state: State, facts: Facts) => State} What the player struck from whole notes stays out. */
function fill(state, { open }) {
  if (!open) return state;
  const puzzle = withMarks(state.puzzle, (old, cell) =>
    filledAt(state.puzzle, cell) || (state.whole.includes(cell) && old.length) ? old : open[cell],
  );
  const isWhole = (/** @type {number} */ cell) =>
    filledAt(puzzle, cell) ? state.whole.includes(cell) : puzzle.marks?.[cell].length;
  return commit(state, { puzzle, whole: cellsOf(puzzle).filter(isWhole) });
}
