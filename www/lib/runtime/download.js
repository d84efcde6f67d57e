// Gets a WebAssembly file from wherever it is, and compiles it.

import { FILES, loadInline, SERVED_AS_BUILT, STAMP } from "../wasm/files.js";
import { compileSource } from "./compile.js";
import { failure, phrase } from "./failure.js";
import { importAfresh } from "./import.js";

/**
 * @import { InitOptions } from "../types.js"
 * @typedef {"first" | "classic" | "full"} Tier
 * @typedef {"simd" | "scalar"} Flavour
 */

/**
 * @param {Tier} tier
 * @param {Flavour} flavour
 * @param {InitOptions["locate"]} locate
 */
export async function compile(tier, flavour, locate) {
  const file = FILES[`${tier}-${flavour}`] ?? FILES[`full-${flavour}`];
  const located = await locate?.(file.name);
  try {
    const source = located ?? file.url();
    if (source) return checkVersion(await compileSource(source), file.name);
  } catch (error) {
    // Some bundlers move the script and leave the files behind. They do follow an import.
    if (located || SERVED_AS_BUILT) throw error;
  }
  const { default: inline } = await importAfresh(loadInline);
  const pieces = await Promise.all(inline[flavour].map(importAfresh));
  const text = atob(pieces.map((piece) => piece.default).join(""));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return WebAssembly.compile(bytes);
}

/**
 * @param {WebAssembly.Module} module
 * @param {string} name
 */
function checkVersion(module, name) {
  if (WebAssembly.Module.customSections(module, STAMP).length > 0) return module;
  throw failure("load-failed", phrase("other-version", { name }));
}
