// A user's actions on the pure state, by hand and at random. No DOM, and no WebAssembly: what the
// solver would say of boxes is worked out here.

import fc from "fast-check";
import { playing } from "../../www/lib/element/state/playing.js";
import { reduce } from "../../www/lib/element/state/reduce.js";
import { setting } from "../../www/lib/element/state/setting.js";
import { EASY, HARD, KILLER, pattern, thinned } from "../browser/puzzles.js";

const SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";
const BOX_HEIGHTS = { 4: 2, 6: 2, 9: 3, 12: 3, 16: 4 };
const upTo = (length) => [...Array(length).keys()];
const geometries = new Map();

function geometryOf(size) {
  const [height, width] = [BOX_HEIGHTS[size], size / BOX_HEIGHTS[size]];
  const cells = upTo(size * size);
  const place = (cell) => [Math.floor(cell / size), cell % size];
  const regions = cells
    .map(place)
    .map(([row, column]) => row - (row % height) + Math.floor(column / width));
  const sees = (a, b) =>
    regions[a] === regions[b] || place(a).some((at, way) => at === place(b)[way]);
  return { regions, peers: cells.map((a) => cells.filter((b) => a !== b && sees(a, b))) };
}

/** The facts of rows, columns and boxes. */
export function factsOf({ size, givens, entries }) {
  if (!geometries.has(size)) geometries.set(size, geometryOf(size));
  const { regions, peers } = geometries.get(size);
  const digit = (cell) => SYMBOLS.indexOf(givens[cell]) || SYMBOLS.indexOf(entries?.[cell] ?? ".");
  const openAt = (seen, cell) => {
    const taken = seen.map(digit);
    return digit(cell) ? [] : upTo(size + 1).filter((it) => it && !taken.includes(it));
  };
  let open;
  return {
    regions,
    peers,
    get open() {
      open ??= peers.map(openAt);
      return open;
    },
  };
}

const MOVES = { play: playing, set: setting };

/** The state after some actions. A string is typed, and a list is spread. */
export function play(state, ...actions) {
  const typed = (text) => [...text].map((character) => ({ type: "character", character }));
  return actions
    .flat()
    .flatMap((action) => (typeof action === "string" ? typed(action) : action))
    .reduce((from, action) => reduce(from, action, MOVES[from.mode], factsOf(from.puzzle)), state);
}

export const press = (type) => ({ type });
export const tap = (cell) => ({ type: "move", cell });
export const pen = (name) => ({ type: "pen", pen: name });
export const mode = (name) => ({ type: "mode", mode: name });
export const paste = (puzzle) => ({ type: "open", puzzle, takesRules: true });
export const drag = (...cells) =>
  cells.map((cell, at) => ({ type: "touch", cell, dragged: at > 0 }));
export const classic = (givens) => ({ size: 9, givens });

export const PUZZLES = [
  classic(EASY),
  classic(HARD),
  KILLER,
  { size: 4, givens: "1..............2" },
  { size: 12, givens: thinned(pattern(3, 4)).replace(/[1-6]/g, "."), decimal: true },
  { size: 9, givens: EASY, rules: { unheardOf: [[0, 1, 2]] } },
];

/** Cells and digits that the smallest board has too. Arrows and typing reach the rest. */
const cell = fc.nat(15);
const digit = fc.integer({ min: 1, max: 4 });
const one = (...values) => fc.constantFrom(...values);
const action = (type, fields) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

/** Anything that a user can do, in any mode. */
export const anyAction = fc.oneof(
  { weight: 10, arbitrary: action("character", { character: one(..."1111223456789 0.-_qｑ５٣") }) },
  { weight: 3, arbitrary: action("digit", { digit }) },
  { weight: 4, arbitrary: action("move", { cell: fc.oneof(cell, one(14, 79, 80, 143)) }) },
  { weight: 4, arbitrary: action("touch", { cell, dragged: fc.boolean() }) },
  { weight: 5, arbitrary: one("skip", "erase", "erase", "delete", "enter").map(press) },
  { weight: 5, arbitrary: one("undo", "undo", "redo").map(press) },
  {
    weight: 3,
    arbitrary: one("clear", "removeRules", "fill", "fill", "check", "restart", "escape").map(press),
  },
  {
    weight: 3,
    arbitrary: one(
      "clue",
      "answer",
      "notes",
      "cages",
      "cages",
      "regions",
      "extraRegions",
      "list",
    ).map(pen),
  },
  { weight: 2, arbitrary: one("solve", "play", "set").map(mode) },
  { weight: 1, arbitrary: one(...PUZZLES).map(paste) },
  {
    weight: 1,
    arbitrary: fc.oneof(
      action("rules", { rules: one({ antiKing: true }, { antiKing: false }, { diagonals: "up" }) }),
      action("size", { size: one(4, 6, 9) }),
      action("brush", { region: fc.nat(3) }),
      action("sum", { figures: one("", "3", "10", "999") }),
    ),
  },
);
