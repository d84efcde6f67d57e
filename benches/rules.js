// Published variants in WebAssembly, through the public API, after `npm run build`:
//   node benches/rules.js [--peer FILE]   reading and counting to two, on each row of rules.jsonl
//   node benches/rules.js --mistyped      killers with one wrong sum: where the true repair ranks
//
// FILE is a module whose default export counts an ISS string to two, and it is timed in turn with
// us. Without one, the times that the rows record stand in. They are from another machine.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { DATA } from "../tools/shell.js";
import { diagnose, init, solve } from "../www/lib/index.js";

/** Each row is repeated for about this long, and at least twice. Its best time counts. */
const MS_A_ROW = 100;

/** @type {(name: string) => any[]} */
const rowsOf = (name) =>
  readFileSync(join(DATA, "variants", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {string} [file] */
async function race(file) {
  const peer = file && (await import(pathToFileURL(file).href)).default;
  const results = [];
  for (const row of rowsOf("rules.jsonl")) {
    const { status, solution } = await solve(row.input);
    if (status !== row.status || (status === "unique" && solution !== row.solution)) {
      throw new Error(`${row.id} is ${status}: ${solution}`);
    }
    let [ours, theirs] = [Infinity, peer ? Infinity : Number(row.issMs)];
    for (let round = 0, spent = 0; round < 2 || spent < MS_A_ROW; round++) {
      const mine = await timed(() => solve(row.input));
      const other = peer ? await timed(() => peer(row.iss ?? row.input)) : theirs;
      [ours, theirs, spent] = [Math.min(ours, mine), Math.min(theirs, other), spent + mine + other];
    }
    results.push({ id: row.id, ours, theirs, ratio: theirs / ours });
  }
  /** @type {(values: number[]) => number} */
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const [ours, theirs] = [sum(results.map((it) => it.ours)), sum(results.map((it) => it.theirs))];
  const mean = Math.exp(sum(results.map((it) => Math.log(it.ratio))) / results.length);
  console.log(`${results.length} rows: ${mean.toFixed(1)}× by geometric mean`);
  console.log(
    `in total ${(theirs / ours).toFixed(1)}×: ${ours.toFixed(0)} ms, the peer ${theirs.toFixed(0)}`,
  );
  const long = results.filter((it) => it.theirs > 10).sort((a, b) => a.ratio - b.ratio);
  for (const it of long.filter((it, at) => at < 5 || it.ours > 100)) {
    console.log(
      `  ${it.id}: ${it.ratio.toFixed(2)}×, ${it.ours.toFixed(0)} ms, the peer ${it.theirs.toFixed(0)}`,
    );
  }
}

/** One out, or one figure wrong. A slip that no cage can have is refused, and not counted. */
async function mistyped() {
  let seed = 1;
  /** @param {number} limit */
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  const [ranks, times] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (const { size, cages } of rowsOf("killer.jsonl").filter((row) => row.size === 9)) {
    const index = below(cages.length);
    const { sum, cells } = cages[index];
    const slips = [sum + 1, sum - 1, sum - (sum % 10) + below(10), 10 * below(4) + (sum % 10)];
    const typed = slips[below(slips.length)];
    const [least, most] = [cells.length + 1, 19 - cells.length].map(
      (it) => (it * cells.length) / 2,
    );
    if (typed === sum || typed < least || typed > most) continue;
    const rules = { cages: cages.with(index, { sum: typed, cells }) };
    times.push(
      await timed(async () => {
        const { clueRepairs = [] } = await diagnose({ size, givens: ".".repeat(81), rules });
        ranks.push(clueRepairs.findIndex((it) => it.index === index && it.value === sum));
      }),
    );
  }
  /** @param {number} places */
  const share = (places) => ranks.filter((rank) => rank >= 0 && rank < places).length;
  times.sort((a, b) => a - b);
  console.log(`of ${ranks.length}: first ${share(1)}, in the first three ${share(3)}`);
  console.log(
    `median ${times[times.length >> 1].toFixed(0)} ms, longest ${times.at(-1)?.toFixed(0)}`,
  );
}

const { values } = parseArgs({
  options: { peer: { type: "string" }, mistyped: { type: "boolean" } },
});
await init({ useWorkers: false });
await (values.mistyped ? mistyped() : race(values.peer));
