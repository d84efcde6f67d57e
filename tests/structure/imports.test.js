// A puzzle's way through the code runs in one direction.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../tools/shell.js";
import { cyclesOf, importGraph } from "./imports.js";
import { sourceFiles } from "./sources.js";

const files = sourceFiles("src", "www", "tools").filter((file) => /\.(rs|js)$/.test(file));
const graph = importGraph(
  Object.fromEntries(files.map((file) => [file, readFileSync(join(ROOT, file), "utf8")])),
);

test("cycles are found through re-exports, parents and dynamic imports", () => {
  const sample = importGraph({
    "src/lib.rs": "mod a; mod b; pub use a::{Thing as T, deep::Other};",
    "src/a/mod.rs": "mod deep; mod free; fn f() { deep::g(); free::g() }",
    "src/a/deep.rs": "use super::{self, Thing};",
    "src/a/free.rs":
      '// crate::T\nconst A: &str = "super::f";\n#[cfg(test)]\nmod t {\nuse crate::T;\n}',
    "src/c.rs": "pub(in crate::a) fn f() {}\npub mod inner {\n    use super::*;\n}",
    "src/b.rs": "fn f() -> crate::T {}",
    "www/x.js": 'export { y } from "./sub/y.js";',
    "www/sub/y.js": 'const x = () => import("../x.js");',
  });
  const imports = ["src/a/free.rs", "src/b.rs", "src/c.rs"].map((file) => sample[file]);
  assert.deepEqual(imports, [[], ["src/lib.rs"], []]);
  assert.deepEqual(cyclesOf(sample), [
    "src/a/mod.rs > src/a/deep.rs > src/a/mod.rs",
    "www/x.js > www/sub/y.js > www/x.js",
  ]);
});

test("no file imports through the crate's exports", () => {
  assert.deepEqual(
    files.filter((file) => graph[file].includes("src/lib.rs")),
    [],
  );
});

test("no files form a cycle", () => assert.deepEqual(cyclesOf(graph), []));

test("the engines know no format", () => {
  const reached = new Set(files.filter((file) => file.startsWith("src/solve/")));
  assert.ok(reached.size > 0);
  for (const file of reached) for (const next of graph[file]) reached.add(next);
  assert.ok([...reached].some((file) => file.startsWith("src/grid/")));
  assert.deepEqual(
    [...reached].filter((file) => /^src\/(text|jobs|lib\.rs)/.test(file)).slice(0, 3),
    [],
  );
});
