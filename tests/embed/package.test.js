// The packed package in Node and in server bundles, and the examples of docs/api.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import * as esbuild from "esbuild";
import { publint } from "publint";
import { PUZZLE, SOLUTION } from "../js/helpers.js";
import { example, examples, printedBy } from "./examples.js";
import { Project } from "./project.js";
import { runWebpack } from "./webpack.js";

const project = Project.fromTarball();
after(() => project.remove());

test("publint finds nothing, and there are no dependencies", async () => {
  const tarball = Uint8Array.from(readFileSync(project.tarball)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, strict: true, level: "warning" });
  assert.deepEqual(messages, []);
  assert.equal(pkg.dependencies, undefined);
});

test("both entries import where there is no DOM", () => {
  const output = project.runModule(`
    import { solve } from "lowbit-sudoku";
    import { SudokuSolver } from "lowbit-sudoku/element";
    console.log(typeof document, typeof SudokuSolver, (await solve("${PUZZLE}")).solution);
  `);
  assert.equal(output, `undefined function ${SOLUTION}`);
});

/** Both modules, words and a worker, as a route handler would use them. */
const SERVER = `import { count, diagnose, rate, solve } from "lowbit-sudoku";
  async function handle() {
    console.log((await solve("${PUZZLE}")).solution, (await rate("${PUZZLE}")).difficulty);
    console.log((await diagnose("55${PUZZLE.slice(2)}", { language: "zh" })).clashes[0].unit);
    console.log((await count(".".repeat(81), { limit: 200000 })).count);
  }
  handle();`;
const SERVED = `${SOLUTION} easy\n第 1 行\n200000`;

test("esbuild's server bundles, which leave the WebAssembly files behind", async () => {
  project.write("server.js", SERVER);
  for (const [format, name] of [
    ["esm", "out/server.mjs"],
    ["cjs", "out/server.cjs"],
  ]) {
    const options = { bundle: true, platform: "node", format, logLevel: "error" };
    const entryPoints = [project.path("server.js")];
    await esbuild.build({ ...options, entryPoints, outfile: project.path(name) });
    assert.equal(project.run(process.execPath, [name]), SERVED);
  }
});

// As in Next.js, a file's address is then a path on the site, which the server cannot read.
const AS_IN_NEXT = { parser: { javascript: { url: "relative" } } };

for (const [name, module] of Object.entries({ plain: {}, "as in Next.js": AS_IN_NEXT })) {
  test(`webpack's server build, ${name}`, async () => {
    project.write("server.js", SERVER);
    const output = {
      path: project.path("webpack"),
      filename: "server.cjs",
      publicPath: module.parser && "/_next/",
      clean: true,
    };
    await runWebpack(project, { target: "node", entry: "./server.js", module, output });
    assert.equal(project.run(process.execPath, ["webpack/server.cjs"]), SERVED);
  });
}

const runExample = (code) => assert.equal(project.runModule(code), printedBy(code));

for (const page of ["docs/api.md", "docs/publishing.md"]) {
  for (const { heading, language, code } of examples(page)) {
    if (language === "js") test(`${page}: ${heading}`, () => runExample(code));
  }
}

test("docs/embedding.md: Node", () => runExample(example("Node", "js")));
