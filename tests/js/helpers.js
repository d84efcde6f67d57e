import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { register } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { DATA, ROOT } from "../../tools/shell.js";
import { SudokuError } from "../../www/lib/error.js";

export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const HARD =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const EMPTY = ".".repeat(81);
/** `PUZZLE` with a 1 in r1c3, where a 4 belongs. Nothing clashes. */
export const UNSOLVABLE = `531${PUZZLE.slice(3)}`;
/** `SOLUTION` without a rectangle of 1s and 3s. */
export const TWO_WAYS = [...SOLUTION]
  .map((digit, cell) => ([32, 35, 41, 44].includes(cell) ? "." : digit))
  .join("");

const ALPHABET = ".123456789ABCDEFGHIJKLMNOP";
export const digitsOf = (grid) => [...grid].map((symbol) => Math.max(0, ALPHABET.indexOf(symbol)));

export function rowsOf(grid) {
  const [digits, size] = [digitsOf(grid), Math.sqrt(grid.length)];
  return Array.from({ length: size }, (_, row) => digits.slice(row * size, (row + 1) * size));
}

/** Checks a solution under the classic rules, with no help from the library. */
export function assertSolves(givens, solution) {
  const size = Math.sqrt(givens.length);
  const height = [5, 4, 3, 2].find((rows) => rows * rows <= size && size % rows === 0);
  const seen = new Set();
  assert.equal(solution.length, givens.length);
  const clues = digitsOf(givens);
  digitsOf(solution).forEach((digit, cell) => {
    assert.ok(digit >= 1 && digit <= size && [0, digit].includes(clues[cell]));
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = [Math.floor(row / height), Math.floor(column / (size / height))];
    seen.add(`r${row} ${digit}`).add(`c${column} ${digit}`).add(`b${box} ${digit}`);
  });
  assert.equal(seen.size, 3 * size * size, `${solution} repeats a digit`);
}

/** Seeded lines with every verdict: known puzzles relabelled, with a few cells changed. */
export function mixedLines(count, seed = 1) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return Array.from({ length: count }, () => {
    const shift = below(9);
    const cells = digitsOf(below(8) ? PUZZLE : HARD).map((d) => d && ((d + shift) % 9) + 1);
    for (let edits = below(8); edits > 0; edits--) cells[below(81)] = below(8) ? 0 : below(10);
    return cells.map((digit) => ALPHABET[digit]).join("");
  });
}

export async function collect(iterable, most = Infinity) {
  const items = [];
  for await (const item of iterable) if (items.push(item) >= most) break;
  return items;
}

export function rejectsWith(promise, code, message = /./) {
  return assert.rejects(promise, (error) => {
    assert.ok(error instanceof SudokuError, `${error} is no SudokuError`);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}

let copies = 0;
/** The library behind `index.js`, with nothing loaded yet. */
export function freshRuntime() {
  if (copies === 0) register("./copies.js", import.meta.url);
  return import(`../../www/lib/wasm/runtime.js?${copies++}`);
}

const WASM = join(ROOT, "www/lib/wasm");
export const wasmPath = (name) =>
  join(
    WASM,
    readdirSync(WASM).find((f) => f.startsWith(name)),
  );

/** A fresh library that runs one variant, whichever it asks for. */
export async function runtimeOn(variant) {
  const runtime = await freshRuntime();
  await runtime.init({ locate: () => wasmPath(variant) });
  return runtime;
}

/** Lets a test see or replace the exports of each instance that is made on this thread. */
export function interceptInstances(t, change) {
  const { instantiate } = WebAssembly;
  t.mock.method(WebAssembly, "instantiate", async (module, imports) => {
    const { exports } = await instantiate(module, imports);
    return { exports: change({ ...exports }) };
  });
}

/** Runs a module in a new Node, with the library as `sudoku`, and returns what it prints. */
export async function inNewProcess(code, flags = []) {
  const entry = new URL("../../www/lib/index.js", import.meta.url);
  const script = `import * as sudoku from "${entry}";\n${code}`;
  const args = [...flags, "--input-type=module", "--eval", script];
  return (
    await promisify(execFile)(process.execPath, args, { cwd: ROOT, timeout: 120_000 })
  ).stdout.trim();
}

/** A file of the outside collections. Where it is absent, marks the test as skipped. */
export function sharedData(t, path) {
  const file = join(DATA, path);
  if (existsSync(file)) return readFileSync(file);
  t.skip(`no outside data (${path})`);
}
