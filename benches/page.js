// The page's figures, measured in Chromium on the built site:
//   node benches/page.js [load] [paste] [typing] [playing] [large] [link] [shift] [million]

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tools/browsers.js";
import { serve } from "../tools/serve.js";
import { ROOT } from "../tools/shell.js";

/** @import { Page } from "@playwright/test" */

const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const TROUBLESOME = readFileSync(join(ROOT, "tests/data/troublesome.tsv"), "utf8")
  .split("\n")
  .flatMap((line) => line.match(/^[.\d]{81}/) ?? []);

const KILLER = JSON.parse(
  JSON.parse(readFileSync(join(ROOT, "tests/browser/released.json"), "utf8")).killer.item,
).puzzle;

/** @type {(mode: string, grid: string) => string} */
const linkTo = (mode, grid) => `v2:${mode}-${grid.replaceAll(".", "0")}`;

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const verdict = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

/** @param {Page} page */
async function open(page) {
  await page.goto("./", { waitUntil: "networkidle" });
  await verdict(page, "Type or paste");
}

/** The sum of all layout shifts since the page began to load. @param {Page} page */
const layoutShift = (page) =>
  page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + Reflect.get(entry, "value"), 0);
  });

/**
 * Describes the main thread's tasks during some work. Processor time leaves out the waits that
 * other programs cause.
 * @type {(page: Page, work: () => Promise<unknown>) => Promise<string>}
 */
async function tasksDuring(page, work) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["toplevel"] });
  await work();
  /** @type {{ name: string, tid: number, ts: number, dur?: number, tdur?: number, args: any }[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const main = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
  /** @type {{ end: number, dur: number, tdur: number }[]} */
  const tasks = [];
  // A trace lists a task's microtasks after it, not within it.
  for (const { name, tid, ts, dur = 0, tdur = 0 } of events.sort((a, b) => a.ts - b.ts)) {
    const last = tasks.at(-1);
    if (!main.includes(tid) || (last && ts < last.end)) continue;
    if (name.endsWith("RunTask")) tasks.push({ end: ts + dur, dur, tdur });
    else if (last && name.endsWith("MicrotaskCheckpoint"))
      Object.assign(last, { end: ts + dur, dur: last.dur + dur, tdur: last.tdur + tdur });
  }
  if (!tasks.length) throw new Error("The trace holds no task of the main thread.");
  const longest = (/** @type {"dur" | "tdur"} */ clock) =>
    Math.round(tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000);
  const long = tasks.filter(({ dur = 0 }) => dur > 50_000).length;
  return `${long} tasks over 50 ms, longest ${longest("dur")} ms (${longest("tdur")} ms of processor time)`;
}

/** A link to a classic puzzle, on a desktop, where the library loads too. @param {Page} page */
async function load(page) {
  /** @type {Promise<Buffer>[]} */
  let bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  // Routing turns the cache off.
  await page.route("**", (route) => route.continue());
  const sizes = [];
  for (const language of ["en", "zh"]) {
    for (const mode of ["solve", "play"]) {
      await page.goto("about:blank");
      bodies = [];
      await page.goto(`./?lang=${language}#puzzle=${linkTo(mode, mode === "play" ? HARD : EASY)}`);
      await page.waitForSelector("[data-tone=good]");
      await page.waitForLoadState("networkidle");
      const all = await Promise.all(bodies);
      const bytes = all.reduce((sum, body) => sum + gzipSync(body).length, 0);
      sizes.push(`${language} ${mode} ${(bytes / 1000).toFixed(1)} KB in ${all.length} requests`);
    }
  }
  return `gzipped: ${sizes.join("; ")}`;
}

/** @param {Page} page */
async function paste(page) {
  await open(page);
  const runs = [];
  for (let run = 0; run < 21; run++) {
    const timing = await page.evaluateHandle(
      async (text) => {
        await navigator.clipboard.writeText(text);
        const inputs = [
          ...(document.querySelector("#solver")?.shadowRoot?.querySelectorAll("input") ?? []),
        ];
        const timing = { ms: Number.NaN, inFirstFrame: false };
        const pasted = () => {
          const start = performance.now();
          const solved = () => {
            timing.ms = performance.now() - start;
          };
          addEventListener("solve", solved, { once: true });
          requestAnimationFrame(() => {
            timing.inFirstFrame = timing.ms >= 0 && inputs.every((input) => input.value);
          });
        };
        addEventListener("paste", pasted, { once: true, capture: true });
        return timing;
      },
      run % 2 ? HARD : EASY,
    );
    await page.keyboard.press("ControlOrMeta+v");
    await page.waitForTimeout(150);
    runs.push(await timing.jsonValue());
  }
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  const filled = runs.filter((run) => run.inFirstFrame).length;
  return `filled in the next frame ${filled} of ${runs.length} times; first ${runs[0].ms.toFixed(1)} ms, median ${times[10].toFixed(1)} ms`;
}

/** @param {Page} page */
async function typing(page) {
  await open(page);
  const clear = await page.getByRole("button", { name: "Clear" }).boundingBox();
  const tasks = await tasksDuring(page, async () => {
    for (const grid of TROUBLESOME) {
      await page.keyboard.type(grid);
      await page.waitForTimeout(100);
      // A locator would run its own search on the main thread.
      if (clear) await page.mouse.click(clear.x + 5, clear.y + 5);
    }
  });
  return `${TROUBLESOME.length} grids, ${tasks}`;
}

