// The files that the runtime loads on demand. Names hold a hash of the content, so a cached script
// never meets a file of another version. Addresses are spelled in the forms that bundlers follow.

import { join } from "node:path";
import { digest, OUT, write } from "./files.js";

export const HASHED = /-[\da-f]{10}\.js$/;

/**
 * @param {string} stem
 * @param {string | Uint8Array} content
 * @param {string} [ending]
 * @param {string} [hash] Files that change together share one, which keeps their list short.
 * @returns {string} The file's name.
 */
export function writeHashed(stem, content, ending = "js", hash = digest(content)) {
  const name = `${stem}-${hash}.${ending}`;
  write(join(OUT, name), content);
  return name;
}

/** @param {string} text */
export const textModule = (text) => `export default ${JSON.stringify(text)};\n`;

/**
 * Writes a text as a module, the one kind of file that every host and bundler can load.
 * @param {string} stem
 * @param {string} text
 * @param {string} [hash]
 */
export const writeText = (stem, text, hash) => writeHashed(stem, textModule(text), "js", hash);

/** @param {string} name */
export const address = (name) =>
  `() => (import.meta.url ? new URL("./${name}", import.meta.url) : undefined)`;

/** @param {string} name */
export const importer = (name) => `() => import("./${name}")`;
