// What holds in every state: it fits a small phone, nothing has moved, axe finds nothing, and every
// word comes from the catalogue.

import AxeBuilder from "@axe-core/playwright";
import { EASY } from "../browser/puzzles.js";
import { PSEUDO_LANGUAGE, plainWords, usePseudoLocale } from "../words/pseudo.js";
import { expect, PHONE, test } from "./host.js";
import { STATES } from "./states.js";

const violations = async (axe) =>
  (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

/** Sums the shifts that no press or key explains. */
function watchShifts() {
  window.shifted = 0;
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries())
      window.shifted += hadRecentInput ? 0 : value;
  }).observe({ type: "layout-shift" });
}

test.use(PHONE);

for (const [name, reach] of Object.entries(STATES)) {
  test(name, async ({ page, host }) => {
    await page.addInitScript(watchShifts);
    await usePseudoLocale(page);
    await reach(host, PSEUDO_LANGUAGE);
    const room = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(room).toEqual([360, 620]);
    expect(await page.locator("[part=tools]").boundingBox()).toEqual({
      x: 8,
      y: 576,
      width: 344,
      height: 40,
    });
    expect(await page.evaluate(() => window.shifted)).toBe(0);
    // Titles and the letters of an alphabet are the puzzle's own.
    expect(
      (await plainWords(page)).filter((text) => !/^(Host|Saturday killer)$|ABCDEF/.test(text)),
    ).toEqual([]);

    // The legacy mode spares a second tab. There are no frames to miss.
    const axe = () =>
      new AxeBuilder({ page })
        .setLegacyMode()
        .include("sudoku-solver")
        .options({ resultTypes: ["violations"] });
    expect(await violations(axe())).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await violations(axe().withRules("color-contrast"))).toEqual([]);
  });
}

test("it fits other phones too", async ({ page, host }) => {
  await STATES.playing(host);
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [430, 700],
    [412, 840],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const { scrollWidth, scrollHeight } = await page
      .locator("html")
      .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
    expect([scrollWidth, scrollHeight]).toEqual([width, height]);
  }
});

test("the board is one tab stop, and typing announces only changes of verdict", async ({
  page,
  host,
}) => {
  await host.open();
  await host.status.evaluate((status) => {
    window.announced = [];
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => announced.push(status.textContent)).observe(status, options);
  });
  await host.cell(1, 1).pressSequentially(EASY.slice(0, 30));
  await expect(page.getByText("At least")).toBeVisible();
  const verdicts = (await page.evaluate(() => announced)).filter((text) => text !== "Searching…");
  expect(verdicts).toEqual(["Several solutions. A clue is probably missing."]);
  await page.keyboard.press("Tab");
  await expect(host.button("Show solutions")).toBeFocused();
});
