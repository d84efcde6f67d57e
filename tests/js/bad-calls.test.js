import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "../../www/lib/index.js";
import {
  collect,
  digitsOf,
  freshRuntime,
  PUZZLE,
  rejectsWith,
  rowsOf,
  SOLUTION,
} from "./helpers.js";

const cells = digitsOf(PUZZLE);
const withCell = (value) => cells.with(40, value);
const cyclic = [];
cyclic.push(cyclic);

const BAD_PUZZLES = [
  ["undefined", undefined, "invalid-argument", /not undefined/],
  ["null", null, "invalid-argument", /not null/],
  ["a number", 530070000, "invalid-argument", /not 530070000/],
  ["a promise", Promise.resolve(PUZZLE), "invalid-argument", /not a Promise/],
  ["nothing at all", "", "unreadable", /empty|no puzzle/i],
  ["80 cells", PUZZLE.slice(1), "unreadable", /80/],
  ["82 cells", `${PUZZLE}1`, "unreadable", /82/],
  ["an array of 80", cells.slice(1), "unreadable", /80/],
  ["a 10", withCell(10), "unreadable", /10/],
  ["a fraction", withCell(1.5), "unreadable", /1\.5/],
  ["NaN", withCell(NaN), "invalid-argument", /NaN.*\[40\]/],
  ["a hole", withCell(undefined), "invalid-argument", /undefined.*\[40\]/],
  ["a ragged array", rowsOf(PUZZLE).with(3, [1, 2, 3]), "unreadable", /Row 4.*3/],
  ["a cyclic array", cyclic, "too-large", /nested/],
  ["a vast sparse array", new Array(2 ** 31), "invalid-argument", /undefined/],
  ["two puzzles", `${PUZZLE}\n${PUZZLE}`, "ambiguous", /several|2/],
  ["binary data", Uint8Array.from({ length: 999 }, (_, i) => i * 7), "unreadable", /./],
  ["50 MB of text", "1".repeat(50e6), "too-large", /1 MB/],
];

const CALLS = [
  ...[sudoku.solve, sudoku.count, sudoku.diagnose, sudoku.hint, sudoku.explain, sudoku.rate],
  (input) => collect(sudoku.solutions(input)),
  (input) => collect(sudoku.trace(input)),
  (input) => sudoku.format(input, "line"),
];

for (const [name, input, code, message] of BAD_PUZZLES) {
  test(`every call rejects ${name}, and names the cause`, async () => {
    for (const call of CALLS) await rejectsWith(call(input), code, message);
    assert.equal((await sudoku.solve(PUZZLE)).solution, SOLUTION);
  });
}

test("an error has a line and column in text, and none in an array", async () => {
  const rows = PUZZLE.match(/.{9}/g).with(2, ".98.Z..6.");
  await assert.rejects(sudoku.solve(rows.join("\n")), { line: 3, column: 5 });
  await assert.rejects(sudoku.solve(withCell(10)), { line: undefined, column: undefined });
});

test("an error about an array or an object cites no place in text", async () => {
  const cages = [{ sum: 3, cells: [0, "x"] }];
  for (const input of [withCell(10), { givens: "123" }, { givens: PUZZLE, rules: { cages } }]) {
    for (const language of ["en", "zh"]) {
      await assert.rejects(sudoku.solve(input, { language }), ({ message, line, column }) => {
        assert.doesNotMatch(message, /\bline \d|character \d|文本第/);
        return message !== "" && line === undefined && column === undefined;
      });
    }
  }
});

test("a rule that the solver lacks is refused by name, wherever it stands", async () => {
  const yinYang = [{ cells: [0, 1], value: 1 }];
  for (const input of [
    { givens: PUZZLE, yinYang },
    { size: 9, givens: PUZZLE, yinYang },
    { size: 9, givens: PUZZLE, rules: { yinYang } },
  ]) {
    await rejectsWith((await freshRuntime()).solve(input), "unsupported", /yinYang/i);
    for (const call of CALLS) await rejectsWith(call(input), "unsupported", /yinYang/i);
  }
});

test("what a host page adds to every object is no part of a puzzle", async (t) => {
  await sudoku.init();
  t.after(() => delete Object.prototype.helper);
  Object.prototype.helper = () => {};
  assert.equal((await sudoku.solve({ size: 9, givens: PUZZLE })).status, "unique");
});

test("an unknown option gets one warning, which names the nearest", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  const said = () => warn.mock.calls.map((call) => call.arguments[0]);
  await sudoku.generate({ seed: 1, rules: {}, budget: undefined, language: "en" });
  await Promise.all([PUZZLE].map((line, _, list) => sudoku.format(line, "line", list)));
  assert.deepEqual(said(), []);
  await Promise.all([1, 2].map((seed) => sudoku.generate({ seed, dificulty: "easy" })));
  await sudoku.generate({ dificulty: "easy" });
  await collect(sudoku.solutions(PUZZLE, { Budget: 1 }));
  await sudoku.solveAll(PUZZLE, { worker: 0, language: "zh" });
  assert.deepEqual(said(), [
    'lowbit-sudoku ignores the unknown option "dificulty". Did you mean "difficulty"?',
    'lowbit-sudoku ignores the unknown option "Budget". Did you mean "budget"?',
    "lowbit-sudoku 已忽略未知选项“worker”。是不是想写“workers”？",
  ]);
});

test("bad options are named", async () => {
  for (const [call, message] of [
    [() => sudoku.count(PUZZLE, 1000), /options must be an object, not 1000/],
    [() => sudoku.solve(PUZZLE, { budget: -1 }), /budget.*not -1/],
    [() => sudoku.solve(PUZZLE, { budget: NaN }), /budget.*not NaN/],
    [() => sudoku.count(PUZZLE, { limit: "10" }), /limit.*not "10"/],
    [() => sudoku.solve(PUZZLE, { signal: new AbortController() }), /signal.*AbortController/],
    [() => sudoku.solveAll(PUZZLE, { workers: 1.5 }), /workers/],
    [() => sudoku.solve(PUZZLE, { language: ["zh"] }), /language.*not an Array/],
    [() => sudoku.solveAll(42), /file.*not 42/],
    [() => sudoku.parse(undefined), /not undefined/],
    [() => sudoku.parse(PUZZLE, { onError: true }), /onError/],
    [() => sudoku.format(PUZZLE), /style/],
    [
      () => sudoku.format(PUZZLE, "yaml"),
      /line, grid, judge, csv, json, svg, minlex, fpuzzles, sudokupad or iss/,
    ],
    [() => sudoku.init({ locate: "/assets/" }), /locate must be a function/],
    [() => sudoku.generate({ seed: -1 }), /seed/],
    [() => sudoku.generate({ size: 3 }), /size/],
    [() => sudoku.generate({ difficulty: "tricky" }), /easy/],
    [() => sudoku.generate({ symmetry: "wavy" }), /symmetr/],
  ]) {
    await rejectsWith(call(), "invalid-argument", message);
  }
});

test("a hostile title comes back as the same text", async () => {
  const title = `</script><img src=x onerror="alert('1')"> \\ \${x} \u2028=1+1`;
  const [puzzle] = await sudoku.parse(
    await sudoku.format({ size: 9, givens: PUZZLE, title }, "json"),
  );
  assert.equal(puzzle.title, title);
  const active = { size: 9, givens: PUZZLE, title: { toString: () => assert.fail("it ran") } };
  await rejectsWith(sudoku.solve(active), "invalid-argument", /Function.*title/);
});
