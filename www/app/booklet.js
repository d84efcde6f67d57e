// The "Print a booklet" dialog, for new puzzles or those of a list.

import { book } from "../lib/wasm/publish.js";
import markup from "./booklet.html";
import { download } from "./download.js";
import { furnish } from "./furnish.js";
import { part } from "./page.js";
import { addRecipeFields } from "./recipe.js";
import { reason, say } from "./words.js";

/** @import { Puzzle } from "../lib/types.js" */

furnish(markup);

/** Where paper is not A4. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/;

const dialog = part("booklet", HTMLDialogElement);
const [heading, count] = ["booklet-heading", "booklet-count"].map((id) =>
  part(id, HTMLInputElement),
);
const [perPage, paper, solutions] = part("booklet-form").querySelectorAll("select");
const note = part("booklet-note");
const recipe = addRecipeFields("booklet-recipe", note);
let work = new AbortController();
/** @type {Puzzle[] | undefined} */
let puzzles;

paper.value = LETTER.test(navigator.language) ? "letter" : "a4";

async function make() {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const title = heading.value.trim() || undefined;
  const total = puzzles?.length ?? count.valueAsNumber;
  /** @param {{ done: number }} progress */
  const onProgress = ({ done }) => {
    if (!signal.aborted) note.textContent = say("page-booklet-working", { done, total });
  };
  onProgress({ done: 0 });
  try {
    const { blob, pages, missing } = await book(puzzles ?? { ...recipe(), count: total }, {
      title,
      perPage: /** @type {1 | 2 | 4 | 6} */ (Number(perPage.value)),
      paper: /** @type {"a4" | "letter"} */ (paper.value),
      solutions: Boolean(solutions.value),
      signal,
      onProgress,
    });
    download(blob, `${title ?? "sudoku"}.pdf`);
    const notice =
      missing && say("page-booklet-missing", { characters: [...missing].slice(0, 20).join("") });
    note.textContent = `${say("page-booklet-done", { pages })} ${notice}`;
  } catch (error) {
    if (!signal.aborted) note.textContent = reason(error);
  }
}

part("booklet-form").onsubmit = (event) => {
  event.preventDefault();
  make();
};
dialog.onclose = () => dialog.open || work.abort();

/** @param {{ puzzles: Puzzle[], total: number }} [list] Some of the `total` that it has. */
export function openBooklet(list) {
  puzzles = list?.puzzles;
  part("booklet-recipe").hidden = part("booklet-many").hidden = count.disabled = Boolean(list);
  part("booklet-list").textContent = list
    ? say("page-booklet-list", { count: list.puzzles.length, total: list.total })
    : "";
  note.textContent = "";
  dialog.showModal();
}
