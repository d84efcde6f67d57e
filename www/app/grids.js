// Grid strings, as the library writes them.

/** @import { Candidate } from "../lib/types.js" */

const CHARACTERS = ".123456789ABCDEFGHIJKLMNOP";

/** @type {(grid: string, placement: Candidate) => string} The digit 0 clears the cell. */
export const place = (grid, { cell, digit }) =>
  grid.slice(0, cell) + CHARACTERS[digit] + grid.slice(cell + 1);

/** @type {(grid: string, symbols?: string) => string} The grid in a puzzle's own alphabet. */
export const spelled = (grid, symbols) =>
  symbols ? grid.replace(/[^.]/g, (digit) => [...symbols][CHARACTERS.indexOf(digit) - 1]) : grid;
