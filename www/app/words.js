// The page's language: `?lang=`, else the one that was chosen here, else the browser's.

import { init, SudokuError } from "../lib/index.js";
import { LANGUAGES, languageOf, loadWords } from "../lib/wasm/runtime.js";

/** @import { Words } from "../lib/runtime/words.js" */
/** @import { Phrase } from "../lib/types.js" */

const KEY = "lowbit-sudoku:v2:language";
const root = document.documentElement;

/** @type {Words} */
let words;
const areas = new Set(["page"]);
/** @type {WeakMap<Element, string>} A feature may have put its own text there since. */
const spoken = new WeakMap();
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

/** @param {string[]} wanted Files of `locales`. From now on, a switch of language loads them too. */
export async function needWords(wanted) {
  await loadWords(language(), ...wanted);
  for (const area of wanted) areas.add(area);
}

/** Words each `data-say="id"` and `data-say-<attribute>="id"` that is not yet in this language. */
export function wordMarkup() {
  for (const node of root.querySelectorAll("*")) {
    if (spoken.get(node) === language()) continue;
    for (const { name, value: id } of [...node.attributes]) {
      if (!name.startsWith("data-say") || !words.has(id)) continue;
      spoken.set(node, language());
      if (name === "data-say") node.textContent = say(id);
      else node.setAttribute(name.slice("data-say-".length), say(id));
    }
  }
}

/** @param {string} tag */
export async function speak(tag) {
  // Only the first time may the element go ahead: a failed switch must change nothing.
  if (!words) root.lang = tag;
  words = await loadWords(tag, ...areas);
  root.lang = tag;
  // The element tells of a failed download.
  init({ language: tag }).catch(() => {});
  wordMarkup();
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
