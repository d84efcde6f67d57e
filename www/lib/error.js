/** @import { ErrorCode } from "./types.js" */

/**
 * An error as plain data: how it leaves WebAssembly, and how it travels between threads.
 * @typedef {{ code: ErrorCode, message: string, line?: number, column?: number }} Failure
 */

/** Why a call failed. A puzzle with no solution, or with several, is a result and not an error. */
export class SudokuError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ line?: number, column?: number, cause?: unknown }} [details]
   */
  constructor(code, message, details = {}) {
    super(message, details);
    this.name = "SudokuError";
    /** The kind of failure, for programs. */
    this.code = code;
    /** The line of the input, from 1, where one applies. */
    this.line = details.line;
    /** The character in that line, from 1, where one applies. */
    this.column = details.column;
  }
}
