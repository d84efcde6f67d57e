// Ties the board to the library, the browser's history and the link in the address.

import { createStore, del, get, update, values } from "idb-keyval";
import { format } from "../lib/index.js";
import { Journal } from "./library/journal.js";
import { Library } from "./library/library.js";
import { Tab } from "./library/tab.js";
import { mayHoldPuzzle, readLink } from "./link.js";
import { attempt, boardChanged, closeDialogs, solver, toast } from "./page.js";
import { leave } from "./panels.js";
import { currentPlace, mark } from "./places.js";
import { say } from "./words.js";

/** @import { SavedPuzzle } from "../lib/element.js" */
/** @import { Puzzle } from "../lib/types.js" */
/** @import { Entry } from "./library/entry.js" */

const WARNINGS = { branched: "page-branched", unsaved: "page-unsaved", damaged: "page-damaged" };

const store = createStore("lowbit-sudoku", "puzzles");
// Where storage is blocked, these throw before they have a promise to reject.
export const library = new Library(
  {
    get: async (id) => get(id, store),
    values: async () => values(store),
    update: async (id, change) => update(id, change, store),
    del: async (id) => del(id, store),
  },
  new Journal(() => localStorage),
);

/** @type {((entry: Entry) => void)[]} */
const saveListeners = [];
/** @param {(entry: Entry) => void} listener */
export const onSaved = (listener) => saveListeners.push(listener);

let hasWarnedUnsaved = false;

export const tab = new Tab(library, {
  board: solver,
  mark,
  switched: boardChanged,
  saved(entry) {
    for (const listener of saveListeners) listener(entry);
  },
  warn(news) {
    if (news !== "unsaved" || !hasWarnedUnsaved) toast(say(WARNINGS[news]));
    hasWarnedUnsaved ||= news === "unsaved";
  },
});

/** @type {(puzzle: Puzzle, mode?: SavedPuzzle["mode"]) => SavedPuzzle} */
export const recordOf = (puzzle, mode = solver.record.mode) => ({ version: 2, puzzle, mode });

/**
 * @param {string} address
 * @param {boolean} isPasted Then only a link to a game changes the mode.
 */
async function recordIn(address, isPasted) {
  const link = await readLink(address);
  const text = link?.text ?? (isPasted ? address : "");
  const json = await format(text, "json").catch((error) =>
    error.code === "load-failed" ? Promise.reject(error) : undefined,
  );
  if (link?.restored) toast(say("page-link-restored", { count: link.restored }));
  const keepsMode = isPasted && link?.mode !== "play";
  if (json) return recordOf(JSON.parse(json), keepsMode ? undefined : link?.mode);
  // The element offers a list, or says what is wrong and keeps the text for mending.
  if (text) solver.load(text);
  return undefined;
}

/** @param {string} text */
export const openPastedLink = (text) => attempt(() => tab.open(recordIn(text, true)));

/** A link that fails stays in the address, so a reload tries it again. */
async function openAddress() {
  if (!mayHoldPuzzle(location.href)) return false;
  await attempt(() => tab.open(recordIn(location.href, false), "stay"));
  return true;
}

export function keep() {
  solver.addEventListener("record", ({ detail }) => {
    tab.edited(detail);
    boardChanged();
  });
  // The clock and the cursor fire no event.
  addEventListener("pagehide", () => tab.save());
  document.addEventListener("visibilitychange", () => tab.save());
  addEventListener("popstate", () => {
    leave();
    if (!tab.holds(currentPlace())) closeDialogs();
    tab.follow(currentPlace(), openAddress);
  });
  return tab.start(currentPlace(), openAddress);
}
