// Where the sources name a message, and with which arguments.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "../../tools/shell.js";
import { rustTokens, sourceFiles } from "../structure/sources.js";

/** The functions of JavaScript that take an id and arguments. */
const SAYERS = ["phrase", "say", "text"];

/**
 * `calls` are sure to name a message; their `args` are missing where they are computed. `strings`
 * are all literals, since an id may stand in a table.
 */
export function usesInRust(text) {
  const tokens = rustTokens(text);
  const calls = [];
  for (const [at, token] of tokens.entries()) {
    if (token !== "phrase" || tokens[at + 1] !== "!" || tokens[at + 3][0] !== '"') continue;
    const args = [];
    for (let next = at + 4, depth = 1; depth > 0; next++) {
      const [mark, name, after] = tokens.slice(next, next + 3);
      if (/^[([{]$/.test(mark)) depth++;
      if (/^[)\]}]$/.test(mark)) depth--;
      if (depth === 1 && mark === "," && /^[a-z]/.test(name) && /^[=,)]$/.test(after)) {
        args.push(name);
      }
    }
    calls.push({ id: tokens[at + 3].slice(1, -1), args });
  }
  const strings = tokens.filter((token) => token[0] === '"').map((token) => token.slice(1, -1));
  return { calls, strings };
}

function namesOf(args) {
  if (!args) return [];
  if (!ts.isObjectLiteralExpression(args)) return undefined;
  const names = args.properties.map(({ name }) => name?.text);
  return names.includes(undefined) ? undefined : names;
}

const literalsOf = (node) =>
  ts.isConditionalExpression(node)
    ? [node.whenTrue, node.whenFalse].flatMap(literalsOf)
    : [node].filter(ts.isStringLiteral);

export function usesInScript(text) {
  const [calls, strings] = [[], []];
  (function visit(node) {
    if (ts.isStringLiteral(node)) strings.push(node.text);
    if (ts.isCallExpression(node) && node.arguments.length > 0) {
      const name = (node.expression.name ?? node.expression).text?.replace("#", "");
      const ids = SAYERS.includes(name) ? literalsOf(node.arguments[0]) : [];
      const args = namesOf(node.arguments[1]);
      for (const { text: id } of ids) calls.push({ id, args, shared: ids.length > 1 });
    }
    ts.forEachChild(node, visit);
  })(ts.createSourceFile("source.js", text, ts.ScriptTarget.Latest));
  return { calls, strings };
}

function usesInMarkup(text) {
  const ids = [...text.matchAll(/\bdata-say[\w-]*="([^"]+)"/g)].map(([, id]) => id);
  return { calls: ids.map((id) => ({ id, args: [] })), strings: ids };
}

const READERS = { rs: usesInRust, js: usesInScript, html: usesInMarkup };

export const USES = sourceFiles("src", "www").flatMap((file) => {
  const reader = READERS[file.split(".").pop()];
  return reader ? [{ file, ...reader(readFileSync(join(ROOT, file), "utf8")) }] : [];
});
