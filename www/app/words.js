// The page's language: `?lang=`, else the one that was chosen here, else the browser's.

import { init, SudokuError } from "../lib/index.js";
import { LANGUAGES, languageOf, loadWords } from "../lib/wasm/runtime.js";

/** @import { Words } from "../lib/runtime/words.js" */
/** @import { Phrase } from "../lib/types.js" */

const KEY = "lowbit-sudoku:v2:language";
const root = document.documentElement;

/** @type {Words} */
let words;
/** @type {(() => void)[]} */
const listeners = [];

/** @type {Words["say"]} */
export const say = (id, args) => words.say(id, args);
/** @param {Phrase} phrase */
export const word = (phrase) => words.format(phrase);
export const language = () => root.lang;
/** @param {() => void} listener Called after each switch of language. */
export const onLanguage = (listener) => listeners.push(listener);

/** @param {unknown} error The browser's own errors mean nothing to a visitor. */
export function reason(error) {
  if (error instanceof SudokuError) return error.message;
  console.error(error);
  return say("page-failed");
}

function remembered() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function preferredLanguage() {
  const tags = [new URLSearchParams(location.search).get("lang"), remembered()];
  const isServed = (/** @type {string | null} */ tag) =>
    tag && LANGUAGES.includes(tag.toLowerCase().split(/[-_]/)[0]);
  return languageOf([...tags, ...navigator.languages].find(isServed) ?? "en");
}

/** Words each `data-say="id"` and `data-say-<attribute>="id"`. @param {string} tag */
export async function speak(tag) {
  // Only the first time may the element go ahead: a failed switch must change nothing.
  if (!words) root.lang = tag;
  words = await loadWords(tag, "page");
  root.lang = tag;
  // The element tells of a failed download.
  init({ language: tag }).catch(() => {});
  for (const node of root.querySelectorAll("*")) {
    for (const name of node.getAttributeNames().filter((name) => name.startsWith("data-say"))) {
      const text = say(node.getAttribute(name) ?? "");
      if (name === "data-say") node.textContent = text;
      else node.setAttribute(name.slice("data-say-".length), text);
    }
  }
  for (const listener of listeners) listener();
}

/** @param {string} tag */
export async function chooseLanguage(tag) {
  await speak(tag);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  try {
    localStorage.setItem(KEY, tag);
  } catch {
    address.searchParams.set("lang", tag);
  }
  history.replaceState(history.state, "", address);
}
