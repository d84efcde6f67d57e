import { expect, PHONE, test } from "./page.js";
import {
  CLASH,
  EASY,
  EMPTY,
  LIST,
  OPEN_CELLS,
  put,
  rows,
  SLIP,
  SOLVED,
  TWO_WAYS,
} from "./puzzles.js";

const withoutSimd = () => {
  const { validate } = WebAssembly;
  WebAssembly.validate = (bytes) => !new Uint8Array(bytes).includes(0xfd) && validate(bytes);
};

for (const build of ["simd", "scalar"]) {
  test(`a pasted puzzle and a dropped list are solved by the ${build} build`, async ({
    page,
    visit,
  }) => {
    if (build === "scalar") await page.addInitScript(withoutSimd);
    const modules = [];
    page.on("request", (request) =>
      modules.push(...(request.url().match(/\w+-\w+(?=-\w+\.wasm)/) ?? [])),
    );
    await visit.open();
    await visit.paste(rows(EASY).join("\n"));
    await visit.shows(SOLVED);
    await expect(visit.status).toContainText("exactly one solution");
    await expect(visit.cell(1, 1)).toHaveAccessibleName("Row 1, column 1, given");
    await expect(visit.cell(1, 3)).toHaveAccessibleName("Row 1, column 3, solved");
    expect(modules).toEqual([`first-${build}`]);

    await visit.drop(LIST, "week.txt");
    await expect(visit.button("One solution: 2")).toBeVisible();
  });
}

test("the example, Clear, Undo and Redo", async ({ page, visit }) => {
  await visit.open();
  await visit.press("Try an example");
  await visit.shows(SOLVED);
  await visit.press("Clear");
  await visit.shows(EMPTY);
  await visit.press("Undo");
  await visit.shows(SOLVED);
  await page.keyboard.press("ControlOrMeta+z");
  await visit.shows(EMPTY);
  await page.locator("h1").click();
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await visit.shows(SOLVED);
});

test("81 cells are typed without the mouse, and the verdict follows", async ({ page, visit }) => {
  await visit.open();
  await expect(visit.cell(1, 1)).toBeFocused();
  const keys = [...EASY].map((key, cell) => (key === "." ? " 0."[cell % 3] : key)).join("");
  await page.keyboard.type("12345678");
  await expect(visit.status).toContainText("Several solutions");
  await visit.shows("123456789".padEnd(81, "."));

  await page.keyboard.press("Home");
  await page.keyboard.type(keys);
  await visit.shows(SOLVED);
  expect((await visit.value()).givens).toBe(EASY);
});

test("arrows, Backspace, Delete, input methods and a wrong key", async ({ page, visit }) => {
  const givens = async () => (await visit.value()).givens.replace(/\.+$/, "");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await visit.open();
  await visit.cell(1, 1).click();
  await press("1", "2", "3", "Backspace");
  expect(await givens()).toBe("12");
  await press("ArrowLeft", "ArrowLeft", "Delete", "ArrowUp", "ArrowDown", "ArrowRight");
  expect(await givens()).toBe(".2");
  await expect(visit.cell(2, 2)).toBeFocused();

  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "７", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "７" });
  await visit.cell(2, 3).fill("8");
  expect(await givens()).toBe(".2........78");

  await press("q");
  await expect(visit.status).toContainText("“q” is not a digit");
  await expect(visit.cell(2, 4)).toHaveValue("");
  await expect(visit.cell(2, 4)).toBeFocused();
});

test("a clash is marked and named", async ({ visit }) => {
  await visit.open(CLASH);
  await expect(visit.status).toContainText(/r1c1.*r1c3/);
  expect(await visit.named("clashes")).toEqual([0, 2]);
  await visit.shows(CLASH);
});

test("a mistyped clue is marked, and repaired with one press", async ({ page, visit }) => {
  await visit.open(SLIP);
  await expect(visit.status).toContainText("No solution");
  const repair = page.getByRole("button", { name: /r1c1.*5|5.*r1c1/ });
  for (let left = 30; left && !(await repair.isVisible()); left--) {
    await page.getByRole("button", { name: "Other fix" }).click();
  }
  expect(await visit.named("suspect")).toContain(0);
  await expect(page.locator("input.spot")).toHaveAccessibleName("Row 1, column 1, given, suspect");
  await repair.click();
  await visit.shows(SOLVED);
  await expect(visit.cell(1, 1)).toBeFocused();
});

