// Hints and new puzzles in WebAssembly, measured in Node on the built package:
//   node benches/hints.js FILE [STRIDE]
// It takes hints to the end of every STRIDE-th puzzle of FILE (every 20th unless told).

import { readFileSync } from "node:fs";
import { generate, hint } from "../www/lib/index.js";

/** @import { Input } from "../www/lib/types.js" */

const SEEDS = 200;

/**
 * Awaits `work`, and adds the milliseconds that it took to `times`.
 * @template T
 * @param {number[]} times
 * @param {() => Promise<T>} work
 */
async function timed(times, work) {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}

/** @type {(name: string, times: number[], percents: number[]) => void} */
function report(name, times, percents) {
  times.sort((a, b) => a - b);
  const at = (/** @type {number} */ percent) =>
    times[Math.floor(((times.length - 1) * percent) / 100)] ?? Number.NaN;
  const figures = percents.map((percent) => `p${percent} ${at(percent).toFixed(2)} ms`);
  console.log(`${name.padEnd(26)}${String(times.length).padStart(7)}  ${figures.join("  ")}`);
}

const [file, stride = "20"] = process.argv.slice(2);
if (!file) throw new Error("Name a file of puzzles, one a line.");
const puzzles = readFileSync(file, "utf8").match(/^[.\d]{81}/gm) ?? [];

// The first call loads the module.
await generate({ seed: 0 });

/** @type {number[]} */
const hints = [];
for (const puzzle of puzzles.filter((_, index) => index % Number(stride) === 0)) {
  /** @type {Input} */
  let position = puzzle;
  for (;;) {
    const answer = await timed(hints, () => hint(position));
    if (answer.kind === "problem") throw new Error(`${puzzle}: ${answer.diagnosis.message}`);
    if (answer.kind === "solved") break;
    position = answer.next;
  }
}
report("hint", hints, [50, 99, 100]);

for (const symmetry of ["none", "rotational", "full"]) {
  for (const difficulty of /** @type {const} */ (["easy", "medium", "hard", "diabolical"])) {
    /** @type {number[]} */
    const times = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      await timed(times, () => generate({ seed, difficulty, symmetry }));
    }
    report(`${difficulty}, ${symmetry}`, times, [50, 95, 100]);
  }
}
