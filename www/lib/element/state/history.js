// Edits, and the way back and forth through them.

import { cellFrom, same, sameClues } from "./puzzle.js";
import { isPlaying, newGame } from "./state.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Position, State } from "./state.js" */

const HISTORY_LIMIT = 1000;

/** @type {(state: Position) => Position} */
export function positionOf(state) {
  const { puzzle, serial, mode, pen, variant, cursor, run, selection, whole, drawn, game } = state;
  return { puzzle, serial, mode, pen, variant, cursor, run, selection, whole, drawn, game };
}

/** @type {(state: State, changes: Partial<State> & { puzzle: Puzzle }) => State} One edit. */
export function commit(state, changes) {
  const next = { ...state, ...changes };
  if (same(next.puzzle, state.puzzle)) return { ...next, puzzle: state.puzzle };
  next.past = [...state.past.slice(1 - HISTORY_LIMIT), positionOf(state)];
  next.future = [];
  if (sameClues(next.puzzle, state.puzzle)) return next;
  return { ...next, whole: [], checked: undefined, game: { ...next.game, finished: false } };
}

/** @type {(state: State, puzzle: Puzzle, changes?: Partial<State>) => State} Another puzzle. */
export function replace(state, puzzle, changes) {
  if (same(puzzle, state.puzzle)) return state;
  const stays = puzzle.givens.length === state.puzzle.givens.length && state.run === "";
  const cursor = changes?.cursor ?? (stays ? state.cursor : 0);
  return commit(state, {
    puzzle,
    serial: state.serial + 1,
    run: "",
    selection: [],
    whole: [],
    checked: undefined,
    game: newGame(state.game.round + 1),
    ...changes,
    cursor: cellFrom(puzzle, cursor),
  });
}

/** @type {(state: State, way: "past" | "future") => boolean} Play's lock holds against Undo too. */
export function canTravel(state, way) {
  const target = state[way].at(-1);
  if (!target || !isPlaying(state) || state.lock === "none") return Boolean(target);
  return sameClues(target.puzzle, state.puzzle) || (state.lock === "soft" && isPlaying(target));
}

/** @type {(state: State, way: "past" | "future") => State} */
export function travel(state, way) {
  if (!canTravel(state, way)) return state;
  const back = way === "past" ? "future" : "past";
  const target = state[way][state[way].length - 1];
  const next = {
    ...state,
    ...target,
    [way]: state[way].slice(0, -1),
    [back]: [...state[back], positionOf(state)],
  };
  if (target.game.round === state.game.round) next.game = state.game;
  // Leaving Play would show the solution, and a host that names no mode expects none to change.
  const stays = state.mode === "play" || state.lock === "none";
  const unlocks = isPlaying(state) && state.lock === "hard" && target.pen === "clue";
  const strays = stays && target.mode !== state.mode;
  return strays || unlocks ? { ...next, mode: state.mode, pen: state.pen, selection: [] } : next;
}
