// What the page's buttons do. Each rare feature loads on first use.

import { onDemand } from "../lib/wasm/runtime.js";
import { feature } from "./furnish.js";
import { recordOf, tab } from "./keeping.js";
import { blankRecord, withoutProgress } from "./library/entry.js";
import { closeDialogs, part, solver, toast } from "./page.js";
import { close } from "./panels.js";
import { share } from "./share.js";
import { rateCurrent } from "./shortcuts.js";
import { language } from "./words.js";

const EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const copying = () => feature(() => import("./copy.js"), "page-more");
const printing = () => feature(() => import("./print.js"), "page-more");
export const shelf = () => feature(() => import("./shelf.js"));
export const lists = () => feature(() => import("./list/dialog.js"), "page-list");
export const offline = () => onDemand(() => import("./offline.js"));

/** @param {import("../lib/element.js").SavedPuzzle} record */
async function open(record) {
  await tab.open(record);
  closeDialogs();
  solver.focus();
}

/** @type {Record<string, () => unknown>} By `data-command`. */
export const COMMANDS = {
  example: () => open(recordOf({ size: 9, givens: EXAMPLE })),
  blank: () => open(blankRecord(solver.record.mode)),
  open: () => part("file").click(),
  photo: () => part("camera").click(),
  menu() {
    part("language", HTMLSelectElement).value = language();
    part("menu", HTMLDialogElement).showModal();
  },
  help: async () => (await feature(() => import("./help.js"), "page-more")).openHelp(),
  close,
  rate: async () => toast((await rateCurrent()) ?? ""),
  library: async () => (await shelf()).openShelf(),
  list: async () => (await lists()).showList(),
  create: async () => (await feature(() => import("./create.js"), "page-create")).openCreate(),
  walk: async () => (await feature(() => import("./teach/walk.js"), "page-walk")).walk(),
  steps: async () =>
    (await feature(() => import("./teach/open-steps.js"), "page-walk")).showOpenSteps(),
  practice: async () =>
    (
      await feature(() => import("./teach/practice.js"), "page-walk", "page-practice")
    ).openPractice(),
  booklet: async () =>
    (await feature(() => import("./booklet.js"), "page-create", "page-booklet")).openBooklet(),
  watch: async () => (await feature(() => import("./watch.js"), "page-more")).watch(),
  link: () => share(solver.record),
  game: () => share({ puzzle: withoutProgress(solver.value), mode: "play" }),
  copy: async () => (await copying()).openCopy(),
  judge: async () => (await copying()).openJudge(),
  printPuzzle: async () => (await printing()).printPuzzle(),
  printSolution: async () => (await printing()).printSolution(),
  update: async () => (await offline()).update(),
};
