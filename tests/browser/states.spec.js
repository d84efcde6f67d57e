// What must hold in every state.

import AxeBuilder from "@axe-core/playwright";
import { PSEUDO_LANGUAGE, plainWords, pseudo, usePseudoLocale } from "../words/pseudo.js";
import { DESKTOP, expect, PHONE, test } from "./page.js";
import { STATES } from "./states.js";

const violations = async (axe) =>
  (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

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

test.describe("it fits a phone and a desktop, and axe finds nothing, light or dark", () => {
  test.use(PHONE);

  for (const [name, reach] of Object.entries(STATES)) {
    test(name, async ({ page, visit }) => {
      await reach(visit);
      // The legacy mode spares a second tab. There are no frames to miss.
      const axe = () =>
        new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
      expect(await overflow(page)).toEqual([360, 620]);
      expect(await smallFields(page)).toEqual([]);
      expect(await violations(axe())).toEqual([]);
      await page.emulateMedia({ colorScheme: "dark" });
      await page.setViewportSize(DESKTOP.viewport);
      await expect(page.locator("#side #shelf")).toBeAttached();
      expect(await overflow(page)).toEqual([1280, 800]);
      const beside = ["library", "walk"].includes(name) ? axe() : axe().withRules("color-contrast");
      expect(await violations(beside)).toEqual([]);
    });
  }
});

test.describe("no text bypasses the catalogues", () => {
  test.use({ locale: PSEUDO_LANGUAGE });

  for (const [name, reach] of Object.entries(STATES)) {
    test(name, async ({ page, context, visit }) => {
      await usePseudoLocale(context);
      visit.translate = pseudo;
      await reach(visit);
      expect(await plainWords(page)).toEqual([]);
    });
  }
});
