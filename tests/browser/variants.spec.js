import { expect, PHONE, test } from "./page.js";
import { HEX, KILLER, pattern, SOLVED, thinned } from "./puzzles.js";

const rules = async (visit) => (await visit.value()).rules;

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function chooseSize(visit, size) {
  await visit.open();
  await visit.press("Rules");
  await visit.page.getByRole("combobox", { name: "Size" }).selectOption(`${size}×${size}`);
}

test("a size and rules are chosen, solved by, kept and undone", async ({ page, visit }) => {
  await chooseSize(visit, 6);
  await page.getByLabel("Boxes").selectOption("3×2");
  await page.getByLabel("Diagonals").selectOption("Falling");
  await page.getByLabel("Anti-king").check();
  await visit.press("Done");
  await page.keyboard.type("1");
  await visit.cell(6, 6).press("1");
  await expect.poll(() => visit.named("clashes")).toEqual([0, 35]);
  await visit.press("Undo", "Undo", "Undo");
  expect(await rules(visit)).toEqual({ box: [3, 2], diagonals: "down" });
  await page.reload();
  await expect.poll(() => rules(visit)).toEqual({ box: [3, 2], diagonals: "down" });
  await visit.press("Clear");
  await expect(visit.cells).toHaveCount(81);
});

test("the boxes drawn when none are stated are those that the solver uses", async ({
  page,
  visit,
}) => {
  await visit.open();
  for (const [height, width] of [
    [2, 3],
    [2, 4],
    [3, 4],
    [4, 5],
    [4, 6],
  ]) {
    const full = pattern(height, width);
    await visit.paste(JSON.stringify({ size: height * width, givens: thinned(full) }));
    await visit.shows(full);
    expect(await rules(visit)).toBeUndefined();
    await visit.press("Rules");
    await expect(page.getByLabel("Boxes")).toHaveValue(`${height}×${width}`);
  }
});

test("digits past 9 are shown and typed in the puzzle's alphabet", async ({ page, visit }) => {
  await visit.open(HEX);
  expect(await visit.shown()).toMatch(/^0123456789ABCDEF/);
  await visit.press("Clear");
  await visit.cell(1, 1).click();
  await page.keyboard.type("0f.a");
  await visit.press("B");
  expect((await visit.value()).givens).toMatch(/^1G\.BC\.+$/);
  await visit.press("Rules");
  await page.getByRole("combobox", { name: "Digits" }).selectOption("A–P");
  await expect.poll(() => visit.shown()).toMatch(/^AP\.KL\./);
});

test("a grid that came as numbers is shown and typed as numbers", async ({ page, visit }) => {
  const number = (row, column) => ((row * 4 + Math.floor(row / 4) + column) % 16) + 1;
  const cells = (row) => Array.from({ length: 16 }, (_, at) => (at === 11 ? 0 : number(row, at)));
  await visit.open();
  await visit.paste(Array.from({ length: 16 }, (_, row) => cells(row).join(" ")).join("\n"));
  await expect(visit.cell(1, 12)).toHaveValue("12");
  await visit.press("Clear");
  await visit.cell(1, 1).click();
  await page.keyboard.type("121 3101.18");
  await visit.press("16");
  expect((await visit.value()).givens).toMatch(/^C13A1\.18G\.+$/);
  await visit.press("Rules");
  await page.getByRole("combobox", { name: "Digits" }).selectOption("1–G");
  await expect(visit.cell(1, 1)).toHaveValue("C");
});

test("a killer is solved, and its cells name their cages", async ({ visit }) => {
  await visit.open(KILLER);
  await visit.shows(SOLVED);
  await expect(visit.cell(1, 1)).toHaveAccessibleName(/cage of 3 with sum 14/);
});

test("cages and extra regions are drawn by mouse and by keyboard", async ({ page, visit }) => {
  await chooseSize(visit, 4);
  await visit.press("Cages");
  await visit.cell(1, 1).hover();
  await page.mouse.down();
  for (const [row, column] of [
    [1, 2],
    [2, 2],
  ])
    await visit.cell(row, column).hover();
  await page.mouse.up();
  await page.getByLabel("Sum", { exact: true }).fill("6");
  await visit.press("Add");

  await visit.cell(4, 3).focus();
  for (const key of ["Shift+ArrowRight", "9", "Enter"]) await page.keyboard.press(key);
  const first = { sum: 6, cells: [0, 1, 5] };
  expect(await rules(visit)).toEqual({ cages: [first, { sum: 9, cells: [14, 15] }] });
  await expect(visit.status).toContainText("r4c3");
  await page.keyboard.press("Delete");
  expect(await rules(visit)).toEqual({ cages: [first] });
  await expect(visit.status).toContainText("Several solutions");

  await visit.press("Rules", "Extra regions");
  for (const [row, column] of [
    [2, 2],
    [2, 3],
    [3, 2],
    [3, 3],
  ])
    await visit.cell(row, column).press("Space");
  await visit.press("Add", "Done");
  await expect(visit.cell(2, 2)).toHaveAccessibleName(/extra region 1/);
  await expect(visit.cell(2, 1)).toHaveValue("4");
});

test("jigsaw regions are typed, and survive a reload half done", async ({ page, visit }) => {
  await chooseSize(visit, 4);
  await visit.press("Regions");
  await page.keyboard.type("111");
  await expect(visit.status).toContainText(/region/i);
  await page.reload();
  await expect(visit.cell(1, 3)).toHaveAccessibleName(/region 1/);
  await visit.press("Rules", "Regions");
  await page.keyboard.type("1112132233423444");
  expect((await rules(visit)).regions.join("")).toBe("0001021122312333");
  await expect(visit.status).toContainText(/solution/);
});

test("a long search shows progress and can be cancelled", async ({ page, visit }) => {
  await visit.open();
  const rules = { antiKnight: true, antiKing: true, diagonals: "both" };
  await visit.paste(JSON.stringify({ size: 25, givens: "1".padEnd(625, "."), rules }));
  await visit.press("Cancel");
  await expect(visit.button("Try again")).toBeVisible();
  await visit.paste(thinned(SOLVED));
  await visit.shows(SOLVED);
  await expect(page.getByText("steps so far")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags out a cage and paints a region", async ({ page, visit }) => {
    const session = await page.context().newCDPSession(page);
    async function drag(...cells) {
      for (const [index, cell] of cells.entries()) {
        const touchPoints = [await centre(visit.cell(...cell))];
        await session.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await chooseSize(visit, 4);
    await visit.press("Cages");
    await drag([1, 1], [2, 1]);
    await visit.cell(2, 2).tap();
    await page.getByLabel("Sum", { exact: true }).fill("7");
    await visit.button("Add").tap();
    expect((await rules(visit)).cages).toEqual([{ sum: 7, cells: [0, 4, 5] }]);

    await visit.press("Rules", "Regions");
    await page.getByRole("combobox", { name: "Region" }).selectOption({ index: 3 });
    await drag([1, 4], [2, 4]);
    await expect.poll(() => visit.named("region 4")).toEqual([3, 7, 10, 11, 14, 15]);
  });
});
