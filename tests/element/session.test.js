// What the board would show, with the real solver behind it and no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { bestClue } from "../../www/lib/element/help/suggestion.js";
import { Session } from "../../www/lib/element/session.js";
import { start } from "../../www/lib/element/state/state.js";
import { picture } from "../../www/lib/element/view/picture.js";
import { count, diagnose, init } from "../../www/lib/index.js";
import { CHAINS, EASY, EMPTY, KILLER, put, SOLVED, TWO_WAYS } from "../browser/puzzles.js";
import { anyAction, classic, mode, pen, press, tap } from "./actions.js";

await init({ useWorkers: false });

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 5000, `never came true: ${condition}`);
    await sleep(tries && 5);
  }
}

/** A session as the element drives it. */
class Board {
  session = new Session({ updated() {}, acted() {}, solved() {} });

  static async open(context, puzzle, inMode = "play") {
    const board = new Board();
    context.after(() => board.close());
    return board.restore(puzzle, inMode);
  }

  async restore(puzzle, inMode) {
    this.session.update({ removed: false, controls: ["all"] });
    this.session.restore(start(puzzle, inMode, "soft"));
    this.session.analyse();
    await this.settle();
    return this;
  }

  close() {
    this.session.removed = true;
    this.session.errand();
    this.session.stop();
    this.session.face?.follow?.();
  }

  async settle() {
    const { session } = this;
    const isCurrent = ({ puzzle, nodes }) =>
      puzzle.givens === session.state.puzzle.givens && nodes === undefined;
    await until(() => session.face && session.analysis && isCurrent(session.analysis));
    await session.surveyor.done;
    session.face.follow?.();
  }

  async do(...actions) {
    for (const action of actions.flatMap((it) => (typeof it === "string" ? [...it] : it))) {
      this.session.act(
        typeof action === "string" ? { type: "character", character: action } : action,
      );
      await this.settle();
    }
  }

  get report() {
    return { ...this.session.face.report(), ...this.session.aside?.() };
  }

  #button(name) {
    return [...(this.report.actions ?? []), ...this.session.face.tools()].find(
      (it) => it.name === name,
    );
  }

  async press(...names) {
    for (const name of names) {
      await until(() => this.#button(name));
      await this.#button(name).run();
      await this.settle();
    }
  }

  marked(state) {
    return picture(this.session).flatMap(({ states }, cell) =>
      states.includes(state) ? [cell] : [],
    );
  }
}

