// Puts what was set, pasted or dropped on the board, or says why it cannot.

import { SudokuError } from "../../error.js";
import { onDemand } from "../../wasm/runtime.js";
import { blank } from "../state/puzzle.js";
import { formsOf, read } from "./reading.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Aside } from "../modes/face.js" */
/** @import { Session } from "../session.js" */
/** @import { Source } from "./reading.js" */

/**
 * @typedef {object} Hooks
 * @property {(list: string | Blob) => boolean} takesList Offers the host what may be a list.
 * @property {(puzzle: Puzzle) => void} begin Starts afresh with the host's puzzle.
 */

/** Past this, input is probably a list, and the host is asked before any of it is read. */
const LONG_INPUT = 32_768;
/** The library's limit for one puzzle. */
const LONGEST_PUZZLE = 2 ** 20;
/** A rare format waits for the second module to download. */
const PATIENCE_MS = 300;

export class Opener {
  #session;
  #hooks;
  #turn = 0;

  /**
   * @param {Session} session
   * @param {Hooks} hooks
   */
  constructor(session, hooks) {
    this.#session = session;
    this.#hooks = hooks;
  }

  /** Drops a read that is under way, so that it cannot replace something newer. */
  forget() {
    this.#turn++;
    this.#session.lacks.delete("puzzle");
    this.#session.update();
  }

  /** @type {(source: Source, by: "host" | "user") => Promise<boolean>} */
  async open(source, by) {
    const session = this.#session;
    this.forget();
    const turn = this.#turn;
    const isCurrent = () => turn === this.#turn;
    if (by === "host" && !session.state.past.length) session.lacks.set("puzzle", undefined);
    /** @type {Aside} */
    const aside = () => ({ tone: "plain", message: session.text("element-reading"), note: "" });
    const slow = setTimeout(() => isCurrent() && session.update({ aside }), PATIENCE_MS);
    /** @type {(string | Blob)[]} */
    let forms = [];
    try {
      forms = await formsOf(source, session.wording.language);
      const offer = () => by === "user" && isCurrent() && this.#hooks.takesList(forms[0]);
      const puzzle = await this.#onePuzzle(forms, offer);
      if (!puzzle || !isCurrent()) return false;
      session.errand();
      session.update({ panel: undefined });
      const takesRules = typeof source === "string" || source instanceof DataTransfer;
      if (by === "host") this.#hooks.begin(puzzle);
      else session.dispatch({ type: "open", puzzle, takesRules });
      return true;
    } catch (error) {
      if (isCurrent()) this.#refuse(error, forms[0] ?? source, by);
      return false;
    } finally {
      clearTimeout(slow);
      if (session.aside === aside) session.errand();
    }
  }

  /** @type {(forms: (string | Blob)[], offer: () => boolean) => Promise<Puzzle | undefined>} */
  async #onePuzzle(forms, offer) {
    const { text, wording } = this.#session;
    const length = typeof forms[0] === "string" ? forms[0].length : forms[0].size;
    if (length > LONG_INPUT && offer()) return undefined;
    if (length > LONGEST_PUZZLE) throw new SudokuError("too-large", text("element-too-large"));
    const found = await read(forms, wording.language);
    if (found !== "several") return found;
    if (length <= LONG_INPUT && offer()) return undefined;
    throw new SudokuError("ambiguous", text("element-several"));
  }

  /** @type {(error: unknown, source: Source, by: "host" | "user") => void} */
  #refuse(error, source, by) {
    const session = this.#session;
    const turn = this.#turn;
    session.errand();
    // The last puzzle's solution must not pass for this one's.
    if (by === "host") this.#hooks.begin(blank(9));
    if (Object(error).code === "load-failed") {
      const retry = () => this.open(source, by);
      if (by === "host") session.lacks.set("puzzle", { error, retry });
      else session.fail(error, retry);
      return;
    }
    session.fail(error);
    if (by === "host" || typeof source !== "string" || source.length > LONGEST_PUZZLE) return;
    onDemand(() => import("../view/text-panel.js")).then(
      ({ openText }) => turn === this.#turn && openText(session, source, error),
      // The reason for the refusal still stands.
      () => {},
    );
  }
}
