// Printing, judged by the PDF: its text, and its pixels as Poppler draws them.

import { execFileSync } from "node:child_process";
import { expect, test } from "./page.js";
import { ensureProgram } from "./programs.js";
import { EASY, KILLER, pattern, SOLVED, TWO_WAYS, thinned } from "./puzzles.js";

test.beforeAll(async () => {
  test.skip(!(await ensureProgram("pdftoppm", "poppler-utils")), "Poppler is not installed.");
});
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.print = () => document.body.setAttribute("data-printing", "");
  }),
);

const textOf = (pdf) => String(execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf }));
const digitsOf = (text) => text.replace(/\D/g, "");

async function print({ page }, open) {
  await open();
  await expect(page.locator("body")).toHaveAttribute("data-printing");
  await page.evaluate(() => document.body.removeAttribute("data-printing"));
  const pdf = await page.pdf();
  expect(textOf(pdf).match(/\f/g)).toHaveLength(1);
  return pdf;
}

/** The widths, in pixels at 300 dots an inch, of the lines that cross the whole grid downwards. */
function lineWidths(pdf) {
  const image = execFileSync("pdftoppm", ["-gray", "-r", "300"], {
    input: pdf,
    maxBuffer: 2 ** 25,
  });
  const [header, width, height] = image.toString("latin1", 0, 30).match(/^P5\s(\d+) (\d+)\s255\s/);
  const ink = new Array(Number(width)).fill(0);
  image.subarray(header.length).forEach((grey, at) => {
    if (grey < 200) ink[at % width]++;
  });
  const columns = ink.map((count) => (count > height / 3 ? "#" : " ")).join("");
  return columns.match(/#+/g).map((line) => line.length);
}

test("the puzzle prints without its solution, with lines that a printer can draw", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit.open(EASY);
  await visit.shows(SOLVED);
  const pdf = await print(visit, () => visit.menu("Print the puzzle"));
  expect(textOf(pdf).replace(/\s/g, "")).toBe(digitsOf(EASY));
  const widths = lineWidths(pdf);
  expect(widths).toHaveLength(10);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(2);
  expect(widths[3]).toBeGreaterThan(widths[1]);

  expect(
    textOf(await print(visit, () => visit.menu("Print the solution"))).replace(/\s/g, ""),
  ).toBe(SOLVED);
  await page.keyboard.press("Shift");
  await expect(visit.cell(1, 1)).toBeEditable();
});

test("while solutions are shown, the puzzle prints bare, and a solution says it is one of several", async ({
  visit,
}) => {
  await visit.open(TWO_WAYS);
  await visit.press("Show solutions");
  expect(digitsOf(textOf(await print(visit, () => visit.menu("Print the puzzle"))))).toBe(
    digitsOf(TWO_WAYS),
  );
  const text = textOf(await print(visit, () => visit.menu("Print the solution")));
  expect(digitsOf(text)).toHaveLength(81);
  expect(text).toContain("one of several solutions");
});

test("a killer prints with its sums and title, and a 25×25 on one sheet", async ({ visit }) => {
  await visit.open(KILLER);
  await visit.shows(SOLVED);
  const text = textOf(await print(visit, () => visit.menu("Print the puzzle")));
  const sums = KILLER.rules.cages.map(({ sum }) => sum).join("");
  expect([...digitsOf(text)].sort()).toEqual([...digitsOf(EASY + sums)].sort());
  expect(text).toContain(KILLER.title);

  await visit.open({ size: 25, givens: thinned(pattern(5, 5)) });
  expect(lineWidths(await print(visit, () => visit.menu("Print the puzzle")))).toHaveLength(26);
});
