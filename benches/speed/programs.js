// Builds the programs that are timed, each at most once.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "../../tools/shell.js";
import { WASM_TARGET, wasmToolchain } from "../../tools/toolchain.js";
import { expectAgreement } from "./timing.js";

export const PEER = join(ROOT, "benches", "peer");

/**
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => {
    made ??= make();
    return made;
  };
}

/** The package, as `npm run build` makes it. */
export const library = once(async () => {
  const { build } = await import("../../tools/build/index.js");
  await build();
  return import("../../www/lib/index.js");
});

/** The bytes of `benches/peer` as WebAssembly with SIMD. */
export const peerModule = once(async () => {
  const env = { ...(await wasmToolchain()), RUSTFLAGS: "-C target-feature=+simd128" };
  const kind = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET];
  const folder = join(PEER, "target", "wasm");
  await run("cargo", ["rustc", "--quiet", "--release", "--target-dir", folder, ...kind], {
    cwd: PEER,
    env,
  });
  return new Uint8Array(readFileSync(join(folder, WASM_TARGET, "release", "peer_bench.wasm")));
});

/** `benches/peer` as a program. `RUSTFLAGS` applies to the peer and to us alike. */
const peerProgram = once(async () => {
  await run("cargo", ["build", "--quiet", "--release"], { cwd: PEER });
  return join(PEER, "target", "release", "peer-bench");
});

/** The path of `sudoku`. */
export const sudokuProgram = once(async () => {
  await run("cargo", ["build", "--quiet", "--release"]);
  return join(ROOT, "target", "release", "sudoku");
});

/** A folder that goes when the process ends. */
export const scratch = once(() => {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
});

/**
 * Runs jobs of `benches/peer` natively, in turn.
 * @param {string[]} jobs
 * @param {string} path
 * @param {number} turns
 */
export async function timeNatively(jobs, path, turns) {
  const printed = execFileSync(await peerProgram(), [`${turns + 1}`, path, ...jobs]);
  const runs = printed
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  expectAgreement(new Set(runs.map((fields) => fields[2])));
  const timesOf = (/** @type {string} */ job) =>
    runs
      .filter(([name]) => name === job)
      .slice(1)
      .map(([, time]) => Number(time));
  return Object.fromEntries(jobs.map((job) => [job, timesOf(job)]));
}

/** @param {string} path */
export const linesOf = (path) => readFileSync(path, "latin1").trim().split(/\r?\n/);
