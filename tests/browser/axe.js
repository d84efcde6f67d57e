// What axe finds on a page, at the least cost.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";

const resolver = createRequire(createRequire(import.meta.url).resolve("@axe-core/playwright"));
const MINIFIED = readFileSync(resolver.resolve("axe-core/axe.min.js"), "utf8");
/** One piece of code makes all the cells, and the puzzles of the tests vary them in the first rows. */
const LATER_ROWS = { fromShadowDom: ["sudoku-solver", "[role=row]:nth-child(n+3)"] };

/** `narrow` may restrict the builder to some rules or nodes. */
export async function violations(page, narrow = (axe) => axe) {
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : MINIFIED;
  // The legacy mode spares a second tab. There are no frames to miss.
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .exclude(LATER_ROWS);
  const found = await narrow(axe).analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export const contrastAlone = (axe) => axe.withRules("color-contrast");
