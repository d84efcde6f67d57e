// A state as one JSON value, for a store. Each position of its history is kept as its difference
// from the one before it in the list.

import { positionOf } from "./history.js";
import { ALPHABET, isObject, keysOf, same, symbolsOf, widthOf } from "./puzzle.js";
import { PENS, start } from "./state.js";

/** @import { Puzzle } from "../../types.js" */
/** @import { Mode, Position, State } from "./state.js" */

/**
 * A puzzle with its progress, mode and recent history. Only `version` and `puzzle` are needed.
 * @typedef {object} SavedPuzzle
 * @property {2} version
 * @property {Puzzle} puzzle
 * @property {Mode} [mode]
 * @property {number} [seconds]
 * @property {number} [hints]
 * @property {boolean} [finished]
 * @property {unknown} [resume] The cursor, the pen and the history, in the element's own form.
 */

const KEPT_MOVES = 100;

/**
 * An object of the parts that differ, or a list that holds the new value: empty, if there is none.
 * @type {(from: any, to: any) => object}
 */
function difference(from, to) {
  if (!isObject(from) || !isObject(to) || from.length !== to.length) {
    return to === undefined ? [] : [to];
  }
  const changed = keysOf(from, to).filter((key) => !same(from[key], to[key]));
  return Object.fromEntries(changed.map((key) => [key, difference(from[key], to[key])]));
}

/** @type {(from: any, changes: any) => any} */
function patched(from, changes) {
  if (Array.isArray(changes)) return changes[0];
  /** @param {string | number} key */
  const part = (key) =>
    Object.hasOwn(changes, key) ? patched(from[key], changes[key]) : from[key];
  if (Array.isArray(from)) return from.map((_, index) => part(index));
  const parts = keysOf(from, changes).map((key) => [key, part(key)]);
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}

/** @type {(state: State) => SavedPuzzle} */
export function toRecord(state) {
  const now = positionOf(state);
  const { puzzle, mode, game, ...place } = now;
  const { round, ...score } = game;
  const [past, future] = [state.past, state.future].map((list) =>
    list
      .slice(-KEPT_MOVES)
      .reverse()
      .map((position, index, all) => difference(all[index - 1] ?? now, position)),
  );
  return { version: 2, puzzle, mode, ...score, resume: { ...place, round, past, future } };
}

/** @type {(value: any, least: number, most?: number) => boolean} */
const isWithin = (value, least, most = Infinity) =>
  Number.isInteger(value) && value >= least && value <= most;

/** @type {(list: any, least: number, most: number) => boolean} */
const allWithin = (list, least, most) =>
  Array.isArray(list) && list.every((value) => isWithin(value, least, most));

/** @type {(position: any) => boolean} Whether it can be shown. Its rules are the solver's to judge. */
function isSound({ puzzle, mode, pen, cursor, run, selection, whole, serial, game }) {
  const { size, givens, entries = givens, marks, candidates, rules = {} } = Object(puzzle);
  const { grids = [[0, 0]] } = Object(puzzle);
  const isPlaced = Array.isArray(grids) && grids.every((corner) => allWithin(corner, 0, 99));
  if (!isPlaced || !isWithin(size, 1, ALPHABET.length)) return false;
  const cells = widthOf(puzzle) * (size + Math.max(...grids.map(([top]) => top)));
  const grid = new RegExp(`^[.${ALPHABET.slice(0, size)}]{${cells}}$`);
  /** @param {any} lists */
  const fits = (lists) =>
    lists === undefined ||
    (Array.isArray(lists) && lists.length === cells && lists.every((it) => allWithin(it, 1, size)));
  return (
    [givens, entries, run, puzzle.title ?? "", puzzle.symbols ?? "", puzzle.prose ?? ""].every(
      (text) => typeof text === "string",
    ) &&
    [givens, entries].every((text) => grid.test(text)) &&
    [marks, candidates].every(fits) &&
    symbolsOf(puzzle).length === size &&
    isObject(rules) &&
    Object.hasOwn(PENS, mode) &&
    PENS[/** @type {Mode} */ (mode)].includes(pen) &&
    isWithin(cursor, run.length, cells) &&
    [selection, whole].every((list) => allWithin(list, 0, cells - 1)) &&
    allWithin([serial, game.round, game.seconds, game.hints], 0, Infinity)
  );
}

/**
 * A damaged cursor or history is passed over, since the puzzle matters more.
 * @param {any} record
 * @returns {State | undefined} Nothing, if it is no record of this version.
 */
export function fromRecord(record) {
  const { version, puzzle, mode, seconds = 0, hints = 0, finished, resume } = Object(record);
  const game = { round: 0, seconds, hints, finished: finished === true };
  if (version !== 2 || !isSound({ ...start(), puzzle, game })) return undefined;
  const plain = { ...start(puzzle, mode), game };
  if (!isSound(plain)) return undefined;
  try {
    const now = positionOf({
      ...resume,
      puzzle,
      mode: plain.mode,
      game: { ...game, round: resume.round },
    });
    const [past, future] = [resume.past, resume.future].map((differences) => {
      /** @type {Position[]} */
      const list = [];
      for (const changes of differences) list.unshift(positionOf(patched(list[0] ?? now, changes)));
      return list;
    });
    return [now, ...past, ...future].every(isSound) ? { ...plain, ...now, past, future } : plain;
  } catch {
    return plain;
  }
}
