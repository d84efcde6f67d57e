// Small helpers for the build's files.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { ROOT, TARGET } from "../shell.js";

export const WWW = join(ROOT, "www");
export const LIB = join(WWW, "lib");
/** The built files that the library loads. */
export const OUT = join(LIB, "wasm");
/** The page's bundled scripts and styles. */
export const BUILT = join(WWW, "built");
/** Work in progress, which lets the next build skip what has not changed. */
export const WORK = join(TARGET, "www");

/**
 * A short name for some content.
 * @param {(string | Uint8Array)[]} contents
 */
export function digest(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

/**
 * Every file below a folder, sorted, relative to it and with forward slashes.
 * @param {string} folder
 */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

/** @param {string} folder */
export const digestFolder = (folder) =>
  digest(...listFiles(folder).flatMap((name) => [name, readFileSync(join(folder, name))]));

/** @param {string} path */
export const readIfPresent = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

/**
 * @param {string} path
 * @param {string | Uint8Array} content
 */
export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
