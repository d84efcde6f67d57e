// Checks the options of a call.

import { invalid, phrase } from "./failure.js";

/** @import { Phrase } from "../types.js" */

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
  return phrase("value-of-kind", { kind, initial: kind[0] });
}

/** @typedef {[wanted: Phrase, test: (value: any) => boolean]} Rule */

/** @param {any} value */
const isWhole = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {Rule} */
const AMOUNT = [phrase("wanted-amount"), (value) => isWhole(value) || value === Infinity];
/** @type {Rule} */
const FUNCTION = [phrase("wanted-function"), (value) => typeof value === "function"];
/** @type {Rule} */
export const FLAG = [phrase("wanted-boolean"), (value) => typeof value === "boolean"];
/** @type {Rule} */
const WORD = [phrase("wanted-name"), (value) => typeof value === "string" && /^.+$/.test(value)];

/** @type {(least: number, most: number) => Rule} */
const between = (least, most) => [
  phrase("wanted-between", { least, most }),
  (value) => isWhole(value) && value >= least && value <= most,
];

/** @type {Record<string, Rule | undefined>} */
const RULES = {
  signal: [
    phrase("wanted-signal"),
    (value) => "aborted" in Object(value) && value.addEventListener,
  ],
  budget: AMOUNT,
  limit: AMOUNT,
  workers: between(0, 256),
  seed: [phrase("wanted-between", { least: 0, most: "2^53 - 1" }), isWhole],
  size: between(4, 25),
  clues: between(0, 625),
  useWorkers: FLAG,
  gentle: FLAG,
  solution: FLAG,
  kind: WORD,
  date: WORD,
  familiar: FLAG,
  technique: WORD,
  techniques: [phrase("wanted-names"), (value) => Array.isArray(value) && value.every(WORD[1])],
  difficulty: WORD,
  symmetry: WORD,
  locate: FUNCTION,
  onError: FUNCTION,
  onProgress: FUNCTION,
  language: [phrase("wanted-language"), (value) => typeof value === "string"],
};

/** Rust checks `rules` and `step`. */
export const OPTION_NAMES = [...Object.keys(RULES), "rules", "step"];

/**
 * @template {object} T
 * @param {T} [options]
 * @param {Record<string, Rule | undefined>} [rules]
 * @returns {Partial<T>}
 */
export function checkOptions(options, rules = RULES) {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object") {
    throw invalid(phrase("options-not-object", { value: nameOf(options) }));
  }
  for (const name in options) {
    const [rule, value] = [rules[name], options[name]];
    if (Array.isArray(rule) && value !== undefined && value !== null && !rule[1](value)) {
      throw invalid(phrase("option-wrong", { name, wanted: rule[0], value: nameOf(value) }));
    }
  }
  return options;
}
