import { DESKTOP, expect, PHONE, test } from "./page.js";
import { CLASH, classic, EASY, KILLER, SLIP, SOLVED, TWO_WAYS } from "./puzzles.js";

const boxesOf = (locator) =>
  locator.evaluateAll((nodes) => nodes.map((node) => JSON.stringify(node.getBoundingClientRect())));

const placesOf = (page) =>
  boxesOf(
    page
      .locator("header button:visible, [role=grid]")
      .or(page.getByRole("button", { name: /^([1-9]|Erase|Undo|Redo)$/ })),
  );

/** Every shift counts, even one that follows a key. */
const shiftOf = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML ?? node?.data));
  });

for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("no control moves with the verdict, the title or the mode", async ({ page, visit }) => {
      await visit.open();
      const places = await placesOf(page);
      expect(places.length).toBeGreaterThan(15);
      for (const puzzle of [EASY, CLASH, SLIP, TWO_WAYS, KILLER]) {
        await visit.open(puzzle);
        await expect(page.locator("[data-tone]:not([data-tone=plain])")).toBeVisible();
        expect(await placesOf(page)).toEqual(places);
      }
      // Each mode has keys of its own.
      const frame = page.locator("header button:visible, [role=grid]");
      const framed = await boxesOf(frame);
      for (const [mode, control] of [
        ["Play", "Check"],
        ["Set", "Cages"],
      ]) {
        await visit.mode(mode);
        await expect(visit.button(control)).toBeVisible();
        expect(await boxesOf(frame)).toEqual(framed);
        if (mode === "Play") expect(await placesOf(page)).toEqual(places);
      }
    });

    test("nothing shifts while the page loads and a puzzle is typed", async ({ page, visit }) => {
      await visit.open();
      await visit.cells.first().pressSequentially(EASY);
      await visit.shows(SOLVED);
      expect(await shiftOf(page)).toEqual([]);
      await visit.open(`v2:play-${SLIP.replaceAll(".", "0")}`);
      await expect(visit.button("Check")).toBeVisible();
      expect(await shiftOf(page)).toEqual([]);
    });

    test("a title or a file name of any length widens nothing", async ({ page, visit }) => {
      const widest = () =>
        page
          .locator("html, dialog[open], #shelf .scroll:visible")
          .evaluateAll((nodes) =>
            Math.max(...nodes.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)),
          );
      await visit.open({ ...classic(EASY), title: "W".repeat(30_000) });
      if (device === "phone") await visit.button("My puzzles").click();
      await expect(visit.saved).toHaveCount(1);
      expect(await widest()).toBe(0);
      await visit.drop({ ["W".repeat(250)]: EASY, other: `${"W".repeat(300)}\n${EASY}` });
      await expect(page.locator("#list-rows button").first()).toBeVisible();
      expect(await widest()).toBe(0);
    });
  });
}

test("a second tap on Menu only closes it", async ({ page, visit }) => {
  for (const { viewport } of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    await visit.open(EASY);
    await visit.button("Menu").dblclick();
    await expect(page.getByRole("dialog")).toBeHidden();
    await visit.shows(SOLVED);
  }
});

test("the narrowest phone, and one held sideways, need no scrolling across", async ({
  page,
  visit,
}) => {
  await visit.open(EASY);
  for (const [width, height] of [
    [320, 568],
    [740, 360],
    [768, 1024],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});
