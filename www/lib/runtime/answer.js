// Unpacks an answer. Answers alone avoid JSON, which would cost more than solving does.

/** @import { Answer } from "../types.js" */

/** By their codes in `src/wasm/answer.rs`. */
export const STATUSES = /** @type {const} */ (["unique", "multiple", "none", "unknown"]);

/**
 * @param {number} code
 * @param {string} solution A grid string, the JSON of an answer that holds more, or empty.
 * @param {string} [whole] A string that starts with the solution and is no slice: faster to read.
 * @returns {Answer}
 */
export function toAnswer(code, solution, whole = solution) {
  const status = STATUSES[code];
  if (!solution) return { status, solution: null, rows: null };
  if (solution[0] === "{") return JSON.parse(solution);
  const size = Math.sqrt(solution.length) | 0;
  const rows = new Array(size);
  for (let row = 0, cell = 0; row < size; row++) {
    const digits = new Array(size);
    for (let column = 0; column < size; column++) {
      const symbol = whole.charCodeAt(cell++);
      digits[column] = symbol - (symbol < 65 ? 48 : 55);
    }
    rows[row] = digits;
  }
  return { status, solution, rows };
}

/** @param {string} packed The solution, then the status code as a digit. */
export const unpackAnswer = (packed) =>
  toAnswer(packed.charCodeAt(packed.length - 1) - 48, packed.slice(0, -1), packed);
