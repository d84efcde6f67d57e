// Reads a file from a disk or a server, and compiles one that is WebAssembly.

import { failure, phrase } from "./failure.js";
import { nodeModule } from "./host.js";

/** @import { WasmSource } from "../types.js" */

/** @type {(source: string | URL | BufferSource | Response) => Promise<BufferSource | Response>} */
async function open(source) {
  if (typeof source !== "string" && !("href" in source)) return source;
  const place = String(source);
  const files = nodeModule("node:fs/promises");
  if (files && !/^(https?|data|blob):/.test(place)) {
    return files.readFile(
      place.startsWith("file:") ? nodeModule("node:url").fileURLToPath(place) : place,
    );
  }
  const response = await fetch(place);
  if (response.ok) return response;
  throw failure("load-failed", phrase("http-status", { place, status: response.status }));
}

/** @param {WasmSource} source */
export async function compileSource(source) {
  if (source instanceof WebAssembly.Module) return source;
  const file = await open(source);
  if (!("ok" in file)) return WebAssembly.compile(file);
  // Streaming insists on the right MIME type, which many hosts do not send.
  return file.headers.get("content-type") === "application/wasm" && WebAssembly.compileStreaming
    ? WebAssembly.compileStreaming(file)
    : WebAssembly.compile(await file.arrayBuffer());
}

/** @param {any} source */
export async function readSource(source) {
  const file = await open(source);
  return new Uint8Array(await ("ok" in file ? file : new Blob([file])).arrayBuffer());
}