test("several solutions: what is open, and each in turn", async ({ page, visit }) => {
  await visit.open(TWO_WAYS);
  await expect(page.getByText("2 solutions, differing in 4 cells.")).toBeVisible();
  expect(await visit.named("can hold 1 3")).toEqual(OPEN_CELLS);
  await visit.press("Show solutions");
  await expect(visit.status).toContainText("Solution 1 of 2");
  expect(await visit.named("differs")).toEqual(OPEN_CELLS);
  const first = await visit.shown();
  await visit.press("Next");
  await expect(visit.status).toContainText("Solution 2 of 2");
  await expect(visit.button("Next")).toBeDisabled();
  const other = OPEN_CELLS.reduce((grid, cell) => put(grid, cell, 4 - SOLVED[cell]), SOLVED);
  expect([first, await visit.shown()].sort()).toEqual([SOLVED, other].sort());
  await visit.press("Previous");
  await visit.shows(first);
});

test("a bad paste is explained and kept for mending, and so is the board", async ({
  page,
  visit,
}) => {
  await visit.open(TWO_WAYS);
  await page.locator("h1").click();
  const box = page.getByLabel("The puzzle as text");
  await visit.paste(EASY.slice(0, 80));
  await expect(visit.status).toContainText("80");
  await expect(box).toHaveValue(EASY.slice(0, 80));
  await visit.shows(TWO_WAYS);

  await box.press("End");
  await box.press("9");
  await visit.press("Read it");
  await visit.shows(SOLVED);
  await expect(box).toBeHidden();
});

test("a spreadsheet's cells, an HTML table and files are read", async ({ page, visit }) => {
  const table = rows(EASY).map((row) => [...row].map((cell) => cell.replace(".", "")));
  const readsAsEasy = async () => {
    await visit.shows(SOLVED);
    await visit.press("Clear");
    await visit.shows(EMPTY);
  };
  await visit.open();
  await visit.paste(table.map((row) => row.join("\t")).join("\r\n"));
  await readsAsEasy();

  const html = `<table>${table.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("")}</table>`;
  await page.evaluate((html) => {
    const forms = { "text/html": html, "text/plain": html.replace(/\D/g, "") };
    return navigator.clipboard.write([new ClipboardItem(forms)]);
  }, html);
  await page.keyboard.press("ControlOrMeta+v");
  await readsAsEasy();

  await visit.drop(table.map((row) => row.join(",")).join("\n"), "puzzle.csv");
  await readsAsEasy();

  const choosing = page.waitForEvent("filechooser");
  await visit.menu("Open a file");
  const buffer = Buffer.from(`\ufeff${EASY}`, "utf16le");
  await (await choosing).setFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer });
  await readsAsEasy();

  await visit.drop("\0\x01\x02\xff".repeat(50), "photo.bin");
  await expect(page.locator("[data-tone=bad]")).toBeVisible();
  await visit.shows(EMPTY);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad enters a puzzle, and all of it fits the screen", async ({ page, visit }) => {
    const overflow = () =>
      page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight];
      });
    await visit.open();
    const keypad = page.getByRole("group", { name: "Keypad" });
    const place = await keypad.boundingBox();
    await visit.cell(2, 1).tap();
    await expect(visit.cell(2, 1)).toHaveAttribute("inputmode", "none");
    for (const key of ["6", "Skip", "4", "Erase", "6"]) await visit.button(key).tap();
    await visit.shows(`${".".repeat(9)}6.6`.padEnd(81, "."));
    await expect.poll(() => visit.named("clashes")).toEqual([9, 11]);
    expect(await keypad.boundingBox()).toEqual(place);

    for (const puzzle of [EASY, SLIP, TWO_WAYS]) {
      await visit.open(puzzle);
      expect(await keypad.boundingBox()).toEqual(place);
      await visit.hideSolution();
      expect(await overflow()).toEqual([0, 0]);
      await page.getByRole("switch").tap();
    }
    await page.setViewportSize({ width: 320, height: 568 });
    expect((await overflow())[0]).toBe(0);
  });
});
