import { expect, test } from "./page.js";
import { EASY, EMPTY, HARD, KILLER, pattern, rows, SOLVED, thinned } from "./puzzles.js";

// These forms are in people's browsers and messages. Add to them, and never change one.
const STORE_KEY = "lowbit-sudoku:v1";
const RICH = {
  size: 4,
  givens: "1..............2",
  entries: ".2..............",
  marks: [[], [], [3, 4], [], [], [], [], [], [], [], [], [], [], [], [], []],
  symbols: "WXYZ",
  title: "Café #1 & <b>50%</b>",
  rules: { diagonals: "down", cages: [{ sum: 7, cells: [2, 3] }] },
};
const LINK_V1 =
  "#puzzle=v1:%7B%22size%22%3A4%2C%22givens%22%3A%221..............2%22%2C%22entries%22%3A%22.2" +
  "..............%22%2C%22marks%22%3A%5B%5B%5D%2C%5B%5D%2C%5B3%2C4%5D%2C%5B%5D%2C%5B%5D%2C%5B%5" +
  "D%2C%5B%5D%2C%5B%5D%2C%5B%5D%2C%5B%5D%2C%5B%5D%2C%5B%5D%2C%5B%5D%2C%5B%5D%2C%5B%5D%2C%5B%5D%" +
  "5D%2C%22symbols%22%3A%22WXYZ%22%2C%22title%22%3A%22Caf%C3%A9%20%231%20%26%20%3Cb%3E50%25%3C%" +
  "2Fb%3E%22%2C%22rules%22%3A%7B%22diagonals%22%3A%22down%22%2C%22cages%22%3A%5B%7B%22sum%22%3A" +
  "7%2C%22cells%22%3A%5B2%2C3%5D%7D%5D%7D%7D";
const STORE_V1 =
  '{"version":1,"puzzle":{"size":4,"givens":"1..............2","entries":".2..............","ma' +
  'rks":[[],[],[3,4],[],[],[],[],[],[],[],[],[],[],[],[],[]],"symbols":"WXYZ","title":"Café #1 ' +
  '& <b>50%</b>","rules":{"diagonals":"down","cages":[{"sum":7,"cells":[2,3]}]}},"hideSolution"' +
  ":true}";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("links of version 1 open whole, and are written the same", async ({
  page,
  visit,
  baseURL,
}) => {
  for (const [link, puzzle] of [
    [LINK_V1, RICH],
    [`#puzzle=${EASY}`, { size: 9, givens: EASY }],
  ]) {
    await page.goto(`./${link}`);
    await expect.poll(() => visit.value()).toEqual(puzzle);
    await visit.menu("Copy a link");
    await expect.poll(() => clipboard(page)).toBe(baseURL + link);
  }
  await visit.press("Undo");
  await expect(page.getByText(RICH.title)).toBeVisible();
});

test("a link holds any readable text, and a pasted link opens too", async ({
  page,
  visit,
  baseURL,
}) => {
  await page.goto(`./?${new URLSearchParams({ puzzle: rows(EASY).join(" \n") })}`);
  await visit.shows(SOLVED);
  await visit.press("Clear");
  await page.reload();
  await expect(visit.button("Try an example")).toBeVisible();
  await visit.paste(baseURL + LINK_V1);
  await expect.poll(() => visit.value()).toEqual(RICH);

  await visit.open();
  await page.goto(`./${LINK_V1.slice(0, 62)}`);
  await expect(page.getByLabel("The puzzle as text")).toBeVisible();
  expect(await visit.value()).toEqual(RICH);
});

test("the store of version 1 opens whole, and is written the same", async ({ page, visit }) => {
  await visit.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORE_KEY, STORE_V1]);
  await page.reload();
  await expect.poll(() => visit.value()).toEqual(RICH);
  await expect(page.getByRole("switch")).toBeChecked();
  await visit.press("Clear", "Undo");
  expect(await page.evaluate((key) => localStorage.getItem(key), STORE_KEY)).toBe(STORE_V1);

  await visit.open(HARD);
  await visit.press("Undo");
  await expect.poll(() => visit.value()).toEqual(RICH);
});

test("a damaged store is passed over", async ({ page, visit }) => {
  await visit.open();
  for (const damage of ["{", "null", '{"puzzle":{"size":9,"givens":"12"}}']) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORE_KEY, damage]);
    await page.reload();
    await visit.press("Try an example");
    await visit.shows(SOLVED);
  }
});

const BROKEN_STORES = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  },
};

for (const [state, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`with a ${state} store, the address keeps the puzzle`, async ({ page, visit }) => {
    await page.addInitScript(breakStore);
    await visit.open();
    await visit.press("Try an example");
    await expect(page).toHaveURL((url) => url.hash === `#puzzle=${EASY}`);
    await page.reload();
    await visit.shows(SOLVED);
  });
}

test("each written format is copied, and pastes back", async ({ page, visit }) => {
  await visit.open(EASY);
  const copies = new Set();
  for (const style of ["One line", "Grid", "Judge", "CSV", "JSON"]) {
    await visit.menu("Copy as text");
    await page.getByLabel("Format").selectOption(style);
    await visit.press("Copy");
    await expect(page.getByText("Copied.", { exact: true })).toBeVisible();
    copies.add(await clipboard(page));
    await visit.press("Close", "Clear");
    await visit.shows(EMPTY);
    await page.keyboard.press("ControlOrMeta+v");
    await visit.shows(SOLVED);
  }
  expect(copies.size).toBe(5);
  await visit.menu("Copy as text");
  await page.getByLabel("Format").selectOption("One line");
  await page.getByRole("combobox", { name: "What" }).selectOption("The solution");
  await expect(page.getByLabel("Text to copy")).toHaveValue(new RegExp(`^${SOLVED}\\s*$`));
});

test("the puzzle or its solution prints on one sheet, with its rules", async ({ page, visit }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const sheets = async () => (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;
  await visit.open(KILLER);
  for (const [item, grid] of [
    ["Print the puzzle", EASY],
    ["Print the solution", SOLVED],
  ]) {
    await visit.menu(item);
    await expect(visit.cell(1, 1)).not.toBeEditable();
    await page.emulateMedia({ media: "print" });
    await visit.shows(grid);
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.locator(".sum")).toHaveCount(KILLER.rules.cages.length);
    expect(await sheets()).toBe(1);
    await page.emulateMedia({ media: "screen" });
    await expect(visit.cell(1, 1)).toBeEditable();
  }
  await visit.open({ size: 25, givens: thinned(pattern(5, 5)) });
  await page.emulateMedia({ media: "print" });
  expect(await sheets()).toBe(1);
});
