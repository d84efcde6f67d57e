import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";
import { EASY, HARD, LIST, SLIP, SOLVED } from "./puzzles.js";

test("a list gives verdicts, totals, a row on the board and a download", async ({
  page,
  visit,
}) => {
  await visit.open();
  await visit.paste(LIST);
  const items = page.getByRole("listitem");
  await expect(items).toHaveText([/One/, /Several/, /No solution/, /Unreadable.*line 4/i, /One/]);

  const downloading = page.waitForEvent("download");
  await visit.press("Download the results");
  const lines = readFileSync(await (await downloading).path(), "utf8")
    .trimEnd()
    .split("\n");
  expect(lines.map((line) => line.split(" ")[1])).toEqual([
    "unique",
    "multiple",
    "none",
    "invalid",
    "unique",
  ]);
  expect(lines[0]).toBe(`${SOLVED} unique`);

  await visit.press("One solution: 2");
  await expect(items).toHaveText([/^1/, /^5/]);
  await items.last().getByRole("button").click();
  await expect.poll(async () => (await visit.value()).givens).toBe(HARD);
  await visit.press("Back to list");
  await expect(items).toHaveCount(2);
});

test("a long list is paged, searched by verdict, and can be cancelled", async ({ page, visit }) => {
  await visit.open();
  await visit.drop(`${HARD}\n`.repeat(200_000), "long.txt");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await visit.press("Cancel");
  await expect(page.getByRole("dialog")).toBeHidden();

  await visit.drop(`${`${EASY}\n`.repeat(5000)}${SLIP}\n`, "<b>many</b>.txt");
  await expect(page.getByRole("heading", { name: "<b>many</b>.txt" })).toBeVisible();
  const items = page.getByRole("listitem");
  await expect(items).toHaveCount(50);
  await visit.press("Next");
  await expect(items.first()).toHaveText(/^51One/);
  await page.getByLabel("Go to puzzle").fill("4999");
  await page.keyboard.press("Enter");
  await expect(items).toHaveCount(3);
  await visit.press("No solution: 1");
  await expect(items).toHaveText(["5,001No solution"]);
});
