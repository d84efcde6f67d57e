// Every state of the element and the way to it, in any language. Buttons are found by their names
// in the DOM. The checks of layout, access and words go through them all, and so do screenshots.

import {
  CHAINS,
  CLASH,
  EASY,
  HEX,
  JIGSAW,
  KILLER,
  put,
  SLIP,
  SOLVED,
  TWO_WAYS,
} from "../browser/puzzles.js";
import { expect } from "./host.js";

const named = (host, name) => host.page.locator(`button[name=${name}]`);

async function press(host, ...names) {
  for (const name of names) await named(host, name).click();
}

/** `steps` are the names of buttons, or functions. `last` names a button that shows in the end. */
const state =
  (attributes, steps = [], last = "undo") =>
  async (host, lang) => {
    await host.open({ mode: "solve", controls: "all", ...attributes }, { lang });
    for (const step of steps) await (typeof step === "string" ? press(host, step) : step(host));
    await expect(named(host, last)).toBeVisible();
  };

const type = (row, column, keys) => async (host) => {
  await host.cell(row, column).click();
  await host.page.keyboard.type(keys);
};

async function untilChain(host) {
  for (;;) {
    await press(host, "technique", "step");
    if (await host.page.locator(".link").count()) return;
    await press(host, "apply");
  }
}

/** The position in `CHAINS` at which its first chain is due. */
async function nearChain(host) {
  await host.solver.evaluate(async (solver, puzzle) => {
    const { hint } = await import("./lib/index.js");
    let position = puzzle;
    for (let found = await hint(position); !found.step.links.length; found = await hint(position)) {
      position = found.next;
    }
    solver.value = position;
  }, CHAINS);
}

const play = { mode: "play", puzzle: EASY };
const FEW = put(put(put(EASY, 0, "."), 13, "."), 19, ".").replaceAll("7", ".");

export const STATES = {
  empty: state({}),
  solved: state({ puzzle: EASY }),
  clash: state({ puzzle: CLASH }, [], "repair"),
  repair: state({ puzzle: SLIP }, [], "repair"),
  several: state({ puzzle: FEW }, [], "tour"),
  tour: state({ puzzle: TWO_WAYS }, ["tour"], "next"),
  suggestion: state({ puzzle: TWO_WAYS }, ["suggest"], "addClue"),
  unreadable: state(
    {},
    [(host) => host.solver.evaluate((solver, text) => solver.load(text), EASY.slice(1))],
    "read",
  ),
  killer: state({ puzzle: KILLER }),
  hex: state({ puzzle: HEX }),
  entering: state({ mode: "play" }, [type(1, 1, "53..7....6..195")], "start"),
  playing: state(play, ["fill", type(1, 3, "4"), type(2, 5, "")], "check"),
  mistakes: state(play, [type(1, 3, "2"), type(1, 4, "5"), "check"], "check"),
  killerNotes: state({ mode: "play", puzzle: KILLER }, ["fill", "notes"], "check"),
  hint: state(play, ["hint", "technique", "step"], "apply"),
  chain: state({ puzzle: CHAINS }, [nearChain, "hint", untilChain], "apply"),
  finished: state({ mode: "play", puzzle: put(SOLVED, 0, ".") }, [type(1, 1, "5")], "check"),
  setting: state({ mode: "set", puzzle: FEW }, [], "suggest"),
  rules: state({ puzzle: JIGSAW }, ["rules"], "done"),
  regions: state({ mode: "set", puzzle: JIGSAW }, ["regions"], "region0"),
  cages: state({ mode: "set", puzzle: KILLER }, ["cages", type(2, 2, "")], "add"),
};
