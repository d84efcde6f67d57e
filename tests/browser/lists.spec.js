import { expect, test } from "./page.js";
import { classic, EASY, HARD, KILLER, LIST, put, SLIP, SOLVED } from "./puzzles.js";

const rowsOf = (page) => page.locator("#list-rows button");

test("a list has verdicts and filters, and outlasts an edit, Escape and a reload", async ({
  page,
  visit,
}) => {
  await visit.open();
  await visit.paste(LIST);
  const rows = rowsOf(page);
  await expect(rows).toHaveText([/One/, /Several/, /No solution/, /Unreadable.*line 4/i, /One/]);
  await page.keyboard.press("Escape");
  await visit.press("Back to list", "One solution: 2");
  await expect(rows).toHaveText([/^1/, /^5/]);
  await rows.last().click();
  await visit.holds(classic(HARD));
  await visit.cell(1, 2).press("9");
  await visit.reload();
  await visit.menu("Back to the list");
  await expect(rows).toHaveText([/^1/, /^5/]);
  await page.reload();
  await expect(rows.last()).toBeVisible();
  await expect(rows.last()).toHaveAttribute("aria-current");
});

test("an unreadable row opens for mending", async ({ page, visit }) => {
  await visit.open();
  await visit.drop({ "week.txt": LIST.replaceAll("\n", "\r\n") });
  await rowsOf(page).nth(3).click();
  const box = page.getByLabel("The row as written");
  await expect(box).toHaveValue(EASY.slice(1));
  await box.fill(EASY.slice(2));
  await visit.press("Open it");
  await expect(page.locator("#mend-note")).toContainText("79");
  await page.keyboard.press("Escape");
  await rowsOf(page).nth(3).click();
  await expect(box).toHaveValue(EASY.slice(2));
  await box.fill(EASY);
  await visit.press("Open it");
  await visit.shows(SOLVED);
});

test("the download has lines and puzzles, and its text stays text", async ({ visit }) => {
  const nearlyFull = put(SOLVED, 1, ".");
  const lines = [EASY, "", nearlyFull, '=HYPERLINK("x","1")', SLIP, JSON.stringify(KILLER)];
  await visit.open();
  await visit.drop({ "week.txt": lines.join("\n") });
  const { name, text } = await visit.download("Download the results");
  expect(name).toBe("week-solved.csv");
  expect(text.split("\r\n")).toEqual([
    "\ufeffline,puzzle,status,solution,problem",
    `1,${EASY},unique,'${SOLVED},`,
    `3,'${nearlyFull},unique,'${SOLVED},`,
    expect.stringMatching(/^4,"'=HYPERLINK\(""x"",""1""\)",invalid,,.+/),
    `5,${SLIP},none,,`,
    expect.stringMatching(`^6,"\\{""size"":9,.*""cages"".*",unique,'${SOLVED},$`),
    "",
  ]);
});

test("files dropped together make one list, and a later one takes its place", async ({
  page,
  visit,
}) => {
  await visit.open();
  await visit.drop(
    { "a.sdk": EASY, "empty.txt": "", "b.txt": `${SLIP}\n${HARD}` },
    "sudoku-solver",
  );
  const rows = rowsOf(page);
  await expect(rows).toHaveText([/One.*a\.sdk Line 1/, /No.*b\.txt Line 1/, /One.*b\.txt Line 2/]);
  await expect(page.locator("#list-summary")).toContainText("empty.txt");
  const { text } = await visit.download("Download the results");
  expect(text).toContain(`b.txt,2,${HARD},unique`);

  await visit.drop({ "week.txt": LIST }, "#list");
  await expect(rows).toHaveCount(5);
  await visit.drop({ "one.txt": EASY }, "#list");
  await visit.shows(SOLVED);
});

test("in Play a list shows no solution, and its rows open as games", async ({ page, visit }) => {
  await visit.open();
  await visit.mode("Play");
  await visit.drop({ "week.txt": LIST });
  await expect(rowsOf(page).first()).toHaveText("1One solutionLine 1");
  await rowsOf(page).first().click();
  await visit.holds(classic(EASY));
  await visit.isIn("Play");
  await visit.shows(EASY);
});

test("a long list is paged, searched by verdict, and can be cancelled", async ({ page, visit }) => {
  await visit.open();
  await visit.drop({ "long.txt": `${HARD}\n`.repeat(200_000) });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await visit.press("Cancel");
  await expect(page.getByRole("dialog")).toBeHidden();

  await visit.drop({ "<b>many</b>.txt": `${`${EASY}\n`.repeat(5000)}${SLIP}\n` });
  await expect(page.getByRole("heading", { name: "<b>many</b>.txt" })).toBeVisible();
  const rows = rowsOf(page);
  await expect(rows).toHaveCount(50);
  await visit.press("Next");
  await expect(rows.first()).toHaveText(/^51One/);
  await page.getByLabel("Go to puzzle").fill("4999");
  await page.keyboard.press("Enter");
  await expect(rows).toHaveCount(3);
  await visit.press("No solution: 1");
  await expect(rows).toHaveText(["5,001No solutionLine 5001"]);
});
