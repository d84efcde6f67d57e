// The public functions of `lowbit-sudoku/publish`.

import { spoken } from "../wasm/runtime.js";
import { makeBook } from "./book.js";
import { blobOf, checkChoices, common } from "./options.js";
import { sheetsOf } from "./press.js";
import { fillTable } from "./table.js";

/**
 * @import { CallOptions, Input, Recipe } from "../types.js"
 * @import { Book, BookOptions, Sheet, Source, Table, TableOptions } from "./types.js"
 */

/**
 * Adds columns to a CSV, TSV, JSON lines or `.xlsx` table, and keeps all that it has.
 * @param {Source} file
 * @param {TableOptions} [options]
 * @returns {Promise<Table>}
 */
export function table(file, options) {
  return spoken(common(options), () => fillTable(blobOf(file), checkChoices(options)));
}

/**
 * Makes a PDF booklet of a file's puzzles, of a list of them, or of new ones.
 * @param {Source | Input[] | (Recipe & { count?: number })} source
 * @param {BookOptions} [options]
 * @returns {Promise<Book>}
 */
export function book(source, options) {
  return spoken(common(options), () => makeBook(source, checkChoices(options)));
}

/**
 * The sheets of an `.xlsx` workbook that are shown and not empty, as text for any other call.
 * @param {Uint8Array | Blob} file
 * @param {CallOptions} [options]
 * @returns {Promise<Sheet[]>}
 */
export function sheets(file, options) {
  return spoken(options, () => sheetsOf(blobOf(file), checkChoices(options).signal));
}
