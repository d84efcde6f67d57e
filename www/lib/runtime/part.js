// Reads a part: some records of a file, packed in one buffer. `src/wasm/part.rs` draws the layout.

import { STATUSES, toAnswer } from "./answer.js";
import { toError } from "./engine.js";

/** @import { Answer, Invalid, Puzzle, Totals } from "../types.js" */

const HEADER = 24;
const CELLS = 81;
const RECORD = CELLS + 1;
const ROW_STARTS = [0, 9, 18, 27, 36, 45, 54, 63, 72];
const NOTED = 0x80;
const INVALID = 4;
const [SOURCE, RESULT] = [0, 8];

/**
 * @param {Uint8Array} part
 * @param {number} at
 */
const word = (part, at) =>
  part[at] | (part[at + 1] << 8) | (part[at + 2] << 16) | (part[at + 3] << 24);

/**
 * @param {Uint8Array} part
 * @param {number} at Where the note's start and end stand.
 */
const note = (part, at) => decoder.decode(part.subarray(word(part, at), word(part, at + 4)));
const decoder = new TextDecoder();

/** Scratch space for the characters of a grid string. */
const symbols = new Array(CELLS).fill(0);

/**
 * @param {Uint8Array} part
 * @param {number} at
 * @param {number} shift 4 for the givens, 0 for the solution.
 */
function gridString(part, at, shift) {
  for (let cell = 0; cell < CELLS; cell++) {
    const digit = (part[at + cell] >> shift) & 15;
    symbols[cell] = digit ? 48 + digit : 46;
  }
  return String.fromCharCode.apply(null, symbols);
}

/**
 * Nine rows of nine, spelled out: that is several times as fast as growing them.
 * @param {Uint8Array} part
 * @param {number} at
 */
function solutionRows(part, at) {
  // biome-ignore format: three to a box
  const row = (/** @type {number} */ i) => [
    part[i] & 15, part[i + 1] & 15, part[i + 2] & 15,
    part[i + 3] & 15, part[i + 4] & 15, part[i + 5] & 15,
    part[i + 6] & 15, part[i + 7] & 15, part[i + 8] & 15,
  ];
  return ROW_STARTS.map((start) => row(at + start));
}

/** @param {Uint8Array} part */
export const lengthOf = (part) => word(part, 0);

/** @returns {Totals} */
export const noTotals = () => ({ unique: 0, multiple: 0, none: 0, unknown: 0, invalid: 0 });

/**
 * @param {Totals} totals
 * @param {Uint8Array} part A solved part.
 */
export function addTotals(totals, part) {
  totals.unique += word(part, 4);
  totals.multiple += word(part, 8);
  totals.none += word(part, 12);
  totals.unknown += word(part, 16);
  totals.invalid += word(part, 20);
}

/**
 * Throws the record's error if it could not be read.
 * @param {Uint8Array} part
 * @param {number} index
 * @returns {Puzzle}
 */
export function puzzleAt(part, index) {
  const at = HEADER + index * RECORD;
  if (!(part[at + CELLS] & NOTED)) return { size: 9, givens: gridString(part, at, 4) };
  const source = JSON.parse(note(part, at + SOURCE));
  if ("givens" in source) return source;
  throw toError(source);
}

/**
 * @param {Uint8Array} part A solved part.
 * @param {number} index
 * @returns {Answer | Invalid}
 */
export function answerAt(part, index) {
  const at = HEADER + index * RECORD;
  const code = part[at + CELLS] & ~NOTED;
  if (!(part[at + CELLS] & NOTED)) {
    if (!(part[at] & 15)) return toAnswer(code, "");
    return {
      status: STATUSES[code],
      solution: gridString(part, at, 0),
      rows: solutionRows(part, at),
    };
  }
  const result = note(part, at + RESULT);
  if (code !== INVALID) return toAnswer(code, result);
  return { status: "invalid", solution: null, rows: null, error: toError(JSON.parse(result)) };
}
