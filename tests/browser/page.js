// The page as a visitor uses it.

import { test as base, expect } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export class Visit {
  constructor(page) {
    this.page = page;
    this.cells = page.getByRole("grid").locator("input");
    this.status = page.getByRole("status");
    this.solver = page.locator("sudoku-solver");
  }

  /** Opens the page, with a grid string or a `Puzzle` in the link. */
  async open(puzzle, path = "./") {
    const text =
      typeof puzzle === "object" ? `v1:${encodeURIComponent(JSON.stringify(puzzle))}` : puzzle;
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(puzzle ? `${path}#puzzle=${text}` : path);
    if (puzzle) await expect(this.status).toHaveText(/^(?!Type or paste|Reading|Searching)./);
    else await expect(this.status).toHaveText(/./);
  }

  cell(row, column) {
    return this.page.getByLabel(new RegExp(`^Row ${row}, column ${column}\\b`));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async menu(name) {
    await this.press("Menu");
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  hideSolution() {
    return this.page.getByRole("switch", { name: "Hide solution" }).check();
  }

  /** The digits on show, as a grid string. */
  shown() {
    return this.cells.evaluateAll((inputs) => inputs.map((input) => input.value || ".").join(""));
  }

  shows(grid) {
    return expect.poll(() => this.shown()).toBe(grid);
  }

  /** The cells whose accessible names hold a word. */
  named(word) {
    return this.cells.evaluateAll(
      (inputs, word) =>
        inputs.flatMap((input, cell) => (input.ariaLabel.includes(word) ? cell : [])),
      word,
    );
  }

  value() {
    return this.solver.evaluate((solver) => solver.value);
  }

  /** Pastes through the real clipboard, into whatever has the focus. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async drop(text, name) {
    const dataTransfer = await this.page.evaluateHandle(
      ([text, name]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], name));
        return data;
      },
      [text, name],
    );
    await this.page.dispatchEvent("h1", "drop", { dataTransfer });
  }
}

/** Gives a test a `Visit`, and fails it on an uncaught error or a request to another origin. */
export const test = base.extend({
  serviceWorkers: ["block", { option: true }],
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],
  visit: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await use(new Visit(page));
    expect(faults).toEqual([]);
    expect([...origins].slice(1)).toEqual([]);
  },
});

export { expect };
