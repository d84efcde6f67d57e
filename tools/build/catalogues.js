// Turns locales/<language>/<area>.ftl into the files that `runtime/language.js` loads.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Junk, Message, parse, Resource, serialize, Term } from "@fluent/syntax";
import { Words } from "../../www/lib/runtime/words.js";
import { ROOT, ToolError } from "../shell.js";
import { importer, textModule, writeText } from "./assets.js";
import { digest, OUT, write } from "./files.js";

const LOCALES = join(ROOT, "locales");

export const LANGUAGES = readdirSync(LOCALES).filter((name) => /^[a-z]+$/.test(name));

/** @param {string} language */
export const areasOf = (language) =>
  readdirSync(join(LOCALES, language))
    .filter((name) => name.endsWith(".ftl"))
    .map((name) => basename(name, ".ftl"));

/** The name of a built catalogue, with its language and area. */
export const CATALOGUE_FILE = /\bwords-([a-z]+)-([a-z-]+)-[\da-f]{10}\.js/;

/**
 * The messages and terms of a file, without comments.
 * @param {string} language
 * @param {string} area
 */
export function entriesOf(language, area) {
  const { body } = parse(readFileSync(join(LOCALES, language, `${area}.ftl`), "utf8"), {});
  const junk = body.find((entry) => entry instanceof Junk);
  if (junk) {
    const cause = `${junk.annotations[0].message}\n${junk.content}`;
    throw new ToolError(`locales/${language}/${area}.ftl is not valid Fluent: ${cause}`);
  }
  const entries = body.filter((entry) => entry instanceof Message || entry instanceof Term);
  for (const entry of entries) entry.comment = null;
  return entries;
}

/**
 * An area as it is shipped. Each holds the few common messages, which saves a request.
 * @param {string} language
 * @param {string} area
 */
export const resourceOf = (language, area) =>
  new Resource([...entriesOf(language, "common"), ...entriesOf(language, area)]);

/** @type {(language: string, area: string) => string} */
export const sourceOf = (language, area) => serialize(resourceOf(language, area), {});

/** The element has its English built in, since `texts` gives it at once. */
export function writeElementEnglish() {
  const source = areasOf("en").includes("element") ? sourceOf("en", "element") : "";
  write(join(OUT, "english.js"), textModule(source));
  write(join(OUT, "english.d.ts"), "declare const source: string;\nexport default source;\n");
}

/** @returns {string} The table of the files, as JavaScript. */
export function writeCatalogues() {
  const areas = areasOf("en").filter((area) => !["common", "command-line"].includes(area));
  const hash = digest(...LANGUAGES.flatMap((tag) => areas.map((area) => sourceOf(tag, area))));
  const entries = LANGUAGES.map((language) => {
    const loaders = areas.map((area) => {
      const name = writeText(`words-${language}-${area}`, sourceOf(language, area), hash);
      return `"${area}": ${importer(name)}`;
    });
    const words = new Words(language);
    words.add(sourceOf(language, "runtime"));
    const notLoaded = JSON.stringify(words.say("not-loaded"));
    return `${language}: { notLoaded: ${notLoaded}, areas: { ${loaders} } }`;
  });
  return `{ ${entries} }`;
}
