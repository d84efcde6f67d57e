// Builds `lowbit-sudoku/photo`: the crate `photo` as a module of its own, its worker and its script.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shell.js";
import { wasmToolchain } from "../toolchain.js";
import { address, importer, writeHashed, writeText } from "./assets.js";
import { bundle, writeChunks } from "./bundle.js";
import { digest, digestFolder, LIB, OUT, readIfPresent, WORK, write } from "./files.js";
import { bindgen, compileCrate, optimize } from "./wasm.js";

const CRATE = "lowbit_sudoku_photo";
const FLAVOURS = ["simd", "scalar"];

/** @type {(flavour: string, name: string) => string} */
const built = (flavour, name) => join(WORK, `photo-${flavour}`, name);

/** Compiles the modules if their sources have changed. */
export async function buildPhoto() {
  const files = ["photo/Cargo.toml", "photo/weights.bin", "Cargo.lock", "tools/build/photo.js"];
  const sources = digest(
    digestFolder(join(ROOT, "photo", "src")),
    ...files.map((name) => readFileSync(join(ROOT, name))),
  );
  for (const flavour of FLAVOURS) {
    if (readIfPresent(built(flavour, "sources")) === sources) continue;
    console.log(`Building photo-${flavour}`);
    const env = await wasmToolchain();
    const crate = ["--package", "lowbit-sudoku-photo", "--features", "wasm"];
    const simd = flavour === "simd" ? ["-Ctarget-feature=+simd128"] : [];
    await bindgen(await compileCrate(CRATE, crate, simd, env), built(flavour, ""), env);
    await optimize(`photo-${flavour}`, CRATE);
    write(built(flavour, "sources"), sources);
  }
}

/** Adds to what `writeLibrary` wrote, if the modules were ever built. */
export async function writePhoto() {
  const glue = readIfPresent(built("simd", `${CRATE}.js`));
  if (glue === undefined) return;
  // Of wasm-bindgen's own loader, which can fetch, only the last step is needed.
  const start = `let started;
    export const start = (module) => (started ??= WebAssembly.instantiate(module, __wbg_get_imports())
      .then((instance) => __wbg_finalize_init(instance, module)));`;
  write(join(OUT, "photo-glue.js"), `${glue.replace(/^export \{.*/gm, "")}\n${start}\n`);
  const types = readFileSync(built("simd", `${CRATE}.d.ts`), "utf8");
  const startType = "export function start(module: WebAssembly.Module): Promise<unknown>;";
  write(join(OUT, "photo-glue.d.ts"), `${types}\n${startType}\n`);

  const worker = await bundle({ entryPoints: [join(LIB, "photo/worker.js")], format: "iife" });
  const modules = FLAVOURS.map((flavour) => {
    const name = writeHashed(
      `photo-${flavour}`,
      readFileSync(built(flavour, "module.wasm")),
      "wasm",
    );
    return `${flavour}: { name: "${name}", url: ${address(name)} }`;
  });
  const url = address(writeHashed("photo-worker", worker));
  const loadText = importer(writeText("photo-worker-text", worker));
  write(
    join(OUT, "photo-files.js"),
    `export const MODULES = { ${modules} };\nexport const WORKER = { url: ${url}, loadText: ${loadText} };\n`,
  );
  write(
    join(OUT, "photo-files.d.ts"),
    `export const MODULES: typeof import("./files.js").FILES;
export const WORKER: import("../runtime/spawn.js").Script;\n`,
  );
  await writeChunks(join(LIB, "photo/scan.js"), join(OUT, "photo.js"));
  write(join(OUT, "photo.d.ts"), 'export * from "../photo/scan.js";\n');
}
