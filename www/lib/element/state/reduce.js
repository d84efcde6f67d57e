// The one way from a state to the next. Nothing here waits, or touches the DOM.

import { digitOf, isBlank, plainForm } from "./characters.js";
import { clear, deleteClue, eraseClue, open, removeRules, skipClue, writeClue } from "./clues.js";
import { commit, travel } from "./history.js";
import { cellFrom, digitAt, symbolsOf, withEntry, withGiven, withMarks } from "./puzzle.js";
import { firstPen, holdsClues, isPlaying, PENS } from "./state.js";

/** @import { Variant } from "../tools/clues.js" */
/** @import { Action, State } from "./state.js" */

/**
 * What the solver knows of the board. `open` is left out while it is behind the entries.
 * @typedef {{ regions?: number[], peers?: number[][], open?: number[][], variant?: Variant }} Facts
 *
 * A mode's own moves. It returns nothing for an action that it leaves to the common ones.
 * @typedef {(state: State, action: Action, facts: Facts, gesture: State["gesture"]) => State | undefined} Moves
 */

/**
 * @param {State} state
 * @param {Action} action
 * @param {Moves} [moves] Those of the state's mode.
 * @param {Facts} [facts]
 * @returns {State}
 */
export function reduce(state, action, moves, facts = {}) {
  if (action.type === "game") return { ...state, game: { ...state.game, ...action.changes } };
  if (action.type === "lock") return { ...state, lock: action.lock };
  const { gesture: begun, notice: _, lit: __, ...calm } = state;
  const gesture = begun && { ...begun, base: { ...begun.base, game: calm.game, lock: calm.lock } };
  /** @type {(from: State, digit: number) => State} */
  const write = (from, digit) => reduce(from, { type: "digit", digit }, moves, facts);

  const own = moves?.(calm, action, facts, gesture);
  if (own || action.type !== "character") return own ?? common(calm, action, facts);

  const symbols = symbolsOf(calm.puzzle);
  const character = plainForm(action.character);
  const isFigure = calm.puzzle.decimal && /\d/.test(character);
  const number = gesture && isFigure ? Number(gesture.figures + character) : Infinity;
  if (gesture && number <= symbols.length) return write(gesture.base, number);
  const from = gesture ? write(gesture.base, Number(gesture.figures)) : calm;
  if (character === " ") return gesture ? from : reduce(from, { type: "skip" }, moves, facts);

  const digit = digitOf(symbols, action.character) || digitOf(symbols, character);
  if (
    isFigure &&
    digit &&
    10 * digit <= symbols.length &&
    from.cursor < from.puzzle.givens.length
  ) {
    // 1 may go on to 12, so the cursor waits for a second figure or a space.
    const waiting = { cursor: from.cursor, run: "", gesture: { base: from, figures: character } };
    return { ...write(from, digit), ...waiting };
  }
  if (digit || isBlank(character)) return write(from, digit);
  return /\p{L}|\d/u.test(character) ? { ...from, notice: { kind: "stray", character } } : from;
}

/** @type {(state: State, action: Action, facts: Facts) => State} */
function common(state, action, facts) {
  const { puzzle } = state;
  switch (action.type) {
    case "move":
      return { ...state, cursor: cellFrom(puzzle, action.cell), run: "" };
    case "undo":
      return travel(state, "past");
    case "redo":
      return travel(state, "future");
    case "mode": {
      const { mode, pen = firstPen(mode, puzzle) } = action;
      return mode === state.mode ? state : { ...state, mode, pen, run: "", selection: [] };
    }
    case "pen": {
      const { pen } = action;
      const unlocks = isPlaying(state) && pen === "clue" && state.lock === "hard";
      return unlocks || !PENS[state.mode].includes(pen) ? state : { ...state, pen, selection: [] };
    }
    case "open":
      return open(state, action.puzzle, action.takesRules);
    case "step":
      return applyStep(state, action, facts);
    default:
      return holdsClues(state) ? state : editClues(state, action);
  }
}

/** @type {(state: State, action: Action) => State} */
function editClues(state, action) {
  switch (action.type) {
    case "digit":
      return writeClue(state, action.digit);
    case "skip":
      return skipClue(state);
    case "erase":
      return eraseClue(state);
    case "delete":
      return deleteClue(state);
    case "clear":
      return clear(state);
    case "removeRules":
      return removeRules(state);
    case "clues":
      return commit(state, { puzzle: action.edits.reduce(withGiven, state.puzzle), run: "" });
    case "mend":
      return commit(state, { puzzle: action.puzzle, run: "" });
    default:
      return state;
  }
}

/**
 * Writes what a hint found. The notes that it writes are all of their cell's candidates.
 * @type {(state: State, step: Action & { type: "step" }, facts: Facts) => State}
 */
function applyStep(state, { placements, marks }, { peers }) {
  const written = new Map(marks);
  const puzzle = withMarks(placements.reduce(withEntry, state.puzzle), (old, at) =>
    (written.get(at) ?? old).filter((mark) =>
      placements.every(({ cell, digit }) => digit !== mark || !peers?.[cell].includes(at)),
    ),
  );
  // An answer that is replaced had taken its digit from its peers' notes.
  const replaced = placements.filter(({ cell }) => digitAt(state.puzzle.entries, cell));
  const kept = state.whole.filter((at) =>
    replaced.every(({ cell }) => !peers?.[cell].includes(at)),
  );
  const whole = [...new Set([...kept, ...written.keys()])];
  const cursor = placements[0]?.cell ?? state.cursor;
  return commit(state, { puzzle, whole, cursor, run: "" });
}
