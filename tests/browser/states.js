// Every state of the page and the element, and the way to it in any language. The tests of access,
// layout and words, and the screenshots, all go through them.

import { join } from "node:path";
import { DRAWN } from "../photo/pictures.js";
import { expect } from "./page.js";
import {
  CHAINS,
  CLASH,
  classic,
  EASY,
  HARD,
  HEX,
  JIGSAW,
  KILLER,
  LIST,
  put,
  SAMURAI,
  SLIP,
  SOLVED,
  TWO_WAYS,
  VARIANT,
} from "./puzzles.js";

const appears = ({ page }, selector) => expect(page.locator(selector).first()).toBeVisible();

const verdict = (puzzle, tone) => async (visit) => {
  await visit.open(puzzle);
  await appears(visit, `[data-tone=${tone}]`);
};

const dialog = (item, id) => async (visit) => {
  await visit.open(EASY);
  await visit.menu(item);
  await appears(visit, id);
};

const setting = (puzzle, tool) => async (visit) => {
  await visit.open(puzzle);
  await visit.mode("Set");
  await visit.press(tool);
};

const GAME = {
  ...classic(EASY),
  entries: "..42".padEnd(81, "."),
  marks: Array.from({ length: 81 }, (_, cell) => ({ 10: [2, 4, 7], 11: [4, 7] })[cell] ?? []),
};

async function list(visit) {
  await visit.open();
  await visit.drop({ "week-7.9": LIST });
  await appears(visit, "#list-rows button");
}

const picture = (file, selector) => async (visit) => {
  await visit.open();
  await visit.page.locator("#camera").setInputFiles(join(DRAWN, file));
  await appears(visit, selector);
};

