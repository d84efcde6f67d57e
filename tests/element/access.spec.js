// The element on a host's page. Its states are in tests/browser/states.js.

import { contrastAlone, violations } from "../browser/axe.js";
import { EASY, KILLER } from "../browser/puzzles.js";
import { expect, PHONE, test } from "./host.js";

test.use(PHONE);

test("axe finds nothing, with the controls of version 0.1.0 too", async ({ page, host }) => {
  await host.open({ "hide-solution": true, puzzle: KILLER });
  await expect(host.button("Check")).toBeVisible();
  expect(await violations(page, (axe) => axe.include("sudoku-solver"))).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violations(page, contrastAlone)).toEqual([]);
});

test("a game fits every phone", async ({ page, host }) => {
  await host.open({ mode: "play", controls: "all", puzzle: EASY });
  await host.press("Fill notes");
  for (const [width, height] of [
    [320, 568],
    [360, 620],
    [390, 664],
    [430, 700],
    [412, 840],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const room = await page
      .locator("html")
      .evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    expect(room).toEqual([width, height]);
  }
});
