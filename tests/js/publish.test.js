// Pictures, canonical forms, tables and booklets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { canonical, explain, format, generate, parse, solveAll } from "../../www/lib/index.js";
import { book, sheets, table } from "../../www/lib/publish.js";
import { EMPTY, PUZZLE, SOLUTION, UNSOLVABLE } from "./helpers.js";

const WORKBOOK = readFileSync(new URL("../data/week.xlsx", import.meta.url));

const texts = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
const digits = (svg) =>
  texts(svg)
    .filter((text) => text.length === 1)
    .join("");

test("days and seeds give the puzzles of tests/generate.rs", async () => {
  const six = { size: 6, seed: 1 };
  const killer = await generate({ ...six, kind: "killer", difficulty: "hard" });
  assert.deepEqual(
    killer.rules.cages.map(({ sum }) => sum),
    [12, 14, 5, 13, 3, 11, 5, 4, 5, 9, 16, 11, 8, 10],
  );
  const jigsaw = await generate({ ...six, kind: "jigsaw", difficulty: "medium" });
  assert.equal(jigsaw.givens, "...2...6......4....2.3..........5...");
  assert.equal(
    (await generate({ date: "2026-12-21" })).givens,
    "9.763.4.5..3..42...452....9472.68...............19.7542....657...17..6..7.6.293.1",
  );
  await assert.rejects(generate({ clues: 17, symmetry: "rotational" }), /22 or more/);
});

test("a puzzle turned round has the same canonical form", async () => {
  assert.equal(await canonical([...PUZZLE].reverse().join("")), await canonical(PUZZLE));
  assert.equal(await canonical(`5${EMPTY.slice(1)}`), `${EMPTY.slice(1)}1`);
});

test("an SVG shows a puzzle, its solution or a step, and its title stays text", async () => {
  assert.equal(digits(await format(PUZZLE, "svg")), PUZZLE.replaceAll(".", ""));
  assert.equal(digits(await format(PUZZLE, "svg", { solution: true })), SOLUTION);
  const step = (await explain(PUZZLE))[9];
  const svg = await format(PUZZLE, "svg", { step });
  assert.equal(digits(svg).length, 30 + 10);
  assert.ok(texts(svg).join("").includes(step.text));
  await assert.rejects(format(PUZZLE, "svg", { step: { ...step, cells: [99] } }), /no step/);
  await assert.rejects(format(EMPTY, "svg", { solution: true }), { code: "not-unique" });
  const titled = { givens: PUZZLE, title: "<script>", rules: { antiKnight: true } };
  assert.deepEqual(texts(await format(titled, "svg", { language: "zh" })).slice(30), [
    "&lt;script&gt;",
    "无马",
  ]);
});

test("a table is the same on any number of workers, and a list keeps its ids", async () => {
  const ids = Array.from({ length: 5000 }, (_, at) => `n${at}`);
  const file = `id,puzzle\n${ids.map((id) => `${id},${PUZZLE}\n`).join("")}=1,x\n`;
  const rows = ids.map((id) => `${id},${PUZZLE},30,${SOLUTION},\n`).join("");
  for (const workers of [0, 2]) {
    const columns = ["clues", "solution", "problem"];
    const { blob, ...rest } = await table(file, { columns, workers, language: "zh" });
    assert.deepEqual(rest, { format: "csv", columns: ["id", "puzzle"], rows: 5001, invalid: 1 });
    const [good, bad] = (await blob.text()).split("'=1,");
    assert.equal(good, `id,puzzle,clues,solution,problem\n${rows}`);
    assert.match(bad, /^x,,,".*\p{Script=Han}.*"\n$/u);
  }
  assert.deepEqual(
    (await parse(file, { onError() {} })).map(({ id }) => id),
    ids,
  );
  assert.equal((await (await solveAll(file)).puzzle(4999)).id, "n4999");
});

test("a workbook's sheet with puzzles is found", async () => {
  assert.deepEqual(
    (await sheets(WORKBOOK)).map(({ name }) => name),
    ["Notes", "第一周"],
  );
  const { blob } = await table(WORKBOOK, { format: "jsonl", columns: ["solution"] });
  const { id, day, solution } = JSON.parse((await blob.text()).split("\n")[0]);
  assert.deepEqual([id, day, solution], ["a-1", "2026-12-25", SOLUTION]);
  assert.equal((await book(WORKBOOK, { onError() {} })).puzzles, 2);
  await assert.rejects(table(WORKBOOK.subarray(0, 2000)), /damaged/);
});

test("a booklet comes from a recipe or a list, and names what it cannot print", async () => {
  const { blob, ...rest } = await book(
    { count: 13, size: 4, seed: 1 },
    { perPage: 6, title: "数独😀" },
  );
  assert.deepEqual(rest, { pages: 3 + 2, puzzles: 13, missing: "😀" });
  assert.match(await blob.text(), /^%PDF-.*%%EOF\s*$/s);
  await assert.rejects(book([PUZZLE, UNSOLVABLE]), /^SudokuError: Puzzle 2: .*no solution/);
  assert.equal((await book([PUZZLE, UNSOLVABLE], { onError() {}, solutions: false })).pages, 1);
});

test("wrong calls say what is wrong, and an abort ends the work", async () => {
  for (const [call, words] of [
    [() => book([PUZZLE], { perPage: 81 }), /1, 2, 4 or 6/],
    [() => book([PUZZLE], { title: 7 }), /title must be text/],
    [() => book({ count: 1e6 }), /1 to 1000/],
    [() => book([]), /1 to 1000/],
    [() => book(7), /a file, a list of puzzles or a recipe/],
    [() => table(PUZZLE, { columns: ["colour"] }), /no column that can be added/],
    [() => table(PUZZLE, { columns: "all" }), /list of names/],
    [() => table("a,b\n1,2"), /No column/],
    [() => table({}), /A file is/],
  ]) {
    await assert.rejects(call, words);
  }
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort() };
  await assert.rejects(book({ count: 1000 }, options), { name: "AbortError" });
});
