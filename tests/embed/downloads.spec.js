// The budgets count the files that `tools/build/sizes.js` lists. A browser must ask for no others.

import { expect } from "@playwright/test";
import { LANGUAGES } from "../../tools/build/catalogues.js";
import { WWW } from "../../tools/build/files.js";
import { firstLoads } from "../../tools/build/sizes.js";
import { PUZZLE } from "../js/helpers.js";
import { expectSolved, test } from "./fixtures.js";

test.use({ serviceWorkers: "block" });

const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
const ELEMENT = '<script type="module" src="lib/element.js"></script>';
const solving = (language) => `<script type="module">
  import { solve } from "./lib/index.js";
  document.title = (await solve("${PUZZLE}", { language: "${language}" })).status;
</script>`;
const drawn = (page) => expect(page.getByRole("status").first()).not.toBeEmpty();

for (const language of LANGUAGES) {
  const element = (attribute) => `${ELEMENT}<sudoku-solver lang="${language}" ${attribute}>`;
  const visits = [
    ["solve", "a line", { html: solving(language) }, (page) => expect(page).toHaveTitle("unique")],
    ["element", "empty", { html: element("") }, drawn],
    ["element", "with a puzzle", { html: element(`puzzle="${PUZZLE}"`) }, expectSolved],
    ["page", "empty", { path: `?lang=${language}` }, drawn],
    ["page", "from a link", { path: `?lang=${language}#puzzle=${PUZZLE}` }, expectSolved],
  ];
  test(`a first solve, the element and the page, in ${language}`, async ({ page, host }) => {
    const counted = await firstLoads(language);
    for (const [use, name, { html, path = "own.html" }, ready] of visits) {
      const before = ({ url }, response) =>
        url === "/own.html" && response.setHeader("content-type", "text/html").end(HEAD + html);
      const { url, requests } = await host({ root: WWW, before });
      await page.goto(url + path, { waitUntil: "networkidle" });
      await ready(page);
      const files = new Set(requests.slice(1).map((address) => address.slice(1)));
      expect(
        [...files].filter((file) => !counted[use].includes(file)),
        `${use}, ${name}`,
      ).toEqual([expect.stringMatching(/^lib\/wasm\/first-simd-/)]);
    }
  });
}
