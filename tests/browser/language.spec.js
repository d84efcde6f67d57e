import { expect, test } from "./page.js";
import { EASY, LIST, SOLVED } from "./puzzles.js";

test.use({ locale: "zh-CN" });

async function choose(page, language) {
  await page.locator("#open-menu").click();
  await page.locator("#language").selectOption(language);
}

test("the page follows the browser, then a choice, then ?lang=", async ({ page, visit }) => {
  const speaks = async (language, title, verdict) => {
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page).toHaveTitle(title);
    await expect(visit.status).toContainText(verdict);
    await visit.shows(SOLVED);
  };
  const chinese = () => speaks("zh", "Lowbit 数独求解器", "唯一解");
  const english = () => speaks("en", "Lowbit Sudoku solver", "exactly one solution");

  await visit.open(EASY);
  await chinese();
  await choose(page, "English");
  await english();
  await visit.open(undefined, "./?lang=xx");
  await english();
  await visit.open(undefined, "./?lang=zh-TW");
  await chinese();
  await choose(page, "English");
  await english();
  await visit.reload();
  await english();
});

test("a switch rewords what is already there, and a failed one changes nothing", async ({
  page,
  visit,
}) => {
  await visit.open(EASY);
  await visit.drop({ "week.txt": LIST });
  await expect(page.locator("#list-rows .invalid")).toContainText("无法识别");
  await page.keyboard.press("Escape");

  await page.route(/words-en-/, (route) => route.abort());
  await choose(page, "English");
  await expect(visit.toast).toContainText("could not be loaded");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh");

  await page.unrouteAll();
  await choose(page, "English");
  await expect(visit.saved).toHaveText([/30 clues/]);
  await visit.menu("Back to the list");
  await expect(page.locator("#list-rows .invalid")).toHaveText(/^4Unreadable[^\p{Script=Han}]*80/u);
});

test("if no words arrive, the page says so", async ({ page }) => {
  await page.route(/words-\w+-page/, (route) => route.abort());
  await page.goto("./");
  await expect(page.getByText("请刷新重试")).toBeVisible({ timeout: 5000 });
});
