// Slips that once lost or spoiled something, on the pure state.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { fromRecord, toRecord } from "../../www/lib/element/state/record.js";
import { start } from "../../www/lib/element/state/state.js";
import { EASY, EMPTY, HARD, KILLER, put } from "../browser/puzzles.js";
import { classic, drag, mode, paste, pen, play, press, tap } from "./actions.js";

const [skip, erase, undo, redo, clear, fill] = [
  "skip",
  "erase",
  "undo",
  "redo",
  "clear",
  "fill",
].map(press);
const example = (inMode, lock = "soft") => start(classic(EASY), inMode, lock);
const empty = (inMode, size = 9) =>
  start({ size, givens: ".".repeat(size * size) }, inMode, "soft");
const typed = ({ puzzle }) => puzzle.givens.replace(/\.+$/, "");
const CAGES_ONLY = { size: 9, givens: EMPTY, rules: KILLER.rules };

describe("typing", () => {
  test("Skip and Space move the cursor, and erase nothing", () => {
    for (const key of [skip, " "]) {
      const state = play(example(), tap(0), key);
      assert.deepEqual([state.puzzle.givens, state.cursor], [EASY, 1]);
    }
  });

  test("Undo puts the cursor back: 5, 2, Undo, 3 gives 5 3", () => {
    assert.equal(typed(play(empty(), "52", undo, "3")), "53");
    assert.equal(typed(play(empty(), "5  2", undo, "3")), "5..3");
    assert.equal(typed(play(empty(), "52", undo, redo, "3")), "523");
  });

  test("Erase on a tapped blank takes no clue", () => {
    assert.equal(play(example(), tap(2), erase).puzzle.givens, EASY);
    assert.equal(play(example(), tap(1), erase).puzzle.givens, put(EASY, 1, "."));
  });

  test("Erase after overtyping takes the digit just typed, and no other", () => {
    const state = play(example(), tap(0), "1", erase);
    assert.deepEqual([state.puzzle.givens, state.cursor], [put(EASY, 0, "."), 0]);
    assert.equal(play(example(), tap(1), "1", erase, erase).puzzle.givens, put(EASY, 1, "."));
  });

  test("Erase goes back through what was typed and skipped", () => {
    assert.equal(typed(play(empty(), "12 3", erase, erase, erase, "7")), "17");
    assert.equal(play(example(), tap(1), skip, erase).puzzle.givens, EASY);
  });

  test("one key too many changes nothing, and is remarked on", () => {
    const state = play(empty(), EASY, "1");
    assert.deepEqual([state.puzzle.givens, state.notice], [EASY, { kind: "end" }]);
    assert.equal(play(state, erase).puzzle.givens, put(EASY, 80, "."));
    assert.equal(play(state, tap(80), "1").puzzle.givens, put(EASY, 80, "1"));
  });

  test("blanks and digits of every keyboard", () => {
    assert.equal(typed(play(empty(), "1-2_3.405。6－7")), "1.2.3.4.5.6.7");
    assert.equal(typed(play(empty(), "٥٣٠۹५०७９๔𝟠")), "53.95.7948");
    assert.deepEqual(play(empty(), "q").notice, { kind: "stray", character: "q" });
  });

  test("an alphabet's own 0 is a digit", () => {
    const hex = start({ size: 16, givens: ".".repeat(256), symbols: "0123456789ABCDEF" });
    assert.equal(typed(play(hex, "0f.a")), "1G.B");
  });

  test("a number of two figures is one digit, and one step", () => {
    const numbers = start({ size: 16, givens: ".".repeat(256), decimal: true });
    assert.equal(typed(play(numbers, "121 3101.18")), "C13A1.18");
    assert.equal(typed(play(numbers, "312", undo, "4")), "34");
    assert.equal(typed(play(numbers, "31", erase, "4")), "34");
    const tick = { type: "game", changes: { seconds: 7 } };
    const state = play(numbers, mode("play"), "3", pen("notes"), "1", tick, "2");
    assert.deepEqual([state.puzzle.marks[1], state.game.seconds], [[12], 7]);
  });

  test("pasted digits take the rules just set, and no others", () => {
    const diagonals = { type: "rules", rules: { diagonals: "both" } };
    const set = play(empty("set"), diagonals, pen("regions"), drag(0, 3));
    for (const board of [set, play(set, mode("solve")), play(set, mode("solve"), "53")]) {
      assert.deepEqual(play(board, paste(classic(EASY))).puzzle, {
        ...classic(EASY),
        rules: set.puzzle.rules,
      });
    }
    assert.deepEqual(play(set, paste(KILLER)).puzzle, KILLER);
    assert.deepEqual(play(empty(), paste(KILLER), paste(classic(HARD))).puzzle, classic(HARD));
    assert.deepEqual(play(set, paste(classic(EASY)), press("removeRules")).puzzle, classic(EASY));
  });
});

