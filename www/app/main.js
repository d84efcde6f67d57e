// The page: the element, and the commands around it. Each rare feature loads on first use.

import { restore } from "./keeping.js";
import { leave, onEdit, part, reason, solver, toast } from "./page.js";
import { followBoard, rateCurrent, refresh } from "./shortcuts.js";

const EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** @type {Record<string, () => unknown>} By `data-command`. */
const COMMANDS = {
  example: async () => (await solver.load(EXAMPLE)) && solver.focus(),
  open: () => part("file").click(),
  help: () => part("help", HTMLDialogElement).showModal(),
  list: () => part("list", HTMLDialogElement).showModal(),
  leave,
  rate: async () => toast((await rateCurrent()) ?? ""),
  create: async () => (await import("./create.js")).openCreate(),
  walk: async () => (await import("./walk.js")).walk(),
  watch: async () => (await import("./watch.js")).watch(),
  share: async () => (await import("./copy.js")).share(),
  copy: async () => (await import("./copy.js")).openCopy(),
  printPuzzle: async () => (await import("./print.js")).printPuzzle(),
  printSolution: async () => (await import("./print.js")).printSolution(),
  update: async () => (await import("./offline.js")).update(),
};

/** @param {() => unknown} command */
async function run(command) {
  try {
    await command();
  } catch (error) {
    toast(reason(error));
  }
}

/** @type {(event: Event) => boolean} Whether it is meant for a field that takes text itself. */
function isForField(event) {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("textarea, input[type=number]");
}

/** @type {(event: Event, data: DataTransfer | null) => void} */
function receive(event, data) {
  if (event.defaultPrevented || !data || (isForField(event) && !data.files.length)) return;
  event.preventDefault();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  leave();
  solver.load(data);
}

/** @param {MouseEvent} event */
function clicked({ target, clientX: x, clientY: y }) {
  if (target instanceof HTMLDialogElement) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  }
  const name = target instanceof HTMLElement && target.dataset.command;
  // After the menu has closed and handed the focus back.
  if (name) setTimeout(run, 0, COMMANDS[name]);
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  if (event.defaultPrevented || isForField(event) || document.querySelector("dialog[open]")) return;
  const key = event.key?.toLowerCase();
  if (key === "escape") leave();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) solver.redo();
  else solver.undo();
}

document.onclick = clicked;
document.onkeydown = pressed;
document.onpaste = (event) => receive(event, event.clipboardData);
document.ondrop = (event) => receive(event, event.dataTransfer);
document.ondragover = (event) => event.preventDefault();
part("open-menu").onclick = () => part("menu", HTMLDialogElement).showModal();

const picker = part("file", HTMLInputElement);
picker.onchange = () => {
  leave();
  if (picker.files?.[0]) solver.load(picker.files[0]);
  picker.value = "";
};

onEdit(() => {
  leave();
  part("back-to-list").hidden = true;
});
solver.addEventListener("list", (event) => {
  event.preventDefault();
  const { detail } = /** @type {CustomEvent<string | Blob>} */ (event);
  run(async () => (await import("./list.js")).openList(detail));
});

followBoard();
await restore();
refresh();
if (matchMedia("(pointer: fine)").matches && document.activeElement === document.body) {
  solver.focus({ preventScroll: true });
}
// Without it the page still works, only not offline.
setTimeout(() => import("./offline.js").then(({ install }) => install()).catch(() => {}), 500);
