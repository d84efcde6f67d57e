// Unpacks an answer. Answers alone avoid JSON, which would cost more than solving does.

/** @import { Answer } from "../types.js" */

/** By their codes in `src/wasm/answer.rs`. */
const STATUSES = /** @type {const} */ (["unique", "multiple", "none", "unknown"]);

/**
 * @param {number} code
 * @param {string} solution A grid string, or empty.
 * @returns {Answer}
 */
export function toAnswer(code, solution) {
  const status = STATUSES[code];
  if (!solution) return { status, solution: null, rows: null };
  const size = Math.sqrt(solution.length) | 0;
  const rows = new Array(size);
  for (let row = 0, cell = 0; row < size; row++) {
    const digits = new Array(size);
    for (let column = 0; column < size; column++) {
      const symbol = solution.charCodeAt(cell++);
      digits[column] = symbol - (symbol < 65 ? 48 : 55);
    }
    rows[row] = digits;
  }
  return { status, solution, rows };
}

/** @param {string} packed The status code as a digit, then the solution. */
export const unpackAnswer = (packed) => toAnswer(packed.charCodeAt(0) - 48, packed.slice(1));
