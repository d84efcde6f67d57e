// Checks the options of a call.

import { SudokuError } from "../error.js";

/** @param {string} message */
export const invalid = (message) => new SudokuError("invalid-argument", message);

/**
 * Names a value in an error message, briefly, and without running any code of its own.
 * @param {unknown} value
 */
export function nameOf(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 20));
  if (value === null || ["undefined", "number", "boolean"].includes(typeof value)) {
    return String(value);
  }
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

/** @typedef {[wanted: string, test: (value: any) => boolean]} Rule */

/** @param {any} value */
const isWhole = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {Rule} */
const AMOUNT = ["a whole number from 0", (value) => isWhole(value) || value === Infinity];
/** @type {Rule} */
const FUNCTION = ["a function", (value) => typeof value === "function"];
/** @type {Rule} */
const WORD = ["a name", (value) => typeof value === "string" && /^.+$/.test(value)];

/** @type {Record<string, Rule | undefined>} */
const RULES = {
  signal: ["an AbortSignal", (value) => "aborted" in Object(value) && value.addEventListener],
  budget: AMOUNT,
  limit: AMOUNT,
  workers: ["a whole number from 0 to 256", (value) => isWhole(value) && value <= 256],
  seed: ["a whole number from 0 to 2^53 - 1", isWhole],
  size: ["a whole number from 4 to 25", (value) => isWhole(value) && value >= 4 && value <= 25],
  useWorkers: ["true or false", (value) => typeof value === "boolean"],
  difficulty: WORD,
  symmetry: WORD,
  locate: FUNCTION,
  onError: FUNCTION,
  onProgress: FUNCTION,
};

/**
 * @template {object} T
 * @param {T} [options]
 * @returns {Partial<T>}
 */
export function checkOptions(options) {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object") {
    throw invalid(`The options must be an object, not ${nameOf(options)}.`);
  }
  for (const name in options) {
    const [rule, value] = [RULES[name], options[name]];
    if (Array.isArray(rule) && value !== undefined && value !== null && !rule[1](value)) {
      throw invalid(`The option ${name} must be ${rule[0]}, not ${nameOf(value)}.`);
    }
  }
  return options;
}
