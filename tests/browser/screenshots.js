// Photographs states of the page, and lays them out on contact sheets.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";
import { labelsIn } from "./labels.js";
import { DESKTOP, PHONE, Visit } from "./page.js";
import { STATES } from "./states.js";

const DEVICES = {
  phone: { viewport: PHONE.viewport, columns: 5, perSheet: 10, width: 360 },
  desktop: { viewport: DESKTOP.viewport, columns: 3, perSheet: 9, width: 640 },
};
const SCHEMES = ["light", "dark"];

const CHOICES = [["en", "zh"], Object.keys(DEVICES), SCHEMES, Object.keys(STATES)];
const USAGE = `node tests/browser/screenshots.js [FOLDER] [WORD...]
Each word narrows one of these choices:
${CHOICES.map((words) => `  ${words.join(" ")}`).join("\n")}`;

const { values, positionals } = parseArgs({ strict: false });
const isWord = (word) => CHOICES.flat().includes(word);
const words = positionals.filter(isWord);
const [folder = "test-results/screenshots", ...strays] = positionals.filter((it) => !isWord(it));
if (strays.length || Object.keys(values).length) {
  console.error(USAGE);
  process.exit(values.help || values.h ? 0 : 2);
}
const wanted = (all) =>
  all.some((it) => words.includes(it)) ? all.filter((it) => words.includes(it)) : all;

const server = await serve();
const browser = await chromium.launch(chromiumOptions());

/** The pictures, by the sheets that they belong on. */
const albums = new Map();

async function photograph(locale, name) {
  const settings = { ...PHONE, locale, baseURL: server.url };
  const page = await browser.newPage({ ...settings, serviceWorkers: "block" });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => console.error(`${name}: ${error.stack}`));
  await STATES[name](new Visit(page, labelsIn(locale))).catch((error) => {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  });
  for (const device of wanted(Object.keys(DEVICES))) {
    const layout = DEVICES[device];
    await page.setViewportSize(layout.viewport);
    if (device === "desktop") await page.waitForSelector("#side #shelf", { state: "attached" });
    for (const colorScheme of wanted(SCHEMES)) {
      await page.emulateMedia({ colorScheme });
      const album = `${device}-${locale}-${colorScheme}`;
      if (!albums.has(album)) albums.set(album, { ...layout, shots: [] });
      const shot = await page.screenshot({ path: join(folder, `${album}-${name}.png`) });
      albums.get(album).shots.push(shot);
    }
  }
  await page.close();
}

async function writeSheets(name, { columns, perSheet, width, shots }) {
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
  for (const locale of wanted(["en", "zh"])) {
    for (const name of wanted(Object.keys(STATES))) await photograph(locale, name);
  }
  for (const [name, album] of albums) await writeSheets(name, album);
} finally {
  await browser.close();
  await server.close();
}
