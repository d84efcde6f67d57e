// What the catalogues hold, read with Fluent's own parser.

import { Visitor } from "@fluent/syntax";
import { areasOf, entriesOf, LANGUAGES } from "../../tools/build/catalogues.js";

class Contents extends Visitor {
  /** Every argument, and those that are shown and do not only select. */
  variables = new Set();
  shown = new Set();
  /** Pairs of an argument and a key that it may select. */
  choices = [];
  references = new Set();
  functions = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
    this.shown.add(id.name);
  }

  visitSelectExpression({ selector, variants }) {
    if (selector.type === "VariableReference") {
      this.variables.add(selector.id.name);
      for (const { key } of variants) {
        this.choices.push([selector.id.name, key.name ?? Number(key.value)]);
      }
    } else {
      this.visit(selector);
    }
    for (const variant of variants) this.visit(variant);
  }

  visitMessageReference({ id }) {
    this.references.add(id.name);
  }

  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  visitFunctionReference(node) {
    this.functions.add(node.id.name);
    this.genericVisit(node);
  }
}

/** The messages and terms of a language. Each has the arguments of the messages it refers to. */
function read(language) {
  const entries = areasOf(language).flatMap((area) =>
    entriesOf(language, area).map((entry) => {
      const contents = new Contents();
      contents.visit(entry);
      const id = (entry.type === "Term" ? "-" : "") + entry.id.name;
      return { id, area, attributes: entry.attributes, ...contents };
    }),
  );
  for (const entry of entries) {
    const reached = new Set(entry.references);
    for (const id of reached) {
      const other = !id.startsWith("-") && entries.find((it) => it.id === id);
      if (!other) continue;
      for (const name of other.variables) entry.variables.add(name);
      for (const name of other.shown) entry.shown.add(name);
      for (const next of other.references) reached.add(next);
      if (other !== entry) entry.choices.push(...other.choices);
    }
  }
  return entries;
}

/** By language. */
export const ENTRIES = Object.fromEntries(LANGUAGES.map((language) => [language, read(language)]));

export const isMessage = ({ id }) => !id.startsWith("-");

/** Whether Rust has an area built in. */
export const isRustArea = (area) => !/^(runtime|element|page)/.test(area);
