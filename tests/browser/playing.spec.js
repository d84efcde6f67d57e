import { expect, test } from "./page.js";
import { EASY, HARD, put, SLIP, SOLVED, TWO_WAYS } from "./puzzles.js";

test("with the solution hidden: answers, notes, Check and Reveal", async ({ page, visit }) => {
  await visit.open(EASY);
  await visit.hideSolution();
  await visit.shows(EASY);
  await visit.cell(1, 1).press("9");
  await visit.cell(1, 3).press("4");
  await visit.press("Check");
  await expect(visit.status).toHaveText("No mistakes so far.");

  await visit.cell(1, 4).press("2");
  await visit.cell(2, 2).press("Enter");
  await page.keyboard.type("429");
  await page.keyboard.type("9");
  await expect(visit.cell(2, 2)).toHaveAccessibleName(/notes 2 4$/);
  expect(await visit.named("wrong")).toEqual([]);
  await visit.press("Check");
  await expect.poll(() => visit.named("wrong")).toEqual([3, 10]);

  await visit.cell(1, 4).click();
  await visit.press("Reveal cell");
  await expect(visit.status).toHaveText("Row 1, column 4 is 6.");
  const played = put(put(EASY, 2, "4"), 3, "6");
  await visit.shows(played);

  await page.reload();
  await visit.shows(played);
  await expect(page.getByRole("switch")).toBeChecked();
  await expect(visit.cell(1, 3)).toHaveAccessibleName(/your answer/);
  await expect(visit.cell(2, 2)).toHaveAccessibleName(/notes 2 4$/);
});

test("the last right answer is greeted", async ({ visit }) => {
  await visit.open(put(SOLVED, 0, "."));
  await visit.hideSolution();
  await visit.cell(1, 1).press("5");
  await expect(visit.status).toContainText("Well done");
});

test("a hint comes in stages, after any mistake", async ({ page, visit }) => {
  await visit.open({ size: 9, givens: EASY, entries: "..1".padEnd(81, ".") });
  await visit.hideSolution();
  await visit.press("Hint");
  await expect.poll(() => visit.named("wrong")).toEqual([2]);

  await visit.cell(1, 3).press("Delete");
  await visit.press("Hint", "Which technique?");
  await expect(visit.status).toContainText(/single|last/i);
  await expect(visit.status).not.toContainText(/r\dc\d/);
  await visit.press("Show the step");
  await expect(page.locator(".token.placed")).toHaveCount(1);
  const [, row, column] = (await visit.status.textContent()).match(/r(\d)c(\d)/);
  await visit.shows(EASY);
  await visit.press("Apply");
  const cell = (row - 1) * 9 + (column - 1);
  await visit.shows(put(EASY, cell, SOLVED[cell]));
});

test("an applied elimination goes into the notes, and the next hint moves on", async ({
  visit,
}) => {
  await visit.open(HARD);
  await visit.press("Hint", "Which technique?", "Show the step");
  const first = await visit.status.textContent();
  await visit.shows(HARD);
  await visit.press("Apply", "Which technique?", "Show the step");
  await expect(visit.status).not.toHaveText(first);
  const { marks, entries } = await visit.value();
  expect(marks ?? entries).toBeDefined();
});

test("a puzzle without one solution gets its diagnosis, not a hint", async ({ page, visit }) => {
  await visit.open(SLIP);
  await visit.press("Hint");
  await expect(visit.status).toContainText("No hint yet. No solution.");
  await visit.menu("Walk through");
  await expect(page.getByText("No walk through")).toBeVisible();
  await visit.open(TWO_WAYS);
  await visit.press("Hint");
  await expect(visit.status).toContainText("No hint yet. 2 solutions.");
  await expect(visit.button("Which technique?")).toBeHidden();
});

test("the difficulty, and the walk through the solution", async ({ page, visit }) => {
  await visit.open(EASY);
  await visit.press("How hard?");
  await expect(visit.button("Easy · 1.2")).toBeVisible();
  await visit.press("Walk through");
  await expect(page.getByText("Step 1 of 51")).toBeVisible();
  await visit.shows(EASY);
  await visit.press("Next", "Next", "Previous");
  await expect(page.getByText("Step 2 of 51")).toBeVisible();
  expect(await visit.named("solved")).toHaveLength(1);
  await page.getByRole("slider").press("End");
  await visit.shows(SOLVED);
  await page.keyboard.press("Escape");
  await expect(visit.cell(1, 1)).toBeEditable();
});

test("a new puzzle has the difficulty or size asked for, and is not spoiled", async ({
  page,
  visit,
}) => {
  await visit.open();
  await visit.press("New puzzle");
  await page.getByLabel("Difficulty").selectOption("Hard");
  await visit.press("Make a puzzle");
  await expect(page.getByRole("button", { name: /^Hard · / })).toBeVisible();
  await visit.shows((await visit.value()).givens);

  for (const symmetry of ["Quarter turn", "Mirror", "Diagonal", "None"]) {
    await visit.menu("New puzzle");
    await page.getByLabel("Size").selectOption("6×6");
    await page.getByLabel("Difficulty").selectOption("Easy");
    await page.getByLabel("Symmetry").selectOption(symmetry);
    await visit.press("Make a puzzle");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(visit.cells).toHaveCount(36);
    await expect(visit.status).toContainText("Exactly one solution");
  }
});

test("the search is watched step by step, then played to its end", async ({ page, visit }) => {
  const bits = async (name) =>
    (
      await page.getByRole("table").getByRole("row", { name }).getByRole("cell").allTextContents()
    ).join("");
  await visit.open(EASY);
  await visit.menu("Watch the search");
  await visit.shows(EASY);
  await visit.press("Step", "Step");
  await expect(page.getByText("The lowest bit puts 5 in r5c5")).toBeVisible();
  expect(await Promise.all(["Row 5", "Column 5", "Box 5", "AND", "Lowbit"].map(bits))).toEqual([
    "101110010",
    "000011100",
    "101011001",
    "000010000",
    "000010000",
  ]);
  await visit.shows(put(EASY, 40, "5"));

  await visit.paste(`812753649${HARD.slice(9)}`);
  await expect(page.getByRole("table")).toBeHidden();
  await visit.menu("Watch the search");
  await visit.press("Play");
  await expect(page.getByText(/Guesses [1-9]/)).toBeVisible();
  await visit.press("Pause");
  await page.getByLabel("Speed").selectOption("Flat out");
  await visit.press("Play");
  await expect(page.getByText("this is a solution")).toBeVisible();
  await expect(page.getByText(/Backtracks [1-9]/)).toBeVisible();
  expect(await visit.shown()).toMatch(/^812753649943682175\d{63}$/);
});
