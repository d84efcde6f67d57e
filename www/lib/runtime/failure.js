// Errors start without words, which may have to be downloaded. They get them on their way out.

import { SudokuError } from "../error.js";

/**
 * @import { ErrorCode, Phrase } from "../types.js"
 *
 * An error as plain data: how it leaves WebAssembly, and how it travels between threads.
 * @typedef {object} Failure
 * @property {ErrorCode} code
 * @property {Phrase} phrase
 * @property {number} [line]
 * @property {number} [column]
 */

/**
 * @param {string} id A message of the catalogues in `locales`.
 * @param {Phrase["args"]} [args]
 * @returns {Phrase}
 */
export const phrase = (id, args = {}) => ({ id, args });

/**
 * @param {ErrorCode} code
 * @param {Phrase} phrase
 * @param {{ cause?: unknown }} [details]
 */
export const failure = (code, phrase, details) => new SudokuError(code, "", { ...details, phrase });

/** @param {Phrase} phrase */
export const invalid = (phrase) => failure("invalid-argument", phrase);

/** @param {Failure} data */
export const toError = (data) => new SudokuError(data.code, "", data);
