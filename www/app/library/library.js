// The saved puzzles, which all tabs share. A write never replaces what its writer has not seen.

import { branchOf, contentOf, isEntry } from "./entry.js";

/** @import { Entry } from "./entry.js" */
/** @import { Journal } from "./journal.js" */

/** @typedef {Entry & { base?: string }} Draft `base` is the stored content that it grew from. */

/**
 * @typedef {object} Database
 * @property {(id: string) => Promise<unknown>} get
 * @property {() => Promise<unknown[]>} values
 * @property {(id: string, change: (stored: unknown) => unknown) => Promise<void>} update Atomic.
 * @property {(id: string) => Promise<void>} del
 */

export class Library {
  #database;
  /** @type {Map<string, Draft>} What the database refused, by writer. It still counts as there. */
  #refused = new Map();
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();

  /**
   * @param {Database} database
   * @param {Journal} journal
   */
  constructor(database, journal) {
    this.#database = database;
    this.journal = journal;
  }

  /** Finishes the writes of tabs that were closed or reloaded too soon. */
  recover() {
    return Promise.allSettled(this.journal.drafts().map((draft) => this.commit(draft)));
  }

  /**
   * @param {Draft} draft
   * @returns {Promise<Entry | undefined>} As stored; nothing if it held no news and had no place.
   */
  commit(draft) {
    const written = this.#writing.then(async () => {
      this.#refused.set(draft.writer, draft);
      const entry = await this.#place(draft);
      this.#refused.delete(draft.writer);
      this.journal.remove(draft);
      return entry;
    });
    this.#writing = written.catch(() => {});
    return written;
  }

  /** @param {Draft} draft */
  async #place({ base, ...draft }) {
    const content = contentOf(draft.record);
    /** @type {(stored: Entry) => boolean} */
    const wasSeen = ({ writer, record }) =>
      writer === draft.writer || [base, content].includes(contentOf(record));

    for (let { id } = draft; ; id = branchOf(id, draft.writer)) {
      // A clock that ran on is no reason to make a copy, or to bring back what was deleted.
      if (content === base && !(await this.#database.get(id))) return undefined;
      /** @type {Entry | undefined} */
      let entry;
      await this.#database.update(id, (stored) => {
        if (!stored) entry = { ...draft, id };
        else if (isEntry(stored) && wasSeen(stored)) {
          const isStale = stored.writer === draft.writer && stored.updated > draft.updated;
          entry = isStale ? stored : { ...stored, ...draft, id, created: stored.created };
        }
        return entry ?? stored;
      });
      if (entry) return entry;
    }
  }

  /** Every entry, the last used first. */
  all() {
    return this.#read(() => this.#database.values());
  }

  /** @param {string} id */
  async get(id) {
    const entries = await this.#read(async () => [await this.#database.get(id)]);
    return entries.find((entry) => entry.id === id);
  }

  /**
   * Where a writer's work on an entry is now: there, or in its last branch.
   * @type {(id: string, writer: string) => Promise<Entry | undefined>}
   */
  async trace(id, writer) {
    const branch = await this.get(branchOf(id, writer));
    return branch ? this.trace(branch.id, writer) : this.get(id);
  }

  /** @param {() => Promise<unknown[]>} fetch */
  async #read(fetch) {
    await this.#writing;
    /** @type {unknown[]} */
    const stored = await fetch().catch(() => []);
    const entries = [...stored.filter(isEntry), ...this.#refused.values()];
    entries.sort((a, b) => b.updated - a.updated);
    const ids = new Set();
    return entries.filter(({ id }) => !ids.has(id) && ids.add(id));
  }

  /** @param {string} id */
  async remove(id) {
    await this.#writing;
    const refused = [...this.#refused.values()].filter((draft) => draft.id === id);
    for (const draft of refused) {
      this.#refused.delete(draft.writer);
      this.journal.remove(draft);
    }
    await this.#database.del(id).catch((error) => refused.length || Promise.reject(error));
  }
}
