// Compiles the crate to WebAssembly: cargo, then wasm-bindgen, then wasm-opt.

import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { capture, ROOT, run, ToolError } from "../shell.js";
import { UNOPTIMISED, WASM_BUILD, WASM_TARGET, wasmToolchain } from "../toolchain.js";
import { digest, digestFolder, readIfPresent, WORK, write } from "./files.js";
import { HINT_UNUSED, sizeHints } from "./size-hints.js";

/**
 * The first module takes one classic puzzle at a time, the classic one lists, traces and large
 * counts too, and the full one can do everything. The few browsers without SIMD have no classic one.
 */
export const VARIANTS = ["first-simd", "first-scalar", "classic-simd", "full-simd", "full-scalar"];

/** Code that only the larger modules export is then unused, and the linker drops it. */
const LEAN = ["--cfg=lean", "-Aunused"];

const CRATE = "lowbit_sudoku";

/** What wasm-opt may use: Rust's defaults, which browsers have had since Safari 15. */
const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** The full module goes without: minutes of these passes take only 6% off it. */
const SHRINK = ["-Os", "--reorder-functions-by-name", "--one-caller-inline-max-function-size=30"];

/**
 * Writes the JavaScript glue for a module, beside a copy of the module that fits the glue.
 * @param {string} module
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env From `wasmToolchain`.
 * @param {string[]} flags
 */
export function bindgen(module, folder, env, ...flags) {
  const options = ["--quiet", "--locked", "--target-dir", WASM_BUILD, ...UNOPTIMISED];
  const args = [module, folder, ...flags];
  return run("cargo", ["run", ...options, "-p", "bindgen-runner", "--", ...args], { env });
}

/**
 * Builds those of the variants whose sources have changed.
 * @param {string[]} variants
 */
export async function buildWasm(variants) {
  const sources = digest(
    ...["src", "tools/bindgen"].map((folder) => digestFolder(join(ROOT, folder))),
    ...["Cargo.toml", "Cargo.lock"].map((name) => readFileSync(join(ROOT, name))),
    ...["wasm.js", "size-hints.js"].map((name) => readFileSync(new URL(name, import.meta.url))),
  );
  const stampOf = (/** @type {string} */ variant) => join(WORK, variant, "sources");
  const stale = variants.filter((variant) => readIfPresent(stampOf(variant)) !== sources);
  if (stale.length === 0) return;

  const env = await wasmToolchain();
  /** @type {Record<string, string[]>} */
  const functions = {};
  // Cargo builds one variant at a time, on one core; wasm-opt takes the other meanwhile.
  let optimizing = Promise.resolve();
  for (const variant of stale) {
    console.log(`Building ${variant}`);
    const [tier, flavour] = variant.split("-");
    const features = tier === "full" ? "wasm,full" : "wasm";
    functions[features] ??= await listFunctions(features, env);
    const hints = writeSizeHints(functions[features], variant);
    const simd = flavour === "simd" ? ["-Ctarget-feature=+simd128"] : [];
    const lean = tier === "first";
    const args = [`-Cllvm-args=-forceattrs-csv-path=${hints}`, ...simd, ...(lean ? LEAN : [])];
    const module = await cargo(features, args, env);
    await bindgen(module, join(WORK, variant), env, ...(lean ? ["--lean"] : []));
    await optimizing;
    optimizing = optimize(variant).then(() => write(stampOf(variant), sources));
    optimizing.catch(() => {});
  }
  await optimizing;
}

/** @type {(features: string, rustcArgs: string[], env: NodeJS.ProcessEnv) => Promise<string>} */
const cargo = (features, rustcArgs, env) =>
  compileCrate(CRATE, ["--no-default-features", "--features", features], rustcArgs, env);

/**
 * @param {string} crate
 * @param {string[]} cargoArgs Which package, and its features.
 * @param {string[]} rustcArgs For this crate alone, so all variants share their dependencies.
 * @param {NodeJS.ProcessEnv} env
 */
export async function compileCrate(crate, cargoArgs, rustcArgs, env) {
  const cargoHome = env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Panic messages name source files; the builder's own folders are no part of that.
  const flags = `--remap-path-prefix=${join(cargoHome, "registry", "src")}=`;
  // Cargo locks its folder, so the other crates have their own and can be built meanwhile.
  const folder = crate === CRATE ? WASM_BUILD : join(WASM_BUILD, "annex");
  // biome-ignore format: a line a concern
  const { passed, log } = await capture("cargo", [
    "rustc", "--quiet", "--locked", "--release", "--lib", "--crate-type", "cdylib",
    "--target", WASM_TARGET, "--target-dir", folder,
    ...cargoArgs,
    // Dependencies are built for size, and our own code for speed.
    "--config", 'profile.release.opt-level="z"',
    "--", "-Copt-level=3", "-Csymbol-mangling-version=v0", ...rustcArgs,
  ], { ...env, CARGO_ENCODED_RUSTFLAGS: flags });
  process.stderr.write(log.replace(HINT_UNUSED, ""));
  if (!passed) throw new ToolError(`Failed: cargo rustc ${cargoArgs.join(" ")}`);
  return join(folder, WASM_TARGET, "release", `${crate}.wasm`);
}

/**
 * The mangled names of the crate's functions, from its unoptimised LLVM code.
 * @param {string} features
 * @param {NodeJS.ProcessEnv} env
 */
async function listFunctions(features, env) {
  mkdirSync(WORK, { recursive: true });
  // Cargo runs rustc again only if an argument is new.
  const file = join(WORK, `${Date.now()}.ll`);
  const args = [`--emit=llvm-ir=${file}`, "-Copt-level=0", "-Clto=off", "-Awarnings"];
  await cargo(features, args, env);
  const code = readFileSync(file, "utf8");
  rmSync(file);
  return [...code.matchAll(/^define [^@]*@([\w.$]+)\(/gm)].map(([, name]) => name);
}

/**
 * Writes which functions to keep small, and returns the file.
 * @param {string[]} functions
 * @param {string} variant
 */
function writeSizeHints(functions, variant) {
  const folder = join(WORK, variant, "hints");
  rmSync(folder, { recursive: true, force: true });
  const hints = sizeHints(functions, variant);
  // Cargo does not look inside the file, so its name changes with it.
  const file = join(folder, digest(hints));
  write(file, hints);
  // LLVM's arguments are split at spaces, which the project's own folder may have.
  return relative(ROOT, file);
}

/** @param {string} variant */
export function optimize(variant, crate = CRATE) {
  const wasmOpt = fileURLToPath(new URL("bin/wasm-opt", import.meta.resolve("binaryen")));
  const features = variant.endsWith("simd") ? [...FEATURES, "simd"] : FEATURES;
  // biome-ignore format: a line a concern
  return run(process.execPath, [
    wasmOpt, join(WORK, variant, `${crate}_bg.wasm`), "-o", join(WORK, variant, "module.wasm"),
    ...(variant.startsWith("full") ? [] : SHRINK),
    "--strip-debug", "--strip-producers", "--strip-target-features",
    ...features.map((feature) => `--enable-${feature}`),
  ]);
}

/**
 * What the last build of a variant left, if there was one.
 * @param {string} variant
 */
export function builtVariant(variant) {
  const path = (/** @type {string} */ name) => join(WORK, variant, name);
  if (!existsSync(path("module.wasm"))) return undefined;
  return {
    variant,
    bytes: readFileSync(path("module.wasm")),
    glue: readFileSync(path(`${CRATE}.js`), "utf8"),
    types: readFileSync(path(`${CRATE}.d.ts`), "utf8"),
  };
}
