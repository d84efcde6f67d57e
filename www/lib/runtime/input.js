// Turns what a caller passes into the text or bytes that Rust reads.

import { SudokuError } from "../error.js";
import { failure, invalid, phrase } from "./failure.js";
import { nameOf } from "./options.js";

/** Rust refuses far less, and the module's memory never shrinks, so the rest is not copied in. */
const LONGEST = 4 << 20;
const DEEPEST = 32;

/** Unlike `instanceof`, this knows values from other frames. @param {unknown} value */
export const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/**
 * @param {unknown} value
 * @returns {Uint8Array | undefined}
 */
export function asBytes(value) {
  const kind = kindOf(value);
  if (kind === "ArrayBuffer") return new Uint8Array(/** @type {ArrayBuffer} */ (value));
  return kind === "Uint8Array" ? /** @type {Uint8Array} */ (value) : undefined;
}

/**
 * @param {unknown} input One puzzle. Arrays and objects become JSON.
 * @returns {string | Uint8Array}
 */
export function encode(input) {
  if (typeof input === "string") return input.length > LONGEST ? input.slice(0, LONGEST) : input;
  const bytes = asBytes(input);
  if (bytes) return bytes.subarray(0, LONGEST);
  if (isList(input) || kindOf(input) === "Object") return encode(toJson(input));
  throw invalid(phrase("input-not-puzzle", { value: nameOf(input) }));
}

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/**
 * `JSON.stringify` would turn `NaN` and `undefined` into `null`, which is a blank: a silent misread.
 * @param {unknown} root
 */
function toJson(root) {
  /** @type {(string | number)[]} */
  const path = [];
  let room = LONGEST / 8;

  /** @param {number} values */
  function count(values) {
    room -= values;
    if (room < 0 || path.length > DEEPEST) throw failure("too-large", phrase("input-too-deep"));
  }

  /**
   * @param {any} value
   * @returns {unknown}
   */
  function plain(value) {
    count(1);
    const type = typeof value;
    if (value === null || type === "string" || type === "boolean" || Number.isFinite(value)) {
      return value;
    }
    if (isList(value)) {
      const items = Array.from(Array.prototype.slice.call(value, 0, room));
      const copy = items.map((item, at) => (Number.isFinite(item) ? item : child(at, item)));
      count(value.length);
      return copy;
    }
    if (kindOf(value) === "Object") {
      const copy = { ...value };
      for (const key of Object.keys(copy)) {
        if (copy[key] !== undefined) copy[key] = child(key, copy[key]);
      }
      return copy;
    }
    const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
    throw invalid(phrase("input-cannot-hold", { value: nameOf(value), place: `puzzle${place}` }));
  }

  /**
   * @param {string | number} key
   * @param {unknown} value
   */
  function child(key, value) {
    path.push(key);
    const copy = plain(value);
    path.pop();
    return copy;
  }

  return JSON.stringify(plain(root));
}

/**
 * A line and column in JSON that the caller never saw would mislead.
 * @param {unknown} error
 * @param {unknown} input
 */
export function placedIn(error, input) {
  if (error instanceof SudokuError && typeof input !== "string" && !asBytes(input)) {
    error.line = error.column = undefined;
    const { id, args } = error.phrase ?? {};
    if (id === "at-line" || id === "at-character")
      error.phrase = /** @type {any} */ (args).sentence;
  }
  return error;
}
