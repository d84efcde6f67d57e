// What version 0.1.0 promised of the element.

import { readFileSync } from "node:fs";
import {
  EASY,
  EMPTY,
  HARD,
  JIGSAW,
  KILLER,
  LIST,
  put,
  rows,
  SLIP,
  SOLVED,
  TWO_WAYS,
} from "../browser/puzzles.js";
import { expect, tag, test } from "./host.js";

const TEXTS = JSON.parse(readFileSync(new URL("released-texts.json", import.meta.url), "utf8"));

const events = (page) =>
  page.evaluate(() =>
    window.events
      .splice(0)
      .filter(({ type }) => ["change", "solve", "list"].includes(type))
      .map(({ type, detail }) => [type, detail.status ?? detail.givens ?? detail]),
  );

test("attributes, properties and events", async ({ page, host }) => {
  await host.show(tag({ puzzle: EASY, readonly: true }));
  await host.shows(SOLVED);
  expect(await events(page)).toEqual([["solve", "unique"]]);
  await host.cell(1, 1).press("Delete");
  await host.paste(HARD);
  await expect(page.getByRole("button")).toHaveCount(0);
  await host.assign({ hideSolution: true });
  await host.shows(EASY);

  await host.assign({ hideSolution: false, readOnly: false });
  await host.cell(1, 1).press("1");
  await expect(host.status).toContainText("No solution");
  expect(await events(page)).toEqual([
    ["change", SLIP],
    ["solve", "none"],
  ]);

  await host.assign({ value: rows(EASY).map((row) => [...row].map((cell) => Number(cell) || 0)) });
  await host.shows(SOLVED);
  expect(await host.value()).toEqual({ size: 9, givens: EASY });
  await expect(host.button("Undo")).toBeDisabled();

  await host.assign({ value: [Number.NaN, ...Array(80).fill(0)] });
  await expect(host.status).toContainText("NaN");
  await host.shows(EMPTY);
  for (const list of [LIST, `${EASY}\n${EASY.slice(1)}`]) {
    expect(await host.solver.evaluate((solver, list) => solver.load(list), list)).toBe(false);
    await expect(host.status).toContainText("several puzzles");
    expect((await events(page)).at(-1)).toEqual(["list", list]);
  }
  expect(await host.solver.evaluate((solver) => solver.getAttributeNames())).toEqual(["puzzle"]);
});

test("hide-solution: answers, notes, Check and Reveal, and clues that can still change", async ({
  page,
  host,
}) => {
  await host.show(tag({ "hide-solution": true }));
  await expect(host.status).toContainText("The solution stays hidden");
  await host.cell(1, 1).click();
  await host.paste(EASY);
  await host.shows(EASY);
  for (const name of ["Clear", "Paste", "Rules", "Hint", "Clues", "Answers", "Notes"])
    await expect(host.button(name)).toBeEnabled();
  await host.cell(1, 3).press("4");
  await host.press("Check");
  await expect(host.status).toHaveText("No mistakes so far.");
  await host.cell(2, 2).press("Enter");
  await page.keyboard.type("4299");
  await expect(host.cell(2, 2)).toHaveAccessibleName("Row 2, column 2, notes 2 4");
  await host.cell(1, 4).click();
  await host.press("Reveal cell");
  await expect(host.status).toHaveText("Row 1, column 4 is 6.");

  await host.press("Rules");
  await page.getByLabel("Anti-king").check();
  await page.getByLabel("Anti-king").uncheck();
  await host.shows(put(put(EASY, 2, "4"), 3, "6"));
  await host.press("Done");
  await expect(host.button("Check")).toBeVisible();
  await host.solver.evaluate((solver) => Array.from({ length: 20 }, () => solver.undo()));
  await host.shows(EMPTY);
  await host.assign({ hideSolution: false });
  await host.solver.evaluate((solver) => solver.redo());
  await host.shows(SOLVED);
});

test("the last value set wins, even before the upgrade", async ({ host }) => {
  const set = (value) =>
    void Object.assign(document.querySelector("sudoku-solver"), { value, hideSolution: true });
  await host.show(tag(), { before: [set, EASY] });
  await host.shows(EASY);
  await host.solver.evaluate(
    (solver, [slow, quick]) => {
      const reading = solver.load(new Blob([slow]));
      solver.value = quick;
      return reading;
    },
    [HARD, put(EASY, 2, "4")],
  );
  await host.shows(put(EASY, 2, "4"));
});

for (const part of ["the puzzle", "its givens"]) {
  test(`a host that writes back ${part} on each change loses no key`, async ({ host }) => {
    await host.show(tag());
    await host.solver.evaluate((solver, whole) => {
      solver.addEventListener("change", ({ detail }) => {
        solver.value = whole ? detail : detail.givens;
      });
    }, part === "the puzzle");
    await host.cell(1, 1).pressSequentially(EASY.slice(0, 12));
    await host.press("Undo");
    expect((await host.value()).givens).toBe(EASY.slice(0, 9).padEnd(81, "."));
  });
}

test("every text is there at once, to the letter", async ({ page, host }) => {
  await host.show("");
  expect(await page.evaluate(() => document.createElement("sudoku-solver").texts)).toMatchObject(
    TEXTS,
  );
});