test("in Play, no sequence of actions brings a digit of the solution to the screen", async (t) => {
  const board = await Board.open(t, classic(EASY));
  const { session } = board;
  const isLight = (action) => !["size", "rules", "open"].includes(action.type);
  let hidden = 0;
  const look = () => {
    if (session.state.mode !== "play") return;
    const { givens, entries, marks } = session.state.puzzle;
    const own = [...givens].map((given, cell) => Number(given) || Number(entries?.[cell]) || 0);
    const cells = picture(session);
    assert.deepEqual(
      cells.map(({ digit }) => digit),
      own,
    );
    assert.deepEqual(
      cells.map((it) => it.marks),
      own.map((digit, cell) => (!digit && marks?.[cell]) || []),
    );
    if (!session.state.checked) assert.deepEqual(board.marked("wrong"), []);
    if (session.analysis?.answer?.solution) hidden++;
  };
  const property = fc.asyncProperty(
    fc.constantFrom(EASY, TWO_WAYS),
    fc.array(anyAction.filter(isLight), { minLength: 10, maxLength: 25, size: "max" }),
    async (givens, actions) => {
      await board.restore(classic(givens), "solve");
      for (const action of [mode("play"), ...actions]) {
        session.act(action);
        look();
        await board.settle();
        look();
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 60 });
  assert.ok(hidden > 500);
});

test("partial notes are no mistake, and neither block a hint nor give a digit away", async (t) => {
  const [noted, bare] = [await Board.open(t, classic(EASY)), await Board.open(t, classic(EASY))];
  await noted.do(pen("notes"), tap(10), "7", tap(11), "7");
  await noted.press("check");
  assert.deepEqual([noted.report.message, noted.marked("wrong")], ["No mistakes so far.", []]);
  for (const board of [noted, bare]) await board.press("hint", "technique", "step");
  assert.equal(noted.report.message, bare.report.message);
  await noted.press("apply");
  assert.deepEqual(noted.session.state.puzzle.marks.slice(10, 12), [[7], [7]]);
  await noted.do(mode("solve"));
  assert.equal(noted.report.message, "Solved. There is exactly one solution.");
});

test("filled notes that have lost the right digit are a mistake", async (t) => {
  const board = await Board.open(t, classic(EASY));
  await board.press("fill");
  await board.do(pen("notes"), tap(2), "4");
  assert.deepEqual(board.marked("wrong"), []);
  await board.press("hint");
  await until(() => board.marked("wrong").length);
  assert.deepEqual(board.marked("wrong"), [2]);
});

test("notes that a wrong answer tidied are not blamed, before or after it is revealed", async (t) => {
  const board = await Board.open(t, classic(EASY));
  await board.press("fill");
  await board.do(tap(5), "6", press("check"));
  assert.deepEqual([board.session.state.puzzle.marks[3], board.marked("wrong")], [[2], [5]]);
  await board.press("reveal", "check");
  assert.equal(board.report.message, "No mistakes so far.");
});

test("hints, applied one after another, finish a puzzle that needs eliminations", async (t) => {
  const board = await Board.open(t, classic(CHAINS));
  let hints = 0;
  for (; !board.session.state.game.finished; hints++) {
    assert.ok(hints < 200);
    await board.press("hint", "technique", "step", "apply");
  }
  assert.ok(hints > CHAINS.split(".").length);
  assert.equal(board.session.state.game.hints, hints);
});

test("a full grid with two 5s in a row gets no tick", async (t) => {
  const board = await Board.open(t, classic(put(SOLVED, 1, ".")));
  await board.do(tap(1), "5");
  assert.deepEqual([board.report.tone, board.session.state.game.finished], ["bad", false]);
  assert.deepEqual(board.marked("clash").slice(0, 2), [0, 1]);
  await board.do("3");
  assert.deepEqual([board.report.tone, board.session.state.game.finished], ["good", true]);
});

test("any solution finishes a puzzle that has two, and a mixture of them does not", async (t) => {
  for (const [digits, tone] of [
    ["1331", "good"],
    ["3113", "good"],
    ["1133", "bad"],
  ]) {
    const board = await Board.open(t, classic(TWO_WAYS));
    await board.do(...[32, 35, 41, 44].flatMap((cell, at) => [tap(cell), digits[at]]));
    await until(() => board.report.tone !== "open");
    assert.equal(board.report.tone, tone);
  }
});

test("mending one of two mistakes leaves the other marked, and no new one", async (t) => {
  const board = await Board.open(t, classic(EASY));
  await board.do(tap(2), "1", tap(3), "2", press("check"));
  assert.equal(board.report.message, "Not quite. Look again at r1c3, r1c4.");
  await board.do("6", tap(5), "4");
  assert.deepEqual(
    [board.report.message, board.marked("wrong")],
    ["Not quite. Look again at r1c3.", [2]],
  );
});

test("with a tool in hand, a sound puzzle shows its solution", async (t) => {
  const board = await Board.open(t, KILLER, "set");
  await board.do(pen("cages"));
  assert.equal(
    picture(board.session)
      .map(({ digit }) => digit)
      .join(""),
    SOLVED,
  );
});

test("the suggested clue leaves one solution, however many there were", async (t) => {
  const board = await Board.open(t, classic(TWO_WAYS), "set");
  await board.press("suggest", "addClue");
  assert.equal(board.report.message, "Exactly one solution. The puzzle is sound.");

  // Gordon Royle's first puzzle of 17 clues, less one.
  const few = "000000010400000000020000000000050407008000300001090000300400200050100000000806000";
  const puzzle = classic(put(few.replaceAll("0", "."), 7, "."));
  const { possible, count: before } = await diagnose(puzzle);
  assert.equal(before.exact, false);
  const { cell, digit, left } = await bestClue(puzzle, possible, {});
  assert.deepEqual(
    [left, await count(put(puzzle.givens, cell, digit))],
    [1, { count: 1, exact: true }],
  );
});

test("where one clue cannot be enough, the suggestion does not say that it is", async (t) => {
  const board = await Board.open(t, { size: 4, givens: put(EMPTY.slice(0, 16), 0, "1") }, "set");
  await board.press("suggest");
  await until(() => board.report.spots);
  // A 4×4 has 288 grids: 72 start with a 1, and a second clue leaves 12 at the least.
  assert.match(board.report.message, /12 solutions are left/);
});

test("the type of `texts` lists the catalogue's keys", () => {
  const source = readFileSync(
    new URL("../../www/lib/element/text-keys.js", import.meta.url),
    "utf8",
  );
  const typed = [...source.matchAll(/"(\w+)"/g)].map(([, key]) => key);
  assert.deepEqual(typed.sort(), Object.keys(new Board().session.wording.all).sort());
});
