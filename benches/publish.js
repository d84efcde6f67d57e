// Times new killers and jigsaws, a booklet and a table in WebAssembly: `node benches/publish.js`.

import { generate } from "../www/lib/index.js";
import { book, table } from "../www/lib/publish.js";

const SEEDS = Number(process.argv[2] ?? 40);

/** @param {() => Promise<unknown>} work Its processor time, on all threads. */
async function milliseconds(work) {
  const start = process.cpuUsage();
  await work();
  return Math.round(process.cpuUsage(start).user / 1000);
}

await generate({ kind: "killer", difficulty: "medium", seed: SEEDS });
for (const kind of /** @type {const} */ (["killer", "jigsaw"])) {
  for (const difficulty of /** @type {const} */ (["easy", "medium", "hard", "diabolical"])) {
    const times = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      times.push(
        await milliseconds(() => generate({ kind, difficulty, seed, symmetry: "rotational" })),
      );
    }
    times.sort((one, other) => one - other);
    const [median, most] = [times[SEEDS >> 1], times[SEEDS - 1]];
    const slow = times.filter((time) => time >= 1000).length;
    console.log(
      `${difficulty} ${kind}: median ${median} ms, most ${most} ms, ${slow} over a second`,
    );
  }
}

const hundred = () => book({ count: 100, difficulty: "hard", seed: 1 }, { title: "数独" });
console.log(`a booklet of 100 new hard puzzles: ${await milliseconds(hundred)} ms`);

const { givens } = await generate({ seed: 1 });
const rows = `id,puzzle\n${`7,${givens}\n`.repeat(100_000)}`;
console.log(`a table of 100,000 rows: ${await milliseconds(() => table(rows))} ms`);
