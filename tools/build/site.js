// Bundles the page, and lists what its service worker keeps for offline use.

import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle, writeChunks } from "./bundle.js";
import { CATALOGUE_FILE, LANGUAGES } from "./catalogues.js";
import { BUILT, digest, listFiles, WWW, write } from "./files.js";
import { INTERMEDIATE } from "./library.js";

/** The service worker itself, sources that are only bundled, builds for other hosts, and a large font. */
const UNUSED =
  /^(sw\.js|files\.js|built\/files\.json|app\/.*\.(js|ts|css|html)$|lib\/(runtime\/|element\/|photo\/|publish\/|(released-)?types|lowbit-sudoku\.js|wasm\/(inline|photo-scalar|font-chinese)-))/;

/** What the page imports on demand becomes chunks of its own. */
export async function writePage() {
  rmSync(BUILT, { recursive: true, force: true });
  await writeChunks(join(WWW, "app/main.js"), join(BUILT, "main.js"));
  write(join(BUILT, "page.css"), await bundle({ entryPoints: [join(WWW, "app/page.css")] }));
}

/** @param {string | Buffer} content */
const integrityOf = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Lists the files, with each language's words apart, since a visitor needs only one. Every visit
 * asks for www/files.js to learn of an update, so that holds only the list's hash.
 */
export function writeSiteList() {
  const paths = listFiles(WWW)
    .filter((path) => !UNUSED.test(path) && !/(^|\/)\./.test(path))
    .filter((path) => !INTERMEDIATE.test(path.replace("lib/wasm/", "")));
  const filesIn = (/** @type {string | undefined} */ language) =>
    Object.fromEntries(
      paths
        .filter((path) => CATALOGUE_FILE.exec(path)?.[1] === language)
        .map((path) => [path, integrityOf(readFileSync(join(WWW, path)))]),
    );
  const files = filesIn(undefined);
  const words = Object.fromEntries(LANGUAGES.map((language) => [language, filesIn(language)]));
  const list = JSON.stringify({ files, words });
  write(join(BUILT, "files.json"), list);
  const site = { version: digest(list), list: integrityOf(list), languages: LANGUAGES };
  write(join(WWW, "files.js"), `self.SITE = ${JSON.stringify(site)};\n`);
}
