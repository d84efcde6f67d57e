// Fills www/lib/wasm: the modules, their glue, the worker, the words, and the bundled runtime.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, ToolError } from "../shell.js";
import { address, importer, writeHashed, writeText } from "./assets.js";
import { bundle, writeChunks } from "./bundle.js";
import { writeCatalogues, writeElementEnglish } from "./catalogues.js";
import { digest, digestFolder, LIB, OUT, write } from "./files.js";
import { builtVariant, VARIANTS } from "./wasm.js";

/** @typedef {NonNullable<ReturnType<typeof builtVariant>>} Built */

/** The bundles in `OUT`, and the sources that they start from. */
export const BUNDLES = {
  runtime: "runtime/index.js",
  words: "runtime/words.js",
  element: "element/solver.js",
};

/** Vite warns of a chunk of over 500 KB. */
const PIECE = 480_000;

/** Files in `OUT` that only the build and the type checker read. */
export const INTERMEDIATE = /^(photo-|press-)?(glue|files|english)\.js$|\.d\.ts$/;

/**
 * @param {string[]} fresh The variants just built. An older build of another is used if it fits.
 */
export async function writeLibrary(fresh) {
  const built = VARIANTS.flatMap((variant) => builtVariant(variant) ?? []);
  if (built.length === 0) throw new ToolError("No WebAssembly has been built yet.");
  const needed = built.filter(({ variant }) => fresh.includes(variant));
  const model = built
    .toSorted((one, other) => other.glue.length - one.glue.length)
    .find((model) => needed.every((other) => serves(model, other)));
  if (!model) throw new ToolError(`${fresh.join(" and ")} differ in imports or exports.`);
  const fitting = built.filter((other) => serves(model, other));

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
    `export const loadInline = ${importer(writeInline(modules))};`,
    `export const CATALOGUES = ${writeCatalogues()};`,
    `export const workerUrl = ${address(writeHashed("worker", worker))};`,
    `export const loadWorkerText = ${importer(writeText("worker-text", worker))};`,
    `export const loadFormatter = ${importer("words.js")};`,
  ]);
  writeElementEnglish();
  for (const [name, source] of Object.entries(BUNDLES)) {
    await writeChunks(join(LIB, source), join(OUT, `${name}.js`));
    write(join(OUT, `${name}.d.ts`), `export * from "../${source}";\n`);
  }
}

/**
 * Whether one module's glue has all that another's has.
 * @type {(model: Built, other: Built) => boolean}
 */
function serves(model, other) {
  const lines = new Set(model.glue.split("\n"));
  return other.glue.split("\n").every((line) => lines.has(line));
}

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
 * @param {{ glue: string, types: string }} model
 * @param {string} [prefix] Of the files' names.
 */
export async function writeGlue({ glue, types }, prefix = "") {
  const names = [...glue.matchAll(/^export (?:function|class) (\w+)/gm)].map(([, name]) => name);
  // Its own loader can fetch and has three deprecated forms. All that is needed is the last step.
  const contents = `${glue.replace(/^export (\{.*)?/gm, "")}
    glue = { ${names.filter((name) => name !== "start")} };
    ready = WebAssembly.instantiate(compiled, __wbg_get_imports())
      .then((instance) => __wbg_finalize_init(instance, compiled));`;
  const body = await bundle({ stdin: { contents }, format: "iife" });
  const bind = `let glue, ready;\n${body}await ready;\nreturn glue;`;
  write(join(OUT, `${prefix}glue.js`), `export async function bind(compiled) {\n${bind}\n}\n`);
  write(join(OUT, `${prefix}exports.d.ts`), types);
  write(
    join(OUT, `${prefix}glue.d.ts`),
    `export function bind(module: WebAssembly.Module): Promise<typeof import("./${prefix}exports.js")>;\n`,
  );
}

/** @param {Map<string, Buffer>} modules */
function writeModules(modules) {
  const entries = [...modules].map(([variant, bytes]) => {
    const name = writeHashed(variant, bytes, "wasm");
    return `"${variant}": { name: "${name}", url: ${address(name)} }`;
  });
  return `{ ${entries} }`;
}

/**
 * The full modules in base 64, for where no file can be fetched. Returns the name of their list.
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
  return writeHashed("inline-pieces", `export default { ${entries} };\n`);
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
export function loadInline(): Promise<{ default: Record<string, Text[]> }>;
export const CATALOGUES: Record<string, { notLoaded: string; areas: Record<string, Text> }>;
export function workerUrl(): URL | undefined;
export const loadWorkerText: Text;
export function loadFormatter(): Promise<typeof import("../runtime/words.js")>;
`,
  );
}
