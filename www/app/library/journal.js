// Drafts on their way to the database. A tab can close before the database has written, but
// `localStorage` writes at once. It may be blocked, full or damaged: none of that stops the page.

import { isEntry } from "./entry.js";

/** @import { Draft } from "./library.js" */

const PREFIX = "lowbit-sudoku:v2:draft:";

export class Journal {
  #storage;

  /** @param {() => Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  attempt(use) {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }

  /** @param {Draft} draft */
  add(draft) {
    return this.attempt((storage) => {
      storage.setItem(PREFIX + draft.writer, JSON.stringify(draft));
      return true;
    });
  }

  /** @param {Draft} draft A later one by the same writer stays. */
  remove({ writer, updated }) {
    if (this.#read(PREFIX + writer)?.updated !== updated) return;
    this.attempt((storage) => storage.removeItem(PREFIX + writer));
  }

  /** @returns {Draft[]} The oldest first. */
  drafts() {
    return (this.attempt(Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => this.#read(key))
      .filter(isEntry)
      .sort((a, b) => a.updated - b.updated);
  }

  /** @param {string} key */
  #read(key) {
    return this.attempt((storage) => JSON.parse(storage.getItem(key) ?? ""));
  }
}
