import { test as base, expect } from "@playwright/test";
import { serve } from "../../tools/serve.js";
import { EMPTY, PUZZLE, SOLUTION } from "../js/helpers.js";
import { Project } from "./project.js";

/** Where the docs' examples find the package, and where the test's server has it. */
export const LIB = "/node_modules/lowbit-sudoku/www/lib";

export const test = base.extend({
  project: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const project = Project.fromTarball();
      await use(project);
      project.remove();
    },
    { scope: "worker" },
  ],

  /** Starts a server for the project, which sends these headers, and lists what it is asked for. */
  host: async ({ project }, use) => {
    const servers = [];
    await use(async ({ headers = {}, before, ...options } = {}) => {
      const requests = [];
      const server = await serve({
        root: project.folder,
        before(request, response) {
          requests.push(request.url);
          for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
          return before?.(request, response);
        },
        ...options,
      });
      servers.push(server);
      return { url: server.url, requests };
    });
    await Promise.all(servers.map((server) => server.close()));
  },

  /** A page that fails its test on any uncaught error. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Waits until an element shows the solution of the docs' puzzle. */
export async function expectSolved(within) {
  const cells = within.getByRole("grid").locator("input");
  const shown = () => cells.evaluateAll((inputs) => inputs.map(({ value }) => value).join(""));
  await expect.poll(shown).toBe(SOLUTION);
}

/**
 * Runs a long count through the page's `LowbitSudoku`, aborts an endless one, and returns how many
 * slices of the first a worker did.
 */
export async function slicesInWorkers(page) {
  const { total, aborted, replies } = await page.evaluate(async (empty) => {
    let replies = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order, transfer) {
      if (!order.module) replies++;
      postMessage.call(this, order, transfer);
    };
    const { count } = globalThis.LowbitSudoku;
    const total = (await count(empty, { limit: 200_000 })).count;
    Worker.prototype.postMessage = postMessage;
    const signal = AbortSignal.timeout(100);
    const aborted = await count(empty, { limit: Infinity, signal }).catch(({ name }) => name);
    return { total, aborted, replies };
  }, EMPTY);
  expect([total, aborted]).toEqual([200_000, "TimeoutError"]);
  return replies;
}

/** What the page's `LowbitSudoku` says, in Chinese, of two 5s in a row. */
const clashOn = (page) =>
  page.evaluate(
    (line) =>
      LowbitSudoku.diagnose(line, { language: "zh-CN" }).then(
        ({ clashes }) => clashes[0].unit,
        ({ name, code, message }) => `${name} ${code} ${message}`,
      ),
    `55${PUZZLE.slice(2)}`,
  );

export async function expectWords(page) {
  expect(await clashOn(page)).toBe("第 1 行");
}

/** No script can be downloaded for a while. Chrome would remember that until the page is left. */
export async function expectWordsAfterFailure(page) {
  await page.route(/\.js(\?|$)/, (route) => route.abort());
  for (const _ of [1, 2]) {
    expect(await clashOn(page)).toBe("SudokuError load-failed 求解器加载失败，请检查网络后重试。");
  }
  await page.unrouteAll();
  await expectWords(page);
}

/** Makes the API at `url` the page's `LowbitSudoku`. */
export function exposeApi(page, url = `${LIB}/index.js`) {
  return page.evaluate(async (url) => {
    globalThis.LowbitSudoku = await import(url);
  }, url);
}
