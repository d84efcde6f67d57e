// Where the classic engine stands, gathered from the events of its trace.

import { place } from "./grids.js";
import { say } from "./words.js";

/** @import { SearchEvent } from "../lib/types.js" */

/** @typedef {Extract<SearchEvent, { kind: "choose" }>} Choice */

export class SearchState {
  placed = 0;
  guesses = 0;
  backtracks = 0;
  /** @type {SearchEvent | undefined} */
  last;
  /** @type {Map<number, Choice>} The masks of each cell when it was chosen: an undo returns to them. */
  #choices = new Map();

  /** @param {string} givens */
  constructor(givens) {
    this.digits = givens;
  }

  /** @param {SearchEvent} event */
  take(event) {
    this.last = event;
    if (event.kind === "choose") this.#choices.set(event.cell, event);
    if (event.kind === "place") {
      this.digits = place(this.digits, event);
      this.placed++;
      if (event.guess) this.guesses++;
    }
    if (event.kind === "undo") {
      this.digits = place(this.digits, { cell: event.cell, digit: 0 });
      this.backtracks++;
    }
  }

  get over() {
    return this.last?.kind === "solved" || this.last?.kind === "failed";
  }

  /** The masks of the cell in hand. */
  get choice() {
    return this.last && "cell" in this.last ? this.#choices.get(this.last.cell) : undefined;
  }

  get lowbit() {
    return this.last?.kind === "place" ? this.last.lowbit : undefined;
  }

  get sentence() {
    const { last } = this;
    if (!last) return say("page-watch-start");
    if (last.kind === "solved") return say("page-watch-solved");
    if (last.kind === "failed") return say("page-watch-failed");
    const cell = `r${Math.floor(last.cell / 9) + 1}c${(last.cell % 9) + 1}`;
    if (last.kind === "choose") {
      if (last.candidates) return say("page-watch-fewest", { cell });
      return say("page-watch-dead-end", { cell });
    }
    const { digit } = last;
    if (last.kind === "undo") return say("page-watch-undo", { cell, digit });
    if (last.guess) return say("page-watch-guess", { cell, digit });
    return say("page-watch-place", { cell, digit });
  }
}
