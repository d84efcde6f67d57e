// The answers to a file. They stay packed, 82 bytes each, until one is asked for.

import { invalid, phrase } from "./failure.js";
import { readyEngine } from "./load.js";
import { nameOf } from "./options.js";
import { pacer } from "./pace.js";
import { addTotals, answerAt, holderOf, lengthOf, lineAt, noTotals, puzzleAt } from "./part.js";

/**
 * @import { Engine } from "./engine.js"
 * @typedef {Awaited<ReturnType<typeof import("./language.js").errorWording>>} Wording
 */

export class Batch {
  length = 0;
  totals = noTotals();
  #engine;
  #parts;
  #word;
  /** @type {number[]} The index of each part's first record. */
  #starts = [];

  /**
   * @param {Engine} engine
   * @param {Uint8Array[]} parts Solved, and in order.
   * @param {Wording} word
   */
  constructor(engine, parts, word) {
    this.#word = word;
    this.#engine = engine;
    this.#parts = parts;
    for (const part of parts) {
      this.#starts.push(this.length);
      this.length += lengthOf(part);
      addTotals(this.totals, part);
    }
  }

  /** @param {number} index */
  at(index) {
    return this.#worded(this.#read(index, answerAt));
  }

  /** @param {number} index */
  async puzzle(index) {
    return this.#read(index, puzzleAt);
  }

  /** @param {number} index */
  line(index) {
    return this.#read(index, lineAt);
  }

  *[Symbol.iterator]() {
    for (const part of this.#parts) {
      for (let index = 0; index < lengthOf(part); index++)
        yield this.#worded(answerAt(part, index));
    }
  }

  toText() {
    // Unlike `join`, adding strings copies nothing.
    return this.#parts.reduce((text, part) => text + this.#lines(part), "");
  }

  async toBlob() {
    const [pace, pieces] = [pacer(), /** @type {Blob[]} */ ([])];
    for (const part of this.#parts) {
      await pace();
      const piece = new Blob([this.#lines(part)]);
      // A read waits until the browser has taken the text out of the tab, so it never piles up.
      await piece.slice(0, 1).arrayBuffer();
      pieces.push(piece);
    }
    return new Blob(pieces, { type: "text/plain" });
  }

  /** @param {ReturnType<typeof answerAt>} answer */
  #worded(answer) {
    if (answer.status === "invalid") answer.error = this.#word(answer.error);
    return answer;
  }

  /** @param {Uint8Array} part */
  #lines(part) {
    return (readyEngine("classic") ?? this.#engine).call((wasm) => wasm.lines(part));
  }

  /**
   * @template T
   * @param {number} index From the end if negative, as in an array.
   * @param {(part: Uint8Array, index: number) => T} reader
   */
  #read(index, reader) {
    const place = index < 0 ? index + this.length : index;
    try {
      if (!Number.isInteger(index) || place < 0 || place >= this.length) {
        throw invalid(phrase("no-record", { index: nameOf(index), length: this.length }));
      }
      const part = holderOf(this.#starts.length, (at) => this.#starts[at], place);
      return reader(this.#parts[part], place - this.#starts[part]);
    } catch (error) {
      throw this.#word(error);
    }
  }
}
