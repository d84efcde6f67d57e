// The clues in a puzzle's JSON, whatever their rule.

/** @import { Phrase, Puzzle } from "../../types.js" */

/**
 * A rule as the solver lists it. Its form says how it is drawn.
 * @typedef {object} Variant
 * @property {string} key
 * @property {"flag" | "mark" | "edge" | "corner" | "line" | "area" | "groups" | "side" | "diagonal"} form
 * @property {"none" | "optional" | "needed"} value
 * @property {"none" | "digits" | "weights" | "counts" | "pairs"} numbers
 * @property {Phrase} name
 * @property {Phrase} meaning
 */

/**
 * A cell, cells, groups of cells, or an object with those and numbers.
 * @typedef {any} Clue
 */

/** @type {(puzzle: Puzzle, key: string) => Clue[]} A rule over the whole board is one clue. */
export function cluesOf({ rules = {} }, key) {
  const stated = Reflect.get(rules, key);
  return Array.isArray(stated) ? stated : stated ? [stated] : [];
}

/** @type {(clue: Clue) => number[][]} */
export function groupsOf(clue) {
  if (typeof clue === "number") return [[clue]];
  if (Array.isArray(clue)) return Array.isArray(clue[0]) ? clue : [clue];
  return clue?.groups ?? [clue?.cells ?? []];
}

/** @type {(clue: Clue) => string} Its numbers, as they would be typed. */
export const typedOf = (clue) =>
  [clue?.value ?? clue?.sum ?? [], clue?.numbers ?? []].flat().join(" ");

/** @type {(variant: Variant) => boolean} */
export const takesText = ({ value, numbers }) => value !== "none" || numbers !== "none";

/** @type {(variant: Variant) => boolean} */
export const needsText = ({ value, numbers }) =>
  value === "needed" || ["digits", "counts", "pairs"].includes(numbers);

/** @type {(puzzle: Puzzle) => string[]} Its rules, but for those that only shape the boxes. */
export const ruleKeysOf = ({ rules = {} }) =>
  Object.keys(rules).filter((key) => key !== "box" && key !== "regions");
