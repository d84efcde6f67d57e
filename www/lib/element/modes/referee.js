// Keeps a game's time, and calls its finish.

import { solve } from "../../index.js";
import { solutionOf } from "../analysis.js";
import { ALPHABET, cellsOf, filledAt, withoutProgress } from "../state/puzzle.js";
import { isPlaying } from "../state/state.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Session } from "../session.js" */

/** @type {(seconds: number) => string} As 4:07, or 1:04:07. */
export function clockFace(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

export class Referee {
  #session;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  /** @type {{ puzzle: Puzzle, isRight?: boolean } | undefined} */
  #judged;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether the full grid obeys the rules. Nothing, while it is not full. */
  get isRight() {
    return this.#judged?.puzzle === this.#session.state.puzzle ? this.#judged.isRight : undefined;
  }

  follow() {
    const session = this.#session;
    const { state, removed, locked, touched } = session;
    if (removed || state.mode !== "play") return this.#run(false);
    if (this.#judged?.puzzle !== state.puzzle) this.#judge();
    if (this.isRight && !state.game.finished) {
      session.dispatch({ type: "game", changes: { finished: true } });
    }
    this.#run(isPlaying(state) && touched && !locked && !session.state.game.finished);
  }

  /** @param {boolean} runs */
  #run(runs) {
    if (runs) this.#timer ??= setInterval(() => this.#tick(), 1000);
    else this.#timer = void clearInterval(this.#timer);
  }

  #tick() {
    const { state } = this.#session;
    if (!isPlaying(state)) return this.#run(false);
    if (globalThis.document?.hidden) return;
    this.#session.dispatch({ type: "game", changes: { seconds: state.game.seconds + 1 } });
  }

  /** A puzzle with several solutions is finished by any of them, so the solver is asked. */
  async #judge() {
    const session = this.#session;
    const { puzzle } = session.state;
    const givens = cellsOf(puzzle)
      .map((cell) => ALPHABET[filledAt(puzzle, cell) - 1] ?? ".")
      .join("");
    const judged = { puzzle, isRight: /** @type {boolean | undefined} */ (undefined) };
    this.#judged = judged;
    if (!puzzle.entries || givens.includes(".")) return;
    const solution = solutionOf(puzzle, session.analysis);
    try {
      judged.isRight = solution
        ? givens === solution
        : (await solve({ ...withoutProgress(puzzle), givens })).status === "unique";
      session.update();
    } catch {
      // The verdict says why. The next change asks again.
      if (this.#judged === judged) this.#judged = undefined;
    }
  }
}
