// A browser in miniature: tabs with histories, over one database whose writes wait to be let through.

import assert from "node:assert/strict";
import { Journal } from "../../www/app/library/journal.js";
import { Library } from "../../www/app/library/library.js";
import { Tab } from "../../www/app/library/tab.js";
import { fromRecord, toRecord } from "../../www/lib/element/state/record.js";
import { start } from "../../www/lib/element/state/state.js";

const copy = (value) => value && JSON.parse(JSON.stringify(value));
const settle = () => new Promise((resolve) => setImmediate(resolve));

class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

export class Browser {
  entries = new Map();
  storage = new FakeStorage();
  warnings = [];

  /** A tab with this history, loaded. A place is `{ state, link }`. */
  async open(places = [{ state: null }]) {
    const window = new Window(this, places);
    await window.load();
    return window;
  }
}

class Window {
  constructor(browser, places) {
    this.browser = browser;
    this.places = copy(places);
  }

  get place() {
    return this.places.at(-1);
  }

  get record() {
    return toRecord(this.state);
  }

  set record(record) {
    this.state = fromRecord(copy(record)) ?? assert.fail("a damaged record");
  }

  /** What the last page had not yet written is gone with it. */
  load() {
    const { entries, storage, warnings } = this.browser;
    const waiting = [];
    const later =
      (work) =>
      (...args) =>
        new Promise((resolve) => waiting.push(() => resolve(work(...args))));
    const database = {
      get: later((id) => copy(entries.get(id))),
      values: later(() => copy([...entries.values()])),
      update: later((id, change) => entries.set(id, copy(change(copy(entries.get(id)))))),
      del: later((id) => entries.delete(id)),
    };
    this.waiting = waiting;
    this.state = start();
    this.library = new Library(database, new Journal(() => storage));
    this.tab = new Tab(this.library, {
      board: this,
      mark: (state, move) => {
        if (move === "push") this.places.push({});
        this.place.state = copy(state);
        if (move !== "stay") this.place.link = undefined;
      },
      switched() {},
      saved() {},
      warn: (news) => warnings.push(news),
    });
    return this.finish(this.tab.start(this.place.state, this.openLink));
  }

  openLink = async () => {
    const { link } = this.place;
    if (link) await this.tab.open(copy(link), "stay");
    return Boolean(link);
  };

  /** Lets some reads and writes through. */
  async run(count) {
    for (let left = count; left > 0; left--) {
      await settle();
      if (!this.waiting.length) return;
      this.waiting.shift()();
    }
    await settle();
  }

  /** Lets through what a promise needs, and no more. */
  async finish(promise) {
    let isDone = false;
    const result = promise.finally(() => {
      isDone = true;
    });
    for (await settle(); !isDone; await settle()) this.waiting.shift()();
    return result;
  }

  follow(link) {
    this.places.push({ state: null, link });
    return this.finish(this.tab.follow(null, this.openLink));
  }

  back() {
    this.places.pop();
    return this.finish(this.tab.follow(this.place.state, this.openLink));
  }
}
