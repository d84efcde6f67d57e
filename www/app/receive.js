// What is pasted or dropped anywhere on the page. One puzzle goes to the element.

import { feature } from "./furnish.js";
import { openPastedLink } from "./keeping.js";
import { mayHoldPuzzle } from "./link.js";
import { attempt, closeDialogs, part, solver } from "./page.js";
import { leave } from "./panels.js";

/** @param {(string | Blob)[]} sources */
const openList = async (sources) =>
  (await feature(() => import("./list/dialog.js"), "page-list")).openList(sources);

/** @param {File} file */
const openPicture = async (file) =>
  (await feature(() => import("./photo/open.js"), "page-photo")).openPicture(file);

const PICTURE = /\.(jpe?g|png|webp|gif|hei[cf]|avif)(\?.*)?$/i;

/** @param {File[]} files */
async function openFiles(files) {
  const [file] = files;
  if (files.length > 1) return openList(files);
  if (file.type.startsWith("image/") || PICTURE.test(file.name)) return openPicture(file);
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  if (start.startsWith("PK\x03\x04")) return openList(files);
  if (!start.includes("lowbit-sudoku-library")) return solver.load(file);
  return (await feature(() => import("./shelf.js"))).importFile(file);
}

/** @type {(event: Event, data: DataTransfer | null) => void} Before the element sees it. */
function receive(event, data) {
  if (!data) return;
  const path = event.composedPath();
  const text = (data.getData("text/plain") || data.getData("text/uri-list")).trim();
  // A spreadsheet also copies a picture of its cells, while a picture may come with its name.
  const isData = text && !PICTURE.test(text);
  const files = [...data.files].filter((file) => !isData || !file.type.startsWith("image/"));
  const isInElement = path.includes(solver) && !solver.scene;
  const isInField = path[0] instanceof Element && path[0].matches("textarea, [type=number]");
  const isLink = mayHoldPuzzle(text) && !text.includes("\n") && (isInElement || !isInField);
  if (!files.length && !isLink && (isInElement || isInField)) return;
  event.preventDefault();
  event.stopPropagation();
  closeDialogs();
  leave();
  if (files.length) attempt(() => openFiles(files));
  else if (isLink) openPastedLink(text);
  else solver.load(data);
}

export function listenForPuzzles() {
  addEventListener("paste", (event) => receive(event, event.clipboardData), true);
  addEventListener("drop", (event) => receive(event, event.dataTransfer), true);
  addEventListener("dragover", (event) => event.preventDefault());
  solver.addEventListener("list", (event) => {
    event.preventDefault();
    attempt(() => openList([event.detail]));
  });
  for (const picker of ["file", "camera"].map((id) => part(id, HTMLInputElement))) {
    picker.onchange = () => {
      const files = [...(picker.files ?? [])];
      picker.value = "";
      leave();
      if (files.length) attempt(() => openFiles(files));
    };
  }
}
