import { generate } from "../../www/lib/index.js";
import { expect, test } from "./page.js";
import {
  classic,
  EASY,
  EMPTY,
  HARD,
  KILLER,
  put,
  rows,
  SLIP,
  SOLVED,
  TWO_WAYS,
} from "./puzzles.js";

test("the difficulty, and the walk through the solution", async ({ page, visit }) => {
  await visit.open(EASY);
  await visit.press("How hard?");
  await expect(visit.button("Easy · 1.2")).toBeVisible();
  await visit.press("Walk through");
  await expect(page.getByText("Step 1 of 51")).toBeVisible();
  await visit.shows(EASY);
  await visit.press("Next", "Next", "Previous");
  await expect(page.getByText("Step 2 of 51")).toBeVisible();
  await page.getByRole("region", { name: "Steps" }).getByRole("button").nth(50).click();
  expect((await visit.shown()).replace(/\d/g, "")).toBe(".");
  await page.getByRole("slider").press("End");
  await visit.shows(SOLVED);
  await page.keyboard.press("Escape");
  await expect(visit.cell(1, 1)).toBeEditable();

  await visit.open(SLIP);
  await visit.menu("Walk through the solution");
  await expect(page.getByText("No walk through")).toBeVisible();
});

test("the walk starts from the player's right answers, and Back ends it", async ({
  page,
  visit,
}) => {
  const game = { ...classic(EASY), entries: "..46.1".padEnd(81, ".") };
  await visit.open(game);
  await visit.menu("Walk through the solution");
  await expect(page.getByText("Step 1 of 49")).toBeVisible();
  await expect(page.getByText("One of your answers is wrong")).toBeVisible();
  await visit.shows(`5346${EASY.slice(4)}`);
  await page.goBack();
  await expect(page.getByRole("slider")).toBeHidden();
  await visit.shows(`534671${EASY.slice(6)}`);

  // Close takes its place out of the history, so the next Back leaves the page.
  await visit.menu("Walk through the solution");
  await visit.press("Close");
  await visit.holds(game);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a new puzzle comes in each size at the default difficulty, unspoiled", async ({
  page,
  visit,
}) => {
  await visit.open(KILLER);
  for (const size of [4, 6, 8, 9]) {
    await visit.menu("New puzzle…");
    await page.getByLabel("Size").selectOption(`${size}×${size}`);
    await expect(page.getByLabel("Difficulty")).toHaveValue(size === 4 ? "easy" : "medium");
    await visit.press("Make a puzzle");
    await expect(visit.cells).toHaveCount(size * size);
    await visit.isIn("Play");
    await expect(visit.status).toContainText("Exactly one solution");
    await visit.shows((await visit.value()).givens);
  }
  await visit.mode("Solve");
  await visit.press("How hard?");
  await expect(page.getByRole("button", { name: /^Medium · / })).toBeVisible();
  await visit.menu("New puzzle…");
  await visit.press("Empty board");
  await visit.shows(EMPTY);
  await expect(visit.saved).toHaveCount(5);
});

test("easy is a newspaper's, and a day's killer is the same for everyone", async ({
  page,
  visit,
}) => {
  await visit.open();
  await visit.menu("New puzzle…");
  await page.getByLabel("Difficulty").selectOption("easy");
  await visit.press("Make a puzzle");
  await expect.poll(async () => (await visit.value()).givens.replaceAll(".", "").length).toBe(36);
  await visit.menu("New puzzle…");
  await page.getByLabel("Size").selectOption("16×16");
  await page.getByLabel("Kind").selectOption("Killer");
  await expect(page.getByLabel("Size")).toHaveValue("9");
  await page.getByLabel("Date").fill("2026-12-21");
  await visit.press("Puzzle of the day");
  const { givens, rules } = await generate({ date: "2026-12-21", kind: "killer" });
  await expect.poll(() => visit.value()).toMatchObject({ givens, rules });
});

test("each written format is copied, and pastes back", async ({ page, visit }) => {
  await visit.open(EASY);
  const copies = new Set();
  for (const style of ["One line", "Grid", "Judge", "CSV", "JSON", "Link"]) {
    await visit.menu("Copy as text…");
    await page.getByLabel("Format").selectOption(style);
    await expect(page.getByLabel("Text to copy")).not.toHaveValue([...copies].at(-1) ?? "");
    await visit.press("Copy");
    await expect(page.getByText("Copied.", { exact: true })).toBeVisible();
    copies.add(await visit.clipboard());
    await visit.press("Close", "Clear");
    await visit.shows(EMPTY);
    await page.keyboard.press("ControlOrMeta+v");
    await visit.shows(SOLVED);
  }
  expect(copies.size).toBe(6);
});

test("a copy of one of several solutions says so", async ({ page, visit }) => {
  for (const [puzzle, note] of [
    [KILLER, "Copied."],
    [TWO_WAYS, "Copied. This is one of several solutions."],
  ]) {
    await visit.open(puzzle);
    await expect(visit.status).toContainText(/Solved|solutions/);
    await visit.menu("Copy as text…");
    await page.getByRole("combobox", { name: "What" }).selectOption("The solution");
    await expect(page.getByLabel("Text to copy")).toHaveValue(/^534678912\d{72}$/);
    await visit.press("Copy");
    await expect(page.locator("#copy-note")).toHaveText(note);
  }
});

test("where the clipboard refuses, the link is shown for copying", async ({ page, visit }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit.open(EASY);
  await visit.menu("Share as a game");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/#puzzle=v2:play-530070000/);
});

test("the search is watched step by step, then run to its end", async ({ page, visit }) => {
  const table = page.getByRole("table");
  const bits = async (name) =>
    (await table.getByRole("row", { name }).getByRole("cell").allTextContents()).join("");
  await visit.open(EASY);
  await visit.menu("Watch the search");
  await expect(page.getByText("the classic method for POJ 2676")).toBeVisible();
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
  await visit.press("Get the judge’s output");
  await expect(page.getByLabel("Text to copy")).toHaveValue(rows(SOLVED).join("\n"));
  await expect(page.getByText("sudoku judge < input.txt")).toBeVisible();
  await visit.press("Close");

  await visit.paste(`812753649${HARD.slice(9)}`);
  await expect(table).toBeHidden();
  await visit.menu("Watch the search");
  await visit.press("Run");
  await expect(page.getByText(/Guesses [1-9]/)).toBeVisible();
  await visit.press("Pause");
  await page.getByLabel("Speed").selectOption("Flat out");
  await visit.press("Run");
  await expect(page.getByText("this is a solution")).toBeVisible();
  await expect(page.getByText(/Backtracks [1-9]/)).toBeVisible();
  expect(await visit.shown()).toMatch(/^812753649943682175\d{63}$/);
});

test("outside the board, pastes and Ctrl+Z work, on any layout", async ({ page, visit }) => {
  await visit.open(EASY);
  await visit.button("Menu").focus();
  await visit.paste(HARD);
  await visit.holds(classic(HARD));
  await visit.button("Menu").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await visit.holds(classic(EASY));
  await page.setInputFiles("#file", {
    name: "k.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(KILLER)),
  });
  await visit.holds(KILLER);
});
