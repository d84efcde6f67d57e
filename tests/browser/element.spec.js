import { expect, test } from "./page.js";
import { EASY, EMPTY, HARD, LIST, put, rows, SLIP, SOLVED } from "./puzzles.js";

/** A bare page that logs the element's events. `before` runs ahead of the element's definition. */
async function embed(page, markup, before = () => {}) {
  const body = `<!doctype html><meta charset="utf-8">${markup}`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("host.html");
  await page.evaluate(before, EASY);
  await page.evaluate(async () => {
    window.events = [];
    for (const type of ["change", "solve", "list"]) {
      addEventListener(type, ({ detail }) =>
        events.push([type, detail.status ?? detail.givens ?? detail]),
      );
    }
    await import("./lib/element.js");
  });
}

const events = (page) => page.evaluate(() => window.events.splice(0));
const assign = (visit, values) =>
  visit.solver.evaluate((solver, values) => void Object.assign(solver, values), values);

test("attributes, properties and events", async ({ page, visit }) => {
  await embed(page, `<sudoku-solver puzzle="${EASY}" readonly></sudoku-solver>`);
  await visit.shows(SOLVED);
  expect(await events(page)).toEqual([["solve", "unique"]]);
  await visit.cell(1, 1).press("Delete");
  await visit.paste(HARD);
  await expect(page.getByRole("button")).toHaveCount(0);
  await assign(visit, { hideSolution: true });
  await visit.shows(EASY);

  await assign(visit, { hideSolution: false, readOnly: false });
  await visit.cell(1, 1).press("1");
  await expect(visit.status).toContainText("No solution");
  expect(await events(page)).toEqual([
    ["change", SLIP],
    ["solve", "none"],
  ]);

  await assign(visit, {
    value: rows(EASY).map((row) => [...row].map((cell) => Number(cell) || 0)),
  });
  await visit.shows(SOLVED);
  expect(await visit.value()).toEqual({ size: 9, givens: EASY });
  await expect(visit.button("Undo")).toBeDisabled();

  await assign(visit, { value: [Number.NaN, ...Array(80).fill(0)] });
  await expect(visit.status).toContainText("NaN");
  await visit.shows(EMPTY);
  expect(await visit.solver.evaluate((solver, list) => solver.load(list), LIST)).toBe(false);
  await expect(visit.status).toContainText("several puzzles");
  expect((await events(page)).at(-1)).toEqual(["list", LIST]);
});

test("the last value set wins, even before the upgrade", async ({ page, visit }) => {
  await embed(page, "<sudoku-solver></sudoku-solver>", (value) => {
    Object.assign(document.querySelector("sudoku-solver"), { value, hideSolution: true });
  });
  await visit.shows(EASY);
  await visit.solver.evaluate(
    (solver, [slow, quick]) => {
      const reading = solver.load(new Blob([slow]));
      solver.value = quick;
      return reading;
    },
    [HARD, put(EASY, 2, "4")],
  );
  await visit.shows(put(EASY, 2, "4"));
});

test("a host that writes each change back loses no key", async ({ page, visit }) => {
  await embed(page, "<sudoku-solver></sudoku-solver>");
  await visit.solver.evaluate((solver) => {
    solver.addEventListener("change", ({ detail }) => {
      solver.value = detail;
    });
  });
  await visit.cell(1, 1).pressSequentially(EASY.slice(0, 12));
  await visit.press("Undo");
  expect((await visit.value()).givens).toBe(EASY.slice(0, 9).padEnd(81, "."));
});

test("texts, custom properties, parts and dark mode", async ({ page, visit }) => {
  const style = `sudoku-solver { --sudoku-accent: rgb(0, 100, 0) }
    sudoku-solver::part(given) { font-style: italic }`;
  await embed(page, `<style>${style}</style><sudoku-solver puzzle="${EASY}"></sudoku-solver>`);
  await expect(visit.cell(1, 3)).toHaveCSS("color", "rgb(0, 100, 0)");
  await expect(visit.cell(1, 1)).toHaveCSS("font-style", "italic");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(visit.cell(1, 1)).toHaveCSS("color", "rgb(233, 236, 242)");

  await visit.solver.evaluate((solver) => {
    solver.texts = {
      unique: "Gelöst.",
      clear: "Leeren",
      cell: "Zeile {row}, Spalte {column}",
      diagnosis: ({ clashes }) => `Die ${clashes[0].digit} steht doppelt.`,
    };
  });
  await expect(visit.status).toHaveText("Gelöst.");
  await expect(visit.button("Leeren")).toBeVisible();
  await page.getByLabel("Zeile 1, Spalte 3").press("5");
  await expect(visit.status).toHaveText("Die 5 steht doppelt.");
});

test("several share one module, and one that is moved goes on working", async ({ page }) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  await embed(
    page,
    [EASY, SLIP].map((grid) => `<sudoku-solver puzzle="${grid}"></sudoku-solver>`).join(""),
  );
  await expect(page.getByRole("status")).toHaveText([/Solved/, /No solution/]);
  await page.evaluate(() => document.body.append(document.querySelector("sudoku-solver")));
  await expect(page.getByRole("status")).toHaveText([/No solution/, /Solved/]);
  expect(modules).toHaveLength(1);
});

test("once removed, even in mid-search, it can be collected", async ({ page }) => {
  await embed(page, "");
  await page.evaluate(async () => {
    const solver = document.body.appendChild(document.createElement("sudoku-solver"));
    const rules = { antiKnight: true, antiKing: true, diagonals: "both" };
    await solver.load({ size: 25, givens: "1".padEnd(625, "."), rules });
    solver.remove();
    window.removed = new WeakRef(solver);
  });
  const collected = async () => {
    await page.requestGC();
    return page.evaluate(() => !window.removed.deref());
  };
  await expect.poll(collected).toBe(true);
});

test("after a failed download, Try again works", async ({ page, visit }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await embed(page, `<sudoku-solver puzzle="${EASY}"></sudoku-solver>`);
  await expect(visit.button("Try again")).toBeVisible();
  await page.unroute("**/*.wasm");
  await visit.press("Try again");
  await visit.shows(SOLVED);
});
