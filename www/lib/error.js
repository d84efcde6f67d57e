/** @import { ErrorCode, Phrase } from "./types.js" */

/** Why a call failed. A puzzle with no solution, or with several, is a result and not an error. */
export class SudokuError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ line?: number, column?: number, cause?: unknown, phrase?: Phrase }} [details]
   */
  constructor(code, message, details = {}) {
    super(message, details);
    this.name = "SudokuError";
    /** The kind of failure, for programs. */
    this.code = code;
    /** What the message was made from. */
    this.phrase = details.phrase;
    /** The line of the input, from 1, where one applies. */
    this.line = details.line;
    /** The character in that line, from 1, where one applies. */
    this.column = details.column;
  }
}
