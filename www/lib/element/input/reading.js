// Hands whatever was set, pasted or dropped to the library's readers.

import { format, parse } from "../../index.js";

/** @import { Input, Puzzle } from "../../types.js" */

/** @typedef {Input | Blob | DataTransfer} Source */

/**
 * The forms in which a source may hold a puzzle, best first. A `DataTransfer` is empty once its
 * event is over, so it is read before any wait.
 * @type {(source: Source, language: string) => Promise<(string | Blob)[]>}
 */
export async function formsOf(source, language) {
  if (typeof source === "string" || source instanceof Blob) return [source];
  if (source instanceof Uint8Array) return [new Blob([source.slice()])];
  if (source instanceof DataTransfer) {
    // iOS copies a link as a list of addresses alone, in which `#` starts a comment line.
    const link = source.getData("text/uri-list").replace(/^#.*/gm, "").trim();
    const texts = [source.getData("text/plain") || link, source.getData("text/html")].filter(
      Boolean,
    );
    // A spreadsheet also copies a picture of its cells, and a file manager the file's name.
    const files = [...source.files].filter((file) => !texts[0] || !file.type.startsWith("image/"));
    return files.length ? [files[0]] : texts.length ? texts : [""];
  }
  return [await format(source, "json", { language })];
}

/**
 * The puzzle in the first form that has one, or "several" for a list, bad records and all.
 * @type {(forms: (string | Blob)[], language: string) => Promise<Puzzle | "several">}
 */
export async function read(forms, language) {
  /** @type {unknown[]} */
  const failures = [];
  for (const form of forms) {
    const input = typeof form === "string" ? form : new Uint8Array(await form.arrayBuffer());
    try {
      return JSON.parse(await format(input, "json", { language }));
    } catch (error) {
      if (await isList(input, Object(error).code)) return "several";
      failures.push(error);
    }
  }
  throw failures[0];
}

/** @type {(input: string | Uint8Array, code: string) => Promise<boolean>} */
async function isList(input, code) {
  // `parse` is a download of its own, which one bad line can do without.
  const isLine = typeof input === "string" && !input.trim().includes("\n");
  if (code === "load-failed" || (isLine && code !== "ambiguous")) return false;
  let bad = 0;
  const good = await parse(input, { onError: () => bad++ }).catch(() => []);
  return good.length > 0 && good.length + bad > 1;
}
