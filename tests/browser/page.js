// The page as a visitor uses it.

import { readFileSync } from "node:fs";
import { test as base, expect as baseExpect } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 620 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** The element ignores a press for a moment after a button has vanished under the pointer. */
const GUARD_MS = 360;

export class Visit {
  /** The pages that close when the test ends. */
  others = [];

  /** `translate` turns an English label into the pattern for another language's. */
  constructor(page, translate = (label) => label) {
    this.page = page;
    this.translate = translate;
    this.cells = page.getByRole("grid").locator("input");
    this.status = page.getByRole("status");
    this.solver = page.locator("sudoku-solver");
    this.toast = page.locator("#toast");
    this.saved = page.locator("#shelf-rows .card");
  }

  /** Opens the page, with a grid string or a `Puzzle` in the link. */
  async open(puzzle, path = "./") {
    const text =
      typeof puzzle === "object" ? `v1:${encodeURIComponent(JSON.stringify(puzzle))}` : puzzle;
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(puzzle ? `${path}#puzzle=${text}` : path);
    await this.ready();
    if (puzzle) await expect.poll(async () => (await this.value()).givens).toMatch(/[^.]/);
  }

  ready() {
    return expect(this.status).toHaveText(/./);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Another tab of the same browser. */
  async newTab(puzzle, path) {
    const other = new Visit(await this.page.context().newPage());
    this.others.push(other.page);
    await other.open(puzzle, path);
    return other;
  }

  /** Another person's browser. It closes with this one. */
  async stranger() {
    const baseURL = new URL("./", this.page.url()).href;
    const page = await this.page
      .context()
      .browser()
      .newPage({ ...DESKTOP, baseURL, serviceWorkers: "block" });
    this.others.push(page);
    return new Visit(page);
  }

  cell(row, column) {
    return this.page.getByLabel(new RegExp(`^Row ${row}, column ${column}\\b`));
  }

  button(label, within = this.page) {
    return within.getByRole("button", { name: this.translate(label), exact: true });
  }

  /** Presses buttons of the top dialog, if one is open. */
  async press(...labels) {
    for (const label of labels) {
      const dialogs = this.page.locator("dialog[open]");
      const isInDialog = await dialogs.count();
      await this.button(label, isInDialog ? dialogs.last() : this.page).click();
      if (!isInDialog) await this.page.waitForTimeout(GUARD_MS);
    }
  }

  async menu(label) {
    await this.button("Menu").click();
    await this.button(label, this.page.locator("#menu")).click();
  }

  async mode(label) {
    await this.button(label, this.page.locator("header")).click();
  }

  isIn(label) {
    const button = this.button(label, this.page.locator("header"));
    return expect(button).toHaveAttribute("aria-pressed", "true");
  }

  /** The digits on show, as a grid string. */
  shown() {
    return this.cells.evaluateAll((inputs) => inputs.map((input) => input.value || ".").join(""));
  }

  shows(grid) {
    return expect.poll(() => this.shown()).toBe(grid);
  }

  value() {
    return this.solver.evaluate((solver) => solver.value);
  }

  holds(puzzle) {
    return expect.poll(() => this.value()).toEqual(puzzle);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async link(label = "Copy a link") {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.menu(label);
    await expect.poll(() => this.clipboard()).toContain("#puzzle=");
    return this.clipboard();
  }

  /** Pastes through the real clipboard, into whatever has the focus. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** Drops files, given as texts by name. */
  async drop(files, target = "h1") {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const data = new DataTransfer();
      for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
      return data;
    }, files);
    await this.page.dispatchEvent(target, "drop", { dataTransfer });
  }

  /** The name and the text of what a button downloads. */
  async download(label) {
    const downloading = this.page.waitForEvent("download");
    await this.button(label).click();
    const file = await downloading;
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }
}

/** Gives a test a `Visit`, and fails it on an uncaught error or a request to another origin. */
export const test = base.extend({
  serviceWorkers: ["block", { option: true }],
  viewport: [DESKTOP.viewport, { option: true }],
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],
  visit: async ({ page, context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    const visit = new Visit(page);
    await use(visit);
    await Promise.all(visit.others.map((other) => other.close()));
    expect(faults).toEqual([]);
    expect([...origins].slice(1)).toEqual([]);
  },
});

/** The configuration does not reach a script such as screenshots.js. */
export const expect = baseExpect.configure({ timeout: 20_000 });
