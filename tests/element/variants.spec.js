// Set's tool for every rule, by mouse, keyboard and touch. variants.test.js goes through the table.

import { EASY, KILLER, SAMURAI, SAMURAI_SOLVED, SOLVED, TWO_WAYS } from "../browser/puzzles.js";
import { expect, PHONE, test } from "./host.js";

const holds = (host, rules) => expect.poll(async () => (await host.value()).rules).toEqual(rules);

async function pick(host, name) {
  await host.press("Variants");
  await host.page.getByLabel("Find a rule").fill(name);
  await host.press(name);
}

/** The point at a row and a column, counted from 1. 0 lies in the margin. */
async function pointAt({ page }, [row, column]) {
  const { x, y, width } = await page.getByRole("grid").boundingBox();
  return { x: x + ((column - 0.5) * width) / 9, y: y + ((row - 0.5) * width) / 9 };
}

async function stroke(host, ...places) {
  const { mouse } = host.page;
  for (const [at, place] of places.entries()) {
    const { x, y } = await pointAt(host, place);
    await mouse.move(x, y);
    if (!at) await mouse.down();
  }
  await mouse.up();
}

test("lines, dots and clues outside are drawn by mouse, each as one step", async ({
  page,
  host,
}) => {
  await host.open({ mode: "set" });
  await pick(host, "Thermometer");
  await expect(host.status).toContainText("Digits rise along a thermometer");
  // It wobbles across a corner, and goes back over its last cell.
  await stroke(host, [1, 1], [1.4, 1.6], [2, 2], [2, 4], [2, 3]);
  await stroke(host, [1, 1], [2, 1]);
  const thermo = [
    [0, 10, 11],
    [0, 9],
  ];
  await holds(host, { thermo });
  await expect(host.cell(2, 3)).toHaveAccessibleName(/can hold 3 4 5 6 7 8 9, thermometer 1/);
  await host.press("Undo");
  await holds(host, { thermo: thermo.slice(0, 1) });
  await host.press("Undo");
  await holds(host, undefined);

  await pick(host, "Quadruple");
  await stroke(host, [5, 5], [4, 6]);
  await host.press("1", "2");
  await pick(host, "Sandwich");
  await stroke(host, [3, 10]);
  await host.press("0");
  await pick(host, "Little killer");
  await stroke(host, [0, 2], [1, 1]);
  await page.keyboard.type("5");
  await stroke(host, [10, 3], [8, 1]);
  await page.keyboard.type("12");
  await host.press("Done");
  await holds(host, {
    quadruple: [{ numbers: [1, 2], cells: [31, 32, 40, 41] }],
    sandwich: [{ value: 0, cells: [26, 25, 24, 23, 22, 21, 20, 19, 18] }],
    littleKiller: [
      { value: 5, cells: [0] },
      { value: 12, cells: [73, 63] },
    ],
  });
  const sheet = await page.locator(".sheet").boundingBox();
  const clue = await page.locator("text.painted", { hasText: /^0$/ }).boundingBox();
  expect(clue.x + clue.width).toBeLessThanOrEqual(sheet.x + sheet.width);
});

test("the keyboard alone picks a rule, draws it, changes it and removes it", async ({
  page,
  host,
}) => {
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  await host.open({ mode: "set" });
  await host.button("Variants").press("Enter");
  await page.getByLabel("Find a rule").fill("whis");
  await page.keyboard.press("Enter");
  await expect(host.cell(1, 1)).toBeFocused();
  await keys("Shift+ArrowRight ArrowRight ArrowDown Space Enter");
  await holds(host, { whisper: [[0, 1, 11]] });
  await keys("4");
  await holds(host, { whisper: [{ value: 4, cells: [0, 1, 11] }] });
  await keys("4");
  await expect(host.status).toContainText("needs a number from 1 to 25");
  await keys("Delete");
  await holds(host, undefined);
});

test("the list shows and removes clues, and a player reads what the rules mean", async ({
  page,
  host,
}) => {
  const rules = { thermo: [[36, 27]], odd: [2], xv: [{ value: 10, cells: [2, 3] }] };
  await host.open({ mode: "set", controls: "all", puzzle: { size: 9, givens: EASY, rules } });
  await expect(host.status).toContainText("No solution");
  await host.press("List", "Remove Odd cell · r1c3");
  await host.shows(SOLVED);
  await holds(host, { thermo: rules.thermo, xv: rules.xv });
  await host.assign({ mode: "play" });
  await expect(page.locator("[part=prose]:visible")).toHaveText(/Digits rise.*beside an X/s);
});

test("a mistyped sum is mended with one press, which Undo takes back", async ({ host }) => {
  const [first, ...others] = KILLER.rules.cages;
  const cages = [{ ...first, sum: first.sum + 1 }, ...others];
  await host.open({ puzzle: { ...KILLER, rules: { cages } } });
  await host.press("Change the cage at r1c1 from 15 to 14");
  await holds(host, KILLER.rules);
  await host.shows(SOLVED);
  await host.press("Undo");
  await holds(host, { cages });
});

test("the list marks the redundant clue, and exports the puzzle", async ({ page, host }) => {
  // r4c6 < r4c7 holds in both solutions, and r4c6 < r5c6 in one.
  const greaterThan = [
    [33, 32],
    [41, 32],
  ];
  await host.open({ mode: "set", puzzle: { size: 9, givens: TWO_WAYS, rules: { greaterThan } } });
  await host.press("List", "Find redundant");
  await expect(page.locator("[data-clue]:has(small)")).toHaveAttribute(
    "data-clue",
    "greaterThan 0",
  );
  await expect(host.status).toContainText("1 clue marked in the list");
  await host.press("Export", "ISS");
  await expect(page.getByLabel("The exported puzzle")).toHaveValue(/GreaterThan~R4C7~R4C6/i);
  await page.locator("[data-clue='greaterThan 1'] button").last().click();
  await expect(page.locator("[data-clue] small")).toHaveCount(0);
  await host.press("Find redundant");
  await expect(host.status).toContainText("has several solutions");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a Samurai is solved, and a tap makes its cells large enough to hit", async ({ host }) => {
    await host.open({ puzzle: SAMURAI });
    await host.shows(SAMURAI_SOLVED);
    const centre = host.cells.nth(220);
    await centre.tap();
    await expect.poll(async () => (await centre.boundingBox()).width).toBeGreaterThan(24);
    await host.button("Whole board").tap();
    await expect.poll(async () => (await centre.boundingBox()).width).toBeLessThan(24);
    expect(await host.value()).toEqual(SAMURAI);
  });

  test("taps draw an arrow, an X and a clone", async ({ page, host }) => {
    const tap = async (...places) => {
      for (const place of places)
        await page.touchscreen.tap(...Object.values(await pointAt(host, place)));
    };
    await host.open({ mode: "set" });
    await pick(host, "Arrow");
    await tap([1, 1], [2, 2], [2, 3]);
    await pick(host, "X or V");
    await tap([5, 5], [5, 6]);
    await host.press("X");
    await pick(host, "Clone");
    await tap([9, 1], [9, 2]);
    await host.press("Next group");
    await tap([7, 7], [7, 8]);
    await pick(host, "Skyscraper clue");
    await tap([0.1, 4]);
    await host.press("3");
    await holds(host, {
      arrow: [[0, 10, 11]],
      xv: [{ value: 10, cells: [40, 41] }],
      clone: [
        [
          [72, 73],
          [60, 61],
        ],
      ],
      skyscraper: [{ value: 3, cells: [3, 12, 21, 30, 39, 48, 57, 66, 75] }],
    });
  });
});
