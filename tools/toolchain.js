// Finds or installs a Rust that can build WebAssembly.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, CACHE, output, TARGET, ToolError, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Cargo's folder for this toolchain, which may not be the one that builds native code. */
export const WASM_BUILD = join(TARGET, "wasm");

/** Cargo options for code that is only checked, or runs for a moment. */
export const UNOPTIMISED = ["--config=profile.dev.opt-level=0", "--config=profile.dev.debug=false"];

const CONDA_RUST = "1.96.0";
const CONDA_PREFIX = join(CACHE, `rust-${CONDA_RUST}`);

/** @type {Promise<NodeJS.ProcessEnv> | undefined} */
let found;

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env);
  return libraries !== undefined && existsSync(libraries);
}

/**
 * An environment in which `cargo` builds for `WASM_TARGET`. In order: the Rust on `PATH`; the one
 * in the cache folder; `rustup target add`; conda-forge's Rust, installed into the cache folder.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export function wasmToolchain() {
  // Builds that run side by side must not both install it.
  found ??= findOrInstall();
  return found;
}

async function findOrInstall() {
  const own = { ...process.env };
  const cached = { ...own, PATH: join(CONDA_PREFIX, "bin") + delimiter + own.PATH };
  const ready = [own, cached].find(hasWasmTarget);
  if (ready) return ready;

  console.log(`Installing Rust's ${WASM_TARGET} target`);
  if (which("rustup")) {
    await attempt("rustup", ["target", "add", WASM_TARGET]);
    if (hasWasmTarget(own)) return own;
  }
  const conda = which("micromamba", "mamba", "conda");
  if (conda) {
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const where = ["--prefix", CONDA_PREFIX, "--override-channels", "--channel", "conda-forge"];
    await attempt(conda, ["create", "--yes", "--quiet", ...where, ...packages]);
    if (hasWasmTarget(cached)) return cached;
  }
  throw new ToolError(
    `The build needs Rust with the ${WASM_TARGET} target. Install Rust from https://rustup.rs ` +
      `and run "rustup target add ${WASM_TARGET}", or put micromamba on PATH. Then try again.`,
  );
}
