// Checks what `table` and `book` are given.

import { failure, invalid, phrase } from "../runtime/failure.js";
import { asBytes, kindOf } from "../runtime/input.js";
import { checkOptions, FLAG, nameOf } from "../runtime/options.js";

/** @import { Rule } from "../runtime/options.js" */

/** @type {Rule} */
const TEXT = [phrase("wanted-text"), (value) => typeof value === "string"];

/** @type {Record<string, Rule>} Rust checks their values. */
const RULES = {
  columns: [phrase("wanted-names"), (value) => Array.isArray(value) && value.every(TEXT[1])],
  puzzleColumn: TEXT,
  sheet: TEXT,
  format: TEXT,
  spreadsheet: FLAG,
  title: TEXT,
  perPage: [
    phrase("wanted-amount"),
    (value) => Number.isInteger(value) && value === (value & 0xffff),
  ],
  paper: TEXT,
  solutions: FLAG,
};

/** @param {any} options Without those that only these calls know, which would draw a warning. */
export const common = (options) =>
  Object.fromEntries(
    Object.entries(kindOf(options) === "Object" ? options : {}).filter(
      ([name]) => !(name in RULES),
    ),
  );

/** @type {<T extends object>(options?: T) => Partial<T>} */
export const checkChoices = (options) => checkOptions(checkOptions(options), RULES);

/** @param {unknown} value */
export const isFile = (value) =>
  typeof value === "string" || ["Blob", "File"].includes(kindOf(value)) || !!asBytes(value);

/** @param {any} file */
export function blobOf(file) {
  if (!isFile(file)) throw invalid(phrase("not-a-file", { value: nameOf(file) }));
  return new Blob([file]);
}

/** @param {Blob} blob */
export const bytesOf = (blob) =>
  blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    (cause) => Promise.reject(failure("unreadable", phrase("file-unreadable"), { cause })),
  );

/** @param {unknown} value Rust refuses half of a surrogate pair, which a cut title may end in. */
export const jsonOf = (value) =>
  JSON.stringify(value, (_, it) =>
    typeof it === "string" ? it.replace(/\p{Cs}/gu, "\ufffd") : it,
  );
