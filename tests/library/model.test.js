// Random keys, taps, pastes, links, reloads and tabs, with writes that lag or never happen.

import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { isEmpty } from "../../www/lib/element/state/puzzle.js";
import { anyAction, PUZZLES, paste, play, press } from "../element/actions.js";
import { Browser } from "./browser.js";

const RUNS = Number(process.env.SUDOKU_RUNS ?? 1000);
const MOST_TABS = 3;

/** The same for the same puzzle and mode, whatever the order of their keys. */
const describe = ({ puzzle, mode }) => {
  const keys = new Set();
  JSON.stringify(puzzle, (key, value) => keys.add(key) && value);
  return mode + JSON.stringify(puzzle, [...keys].sort());
};

/** What the user may count on: all that stood on a board, until it was itself edited or deleted. */
class World {
  browser = new Browser();
  tabs = [];
  owed = new Set();
  /** What was edited or deleted, and in which tabs. */
  changedBy = new Map();

  constructor(reached) {
    this.reached = reached;
  }

  change(content, tab) {
    this.changedBy.set(content, [...(this.changedBy.get(content) ?? []), tab]);
    this.owed.delete(content);
  }

  /** A board that is stale since another tab changed it may come back as that tab left it. */
  isStale(content, tab) {
    return this.changedBy.get(content)?.some((other) => other !== tab);
  }

  owe(tab) {
    if (!this.isStale(describe(tab.state), tab)) this.owed.add(describe(tab.state));
  }

  act(tab, action) {
    const before = tab.state;
    tab.state = play(before, action);
    if (["puzzle", "mode", "pen"].every((part) => tab.state[part] === before[part])) return;
    const replaced = tab.state.serial !== before.serial && !isEmpty(before.puzzle);
    if (replaced) this.reached.replaced++;
    else this.change(describe(before), tab);
    this.owe(tab);
    tab.tab.edited({ replaced });
  }

  async reload(tab) {
    const before = describe(tab.state);
    if (tab.waiting.length) this.reached.reloadInMidWrite++;
    await tab.load();
    if (!this.isStale(before, tab)) assert.equal(describe(tab.state), before);
  }

  async link(tab, link) {
    const count = this.browser.entries.size;
    await tab.follow(link);
    const { entries, marks, ...clues } = tab.state.puzzle;
    assert.deepEqual(clues, link.puzzle);
    if (link.mode === "play") assert.equal(tab.state.mode, "play");
    if (entries && count) this.reached.resumedGame++;
    this.owe(tab);
  }

  async linkAndBack(tab, link) {
    const before = describe(tab.state);
    await this.link(tab, link);
    await tab.back();
    if (!this.isStale(before, tab)) assert.equal(describe(tab.state), before);
  }

  async back(tab) {
    if (tab.places.length > 1) await tab.back();
  }

  async pick(tab, index) {
    const entries = await tab.finish(tab.library.all());
    return entries[index % entries.length];
  }

  async choose(tab, index) {
    const entry = await this.pick(tab, index);
    if (entry) await tab.finish(tab.tab.choose(entry.id));
  }

  async remove(tab, index) {
    const entry = await this.pick(tab, index);
    if (!entry) return;
    const removed = await tab.finish(tab.tab.remove(entry.id));
    if (removed) this.change(describe(removed.record), undefined);
  }

  run(tab, count) {
    return tab.run(count);
  }

  async newTab(tab, isDuplicate) {
    // One of them is closed, with whatever it had not yet written.
    if (this.tabs.length === MOST_TABS) this.tabs.shift();
    this.tabs.push(await this.browser.open(isDuplicate ? tab.places : undefined));
  }

  async assertNothingLost() {
    const last = await this.browser.open();
    const kept = (await last.finish(last.library.all())).map(({ record }) => describe(record));
    for (const content of this.owed) assert.ok(kept.includes(content), `lost: ${content}`);
    assert.deepEqual(Object.keys(this.browser.storage), []);
    assert.ok(!this.browser.warnings.includes("damaged"));
    if (this.browser.warnings.includes("branched")) this.reached.branched++;
  }
}

const link = fc
  .record({
    puzzle: fc.constantFrom(...PUZZLES.slice(0, 3)),
    mode: fc.constantFrom("solve", "play", "set"),
  })
  .map((parts) => ({ version: 2, ...parts }));
const step = (weight, name, argument = fc.nat(5)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), fc.nat(MOST_TABS), argument),
});
const anyStep = fc.oneof(
  step(20, "act", anyAction),
  step(3, "act", fc.constantFrom(press("undo"), ...PUZZLES.map(paste))),
  step(6, "run"),
  step(3, "reload"),
  step(2, "newTab", fc.boolean()),
  step(2, "link", link),
  step(1, "linkAndBack", link),
  step(1, "back"),
  step(1, "choose"),
  step(1, "remove"),
);

test("no record is lost, a reload changes nothing, and Back returns", async () => {
  const reached = { replaced: 0, reloadInMidWrite: 0, resumedGame: 0, branched: 0 };
  const steps = fc.array(anyStep, { maxLength: 40, size: "max" });
  const property = fc.asyncProperty(steps, async (steps) => {
    const world = new World(reached);
    await world.newTab();
    for (const [name, at, argument] of steps)
      await world[name](world.tabs[at % world.tabs.length], argument);
    await world.assertNothingLost();
  });
  await fc.assert(property, { seed: 13, numRuns: RUNS });
  for (const [path, count] of Object.entries(reached))
    assert.ok(count > 0, `never reached: ${path}`);
});
