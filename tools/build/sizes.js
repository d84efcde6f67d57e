// What a visitor downloads, with each file gzipped alone at the usual level, as a host does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { CATALOGUE_FILE, LANGUAGES } from "./catalogues.js";
import { listFiles, WWW } from "./files.js";

/** The limits, in gzipped bytes, for the language with the most. */
export const BUDGETS = { solve: 80_000, element: 99_999, page: 124_999 };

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

/** @param {string} start Of a path, up to its hash. */
const hashed = (start) => listFiles(WWW).filter((path) => path.startsWith(`${start}-`));

/** @param {string} tier The larger of its builds counts. */
const moduleSize = (tier) => Math.max(0, ...hashed(`lib/wasm/${tier}`).map((it) => gzipped([it])));

async function pageFiles() {
  const html = readFileSync(join(WWW, "index.html"), "utf8");
  const tags = html.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="([^":]+)"/g);
  // A phone fetches its home-screen icon only when the page is added there.
  const linked = [...tags].filter(([tag]) => !tag.includes("touch-icon")).map(([, path]) => path);
  // These follow unasked. What the service worker then stores, in the background, is not counted.
  const later = ["built/main-shelf", "built/main-offline"].flatMap(hashed);
  const scripts = await withImports([...linked.filter((path) => path.endsWith(".js")), ...later]);
  return ["index.html", "sw.js", "files.js", ...linked, ...scripts];
}

/**
 * The files of each first use, beside the first module. `tests/embed/downloads.spec.js` holds these
 * lists against a browser's requests.
 * @param {string} language
 */
export async function firstLoads(language) {
  const words = (/** @type {string} */ area) =>
    listFiles(WWW).filter(
      (path) => CATALOGUE_FILE.exec(path)?.slice(1).join() === `${language},${area}`,
    );
  const element = [...(await withImports(["lib/element.js"])), ...words("element")];
  return {
    solve: await withImports(["lib/index.js"]),
    element,
    page: [...new Set([...element, ...(await pageFiles()), ...words("page")])],
  };
}

/** @returns {Promise<{ what: string, bytes: number, budget?: number }[]>} */
export async function measureSizes() {
  const first = moduleSize("first");
  const loads = await Promise.all(LANGUAGES.map(firstLoads));
  const limited = (/** @type {keyof typeof BUDGETS} */ use) => ({
    bytes: first + Math.max(...loads.map((files) => gzipped(files[use]))),
    budget: BUDGETS[use],
  });
  return [
    { what: "the first module alone", bytes: first },
    { what: "a first solve()", ...limited("solve") },
    { what: "the element with its words", ...limited("element") },
    { what: "the page", ...limited("page") },
    { what: "the classic module, later", bytes: moduleSize("classic") },
    { what: "the full module, later", bytes: moduleSize("full") },
  ];
}

export async function reportSizes() {
  console.log("Gzipped:");
  for (const { what, bytes, budget } of await measureSizes()) {
    const limit = budget
      ? ` of ${Math.round(budget / 1000)}${bytes > budget ? ": OVER BUDGET" : ""}`
      : "";
    console.log(`  ${what.padEnd(28)}${(bytes / 1000).toFixed(1).padStart(6)} KB${limit}`);
  }
}
