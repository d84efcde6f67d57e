// Set's tool for every rule, with the real solver behind it and no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import fc from "fast-check";
import { Session } from "../../www/lib/element/session.js";
import { start } from "../../www/lib/element/state/state.js";
import { format, init } from "../../www/lib/index.js";
import { ask } from "../../www/lib/wasm/runtime.js";
import { drag, press, tap } from "./actions.js";

await init({ useWorkers: false });
const VARIANTS = (await ask("rules", "")).filter(({ form }) => form !== "flag");

/** Out of a document, so that nothing is solved. */
const session = new Session({ updated() {}, acted() {}, solved() {} });

async function draw(...actions) {
  const typed = (text) => [...text].map((character) => ({ type: "character", character }));
  for (const action of actions.flatMap((it) => (typeof it === "string" ? typed(it) : it))) {
    session.act(action);
    await session.face.follow();
  }
  return session.state.puzzle.rules;
}

async function take(key, rules) {
  session.restore(start({ size: 9, givens: ".".repeat(81), ...(rules && { rules }) }, "set"));
  while (!session.face) await turn();
  await draw({ type: "variant", key });
  while (!session.face.drawing()) await turn();
}

const STROKES = {
  mark: [drag(10)],
  edge: [drag(10, 11)],
  corner: [drag(10, 20)],
  line: [drag(10, 11, 21, 22)],
  area: [drag(10, 11, 20, 19)],
  groups: [drag(0, 1), drag(12, 13)],
  side: [drag(10, 11)],
  diagonal: [drag(1, 11)],
};
const CELLS = {
  mark: "10",
  edge: "10,11",
  corner: "10,11,19,20",
  line: "10,11,21,22",
  area: "10,11,20,19",
  groups: "0,1,12,13",
  side: "9,10,11,12,13,14,15,16,17",
  diagonal: "1,11,21,31,41,51,61,71",
};

test("every rule is drawn by its form, as JSON that the solver writes alike, in one step", async () => {
  assert.ok(VARIANTS.length > 50);
  for (const { key, form, value, numbers } of VARIANTS) {
    await take(key);
    const typed = value === "needed" ? "5" : { digits: "12", counts: "21", pairs: "12" }[numbers];
    const [clue, ...others] = (await draw(...STROKES[form], typed ?? ""))?.[key] ?? [];
    assert.equal(String(clue?.cells ?? clue), CELLS[form], key);
    assert.equal([clue.value ?? clue.numbers ?? []].flat().join(""), typed ?? "", key);
    assert.deepEqual(others, []);
    const { puzzle } = session.state;
    assert.deepEqual(JSON.parse(await format(puzzle, "json")), puzzle);
    assert.equal(await draw(press("undo")), undefined, key);
  }
});

test("a number typed on a clue changes it, and a wrong one leaves it", async () => {
  const dot = { value: 3, cells: [0, 1] };
  await take("difference", { difference: [dot] });
  assert.deepEqual(await draw(drag(1, 0), "4"), { difference: [{ ...dot, value: 4 }] });
  assert.deepEqual(await draw("4"), { difference: [dot] });
});

test("a drag marks many cells, and a tap takes a mark away", async () => {
  await take("odd", { odd: [1] });
  assert.deepEqual(await draw(drag(0, 1, 2), drag(1)), { odd: [0, 2] });
});

test("a cage may be laid over another", async () => {
  const first = { sum: 9, cells: [0, 1] };
  await take("cages", { cages: [first] });
  assert.deepEqual(await draw(drag(1, 2), "12"), { cages: [first, { sum: 12, cells: [1, 2] }] });
});

test("at random, only Erase, Delete and Undo take a finished clue, and no other rule changes", async () => {
  const cell = fc.constantFrom(0, 1, 2, 9, 10, 11, 19, 20);
  const step = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.array(cell, { minLength: 1, maxLength: 4 }).map((it) => drag(...it)),
    },
    { weight: 2, arbitrary: fc.constantFrom(..."125 ") },
    cell.map(tap),
    fc.constantFrom("enter", "skip", "erase", "delete", "escape", "undo", "redo").map(press),
  );
  const keys = fc.constantFrom(
    "thermo",
    "ratio",
    "quadruple",
    "clone",
    "sum",
    "xSum",
    "pencilmarks",
  );
  let most = 0;
  const property = fc.asyncProperty(
    keys,
    fc.array(step, { size: "medium" }),
    async (key, steps) => {
      await take(key, { even: [40] });
      for (const action of steps) {
        const finished = (session.state.gesture?.base ?? session.state).puzzle.rules[key] ?? [];
        const { [key]: clues = [], ...rest } = await draw(action);
        assert.deepEqual(rest, { even: [40] });
        const mayTake = ["erase", "delete", "undo", "redo"].includes(action.type);
        assert.ok(mayTake || clues.length >= finished.length);
        most = Math.max(most, clues.length);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
  assert.ok(most > 3);
});
