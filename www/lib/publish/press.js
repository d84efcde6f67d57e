// Loads the module for workbooks and PDF, and its fonts.

import { SudokuError } from "../error.js";
import { compileSource, readSource } from "../runtime/compile.js";
import { failure, invalid, phrase } from "../runtime/failure.js";
import { abortable } from "../runtime/pace.js";
import { FILES } from "../wasm/press-files.js";
import { bind } from "../wasm/press-glue.js";
import { locateFile } from "../wasm/runtime.js";
import { bytesOf } from "./options.js";

/** @import { Sheet } from "./types.js" */

/** `press/src/workbook.rs` has the same. */
const MOST_MEGABYTES = 250;

/** @type {WebAssembly.Module | undefined} */
let module;

/** @type {(cause: unknown) => never} */
function notLoaded(cause) {
  throw cause instanceof SudokuError
    ? cause
    : failure("load-failed", phrase("not-loaded"), { cause });
}

/** @param {string} key */
const sourceOf = async (key) =>
  (await locateFile(FILES[key].name)) ?? FILES[key].url() ?? FILES[key].name;

/**
 * A new instance for each job, since its memory never shrinks.
 * @param {AbortSignal} [signal]
 */
export async function loadPress(signal) {
  module ??= await abortable(sourceOf("press").then(compileSource).catch(notLoaded), signal);
  return bind(module);
}

/** @type {(key: "western" | "chinese") => Promise<Uint8Array>} */
export const loadFont = (key) => sourceOf(key).then(readSource).catch(notLoaded);

/** @param {Blob} blob */
export async function isWorkbook(blob) {
  return String.fromCharCode(...(await bytesOf(blob.slice(0, 4)))) === "PK\x03\x04";
}

/** @type {(blob: Blob, signal?: AbortSignal) => Promise<Sheet[]>} */
export async function sheetsOf(blob, signal) {
  const tooLarge = failure("too-large", phrase("workbook-too-large", { most: MOST_MEGABYTES }));
  if (blob.size > MOST_MEGABYTES * 1e6) throw tooLarge;
  const [press, bytes] = await Promise.all([loadPress(signal), bytesOf(blob)]);
  try {
    return JSON.parse(press.sheets(bytes));
  } catch (cause) {
    throw cause === "large"
      ? tooLarge
      : failure("unreadable", phrase("workbook-damaged"), { cause });
  }
}

/**
 * Does `work` on a file, or on the sheets of a workbook until one has puzzles.
 * @template T
 * @param {Blob} blob
 * @param {{ sheet?: string, signal?: AbortSignal }} options
 * @param {(text: Blob) => Promise<T>} work
 * @param {(result: T) => boolean} hasPuzzles
 * @returns {Promise<T>}
 */
export async function withSheet(blob, { sheet, signal }, work, hasPuzzles) {
  if (!(await isWorkbook(blob))) return work(blob);
  const all = await sheetsOf(blob, signal);
  const wanted = all.filter(({ name }) => name.toLowerCase() === (sheet ?? name).toLowerCase());
  if (all.length && !wanted.length) {
    throw invalid(
      phrase("workbook-no-such-sheet", { name: sheet, names: all.map((it) => it.name) }),
    );
  }
  /** @type {Promise<T> | undefined} */
  let first;
  for (const { text } of wanted) {
    const result = work(new Blob([text]));
    first ??= result;
    if (await result.then(hasPuzzles, (error) => error?.code !== "unreadable")) return result;
  }
  return first ?? Promise.reject(failure("unreadable", phrase("read-empty")));
}
