// The page: the element, and the commands around it.

import { LANGUAGES } from "../lib/wasm/runtime.js";
import { COMMANDS, lists, offline, shelf } from "./commands.js";
import { keep } from "./keeping.js";
import { attempt, closeDialogs, make, onBoard, part, reloadOnUpdate, solver } from "./page.js";
import { close, leave } from "./panels.js";
import { hadList } from "./places.js";
import { listenForPuzzles } from "./receive.js";
import { followBoard } from "./shortcuts.js";
import { chooseLanguage, preferredLanguage, speak } from "./words.js";

/** The page waits this long for its puzzle, rather than flash an empty board. */
const PATIENCE_MS = 1000;

/** @param {MouseEvent} event */
function clicked({ target, clientX: x, clientY: y }) {
  if (target instanceof HTMLDialogElement) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  }
  const button = target instanceof Element && target.closest("button[data-command]");
  if (!(button instanceof HTMLElement)) return;
  // First the menu hands the focus back.
  part("menu", HTMLDialogElement).close();
  attempt(COMMANDS[button.dataset.command ?? ""]);
}

/** @param {KeyboardEvent} event Those that the element did not get, or did not take. */
function pressed(event) {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") close();
  if (event.composedPath().includes(solver) || !(event.ctrlKey || event.metaKey)) return;
  // A layout without Latin letters is known by where its keys are.
  const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code?.slice(3))?.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) solver.redo();
  else solver.undo();
}

function offerLanguages() {
  const select = part("language", HTMLSelectElement);
  for (const tag of LANGUAGES) {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    select.append(make("option", { value: tag, lang: tag, translate: false }, name));
  }
  select.onchange = () => {
    closeDialogs();
    close();
    attempt(() => chooseLanguage(select.value));
  };
}

/** On a wide screen the library stands beside the board. */
function showShelfWhenWide() {
  const wide = matchMedia("(min-width: 75rem) and (min-aspect-ratio: 3/2)");
  const place = () => attempt(async () => (await shelf()).placeShelf(wide.matches));
  wide.onchange = place;
  if (wide.matches) place();
}

async function start() {
  reloadOnUpdate();
  const tag = preferredLanguage();
  // Offline, the words of a language never used here are missing.
  await speak(tag).catch((error) => speak("en").catch(() => Promise.reject(error)));
  document.onclick = clicked;
  document.onkeydown = pressed;
  offerLanguages();
  listenForPuzzles();
  followBoard();
  onBoard(leave);
  const kept = keep();
  await Promise.race([kept, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  part("starting").remove();
  if (matchMedia("(pointer: fine)").matches) solver.focus({ preventScroll: true });
  await kept;
  showShelfWhenWide();
  if (hadList()) attempt(async () => (await lists()).resumeList());
  // Without it the page still works, only not offline.
  setTimeout(
    () =>
      offline()
        .then(({ install }) => install())
        .catch(() => {}),
    500,
  );
}

start().catch((error) => {
  document.getElementById("starting")?.classList.add("failed");
  console.error(error);
});
