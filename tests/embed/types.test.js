// The packed package's declarations, under strict TypeScript.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../tools/shell.js";
import { examples } from "./examples.js";
import { Project } from "./project.js";

const project = Project.fromTarball();
after(() => project.remove());
const types = ["node_modules", "@types"];
symlinkSync(join(ROOT, ...types), project.path(...types), "junction");

function assertCompile(files, settings) {
  for (const [name, code] of Object.entries(files)) project.write(name, code);
  const strict = { strict: true, noEmit: true, target: "es2022", skipDefaultLibCheck: true };
  const compilerOptions = { ...strict, types: [], ...settings };
  project.write("tsconfig.json", JSON.stringify({ compilerOptions, files: Object.keys(files) }));
  assert.equal(project.run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")]), "");
}

test("a program for version 0.1.0 compiles, as does one for today, but not its mistakes", () => {
  const today = `import { hint, type Phrase, solve, solveAll, SudokuError } from "lowbit-sudoku";
    const answer = await solve([[1, null, "."]], { budget: 1, language: "zh" });
    const next = await hint("");
    export const phrase: Phrase | false = next.kind === "step" && next.step.phrase;
    const batch = await solveAll(new Blob());
    batch.line(0) satisfies number;
    for (const record of batch) {
      if (record.status === "invalid") record.error satisfies SudokuError;
    }
    // @ts-expect-error: a number is no puzzle
    solve(5);
    // @ts-expect-error: there is no such option
    solve("", { budgt: 1 });
    // @ts-expect-error: there may be no solution
    answer.solution.length;`;
  const released = readFileSync(join(ROOT, "tests/released/program.ts"));
  assertCompile({ "today.ts": today, "released.ts": released }, { module: "nodenext" });
});

test("every example of the manual that imports the package compiles", () => {
  const docs = readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`);
  const pages = ["README.md", ...docs].filter((name) => name.endsWith(".md"));
  const files = pages.flatMap((page) =>
    examples(page).flatMap(({ language, code }, index) => {
      const script = language === "html" ? /type="module">([^<]+)<\/script>/.exec(code)?.[1] : code;
      const named = script?.replace(
        /\/node_modules\/(lowbit-sudoku)\/www\/lib(\/index)?(.*)\.js/g,
        "$1$3",
      );
      const isExample = /^([jt]sx?|html)$/.test(language) && /import.*"lowbit-sudoku/.test(named);
      return isExample ? [[`${page}-${index}.tsx`, named]] : [];
    }),
  );
  assert.ok(files.length >= 12, `only ${files.length} examples were found`);
  assertCompile(Object.fromEntries(files), { module: "preserve", jsx: "react-jsx" });
});
