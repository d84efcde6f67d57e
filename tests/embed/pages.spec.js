// Pages with no build step.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { ensureFirefox } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { HARD, PUZZLE, SOLUTION } from "../js/helpers.js";
import { example } from "./examples.js";
import {
  expectSolved,
  expectWords,
  expectWordsAfterFailure,
  exposeApi,
  LIB,
  slicesInWorkers,
  test,
} from "./fixtures.js";

const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
const PLAIN = HEAD + example("A plain page", "html");

test.beforeAll(({ project }) => {
  project.write("blank.html", HEAD);
  project.write("plain.html", PLAIN);
});

const modules = (paths) => paths.flatMap((path) => path.match(/(\w+-\w+)-\w+\.wasm$/)?.[1] ?? []);

test("a plain page", async ({ page, host }) => {
  const { url, requests } = await host();
  await page.goto(`${url}plain.html`);
  await expectSolved(page);
  expect(modules(requests)).toEqual(["first-simd"]);
  await exposeApi(page);
  expect(await slicesInWorkers(page)).toBeGreaterThan(0);
});

test("the functions alone", async ({ page, host, project }) => {
  project.write("api.html", HEAD + example("The functions alone", "html"));
  await page.goto(`${(await host()).url}api.html`);
  await expect(page.locator("body")).toHaveText(`unique: ${SOLUTION}`);
});

test("the script on a second origin", async ({ page, host, project }) => {
  const [site, cdn] = [
    await host(),
    await host({ headers: { "access-control-allow-origin": "*" } }),
  ];
  project.write("cdn.html", PLAIN.replace("/node_modules/", `${cdn.url}node_modules/`));
  await page.goto(`${site.url}cdn.html`);
  await expectSolved(page);
  await exposeApi(page, `${cdn.url}${LIB.slice(1)}/index.js`);
  expect(await slicesInWorkers(page)).toBeGreaterThan(0);
  await expectWords(page);
  expect(site.requests).toEqual(["/cdn.html"]);
});

test("the single file, as a classic script from file://", async ({ page, project }) => {
  project.write("alone/index.html", HEAD + example("One file, no server", "html"));
  project.write("alone/lowbit-sudoku.js", readFileSync(project.path(LIB, "lowbit-sudoku.js")));
  await page.goto(pathToFileURL(project.path("alone/index.html")).href);
  await expectSolved(page);
  await expect(page).toHaveTitle("An easy Sudoku");
  await expectWords(page);
  expect(await slicesInWorkers(page)).toBeGreaterThan(0);
});

test("a strict Content-Security-Policy with Trusted Types", async ({ page, host }) => {
  const policy = example("Content-Security-Policy", "text").replace(/\s+/g, " ").trim();
  const { url } = await host({ headers: { "content-security-policy": policy } });
  await page.addInitScript(() => {
    globalThis.violations = [];
    addEventListener("securitypolicyviolation", (event) => {
      if (event.blockedURI !== "data") globalThis.violations.push(event.violatedDirective);
    });
  });
  await page.goto(`${url}plain.html`);
  await expectSolved(page);
  await expect(page.getByRole("grid").locator("input").first()).not.toHaveCSS("font-size", /^13/);
  await exposeApi(page);
  expect(await slicesInWorkers(page)).toBeGreaterThan(0);
  await expectWords(page);
  expect(await page.evaluate(() => globalThis.violations)).toEqual([]);
});

