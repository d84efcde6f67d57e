// Thousands of random sequences of actions, against what must hold after each of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual as equal } from "node:util";
import fc from "fast-check";
import { fromRecord, toRecord } from "../../www/lib/element/state/record.js";
import { start } from "../../www/lib/element/state/state.js";
import { anyAction, factsOf, PUZZLES, play, press } from "./actions.js";

const KEYS = ["character", "digit", "skip", "erase", "delete"];
const CHOOSE_PEN = ["pen", "mode", "enter", "escape", "undo", "redo"];
const REPLACE = ["open", "size", "removeRules", "undo", "redo"];

const seen = ({ puzzle, mode, pen, cursor, run, selection, whole }) => ({
  puzzle,
  mode,
  pen,
  cursor,
  run,
  selection,
  whole,
});
const cluesOf = ({ puzzle: { givens, rules } }) => ({ givens, rules });
const isLocked = ({ mode, pen }) => mode === "play" && pen !== "clue";
const digitsOf = ({ puzzle }, cell) => puzzle.givens[cell] + (puzzle.entries?.[cell] ?? ".");
const notesOf = ({ puzzle }, cell) => puzzle.marks?.[cell] ?? [];
const cellsOf = ({ puzzle }) => [...Array(puzzle.givens.length).keys()];

/** Each takes the state before, the action and the state after, and calls `reach` on a rare path. */
const INVARIANTS = {
  "a key changes only the cell acted on"(before, action, after, reach, erases) {
    if (!KEYS.includes(action.type) || before.puzzle.decimal) return;
    const cursor = Math.min(before.cursor, before.puzzle.givens.length - 1);
    const changed = (cell) =>
      digitsOf(after, cell) !== digitsOf(before, cell) ||
      !equal(notesOf(after, cell), notesOf(before, cell));
    const cell = action.type === "erase" ? erases.find(changed) : cursor;
    for (const other of cellsOf(before)) {
      if (other === cell) continue;
      assert.equal(digitsOf(after, other), digitsOf(before, other));
      const [old, now] = [notesOf(before, other), notesOf(after, other)];
      if (old === now || equal(old, now)) continue;
      assert.ok(factsOf(before.puzzle).peers[cell].includes(other));
      assert.deepEqual(
        now,
        old.filter((digit) => String(digit) !== after.puzzle.entries[cell]),
      );
      reach("notes tidied");
    }
    if (cell === cursor - 1) reach("a key taken back");
    if (action.type === "skip" || action.character === " ") {
      assert.equal(after.puzzle.givens, before.puzzle.givens);
    }
  },

  "Undo restores everything, and Redo brings it back"(before, action, after, reach) {
    if (after.puzzle === before.puzzle || ["undo", "redo"].includes(action.type)) return;
    // A number or a stroke that goes on is undone as a whole.
    if (before.gesture && after.past.at(-1)?.puzzle !== before.puzzle) return reach("a gesture");
    if (isLocked(after) && !equal(cluesOf(before), cluesOf(after)) && after.lock === "hard") return;
    const undone = play(after, press("undo"));
    assert.deepEqual(undone.puzzle, before.puzzle);
    if (!before.gesture) assert.deepEqual(seen(undone), seen(before));
    assert.deepEqual(seen(play(undone, press("redo"))), seen(after));
    reach(`an edit in ${before.mode} with ${before.pen}`);
  },

  "the pen and the mode never change by themselves"(before, action, after, reach) {
    if (!CHOOSE_PEN.includes(action.type)) assert.equal(after.pen, before.pen);
    if (action.type === "mode" || after.mode === before.mode) return;
    assert.ok(["undo", "redo"].includes(action.type) && before.mode !== "play");
    reach("Undo returned to a mode");
  },

  "locked clues stay"(before, action, after, reach) {
    if (!isLocked(before) || action.type === "open") return;
    const returnsToGame = before.lock === "soft" && before.serial !== after.serial;
    if (!returnsToGame) assert.deepEqual(cluesOf(after), cluesOf(before));
    if (before.lock === "hard" && action.type !== "mode") assert.ok(isLocked(after));
    if (action.type === "undo" && before.past.length && after.past === before.past)
      reach("Undo refused");
  },

  "rules are kept, also one that the element has never heard of"(before, action, after, reach) {
    if (REPLACE.includes(action.type)) return;
    assert.deepEqual(after.puzzle.rules?.unheardOf, before.puzzle.rules?.unheardOf);
    if (before.mode !== "set") assert.deepEqual(after.puzzle.rules, before.puzzle.rules);
    if (before.puzzle.rules?.unheardOf && after.puzzle.rules !== before.puzzle.rules)
      reach("a strange rule kept");
  },

  "only keys change a cage, one at a time, and cages never overlap"(before, action, after, reach) {
    if (REPLACE.includes(action.type)) return;
    const [old, now] = [before, after].map(({ puzzle }) => puzzle.rules?.cages ?? []);
    const gone = old.filter((cage) => !now.some((other) => equal(other, cage)));
    assert.ok(gone.length <= ([...KEYS, "sum"].includes(action.type) ? 1 : 0));
    const caged = now.flatMap(({ cells }) => cells);
    assert.equal(new Set(caged).size, caged.length);
    if (gone.length && now.length === old.length) {
      assert.ok(now.some(({ cells }) => equal(cells, gone[0].cells)));
      reach("a sum changed");
    }
  },
};

