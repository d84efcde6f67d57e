// The element in other people's layouts, themes and languages.

import { inflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { EASY, KILLER, SLIP, SOLVED } from "../browser/puzzles.js";
import { expect, tag, test } from "./host.js";

const solver = tag({ puzzle: EASY });
const width = async (host) => (await host.solver.boundingBox()).width;
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

const LAYOUTS = {
  "a flex row": `<div style="display: flex">${solver}</div>`,
  "a centred grid": `<div style="display: grid; place-items: center">${solver}</div>`,
  "a float": `<div style="float: left">${solver}</div>`,
  "a table cell": `<table><tr><td>${solver}</td></tr></table>`,
  "an inline block": `<span style="display: inline-block">${solver}</span>`,
};

test("it has a width of its own, and gives way on a narrow screen", async ({ page, host }) => {
  for (const [name, markup] of Object.entries(LAYOUTS)) {
    await page.setViewportSize({ width: 1000, height: 800 });
    await host.show(markup);
    expect(await width(host), name).toBe(448);
    await page.setViewportSize({ width: 320, height: 800 });
    expect(await width(host), name).toBeGreaterThan(290);
    expect(await overflow(page), name).toBe(0);
  }
});

test("it stays under a sticky header", async ({ page, host }) => {
  const header =
    '<header style="position: sticky; top: 0; z-index: 1; height: 200px; background: red"></header>';
  await host.show(`${header}${solver}<p style="height: 200vh"></p>`);
  await host.shows(SOLVED);
  const clip = { x: 0, y: 10, width: 500, height: 180 };
  const before = await page.screenshot({ clip });
  await page.evaluate(() => scrollTo(0, 250));
  expect((await page.screenshot({ clip })).equals(before)).toBe(true);
});

test("a host's theme is readable in either scheme, also when it changes", async ({
  page,
  host,
}) => {
  const faults = async () => {
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .withRules("color-contrast")
      .analyze();
    return violations.flatMap(({ nodes }) => nodes.map(({ html }) => html));
  };
  await host.show(tag({ puzzle: SLIP }));
  await expect(host.status).toContainText("No solution");
  for (const [colorScheme, theme] of [
    ["dark", "--sudoku-paper: ivory; --sudoku-background: white; --sudoku-accent: navy"],
    ["dark", "--sudoku-ink: oklch(20% 0 0)"],
    ["dark", "--sudoku-background: transparent"],
    ["light", "--sudoku-background: #101018"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await host.solver.evaluate((solver, theme) => solver.setAttribute("style", theme), theme);
    await expect.poll(faults, { message: theme }).toEqual([]);
  }
});

test("a title of 30,000 letters widens nothing", async ({ page, host }) => {
  const puzzle = { size: 9, givens: EASY, title: "W".repeat(30_000) };
  await host.show(
    `<style>sudoku-solver { max-width: none }</style><div style="float: left">${tag({ puzzle })}</div>`,
  );
  await expect(page.locator("#caption")).toContainText("WWW");
  expect([await width(host), await overflow(page)]).toEqual([448, 0]);
});

test("an empty board says that the solver did not come, and can try again", async ({
  page,
  host,
}) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await host.show(tag());
  await expect(host.status).toContainText("could not be loaded");
  await page.unroute("**/*.wasm");
  await host.press("Try again");
  await host.press("Rules");
  await expect(page.getByLabel("Boxes")).toHaveValue("3×3");
});

test("a feature that fails to download says so in plain words, and can be tried again", async ({
  page,
  host,
}) => {
  await host.open({ puzzle: EASY });
  for (const [button, shown] of [
    ["Hint", "Close"],
    ["Paste", "Read it"],
    ["Rules", "Done"],
  ]) {
    await page.route("**/element-*.js*", (route) => route.abort());
    await host.press(button);
    await expect(host.status).toHaveText(
      "The solver could not be loaded. Check the connection, and try again.",
    );
    await page.unroute("**/element-*.js*");
    await host.press("Try again");
    await expect(host.button(shown)).toBeVisible();
    await host.cell(1, 1).press("Escape");
  }
  await host.shows(SOLVED);
});

test("it follows `lang`, from outside a shadow root too, under the host's texts", async ({
  page,
  host,
}) => {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(request.url().match(/(?<=words-)\w\w(?=-)/) ?? [])),
  );
  await host.show(
    `<div><template shadowrootmode="open">${tag({ puzzle: SLIP })}</template></div>`,
    { lang: "zh-CN" },
  );
  await expect(host.status).toContainText(/^无解。.*r1c1/);
  await expect(host.cell(1, 2)).toHaveAccessibleName("第 1 行，第 2 列，已知数");
  expect(new Set(fetched)).toEqual(new Set(["zh"]));
  const library = await page.evaluate(async () =>
    (await import("./lib/index.js")).solve("?").catch(String),
  );
  expect(library).not.toMatch(/\p{Script=Han}/u);
  await host.assign({ texts: { undo: "后退" } });
  await page.locator("html").evaluate((root) => root.setAttribute("lang", "de"));
  await expect(host.status).toContainText("No solution. If r1c1");
  await expect(host.button("后退")).toBeVisible();
  await host.assign({ lang: "zh" });
  await expect(host.button("重做")).toBeVisible();
});

test("in forced colours, the board and its digits stay apart", async ({ page, host }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await host.open({ puzzle: EASY });
  await expect(host.cell(1, 1)).toHaveCSS("font-weight", "700");
  await expect(host.cell(1, 3)).toHaveCSS("font-weight", "400");
  await expect(page.locator(".thick")).toHaveCSS("stroke", "rgb(0, 0, 0)");
});

test("every printed line has a width", async ({ page, host }) => {
  await host.open({ puzzle: KILLER });
  const pdf = (await page.pdf()).toString("latin1");
  const drawing = [...pdf.matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)]
    .map(([, stream]) => inflateSync(Buffer.from(stream, "latin1")).toString("latin1"))
    .join("\n");
  // A width is set by the operator `w`, or by `/LW` in a graphics state.
  const widths = [...`${pdf}${drawing}`.matchAll(/\/LW ([\d.]+)|^([\d.]+) w\b/gm)].map(([, a, b]) =>
    Number(a ?? b),
  );
  expect(widths.length).toBeGreaterThan(1);
  expect(Math.min(...widths)).toBeGreaterThan(0.5);
});
