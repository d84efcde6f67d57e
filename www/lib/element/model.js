// All that the element knows, and the moves that change it. Nothing here touches the DOM.

import { Analyst } from "./analysis.js";
import { blank, digitAt, isEmpty, same, withEntry, withGiven, withMarks } from "./puzzle.js";
import { TEXTS } from "./texts.js";

/** @import { Answer, Puzzle } from "../types.js" */
/** @import { Analysis } from "./analysis.js" */
/** @import { Scene } from "./picture.js" */
/** @import { Report } from "./report.js" */
/** @import { Texts } from "./texts.js" */

/** @typedef {"clue" | "answer" | "notes"} Pen */

/**
 * What stands in for the verdict until the next edit: a hint, a failure, a tour of solutions.
 * @typedef {Partial<Report> & {
 *   scene?: Scene, solution?: string, repair?: number, mistakes?: boolean
 * }} Aside
 */

/**
 * Takes the board's input while regions or cages are drawn.
 * @typedef {object} Tool
 * @property {Set<number>} chosen
 * @property {boolean} numbersRegions
 * @property {(cell: number, dragged: boolean) => void} touch
 * @property {(text: string) => void} type
 */

const HISTORY_LIMIT = 1000;

export class Model {
  puzzle = blank(9);
  /** @type {Puzzle[]} */
  past = [];
  /** @type {Puzzle[]} */
  future = [];
  cursor = 0;
  /** @type {Pen} */
  pen = "clue";
  /** Out of the document, no work starts. */
  removed = false;
  readOnly = false;
  hideSolution = false;
  /** @type {Texts} */
  texts = TEXTS;
  /** @type {Analysis | undefined} For a moment after an edit, that of the puzzle before. */
  analysis;
  /** @type {boolean | undefined} The user's wish to see what each open cell can hold. */
  showPossible;
  /** @type {Aside | undefined} */
  aside;
  /** @type {Scene | null} The host's. */
  scene = null;
  /** @type {Tool | undefined} */
  tool;
  #errand = new AbortController();
  #listener;
  #analyst = new Analyst((analysis) => {
    const { answer } = analysis;
    const isNew = answer !== this.analysis?.answer;
    this.update({ analysis });
    if (answer && isNew) this.#listener.solved(answer);
  });

  /** @param {{ updated(): void, edited(): void, solved(answer: Answer): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get locked() {
    return this.readOnly || this.scene !== null;
  }

  /** @param {Partial<Model>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.#listener.updated();
  }

  /** @type {(key: keyof Texts, values?: object) => string} */
  text = (key, values = {}) => {
    const text = this.texts[key];
    if (typeof text === "function") return String(text(values));
    return text.replace(/\{(\w+)\}/g, (_, name) => Reflect.get(values, name) ?? "");
  };

  /** Ends the aside and its work. The signal lasts until the next edit or errand. */
  errand() {
    this.#errand.abort();
    this.#errand = new AbortController();
    this.update({ aside: undefined });
    return this.#errand.signal;
  }

  /** @type {(error: unknown, retry?: () => unknown) => void} */
  fail(error, retry) {
    const actions = retry && { actions: [{ label: this.text("retry"), run: retry }] };
    const message = this.text("error", Object(error));
    this.update({ aside: { tone: "bad", message, note: "", ...actions } });
  }

  analyse = () => this.removed || this.#analyst.start(this.puzzle);
  stop = () => this.#analyst.stop();

  /** @param {Puzzle} puzzle */
  #show(puzzle) {
    this.errand();
    if (puzzle.size !== this.puzzle.size) this.update({ analysis: undefined, cursor: 0 });
    this.update({ puzzle, pen: isEmpty(puzzle) ? "clue" : this.pen });
    this.analyse();
  }

  /**
   * Another puzzle altogether: from the host it starts a new history, from the user it is an edit.
   * @param {Puzzle} puzzle
   * @param {"host" | "user"} source
   */
  open(puzzle, source) {
    if (same(puzzle, this.puzzle)) return;
    this.update({ analysis: undefined, showPossible: undefined, pen: "answer" });
    if (source === "user") return this.edit(puzzle);
    this.update({ past: [], future: [] });
    this.#show(puzzle);
  }

  /** @param {Puzzle} puzzle */
  edit(puzzle) {
    if (same(puzzle, this.puzzle)) return;
    this.update({ past: [...this.past.slice(1 - HISTORY_LIMIT), this.puzzle], future: [] });
    this.#show(puzzle);
    this.#listener.edited();
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  /** @type {(from: Puzzle[], to: Puzzle[]) => void} */
  #travel(from, to) {
    const puzzle = from.pop();
    if (!puzzle) return;
    to.push(this.puzzle);
    this.#show(puzzle);
    this.#listener.edited();
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.update({ cursor: Math.max(0, Math.min(cell, this.puzzle.size ** 2 - 1)) });
  }

  get writesClues() {
    return !this.hideSolution || this.pen === "clue";
  }

  /**
   * Writes at the cursor with the pen in hand.
   * @param {number} digit 0 erases.
   */
  write(digit) {
    const { puzzle, cursor: cell } = this;
    if (this.locked) return;
    if (this.writesClues) return this.edit(withGiven(puzzle, { cell, digit }));
    if (digitAt(puzzle.givens, cell)) return;
    if (digit ? this.pen === "answer" : digitAt(puzzle.entries, cell)) {
      return this.edit(withEntry(puzzle, { cell, digit }));
    }
    const old = digit ? (puzzle.marks?.[cell] ?? []) : [0];
    const marks = old.includes(digit) ? old.filter((mark) => mark !== digit) : [...old, digit];
    marks.sort((a, b) => a - b);
    this.edit(withMarks(withEntry(puzzle, { cell, digit: 0 }), cell, marks));
  }

  /**
   * Clues are copied in reading order, so the cursor moves on. A player's stays.
   * @param {number} digit 0 skips the cell.
   */
  type(digit) {
    if (digit || this.writesClues) this.write(digit);
    if (!digit || this.writesClues) this.moveTo(this.cursor + 1);
  }

  /** Erases at the cursor or, where no clue stands, the cell that was typed last. */
  backspace() {
    if (this.writesClues && !digitAt(this.puzzle.givens, this.cursor)) this.moveTo(this.cursor - 1);
    this.write(0);
  }
}
