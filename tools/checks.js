// Every check of `npm test`.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET } from "./shell.js";
import { UNOPTIMISED, WASM_BUILD, WASM_TARGET } from "./toolchain.js";

/**
 * @typedef {object} Check
 * @property {string} name
 * @property {"native" | "wasm" | "browser"} lane The first two run side by side, then the third.
 * @property {string[][]} commands
 * @property {boolean} [wasm] Whether it runs in the toolchain for WebAssembly.
 * @property {boolean} [needsBuild]
 */

/** Crates outside the workspace: they link a peer or a fuzzer. */
const OUTSIDE = ["benches/peer/Cargo.toml", "fuzz/Cargo.toml"]
  .filter((manifest) => existsSync(join(ROOT, manifest)))
  .map((manifest) => ["--manifest-path", manifest]);

/**
 * @param {string} folder Each toolchain builds in its own.
 * @param {string[]} args
 */
const clippy = (folder, ...args) => [
  ...["cargo", "clippy", "--quiet", "--target-dir", folder, ...UNOPTIMISED, ...args],
  ...["--", "--deny", "warnings"],
];

const CRATES = ["", "-photo", "-press"].flatMap((name) => ["--package", `lowbit-sudoku${name}`]);
const WITH_FEATURES = ["--locked", "--target", WASM_TARGET, "--no-default-features", "--features"];

/** @param {string[]} folders */
const nodeTests = (...folders) => [
  ...[process.execPath, "--test", "--test-reporter=spec"],
  ...folders.flatMap((folder) =>
    readdirSync(join(ROOT, "tests", folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => `tests/${folder}/${name}`),
  ),
];

/** The tests that install the package take long, and are a check of their own. */
const QUICK = readdirSync(join(ROOT, "tests"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "embed")
  .map(({ name }) => name);

/** @type {Check[]} */
export const CHECKS = [
  {
    name: "rustfmt",
    lane: "native",
    commands: [["--all"], ...OUTSIDE].map((crates) => ["cargo", "fmt", "--check", ...crates]),
  },
  {
    name: "biome",
    lane: "native",
    commands: [["npx", "biome", "ci", "--colors=off", "--error-on-warnings"]],
  },
  {
    name: "rust",
    lane: "native",
    commands: [["cargo", "test", "--quiet", "--locked", "--no-fail-fast", ...CRATES]],
  },
  {
    name: "clippy",
    lane: "native",
    commands: [
      clippy(TARGET, "--locked", "--all-targets", "--keep-going", ...CRATES),
      clippy(TARGET, "--locked", "--all-targets", "--keep-going", "--no-default-features"),
      ...OUTSIDE.map((crate) => clippy(TARGET, ...crate, "--all-targets")),
    ],
  },
  {
    name: "clippy-wasm",
    lane: "native",
    wasm: true,
    commands: [
      clippy(WASM_BUILD, ...WITH_FEATURES, "wasm"),
      [...clippy(WASM_BUILD, ...WITH_FEATURES, "wasm,full"), "-C", "target-feature=+simd128"],
      clippy(WASM_BUILD, ...WITH_FEATURES, "wasm", "--package", "lowbit-sudoku-photo"),
      clippy(WASM_BUILD, ...WITH_FEATURES, "wasm", "--package", "lowbit-sudoku-press"),
      clippy(WASM_BUILD, "--locked", "--package", "bindgen-runner"),
    ],
  },
  { name: "build", lane: "wasm", commands: [[process.execPath, "tools/build.js"]] },
  {
    name: "tsc",
    lane: "wasm",
    needsBuild: true,
    commands: ["tsconfig.json", "tsconfig.worker.json"].map((file) => ["npx", "tsc", "-p", file]),
  },
  { name: "node", lane: "wasm", needsBuild: true, commands: [nodeTests(...QUICK)] },
  { name: "install", lane: "wasm", needsBuild: true, commands: [nodeTests("embed")] },
  { name: "browser", lane: "browser", needsBuild: true, commands: [["npx", "playwright", "test"]] },
];
