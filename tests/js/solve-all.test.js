import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, SudokuError, solve, solveAll } from "../../www/lib/index.js";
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

test("every record has its line, whatever stands between", async () => {
  const rows = PUZZLE.match(/.{9}/g).join("\n");
  const kinds = [PUZZLE, PUZZLE, `// next\n${PUZZLE}`, `\n${rows}\n`, PUZZLE, PUZZLE.slice(1)];
  for (const length of [1, 2, 9, 30_000]) {
    const records = Array.from({ length }, (_, index) => kinds[index < 9000 ? index % 6 : 0]);
    let line = 1;
    const expected = records.map((record) => {
      const start = line + Number(/^[/\n]/.test(record));
      line += record.split("\n").length;
      return start;
    });
    const batch = await solveAll(records.join("\n"));
    assert.deepEqual(
      Array.from(batch, (_, index) => batch.line(index)),
      expected,
    );
    assert.equal(batch.line(-1), expected.at(-1));
    assert.throws(() => batch.line(length), { code: "invalid-argument", message: /no record/ });
  }
});

test("what a spreadsheet leaves in a list keeps its place", async () => {
  const text = ["#N/A", PUZZLE, "#VALUE!", "-----", PUZZLE].join("\n");
  const [batch, errors] = [await solveAll(text), []];
  const solved = `${SOLUTION} unique\n`;
  assert.equal(batch.toText(), `- invalid\n${solved}- invalid\n- invalid\n${solved}`);
  assert.deepEqual(
    [0, 1, 2, 3, 4].map((index) => batch.line(index)),
    [1, 2, 3, 4, 5],
  );
  assert.equal((await parse(text, { onError: (error) => errors.push(error.line) })).length, 2);
  assert.deepEqual(errors, [1, 3, 4]);
});

test("1 MB is the limit on a puzzle, not on its list", async () => {
  const [many, games] = [Array(15_000).fill(PUZZLE), `<game data="${PUZZLE.replaceAll(".", 0)}"/>`];
  for (const [text, invalid] of [
    [JSON.stringify({ name: "Many", puzzles: many }), 0],
    [`<?xml version="1.0"?><opensudoku>${games.repeat(many.length)}</opensudoku>`, 0],
    [["1".repeat(1_100_000), ...many].join("\n"), 1],
  ]) {
    const [{ totals }, errors] = [await solveAll(text), []];
    assert.deepEqual([totals.unique, totals.invalid], [many.length, invalid]);
    const puzzles = await parse(text, { onError: (error) => errors.push(error.code) });
    assert.deepEqual([puzzles.length, errors], [many.length, Array(invalid).fill("too-large")]);
  }
});

test("a list's errors come in the caller's language", async () => {
  const [text, errors] = [`${PUZZLE}\n${PUZZLE.slice(1)}`, []];
  const batch = await solveAll(text, { language: "zh" });
  await parse(text, { language: "zh", onError: (error) => errors.push(error) });
  errors.push(batch.at(1).error, [...batch][1].error, await batch.puzzle(1).catch((e) => e));
  errors.push(await (await solveAll(PUZZLE, { language: "zh" })).puzzle(1).catch((e) => e));
  assert.equal(errors.length, 5);
  for (const { message } of errors) assert.match(message, /^[^a-z]*\p{Script=Han}[^a-z]*$/u);
});
