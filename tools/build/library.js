// Fills www/lib/wasm: the modules, their glue, the worker, the words, and the bundled runtime.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT, ToolError } from "../shell.js";
import { address, HASHED, importer, writeHashed, writeText } from "./assets.js";
import { bundle, isShared, leaveOut, minifyStyles, SETTINGS } from "./bundle.js";
import { writeCatalogues, writeElementEnglish } from "./catalogues.js";
import { digest, digestFolder, LIB, OUT, write } from "./files.js";
import { builtVariant, VARIANTS } from "./wasm.js";

/** @typedef {NonNullable<ReturnType<typeof builtVariant>>} Built */

/** Vite warns of a chunk of over 500 KB. */
const PIECE = 480_000;

/** Files in `OUT` that only the build and the type checker read. */
export const INTERMEDIATE = /^(glue|files|english)\.js$|\.d\.ts$/;

/**
 * @param {string[]} fresh The variants just built. An older build of another is used if it fits.
 */
export async function writeLibrary(fresh) {
  const built = VARIANTS.flatMap((variant) => builtVariant(variant) ?? []);
  const model = built.find(({ variant }) => fresh.includes(variant)) ?? built[0];
  if (!model) throw new ToolError("No WebAssembly has been built yet.");
  const fitting = built.filter(({ glue }) => sortedLines(glue) === sortedLines(model.glue));
  const misfit = fresh.find((name) => !fitting.some(({ variant }) => variant === name));
  if (misfit) throw new ToolError(`${misfit} and ${model.variant} differ in imports or exports.`);

  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const stamp = `lowbit-sudoku ${version} ${digestFolder(join(ROOT, "src", "wasm"))}`;
  const modules = new Map(fitting.map(({ variant, bytes }) => [variant, stamped(bytes, stamp)]));

  rmSync(OUT, { recursive: true, force: true });
  await writeGlue(model);
  // The worker is a file, and also a string for where a worker cannot start from that file.
  const worker = await bundle({ entryPoints: [join(LIB, "runtime/worker.js")], format: "iife" });
  writeFileList([
    `export const STAMP = "${stamp}";`,
    // Webpack writes the address of the source, a `file:`, into `import.meta.url`.
    String.raw`export const SERVED_AS_BUILT = /^http.*\/wasm\/runtime\.js(\?|$)/.test(import.meta.url);`,
    `export const FILES = ${writeModules(modules)};`,
    `export const INLINE = ${writeInline(modules)};`,
    `export const CATALOGUES = ${writeCatalogues()};`,
    `export const workerUrl = ${address(writeHashed("worker", worker))};`,
    `export const loadWorkerText = ${importer(writeText("worker-text", worker))};`,
    `export const loadFormatter = ${importer("words.js")};`,
    `export const loadNearest = ${importer(writeHashed("nearest", await alone("nearest")))};`,
  ]);
  write(join(OUT, "words.js"), await alone("words"));
  write(join(OUT, "words.d.ts"), 'export * from "../runtime/words.js";\n');
  writeElementEnglish();
  await writeRuntime();
  await writeElement();
}

/** @param {string} text */
const sortedLines = (text) => text.split("\n").sort().join("\n");

/**
 * Adds an empty custom section named `stamp`, which the script looks for.
 * @param {Uint8Array} module
 * @param {string} stamp Short enough for its length to fit in one byte.
 */
function stamped(module, stamp) {
  const name = Buffer.from(stamp);
  return Buffer.concat([module, Buffer.of(0, name.length + 1, name.length), name]);
}

/**
 * wasm-bindgen's glue holds one instance for good. Wrapped in a function it can hold any number,
 * which is how a module is replaced after a trap.
 * @param {Built} model
 */
async function writeGlue({ glue, types }) {
  write(join(OUT, "exports.js"), glue);
  const names = [...glue.matchAll(/^export (?:function|class) (\w+)/gm)].map(([, name]) => name);
  const used = ["default", ...names.filter((name) => name !== "start")];
  const body = await bundle({
    stdin: { contents: `export { ${used} } from "./exports.js";`, resolveDir: OUT },
    format: "iife",
    globalName: "glue",
  });
  rmSync(join(OUT, "exports.js"));
  write(join(OUT, "glue.js"), `export function bind() {\n${body}return glue;\n}\n`);
  write(join(OUT, "exports.d.ts"), types);
  write(join(OUT, "glue.d.ts"), 'export function bind(): typeof import("./exports.js");\n');
}

/** @param {string} name A file of `runtime` that a first solve does not need. */
const alone = (name) => bundle({ entryPoints: [join(LIB, `runtime/${name}.js`)], format: "esm" });

/** @param {Map<string, Buffer>} modules */
function writeModules(modules) {
  const entries = VARIANTS.map((variant) => {
    const bytes = modules.get(variant);
    const name = bytes ? writeHashed(variant, bytes, "wasm") : `${variant}-unbuilt.wasm`;
    return `"${variant}": { name: "${name}", url: ${address(name)} }`;
  });
  return `{ ${entries} }`;
}

/**
 * The full modules in base 64, for where no file can be fetched.
 * @param {Map<string, Buffer>} modules
 */
function writeInline(modules) {
  const entries = ["simd", "scalar"].map((flavour) => {
    const text = modules.get(`full-${flavour}`)?.toString("base64") ?? "";
    const pieces = Array.from({ length: Math.ceil(text.length / PIECE) }, (_, index) => {
      const piece = text.slice(index * PIECE, (index + 1) * PIECE);
      return importer(writeText(`inline-${flavour}-${index}`, piece, digest(text)));
    });
    return `${flavour}: [${pieces}]`;
  });
  return `{ ${entries} }`;
}

/** @param {string[]} lines */
function writeFileList(lines) {
  write(join(OUT, "files.js"), `${lines.join("\n")}\n`);
  write(
    join(OUT, "files.d.ts"),
    `type Text = () => Promise<{ default: string }>;
export const STAMP: string;
export const SERVED_AS_BUILT: boolean;
export const FILES: Record<string, { name: string; url(): URL | undefined }>;
export const INLINE: Record<string, Text[]>;
export const CATALOGUES: Record<string, { notLoaded: string; areas: Record<string, Text> }>;
export function workerUrl(): URL | undefined;
export const loadWorkerText: Text;
export function loadFormatter(): Promise<typeof import("../runtime/words.js")>;
export function loadNearest(): Promise<typeof import("../runtime/nearest.js")>;
`,
  );
}

/** One small request in place of thirty. */
async function writeRuntime() {
  const script = await bundle({
    entryPoints: [join(LIB, "runtime/index.js")],
    format: "esm",
    plugins: [leaveOut(OUT, (path) => isShared(path) || HASHED.test(path))],
  });
  // Bundlers warn of an address that they cannot follow, and minifying drops the comments for them.
  const unfollowed = "import(/* webpackIgnore: true */ /* @vite-ignore */ ";
  write(join(OUT, "runtime.js"), script.replace(/\bimport\((?!")/g, unfollowed));
  write(join(OUT, "runtime.d.ts"), 'export * from "../runtime/index.js";\n');
}

/** What the element imports on demand becomes chunks of its own. */
async function writeElement() {
  await build({
    ...SETTINGS,
    entryPoints: { element: join(LIB, "element/solver.js") },
    format: "esm",
    splitting: true,
    plugins: [leaveOut(OUT, isShared), minifyStyles],
    chunkNames: "element-[hash]",
    outdir: OUT,
  });
  write(join(OUT, "element.d.ts"), 'export * from "../element/solver.js";\n');
}
