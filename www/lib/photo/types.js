/** @import { CallOptions, Puzzle } from "../types.js" */

/** @typedef {[x: number, y: number]} Point In pixels of the picture as a browser shows it. */

/** @typedef {{ width: number, height: number, data: Uint8ClampedArray<ArrayBuffer> }} Rgba */

/**
 * `corners` go round the grid, for where it is not found. `straightened` asks for that picture.
 * @typedef {CallOptions & { corners?: Point[], straightened?: boolean }} ScanOptions
 */

/**
 * @typedef {object} Scan
 * @property {Puzzle} puzzle Print is in `givens`, and a player's digits are in `entries`.
 * @property {number[]} doubts The cells that may be misread, for a person to confirm.
 * @property {Point[]} corners Clockwise from the top left of the upright grid.
 * @property {Point[]} crossings Where the lines cross, row by row, `size + 1` to a row.
 * @property {Rgba} [straightened] The grid, upright and square.
 */

export {};
