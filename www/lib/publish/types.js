// The shapes of `lowbit-sudoku/publish`.

/** @import { SudokuError } from "../error.js" */
/** @import { CallOptions, Options } from "../types.js" */

/** @typedef {string | Uint8Array | Blob} Source */

/** @typedef {{ done: number, fraction: number }} Progress */

/**
 * @typedef {"solution" | "status" | "count" | "clues" | "rating" | "difficulty" | "technique"
 *   | "canonical" | "minimal" | "problem"} Column
 */

/**
 * @typedef {object} TableChoices
 * @property {Column[]} [columns] To add; by default `status`, `solution` and `problem`.
 * @property {string} [puzzleColumn] Its name, or its number from 1. By default it is looked for.
 * @property {string} [sheet] Of a workbook; by default the first with puzzles.
 * @property {"csv" | "tsv" | "jsonl"} [format] By default that of the input.
 * @property {boolean} [spreadsheet] Whether it is for Excel and its like, which round long numbers.
 * @property {number} [limit] Where a count stops: 1,000,000 by default.
 * @property {number} [workers] As for `solveAll`.
 * @property {(progress: Progress) => void} [onProgress]
 *
 * @typedef {Options & TableChoices} TableOptions
 */

/**
 * @typedef {object} Table
 * @property {Blob} blob The table, in UTF-8.
 * @property {"csv" | "tsv" | "jsonl"} format
 * @property {string[]} columns The names of those that came with it; none for JSON lines.
 * @property {number} rows How many had a puzzle, or should have had.
 * @property {number} invalid How many of those could not be read.
 */

/** @typedef {{ name: string, text: string }} Sheet A sheet of a workbook, as CSV. */

/**
 * @typedef {object} BookChoices
 * @property {string} [title] The heading of each page.
 * @property {1 | 2 | 4 | 6} [perPage] 4 by default.
 * @property {"a4" | "letter"} [paper]
 * @property {boolean} [solutions] Whether they stand at the back, as they do by default.
 * @property {(error: SudokuError) => void} [onError] With it, a puzzle of a list that cannot be
 *   printed is left out.
 * @property {(progress: Progress) => void} [onProgress]
 *
 * @typedef {CallOptions & BookChoices} BookOptions
 */

/**
 * @typedef {object} Book
 * @property {Blob} blob The PDF.
 * @property {number} pages
 * @property {number} puzzles
 * @property {string} missing The characters that the fonts lack. A question mark stands for each.
 */

export {};
