// Photographs states of the page, and lays them out on contact sheets:
//   node tests/browser/screenshots.js FOLDER [phone|desktop] [en|zh] [STATE...]

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { labelsIn } from "./labels.js";
import { DESKTOP, PHONE, Visit } from "./page.js";
import { STATES } from "./states.js";

const DEVICES = {
  phone: { options: PHONE, columns: 5, perSheet: 10, width: 360 },
  desktop: { options: DESKTOP, columns: 3, perSheet: 9, width: 640 },
};
const SCHEMES = ["light", "dark"];

const [folder = "test-results/screenshots", ...words] = process.argv.slice(2);
const wanted = (all) =>
  all.some((it) => words.includes(it)) ? all.filter((it) => words.includes(it)) : all;

const server = await serve();
const browser = await chromium.launch(chromiumOptions());

async function photograph(device, locale, name) {
  const settings = { ...DEVICES[device].options, locale, baseURL: server.url };
  const page = await browser.newPage({ ...settings, serviceWorkers: "block" });
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => console.error(`${name}: ${error.stack}`));
  await STATES[name](new Visit(page, labelsIn(locale))).catch((error) => {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  });
  const shots = [];
  for (const colorScheme of SCHEMES) {
    await page.emulateMedia({ colorScheme });
    const path = join(folder, `${device}-${locale}-${colorScheme}-${name}.png`);
    shots.push(await page.screenshot({ path }));
  }
  await page.close();
  return shots;
}

async function writeSheets({ columns, perSheet, width }, name, shots) {
  const page = await browser.newPage({ viewport: { width: columns * (width + 8), height: 100 } });
  const image = (shot) =>
    `<img width=${width} hspace=4 vspace=4 src="data:image/png;base64,${shot.toString("base64")}">`;
  for (let at = 0; at < shots.length; at += perSheet) {
    const images = shots.slice(at, at + perSheet).map(image);
    await page.setContent(`<body style="margin: 0; background: gray">${images.join("")}`);
    await page.screenshot({
      path: join(folder, `sheet-${name}-${at / perSheet + 1}.png`),
      fullPage: true,
    });
  }
  await page.close();
}

try {
  for (const device of wanted(Object.keys(DEVICES))) {
    for (const locale of wanted(["en", "zh"])) {
      const pairs = [];
      for (const name of wanted(Object.keys(STATES)))
        pairs.push(await photograph(device, locale, name));
      for (const [at, scheme] of SCHEMES.entries()) {
        await writeSheets(
          DEVICES[device],
          `${device}-${locale}-${scheme}`,
          pairs.map((pair) => pair[at]),
        );
      }
    }
  }
} finally {
  await browser.close();
  await server.close();
}
