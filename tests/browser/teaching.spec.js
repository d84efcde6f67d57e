// The steps from here, the hard steps of a walk, and Practice.

import { solve } from "../../www/lib/index.js";
import { expect, test } from "./page.js";
import { CHAINS, EASY, SOLVED } from "./puzzles.js";

test("a step from the list is applied as an answer, and a right one", async ({ page, visit }) => {
  await visit.open(EASY);
  await visit.mode("Play");
  await visit.menu("All steps from here");
  for (const count of [1, 2]) {
    await expect(page.locator("#open-apply")).toHaveAttribute("aria-disabled", "false");
    await visit.press("Apply this step");
    const { givens, entries } = await visit.value();
    expect(givens).toBe(EASY);
    expect(entries.replaceAll(".", "")).toHaveLength(count);
    expect(SOLVED).toMatch(new RegExp(entries));
  }
});

test("a walk skips to its hard step, and the player goes on from there", async ({
  page,
  visit,
}) => {
  await visit.open(CHAINS);
  await visit.press("Walk through");
  await expect(page.locator("#walk-hard")).toHaveAttribute("aria-disabled", "false");
  await visit.press("Next hard step");
  await expect(page.locator("#side [aria-current]").last()).toHaveClass(/hard/);
  const position = await visit.shown();
  expect(position).not.toBe(CHAINS);
  await visit.press("Play from here");
  await visit.isIn("Play");
  await visit.shows(position);
  expect((await visit.value()).givens).toBe(CHAINS);
});

test("an exercise refuses a false digit, and takes one that its technique places", async ({
  page,
  visit,
}) => {
  await visit.open(EASY);
  await visit.menu("Practice a technique…");
  await page.locator("#lesson-technique").selectOption("naked-single");
  await visit.press("Try one yourself");
  await expect(page.locator("#drill-help")).toBeVisible();
  const grid = await visit.shown();
  const { solution } = await solve(grid);
  const houses = (cell) => [
    cell % 9,
    Math.floor(cell / 9),
    `${~~(cell / 27)} ${~~((cell % 9) / 3)}`,
  ];
  const seenFrom = (cell) =>
    [...grid].filter((_, at) => houses(at).some((house, kind) => house === houses(cell)[kind]));
  // A naked single sees blanks and eight digits.
  const single = [...grid].findIndex((it, at) => it === "." && new Set(seenFrom(at)).size === 9);
  await visit.cells.nth(single).click();
  await page.keyboard.press(String((solution[single] % 9) + 1));
  await expect(page.getByText("No, that would spoil the puzzle.")).toBeVisible();
  await page.keyboard.press(solution[single]);
  await expect(page.getByText("Right!")).toBeVisible();
});
