// Reads a puzzle from a picture. The photo module sees, and the solver judges what it saw.

import { SudokuError } from "../error.js";
import { failure, invalid, phrase } from "../runtime/failure.js";
import { checkOptions, nameOf } from "../runtime/options.js";
import { abortable, throwIfAborted } from "../runtime/pace.js";
import { loadWords, solve, spoken } from "../wasm/runtime.js";
import { errorOf } from "./refusals.js";
import { begin } from "./session.js";

/**
 * @import { Puzzle } from "../types.js"
 * @import { Progress, Source } from "./reader.js"
 * @import { Rgba, Scan, ScanOptions } from "./types.js"
 */

const MARKS = ".123456789ABCDEFG";
/** Search nodes for one reading. `src/bin/sudoku/picture.rs` has the same. */
const BUDGET = 20_000;
const MOST_MEGABYTES = 200;

/**
 * Reads a Sudoku from a photo or screenshot, on this device.
 * @param {Blob | ImageData | ImageBitmap | Uint8Array} image A file, or pixels.
 * @param {ScanOptions} [options]
 * @returns {Promise<Scan>}
 */
export async function scan(image, options) {
  const { corners, straightened, ...common } = typeof options === "object" ? { ...options } : {};
  return spoken(common, async () => {
    try {
      return await read(image, checkOptions(options));
    } catch (error) {
      // Its words are in an area that no other call needs.
      if (error instanceof SudokuError) await loadWords(common.language, "photo").catch(() => {});
      throw error;
    }
  });
}

/** @type {(image: unknown, options: ScanOptions) => Promise<Scan>} */
async function read(image, { corners, straightened, signal }) {
  throwIfAborted(signal);
  if (corners != null && !areCorners(corners)) throw errorOf(["corners"]);
  const source = await sourceOf(image);
  const picture = { source, corners: corners ?? [], straightened: Boolean(straightened) };
  let [session, report] = await begin(picture, signal);
  try {
    while ("digits" in report && report.digits.length === 1) {
      const { status, solution } = await solve(puzzleOf(report), { budget: BUDGET, signal });
      const marks = status === "unique" ? [...(solution ?? "")] : [];
      const order = { solution: Uint8Array.from(marks, (mark) => MARKS.indexOf(mark)) };
      report = await abortable(session.obey(order), signal);
    }
  } finally {
    session.close();
  }
  if ("refusal" in report) throw errorOf(report.refusal);
  const puzzle = puzzleOf(report);
  if (report.alphabet === "hexadecimal") puzzle.symbols = "0123456789ABCDEF";
  if (report.alphabet === "numbers" && puzzle.size > 9) puzzle.decimal = true;
  const { size } = puzzle;
  const { crossings } = report;
  return {
    puzzle,
    doubts: [...report.digits[2]],
    corners: [0, size, size * (size + 2), size * (size + 1)].map((at) => [...crossings[at]]),
    crossings,
    ...(report.straightened && { straightened: report.straightened }),
  };
}

/** @param {unknown} corners */
const areCorners = (corners) =>
  Array.isArray(corners) &&
  corners.length === 4 &&
  corners.every((it) => Array.isArray(it) && it.length === 2 && it.every(Number.isFinite));

/**
 * @param {any} image
 * @returns {Promise<Source>}
 */
async function sourceOf(image) {
  if (typeof ImageBitmap === "function" && image instanceof ImageBitmap) return image;
  const { width, height, data } = image ?? {};
  if (data?.BYTES_PER_ELEMENT === 1 && data.length === 4 * width * height) {
    return /** @type {Rgba} */ ({ width, height, data });
  }
  const isBytes = ArrayBuffer.isView(image) || image instanceof ArrayBuffer;
  const file = isBytes ? new Blob([/** @type {BufferSource} */ (image)]) : image;
  if (typeof file?.arrayBuffer !== "function") {
    throw invalid(phrase("photo-wrong-input", { value: nameOf(image) }));
  }
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw failure("too-large", phrase("photo-file-too-large", { most: MOST_MEGABYTES }));
  }
  return new Uint8Array(await file.arrayBuffer().catch(() => Promise.reject(errorOf(["damaged"]))));
}

/**
 * @param {Progress} progress
 * @returns {Puzzle}
 */
function puzzleOf({ digits: [clues, answers], box }) {
  const written = (/** @type {Uint8Array} */ digits) => [...digits].map((it) => MARKS[it]).join("");
  return {
    size: box[0] * box[1],
    givens: written(clues),
    ...(answers?.some(Boolean) && { entries: written(answers) }),
    ...(box[0] > box[1] && { rules: { box } }),
  };
}
