// Hands whatever was set, pasted or dropped to the library's readers.

import { format, parse } from "../index.js";

/** @import { Input, Puzzle } from "../types.js" */

/** @typedef {Input | Blob | DataTransfer} Source */

/**
 * The forms in which a source may hold a puzzle, best first. A `DataTransfer` is empty once its
 * event is over, so it is read before any wait.
 * @type {(source: Source) => Promise<(string | Blob)[]>}
 */
export async function formsOf(source) {
  if (typeof source === "string" || source instanceof Blob) return [source];
  if (source instanceof Uint8Array) return [new Blob([source.slice()])];
  if (source instanceof DataTransfer) {
    const texts = ["text/plain", "text/html"].map((type) => source.getData(type)).filter(Boolean);
    // A spreadsheet also copies a picture of its cells, and a file manager the file's name.
    const files = [...source.files].filter((file) => !texts[0] || !file.type.startsWith("image/"));
    return files.length ? [files[0]] : texts.length ? texts : [""];
  }
  return [await format(source, "json")];
}

/**
 * The puzzle in the first form that has one, or "several" for a list, bad records and all.
 * @type {(forms: (string | Blob)[]) => Promise<Puzzle | "several">}
 */
export async function read(forms) {
  /** @type {unknown[]} */
  const failures = [];
  for (const form of forms) {
    const before = failures.length;
    try {
      const input = typeof form === "string" ? form : new Uint8Array(await form.arrayBuffer());
      const puzzles = await parse(input, { onError: (error) => failures.push(error) });
      if (puzzles.length)
        return puzzles.length + failures.length - before > 1 ? "several" : puzzles[0];
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}
