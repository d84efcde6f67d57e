// Booklets and tables on the page.

import { expect, test } from "./page.js";
import { EASY, LIST, SOLVED } from "./puzzles.js";

const pagesOf = (pdf) => pdf.match(/\/Type \/Page\b/g).length;

test("a booklet comes from a recipe, and then from a list", async ({ page, visit }) => {
  await visit.open();
  await visit.menu("Print a booklet…");
  await page.getByLabel("Title").fill("三年级");
  await page.getByLabel("How many").fill("7");
  await page.getByLabel("To a page").selectOption("2");
  const made = await visit.download("Download the PDF");
  expect(pagesOf(made.text)).toBe(4 + 1);
  await expect(page.locator("#booklet-note")).toHaveText("Downloaded: 5 pages.");

  await visit.drop({ "week.txt": LIST });
  await expect(page.locator("#list-rows button")).toHaveCount(5);
  await visit.press("Print a booklet…");
  await expect(page.locator("#booklet-list")).toContainText("2 of 5");
  await expect(page.getByLabel("How many")).toBeHidden();
  await page.locator("#booklet").getByLabel("Solutions").selectOption("Left out");
  expect(pagesOf((await visit.download("Download the PDF")).text)).toBe(1);
});

test("a table comes back with its own columns, and those that were chosen", async ({
  page,
  visit,
}) => {
  await visit.open();
  await visit.drop({ "week.csv": `id;Rätsel;note\n=A1;${EASY};x\nb;${EASY};"y;z"\n` });
  await page.getByText("Columns to add").click();
  await page.getByLabel("Number of clues").check();
  await page.getByLabel("Verdict").uncheck();
  const { name, text } = await visit.download("Download the results");
  expect([name, ...text.split("\r\n")]).toEqual([
    "week-solved.csv",
    "\ufeffid;Rätsel;note;solution;clues;problem",
    `'=A1;${EASY};x;'${SOLVED};30;`,
    `b;${EASY};"y;z";'${SOLVED};30;`,
    "",
  ]);
});

test("a workbook opens as a list, with its ids", async ({ page, visit }) => {
  await visit.open();
  await page.locator("#file").setInputFiles("tests/data/week.xlsx");
  await expect(page.locator("#list-rows button").first()).toContainText("a-1");
  const { text } = await visit.download("Download the results");
  expect(text).toContain(`a-1,${EASY},2026-12-25,"x, ""y""",1.5,unique`);
});
