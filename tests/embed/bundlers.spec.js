// Pages made by a bundler.

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { ROOT } from "../../tools/shell.js";
import { PUZZLE } from "../js/helpers.js";
import { example } from "./examples.js";
import {
  expectSolved,
  expectWords,
  expectWordsAfterFailure,
  slicesInWorkers,
  test,
} from "./fixtures.js";
import { runWebpack } from "./webpack.js";

const EXPOSE = 'import * as api from "lowbit-sudoku"; globalThis.LowbitSudoku = api;\n';
const html = (script) =>
  `<!doctype html><meta charset="utf-8"><body><script type="module" src="${script}"></script>`;

test.beforeAll(({ project }) => {
  project.write("app/index.html", html("./main.js"));
  project.write("app/main.js", EXPOSE + example("Vite and other bundlers", "js"));
});

/** Both modules and the words load, and long work reaches a worker. */
async function expectEverything(page) {
  await expectSolved(page);
  expect(await slicesInWorkers(page)).toBeGreaterThan(0);
  const rating = await page.evaluate((line) => LowbitSudoku.rate(line), PUZZLE);
  expect(rating.difficulty).toBe("easy");
  await expectWords(page);
}

/** Vite must have nothing to warn of, such as a large chunk, but for a slow machine. */
function viteOptions(root) {
  const complain = (message) => expect.soft(message).toContain("PLUGIN_TIMINGS");
  const logger = vite.createLogger("error");
  const customLogger = { ...logger, warn: complain, warnOnce: complain };
  return { root, configFile: false, customLogger };
}

test("Vite's dev server", async ({ page, project }) => {
  const server = { host: "127.0.0.1", port: 0 };
  const dev = await vite.createServer({
    ...viteOptions(project.folder),
    server,
    optimizeDeps: { entries: "app/index.html" },
  });
  try {
    await dev.listen();
    await page.goto(`${dev.resolvedUrls.local[0]}app/`);
    await expectEverything(page);
  } finally {
    await dev.close();
  }
});

test("Vite's build, under a sub-path", async ({ page, project, host }) => {
  await vite.build({ ...viteOptions(project.path("app")), base: "/shop/" });
  const { url, requests } = await host({ root: project.path("app/dist"), base: "/shop/" });
  await page.goto(url);
  await expectEverything(page);
  expect(requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(3);
  expect(requests.join()).not.toContain("inline");

  await page.reload();
  await expectSolved(page);
  await expectWordsAfterFailure(page);
});

test("webpack", async ({ page, project, host }) => {
  project.write("packed/index.html", html("./main.js").replace('type="module"', "defer"));
  await runWebpack(project, { entry: "./app/main.js", output: { path: project.path("packed") } });
  const { url, requests } = await host({ root: project.path("packed") });
  await page.goto(url);
  await expectEverything(page);
  expect(requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(3);
});

test("esbuild, which leaves the WebAssembly files behind", async ({ page, project, host }) => {
  const entryPoints = [project.path("app/main.js"), project.path("app/index.html")];
  const options = { bundle: true, splitting: true, format: "esm", loader: { ".html": "copy" } };
  await esbuild.build({ ...options, entryPoints, outdir: project.path("flat") });
  await page.goto((await host({ root: project.path("flat") })).url);
  await expectEverything(page);
});

test("the element inside a React component", async ({ page, project, host }) => {
  for (const name of ["react", "react-dom"]) {
    symlinkSync(join(ROOT, "node_modules", name), project.path("node_modules", name), "junction");
  }
  project.write("react/index.html", html("./main.jsx"));
  project.write("react/Solver.tsx", example("React", "tsx"));
  project.write(
    "react/main.jsx",
    `import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Solver } from "./Solver.tsx";
    const root = createRoot(document.body.appendChild(document.createElement("div")));
    globalThis.show = (puzzle) => root.render(<StrictMode><Solver puzzle={puzzle} /></StrictMode>);
    show("${PUZZLE}");`,
  );
  // React's development build is itself near the size that Vite warns of.
  await vite.build({
    ...viteOptions(project.path("react")),
    build: { chunkSizeWarningLimit: 1000 },
  });
  await page.goto((await host({ root: project.path("react/dist") })).url);
  await expectSolved(page);
  await expect(page.getByText("Verdict: unique")).toBeVisible();
  await page.evaluate((line) => globalThis.show(line), `55${PUZZLE.slice(2)}`);
  await expect(page.getByText("Verdict: none")).toBeVisible();
});
