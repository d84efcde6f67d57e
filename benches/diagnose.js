// The time of a diagnosis in WebAssembly, through the public API, after `npm run build`:
//   node benches/diagnose.js [FILE…]
// A file holds slipped puzzles, a line each. Without one, `examples/repairs.rs` makes 1,000 slips of
// each kind in two outside collections: beside the checkout, or in SUDOKU_DATA.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DATA, ROOT } from "../tools/shell.js";
import { diagnose } from "../www/lib/index.js";
import { timeVerdicts } from "./speed/timing.js";

const ROUNDS = 3;

/** @param {string} name */
function slipsIn(name) {
  const example = ["run", "--quiet", "--release", "--example", "repairs", "--", "--print"];
  return execFileSync("cargo", [...example, join(DATA, "bench", name)], {
    cwd: ROOT,
    encoding: "utf8",
  });
}

const files = process.argv.slice(2);
console.log(
  "| set | slips | median | 99th percentile | slowest |\n| --- | --- | --- | --- | --- |",
);
for (const name of files.length > 0 ? files : ["easy.txt", "typical.txt"]) {
  const text = files.length > 0 ? readFileSync(name, "utf8") : slipsIn(name);
  const times = await timeVerdicts(text.trim().split("\n"), diagnose, ROUNDS);
  times.sort((a, b) => a - b);
  const shown = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
  const cells = shown.map((time) => `${time?.toFixed(2)} ms`);
  console.log(`| ${name} | ${times.length} | ${cells.join(" | ")} |`);
}
