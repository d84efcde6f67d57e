import assert from "node:assert/strict";
import { test } from "node:test";
import { FAST, FAST_IN_FULL, FAST_WITHOUT_SIMD } from "../../tools/build/size-hints.js";
import { sourceFiles } from "./sources.js";

// A module that moves away from its entry is quietly built for size, and is several times slower.
test("every module that is built for speed exists", () => {
  const files = sourceFiles("src");
  const lost = [...FAST, ...FAST_IN_FULL, ...FAST_WITHOUT_SIMD].filter((module) => {
    const path = `src/${module.replace("lowbit_sudoku::", "").replaceAll("::", "/")}`;
    return !files.includes(`${path}.rs`) && !files.includes(`${path}/mod.rs`);
  });
  assert.deepEqual(lost, []);
});
