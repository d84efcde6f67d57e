// Photographs states of the page, on a phone and a desktop, light and dark:
//   node tests/browser/screenshots.js FOLDER [STATE...]

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { DESKTOP, PHONE, Visit } from "./page.js";
import { STATES } from "./states.js";

const [folder = "test-results/screenshots", ...names] = process.argv.slice(2);
const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  for (const [device, options] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const name of names.length ? names : Object.keys(STATES)) {
      const page = await browser.newPage({
        ...options,
        baseURL: server.url,
        serviceWorkers: "block",
      });
      page.setDefaultTimeout(8000);
      page.on("pageerror", (error) => console.error(`${name}: ${error.stack}`));
      await STATES[name](new Visit(page)).catch((error) => {
        console.error(`${name}: ${error.message}`);
        process.exitCode = 1;
      });
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(folder, `${device}-${colorScheme}-${name}.png`) });
      }
      await page.close();
    }
  }
} finally {
  await browser.close();
  await server.close();
}
