// The measurements. This file runs in Node and in the browser.

import { count, solve, solveAll } from "../../www/lib/index.js";
import { alternate, median, speedUp } from "../speed/timing.js";

/** @typedef {{ easy: string, typical: string, hardest: string }} Sets */

const TURNS = 11;

/** Flat strings, as a caller's are: `split` would give views into the whole text. */
const linesOf = (/** @type {string} */ text, /** @type {number} */ length) =>
  text.split("\n", length).map((line) => [...line].join(""));

/** @type {(lines: string[], length: number) => string[]} */
const filesOf = (lines, length) =>
  Array.from({ length: lines.length / length }, (_, index) =>
    lines.slice(index * length, (index + 1) * length).join("\n"),
  );

/** @param {string[]} lines */
const oneByOne = (lines) => async () => {
  let unique = 0;
  for (const line of lines) unique += Number((await solve(line)).status === "unique");
  return unique;
};

/** @type {(files: (string | Uint8Array)[], workers?: number) => () => Promise<number>} */
const inBatches = (files, workers) => async () => {
  let unique = 0;
  for (const file of files) unique += (await solveAll(file, { workers })).totals.unique;
  return unique;
};

/**
 * Sixteen puzzles are too few for the sliced engine, so the module solves them one by one in a
 * single call: that is the work of `solve` without its trip through JavaScript.
 * @param {Sets} sets
 */
async function calls({ easy }) {
  const lines = linesOf(easy, 2000);
  const jobs = { single: oneByOne(lines), inside: inBatches(filesOf(lines, 16)) };
  // The best of many short turns: a difference of two times would double their noise.
  const times = await alternate(jobs, 150);
  const [single, inside] = [Math.min(...times.single), Math.min(...times.inside)];
  const micros = (/** @type {number} */ time) => `${((1000 * time) / lines.length).toFixed(2)} µs`;
  return [`await solve(line) takes ${micros(single)}, ${micros(single - inside)} over its work`];
}

/** @param {Sets} sets */
async function small(sets) {
  const report = [];
  for (const [name, length] of /** @type {const} */ ([
    ["easy", 8000],
    ["typical", 4000],
    ["hardest", 400],
  ])) {
    const lines = linesOf(sets[name], length);
    const batches = [1, 10, 100].map((size) => [size, inBatches(filesOf(lines, size))]);
    const jobs = { single: oneByOne(lines), ...Object.fromEntries(batches) };
    const times = await alternate(jobs, TURNS);
    const ratios = [1, 10, 100].map((size) => `${speedUp(times.single, times[size]).toFixed(2)}×`);
    report.push(
      `${name}: batches of 1, 10 and 100 take ${ratios.join(", ")} as long as single calls`,
    );
  }
  return report;
}

/** @param {Sets} sets */
async function large({ easy }) {
  const file = new TextEncoder().encode(easy.repeat(10));
  const batch = await solveAll(file);
  const jobs = {
    "on the calling thread": inBatches([file], 0),
    "with workers": inBatches([file]),
    "for toText()": () => batch.toText().length / (81 + " unique\n".length),
  };
  const times = Object.entries(await alternate(jobs, 5));
  const each = times.map(
    ([name, turns]) => `${((1e6 * median(turns)) / batch.length).toFixed(0)} ns ${name}`,
  );
  return [`${batch.length} easy lines, each: ${each.join(", ")}`];
}

/** @param {Sets} sets */
async function workers({ hardest }) {
  const file = new TextEncoder().encode(hardest);
  const jobs = Object.fromEntries([0, 1, 2].map((number) => [number, inBatches([file], number)]));
  const times = await alternate(jobs, TURNS);
  const [none, one] = [0, 1].map((number) => speedUp(times[2], times[number]).toFixed(2));
  return [`hardest: two workers are ${one}× as fast as one, and ${none}× as the calling thread`];
}

/** @param {Sets} sets */
async function abort({ hardest }) {
  const file = hardest.repeat(50);
  /** @type {Record<string, (signal: AbortSignal) => Promise<unknown>>} */
  const works = {
    count: (signal) => count(".".repeat(81), { limit: Infinity, signal }),
    solveAll: (signal) => solveAll(file, { signal }),
    "solveAll on the calling thread": (signal) => solveAll(file, { signal, workers: 0 }),
  };
  const worst = [];
  for (const [name, work] of Object.entries(works)) {
    const delays = [];
    for (let wait = 50; wait < 100; wait += 7) {
      const due = performance.now() + wait;
      await work(AbortSignal.timeout(wait)).catch(() => {});
      delays.push(performance.now() - due);
    }
    worst.push(`${name} ${Math.max(...delays).toFixed(0)} ms`);
  }
  return [`the longest wait from a signal's due time to the rejection: ${worst.join(", ")}`];
}

/** @type {Record<string, (sets: Sets) => Promise<string[]>>} */
export const PARTS = { calls, small, large, workers, abort };
