// Play, as a site publishes it.

import { EASY, EMPTY, HARD, put, SOLVED } from "../browser/puzzles.js";
import { expect, Host, PHONE, tag, test } from "./host.js";

const NEARLY = put(put(SOLVED, 0, "."), 1, ".");
const toolNames = (page) => page.locator("[part=tools] button").allTextContents();

test("nothing changes the clues or shows the solution", async ({ page, host }) => {
  await host.open({ mode: "play", puzzle: EASY });
  await host.cell(1, 1).click();
  for (const key of ["9", "Backspace", "Delete", "Control+z", "Enter", "9", "Escape"])
    await page.keyboard.press(key);
  await host.paste(HARD);
  await page.keyboard.insertText(HARD);
  await host.press("Erase", "Check");
  await host.shows(EASY);
  expect(await host.events("change")).toEqual([]);
  await expect(page.getByRole("button", { name: /^(Clues|Clear|Paste|Rules)$/ })).toHaveCount(0);
});

test("clues are typed unseen, and locked with one press", async ({ page, host }) => {
  await host.open({ mode: "play" });
  await host.cell(1, 1).click();
  await page.keyboard.type(EASY);
  await expect(host.status).toContainText("Exactly one solution");
  await host.shows(EASY);
  const keypad = await page.getByRole("group", { name: "Keypad" }).boundingBox();
  await host.press("Start");
  await host.cell(1, 3).press("4");
  expect(await host.value()).toEqual({ size: 9, givens: EASY, entries: put(EMPTY, 2, "4") });
  expect(await page.getByRole("group", { name: "Keypad" }).boundingBox()).toEqual(keypad);
});

test("notes are filled and tidied, and a digit is highlighted", async ({ page, host }) => {
  await host.open({ mode: "play", puzzle: EASY });
  await host.press("Fill notes");
  await expect(host.cell(1, 4)).toHaveAccessibleName(/notes 2 6$/);
  await host.cell(1, 3).press("2");
  await expect(host.cell(1, 4)).toHaveAccessibleName(/notes 6$/);
  await expect(page.locator("input.twin")).toHaveCount(3);
  await host.cell(1, 1).press("8");
  await expect(page.locator("input.twin")).toHaveCount(5);
  await expect(page.locator(".mark.lit").first()).toHaveText("8");
});

test("`controls` lists what is on offer", async ({ page, host }) => {
  await host.open({ mode: "play", puzzle: EASY, controls: "undo notes check hint timer" });
  expect(await toolNames(page)).toEqual(["Undo", "Redo", "Fill notes", "Check", "Hint"]);
  await expect(page.getByRole("timer")).toBeVisible();
  await host.assign({ controls: "Check, restart" });
  expect(await toolNames(page)).toEqual(["Restart", "Check"]);
  await expect(page.getByRole("timer")).toBeHidden();
  await host.cell(1, 3).press("Enter");
  await host.press("4");
  await page.keyboard.press("Control+z");
  expect((await host.value()).entries).toBe(put(EMPTY, 2, "4"));
});

/** In a shared context, parts of a fake clock can outlast their test. */
const alone = test.extend({
  page: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(page);
    await page.close();
  },
});

alone("the clock runs from the first touch, and `complete` comes once", async ({ page, host }) => {
  await page.clock.install();
  await host.open({ mode: "play", puzzle: NEARLY });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await host.cell(1, 1).focus();
  await page.clock.runFor(65_000);
  await expect(page.getByRole("timer")).toHaveText("1:05");
  await host.button("Reveal cell").press("Enter");
  await host.cell(1, 2).press("4");
  await expect(host.status).toContainText("something is wrong");
  expect(await host.events("complete")).toEqual([]);
  await page.keyboard.type("3");
  await expect(host.status).toContainText("Well done");
  await page.clock.runFor(5000);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+y");
  await expect(page.getByText("1:05, with one hint.")).toBeVisible();
  expect(await host.events("complete")).toEqual([{ seconds: 65, hints: 1 }]);
});

test("`storage-key` keeps the progress of one puzzle, across reloads and tabs", async ({
  page,
  context,
  host,
}) => {
  const daily = { mode: "play", "storage-key": "daily", puzzle: NEARLY };
  await host.open(daily);
  await host.cell(1, 1).press("5");
  await host.open({ ...daily, puzzle: EASY });
  await host.shows(EASY);
  await host.open(daily);
  await host.shows(put(NEARLY, 0, "5"));
  await expect(host.button("Undo")).toBeEnabled();

  const other = new Host(await context.newPage());
  await other.open(daily);
  await other.cell(1, 2).press("3");
  await expect.poll(() => other.events("complete")).toHaveLength(1);
  await host.shows(SOLVED);
  await other.open(daily);
  await expect(other.status).toContainText("Well done");
  expect([await host.events("complete"), await other.events("complete")]).toEqual([[], []]);

  await page.evaluate(() => localStorage.setItem("daily", '{"version":2,"puzzle":7'));
  await host.open(daily);
  await host.shows(NEARLY);
});

test("a failed download and a key lose nothing", async ({ page, host }) => {
  const daily = { mode: "play", "storage-key": "daily", puzzle: EASY };
  await host.open(daily);
  await host.cell(1, 3).press("4");
  for (const files of ["**/*.wasm", "**/element-play*"]) {
    await page.route(files, (route) => route.abort());
    await host.show(tag(daily));
    await expect(host.status).toHaveText(
      "The solver could not be loaded. Check the connection, and try again.",
    );
    await host.cell(1, 3).press("1");
    await page.keyboard.press("Escape");
    await page.unroute(files);
    await host.press("Try again");
    await expect(host.button("Check")).toBeEnabled();
    await host.shows(put(EASY, 2, "4"));
  }
});

test("a record carries a game to another element, and tells when it is replaced", async ({
  host,
}) => {
  await host.open({ mode: "play", controls: "all", puzzle: EASY });
  await host.cell(1, 3).press("4");
  await host.press("Notes");
  const record = await host.solver.evaluate((solver) => JSON.parse(JSON.stringify(solver.record)));
  await host.paste(HARD);
  await host.shows(HARD);
  expect(await host.events("record")).toEqual(
    [false, false, true].map((replaced) => ({ replaced })),
  );

  await host.open();
  await expect(host.assign({ record: { ...record, version: 3 } })).rejects.toThrow("TypeError");
  await host.assign({ record });
  await expect(host.solver).toHaveAttribute("mode", "play");
  await expect(host.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await host.shows(put(EASY, 2, "4"));
  expect(await host.events("record")).toEqual([]);
  await host.press("Undo");
  await host.shows(EASY);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on a hint's button does one thing", async ({ page, host }) => {
    const doubleTap = async (name) => {
      await host.button(name).click({ trial: true });
      const { x, y } = await host.centre(host.button(name));
      const session = await page.context().newCDPSession(page);
      const tap = { x, y, button: "left", clickCount: 1 };
      const types = ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"];
      await Promise.all(
        types.map((type) => session.send("Input.dispatchMouseEvent", { type, ...tap })),
      );
    };
    await host.open({ mode: "play", puzzle: EASY });
    await host.press("Hint");
    await doubleTap("Which technique?");
    await expect(host.button("Show the step")).toBeVisible();
    await doubleTap("Close");
    await expect(host.status).toContainText("stays hidden");
    await host.shows(EASY);
  });
});
