// A program written against version 0.1.0. `node tests/released/calls.js FOLDER` runs it on the
// built checkout there, and prints what `results.jsonl` holds for that version (commit 862482e).

import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as known from "../js/helpers.js";

const { collect, EMPTY, HARD, PUZZLE, SOLUTION, TWO_WAYS, UNSOLVABLE } = known;

const SYMMETRIES = "rotational quarter mirror flip diagonal antidiagonal full".split(" ");
const CAGES = [
  { sum: 3, cells: [0, 1] },
  { sum: 17, cells: [40, 41] },
];

export const RECIPES = [
  ...[0, 1, 2, 2 ** 53 - 1].map((seed) => ({ seed })),
  ...["easy", "medium", "hard", "diabolical"].map((difficulty, seed) => ({ seed, difficulty })),
  ...SYMMETRIES.map((symmetry, seed) => ({ seed, symmetry })),
  { seed: 2, difficulty: "hard", symmetry: "rotational" },
  ...[4, 6, 8, 12].map((size) => ({ seed: 4, size })),
  { seed: 1, size: 6, rules: { box: [3, 2] } },
  { seed: 1, size: 4, rules: { regions: [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3] } },
  { seed: 5, rules: { diagonals: "both" } },
  { seed: 6, rules: { antiKnight: true } },
  { seed: 7, rules: { antiKing: true } },
  { seed: 8, rules: { extraRegions: [[10, 11, 12, 19, 20, 21, 28, 29, 30]] } },
  { seed: 9, rules: { cages: CAGES } },
];

const told = ({ technique, rating, text, where }) => ({ technique, rating, text, where });
const firstOfEach = (steps) =>
  steps.filter((step, at) => steps.findIndex((it) => it.technique === step.technique) === at);
const withRules = (rules, givens = EMPTY) => ({ size: 9, givens, rules });
const played = (entry) => ({ size: 9, givens: PUZZLE, entries: `..${entry}`.padEnd(81, ".") });

/** Each call by its name. */
export function callsOn(api) {
  const calls = { exports: async () => Object.fromEntries(Object.keys(api).map((it) => [it, 1])) };
  const add = (names, inputs) => {
    for (const name of names.split(" ")) {
      for (const [label, input] of Object.entries(inputs)) {
        calls[`${name} of ${label}`] = () => api[name](input);
      }
    }
  };

  for (const recipe of RECIPES) {
    calls[`generate ${JSON.stringify(recipe)}`] = () => api.generate(recipe);
  }
  for (const recipe of [...RECIPES.slice(4, 8), ...RECIPES.slice(-5), { seed: 11 }, { seed: 12 }]) {
    calls[`explain ${JSON.stringify(recipe)}`] = async () =>
      firstOfEach(await api.explain(await api.generate(recipe))).map(told);
  }
  calls["explain a hard one"] = async () => firstOfEach(await api.explain(HARD)).map(told);

  add("solve count diagnose", {
    "a sound puzzle": PUZZLE,
    "an unsolvable one": UNSOLVABLE,
    "two ways": TWO_WAYS,
    "a clash": PUZZLE.replace("7....", "7...5"),
    "a broken cage": withRules({ cages: CAGES }, PUZZLE),
    "a knight's move": withRules({ antiKnight: true }, PUZZLE),
  });
  add("solve", { rows: known.rowsOf(PUZZLE), bytes: Buffer.from(PUZZLE), "no clues": EMPTY });
  add("hint", {
    "a new game": PUZZLE,
    "a right entry": played(4),
    "a wrong entry": played(1),
    "a full grid": SOLUTION,
  });
  add("rate", { "an easy one": PUZZLE, "a hard one": HARD, "two ways": TWO_WAYS });
  add("parse", {
    "a list": `${PUZZLE}\n${HARD}`,
    "a drawing": "1 . | . .\n. . | 2 .\n-+-\n. 3 | . .\n. . | . 4",
  });
  add("solve", {
    nothing: undefined,
    "a promise": Promise.resolve(),
    "an error": new Error(),
    "no text": "",
    "80 cells": PUZZLE.slice(1),
    "two puzzles": `${PUZZLE}\n${PUZZLE}`,
    "a letter": PUZZLE.match(/.{9}/g).with(2, ".98.Z..6.").join("\n"),
    "no number": [[1, NaN]],
    "too much": "1".repeat(2e6),
  });
  for (const style of ["line", "grid", "judge", "csv", "json", "yaml", 1]) {
    calls[`format as ${style}`] = () => api.format(PUZZLE, style);
  }
  for (const options of [{ limit: 1000 }, { limit: "9" }, { budget: -1 }, { signal: {} }, 5]) {
    calls[`count with ${JSON.stringify(options)}`] = () => api.count(EMPTY, options);
  }
  for (const options of [{ size: 3 }, { seed: 0.5 }, { difficulty: "x" }, { symmetry: "x" }]) {
    calls[`generate with ${JSON.stringify(options)}`] = () => api.generate(options);
  }

  const list = [PUZZLE, PUZZLE.slice(1), TWO_WAYS, UNSOLVABLE].join("\n");
  return {
    ...calls,
    solutions: () => collect(api.solutions(TWO_WAYS)),
    trace: () => collect(api.trace(HARD), 8),
    "an error of one's own": async () => new api.SudokuError("gave-up", "Mine.", { line: 2 }),
    "parse with onError": async () => {
      const errors = [];
      return [await api.parse(list, { onError: (error) => errors.push(error) }), errors];
    },
    solveAll: async () => {
      const batch = await api.solveAll(new Blob([list]));
      const puzzles = [await batch.puzzle(-1), await batch.puzzle(1).catch((error) => error)];
      const texts = [batch.toText(), await (await batch.toBlob()).text()];
      return [batch.length, batch.totals, [...batch], batch.at(1), puzzles, texts];
    },
    "a record out of range": async () => (await api.solveAll(PUZZLE)).at(3),
    "a file of the wrong kind": () => api.solveAll(42),
  };
}

/** What a call gives or throws, as JSON. */
export async function outcomeOf(call) {
  const outcome = await call().catch((thrown) => ({ thrown }));
  return JSON.stringify(outcome, (_, it) =>
    it instanceof Error ? { ...it, message: it.message } : it,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const api = await import(pathToFileURL(resolve(process.argv[2], "www/lib/index.js")));
  for (const [name, call] of Object.entries(callsOn(api))) {
    console.log(`[${JSON.stringify(name)},${await outcomeOf(call)}]`);
  }
}
