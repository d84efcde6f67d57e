// Version 1 kept one puzzle for all tabs, in `localStorage`.

import { isEntry, newId } from "./entry.js";

/** @import { Library } from "./library.js" */

const KEY = "lowbit-sudoku:v1";

/**
 * Moves that puzzle into the library. The old item goes only once the new entry is safe, and one
 * that is damaged is left alone.
 * @param {Library} library
 */
export async function migrate(library) {
  const { journal } = library;
  const read = () => journal.attempt((storage) => storage.getItem(KEY));
  const text = read();
  const { puzzle, hideSolution } = journal.attempt(() => JSON.parse(text ?? "")) ?? {};
  const record = { version: 2, puzzle, mode: hideSolution === true ? "play" : "solve" };
  const now = Date.now();
  // Under one id, tabs that start together make one entry between them.
  const entry = { version: 2, id: "v1", writer: newId(), created: now, updated: now, record };
  if (!isEntry(entry)) return undefined;
  const noted = journal.add(entry);
  const stored = await library.commit(entry).catch(() => {});
  if ((noted || stored) && read() === text) journal.attempt((storage) => storage.removeItem(KEY));
  return stored ?? entry;
}