const PATHS = [
  ...["notes tidied", "a key taken back", "a gesture", "Undo returned to a mode", "Undo refused"],
  ...["a strange rule kept", "a sum changed", "past the end", "an edit in solve with clue"],
  ...["clue", "answer", "notes"].map((pen) => `an edit in play with ${pen}`),
  ...["clue", "cages", "regions", "extraRegions"].map((pen) => `an edit in set with ${pen}`),
];

const anyStart = fc
  .tuple(
    fc.constantFrom(undefined, ...PUZZLES),
    fc.constantFrom("solve", "play", "set"),
    fc.constantFrom("soft", "hard"),
  )
  .map((parts) => start(...parts));
const anyActions = fc.array(anyAction, { minLength: 10, maxLength: 60, size: "max" });

/** The cells that an Erase may take, going by the action before it and the cursor on either side. */
function erasable(before, action, after) {
  const cursor = Math.min(after.cursor, after.puzzle.givens.length - 1);
  if (isLocked(after) || action.type === "move") return [cursor];
  const wrote = action.type === "digit" && after.cursor > before.cursor;
  return wrote ? [before.cursor] : [cursor, after.cursor - 1];
}

test("3,000 sequences keep every invariant, and reach every path", () => {
  const reached = new Set();
  const reach = (path) => void reached.add(path);
  const property = fc.property(anyStart, anyActions, (first, actions) => {
    let erases = [0];
    actions.reduce((before, action) => {
      const after = play(before, action);
      for (const check of Object.values(INVARIANTS)) check(before, action, after, reach, erases);
      erases = erasable(before, action, after);
      if (after.notice?.kind === "end") reach("past the end");
      return after;
    }, first);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  assert.deepEqual(
    PATHS.filter((path) => !reached.has(path)),
    [],
  );
});

test("a state that has been through a store goes on as if it had not", () => {
  const property = fc.property(anyStart, anyActions, anyActions, (first, early, late) => {
    const kept = play(first, early, { type: "move", cell: 5 }, { type: "brush", region: 0 });
    const stored = JSON.parse(JSON.stringify(toRecord(kept)));
    const restored = { ...fromRecord(stored), lock: kept.lock };
    for (const part of ["past", "future", "game"]) assert.deepEqual(restored[part], kept[part]);
    assert.deepEqual(seen(play(restored, late)), seen(play(kept, late)));
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
