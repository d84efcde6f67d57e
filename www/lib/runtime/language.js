// Chooses a language, and downloads its words when there is something to say.

import { SudokuError } from "../error.js";
import { CATALOGUES, loadFormatter } from "../wasm/files.js";
import { phrase } from "./failure.js";
import { importAfresh } from "./import.js";

/** @import { Words } from "./words.js" */

export const LANGUAGES = Object.keys(CATALOGUES);

/** The areas that a result or an error may speak from. */
export const LIBRARY = Object.keys(CATALOGUES.en.areas).filter(
  (area) => !/^(element|page|photo)/.test(area),
);

/** @type {Record<string, Words>} */
const loaded = {};
/** @type {Record<string, Promise<Words>>} By language and area. */
const loading = {};
let usual = "en";

/** @param {string} language For the calls that name none. */
export function setLanguage(language) {
  usual = language;
}

/**
 * The language that serves a tag or a locale, such as `zh-CN` or `zh_CN.UTF-8`.
 * @param {unknown} [tag]
 */
export function languageOf(tag) {
  const [primary] = (typeof tag === "string" ? tag : usual).toLowerCase().split(/[-_.]/);
  return LANGUAGES.includes(primary) ? primary : "en";
}

/**
 * Runs an `import()`. It fails with the one sentence that needs no download.
 * @template T
 * @param {() => Promise<T>} load
 * @param {string} [language]
 */
export function onDemand(load, language) {
  return importAfresh(load).catch((cause) => {
    const { notLoaded } = CATALOGUES[languageOf(language)];
    throw new SudokuError("load-failed", notLoaded, { cause, phrase: phrase("not-loaded") });
  });
}

/**
 * A language's words, with those of these areas among them. A failure is not remembered.
 * @param {string | undefined} tag
 * @param {string[]} areas Files of `locales`, such as `element`.
 */
export async function loadWords(tag, ...areas) {
  const language = languageOf(tag);
  const loads = areas.map((area) => {
    const key = `${language}/${area}`;
    loading[key] ??= loadArea(language, area).catch((error) => {
      delete loading[key];
      throw error;
    });
    return loading[key];
  });
  return (await Promise.all(loads))[0];
}

/**
 * @param {string} language
 * @param {string} area
 */
async function loadArea(language, area) {
  const [{ Words }, catalogue] = await Promise.all([
    onDemand(loadFormatter, language),
    onDemand(CATALOGUES[language].areas[area], language),
  ]);
  loaded[language] ??= new Words(language);
  loaded[language].add(catalogue.default);
  return loaded[language];
}

/**
 * @param {unknown} error
 * @returns {error is SudokuError & { phrase: {} }}
 */
const lacksWords = (error) => error instanceof SudokuError && !error.message && !!error.phrase;

/**
 * Makes a function that gives an error its message. If the words cannot be had, the message says
 * that, and the error keeps its code, place and phrase.
 * @param {string} [language]
 * @param {string[]} [areas]
 * @returns {Promise<<T>(error: T) => T | SudokuError>}
 */
export async function errorWording(language, areas = LIBRARY) {
  const words = await loadWords(language, ...areas).catch(() => {});
  const { notLoaded } = CATALOGUES[languageOf(language)];
  // A new error, because a stack holds the message that its error was made with.
  return (error) =>
    lacksWords(error)
      ? new SudokuError(error.code, words?.format(error.phrase) ?? notLoaded, error)
      : error;
}

/**
 * @param {unknown} error
 * @param {string} [language]
 */
export async function worded(error, language) {
  return lacksWords(error) ? (await errorWording(language))(error) : error;
}
