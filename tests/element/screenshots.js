// Draws every state of the element on contact sheets, a sheet for each screen, language and scheme.
//   node tests/element/screenshots.js FOLDER [phone|desktop] [en|zh] [light|dark] [STATE…]

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { DESKTOP, Host, PHONE } from "./host.js";
import { STATES } from "./states.js";

const [folder, ...words] = process.argv.slice(2);
const chosen = (all) =>
  all.some((it) => words.includes(it)) ? all.filter((it) => words.includes(it)) : all;
const SCREENS = { phone: [PHONE, 6, 330], desktop: [DESKTOP, 3, 660] };

mkdirSync(folder, { recursive: true });
const server = await serve();
const browser = await chromium.launch(chromiumOptions());
for (const screen of chosen(Object.keys(SCREENS))) {
  const [device, across, width] = SCREENS[screen];
  for (const lang of chosen(["en", "zh"])) {
    const page = await (await browser.newContext({ ...device, baseURL: server.url })).newPage();
    page.on("pageerror", (error) => console.error(error));
    const sheets = Object.fromEntries(chosen(["light", "dark"]).map((scheme) => [scheme, []]));
    for (const name of chosen(Object.keys(STATES))) {
      await STATES[name](new Host(page), lang).catch((error) => console.error(name, error.message));
      for (const [colorScheme, shots] of Object.entries(sheets)) {
        await page.emulateMedia({ colorScheme });
        shots.push((await page.screenshot()).toString("base64"));
      }
    }
    const sheet = await browser.newPage({ viewport: { width: across * (width + 4), height: 100 } });
    for (const [scheme, shots] of Object.entries(sheets)) {
      const images = shots.map(
        (shot) => `<img width="${width}" src="data:image/png;base64,${shot}">`,
      );
      await sheet.setContent(
        `<body style="margin:0;display:flex;flex-wrap:wrap;gap:3px;background:#888">${images.join("")}`,
      );
      await sheet.screenshot({
        path: join(folder, `${screen}-${lang}-${scheme}.png`),
        fullPage: true,
      });
    }
  }
}
await browser.close();
await server.close();