/** Notes in every cell, and a full history to save with each key. @param {Page} page */
async function playing(page) {
  await page.goto(`./#puzzle=${linkTo("play", HARD)}`, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Fill notes" }).click();
  await page.getByLabel(/^Row 1, column 2\b/).click();
  const tasks = await tasksDuring(page, async () => {
    for (let move = 0; move < 200; move++) {
      await page.keyboard.type(String((move % 9) + 1), { delay: 20 });
      await page.keyboard.press(move % 16 < 8 ? "ArrowDown" : "ArrowUp");
    }
  });
  return `200 answers, ${tasks}`;
}

/** A half-full 16×16 and 25×25, from the paste to a game with notes. @param {Page} page */
async function large(page) {
  /** @type {string[]} */
  const lines = [];
  await open(page);
  for (const box of [4, 5]) {
    const size = box * box;
    const grid = Array.from({ length: size * size }, (_, cell) => {
      const row = Math.floor(cell / size);
      const digit = "123456789ABCDEFGHIJKLMNOP"[(row * box + Math.floor(row / box) + cell) % size];
      return (cell * cell + 3 * row) % 17 < 7 ? "." : digit;
    }).join("");
    /** @type {(name: string, work: () => Promise<unknown>) => Promise<void>} */
    const stage = async (name, work) => {
      const tasks = await tasksDuring(page, () => work().then(() => page.waitForTimeout(2500)));
      lines.push(`${size}×${size} ${name}: ${tasks}`);
    };
    const press = async (/** @type {string} */ selector) => {
      const { x = 0, y = 0 } = (await page.locator(selector).boundingBox()) ?? {};
      return () => page.mouse.click(x + 9, y + 9);
    };
    await page.evaluate((text) => navigator.clipboard.writeText(text), grid);
    await stage("paste", () => page.keyboard.press("ControlOrMeta+v"));
    await stage("type", () => page.keyboard.type("1.2", { delay: 400 }));
    for (const _ of "1.2") await page.keyboard.press("Backspace");
    await stage("Play", await press("[value=play]"));
    await stage("fill notes", await press("[name=fill]"));
    await stage("answers", () => page.keyboard.type("1 2 3 4 5 ", { delay: 150 }));
    await page.click("[value=solve]");
  }
  return lines.join("\n         ");
}

/** @param {Page} page */
async function link(page) {
  await page.goto(`./#puzzle=v1:${encodeURIComponent(JSON.stringify(KILLER))}`);
  await verdict(page, "Solved");
  await page.click("#open-menu");
  await page.click("[data-command=link]");
  await page.getByText("Link copied").waitFor();
  const { length } = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
  return `a killer of ${KILLER.rules.cages.length} cages, 30 givens and a title: ${length} characters after the address`;
}

/** Counts shifts that follow a key as well, which the usual score excuses. @param {Page} page */
async function shift(page) {
  const scores = [];
  for (const viewport of [
    { width: 360, height: 620 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    for (const link of ["", `#puzzle=${HARD}`]) {
      await page.goto("about:blank");
      await page.goto(`./${link}`, { waitUntil: "networkidle" });
      if (!link) await verdict(page, "Type or paste");
      if (!link) await page.keyboard.type(EASY, { delay: 15 });
      await verdict(page, "Solved");
      scores.push(await layoutShift(page));
      // The next visit opens what was last on the board.
      await page.getByRole("button", { name: "Clear" }).click();
    }
  }
  const [phoneTyping, phoneLink, typing, link] = scores.map((score) => score.toFixed(4));
  return `opening a link ${phoneLink} (phone), ${link} (desktop); loading and typing ${phoneTyping}, ${typing}`;
}

/** The peak of the tab's process, workers included. Linux only. @param {Page} page */
async function peakMegabytes(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  if (process.platform !== "linux") return Number.NaN;
  const peaks = processes
    .filter(({ type }) => type === "renderer")
    .map(({ id }) =>
      Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]),
    );
  return Math.round((Math.max(...peaks) * 1024) / 1e6);
}

/** @param {Page} page */
async function million(page) {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-"));
  try {
    const file = join(folder, "million.txt");
    const relabelled = [...Array(9).keys()].map((by) =>
      EASY.replace(/\d/g, (digit) => String(((Number(digit) + by) % 9) + 1)),
    );
    writeFileSync(file, `${[...relabelled, EASY].join("\n")}\n`.repeat(100_000));
    await open(page);
    const before = await peakMegabytes(page);
    let seconds = 0;
    const solving = await tasksDuring(page, async () => {
      const start = performance.now();
      await page.setInputFiles("#file", file);
      await page.waitForSelector("#list-rows li", { timeout: 120_000 });
      seconds = (performance.now() - start) / 1000;
    });
    const saving = await tasksDuring(page, async () => {
      const downloading = page.waitForEvent("download");
      await page.click("#list-download");
      await (await downloading).path();
    });
    const memory = `the tab's process: ${before} MB before, peak ${await peakMegabytes(page)} MB`;
    return [`${seconds.toFixed(1)} s, ${solving}`, `download: ${saving}`, memory].join(
      "\n         ",
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const measures = { load, paste, typing, playing, large, link, shift, million };
const wanted = process.argv.slice(2);
const server = await serve();
try {
  for (const [name, measure] of Object.entries(measures)) {
    if (wanted.length && !wanted.includes(name)) continue;
    const browser = await chromium.launch(chromiumOptions());
    try {
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await browser.newPage({
        baseURL: server.url,
        serviceWorkers: "block",
        viewport: { width: 1280, height: 800 },
        permissions,
      });
      console.log(`${name.padEnd(8)} ${await measure(page)}`);
    } finally {
      await browser.close();
    }
  }
} finally {
  await server.close();
}
