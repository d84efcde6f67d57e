import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "../../www/lib/index.js";
import { loadWords, phrase } from "../../www/lib/wasm/runtime.js";
import { collect, EMPTY, freshRuntime, HARD, PUZZLE, TWO_WAYS, UNSOLVABLE } from "./helpers.js";

const CLASH = `55${PUZZLE.slice(2)}`;
const CAGES = [{ sum: 10, cells: [2, 3] }];
const LONG = `${" ".repeat(40_000)}x`;
const CHINESE = /\p{Script=Han}/u;
const ENGLISH = /^[^\p{Script=Han}]*[a-z]{3}[^\p{Script=Han}]*$/iu;

/** Each worded field of a result, and what is left without them. */
function split(result) {
  const texts = [];
  const data = JSON.stringify(result, function (key, value) {
    const made = this[["text", "message"].includes(key) ? "phrase" : `${key}Phrase`];
    if (["text", "message", "where", "unit"].includes(key)) assert.ok(made, `${key} has no phrase`);
    if (key.endsWith("hrase")) return JSON.stringify(value);
    if (!made) return value instanceof Error ? { ...value, message: value.message } : value;
    texts.push([value, made]);
    return undefined;
  });
  return { texts, data };
}

const caught = (promise) => promise.then(assert.fail, (error) => error);

const CALLS = {
  "a clash": (options) => sudoku.diagnose(CLASH, options),
  repairs: (options) => sudoku.diagnose(UNSOLVABLE, options),
  "several solutions": (options) => sudoku.diagnose(TWO_WAYS, options),
  "a hint": (options) => sudoku.hint(PUZZLE, options),
  "a hint's problem": (options) => sudoku.hint(CLASH, options),
  "hard steps": (options) => sudoku.explain(HARD, options),
  "a killer": (options) => sudoku.explain({ givens: PUZZLE, rules: { cages: CAGES } }, options),
  "a rating": (options) => sudoku.rate(PUZZLE, options),
  "a wrong argument": (options) => caught(sudoku.solve(new Map(), options)),
  "a wrong option": (options) => caught(sudoku.count(PUZZLE, { ...options, limit: -1 })),
  "a wrong style": (options) => caught(sudoku.format(PUZZLE, "yaml", options)),
  "a wrong recipe": (options) => caught(sudoku.generate({ ...options, symmetry: "wavy" })),
  "unreadable text": (options) => caught(sudoku.parse(PUZZLE.slice(1), options)),
  "an error from a worker": (options) => caught(sudoku.solve(LONG, options)),
  "an error in a stream": (options) =>
    caught(collect(sudoku.solutions(EMPTY, { ...options, budget: 100 }))),
  "errors for onError": async (options) => {
    const errors = [];
    await sudoku.parse(`${PUZZLE}\n1${PUZZLE}`, { ...options, onError: (it) => errors.push(it) });
    return errors;
  },
  "a batch's errors": async (options) => {
    const batch = await sudoku.solveAll(`${PUZZLE}\n1${PUZZLE}`, options);
    return [[...batch], batch.at(1), await caught(batch.puzzle(1)), await caught(batch.puzzle(2))];
  },
};

for (const [name, call] of Object.entries(CALLS)) {
  test(`${name}: only the words change with the language`, async () => {
    const [english, chinese] = [split(await call()), split(await call({ language: "zh-CN" }))];
    assert.equal(chinese.data, english.data);
    assert.ok(english.texts.length > 0);
    const words = await loadWords("zh", "runtime");
    for (const [text] of english.texts) assert.match(text, ENGLISH);
    for (const [text, made] of chinese.texts) {
      assert.equal(text, words.format(made));
      // Some techniques are known by their English names in Chinese too.
      if (!made.id.startsWith("technique-")) assert.match(text, CHINESE);
      assert.doesNotMatch(text, /[{}\u2068\u2069]/);
    }
  });
}

test("init sets the usual language, and an unknown one gives English", async () => {
  const runtime = await freshRuntime();
  const unit = async (options) => (await runtime.diagnose(CLASH, options)).clashes[0].unit;
  await runtime.init({ language: "zh_CN.UTF-8" });
  await runtime.init();
  for (const language of [undefined, null, "ZH", "zh-Hant"]) {
    assert.equal(await unit({ language }), "第 1 行");
  }
  for (const language of ["en-GB", "fr", "zha", "", "constructor", "../zh"]) {
    assert.equal(await unit({ language }), "row 1");
  }
});

test("an error's stack holds its message, and the caller's own errors pass untouched", async () => {
  const { message, stack } = await caught(sudoku.solve(5));
  assert.ok(message.endsWith("not 5.") && stack.includes(message));
  const reason = new sudoku.SudokuError("gave-up", "Mine.");
  const options = { signal: AbortSignal.abort(reason), language: "zh" };
  assert.equal(await caught(sudoku.diagnose(PUZZLE, options)), reason);
});

test("numbers are not grouped, and users' text is not read as Fluent", async () => {
  const words = await loadWords("en", "runtime");
  assert.equal(
    words.format(phrase("no-record", { index: "{ $length }", length: 1234567 })),
    "There is no record at { $length } in a batch of 1234567.",
  );
});
