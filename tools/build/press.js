// Builds `lowbit-sudoku/publish`: the crate `press` as a module of its own, its fonts and its script.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shell.js";
import { wasmToolchain } from "../toolchain.js";
import { address, writeHashed } from "./assets.js";
import { writeChunks } from "./bundle.js";
import { digest, digestFolder, LIB, OUT, readIfPresent, WORK, write } from "./files.js";
import { writeGlue } from "./library.js";
import { bindgen, compileCrate, optimize } from "./wasm.js";

const CRATE = "lowbit_sudoku_press";

const built = (/** @type {string} */ name) => join(WORK, "press", name);
const font = (/** @type {string} */ name) => join(ROOT, "press", "fonts", name);

/** Compiles the module if its sources have changed. */
export async function buildPress() {
  const files = ["press/Cargo.toml", "Cargo.lock", "tools/build/press.js"];
  const sources = digest(
    digestFolder(join(ROOT, "press", "src")),
    ...files.map((name) => readFileSync(join(ROOT, name))),
  );
  if (readIfPresent(built("sources")) === sources) return;
  console.log("Building press");
  const env = await wasmToolchain();
  const crate = ["--package", "lowbit-sudoku-press", "--features", "wasm"];
  await bindgen(await compileCrate(CRATE, crate, ["-Copt-level=s"], env), built(""), env);
  await optimize("press", CRATE);
  write(built("sources"), sources);
}

/** Adds to what `writeLibrary` wrote. Until the module has been built, its calls fail to load it. */
export async function writePress() {
  const [glue, types] = ["js", "d.ts"].map((ending) => readIfPresent(built(`${CRATE}.${ending}`)));
  await writeGlue({ glue: glue ?? "", types: types ?? "" }, "press-");
  const names = {
    press: writeHashed("press", glue ? readFileSync(built("module.wasm")) : "", "wasm"),
    western: writeHashed("font-western", readFileSync(font("western.ttf")), "ttf"),
    chinese: writeHashed("font-chinese", readFileSync(font("chinese.ttf")), "ttf"),
  };
  copyFileSync(font("LICENSE"), join(OUT, "font-license.txt"));
  const entry = (/** @type {string[]} */ [key, name]) =>
    `${key}: { name: "${name}", url: ${address(name)} }`;
  write(
    join(OUT, "press-files.js"),
    `export const FILES = { ${Object.entries(names).map(entry)} };\n`,
  );
  write(join(OUT, "press-files.d.ts"), 'export const FILES: typeof import("./files.js").FILES;\n');
  await writeChunks(join(LIB, "publish/api.js"), join(OUT, "publish.js"));
  write(join(OUT, "publish.d.ts"), 'export * from "../publish/api.js";\n');
}
