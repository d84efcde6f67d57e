// The element on a bare page, as a site embeds it.

import { test as base, expect } from "@playwright/test";

export const PHONE = { viewport: { width: 360, height: 620 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A header of 44 pixels, and the element over the rest of a phone's screen. */
export const FULL_SCREEN = `<style>
  body { margin: 0 auto; max-width: 62rem; font-family: Inter, system-ui, sans-serif }
  header { height: 44px }
  sudoku-solver { max-width: none; min-height: calc(100svh - 44px) }
</style><header></header>`;

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

/** The tag. A puzzle may be an object, and `true` is an attribute with no value. */
export function tag(attributes = {}, content = "") {
  const written = Object.entries(attributes).map(([name, value]) => {
    const text = typeof value === "object" ? JSON.stringify(value) : value;
    return value === true ? name : `${name}="${escaped(text)}"`;
  });
  return `<sudoku-solver ${written.join(" ")}>${content}</sudoku-solver>`;
}

export class Host {
  constructor(page) {
    this.page = page;
    this.solver = page.locator("sudoku-solver");
    this.cells = page.getByRole("grid").locator("input");
    this.status = page.getByRole("status");
  }

  /** Shows markup, and logs the element's events. `before` runs ahead of its definition. */
  async show(markup, { before, lang = "en" } = {}) {
    const body = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Host</title>
      <meta name="viewport" content="width=device-width, initial-scale=1"><main>${markup}</main>`;
    await this.page.route("**/host.html", (route) =>
      route.fulfill({ contentType: "text/html", body }),
    );
    await this.page.goto("host.html");
    if (before) await this.page.evaluate(...before);
    await this.page.evaluate(async () => {
      window.events = [];
      for (const type of ["change", "solve", "list", "record", "complete"]) {
        addEventListener(type, ({ detail }) => events.push({ type, detail }));
      }
      await import("./lib/element.js");
    });
  }

  /** One element over the whole screen, once it has given its first verdict. */
  async open(attributes = {}, options = {}) {
    await this.show(FULL_SCREEN + tag(attributes), options);
    if (attributes.puzzle)
      await this.page.waitForFunction(() => events.some(({ type }) => type === "solve"));
    await expect(this.status).toHaveText(/./);
  }

  cell(row, column) {
    return this.page
      .getByRole("row")
      .nth(row - 1)
      .locator("input")
      .nth(column - 1);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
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

  assign(values) {
    return this.solver.evaluate((solver, values) => void Object.assign(solver, values), values);
  }

  /** The details of the events of one type, so far. */
  events(type) {
    return this.page.evaluate(
      (wanted) => events.flatMap(({ type, detail }) => (type === wanted ? [detail] : [])),
      type,
    );
  }

  /** Pastes through the real clipboard, into whatever has the focus. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
}

/** Gives a test a `Host`, and fails it on an uncaught error. */
export const test = base.extend({
  serviceWorkers: ["block", { option: true }],
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],
  host: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(new Host(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
