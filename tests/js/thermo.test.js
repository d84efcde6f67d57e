// Thermometers, from text to picture. Every expected value is worked out by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { count, diagnose, explain, hint, parse, solve } from "../../www/lib/index.js";
import { survey } from "../../www/lib/wasm/runtime.js";

const TOP = [0, 1, 2, 3];
const BOTTOM = [15, 14, 13, 12];
const four = (thermo, givens = "") => ({
  size: 4,
  givens: givens.padEnd(16, "."),
  rules: { thermo },
});

test("they are read from JSON and from f-puzzles", async () => {
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  const thermometer = [
    {
      lines: [
        ["R1C1", "R1C2", "R1C3", "R1C4"],
        ["R1C1", "R2C1"],
      ],
    },
  ];
  const expected = four([TOP, [0, 4]]);
  for (const json of [expected, { size: 4, grid, thermometer }]) {
    assert.deepEqual(await parse(JSON.stringify(json)), [expected]);
  }
});

test("they are solved", async () => {
  // One in 24 of the 288 grids starts with 1234.
  assert.deepEqual(await count(four([TOP])), { count: 12, exact: true });
  const { status, solution } = await solve(four([TOP, BOTTOM]));
  assert.deepEqual([status, solution], ["unique", "1234341221434321"]);
});

test("one that makes no sense is named", async () => {
  const message = "Thermometer 2 at r2c1 has 5 cells, but there are only 4 different digits.";
  await assert.rejects(solve(four([TOP, [4, 5, 6, 7, 11]])), { code: "invalid-argument", message });
});

test("a given that breaks one is blamed", async () => {
  const puzzle = four([TOP, BOTTOM], ".3");
  const { status, message, broken, repairs } = await diagnose(puzzle);
  assert.equal(status, "none");
  assert.match(message, /The given in r1c2 breaks the thermometer at r1c1\./);
  assert.deepEqual(broken[0].cells, [1]);
  assert.ok(repairs.some(({ text }) => text === "Change r1c2 from 3 to 2"));
  assert.match((await diagnose(puzzle, { language: "zh" })).message, /r1c1 处的温度计/);
});

test("hints say what one forces, and need no trial", async () => {
  const { step } = await hint(four([TOP, BOTTOM]));
  assert.match(step.text, /^Digits rise along a thermometer, from its bulb\./);
  const lost = (cell) => step.eliminations.filter((it) => it.cell === cell).map((it) => it.digit);
  assert.deepEqual(TOP.map(lost), [
    [2, 3, 4],
    [1, 3, 4],
    [1, 2, 4],
    [1, 2, 3],
  ]);
  assert.ok((await explain(four([TOP, BOTTOM]))).every(({ rating }) => rating < 4));
});

test("they are drawn as a disc and a band", async () => {
  const { figures, notes } = await survey(four([[5, 6, 11]]));
  const [band, disc] = figures.filter((figure) => figure.paint).map((figure) => figure.d);
  assert.equal(band, "M150 150L250 150L350 250");
  assert.match(disc, /^M110 150a40 40/);
  assert.deepEqual([notes[11][0].args.place, notes[11][0].args.count], [3, 3]);
});
