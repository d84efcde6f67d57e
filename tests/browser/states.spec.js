// What must hold in every state: it fits a phone and a desktop, the tools stay in their place, no
// text bypasses the catalogues, and axe finds nothing, light or dark.

import { PSEUDO_LANGUAGE, plainWords, pseudo, usePseudoLocale } from "../words/pseudo.js";
import { contrastAlone, violations } from "./axe.js";
import { DESKTOP, expect, PHONE, test } from "./page.js";
import { STATES } from "./states.js";

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth, scrollHeight];
  });

/** Under 16 px, iOS zooms in on a field that gets the focus. */
const smallFields = (page) =>
  page
    .locator(":is(select, textarea, input[type=number]):visible")
    .evaluateAll((fields) =>
      fields
        .filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16)
        .map(({ outerHTML }) => outerHTML),
    );

const TOOLS = { x: 8, y: 576, width: 344, height: 40 };
/** These have something else beside the board on a desktop. */
const WITH_SIDE = ["library", "walk", "links"];

test.use({ ...PHONE, locale: PSEUDO_LANGUAGE });

for (const [name, reach] of Object.entries(STATES)) {
  test(name, async ({ page, visit }) => {
    await usePseudoLocale(page);
    visit.translate = pseudo;
    await reach(visit);
    expect(await plainWords(page)).toEqual([]);
    expect(await overflow(page)).toEqual([360, 620]);
    expect([TOOLS, null]).toContainEqual(await page.locator("#solver [part=tools]").boundingBox());
    expect(await smallFields(page)).toEqual([]);
    expect(await violations(page)).toEqual([]);

    await page.emulateMedia({ colorScheme: "dark" });
    expect(await violations(page, contrastAlone)).toEqual([]);
    await page.setViewportSize(DESKTOP.viewport);
    await expect(page.locator("#side #shelf")).toBeAttached();
    expect(await overflow(page)).toEqual([1280, 800]);
    if (WITH_SIDE.includes(name)) expect(await violations(page)).toEqual([]);
  });
}