describe("losing", () => {
  test("Clear in mid-game leaves the clues", () => {
    const game = play(example("play"), tap(2), "4");
    assert.deepEqual(play(game, clear).puzzle, game.puzzle);
    assert.deepEqual(play(game, mode("solve"), clear).puzzle, classic(EASY));
    assert.deepEqual(play(game, press("restart")).puzzle, classic(EASY));
  });

  test("Clear never takes cages", () => {
    assert.deepEqual(play(start(CAGES_ONLY), clear, clear).puzzle, CAGES_ONLY);
    assert.deepEqual(play(start(KILLER), clear, clear).puzzle, CAGES_ONLY);
    assert.deepEqual(play(start(CAGES_ONLY), press("removeRules")).puzzle, classic(EMPTY));
  });

  test("Undo never leaves Play, and stops at the locked clues", () => {
    const state = play(empty(), EASY, mode("play"), tap(2), "4", undo, undo, undo);
    assert.deepEqual([state.mode, state.pen, state.puzzle], ["play", "answer", classic(EASY)]);
  });

  test("Undo returns to the mode and the pen of the edit", () => {
    const state = play(example("play"), pen("notes"), tap(2), "4", mode("solve"), tap(9), undo);
    assert.deepEqual([state.mode, state.pen, state.cursor], ["play", "notes", 2]);
  });

  test("Undo brings back the clock of a game restarted or pasted over, and otherwise leaves it", () => {
    const at = (seconds) => ({ type: "game", changes: { seconds } });
    const game = play(example("play"), tap(2), "4", at(90));
    assert.equal(play(game, undo).game.seconds, 90);
    for (const away of [press("restart"), paste(classic(HARD))]) {
      assert.equal(play(game, away).game.seconds, 0);
      const back = play(game, away, at(3), undo);
      assert.deepEqual([back.puzzle, back.game.seconds], [game.puzzle, 90]);
    }
  });
});

describe("playing", () => {
  test("Play takes clues until they are locked", () => {
    const taking = play(empty("play"), "53", paste(classic(EASY)), tap(2), "4");
    assert.deepEqual([taking.pen, taking.puzzle], ["clue", classic(put(EASY, 2, "4"))]);
    const locked = play(taking, pen("answer"), tap(0), "9", erase, tap(3), "6");
    assert.deepEqual(locked.puzzle, { ...taking.puzzle, entries: put(EMPTY, 3, "6") });
  });

  test("without the control for it, the clue pen cannot be had again", () => {
    assert.equal(play(example("play", "hard"), pen("clue")).pen, "answer");
    assert.equal(play(example("play", "soft"), pen("clue")).pen, "clue");
  });

  test("notes are whole only once they have listed every candidate", () => {
    const notes = play(example("play"), pen("notes"), tap(10), "7", tap(11), "7");
    assert.deepEqual(notes.whole, []);
    assert.deepEqual(play(notes, "24", "2").whole, [11]);
    assert.equal(play(notes, fill).whole.length, 51);
  });

  test("Fill notes lists the candidates, and keeps what the player has struck", () => {
    const filled = play(example("play"), fill);
    assert.deepEqual(filled.puzzle.marks.slice(0, 4), [[], [], [1, 2, 4], [2, 6]]);
    assert.deepEqual(play(filled, pen("notes"), tap(2), "1", fill).puzzle.marks[2], [2, 4]);
  });

  test("an answer tidies its peers' notes, which are then not blamed if it is taken back", () => {
    const answered = play(example("play"), fill, tap(2), "2");
    assert.deepEqual(answered.puzzle.marks[3], [6]);
    assert.ok(answered.whole.includes(3));
    const erased = play(answered, erase);
    assert.deepEqual([erased.whole.includes(3), erased.whole.includes(40)], [false, true]);
    assert.deepEqual(play(erased, fill).puzzle.marks[3], [2, 6]);
  });

  test("a note does not replace an answer", () => {
    const state = play(example("play"), tap(2), "4", pen("notes"), "1");
    assert.deepEqual([state.puzzle.entries[2], state.puzzle.marks, state.lit], ["4", undefined, 1]);
  });
});

