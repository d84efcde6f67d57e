import assert from "node:assert/strict";
import { test } from "node:test";
import { count, format, parse, solutions, solve, trace } from "../../www/lib/index.js";
import * as known from "./helpers.js";

const { EMPTY, HARD, PUZZLE, SOLUTION, TWO_WAYS, UNSOLVABLE } = known;
const { assertSolves, collect, digitsOf, rejectsWith, rowsOf } = known;

test("solve gives each verdict", async () => {
  assert.deepEqual(await solve(PUZZLE), {
    status: "unique",
    solution: SOLUTION,
    rows: rowsOf(SOLUTION),
  });
  assert.deepEqual(await solve(UNSOLVABLE), { status: "none", solution: null, rows: null });
  assert.equal((await solve(`55${".".repeat(79)}`)).status, "none");
  const several = await solve(EMPTY);
  assert.equal(several.status, "multiple");
  assertSolves(EMPTY, several.solution);
});

test("a spent budget gives unknown, never none", async () => {
  for (const budget of [0, 1, 5]) assert.equal((await solve(HARD, { budget })).status, "unknown");
  assert.equal((await solve(HARD, { budget: 100_000 })).status, "unique");
});

test("every form of input gives the same answer", async () => {
  const bytes = new TextEncoder().encode(PUZZLE);
  for (const input of [
    bytes,
    bytes.buffer,
    Buffer.from(`padding${PUZZLE}`).subarray(7),
    PUZZLE.replace(/.{9}/g, "$&\r\n"),
    digitsOf(PUZZLE),
    Int32Array.from(digitsOf(PUZZLE)),
    digitsOf(PUZZLE).map((digit) => digit || null),
    [...PUZZLE],
    [...PUZZLE].map((symbol) => symbol.replace(".", "")),
    rowsOf(PUZZLE),
    rowsOf(PUZZLE).map((row) => Uint8Array.from(row)),
    { size: 9, givens: PUZZLE },
    { size: 9, givens: PUZZLE, title: undefined, entries: `..9${".".repeat(78)}` },
  ]) {
    assert.equal((await solve(input)).solution, SOLUTION);
  }
});

test("count is exact until a limit or a budget ends it", async () => {
  assert.deepEqual(await count(TWO_WAYS), { count: 2, exact: true });
  assert.deepEqual(await count(UNSOLVABLE), { count: 0, exact: true });
  assert.deepEqual(await count(".".repeat(16)), { count: 288, exact: true });
  assert.deepEqual(await count(EMPTY, { limit: 1234 }), { count: 1234, exact: false });
  assert.deepEqual(await count(EMPTY), { count: 1_000_000, exact: false });
  const spent = await count(EMPTY, { budget: 1000 });
  assert.ok(!spent.exact && spent.count > 0 && spent.count <= 1000);
});

test("solutions yields each solution once, and lazily", async () => {
  const all = await collect(solutions(".".repeat(16)));
  assert.equal(all.length, 288);
  assert.equal(new Set(all).size, 288);
  for (const solution of all) assertSolves(".".repeat(16), solution);
  assert.deepEqual(await collect(solutions(UNSOLVABLE)), []);
  assert.equal(new Set(await collect(solutions(EMPTY), 1000)).size, 1000);
});

test("solutions does not pass off a spent budget as the end", () =>
  rejectsWith(collect(solutions(EMPTY, { budget: 500 })), "gave-up", /budget/));

test("replaying a trace gives the solution", async () => {
  const events = await collect(trace(HARD));
  const cells = digitsOf(HARD);
  for (const { kind, cell, digit } of events) {
    if (kind === "place") cells[cell] = digit;
    if (kind === "undo") cells[cell] = 0;
  }
  assert.deepEqual(events.at(-1), { kind: "solved", solution: cells.join("") });
  assertSolves(HARD, cells.join(""));
  assert.deepEqual((await collect(trace(UNSOLVABLE))).at(-1), { kind: "failed" });
});

test("parse reads a list, and onError takes its bad records", async () => {
  const text = `${PUZZLE}\n${PUZZLE.slice(1)}\n${HARD}\n`;
  await assert.rejects(parse(text), { code: "unreadable", line: 2 });
  const lines = [];
  const puzzles = await parse(text, { onError: (error) => lines.push(error.line) });
  assert.deepEqual(lines, [2]);
  assert.deepEqual(puzzles, [
    { size: 9, givens: PUZZLE },
    { size: 9, givens: HARD },
  ]);
});

test("parse keeps order in a long list, from a string, bytes or a Blob", async () => {
  const lines = known.mixedLines(15_000);
  const text = lines.join("\n");
  for (const file of [text, Buffer.from(text), new Blob([text])]) {
    assert.deepEqual(
      (await parse(file)).map(({ givens }) => givens),
      lines,
    );
  }
});

test("what format writes, parse reads back", async () => {
  for (const style of ["line", "grid", "judge", "csv", "json"]) {
    const [puzzle] = await parse(await format(rowsOf(PUZZLE), style));
    assert.equal(puzzle.givens, PUZZLE, style);
  }
});
