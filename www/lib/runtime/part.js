// Reads a part: some records of a file, packed in one buffer. `src/wasm/part.rs` draws the layout.

import { STATUSES, toAnswer } from "./answer.js";
import { toError } from "./failure.js";

/**
 * @import { SudokuError } from "../error.js"
 * @import { Answer, Invalid, Puzzle, Totals } from "../types.js"
 */

const [INVALIDS, FROM, TO, RUNS, HEADER] = [20, 24, 28, 32, 36];
const CELLS = 81;
const RECORD = CELLS + 1;
const RUN = 8;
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

/** @type {(part: Uint8Array, at: number, value: number) => void} */
const setWord = (part, at, value) =>
  new DataView(part.buffer, part.byteOffset).setUint32(at, value, true);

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

/** @param {Uint8Array} part */
export const invalidIn = (part) => word(part, INVALIDS);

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
  totals.invalid += invalidIn(part);
}

/** @type {WeakMap<Uint8Array, Map<number, string>>} */
const ids = new WeakMap();

/** @param {Uint8Array} part */
function idsOf(part) {
  const span = HEADER + lengthOf(part) * RECORD + word(part, RUNS) * RUN;
  const known = ids.get(part) ?? new Map(JSON.parse(note(part, span) || "[]"));
  ids.set(part, known);
  return known;
}

/**
 * Throws the record's error if it could not be read.
 * @param {Uint8Array} part
 * @param {number} index
 * @returns {Puzzle}
 */
export function puzzleAt(part, index) {
  const at = HEADER + index * RECORD;
  if (!(part[at + CELLS] & NOTED)) {
    const [puzzle, id] = [{ size: 9, givens: gridString(part, at, 4) }, idsOf(part).get(index)];
    return id ? { ...puzzle, id } : puzzle;
  }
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
  if (code === INVALID) {
    const fault = faults.get(part)?.get(index);
    const error = fault ?? toError(JSON.parse(note(part, at + RESULT)));
    if (fault) fault.line = lineAt(part, index);
    return { status: "invalid", solution: null, rows: null, error };
  }
  if (!(part[at + CELLS] & NOTED)) {
    if (!(part[at] & 15)) return toAnswer(code, "");
    return {
      status: STATUSES[code],
      solution: gridString(part, at, 0),
      rows: solutionRows(part, at),
    };
  }
  return toAnswer(code, note(part, at + RESULT));
}

/**
 * The last of `count` ascending starts that is not past `place`.
 * @param {number} count
 * @param {(index: number) => number} startOf
 * @param {number} place
 */
export function holderOf(count, startOf, place) {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(middle) <= place) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * The line of the file on which a record starts.
 * @param {Uint8Array} part
 * @param {number} index
 */
export function lineAt(part, index) {
  const runs = HEADER + lengthOf(part) * RECORD;
  const at = runs + RUN * holderOf(word(part, RUNS), (run) => word(part, runs + RUN * run), index);
  return word(part, at + 4) + index - word(part, at);
}

/**
 * A copy, of which a job solves only these records.
 * @param {Uint8Array} part
 * @param {number} from
 * @param {number} to
 */
export function narrowed(part, from, to) {
  const copy = part.slice();
  setWord(copy, FROM, from);
  setWord(copy, TO, to);
  return copy;
}

/**
 * Counts a record that the solver has failed on as invalid. Its puzzle stays.
 * @param {Uint8Array} part
 * @param {number} index
 */
export function setFailed(part, index) {
  const at = HEADER + index * RECORD + CELLS;
  if (!(part[at] & INVALID)) setWord(part, INVALIDS, invalidIn(part) + 1);
  part[at] |= INVALID;
  return part;
}

/** @type {WeakMap<Uint8Array, Map<number, SudokuError>>} */
const faults = new WeakMap();

/**
 * @param {Uint8Array} part
 * @param {Map<number, SudokuError>} errors Why its failed records have, by their index.
 */
export function setFaults(part, errors) {
  faults.set(part, errors);
  return part;
}
