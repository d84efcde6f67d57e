// Puts what was set, pasted or dropped on the board, or says why it cannot.

import { SudokuError } from "../index.js";
import { blank } from "./puzzle.js";
import { formsOf, read } from "./reading.js";

/** @import { Puzzle } from "../types.js" */
/** @import { Aside, Model } from "./model.js" */
/** @import { Source } from "./reading.js" */

/**
 * @typedef {object} Hooks
 * @property {(list: string | Blob) => boolean} takesList Offers the host what may be a list.
 * @property {() => void} opened
 * @property {(text: string, error: unknown) => Promise<void>} mend
 */

/** Past this, input is probably a list, and the host is asked before any of it is read. */
const LONG_INPUT = 32_768;
/** The library's limit for one puzzle. */
const LONGEST_PUZZLE = 2 ** 20;
/** A rare format waits for the second module to download. */
const PATIENCE_MS = 300;

export class Opener {
  #model;
  #hooks;
  #turn = 0;

  /**
   * @param {Model} model
   * @param {Hooks} hooks
   */
  constructor(model, hooks) {
    this.#model = model;
    this.#hooks = hooks;
  }

  /** Drops a read that is under way, so that it cannot replace something newer. */
  forget() {
    this.#turn++;
  }

  /** @type {(source: Source, by: "host" | "user") => Promise<boolean>} */
  async open(source, by) {
    const model = this.#model;
    const turn = ++this.#turn;
    const isCurrent = () => turn === this.#turn;
    /** @type {Aside} */
    const aside = { tone: "plain", message: model.text("reading"), note: "" };
    const slow = setTimeout(() => isCurrent() && model.update({ aside }), PATIENCE_MS);
    /** @type {(string | Blob)[]} */
    let forms = [];
    try {
      forms = await formsOf(source);
      const offer = () => by === "user" && isCurrent() && this.#hooks.takesList(forms[0]);
      const puzzle = await this.#onePuzzle(forms, offer);
      if (!puzzle || !isCurrent()) return false;
      model.errand();
      this.#hooks.opened();
      model.open(puzzle, by);
      return true;
    } catch (error) {
      if (isCurrent()) this.#refuse(error, forms[0] ?? source, by);
      return false;
    } finally {
      clearTimeout(slow);
      if (model.aside === aside) model.errand();
    }
  }

  /** @type {(forms: (string | Blob)[], offer: () => boolean) => Promise<Puzzle | undefined>} */
  async #onePuzzle(forms, offer) {
    const { text } = this.#model;
    const length = typeof forms[0] === "string" ? forms[0].length : forms[0].size;
    if (length > LONG_INPUT && offer()) return undefined;
    if (length > LONGEST_PUZZLE) throw new SudokuError("too-large", text("tooLarge"));
    const found = await read(forms);
    if (found !== "several") return found;
    if (length <= LONG_INPUT && offer()) return undefined;
    throw new SudokuError("ambiguous", text("several"));
  }

  /** @type {(error: unknown, source: Source, by: "host" | "user") => void} */
  #refuse(error, source, by) {
    const model = this.#model;
    model.errand();
    // The last puzzle's solution must not pass for this one's.
    if (by === "host") model.open(blank(9), by);
    if (Object(error).code === "load-failed") {
      model.fail(error, () => this.open(source, by));
      return;
    }
    model.fail(error);
    if (by === "user" && typeof source === "string" && source.length <= LONGEST_PUZZLE) {
      // Should the box fail to load, the reason for the refusal still stands.
      this.#hooks.mend(source, error).catch(() => {});
    }
  }
}
