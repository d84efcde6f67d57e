// Slower solvers, on an even sample of each file.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { run, which } from "../../tools/shell.js";
import { linesOf, PEER, scratch, timeNatively } from "./programs.js";
import { printTable, setName, threeFigures } from "./tables.js";
import { alternate, median } from "./timing.js";

const SAMPLE = 100;
const TURNS = 3;

/** @typedef {(lines: string[]) => Promise<number[]>} Solver Returns its times in milliseconds. */

/** @param {() => unknown} work */
async function time(work) {
  const job = () => {
    work();
    return 0;
  };
  return (await alternate({ job }, TURNS)).job;
}

/** @type {Solver} */
async function classic(lines) {
  const path = join(scratch(), "sample");
  writeFileSync(path, lines.join("\n"));
  return (await timeNatively(["classic"], path, TURNS)).classic;
}

/** @type {Solver} Less the time that it takes to start. */
async function qqwing(lines) {
  const solve = (/** @type {string} */ input) => () =>
    execFileSync("qqwing", ["--solve", "--one-line"], { input });
  const start = median(await time(solve("")));
  return (await time(solve(`${lines.join("\n")}\n`))).map((total) => total - start);
}

/** @returns {Promise<Record<string, Solver>>} */
async function npmSolvers() {
  await run("npm", ["ci", "--silent"], { cwd: PEER });
  const load = createRequire(join(PEER, "package.json"));
  const { solvepuzzle } = load("sudoku");
  const { SudokuSolver } = load("@algorithm.ts/sudoku");
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  /** @type {(blank: unknown, solve: (cells: unknown[]) => unknown) => Solver} */
  const fromZero = (blank, solve) => (lines) => {
    const boards = lines.map((line) => [...line].map((cell) => (cell > "0" ? +cell - 1 : blank)));
    return time(() => {
      if (!boards.every(solve)) throw new Error("A peer found no solution.");
    });
  };
  return {
    "npm `sudoku`, Node": fromZero(null, (cells) => solvepuzzle(cells)),
    "npm `@algorithm.ts/sudoku`, Node": fromZero(-1, (cells) => solver.solve(cells, Array(81))),
  };
}

/** @param {string[]} files */
export async function othersTable(files) {
  if (!which("qqwing")) console.log("qqwing is not installed, so it has no row.");
  const solvers = {
    "our classic engine, native": classic,
    ...(which("qqwing") ? { "qqwing, native": qqwing } : {}),
    ...(await npmSolvers()),
  };
  const rows = [];
  for (const [name, solver] of Object.entries(solvers)) {
    const row = [name];
    for (const file of files) {
      const all = linesOf(file);
      const lines = all.filter((_, index) => index % Math.ceil(all.length / SAMPLE) === 0);
      row.push(threeFigures((median(await solver(lines)) * 1000) / lines.length));
    }
    rows.push(row);
  }
  printTable("Microseconds to the first solution", ["", ...files.map(setName)], rows);
}
