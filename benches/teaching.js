// The long work of teaching, in WebAssembly through the public API, after `npm run build`:
//   node benches/teaching.js
// It reads the outside collections: beside the checkout, or in SUDOKU_DATA.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DATA } from "../tools/shell.js";
import { explain, generate, rate, solve } from "../www/lib/index.js";

const COMMON = ["pointing", "naked-pair", "hidden-pair", "x-wing", "skyscraper", "xy-wing"];

/** @type {(name: string) => string[][]} Without the header. */
const rowsOf = (name) =>
  readFileSync(join(DATA, name), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

/** @type {<T>(name: string, items: T[], work: (item: T) => Promise<unknown>) => Promise<void>} */
async function report(name, items, work) {
  const times = [];
  for (const item of items) {
    const start = performance.now();
    await work(item);
    times.push(performance.now() - start);
  }
  const [mean, most] = [times.reduce((sum, time) => sum + time) / times.length, Math.max(...times)];
  console.log(`${name} (${times.length}): mean ${mean.toFixed(0)} ms, most ${most.toFixed(0)} ms`);
}

await report("a rating of se-hard.tsv", rowsOf("rated/se-hard.tsv"), ([puzzle]) => rate(puzzle));
for (const technique of COMMON) {
  await report(`a puzzle for ${technique}`, [1, 2, 3, 4, 5], (seed) =>
    generate({ seed, technique }),
  );
}
const large = [];
for (const [, puzzle] of rowsOf("variants/25x25.tsv")) {
  if ((await solve(puzzle)).status === "unique") large.push(puzzle);
}
await report("explaining a 25×25", large, (puzzle) => explain(puzzle));
