import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";
import { classic, EASY, HARD, KILLER, put, rows, SOLVED } from "./puzzles.js";

// Commit 862482e wrote these. They are in people's browsers and messages: never change one.
const RELEASED = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));
const OLD_KEY = "lowbit-sudoku:v1";

test("links of the first release open whole, and a game opens as a game", async ({
  page,
  visit,
}) => {
  for (const { link, item } of Object.values(RELEASED)) {
    const { puzzle, hideSolution } = JSON.parse(item);
    await page.goto(`./${link}`);
    await visit.holds(puzzle);
    await visit.isIn(hideSolution ? "Play" : "Solve");
  }
});

test("the store of the first release moves into the library, once", async ({ page, visit }) => {
  await visit.open();
  for (const [index, { item }] of Object.values(RELEASED).entries()) {
    const { puzzle, hideSolution } = JSON.parse(item);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [OLD_KEY, item]);
    await visit.open();
    await visit.holds(puzzle);
    await visit.isIn(hideSolution ? "Play" : "Solve");
    await visit.reload();
    await visit.holds(puzzle);
    await expect(visit.saved).toHaveCount(index + 1);
  }
});

test("a link on the first visit after the update spares the old puzzle", async ({
  page,
  visit,
}) => {
  await visit.open();
  await page.evaluate((item) => localStorage.setItem(...item), [OLD_KEY, RELEASED.killer.item]);
  await visit.open(HARD);
  await visit.saved.filter({ hasText: KILLER.title }).click();
  await visit.holds(KILLER);
});

test("a damaged old item stops nothing", async ({ page, visit }) => {
  await visit.open();
  for (const damage of ["{", "null", '{"puzzle":{"size":9,"givens":"12"}}']) {
    await page.evaluate((item) => localStorage.setItem(...item), [OLD_KEY, damage]);
    await visit.open();
    await visit.menu("Load the example");
    await visit.shows(SOLVED);
  }
});

test("a link carries its mode, and a classic one needs only the first module", async ({
  visit,
  baseURL,
}) => {
  await visit.open(HARD);
  await visit.mode("Play");
  const link = await visit.link();
  expect(link).toBe(`${baseURL}#puzzle=v2:play-${HARD.replaceAll(".", "0")}`);

  const friend = await visit.stranger();
  const modules = [];
  friend.page.on("request", (request) =>
    modules.push(...(request.url().match(/\w+(?=-\w+-\w+\.wasm)/) ?? [])),
  );
  await friend.page.goto(link);
  await friend.isIn("Play");
  await expect(friend.status).toContainText("one solution");
  await friend.shows(HARD);
  expect(modules).toEqual(["first"]);
});

test("a killer's link is short, and opens in Set or as a game", async ({ visit }) => {
  await visit.open(KILLER);
  await visit.mode("Set");
  const friend = await visit.stranger();
  for (const [label, mode] of [
    ["Copy a link", "Set"],
    ["Share as a game", "Play"],
  ]) {
    const link = await visit.link(label);
    expect(link).toMatch(/#puzzle=v2:\w+-[a-z\d]+$/i);
    expect(link.length).toBeLessThan(300);
    await friend.page.goto(`${link}.`);
    await friend.isIn(mode);
    await friend.holds(KILLER);
  }
  await friend.shows(EASY);
});

test("a game's link has its answers, until they are the solution", async ({ page, visit }) => {
  const givens = put(put(SOLVED, 0, "."), 1, ".");
  await visit.open(givens);
  await visit.mode("Play");
  await visit.cell(1, 1).press("5");
  const friend = await visit.stranger();
  await friend.page.goto(await visit.link());
  await friend.shows(put(givens, 0, "5"));
  await visit.cell(1, 2).press("3");
  await expect(visit.button("New puzzle")).toBeVisible();
  expect(await visit.link()).toBe(
    page.url().replace(/#.*|$/, `#puzzle=v2:play-00${SOLVED.slice(2)}`),
  );
});

test("a pasted link to a game does not show the solution", async ({ visit, baseURL }) => {
  await visit.open(HARD);
  await visit.paste(`Try this: ${baseURL}#puzzle=v2:play-${EASY.replaceAll(".", "0")}!`);
  await visit.isIn("Play");
  await visit.shows(EASY);
  await expect(visit.saved).toHaveCount(2);
});

test("a link that a messenger cut opens, and says what was put back", async ({ visit }) => {
  await visit.open(HARD.replace(/\.+$/, ""));
  await visit.holds(classic(HARD));
  await expect(visit.toast).toContainText("2 cells short");
});

test("a link holds any readable text, and a bad one harms nothing", async ({ page, visit }) => {
  await page.goto(`./?${new URLSearchParams({ puzzle: rows(EASY).join(" \n") })}`);
  await visit.shows(SOLVED);
  await visit.press("Clear");
  await visit.reload();
  await expect(visit.button("Try an example")).toBeVisible();

  await visit.open(KILLER);
  const link = await visit.link();
  await page.goto(link.slice(0, -20));
  await expect(visit.toast).toContainText("cut short");
  await page.goto(`./${RELEASED.killer.link.slice(0, 62)}`);
  await expect(page.getByLabel("The puzzle as text")).toBeVisible();
  expect(await visit.value()).toEqual(KILLER);
});
