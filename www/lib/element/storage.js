// Keeps an element's progress in `localStorage`, as a record beside the host's puzzle that it is for.

import { sameClues } from "./state/puzzle.js";
import { fromRecord, toRecord } from "./state/record.js";
import { reduce } from "./state/reduce.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { State } from "./state/state.js" */

/**
 * What was kept for this puzzle, in the mode and under the lock that hold now.
 * @type {(key: string, origin: Puzzle, now: State) => State | undefined}
 */
function stored(key, origin, { mode, lock, pen }) {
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

export class Keeper {
  #session;
  #key;
  #connection = new AbortController();

  /**
   * @param {Session} session
   * @param {() => string | null} key
   */
  constructor(session, key) {
    this.#session = session;
    this.#key = key;
  }

  /** The clock and the cursor are kept only on leaving, and another tab's moves are followed. */
  start() {
    const { signal } = this.#connection;
    addEventListener("pagehide", this.#leave, { signal });
    document.addEventListener("visibilitychange", this.#leave, { signal });
    addEventListener("storage", this.#follow, { signal });
  }

  stop() {
    this.#leave();
    this.#connection.abort();
    this.#connection = new AbortController();
  }

  keep() {
    const { state, origin, lacks } = this.#session;
    const key = this.#key();
    try {
      if (key && !lacks.has("puzzle"))
        localStorage.setItem(key, JSON.stringify({ ...toRecord(state), origin }));
    } catch {
      // Where the store is blocked or full, the game goes on without it.
    }
  }

  recall() {
    const { state, origin, lacks } = this.#session;
    const key = this.#key();
    const kept = key && !lacks.has("puzzle") && stored(key, origin, state);
    if (kept) this.#session.restore(kept);
  }

  #leave = () => this.#session.touched && this.keep();
  #follow = (/** @type {StorageEvent} */ { key }) => key === this.#key() && this.recall();
}
