import { expect, PHONE, test } from "./page.js";
import { classic, EASY, EMPTY, HARD, KILLER, put, SOLVED } from "./puzzles.js";

test("a link opens as a new record, Back returns, and the same link resumes", async ({
  page,
  visit,
}) => {
  const link = `./#puzzle=v2:play-${EASY.replaceAll(".", "0")}`;
  await visit.open(KILLER);
  await page.goto(link);
  await visit.isIn("Play");
  await visit.cell(1, 3).press("4");
  await page.goBack();
  await visit.holds(KILLER);
  await visit.isIn("Solve");
  await page.goForward();
  await visit.shows(put(EASY, 2, "4"));

  const other = await visit.newTab();
  await other.page.goto(link);
  await other.shows(put(EASY, 2, "4"));
  await expect(other.saved).toHaveCount(2);
});

test("a link in another tab leaves this tab's puzzle alone", async ({ visit }) => {
  await visit.open(KILLER);
  await visit.cell(1, 3).press("4");
  const other = await visit.newTab(HARD);
  await visit.reload();
  await other.reload();
  await visit.holds({ ...KILLER, givens: put(EASY, 2, "4") });
  await other.holds(classic(HARD));
});

test("an edit in an older tab keeps both puzzles", async ({ visit }) => {
  await visit.open(EASY);
  const newer = await visit.newTab();
  await newer.holds(classic(EASY));
  await newer.cell(1, 3).press("4");
  await expect(newer.saved).toHaveText([/31 clues/]);
  await visit.cell(1, 4).press("6");
  await expect(visit.toast).toContainText("another tab");
  await visit.reload();
  await newer.reload();
  await visit.holds(classic(put(EASY, 3, "6")));
  await newer.holds(classic(put(EASY, 2, "4")));
  await expect(visit.saved).toHaveCount(2);
});

test("a key just before a reload is kept, with its history", async ({ page, visit }) => {
  await visit.open(EASY);
  await expect(visit.saved).toHaveCount(1);
  // The database never gets to write.
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => ({});
  });
  await visit.cell(1, 3).press("4");
  await visit.reload();
  await visit.holds(classic(put(EASY, 2, "4")));
  await visit.press("Undo");
  await visit.holds(classic(EASY));
  await expect(visit.saved).toHaveCount(1);
});

test("a paste and Clear keep the puzzle that they replace", async ({ page, visit }) => {
  await visit.open(KILLER);
  await visit.paste(JSON.stringify({ ...classic(HARD), title: "Hard" }));
  await expect(visit.saved).toHaveText([/Hard/, /Saturday/]);
  await visit.press("Undo");
  await visit.holds(KILLER);
  await visit.press("Clear", "Clear");
  await visit.reload();
  await visit.shows(EMPTY);
  await expect(visit.saved.filter({ hasText: "Hard" })).toHaveCount(1);
  await visit.saved.last().click();
  await visit.holds(KILLER);
  await page.goBack();
  await visit.shows(EMPTY);
});

test("a failed download and a key lose nothing, and no raw error shows", async ({
  page,
  visit,
}) => {
  await visit.open(KILLER);
  await expect(visit.saved).toHaveCount(1);
  await page.route(/\.wasm$|built\/.*create/, (route) => route.abort());
  await visit.open();
  await expect(visit.status).toContainText("could not be loaded");
  await visit.cell(1, 3).press("4");
  await visit.menu("New puzzle…");
  await expect(visit.toast).toHaveText(
    "The solver could not be loaded. Check the connection, and try again.",
  );
  await page.goto(`./#puzzle=${HARD}`);
  await expect(page.locator("body")).not.toContainText(/fetch|imported module|TypeError/i);

  await page.unrouteAll();
  await visit.menu("New puzzle…");
  await expect(visit.button("Make a puzzle")).toBeVisible();
  await visit.reload();
  await visit.holds(classic(HARD));
  await visit.saved.filter({ hasText: KILLER.title }).click();
  await visit.holds({ ...KILLER, givens: put(EASY, 2, "4") });
});

const BROKEN_STORES = {
  "a full localStorage": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  "a full database": () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  "all storage blocked": () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
};

for (const [state, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`with ${state}, a reload keeps the puzzle`, async ({ page, visit }) => {
    await page.addInitScript(breakStore);
    await visit.open();
    await visit.press("Try an example");
    await visit.cell(1, 3).press("4");
    await expect(visit.toast).toHaveText(state.includes("blocked") ? /not saving/ : "");
    for (const _ of [1, 2]) {
      await visit.reload();
      await visit.holds(classic(put(EASY, 2, "4")));
    }
  });
}

test("an export brings the library to another browser, and an import replaces nothing", async ({
  visit,
}) => {
  await visit.open(KILLER);
  await visit.open(EASY);
  await visit.mode("Play");
  await visit.cell(1, 3).press("4");
  const { name, text } = await visit.download("Export");

  const other = await visit.stranger();
  const note = other.page.locator("#shelf-note");
  const choose = (text) =>
    other.page.setInputFiles("#shelf-file", {
      name,
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  await other.open(HARD);
  await expect(other.saved).toHaveCount(1);
  await choose(text);
  await expect(note).toHaveText("Added: 2. Already here: 0. Damaged: 0.");
  const changed = JSON.parse(text);
  for (const { puzzle } of changed.puzzles.map(({ record }) => record)) {
    Object.assign(puzzle, puzzle.title ? { title: "Other" } : { givens: "53" });
  }
  await other.drop({ [name]: JSON.stringify(changed) });
  await expect(note).toHaveText("Added: 1. Already here: 0. Damaged: 1.");
  await choose(text);
  await expect(note).toHaveText("Added: 0. Already here: 2. Damaged: 0.");
  await choose(text.slice(0, 200));
  await expect(note).toContainText("not a whole file");
  await other.holds(classic(HARD));

  await other.saved.filter({ hasText: "1 of 51" }).click();
  await other.isIn("Play");
  await other.shows(put(EASY, 2, "4"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle is deleted, brought back and chosen", async ({ page, visit }) => {
    await visit.open(KILLER);
    await visit.open(EASY);
    await visit.button("My puzzles").click();
    await visit.button(`Delete ${KILLER.title}`).click();
    await visit.button(`Bring back ${KILLER.title}`).click();
    await visit.button("Delete 9×9, 30 clues").click();
    await expect(visit.saved.first()).toBeDisabled();
    await visit.reload();
    await visit.shows(EMPTY);
    await visit.button("My puzzles").click();
    await expect(visit.saved).toHaveText([/Saturday killer/]);
    await visit.saved.click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await visit.shows(SOLVED);
  });
});
