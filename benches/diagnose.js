// The time of a diagnosis in WebAssembly, through the public API, after `npm run build`:
//   node benches/diagnose.js [FILE…]
// A file holds slipped puzzles, a line each. Without one, `examples/repairs.rs` makes 1,000 slips of
// each kind in two outside collections: beside the checkout, or in SUDOKU_DATA.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tools/shell.js";
import { diagnose } from "../www/lib/index.js";

const DATA = process.env.SUDOKU_DATA ?? join(ROOT, "../shared/data");
const ROUNDS = 3;

/** @param {string} name */
function slipsIn(name) {
  const example = ["run", "--quiet", "--release", "--example", "repairs", "--", "--print"];
  return execFileSync("cargo", [...example, join(DATA, "bench", name)], {
    cwd: ROOT,
    encoding: "utf8",
  });
}

/**
 * Per puzzle, the median of its times in milliseconds; the quickest puzzle first.
 * @param {string[]} puzzles
 */
async function measure(puzzles) {
  const runs = puzzles.map((puzzle) => ({ puzzle, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { puzzle, times } of runs) {
      const start = performance.now();
      const { status } = await diagnose(puzzle);
      times.push(performance.now() - start);
      if (status === "unknown") throw new Error(`No verdict for ${puzzle}`);
    }
  }
  const medians = runs.map(({ times }) => times.sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN);
  return medians.sort((a, b) => a - b);
}

const files = process.argv.slice(2);
console.log(
  "| set | slips | median | 99th percentile | slowest |\n| --- | --- | --- | --- | --- |",
);
for (const name of files.length > 0 ? files : ["easy.txt", "typical.txt"]) {
  const text = files.length > 0 ? readFileSync(name, "utf8") : slipsIn(name);
  const times = await measure(text.trim().split("\n"));
  const shown = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
  const cells = shown.map((time) => `${time?.toFixed(2)} ms`);
  console.log(`| ${name} | ${times.length} | ${cells.join(" | ")} |`);
}
