// Which entry of the library this tab holds. Its place in the browser's history names the entry,
// so a reload and Back both come to the right one. Nothing here touches the DOM.

import { blankRecord, contentOf, newId, resumable } from "./entry.js";
import { migrate } from "./migrate.js";

/** @import { SavedPuzzle } from "../../lib/element.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Draft, Library } from "./library.js" */

/**
 * The state of a place in the history. It carries the draft while nothing else could take it.
 * @typedef {{ id: string, writer: string, draft?: Draft }} Place
 */

/**
 * `stay` and `edit` rewrite the present place; `edit` and `push` take a link out of the address.
 * @typedef {"stay" | "edit" | "push"} Move
 */

/**
 * @typedef {object} Surroundings
 * @property {{ record: SavedPuzzle }} board Setting a damaged record throws.
 * @property {(place: Place, move: Move) => void} mark
 * @property {() => void} switched Another record is on the board.
 * @property {(entry: Entry) => void} saved
 * @property {(news: "branched" | "unsaved" | "damaged") => void} warn
 */

/** @typedef {Omit<Draft, "record"> & { text?: string }} Hold `text` is the record as last saved. */

/** @type {(entry?: Partial<Entry>) => Hold} */
function holdOf({ id, created = Date.now(), updated = 0, origin, record } = {}) {
  const writer = newId();
  const base = record && contentOf(record);
  return {
    version: 2,
    id: id ?? writer,
    writer,
    created,
    updated,
    base,
    ...(origin && { origin }),
  };
}

export class Tab {
  #library;
  #around;
  #hold = holdOf();
  /** @type {Map<string, string>} The ids of entries that this tab has left, by their content. */
  #left = new Map();
  #turn = 0;

  /**
   * @param {Library} library
   * @param {Surroundings} surroundings
   */
  constructor(library, surroundings) {
    this.#library = library;
    this.#around = surroundings;
  }

  get id() {
    return this.#hold.id;
  }

  /** @param {Place | null} place */
  holds(place) {
    return place?.writer === this.#hold.writer;
  }

  /**
   * Brings back what this tab held; in a new tab, the link's puzzle or else the last one used.
   * @param {Place | null} place
   * @param {() => Promise<boolean>} openLink Whether the address has one.
   */
  async start(place, openLink) {
    const isCurrent = this.#begin();
    await this.#library.recover();
    const migrated = await migrate(this.#library);
    const own = await this.#entryAt(place);
    if (!isCurrent() || (!own && (await openLink()))) return;
    const entry = own ?? migrated ?? (place ? undefined : (await this.#library.all())[0]);
    if (isCurrent() && !(entry && this.#take(entry, "stay"))) this.#mark("stay");
    if (place?.draft) this.save(true);
  }

  /**
   * After Back, Forward, or a link opened in this tab.
   * @param {Place | null} place
   * @param {() => Promise<boolean>} openLink
   */
  async follow(place, openLink) {
    const isCurrent = this.#begin();
    if (this.holds(place)) return;
    const entry = await this.#entryAt(place);
    if (!isCurrent() || (!entry && (await openLink())) || !isCurrent()) return;
    if (!place || !this.#take(entry ?? { record: blankRecord() }, "stay")) this.#mark("stay");
    if (place?.draft) this.save(true);
  }

  /**
   * Opens a puzzle as a new entry, or goes on with the entry that has it.
   * @param {SavedPuzzle | Promise<SavedPuzzle | undefined>} coming
   * @param {Move} [move]
   */
  async open(coming, move = "push") {
    const isCurrent = this.#begin();
    const record = await coming;
    if (!record) return false;
    this.save();
    const entry = resumable(await this.#library.all(), record);
    if (!isCurrent()) return false;
    const fresh = { record, origin: contentOf(record) };
    if (entry?.id === this.id) this.#mark(move === "push" ? "edit" : move);
    else if (!(entry && this.#take(entry, move)) && !this.#take(fresh, move)) return false;
    this.save(true);
    return true;
  }

  /** @param {string} id */
  async choose(id) {
    const isCurrent = this.#begin();
    const entry = await this.#library.get(id);
    if (isCurrent() && entry && id !== this.id && this.#take(entry, "push")) this.save(true);
  }

  /** @type {(id: string) => Promise<Entry | undefined>} Gives what was removed. */
  async remove(id) {
    if (id === this.id) {
      this.#take({ record: blankRecord(this.#around.board.record.mode) }, "edit");
      this.save(true);
    }
    const entry = await this.#library.get(id);
    await this.#library.remove(id);
    return entry;
  }

  /** @param {{ replaced: boolean }} change Whether another puzzle took the board. */
  edited({ replaced }) {
    if (replaced) {
      const { id, text } = this.#hold;
      if (text) this.#left.set(contentOf(JSON.parse(text)), id);
      // An Undo across a paste comes back to its entry. With no base, it cannot overwrite it.
      this.#hold = holdOf({ id: this.#left.get(contentOf(this.#around.board.record)) });
    }
    this.#mark(replaced ? "push" : "edit");
    this.save(true);
  }

  /** @param {boolean} [always] Else only if the record has changed, as by its clock. */
  save(always = false) {
    const hold = this.#hold;
    const { record } = this.#around.board;
    const text = JSON.stringify(record);
    if (!always && (hold.text ?? text) === text) return;
    hold.text = text;
    hold.updated = Math.max(Date.now(), hold.updated + 1);
    const { text: _, ...fields } = hold;
    const draft = { ...fields, record };
    const noted = this.#library.journal.add(draft);
    if (!noted) this.#mark("stay", draft);
    this.#library.commit(draft).then(
      (entry) => entry && this.#committed(hold, entry, !noted),
      () => noted || this.#around.warn("unsaved"),
    );
  }

  /** @type {(hold: Hold, entry: Entry, placeHasDraft: boolean) => void} */
  #committed(hold, entry, placeHasDraft) {
    const branched = entry.id !== hold.id;
    if (branched && hold.base) this.#around.warn("branched");
    hold.id = entry.id;
    hold.base = contentOf(entry.record);
    if (hold === this.#hold && hold.updated === entry.updated && placeHasDraft) this.#mark("stay");
    this.#around.saved(entry);
  }

  /** Only the last of several openings under way may take the board. */
  #begin() {
    const turn = ++this.#turn;
    return () => turn === this.#turn;
  }

  /** @param {Place | null} place */
  async #entryAt(place) {
    if (place?.draft) await this.#library.commit(place.draft).catch(() => {});
    return place ? this.#library.trace(place.id, place.writer) : undefined;
  }

  /** @type {(entry: Partial<Entry> & { record: SavedPuzzle }, move: Move) => boolean} */
  #take(entry, move) {
    const { board, warn, switched } = this.#around;
    this.save();
    try {
      board.record = entry.record;
    } catch {
      warn("damaged");
      return false;
    }
    this.#hold = holdOf(entry.id ? entry : { origin: entry.origin });
    this.#hold.text = JSON.stringify(board.record);
    this.#mark(move);
    switched();
    return true;
  }

  /** @type {(move: Move, draft?: Draft) => void} */
  #mark(move, draft) {
    const { id, writer } = this.#hold;
    this.#around.mark({ id, writer, draft }, move);
  }
}
