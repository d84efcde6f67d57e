// The main journeys in Firefox and WebKit, by real clicks and keys. The other files use Chromium.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { DRAWN, drawn } from "../photo/pictures.js";
import * as drivers from "./drivers.js";
import { EASY, KILLER, LIST, put, SLIP, SOLVED } from "./puzzles.js";

// These five run in the page.

const givens = () => document.querySelector("#solver").value.givens;

function choose(base64) {
  const data = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  data.items.add(new File([bytes], "photo.jpg", { type: "image/jpeg" }));
  const input = document.querySelector("#camera");
  input.files = data.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

const shown = () =>
  [...document.querySelector("#solver").shadowRoot.querySelectorAll("[role=grid] input")]
    .map(({ value }) => value || ".")
    .join("");

const allText = () =>
  document.body.textContent + document.querySelector("#solver").shadowRoot.textContent;

function centreOf(name) {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const roots = dialog ? [dialog] : [document, document.querySelector("#solver").shadowRoot];
  const target = roots
    .flatMap((root) => [...root.querySelectorAll("button, input")])
    .filter(
      (node) => node.getClientRects().length && getComputedStyle(node).visibility === "visible",
    )
    .find((node) => new RegExp(name).test(node.getAttribute("aria-label") ?? node.textContent));
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

for (const [name, launch] of Object.entries(drivers)) {
  test(`${name} solves, plays, sets, keeps and shares`, async ({ baseURL }) => {
    test.setTimeout(240_000);
    const browser = await launch();
    test.skip(!browser, `${name} is not installed.`);
    const eventually = (check) => expect(check).toPass({ timeout: 30_000 });
    const shows = (grid) =>
      eventually(async () => expect(await browser.evaluate(shown)).toBe(grid));
    const says = (text) =>
      eventually(async () => expect(await browser.evaluate(allText)).toContain(text));
    const press = async (...names) => {
      for (const name of names) {
        await eventually(async () => browser.click(...(await browser.evaluate(centreOf, name))));
        await setTimeout(400);
      }
    };
    try {
      await test.step("type a puzzle with a slip, and mend it", async () => {
        await browser.goto(`${baseURL}?lang=en`);
        await press("^Row 1, column 1");
        await browser.type(SLIP);
        await says("No solution");
        await press("^Row 1, column 1", "^5$");
        await shows(SOLVED);
      });
      await test.step("play it, reload and take a hint", async () => {
        await press("^Play$", "^Row 1, column 3");
        await browser.type("4");
        await browser.reload();
        await shows(put(EASY, 2, "4"));
        await press("^Hint$", "^Which technique", "^Show the step", "^Apply$");
        expect((await browser.evaluate(shown)).match(/\d/g)).toHaveLength(32);
        await press("^Undo$");
      });
      await test.step("open a link, and go back", async () => {
        await browser.goto(
          `${baseURL}?lang=en#puzzle=v1:${encodeURIComponent(JSON.stringify(KILLER))}`,
        );
        await shows(SOLVED);
        await browser.evaluate(() => history.back());
        await shows(put(EASY, 2, "4"));
      });
      await test.step("draw a cage, and share it", async () => {
        await press("^Set$", "^Cages$", "^Row 1, column 4");
        await browser.type("6");
        await press("^Done$", "^Menu$", "^Share as a game$");
        await says("Link copied");
        const { rules } = await browser.evaluate(() => document.querySelector("#solver").value);
        expect(rules).toEqual({ cages: [{ sum: 6, cells: [3] }] });
      });
      await test.step("walk through a saved puzzle, and solve a list", async () => {
        await press("^Saturday killer", "^Walk through$");
        await says("Step 1 of");
        await press("^Close$");
        await browser.evaluate((text) => void document.querySelector("#solver").load(text), LIST);
        await says("One solution: 2");
      });
      await test.step("read a photo that is tagged as turned", async () => {
        await browser.evaluate(choose, readFileSync(join(DRAWN, "tagged.jpg"), "base64"));
        await eventually(async () =>
          expect(await browser.evaluate(givens)).toBe(drawn("photo").clues),
        );
      });
      await test.step("read it in Chinese", async () => {
        await browser.goto(`${baseURL}?lang=zh`);
        await says("唯一解");
      });
    } finally {
      await browser.close();
    }
  });
}
