// Keys, pastes and presses, where only a browser shows the fault.

import {
  CLASH,
  EASY,
  HARD,
  HEX,
  KILLER,
  pattern,
  put,
  rows,
  SLIP,
  SOLVED,
  TWO_WAYS,
  thinned,
} from "../browser/puzzles.js";
import { expect, PHONE, test } from "./host.js";

const typed = async (host) => (await host.value()).givens.replace(/\.+$/, "");

test("a puzzle is typed with every kind of blank, and the verdict follows", async ({
  page,
  host,
}) => {
  await host.open();
  await host.cell(1, 1).click();
  await page.keyboard.type(
    [...EASY].map((key, cell) => (key === "." ? " 0.-_"[cell % 5] : key)).join(""),
  );
  await host.shows(SOLVED);
  await page.keyboard.type("1");
  await expect(host.status).toContainText("one key too many");
  await host.shows(SOLVED);
  await host.cell(9, 9).click();
  await page.keyboard.type("1");
  expect(await typed(host)).toBe(put(EASY, 80, "1"));
});

test("arrows, Backspace, Delete, input methods and a wrong key", async ({ page, host }) => {
  await host.open();
  await host.cell(1, 1).click();
  for (const key of ["1", "2", "3", "Backspace"]) await page.keyboard.press(key);
  expect(await typed(host)).toBe("12");
  for (const key of ["ArrowLeft", "ArrowLeft", "Delete", "ArrowUp", "ArrowDown", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  await expect(host.cell(2, 2)).toBeFocused();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "７", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "７" });
  await host.cell(2, 3).fill("8");
  await page.keyboard.insertText("٥");
  expect(await typed(host)).toBe(".2........785");
  await page.keyboard.press("q");
  await expect(host.status).toContainText("“q” is not a digit");
  await expect(host.cell(2, 5)).toHaveValue("");
});

test("Ctrl+Z on a Russian layout undoes, and so does the browser's own Undo", async ({
  page,
  host,
}) => {
  await host.open();
  await host.cell(1, 1).click();
  await page.keyboard.type("123");
  const session = await page.context().newCDPSession(page);
  const key = { key: "я", code: "KeyZ", modifiers: 2, windowsVirtualKeyCode: 90 };
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
  expect(await typed(host)).toBe("12");
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands: ["undo"] });
  expect(await typed(host)).toBe("1");
  await page.evaluate(() => document.execCommand("undo"));
  await host.shows("1".padEnd(81, "."));
});

test("a link that iOS copies as a list of addresses is pasted", async ({ host }) => {
  await host.open();
  await host.cell(1, 1).evaluate(
    (cell, link) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/uri-list", link);
      cell.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }),
      );
    },
    `https://example.com/#puzzle=${EASY.replaceAll(".", "0")}`,
  );
  await host.shows(SOLVED);
});

test("a refused paste is kept for mending, and the next one is not glued onto it", async ({
  page,
  host,
}) => {
  await host.open({ puzzle: TWO_WAYS });
  const box = page.getByLabel("The puzzle as text");
  await host.cell(1, 1).click();
  await host.paste(EASY.slice(0, 80));
  await expect(box).toHaveValue(EASY.slice(0, 80));
  await expect(host.status).toContainText("80");
  await host.shows(TWO_WAYS);
  await box.press("End");
  await host.paste("9");
  await host.press("Read it");
  await host.shows(SOLVED);
  await expect(host.cell(1, 1)).toBeFocused();

  await host.paste(HARD.slice(2));
  await expect(box).toBeFocused();
  await host.paste(HARD.slice(1));
  await expect(box).toHaveValue(HARD.slice(1));
  await host.paste(rows(HARD).join("\n"));
  await expect.poll(async () => (await host.value()).givens).toBe(HARD);
});

test("a pasted line is solved before the next frame", async ({ host }) => {
  await host.open({ puzzle: HARD });
  const shown = await host.cell(1, 1).evaluate(async (cell, line) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", line);
    await new Promise(requestAnimationFrame);
    cell.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }),
    );
    await new Promise(requestAnimationFrame);
    return [...cell.closest("[role=grid]").querySelectorAll("input")]
      .map(({ value }) => value)
      .join("");
  }, EASY);
  expect(shown).toBe(SOLVED);
});

test("a clash is named, and a mistyped clue is repaired with one press", async ({ page, host }) => {
  await host.open({ puzzle: CLASH });
  await expect.poll(() => host.named("clashes")).toEqual([0, 2]);
  await host.assign({ value: SLIP });
  await expect(page.locator("input.spot")).toHaveAccessibleName("Row 1, column 1, given, suspect");
  await host.button("Change r1c1 from 1 to 5").press("Enter");
  await host.shows(SOLVED);
  await expect(host.cell(1, 1)).toBeFocused();
});

test("quick clicks on Other fix only ever go on to the next", async ({ page, host }) => {
  await host.open({ puzzle: SLIP });
  const more = page.getByRole("button", { name: "Other fix" });
  const place = await more.boundingBox();
  for (let click = 1; click <= 5; click++) {
    await page.mouse.click(place.x + 4, place.y + 4);
    await expect(more).toContainText(`(${click + 1}/`);
    expect(await more.boundingBox()).toEqual(place);
  }
  expect(await typed(host)).toBe(SLIP);
});

test("a long search can be cancelled", async ({ page, host }) => {
  await host.open();
  const rules = { antiKnight: true, antiKing: true, diagonals: "both" };
  await host.assign({ value: { size: 25, givens: "1".padEnd(625, "."), rules } });
  await host.press("Cancel");
  await expect(host.button("Try again")).toBeVisible();
  await host.assign({ value: EASY });
  await host.shows(SOLVED);
  await expect(page.getByText("steps so far")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Skip erases nothing, and Erase takes the cell tapped or typed", async ({ host }) => {
    await host.open({ puzzle: EASY });
    await host.cell(1, 1).tap();
    await expect(host.cell(1, 1)).toHaveAttribute("inputmode", "none");
    await host.button("Skip").tap();
    await host.cell(1, 3).tap();
    await host.button("Erase").tap();
    expect(await typed(host)).toBe(EASY);
    await host.cell(1, 1).tap();
    await host.button("1").tap();
    await host.cell(1, 2).tap();
    await host.button("Erase").tap();
    expect(await typed(host)).toBe(`1.${EASY.slice(2)}`);
  });

  test("no field is under 16 pixels", async ({ page, host }) => {
    const least = () =>
      page
        .locator("input:not([type=file]), select, textarea")
        .evaluateAll((fields) =>
          Math.min(...fields.map((it) => Number.parseFloat(getComputedStyle(it).fontSize))),
        );
    await host.open({ puzzle: KILLER });
    for (const name of ["Paste", "Rules", "Cages", "Regions"]) {
      await host.press(name);
      expect(await least()).toBeGreaterThanOrEqual(16);
    }
    for (const value of [HEX, { size: 25, givens: thinned(pattern(5, 5)) }]) {
      await host.assign({ value });
      await expect(host.cells).toHaveCount(value.size ** 2);
      expect(await least()).toBeGreaterThanOrEqual(16);
    }
  });
});
