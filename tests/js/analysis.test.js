// Diagnosis, logic, generation and variants cross the boundary whole, on whichever thread they run.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  diagnose,
  explain,
  generate,
  hint,
  init,
  rate,
  solve,
  solveAll,
} from "../../www/lib/index.js";
import * as known from "./helpers.js";

const { assertSolves, digitsOf, HARD, PUZZLE, rejectsWith, SOLUTION, TWO_WAYS, UNSOLVABLE } = known;

test("a diagnosis names clashes, and its repairs leave one solution", async () => {
  const { status, clashes } = await diagnose(`535${PUZZLE.slice(3)}`);
  const unitPhrase = { id: "unit-row", args: { number: 1 } };
  assert.equal(status, "none");
  assert.deepEqual(clashes[0], { digit: 5, cells: [0, 2], unit: "row 1", unitPhrase });

  const { repairs, conflict, message } = await diagnose(UNSOLVABLE);
  assert.match(message, /^No solution/);
  assert.ok(repairs.length > 0 && conflict.includes(2));
  for (const { edits } of repairs) {
    const cells = digitsOf(UNSOLVABLE);
    for (const { cell, digit } of edits) cells[cell] = digit;
    assert.equal((await solve(cells)).status, "unique");
  }
});

test("a diagnosis shows where solutions differ, and a player's mistakes", async () => {
  const { possible, count, solutions } = await diagnose(TWO_WAYS);
  assert.deepEqual([possible[0], possible[32], count], [[5], [1, 3], { count: 2, exact: true }]);
  assert.ok(solutions.includes(SOLUTION));
  const marks = Array.from({ length: 81 }, (_, cell) => (cell === 5 ? [2, 4] : []));
  const played = await diagnose({
    size: 9,
    givens: PUZZLE,
    entries: "..16".padEnd(81, "."),
    marks,
  });
  assert.deepEqual([played.wrongEntries, played.wrongMarks], [[2], [5]]);
});

test("following hints solves a puzzle", async () => {
  let next = await hint(PUZZLE);
  const cells = digitsOf(PUZZLE);
  for (; next.kind === "step"; next = await hint(next.next)) {
    for (const { cell, digit } of next.step.placements) cells[cell] = digit;
  }
  assert.deepEqual([next, cells.join("")], [{ kind: "solved" }, SOLUTION]);
  assert.equal((await hint(TWO_WAYS)).diagnosis.status, "multiple");
});

test("explain and rate want one solution, and a budget ends them", async () => {
  for (const call of [explain, rate]) {
    await rejectsWith(call(TWO_WAYS), "not-unique", /several/);
    await rejectsWith(call(HARD, { budget: 100 }), "gave-up", /budget/);
  }
  assert.equal((await rate("123.341221434321")).id, "last-digit");
  assert.equal((await diagnose(HARD, { budget: 2 })).status, "unknown");
});

test("results are the same in a worker and in rounds on the calling thread", async () => {
  const results = [];
  for (const useWorkers of [false, true]) {
    await init({ useWorkers });
    const puzzle = await generate({ seed: 3, difficulty: "diabolical" });
    const broken = `${HARD.slice(0, 80)}3`;
    results.push([puzzle, await rate(puzzle), await explain(puzzle), await diagnose(broken)]);
  }
  assert.deepEqual(results[0], results[1]);
  assert.equal(results[0][1].difficulty, "diabolical");
});

test("a worker that cannot pause is ended by an abort, and the next call works", async () => {
  const signal = AbortSignal.timeout(100);
  await assert.rejects(generate({ size: 16, difficulty: "diabolical", seed: 1, signal }), {
    name: "TimeoutError",
  });
  assert.equal((await rate(await generate({ seed: 1, difficulty: "hard" }))).difficulty, "hard");
});

test("generate takes a size, rules and symmetry, and is random without a seed", async () => {
  const puzzle = await generate({ size: 6, rules: { diagonals: "both" }, symmetry: "rotational" });
  assert.deepEqual([puzzle.size, puzzle.rules], [6, { diagonals: "both" }]);
  assert.equal((await solve(puzzle)).status, "unique");
  const pattern = [...puzzle.givens].map((symbol) => symbol === ".");
  assert.deepEqual(pattern, pattern.toReversed());
  assert.notEqual((await generate()).givens, (await generate()).givens);
  await rejectsWith(generate({ size: 4, difficulty: "diabolical" }), "gave-up");
});

test("every size has its solution as a grid string and as rows", async () => {
  for (const size of [4, 6, 8, 12, 16, 25]) {
    const givens = ".".repeat(size * size);
    const { solution, rows } = await solve({ size, givens });
    assertSolves(givens, solution);
    assert.deepEqual(rows, known.rowsOf(solution));
  }
});

test("a file may mix sizes, rules, alphabets and rules that make no sense", async () => {
  const puzzles = [
    { size: 9, givens: PUZZLE },
    { size: 4, givens: "123.3...........", symbols: "ABCD", rules: { diagonals: "down" } },
    { size: 9, givens: TWO_WAYS, rules: { cages: [{ sum: 1, cells: [32] }] } },
    { size: 9, givens: PUZZLE, rules: { cages: [{ sum: 99, cells: [0, 1] }] } },
  ];
  const text = puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join("");
  const lines = `${SOLUTION} unique\nABCDCDABDCBABADC unique\n${SOLUTION} unique\n- invalid\n`;
  for (const workers of [0, 2]) {
    const batch = await solveAll(text.repeat(700), { workers });
    assert.ok(batch.toText() === lines.repeat(700));
    assert.equal(batch.at(-3).solution, "1234341243212143");
    assert.deepEqual(await batch.puzzle(-3), puzzles[1]);
    assert.equal(batch.at(-1).error.code, "invalid-argument");
    assert.equal(batch.totals.invalid, 700);
  }
});
