// The packed package in Node, and the examples of docs/api.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { publint } from "publint";
import { ROOT } from "../../tools/shell.js";
import { PUZZLE, SOLUTION } from "../js/helpers.js";
import { example, examples, printedBy } from "./examples.js";
import { Project } from "./project.js";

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

test("a server bundle that leaves the WebAssembly files behind still solves", async () => {
  const { build } = await import("esbuild");
  project.write(
    "server.js",
    `import { solve } from "lowbit-sudoku";
    solve("${PUZZLE}").then(({ solution }) => console.log(solution));`,
  );
  for (const [format, name] of [
    ["esm", "out/server.mjs"],
    ["cjs", "out/server.cjs"],
  ]) {
    const options = { bundle: true, platform: "node", format, logLevel: "error" };
    await build({
      ...options,
      entryPoints: [project.path("server.js")],
      outfile: project.path(name),
    });
    assert.equal(project.run(process.execPath, [name]), SOLUTION);
  }
});

test("the declarations type a strict program, and catch its mistakes", () => {
  project.write(
    "typed.ts",
    `import { type Answer, type Puzzle, hint, solve, solveAll, SudokuError } from "lowbit-sudoku";
    import { SudokuSolver } from "lowbit-sudoku/element";
    const answer: Answer = await solve([[1, null, "."]], { budget: 1 });
    const puzzle: Puzzle = new SudokuSolver().value;
    const next = await hint(puzzle);
    export const text: string = next.kind === "step" ? next.step.text : answer.status;
    for (const record of await solveAll(new Blob())) {
      if (record.status === "invalid") record.error satisfies SudokuError;
    }
    // @ts-expect-error: a number is no puzzle
    solve(5);
    // @ts-expect-error: there may be no solution
    answer.solution.length;`,
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const options = "--strict --noEmit --target es2022 --module nodenext --skipDefaultLibCheck";
  assert.equal(project.run(process.execPath, [tsc, ...options.split(" "), "typed.ts"]), "");
});

const runExample = (code) => assert.equal(project.runModule(code), printedBy(code));

for (const { heading, language, code } of examples("docs/api.md")) {
  if (language === "js") test(`docs/api.md: ${heading}`, () => runExample(code));
}

test("docs/embedding.md: Node", () => runExample(example("Node", "js")));
