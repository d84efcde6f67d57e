// Keeps a verdict in step with a changing puzzle. Only the newest request may publish.

import { diagnose, solve } from "../index.js";
import { isEmpty, sameClues } from "./puzzle.js";

/** @import { Answer, Diagnosis, Puzzle } from "../types.js" */

/**
 * @typedef {object} Analysis
 * @property {Puzzle} puzzle What it is about.
 * @property {Answer} [answer]
 * @property {Diagnosis} [diagnosis]
 * @property {unknown} [error]
 * @property {number} [nodes] While a long search runs: how far it has come.
 * @property {boolean} [stopped]
 */

/** The last result stays up this long, so that typing does not make the board flicker. */
const PATIENCE_MS = 150;

export class Analyst {
  #publish;
  #work = new AbortController();
  /** @type {Analysis | undefined} */
  #found;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(analysis: Analysis) => void} publish */
  constructor(publish) {
    this.#publish = publish;
  }

  /** @param {Puzzle} puzzle */
  async start(puzzle) {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const known = this.#found && sameClues(this.#found.puzzle, puzzle) ? this.#found : undefined;
    /** @type {Analysis} */
    const found = { puzzle, answer: known?.answer };
    this.#found = found;
    if (isEmpty(puzzle)) return this.#finish({});

    let nodes = 0;
    const onProgress = (/** @type {{ nodes: number }} */ progress) => {
      nodes = progress.nodes;
    };
    const tick = () => {
      this.#publish({ puzzle, ...this.#found, nodes });
      this.#timer = setTimeout(tick, PATIENCE_MS);
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(tick, PATIENCE_MS);
    try {
      found.answer ??= await solve(puzzle, { signal, onProgress });
      if (signal.aborted) return;
      if (found.answer.status === "unique") {
        if (!puzzle.entries && !puzzle.marks) return this.#finish({});
        if (!known?.answer) this.#publish({ ...found });
      }
      const diagnosis = await diagnose(puzzle, { signal });
      if (!signal.aborted) this.#finish({ diagnosis });
    } catch (error) {
      if (!signal.aborted) this.#finish({ error });
    }
  }

  stop() {
    this.#work.abort();
    if (this.#timer) this.#finish({ stopped: true });
  }

  /** @param {Partial<Analysis>} outcome */
  #finish(outcome) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#found) this.#publish({ ...this.#found, ...outcome });
  }
}
