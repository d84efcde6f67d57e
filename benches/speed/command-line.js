// `sudoku solve` as a whole process.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { linesOf, scratch, sudokuProgram, timeNatively } from "./programs.js";
import { setName } from "./tables.js";
import { median, speedUp } from "./timing.js";

/**
 * @param {string[]} files
 * @param {number} turns
 */
export async function commandLine(files, turns) {
  const program = await sudokuProgram();
  const named = (/** @type {string} */ set) =>
    files.find((file) => setName(file) === set) ?? files[0];
  const lines = linesOf(named("easy"));
  const million = Array.from(
    { length: 1e6 },
    (_, index) => `${lines[index % lines.length]}\n`,
  ).join("");
  await twoCores(program, named("hardest"), turns);
  await wholeJob(program, million, turns);
  for (const millions of [1, 10]) await fromPipe(program, Buffer.from(million), millions);
}

/**
 * Solves one file into a new one, and returns the milliseconds that the process took.
 * @param {string} program
 * @param {string} file
 * @param {number} threads
 */
function solveToFile(program, file, threads) {
  const path = join(scratch(), "answers");
  rmSync(path, { force: true });
  const out = openSync(path, "w");
  const start = performance.now();
  execFileSync(program, ["solve", "--threads", `${threads}`, file], {
    stdio: ["ignore", out, "inherit"],
  });
  const time = performance.now() - start;
  closeSync(out);
  return time;
}

/**
 * @param {string} program
 * @param {string} file
 * @param {number} turns
 */
async function twoCores(program, file, turns) {
  const runs = Array.from({ length: 2 * turns }, () =>
    [1, 2].map((n) => solveToFile(program, file, n)),
  );
  const ratio = speedUp(
    runs.map(([, two]) => two),
    runs.map(([one]) => one),
  );
  console.log(`Two threads on ${setName(file)}: ${ratio.toFixed(2)}× the speed of one.`);
}

/**
 * @param {string} program
 * @param {string} text
 * @param {number} turns
 */
async function wholeJob(program, text, turns) {
  const file = join(scratch(), "million");
  writeFileSync(file, text);
  const [whole, engine] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let turn = 0; turn < turns; turn++) {
    whole.push(solveToFile(program, file, 1));
    engine.push(...(await timeNatively(["engine"], file, 1)).engine);
  }
  const [total, own] = [whole, engine].map((times) => median(times).toFixed(0));
  const ratio = speedUp(engine, whole).toFixed(2);
  console.log(`A million puzzles, file to file: ${total} ms, ${ratio}× the engine's ${own} ms.`);
}

/**
 * @param {string} program
 * @param {Buffer} million
 * @param {number} millions
 */
async function fromPipe(program, million, millions) {
  const start = performance.now();
  const child = spawn(program, ["solve"], { stdio: ["pipe", "ignore", "inherit"] });
  for (let sent = 0; sent < millions; sent++) {
    if (!child.stdin.write(million)) await once(child.stdin, "drain");
  }
  const status = `/proc/${child.pid}/status`;
  const peak = existsSync(status) && /VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1];
  child.stdin.end();
  await once(child, "close");
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  const memory = peak ? `, at most ${(Number(peak) / 1024).toFixed(1)} MB` : "";
  console.log(`${millions} million lines from a pipe: ${seconds} s${memory}.`);
}
