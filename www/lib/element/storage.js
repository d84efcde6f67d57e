// Keeps an element's progress in `localStorage`, as a record beside the host's puzzle that it is for.

import { sameClues } from "./state/puzzle.js";
import { fromRecord, toRecord } from "./state/record.js";
import { reduce } from "./state/reduce.js";

/** @import { Puzzle } from "../types.js" */
/** @import { State } from "./state/state.js" */

/** @type {(key: string, origin: Puzzle, state: State) => void} Blocked or full, it keeps nothing. */
export function keep(key, origin, state) {
  try {
    localStorage.setItem(key, JSON.stringify({ ...toRecord(state), origin }));
  } catch {}
}

/**
 * What was kept for this puzzle, in the mode and under the lock that hold now.
 * @type {(key: string, origin: Puzzle, now: State) => State | undefined}
 */
export function recall(key, origin, { mode, lock, pen }) {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? "");
    const kept = sameClues(record.origin, origin) ? fromRecord(record) : undefined;
    const isSealed = lock === "hard" && pen !== "clue" && mode === "play";
    if (!kept || (isSealed && !sameClues(kept.puzzle, origin))) return undefined;
    const state = reduce({ ...kept, lock }, { type: "mode", mode });
    return isSealed && state.pen === "clue" ? { ...state, pen } : state;
  } catch {
    return undefined;
  }
}
