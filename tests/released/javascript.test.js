// Programs written against version 0.1.0 get what they got from it. A result may gain keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../www/lib/index.js";
import { examples, printedBy } from "../embed/examples.js";
import { inNewProcess } from "../js/helpers.js";
import { callsOn, outcomeOf } from "./calls.js";
import { RELEASED } from "./results.js";

/** `value`, without the keys that `old` lacks. */
function narrowed(value, old) {
  if (Array.isArray(value)) return value.map((item, at) => narrowed(item, old?.[at]));
  if (Object(value) !== value || Object(old) !== old) return value;
  return Object.fromEntries(Object.keys(old).map((key) => [key, narrowed(value[key], old[key])]));
}

/** A wing's sentence has gained what its pincers hold. */
const withoutPincers = (text) => text.replace(/the pincer (\w+), which holds only [^,]+,/g, "$1");

/** Where the release could only try a digit, there are now chains. There are more styles. */
const OUTGROWN = {
  "explain a hard one": ([step]) => assert.match(step.technique, /^(Nested|Dynamic) .*Chains/),
  "format as yaml": ({ thrown }) => {
    assert.deepEqual([thrown.name, thrown.code], ["SudokuError", "invalid-argument"]);
    assert.match(thrown.message, /^The style must be line, grid, judge, csv, json, /);
  },
  "rate of a hard one": (rated) => assert.ok(rated.rating > 9 && rated.difficulty === "diabolical"),
};

for (const [name, call] of Object.entries(callsOn(api))) {
  test(name, async () => {
    const [old, now] = [RELEASED.get(name), JSON.parse(withoutPincers(await outcomeOf(call)))];
    if (name in OUTGROWN) OUTGROWN[name](now);
    else assert.deepEqual(narrowed(now, old), old);
  });
}

for (const { heading, code } of examples("tests/released/manual.md")) {
  test(`the released manual: ${heading}`, async () => {
    assert.equal(await inNewProcess(code), printedBy(code));
  });
}
