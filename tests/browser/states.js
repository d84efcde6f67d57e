// Every state of the page, and the way to it. The axe test and the screenshots both go through them.

import { expect } from "./page.js";
import {
  CHAINS,
  CLASH,
  EASY,
  HARD,
  HEX,
  JIGSAW,
  KILLER,
  LIST,
  put,
  SLIP,
  TWO_WAYS,
} from "./puzzles.js";

const says = (visit, text) => expect(visit.page.getByText(text).first()).toBeVisible();

const dialog = (item, title) => async (visit) => {
  await visit.open(EASY);
  await visit.menu(item);
  await expect(visit.page.getByRole("dialog", { name: title })).toBeVisible();
};

export const STATES = {
  empty: (visit) => visit.open(),
  solved: (visit) => visit.open(EASY),
  clash: (visit) => visit.open(CLASH),
  repair: (visit) => visit.open(SLIP),
  several: (visit) =>
    visit.open(put(put(put(EASY, 0, "."), 13, "."), 19, ".").replaceAll("7", ".")),
  async tour(visit) {
    await visit.open(TWO_WAYS);
    await visit.press("Show solutions");
    await says(visit, "Solution 1 of 2");
  },
  async unreadable(visit) {
    await visit.open(EASY.slice(1));
    await says(visit, "Read it");
  },
  async playing(visit) {
    const marks = Array.from(
      { length: 81 },
      (_, cell) => ({ 10: [2, 4, 7], 11: [4, 7] })[cell] ?? [],
    );
    await visit.open({ size: 9, givens: EASY, entries: "..42".padEnd(81, "."), marks });
    await visit.hideSolution();
    await visit.press("Check");
    await expect(visit.cell(1, 4)).toHaveAccessibleName(/wrong/);
  },
  async hint(visit) {
    await visit.open(EASY);
    await visit.hideSolution();
    await visit.press("Hint", "Which technique?", "Show the step");
  },
  async walk(visit) {
    await visit.open(CHAINS);
    await visit.press("Walk through");
    await says(visit, "Step 1 of");
    const arrow = visit.page.locator(".link").first();
    while (!(await arrow.count())) await visit.page.keyboard.press("Enter");
  },
  async watch(visit) {
    await visit.open(HARD);
    await visit.menu("Watch the search");
    await visit.press("Step", "Step", "Step", "Step");
    await says(visit, "Placed 2");
  },
  async list(visit) {
    await visit.open();
    await visit.drop(LIST, "week.txt");
    await says(visit, "Download the results");
  },
  async menu(visit) {
    await visit.open(EASY);
    await visit.press("Menu");
  },
  create: dialog("New puzzle", "New puzzle"),
  copy: dialog("Copy as text", "Copy as text"),
  help: dialog("Keys and help", "Keys and help"),
  killer: (visit) => visit.open(KILLER),
  hex: (visit) => visit.open(HEX),
  async rules(visit) {
    await visit.open(JIGSAW);
    await visit.press("Rules");
    await says(visit, "Anti-knight");
  },
  async regions(visit) {
    await visit.open(JIGSAW);
    await visit.press("Rules", "Regions");
  },
  async cages(visit) {
    await visit.open(KILLER);
    await visit.press("Rules", "Cages");
    await visit.cell(2, 2).click();
    await visit.cell(2, 3).click();
  },
};