describe("setting", () => {
  const cagesOf = ({ puzzle }) => puzzle.rules?.cages;
  const first = { sum: 12, cells: [0, 1, 9] };
  const drawn = play(empty("set"), pen("cages"), drag(9, 0, 1), "12");

  test("a typed sum is in the puzzle at once, as one step, so Done keeps it", () => {
    assert.deepEqual(cagesOf(play(drawn, mode("solve"))), [first]);
    assert.equal(cagesOf(play(drawn, undo)), undefined);
    assert.deepEqual(play(drawn, undo).selection, first.cells);
  });

  test("a tap on a cage and a new sum change the sum alone", () => {
    assert.deepEqual(cagesOf(play(drawn, press("enter"), drag(1), "15")), [{ ...first, sum: 15 }]);
    assert.deepEqual(cagesOf(play(drawn, tap(40), tap(9), "15")), [{ ...first, sum: 15 }]);
    assert.deepEqual(cagesOf(play(drawn, erase, "7")), [{ ...first, sum: 17 }]);
  });

  test("a drag one cell too far leaves the neighbour", () => {
    assert.deepEqual(cagesOf(play(drawn, drag(3, 2, 1), "8")), [first, { sum: 8, cells: [2, 3] }]);
    assert.deepEqual(cagesOf(play(drawn, drag(1, 2, 3))), [first]);
  });

  test("a removed cage stays selected, to be reshaped", () => {
    const reshaped = play(drawn, press("delete"), drag(9), drag(2), "9");
    assert.deepEqual(cagesOf(reshaped), [{ sum: 9, cells: [0, 1, 2] }]);
  });

  test("an extra region is one as soon as it is whole", () => {
    const state = play(empty("set", 4), pen("extraRegions"), drag(5, 6, 10, 9, 8));
    assert.deepEqual(play(state, mode("solve")).puzzle.rules, { extraRegions: [[5, 6, 9, 10]] });
    assert.equal(play(state, drag(5)).puzzle.rules, undefined);
    assert.equal(play(state, press("enter"), tap(6), press("delete")).puzzle.rules, undefined);
  });

  test("regions are typed or painted, and a stroke is one step", () => {
    const board = play(empty("set", 4), pen("regions"));
    assert.equal(
      play(board, "1112132233423444", "1").puzzle.rules.regions.join(""),
      "0001021122312333",
    );
    const painted = play(board, { type: "brush", region: 3 }, drag(11, 7, 3));
    assert.equal(painted.puzzle.rules.regions.join(""), "0013001322332233");
    assert.deepEqual(play(painted, undo).puzzle, board.puzzle);
  });

  test("with a tool in hand, no key writes a clue", () => {
    for (const tool of ["cages", "regions", "extraRegions"]) {
      const state = play(
        example("set"),
        pen(tool),
        "7.",
        { type: "digit", digit: 2 },
        erase,
        press("delete"),
      );
      assert.equal(state.puzzle.givens, EASY);
    }
  });

  test("a new size keeps the rules that fit any", () => {
    const rules = { ...KILLER.rules, antiKing: true, box: [3, 3] };
    const state = play(start({ ...KILLER, rules }, "set"), { type: "size", size: 4 });
    assert.deepEqual(state.puzzle, { size: 4, givens: ".".repeat(16), rules: { antiKing: true } });
  });
});

describe("records", () => {
  test("version 2, as it was first stored, opens with its history", () => {
    const resume = {
      ...{
        serial: 0,
        pen: "notes",
        cursor: 3,
        run: "",
        selection: [],
        whole: [],
        drawn: false,
        round: 0,
      },
      past: [{ puzzle: { entries: [] }, pen: ["answer"], cursor: [2] }],
      future: [],
    };
    const puzzle = { ...classic(EASY), entries: put(EMPTY, 2, "4") };
    const state = fromRecord({ version: 2, puzzle, mode: "play", seconds: 61, hints: 1, resume });
    assert.deepEqual([state.puzzle, state.pen, state.game.seconds], [puzzle, "notes", 61]);
    const undone = play(state, undo);
    assert.deepEqual([undone.puzzle, undone.pen, undone.cursor], [classic(EASY), "answer", 2]);
  });

  test("a damaged history is dropped, and the puzzle kept", () => {
    const record = toRecord(play(example("play"), tap(2), "4"));
    const damages = [
      { cursor: 500 },
      { pen: "cages" },
      { past: 7 },
      { past: [{ puzzle: [3] }] },
      { run: 1 },
    ];
    for (const damage of damages) {
      const state = fromRecord({ ...record, resume: { ...record.resume, ...damage } });
      assert.deepEqual([state.puzzle, state.pen, state.past], [record.puzzle, "answer", []]);
    }
  });

  test("what is no record is refused", () => {
    const sound = { version: 2, puzzle: classic(EASY) };
    const puzzles = [
      { size: 8 },
      { givens: put(EASY, 0, "A") },
      { entries: "1" },
      { marks: [[1]] },
      { title: 5 },
      { symbols: "AB" },
    ];
    const records = [
      ...[
        null,
        "text",
        {},
        { ...sound, version: 3 },
        { ...sound, mode: "toString" },
        { ...sound, seconds: -1 },
      ],
      ...puzzles.map((damage) => ({ ...sound, puzzle: { ...sound.puzzle, ...damage } })),
    ];
    assert.ok(fromRecord(sound));
    for (const record of records) assert.equal(fromRecord(record), undefined);
  });

  test("a long game with full notes stays small", () => {
    const moves = Array.from({ length: 300 }, (_, at) => [tap(at % 81), String((at % 9) + 1)]);
    const record = toRecord(play(example("play"), fill, pen("notes"), ...moves));
    assert.equal(record.resume.past.length, 100);
    assert.ok(JSON.stringify(record).length < 25_000);
  });
});
