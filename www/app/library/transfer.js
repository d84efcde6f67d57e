// The library as a file. docs/page.md describes its form, and every later release must open it.

import { contentOf, isBlank, isEntry, newId } from "./entry.js";

/** @import { SavedPuzzle } from "../../lib/element.js" */
/** @import { Library } from "./library.js" */

const FORMAT = "lowbit-sudoku-library";

/** @param {Library} library */
export async function exportText(library) {
  const puzzles = (await library.all()).filter(({ record }) => !isBlank(record));
  return JSON.stringify({ format: FORMAT, version: 2, puzzles });
}

/**
 * @param {string} text
 * @returns {{ version: unknown, puzzles: unknown[] } | undefined} Nothing for any other file.
 */
export function readExport(text) {
  try {
    const file = JSON.parse(text);
    return file.format === FORMAT && Array.isArray(file.puzzles) ? file : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Adds what the library lacks, and replaces nothing.
 * @param {Library} library
 * @param {unknown[]} puzzles
 * @param {(record: SavedPuzzle) => boolean} canOpen
 */
export async function importEntries(library, puzzles, canOpen) {
  const present = new Set((await library.all()).map(({ record }) => contentOf(record)));
  const counts = { added: 0, known: 0, damaged: 0 };
  for (const entry of puzzles) {
    if (!isEntry(entry) || !canOpen(entry.record)) counts.damaged++;
    else if (present.has(contentOf(entry.record))) counts.known++;
    else {
      const id = newId();
      await library.commit({ ...entry, id, writer: id, base: undefined });
      present.add(contentOf(entry.record));
      counts.added++;
    }
  }
  return counts;
}
