// Which source file imports which.

import { posix } from "node:path";
import ts from "typescript";
import { BUNDLES } from "../../tools/build/library.js";
import { rustTokens } from "./sources.js";

const ENTRIES = Object.fromEntries(
  Object.entries(BUNDLES).map(([name, source]) => [`www/lib/wasm/${name}.js`, `www/lib/${source}`]),
);

function scriptImports(file, text) {
  return ts
    .preProcessFile(text, true, true)
    .importedFiles.map(({ fileName }) => posix.join(file, "..", fileName))
    .map((path) => ENTRIES[path] ?? path);
}

/** Every path in a Rust file. `a::{b, c::d}` gives `a::b` and `a::c::d`. */
function rustPaths(tokens) {
  const paths = [];
  let at = 0;
  function readPath(start) {
    const path = [...start, tokens[at++]];
    if (tokens[at] !== "::") return paths.push(path);
    if (tokens[++at] !== "{") return readPath(path);
    for (at++; tokens[at] !== "}"; ) {
      if (tokens[at] === "as") at += 2;
      else if (tokens[at] === ",") at++;
      else readPath(path);
    }
    return at++;
  }
  while (at < tokens.length) {
    // `pub(in a::b)` imports nothing.
    if (tokens[at] === "in" && tokens[at - 1] === "(") at = tokens.indexOf(")", at);
    readPath([]);
  }
  return paths.filter((path) => path.length > 1);
}

/** A path leads to the deepest file that it names: for a re-export, the file that makes it. */
function rustImports(file, text, files) {
  const root = /^src\/bin\/\w+/.exec(file)?.[0] ?? "src";
  const own = file.replace(/(\/(mod|lib|main))?\.rs$/, "");
  const fileOf = (module) =>
    [".rs", "/mod.rs", "/lib.rs", "/main.rs"].map((end) => module + end).find((it) => it in files);
  return rustPaths(rustTokens(text)).flatMap((path) => {
    let module = own;
    for (const name of path) {
      const next = { crate: root, super: posix.dirname(module), self: module }[name];
      if (typeof next === "string") module = next;
      else if (fileOf(`${module}/${name}`)) module += `/${name}`;
      else break;
    }
    return fileOf(module) ?? [];
  });
}

/** For texts by their files' names, the files that each imports. */
export function importGraph(files) {
  const entries = Object.entries(files).map(([file, text]) => {
    const named = file.endsWith(".rs") ? rustImports(file, text, files) : scriptImports(file, text);
    return [file, [...new Set(named)].filter((other) => other !== file && other in files)];
  });
  return Object.fromEntries(entries);
}

/** The shortest cycle through each file that is in one, each once. */
export function cyclesOf(graph) {
  const cycles = new Map();
  for (const start of Object.keys(graph)) {
    const ways = new Map([[start, [start]]]);
    for (const [file, way] of ways) {
      if (graph[file].includes(start)) {
        const key = way.toSorted().join();
        if (!cycles.has(key)) cycles.set(key, [...way, start].join(" > "));
        break;
      }
      for (const next of graph[file]) if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return [...cycles.values()];
}
