// Us beside the crate `sudoku`, natively and in WebAssembly.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium as playwright } from "@playwright/test";
import { chromiumOptions, ensureChromium } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { ROOT } from "../../tools/shell.js";
import { library, linesOf, peerModule, scratch, timeNatively } from "./programs.js";
import { printTable } from "./tables.js";
import { alternate, median, moduleJobs, speedUp, timeWebAssembly } from "./timing.js";

/**
 * @import { Times } from "./timing.js"
 * @typedef {{ target: string, times: Times[] }} Measured `times` has an entry for each file.
 * @typedef {(files: string[], turns: number) => Promise<Measured>} Target
 */

/** @type {Target} */
export async function native(files, turns) {
  const times = [];
  for (const file of files)
    times.push(await timeNatively(["batch", "peer", "single"], file, turns));
  return { target: "native", times };
}

/** @type {Target} */
export async function node(files, turns) {
  const [api, inModule] = [await library(), await moduleJobs(await peerModule())];
  const times = [];
  for (const file of files)
    times.push(await timeWebAssembly(api, inModule, readFileSync(file), turns));
  return { target: "Node", times };
}

/** @type {Target} */
export async function chromium(files, turns) {
  await library();
  await ensureChromium();
  /** @type {Record<string, Uint8Array | string>} */
  const extra = { "/": "<!doctype html>", "/peer": await peerModule() };
  for (const [index, file] of files.entries()) extra[`/set/${index}`] = readFileSync(file);
  const server = await serve({
    root: ROOT,
    before: ({ url = "" }, response) => url in extra && response.end(extra[url]),
  });
  const browser = await playwright.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const modules = ["/www/lib/index.js", "/benches/speed/timing.js"];
    const times = await page.evaluate(
      async ({ modules, sets, turns }) => {
        const [api, timing] = await Promise.all(modules.map((path) => import(path)));
        const load = async (/** @type {string} */ path) =>
          new Uint8Array(await (await fetch(path)).arrayBuffer());
        const inModule = await timing.moduleJobs(await load("/peer"));
        const times = [];
        for (let set = 0; set < sets; set++) {
          times.push(await timing.timeWebAssembly(api, inModule, await load(`/set/${set}`), turns));
        }
        return times;
      },
      { modules, sets: files.length, turns },
    );
    return { target: "Chromium", times };
  } finally {
    await browser.close();
    await server.close();
  }
}

/** The slowest verdicts of `solve` in Node, and what such grids do to a batch. */
export async function worstCase() {
  const { solve, solveAll } = await library();
  const gridsIn = (/** @type {string} */ name) =>
    linesOf(join(ROOT, "tests", "data", name))
      .slice(1)
      .map((row) => row.slice(0, 81));
  const empty = ".".repeat(81);
  const full = (await solve(empty)).solution ?? "";
  const groups = {
    "troublesome.tsv": gridsIn("troublesome.tsv"),
    "climbed.tsv": gridsIn("climbed.tsv"),
    "the empty grid": [empty],
    "a full grid": [full],
  };
  const rows = [];
  for (const [name, grids] of Object.entries(groups)) {
    const jobs = grids.map((grid) => [grid, () => solve(grid).then(() => 0)]);
    const times = await alternate(Object.fromEntries(jobs), 15);
    rows.push([name, `${grids.length}`, Math.max(...Object.values(times).map(median)).toFixed(3)]);
  }
  printTable("The slowest verdict, WebAssembly in Node", ["grids", "how many", "ms"], rows);

  const easy = `${full.replace(/[1-4]/g, ".").replace(/^./, full[0])}\n`.repeat(10_000);
  const batch = (/** @type {string} */ text) => () => solveAll(text, { workers: 0 }).then(() => 0);
  const slow = groups["climbed.tsv"][0];
  const { clean, spoilt } = await alternate(
    { clean: batch(easy), spoilt: batch(`${slow}\n${easy}`) },
    15,
  );
  const added = median(spoilt.map((time, turn) => time - clean[turn]));
  console.log(`One climbed grid adds ${added.toFixed(1)} ms to a batch of 10,000.`);
}

/**
 * Times a job of ours and the peer's on both targets.
 * @param {string} title
 * @param {string} job
 * @param {string} input
 * @param {number} items How many things the job makes.
 * @param {number} turns
 */
async function rates(title, job, input, items, turns) {
  const [path, peer] = [join(scratch(), job), `peer-${job}`];
  writeFileSync(path, input);
  const inModule = await moduleJobs(await peerModule());
  const jobs = [job, peer].map((name) => [name, inModule(name, readFileSync(path))]);
  const targets = {
    native: await timeNatively([job, peer], path, turns),
    Node: await alternate(Object.fromEntries(jobs), turns),
  };
  const perSecond = (/** @type {number[]} */ times) =>
    Number(((items * 1000) / median(times)).toPrecision(3)).toLocaleString("en");
  const rows = Object.entries(targets).map(([target, times]) => [
    target,
    perSecond(times[job]),
    perSecond(times[peer]),
    `${speedUp(times[job], times[peer]).toFixed(2)}×`,
  ]);
  printTable(title, ["", "ours", "the crate `sudoku`", "ratio"], rows);
}

/** Grids, by their numbers of solutions. */
const SPARSE = {
  1288151: "...6.....6..19..4..983...67......4......53..........5....5..2.......9...34..8....",
  28618384: "...............3......42.6....7.14...2...37..............53..842...........2...79",
};

/** The peer takes seconds, so there is one turn. */
export async function counting() {
  for (const [count, grid] of Object.entries(SPARSE)) {
    await rates(`Solutions counted a second, of ${count}`, "count", grid, Number(count), 1);
  }
}

/** @param {number} turns */
export function generating(turns) {
  return rates("Minimal puzzles made a second", "generate", "", 2000, turns);
}