export const STATES = {
  empty: (visit) => visit.open(),
  picture: picture("half-done.jpg", ".photo-doubt"),
  corners: picture("crossword.png", ".photo-handle"),
  solved: verdict(EASY, "good"),
  clash: verdict(CLASH, "bad"),
  repair: verdict(SLIP, "bad"),
  several: verdict(put(put(put(EASY, 0, "."), 13, "."), 19, ".").replaceAll("7", "."), "open"),
  async tour(visit) {
    await visit.open(TWO_WAYS);
    await visit.press("Show solutions");
  },
  async suggestion(visit) {
    await visit.open(TWO_WAYS);
    await visit.press("Suggest a clue");
    await appears(visit, "[name=addClue]");
  },
  async unreadable(visit) {
    await visit.open();
    await visit.drop({ 1: "" });
    await appears(visit, "[data-tone=bad]");
    await visit.solver.evaluate((solver, text) => solver.load(text), EASY.slice(1));
    await appears(visit, "sudoku-solver textarea");
  },
  async entering(visit) {
    await visit.open();
    await visit.mode("Play");
    await visit.cells.first().pressSequentially(EASY.slice(0, 15));
    await expect(visit.button("Start")).toBeVisible();
  },
  async playing(visit) {
    await visit.open(GAME);
    await visit.cells.nth(12).click();
    await visit.press("Fill notes");
  },
  async mistake(visit) {
    await visit.open(GAME);
    await visit.press("Check");
    await appears(visit, "[data-tone=bad]");
  },
  async hint(visit) {
    await visit.open(EASY);
    await visit.mode("Play");
    await visit.press("Hint", "Which technique?", "Show the step");
  },
  async finished(visit) {
    await visit.open({
      ...classic(EASY),
      entries: put(SOLVED, 2, ".").replace(/./g, (digit, cell) =>
        EASY[cell] === "." ? digit : ".",
      ),
    });
    await visit.cells.nth(2).press("4");
    await appears(visit, "#new");
  },
  async walk(visit) {
    await visit.open(CHAINS);
    await visit.press("Walk through");
    await expect(visit.page.locator("#walk-on")).toHaveAttribute("aria-disabled", "false");
    const arrow = visit.page.locator(".link").first();
    while (!(await arrow.count())) await visit.page.keyboard.press("Enter");
  },
  async links(visit) {
    await visit.open(HARD);
    await visit.press("Walk through");
    await expect(visit.page.locator(".links")).toBeVisible();
    await visit.press("Next link", "Next link", "Next link");
  },
  async steps(visit) {
    await visit.open(CHAINS);
    await visit.menu("All steps from here");
    await expect(visit.page.locator("#open-apply")).toHaveAttribute("aria-disabled", "false");
    await visit.press("Choose another…");
  },
  async lesson(visit) {
    await visit.open(EASY);
    await visit.menu("Practice a technique…");
    await visit.page.locator("#lesson-technique").selectOption("als-xz");
    await appears(visit, "#lesson .key-group, #lesson .key-weak");
  },
  async drill(visit) {
    await visit.open(EASY);
    await visit.menu("Practice a technique…");
    await visit.page.locator("#lesson-technique").selectOption("xy-wing");
    await visit.press("Try one yourself");
    await appears(visit, "#drill-help");
    await visit.page.locator("#solver [role=grid] input:not(.given, .solved)").first().click();
  },
  async watch(visit) {
    await visit.open(HARD);
    await visit.menu("Watch the search");
    for (const _ of [1, 2, 3, 4]) await visit.page.locator("#watch-step").click();
    await expect(visit.page.locator("#watch-counts")).toContainText("2");
  },
  async judge(visit) {
    await verdict(TWO_WAYS, "open")(visit);
    await visit.menu("Watch the search");
    await visit.press("Get the judge’s output");
    await appears(visit, "#copy-judge");
  },
  list,
  async mend(visit) {
    await list(visit);
    await visit.page.locator("#list-rows .invalid").click();
    await appears(visit, "#mend");
  },
  async library(visit) {
    for (const puzzle of [HARD, { ...KILLER, title: undefined }, JIGSAW, GAME])
      await visit.open(puzzle);
    if (await visit.button("My puzzles").isVisible()) await visit.button("My puzzles").click();
    await expect(visit.saved).toHaveCount(4);
    await visit.page.locator("#shelf-rows .remove").last().click();
    await appears(visit, "#shelf-rows .deleted");
  },
  async menu(visit) {
    await visit.open(EASY);
    await visit.button("Menu").click();
  },
  create: dialog("New puzzle…", "#create"),
  booklet: dialog("Print a booklet…", "#booklet"),
  async columns(visit) {
    await list(visit);
    await visit.page.locator("#list-choice summary").click();
  },
  copy: dialog("Copy as text…", "#copy"),
  help: dialog("Keys and help", "#help"),
  killer: verdict({ ...KILLER, title: "№ 7" }, "good"),
  hex: verdict(HEX, "good"),
  samurai: verdict(SAMURAI, "good"),
  rules: setting(JIGSAW, "Rules"),
  regions: setting(JIGSAW, "Regions"),
  async meanings(visit) {
    await visit.open(VARIANT);
    await visit.mode("Play");
    await visit.press("Rules in words");
  },
  async picker(visit) {
    await setting(VARIANT, "Variants")(visit);
    await appears(visit, "[name=thermo]");
  },
  async outside(visit) {
    await STATES.picker(visit);
    await visit.page.locator("[name=xSum]").click();
    for (const cell of [26, 25]) await visit.cells.nth(cell).click();
  },
  async clues(visit) {
    await setting(VARIANT, "List")(visit);
    await appears(visit, "[data-clue]");
  },
  async redundant(visit) {
    await setting({ ...VARIANT, givens: EASY }, "List")(visit);
    await visit.press("Find redundant");
    await appears(visit, "[data-clue] small");
  },
  async cages(visit) {
    await setting({ ...KILLER, title: undefined }, "Cages")(visit);
    await visit.cells.nth(10).click();
  },
};
