// The builds of the WebAssembly agree with each other, and with answers from elsewhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { measureSizes } from "../../tools/build/sizes.js";
import { VARIANTS } from "../../tools/build/wasm.js";
import { RECIPES } from "../released/calls.js";
import { RELEASED } from "../released/results.js";
import { assertSolves, mixedLines, runtimeOn, sharedData, wasmPath } from "./helpers.js";

const builds = await Promise.all(VARIANTS.map(runtimeOn));
const buildsOf = (tiers) => builds.filter((_, index) => tiers.test(VARIANTS[index]));
const linesOf = (bytes) => String(bytes).trim().split(/\r?\n/);
const STATUSES = ["none", "unique", "multiple"];

/** Solves lines in every build, and returns the one answer that they give for each. */
async function agreedAnswers(lines) {
  const batches = [];
  for (const build of buildsOf(/classic|full/))
    batches.push(await build.solveAll(lines.join("\n"), { workers: 0 }));
  for (const batch of batches) assert.ok(batch.toText() === batches[0].toText());
  const answers = [...batches[0]];
  assert.equal(answers.length, lines.length);
  for (const [i, { solution }] of answers.entries()) if (solution) assertSolves(lines[i], solution);
  for (const build of buildsOf(/first/)) {
    for (const [i, line] of lines.entries()) assert.deepEqual(await build.solve(line), answers[i]);
  }
  return answers;
}

test("all builds give the same answers, in a batch and one by one", async () => {
  const lines = mixedLines(2000, 7);
  const answers = await agreedAnswers(lines);
  for (const build of buildsOf(/classic|full/)) {
    for (const [i, line] of lines.entries()) assert.deepEqual(await build.solve(line), answers[i]);
  }
});

test("all builds get the troublesome grids right", async () => {
  const table = linesOf(readFileSync(new URL("../data/troublesome.tsv", import.meta.url)));
  const [heads, ...rows] = table
    .filter((row) => !row.startsWith("#"))
    .map((row) => row.split("\t"));
  assert.ok(rows.length > 0);
  for (const row of rows) {
    const grid = row.find((field) => /^[\d.]{81}$/.test(field));
    const status = STATUSES[row[heads.indexOf("solutions")]];
    for (const build of builds) assert.equal((await build.solve(grid)).status, status, grid);
  }
});

test("all builds count as tdoku's tests do", async (t) => {
  const data = sharedData(t, "counts.txt");
  for (const [grid, total] of data ? linesOf(data).map((line) => line.split(":")) : []) {
    const expected = { count: Number(total), exact: true };
    for (const build of builds) assert.deepEqual(await build.ask("count", grid), expected);
  }
});

for (const set of ["easy", "typical", "17-clue", "top1465", "hardest", "multiple"]) {
  test(`all builds solve the start of ${set}.txt`, async (t) => {
    const data = sharedData(t, `bench/${set}.txt`);
    if (!data) return;
    const answers = await agreedAnswers(linesOf(data).slice(0, 1000));
    assert.ok(answers.every(({ status }) => status === (set === "multiple" ? set : "unique")));
  });
}

test("downloads keep to their budgets", async () => {
  const limited = (await measureSizes()).filter(({ budget }) => budget);
  assert.equal(limited.length, 3);
  for (const { what, bytes, budget } of limited) {
    assert.ok(bytes <= budget, `${what} is ${bytes} bytes gzipped, and its budget ${budget}`);
  }
});

test("no module carries a catalogue", () => {
  for (const variant of VARIANTS) {
    const bytes = readFileSync(wasmPath(variant));
    assert.ok(bytes.includes("diagnosis-unique"), `${variant} lacks even the ids`);
    assert.ok(!bytes.includes("Exactly one solution") && !bytes.includes("唯一解"), variant);
  }
});

test("with and without SIMD, a seed gives the puzzle that it gave in version 0.1.0", async () => {
  for (const recipe of RECIPES) {
    const { givens } = RELEASED.get(`generate ${JSON.stringify(recipe)}`);
    for (const build of buildsOf(/full/)) {
      assert.equal((await build.generate(recipe)).givens, givens, JSON.stringify(recipe));
    }
  }
});

test("all builds write the same JSON and the same diagnosis", async () => {
  for (const line of mixedLines(30, 5)) {
    const puzzle = { size: 9, givens: line, title: "Café" };
    const results = [];
    for (const build of builds) {
      results.push([await build.format(puzzle, "json"), await build.ask("diagnose", puzzle)]);
    }
    for (const result of results) assert.deepEqual(result, results[0]);
  }
});
