// What a visitor downloads, with each file gzipped alone at the usual level, as a host does.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { OUT, WWW } from "./files.js";

/** The limits, in gzipped bytes. */
export const BUDGETS = { solve: 85_000, element: 110_000, page: 140_000 };

/** @param {string[]} paths Relative to `www`. */
const gzipped = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(WWW, path))).length, 0);

/**
 * The scripts, and all that they import statically.
 * @param {string[]} entryPoints
 */
async function withImports(entryPoints) {
  const { metafile } = await build({
    entryPoints,
    absWorkingDir: WWW,
    bundle: true,
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
    logLevel: "error",
  });
  const found = new Set(entryPoints);
  for (const path of found) {
    for (const { path: imported, kind } of metafile.inputs[path].imports) {
      if (kind === "import-statement") found.add(imported);
    }
  }
  return [...found];
}

/** @param {string} tier The larger of its two builds counts. */
function moduleSize(tier) {
  const names = readdirSync(OUT).filter((name) => name.startsWith(tier) && name.endsWith(".wasm"));
  return Math.max(0, ...names.map((name) => gzipped([`lib/wasm/${name}`])));
}

async function pageFiles() {
  const html = readFileSync(join(WWW, "index.html"), "utf8");
  const tags = html.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="([^":]+)"/g);
  // A phone fetches its home-screen icon only when the page is added there.
  const linked = [...tags].filter(([tag]) => !tag.includes("touch-icon")).map(([, path]) => path);
  const scripts = await withImports(linked.filter((path) => path.endsWith(".js")));
  return [...new Set(["index.html", ...linked, ...scripts])];
}

/** @returns {Promise<{ what: string, bytes: number, budget?: number }[]>} */
export async function measureSizes() {
  const first = moduleSize("first");
  const solve = first + gzipped(await withImports(["lib/index.js"]));
  const element = first + gzipped(await withImports(["lib/element.js"]));
  return [
    { what: "the first module alone", bytes: first },
    { what: "a first solve()", bytes: solve, budget: BUDGETS.solve },
    { what: "the same with the element", bytes: element, budget: BUDGETS.element },
    { what: "the page", bytes: first + gzipped(await pageFiles()), budget: BUDGETS.page },
    { what: "the full module, on demand", bytes: moduleSize("full") },
  ];
}

export async function reportSizes() {
  console.log("Gzipped:");
  for (const { what, bytes, budget } of await measureSizes()) {
    const limit = budget ? ` of ${budget / 1000}${bytes > budget ? ": OVER BUDGET" : ""}` : "";
    console.log(`  ${what.padEnd(28)}${(bytes / 1000).toFixed(1).padStart(6)} KB${limit}`);
  }
}