test("texts reach every part, open panels too, and get the library's objects", async ({
  page,
  host,
}) => {
  await host.open({ puzzle: { ...KILLER, rules: { ...KILLER.rules, antiKing: false } } });
  await host.press("Hint");
  await expect(host.button("Close")).toBeVisible();
  await host.solver.evaluate((solver) => {
    solver.texts = {
      unique: "Gelöst.",
      close: "Zu",
      cell: "Zeile {row}, Spalte {column}",
      cage: "Käfig {sum}/{count}",
      hintWhere: (step) => `Stufe ${step.rating > 0} ${Array.isArray(step.placements)}`,
      diagnosis: ({ clashes }) => `Die ${clashes[0].digit} steht doppelt.`,
      repair: ({ edits }) => `${edits.length} Zelle`,
      error: "Fehler: {code}",
    };
  });
  await expect(host.status).toHaveText("Stufe true true");
  await host.press("Zu");
  await expect(host.status).toHaveText("Gelöst.");
  await expect(host.cell(1, 1)).toHaveAccessibleName("Zeile 1, Spalte 1, given, Käfig 14/3");
  await host.cell(1, 3).press("5");
  await expect(host.status).toHaveText("Die 5 steht doppelt.");
  await expect(host.button("1 Zelle")).toBeVisible();
  await host.paste("no puzzle at all");
  await expect(host.status).toHaveText("Fehler: unreadable");
  await expect(host.button("Read it")).toBeVisible();
  await host.assign({ texts: { read: "Lesen", size: "Größe" } });
  await expect(host.button("Lesen")).toBeVisible();

  await host.assign({ value: JIGSAW });
  await host.press("Rules");
  await expect(page.getByLabel("Größe")).toHaveValue("5");
  await host.assign({
    texts: { size: "Taille", region: "zone {number}", diagonalsRule: "Diagonales" },
  });
  await expect(page.getByLabel("Taille")).toBeVisible();
  await expect(host.cell(1, 1)).toHaveAccessibleName(/zone 1$/);
  await expect(page.locator("#caption")).toHaveText("Diagonales");
});

test("custom properties, parts, slots and dark mode", async ({ page, host }) => {
  const style = `<style>sudoku-solver { --sudoku-accent: rgb(0, 100, 0); --sudoku-error: rgb(9, 0, 0) }
    sudoku-solver::part(given) { font-style: italic }</style>`;
  const slotted = '<button slot="actions">Mine</button><p slot="panel">Foot</p>';
  await host.show(style + tag({ puzzle: EASY }, slotted));
  await host.shows(SOLVED);
  await expect(host.cell(1, 3)).toHaveCSS("color", "rgb(0, 100, 0)");
  await expect(host.cell(1, 1)).toHaveCSS("font-style", "italic");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(host.cell(1, 1)).toHaveCSS("color", "rgb(233, 236, 242)");
  for (const part of [
    "board",
    "caption",
    "cell",
    "solved",
    "status",
    "keypad",
    "tools",
    "panel",
    "button",
    "key",
  ]) {
    await expect(page.locator(`[part~=${part}]`).first()).toBeAttached();
  }
  await host.cell(1, 3).press("5");
  await expect(page.locator("[part~=clash]").first()).toHaveCSS("color", "rgb(9, 0, 0)");
  await expect(page.locator("button[name=repair]")).toBeVisible();
  await expect(host.button("Mine")).toBeVisible();
  await expect(page.getByText("Foot")).toBeVisible();
});

test("a scene hides the verdict and locks the board; read-only still steps through solutions", async ({
  page,
  host,
}) => {
  await host.show(tag({ puzzle: EASY }));
  await host.shows(SOLVED);
  const digits = put(EMPTY, 2, "4");
  const step = { cells: [3], placements: [{ cell: 3, digit: 6 }] };
  await host.assign({ scene: { digits, step, marks: [[], [], [], [2, 6]] } });
  expect(await host.shown()).toBe(put(EASY, 2, "4"));
  await expect(host.status).toBeHidden();
  await expect(page.locator(".token.placed")).toHaveCount(1);
  await expect(host.cell(1, 4)).toHaveAccessibleName(/notes 2 6/);
  await host.cell(1, 1).press("Delete");
  await host.assign({ scene: null });
  await host.shows(SOLVED);

  await host.assign({ value: TWO_WAYS, readOnly: true });
  await host.press("Show solutions", "Next");
  await expect(host.status).toContainText("Solution 2 of 2");
  expect(await page.locator("[part~=differs]").count()).toBe(4);
});

test("several share one module, and one that is moved goes on working", async ({ page, host }) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  await host.show(tag({ puzzle: EASY }) + tag({ puzzle: SLIP }));
  await expect(host.status).toHaveText([/Solved/, /No solution/]);
  await page.evaluate(() => document.body.append(document.querySelector("sudoku-solver")));
  await expect(host.status).toHaveText([/No solution/, /Solved/]);
  expect(modules).toHaveLength(1);
});

test("once removed, in mid-search or in mid-game, it can be collected", async ({ page, host }) => {
  await host.show("");
  await page.evaluate(async (easy) => {
    const [solver, game] = [0, 1].map(() =>
      document.body.appendChild(document.createElement("sudoku-solver")),
    );
    Object.assign(game, { mode: "play", storageKey: "game", puzzle: easy });
    const clock = game.shadowRoot.querySelector("[role=timer]");
    await new Promise((solved) => game.addEventListener("solve", solved));
    game.focus();
    while (clock.textContent !== "0:01") await new Promise(requestAnimationFrame);
    game.shadowRoot.activeElement.blur();
    const rules = { antiKnight: true, antiKing: true, diagonals: "both" };
    await solver.load({ size: 25, givens: "1".padEnd(625, "."), rules });
    window.events.length = 0;
    window.removed = [solver, game].map((node) => node.remove() ?? new WeakRef(node));
  }, EASY);
  const left = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.map((node) => Boolean(node.deref())));
  };
  await expect.poll(left).toEqual([false, false]);
});
