// Set, where pointers, focus and the solver's own geometry matter.

import { EASY, HEX, KILLER, pattern, SOLVED, thinned } from "../browser/puzzles.js";
import { expect, PHONE, test } from "./host.js";

const rules = async (host) => (await host.value()).rules;
const select = (host, name) => host.page.getByRole("combobox", { name });

async function chooseSize(host, size) {
  await host.open({ mode: "solve" });
  await host.press("Rules");
  await select(host, "Size").selectOption(`${size}×${size}`);
  await expect(host.cells).toHaveCount(size * size);
}

test("a digit typed just after pressing Rules resizes nothing", async ({ page, host }) => {
  await host.open({ puzzle: EASY });
  await host.cell(1, 3).click();
  await host.press("Rules");
  await page.keyboard.type("4");
  await expect(select(host, "Size")).toHaveValue("9");
  await host.shows(SOLVED);
});

test("a size and rules are chosen, solved by, kept by a paste and undone", async ({
  page,
  host,
}) => {
  await chooseSize(host, 6);
  await expect(host.solver).toHaveAttribute("mode", "set");
  await select(host, "Boxes").selectOption("3×2");
  await select(host, "Diagonals").selectOption("Falling");
  await page.getByLabel("Anti-king").check();
  await host.press("Done");
  await expect(page.locator("#caption")).toHaveText("Diagonals · Anti-king");
  await host.cell(1, 1).click();
  await host.paste(`1${".".repeat(34)}1`);
  await expect.poll(() => host.named("clashes")).toEqual([0, 35]);
  await expect(page.getByText("The rules on the board were kept.")).toBeVisible();
  await host.press("Undo", "Undo");
  expect(await rules(host)).toEqual({ box: [3, 2], diagonals: "down" });
  await host.press("Done", "Clear", "Remove the rules");
  await expect(host.cells).toHaveCount(81);
});

test("a size that no box fits starts as a jigsaw, and others with the solver's boxes", async ({
  host,
}) => {
  await chooseSize(host, 7);
  await expect(select(host, "Boxes")).toHaveValue("jigsaw");
  await expect(host.status).toContainText("Several solutions");
  for (const [height, width] of [
    [2, 3],
    [3, 4],
    [4, 6],
  ]) {
    const full = pattern(height, width);
    await host.assign({ value: { size: height * width, givens: thinned(full) } });
    await host.shows(full);
    await host.press("Rules");
    await expect(select(host, "Boxes")).toHaveValue(`${height}×${width}`);
  }
});

test("digits past 9 are shown and typed in the puzzle's alphabet", async ({ page, host }) => {
  await host.open({ puzzle: HEX });
  expect(await host.shown()).toMatch(/^0123456789ABCDEF/);
  await host.press("Clear");
  await host.cell(1, 1).click();
  await page.keyboard.type("0f.a");
  await host.press("B", "Rules");
  await select(host, "Digits").selectOption("1–16");
  await expect.poll(() => host.shown()).toMatch(/^116\.1112\./);
});

test("cages and extra regions are drawn by mouse and by keyboard", async ({ page, host }) => {
  await chooseSize(host, 4);
  await host.press("Cages");
  await host.cell(1, 1).hover();
  await page.mouse.down();
  await host.cell(1, 2).hover();
  await host.cell(2, 2).hover();
  await page.mouse.up();
  await page.getByLabel("Sum", { exact: true }).fill("6");
  await host.press("Add");
  await host.cell(4, 3).focus();
  for (const key of ["Shift+ArrowRight", "9", "Enter"]) await page.keyboard.press(key);
  const first = { sum: 6, cells: [0, 1, 5] };
  expect(await rules(host)).toEqual({ cages: [first, { sum: 9, cells: [14, 15] }] });
  await expect(host.status).toContainText("r4c3");
  await expect(page.locator(".label")).toHaveText(["6", "9"]);
  await page.keyboard.press("Delete");
  await expect(host.status).toContainText("Several solutions");
  await expect(host.cell(1, 1)).toHaveAccessibleName(/can hold 1 2 3, cage of 3 with sum 6/);

  await host.press("Variants", "Extra regions");
  for (const [row, column] of [
    [2, 2],
    [2, 3],
    [3, 2],
    [3, 3],
  ])
    await host.cell(row, column).press("Space");
  await host.press("Done");
  await expect(host.cell(2, 2)).toHaveAccessibleName(/extra region 1/);
  await expect(host.cell(2, 1)).toHaveValue("4");
});

test("a rule that the element does not know is drawn, named and kept", async ({ page, host }) => {
  const thermo = [[36, 27]];
  await host.open({ mode: "set", puzzle: { ...KILLER, rules: { thermo } } });
  await host.shows(SOLVED);
  await expect(page.locator("path.painted")).toHaveCount(2);
  await expect(host.cell(5, 1)).toHaveAccessibleName(/thermo/i);
  await host.press("Cages");
  await host.cell(1, 3).click();
  await host.press("4", "Done", "Clear");
  expect(await rules(host)).toEqual({ thermo, cages: [{ sum: 4, cells: [2] }] });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a quick swipe skips no cell, and Done keeps the cage", async ({ page, host }) => {
    const session = await page.context().newCDPSession(page);
    async function swipe(from, to) {
      for (const [type, cell] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
        const touchPoints = cell ? [await host.centre(host.cell(...cell))] : [];
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    }
    await host.open({ mode: "set" });
    await host.press("Cages");
    await swipe([1, 1], [1, 5]);
    await host.press("2", "0", "Done");
    expect(await rules(host)).toEqual({ cages: [{ sum: 20, cells: [0, 1, 2, 3, 4] }] });

    await host.press("Rules", "Regions", "9");
    await swipe([3, 9], [6, 9]);
    await expect
      .poll(async () => (await host.named("region 9")).slice(0, 4))
      .toEqual([26, 35, 44, 53]);
    await expect(host.status).toContainText(/region/i);
  });
});
