// Fills www/lib/wasm: the modules, their glue, the worker, and the bundled runtime.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT, ToolError } from "../shell.js";
import { bundle, SETTINGS } from "./bundle.js";
import { digest, digestFolder, LIB, OUT, write } from "./files.js";
import { builtVariant, VARIANTS } from "./wasm.js";

/** @typedef {NonNullable<ReturnType<typeof builtVariant>>} Built */

/** Files in `OUT` that only the build and the type checker read. */
export const INTERMEDIATE = /^(glue|files)\.js$|\.d\.ts$/;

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
  const worker = await writeWorker();
  writeInline(modules);
  writeFileList(modules, worker, stamp);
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
  const used = "default, attempt, format, lines, randomSeed, solveSmall, Cutter, Job";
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

/** The worker is a file, and also a string for where a worker cannot start from that file. */
async function writeWorker() {
  const script = await bundle({ entryPoints: [join(LIB, "runtime/worker.js")], format: "iife" });
  const hash = digest(script);
  write(join(OUT, `worker-${hash}.js`), script);
  write(join(OUT, `worker-text-${hash}.js`), `export default ${JSON.stringify(script)};\n`);
  return hash;
}

/**
 * The full modules in base 64, for where no file can be fetched.
 * @param {Map<string, Buffer>} modules
 */
function writeInline(modules) {
  const lines = ["simd", "scalar"].map((flavour) => {
    const text = modules.get(`full-${flavour}`)?.toString("base64") ?? "";
    return `export const ${flavour} = "${text}";\n`;
  });
  write(join(OUT, "inline.js"), lines.join(""));
}

/**
 * Names hold a hash of the content, so a cached script never meets another version's module. Each
 * address is spelled out in the form that bundlers recognise and follow.
 * @param {Map<string, Buffer>} modules
 * @param {string} worker
 * @param {string} stamp
 */
function writeFileList(modules, worker, stamp) {
  const address = (/** @type {string} */ name) =>
    `() => (import.meta.url ? new URL("./${name}", import.meta.url) : undefined)`;
  const entries = VARIANTS.map((variant) => {
    const bytes = modules.get(variant);
    const name = `${variant}-${bytes ? digest(bytes) : "unbuilt"}.wasm`;
    if (bytes) write(join(OUT, name), bytes);
    return `  "${variant}": { name: "${name}", url: ${address(name)} },`;
  });
  write(
    join(OUT, "files.js"),
    `export const STAMP = "${stamp}";
export const BUNDLED = !/\\/wasm\\/runtime\\.js(\\?|$)/.test(import.meta.url);
export const FILES = {
${entries.join("\n")}
};
export const workerUrl = ${address(`worker-${worker}.js`)};
export const loadWorkerSource = async () => (await import("./worker-text-${worker}.js")).default;
export const loadInline = () => import("./inline.js");
`,
  );
  write(
    join(OUT, "files.d.ts"),
    `export const STAMP: string;
export const BUNDLED: boolean;
export const FILES: Record<string, { name: string; url(): URL | undefined }>;
export function workerUrl(): URL | undefined;
export function loadWorkerSource(): Promise<string>;
export function loadInline(): Promise<{ simd: string; scalar: string }>;
`,
  );
}

/** One small request in place of twenty. */
async function writeRuntime() {
  const script = await bundle({
    entryPoints: [join(LIB, "runtime/index.js")],
    format: "esm",
    external: ["../error.js", "./inline.js", "./worker-text-*"],
  });
  write(join(OUT, "runtime.js"), script);
  write(join(OUT, "runtime.d.ts"), 'export * from "../runtime/index.js";\n');
}

/** What the element imports on demand becomes chunks of its own. */
async function writeElement() {
  await build({
    ...SETTINGS,
    entryPoints: { element: join(LIB, "element/solver.js") },
    format: "esm",
    splitting: true,
    external: ["../index.js"],
    chunkNames: "element-[hash]",
    outdir: OUT,
  });
  write(join(OUT, "element.d.ts"), 'export * from "../element/solver.js";\n');
}