for (const ban of [
  "worker-src 'none'",
  "require-trusted-types-for 'script'; trusted-types 'none'",
]) {
  test(`long work runs in slices under ${ban}`, async ({ page, host }) => {
    const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; ${ban}`;
    const { url } = await host({ headers: { "content-security-policy": policy } });
    await page.goto(`${url}plain.html`);
    await expectSolved(page);
    await exposeApi(page);
    expect(await slicesInWorkers(page)).toBe(0);
    const solveAll = async (line) => (await LowbitSudoku.solveAll(line.repeat(4000))).totals.unique;
    expect(await page.evaluate(solveAll, `${HARD}\n`)).toBe(4000);
  });
}

test("a policy that forbids WebAssembly is named", async ({ page, host }) => {
  const { url } = await host({ headers: { "content-security-policy": "default-src 'self'" } });
  await page.goto(`${url}plain.html`);
  await expect(page.getByRole("status")).toContainText("'wasm-unsafe-eval'");
});

test("a server with the wrong MIME type", async ({ page, host }) => {
  const before = (request, response) =>
    request.url.endsWith(".wasm") && response.setHeader("content-type", "text/plain");
  const { url } = await host({ before });
  const download = page.waitForResponse(/\.wasm$/);
  await page.goto(`${url}plain.html`);
  expect((await download).headers()["content-type"]).toBe("text/plain");
  await expectSolved(page);
});

test("a browser without SIMD", async ({ page, host }) => {
  const { url, requests } = await host();
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(`${url}plain.html`);
  await expectSolved(page);
  expect(modules(requests)).toEqual(["first-scalar"]);
});

test("a browser without WebAssembly gets a clear message", async ({ page, host }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(`${(await host()).url}plain.html`);
  await expect(page.getByRole("status")).toContainText("needs WebAssembly");
});

test("after a failed download the next call works", async ({ page, host }) => {
  await page.goto(`${(await host()).url}blank.html`);
  await exposeApi(page);
  await page.route(/\.wasm$/, (route) => route.abort(), { times: 1 });
  const solve = (line) =>
    LowbitSudoku.solve(line).then(
      ({ status }) => status,
      ({ code }) => code,
    );
  expect(await page.evaluate(solve, PUZZLE)).toBe("load-failed");
  expect(await page.evaluate(solve, PUZZLE)).toBe("unique");
});

test("after a failed download of words the next call has them", async ({ page, host }) => {
  await page.goto(`${(await host()).url}blank.html`);
  await exposeApi(page);
  await expectWordsAfterFailure(page);
});

test("offline after a first solve, calls still answer or say why not", async ({ page, host }) => {
  await page.goto(`${(await host()).url}blank.html`);
  await exposeApi(page);
  await page.evaluate(() => LowbitSudoku.init());
  await page.context().setOffline(true);
  expect(await slicesInWorkers(page)).toBe(0);
  const failures = (line) => {
    const calls = [LowbitSudoku.solve(5), LowbitSudoku.solveAll(line), LowbitSudoku.rate(line)];
    const told = ({ code, phrase, message }) => `${code} ${phrase.id}: ${message}`;
    return Promise.all(calls.map((call) => call.then(() => "answered", told)));
  };
  const message = "The solver could not be loaded. Check the connection, and try again.";
  expect(await page.evaluate(failures, PUZZLE)).toEqual([
    `invalid-argument input-not-puzzle: ${message}`,
    `load-failed not-loaded: ${message}`,
    `load-failed not-loaded: ${message}`,
  ]);
  await page.context().setOffline(false);
  expect(await page.evaluate(failures, PUZZLE)).toEqual([
    expect.stringMatching(/^invalid-argument .* not 5\.$/),
    "answered",
    "answered",
  ]);
});

test("modules that the host has moved", async ({ page, host, project }) => {
  const before = (request) => {
    request.url = request.url.replace("/assets/sudoku/", `${LIB}/wasm/`);
  };
  const { url, requests } = await host({ before });
  project.write("moved.html", HEAD + example("Moving the WebAssembly files", "html"));
  await page.goto(`${url}moved.html`);
  await expectSolved(page);
  expect(requests.filter((path) => path.endsWith(".wasm"))).toEqual([
    expect.stringMatching(/^\/assets\/sudoku\/first-simd/),
  ]);
});

test("several elements and a second copy of the script", async ({ page, host, project }) => {
  const { url, requests } = await host();
  const again = `<script type="module" src="${LIB}/element.js?again"></script>`;
  project.write(
    "several.html",
    `${PLAIN}${again}<sudoku-solver puzzle="${PUZZLE}"></sudoku-solver>`,
  );
  await page.goto(`${url}several.html`);
  for (const index of [0, 1]) await expectSolved(page.locator("sudoku-solver").nth(index));
  expect(modules(requests)).toEqual(["first-simd"]);
});

test("the library inside the host's own worker", async ({ page, host, project }) => {
  project.write(
    "own-worker.js",
    `import { count } from "${LIB}/index.js";
    postMessage(await count(".".repeat(81), { limit: 200000 }));`,
  );
  await page.goto(`${(await host()).url}blank.html`);
  const result = await page.evaluate(
    () =>
      new Promise((resolve) => {
        new Worker("own-worker.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
      }),
  );
  expect(result).toEqual({ count: 200_000, exact: false });
});

test("Firefox solves in the page, under a sub-path, and in workers", async () => {
  const server = await serve({ base: "/games/sudoku/" });
  const executablePath = await ensureFirefox();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 80_000 });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}#puzzle=${PUZZLE}`);
    const shown = () => {
      const root = document.querySelector("sudoku-solver").shadowRoot;
      return [...root.querySelectorAll("[role=grid] input")].map(({ value }) => value).join("");
    };
    await expect.poll(() => page.evaluate(shown)).toBe(SOLUTION);
    await exposeApi(page, `${server.url}lib/index.js`);
    expect(await slicesInWorkers(page)).toBeGreaterThan(0);
    await expectWords(page);
    const solveAll = async (line) =>
      (await LowbitSudoku.solveAll(new Blob([line.repeat(40_000)]))).totals.unique;
    expect(await page.evaluate(solveAll, `${PUZZLE}\n`)).toBe(40_000);
  } finally {
    await browser.close();
    await server.close();
  }
});
