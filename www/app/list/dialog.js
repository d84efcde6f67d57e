// Files of many puzzles: progress, results and their download. Only another list replaces a list.

import { loadWords } from "../../lib/wasm/runtime.js";
import { make, toast } from "../page.js";
import { language, reason, say } from "../words.js";
import { keepPlace, keepSources, recall } from "./kept.js";
import { offerOutput } from "./output.js";
import { part } from "./parts.js";
import { openPuzzle, showRows } from "./rows.js";
import { Sheets } from "./sheets.js";

/** @import { Place } from "./kept.js" */
/** @import { View } from "./rows.js" */

const dialog = part("list", HTMLDialogElement);
const [title, summary] = [part("list-title"), part("list-summary")];
/** @type {AbortController | undefined} While a list is being solved. */
let work;
/** @type {View | undefined} */
let view;
let id = 0;
/** @type {Awaited<ReturnType<typeof recall>>} From before a reload. It is solved when it is shown. */
let earlier;

/** @param {"running" | "results" | "failed"} stage */
function setStage(stage) {
  part("list-running").hidden = stage !== "running";
  part("list-results").hidden = stage !== "results";
  part("back-to-list").hidden = part("menu-list").hidden = !(view || work || earlier);
}

/** @param {string[]} names */
function setTitle(names) {
  const [name] = names;
  title.translate = names.length > 1 || !name;
  title.textContent =
    names.length > 1
      ? say("page-list-files", { count: names.length })
      : name || say("page-list-pasted");
}

/** @param {Sheets["failures"]} failures */
const failureLines = (failures) =>
  failures.map(({ name, error }) =>
    make(
      "span",
      { className: "failure" },
      make("b", { translate: false }, name),
      " ",
      reason(error),
    ),
  );

/** @type {(sources: (string | Blob)[], place?: Place) => Promise<void>} */
export async function openList(sources, place) {
  work?.abort();
  work = new AbortController();
  const { signal } = work;
  const list = new Sheets();
  /** @type {(done: number, share: number) => void} */
  const report = (done, share) => {
    part("list-progress", HTMLProgressElement).value = share;
    part("list-done").textContent = say("page-list-so-far", { count: done });
  };
  setTitle(sources.map((source) => (source instanceof File ? source.name : "")));
  summary.textContent = say("page-list-solving");
  report(0, 0);
  setStage("running");
  dialog.showModal();
  for (const [at, source] of sources.entries()) {
    await list.add(source, {
      signal,
      onProgress: ({ done, fraction }) =>
        report(list.length + done, (at + fraction) / sources.length),
    });
    if (signal.aborted) return;
  }
  work = undefined;
  if (!list.length) {
    summary.replaceChildren(...failureLines(list.failures));
    setStage("failed");
  } else if (sources.length === 1 && list.length === 1 && !list.totals.invalid) {
    setStage("failed");
    await openPuzzle(await list.all[0].batch.puzzle(0));
  } else {
    view = { list, start: place?.start ?? 0, status: place?.status, opened: place?.opened };
    id = place?.id ?? keepSources(sources);
    earlier = undefined;
    await showResults(view);
    if (!dialog.open) toast(say("page-list-ready"));
  }
}

/** @param {View} shown */
async function showResults(shown) {
  const { list } = shown;
  if (list.totals.invalid) await loadWords(language(), "reading", "rules", "lists");
  setTitle([...list.all, ...list.failures].map(({ name }) => name));
  const count = say("page-list-count", { count: list.length });
  summary.replaceChildren(count, ...failureLines(list.failures));
  offerOutput(list);
  await showRows(shown);
  setStage("results");
}

export async function resumeList() {
  earlier = await recall();
  if (view || work) return;
  setStage("failed");
  if (earlier?.place.isOpen) await showList();
}

export async function showList() {
  if (view && !work) await showResults(view);
  if (earlier && !view && !work) await openList(earlier.sources, earlier.place);
  else dialog.showModal();
  part("list-rows").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

addEventListener("pagehide", () => {
  if (!view) return earlier && keepPlace({ ...earlier.place, isOpen: dialog.open });
  const { list: _, ...place } = view;
  keepPlace({ ...place, id, isOpen: dialog.open });
});
part("list-cancel").onclick = () => {
  work?.abort();
  work = undefined;
  setStage("failed");
  dialog.close();
};
