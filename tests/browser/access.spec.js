import { serve } from "../../tools/serve.js";
import { expect, test } from "./page.js";
import { EASY, KILLER, SOLVED } from "./puzzles.js";

test("the board is one tab stop, and typing announces only changes of verdict", async ({
  page,
  visit,
}) => {
  await visit.open();
  await visit.status.evaluate((status) => {
    window.announced = [];
    const options = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => announced.push(status.textContent)).observe(status, options);
  });
  await visit.cell(1, 1).pressSequentially(EASY.slice(0, 30));
  await expect(page.getByText(/About \d\.\d\s×\s10/)).toBeVisible();
  const verdicts = (await page.evaluate(() => announced)).filter((text) => text !== "Searching…");
  expect(verdicts).toEqual(["Several solutions. A clue is probably missing."]);
  await page.keyboard.press("Tab");
  await expect(visit.button("Show solutions")).toBeFocused();
});

test("in forced colours and at 200% zoom, the board and its digits stay apart", async ({
  page,
  visit,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.setViewportSize({ width: 640, height: 400 });
  await visit.open(EASY);
  await expect(visit.cell(1, 1)).toHaveCSS("font-weight", "700");
  await expect(visit.cell(1, 3)).toHaveCSS("font-weight", "400");
  await expect(page.locator(".thick")).toHaveCSS("stroke", "rgb(0, 0, 0)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
});

test("the page runs under a strict policy with Trusted Types", async ({ page, visit }) => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const server = await serve({
    before: (_, response) => response.setHeader("content-security-policy", policy),
  });
  try {
    await visit.open(KILLER, server.url);
    await visit.shows(SOLVED);
    await expect(visit.cell(1, 1)).toHaveCSS("font-weight", "700");
    await visit.press("Rules");
    await expect(page.getByLabel("Anti-king")).toHaveCSS("width", "20px");
  } finally {
    await server.close();
  }
});
