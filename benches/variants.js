// The time of a verdict in WebAssembly, through the public API, after `npm run build`:
//   node benches/variants.js [killer] [jigsaw] [16x16] [25x25] [overlapping] [worst]
// All but `worst` read the outside collections: beside the checkout, or in SUDOKU_DATA.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DATA, ROOT } from "../tools/shell.js";
import { solve } from "../www/lib/index.js";
import { timeVerdicts } from "./speed/timing.js";

/** @import { Puzzle } from "../www/lib/types.js" */

const DIGITS = "123456789ABCDEFGHIJKLMNOP";
const ROUNDS = 5;

/** @type {(line: string) => Puzzle[]} */
function nineByNine(line) {
  const { size, givens = ".".repeat(size * size), cages, regions } = JSON.parse(line);
  return size === 9 ? [{ size, givens, rules: cages ? { cages } : { regions } }] : [];
}

/** @type {(line: string) => Puzzle[]} */
function lettered(line) {
  const letters = line.match(/^\d+\t(.+)/)?.[1];
  const givens = letters?.replace(/[A-Y]/g, (letter) => DIGITS.charAt(letter.charCodeAt(0) - 65));
  return givens ? [{ size: Math.sqrt(givens.length), givens }] : [];
}

/** @type {(line: string) => string[]} */
function asDrawn(line) {
  const [source, text] = line.split("\t");
  return source === "source" ? [] : [text.replaceAll("\\n", "\n")];
}

/**
 * Candidates that rule nothing out keep a 9×9 from the fast engines.
 * @type {(line: string) => Puzzle[]}
 */
function forGeneralEngine(line) {
  const givens = line.match(/^[.\d]{81}/)?.[0];
  const candidates = Array(81).fill([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  return givens ? [{ size: 9, givens, candidates }] : [];
}

const SETS = [
  { name: "killer", file: join(DATA, "variants/killer.jsonl"), read: nineByNine },
  { name: "jigsaw", file: join(DATA, "variants/jigsaw.jsonl"), read: nineByNine },
  { name: "16x16", file: join(DATA, "variants/16x16.tsv"), read: lettered },
  { name: "25x25", file: join(DATA, "variants/25x25.tsv"), read: lettered },
  { name: "overlapping", file: join(DATA, "variants/overlapping.tsv"), read: asDrawn },
  { name: "worst", file: join(ROOT, "tests/data/climbed.tsv"), read: forGeneralEngine },
];

const wanted = process.argv.slice(2);
const stranger = wanted.find((name) => !SETS.some((set) => set.name === name));
if (stranger) throw new Error(`No set is called ${stranger}.`);

console.log("| set | puzzles | mean | slowest |\n| --- | --- | --- | --- |");
for (const { name, file, read } of SETS) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  if (!existsSync(file)) {
    console.log(`| ${name} | SKIPPED: no outside data | | |`);
    continue;
  }
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const puzzles = lines.flatMap((line) => /** @type {(Puzzle | string)[]} */ (read(line)));
  const times = await timeVerdicts(puzzles, solve, ROUNDS);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const [meanText, slowestText] = [mean, Math.max(...times)].map((time) => time.toFixed(2));
  console.log(`| ${name} | ${times.length} | ${meanText} ms | ${slowestText} ms |`);
}
