// Results as Markdown.

import { parse } from "node:path";
import { linesOf } from "./programs.js";
import { geometricMean, median, speedUp } from "./timing.js";

/** @import { Measured } from "./targets.js" */

/** @param {string} path */
export const setName = (path) => parse(path).name;

/** @param {number} value */
export const threeFigures = (value) => Number(value.toPrecision(3)).toLocaleString("en");

/**
 * @param {string} title
 * @param {string[]} head
 * @param {string[][]} rows
 */
export function printTable(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}\n`);
}

/**
 * Our speed as a multiple of the peer's, for each file.
 * @param {Measured} measured
 * @param {string} job
 */
export const ratios = ({ times }, job) => times.map((file) => speedUp(file[job], file.peer));

/**
 * @param {string[]} files
 * @param {Measured[]} measured
 */
export function printRatios(files, measured) {
  const sets = files.map(setName);
  const jobs = { batch: "batch", single: "one at a time" };
  const rows = Object.entries(jobs).flatMap(([job, name]) =>
    measured.map((one) => {
      const each = ratios(one, job);
      return [`${name}, ${one.target}`, ...[...each, geometricMean(each)].map((r) => r.toFixed(2))];
    }),
  );
  printTable("Times the speed of the crate `sudoku` 0.8", ["", ...sets, "geometric mean"], rows);

  const puzzles = files.map((file) => linesOf(file).length);
  const absolute = Object.entries({ ...jobs, peer: "the crate `sudoku`" }).flatMap(([job, name]) =>
    measured.map(({ target, times }) => [
      `${name}, ${target}`,
      ...times.map((file, index) => threeFigures((median(file[job]) * 1000) / puzzles[index])),
    ]),
  );
  printTable("Microseconds a puzzle", ["", ...sets], absolute);
}
