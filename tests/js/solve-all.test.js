import assert from "node:assert/strict";
import { test } from "node:test";
import { SudokuError, solve, solveAll } from "../../www/lib/index.js";
import { HARD, mixedLines, PUZZLE, rejectsWith, SOLUTION, UNSOLVABLE } from "./helpers.js";

const lines = mixedLines(20_000);
const singles = [];
// As objects, because a line takes the same short way as a short file.
for (const givens of lines) singles.push(await solve({ size: 9, givens }));
const printed = (answers) => answers.map((a) => `${a.solution ?? "-"} ${a.status}\n`).join("");

test("a list of any length gives the answers of single calls", async () => {
  for (const length of [1, 2, 47, 48, 127, 128, 129, 130, 257, 3000, 4000]) {
    const batch = await solveAll(lines.slice(0, length).join("\n"));
    assert.deepEqual([...batch], singles.slice(0, length));
  }
});

test("the text is the same for any number of workers and any kind of file", async () => {
  const text = `${lines.join("\r\n")}\r\n`;
  const files = [text, Buffer.from(text), new Blob([text]), text];
  for (const [workers, file] of files.entries()) {
    assert.ok((await solveAll(file, { workers })).toText() === printed(singles), `${workers}`);
  }
});

test("a batch gives totals, any answer and any puzzle", async () => {
  const batch = await solveAll(lines.join("\n"));
  assert.equal(batch.length, lines.length);
  for (const status of ["unique", "multiple", "none"]) {
    const total = singles.filter((answer) => answer.status === status).length;
    assert.ok(total > 0);
    assert.equal(batch.totals[status], total);
  }
  for (let index = 0; index < lines.length; index += 7) {
    assert.deepEqual(batch.at(index), singles[index]);
    assert.deepEqual(await batch.puzzle(index), { size: 9, givens: lines[index] });
  }
  assert.deepEqual(batch.at(-1), singles.at(-1));
  assert.ok((await (await batch.toBlob()).text()) === printed(singles));
  for (const index of [lines.length, -lines.length - 1, 0.5, NaN, "1"]) {
    assert.throws(() => batch.at(index), { code: "invalid-argument" });
  }
});

test("a bad record keeps its place, in a short list and a long one", async () => {
  for (const before of [1, 9000]) {
    const text = [...lines.slice(0, before), PUZZLE.slice(1), UNSOLVABLE, PUZZLE].join("\n");
    const batch = await solveAll(text);
    const { error, ...rest } = batch.at(before);
    assert.deepEqual(rest, { status: "invalid", solution: null, rows: null });
    assert.ok(error instanceof SudokuError);
    assert.equal(error.line, before + 1);
    assert.equal(batch.totals.invalid, 1);
    assert.ok(batch.toText().endsWith(`\n- invalid\n- none\n${SOLUTION} unique\n`));
    await rejectsWith(batch.puzzle(before), "unreadable");
  }
});

test("a character is never cut in two between pieces of a string", async () => {
  const puzzle = { size: 9, givens: PUZZLE, title: "🧩é".repeat(200) };
  const batch = await solveAll(`${JSON.stringify(puzzle)}\n`.repeat(1000));
  assert.equal(batch.totals.unique, 1000);
  for (let index = 0; index < 1000; index++) assert.deepEqual(await batch.puzzle(index), puzzle);
});

test("the budget is for each puzzle", async () => {
  const batch = await solveAll(`${PUZZLE}\n${HARD}\n`.repeat(2000), { budget: 5 });
  assert.deepEqual(batch.totals, { unique: 2000, multiple: 0, none: 0, unknown: 2000, invalid: 0 });
});

test("progress only rises, and ends at the whole", async () => {
  for (const length of [3, 20_000]) {
    const reports = [];
    const onProgress = (report) => reports.push(report);
    const batch = await solveAll(lines.slice(0, length).join("\n"), { onProgress });
    assert.deepEqual(reports.at(-1), { done: length, fraction: 1, totals: batch.totals });
    assert.equal(reports.length > 1, length > 3);
    reports.slice(1).forEach(({ done, fraction }, previous) => {
      assert.ok(done >= reports[previous].done && fraction >= reports[previous].fraction);
    });
  }
});

test("an error in onProgress ends the call, and the next call works", async () => {
  const onProgress = () => assert.fail("from the caller");
  await assert.rejects(solveAll(lines.join("\n"), { onProgress }), /from the caller/);
  assert.equal((await solveAll(lines.join("\n"))).length, lines.length);
});

test("calls at the same time do not mix", async () => {
  const starts = [0, 1000, 2000, 3000, 4000, 5000, 6000, 7000];
  const slice = (list, start) => list.slice(start, start + 5000);
  const batches = await Promise.all(starts.map((at) => solveAll(slice(lines, at).join("\n"))));
  batches.forEach((batch, i) => {
    assert.ok(batch.toText() === printed(slice(singles, starts[i])));
  });
});
