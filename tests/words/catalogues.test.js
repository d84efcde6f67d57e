// The catalogues agree with each other, and with the sources that speak from them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { areasOf, LANGUAGES } from "../../tools/build/catalogues.js";
import { ENTRIES, isMessage, isRustArea } from "./messages.js";
import { USES, usesInRust, usesInScript } from "./uses.js";

const everyEntry = LANGUAGES.flatMap((language) =>
  ENTRIES[language].map((entry) => ({ ...entry, language })),
);
const versionsOf = (id) => everyEntry.filter((entry) => entry.id === id);
const calls = USES.flatMap(({ file, calls }) => calls.map((call) => ({ ...call, file })));
const assertNone = (faults) => assert.deepEqual([...new Set(faults)], []);
const lacking = (wanted, present) => [...wanted].filter((name) => ![...present].includes(name));

/** Areas load one by one, so each may count only on those that come with it. */
function canSee(area, other) {
  if (other === "common" || other === area || area.startsWith(`${other}-`)) return true;
  if (/^(common|rules|element|page)/.test(area)) return false;
  if (area === "diagnosis") return other === "rules";
  return isRustArea(other) && other !== "command-line";
}

test("the scanners find ids and arguments", () => {
  const rust = `// phrase!("no")
    phrase!("a", x = f(1, y), z, w = v.fold(0, |s, t| s + t), c = ',',); phrase!("b")`;
  assert.deepEqual(usesInRust(rust).calls, [
    { id: "a", args: ["x", "z", "w", "c"] },
    { id: "b", args: [] },
  ]);
  const script = `/* say("no") */ words.say("a", { x: f({ y }), z }); phrase(p ? "b" : "c", rest);`;
  assert.deepEqual(
    usesInScript(script).calls.map(({ id, args }) => `${id} ${args}`),
    ["a x,z", "b undefined", "c undefined"],
  );
});

test("every language has the same messages in the same files, each once", () => {
  const places = (language) =>
    ENTRIES[language].filter(isMessage).map(({ area, id }) => `${area}.ftl: ${id}`);
  assert.ok(LANGUAGES.length > 1);
  for (const language of LANGUAGES) {
    assert.deepEqual(areasOf(language), areasOf("en"));
    assertNone(lacking(places("en"), places(language)).map((at) => `${language} lacks ${at}`));
    assertNone(lacking(places(language), places("en")).map((at) => `only ${language} has ${at}`));
    const ids = ENTRIES[language].map(({ id }) => id);
    assertNone(ids.filter((id, at) => ids.indexOf(id) < at).map((id) => `${id} stands twice`));
  }
});

test("every message that a source names is there", () => {
  assert.ok(["rs", "js"].every((kind) => calls.some(({ file }) => file.endsWith(kind))));
  assertNone(calls.filter(({ id }) => !versionsOf(id).length).map((it) => `${it.file}: ${it.id}`));
});

test("every message is used", () => {
  const homes = { element: /^www\/lib\/element/, page: /^www\/(?!lib)/, runtime: /^www\/lib/ };
  const isNamed = ({ id, area }) =>
    calls.some((call) => call.id === id) ||
    USES.some(
      ({ file, strings }) =>
        (homes[area.split("-")[0]] ?? /^src/).test(file) && strings.includes(id),
    );
  const isReferred = ({ id, language }) => ENTRIES[language].some((it) => it.references.has(id));
  const unused = everyEntry.filter(
    (entry) => !isNamed(entry) && !versionsOf(entry.id).some(isReferred),
  );
  assertNone(unused.map(({ area, id }) => `${area}.ftl: ${id}`));
});

test("no language drops an argument that another shows", () => {
  const faults = everyEntry
    .filter(isMessage)
    .flatMap(({ id, shown }) =>
      versionsOf(id).flatMap(({ language, variables }) =>
        lacking(shown, variables).map((name) => `${language}: ${id} lacks $${name}`),
      ),
    );
  assertNone(faults);
});

test("every use gives its message's arguments, and no others", () => {
  const faults = calls.flatMap(({ file, id, args, shared }) => {
    const versions = versionsOf(id);
    if (!args || versions.length === 0) return [];
    const wanted = versions.flatMap(({ variables }) => [...variables]);
    return [
      ...lacking(wanted, args).map((name) => `${file}: ${id} needs ${name}`),
      ...lacking(shared ? [] : args, wanted).map((name) => `${file}: ${id} takes no ${name}`),
    ];
  });
  assertNone(faults);
});

test("a message uses only what is loaded with it", () => {
  const functions = ["AND", "OR", "LIST", "SENTENCES", "CAPITAL", "CLAUSE"];
  const faults = everyEntry.flatMap((entry) => {
    const { language, area, id, references, attributes } = entry;
    const visible = ENTRIES[language].filter((it) => canSee(area, it.area)).map((it) => it.id);
    const offered = isRustArea(area) ? functions : [...functions, "NUMBER", "DATETIME"];
    return [
      ...lacking(references, visible),
      ...lacking(entry.functions, offered),
      ...(isMessage(entry) ? attributes.map((attribute) => `.${attribute.id.name}`) : []),
    ].map((name) => `${language}: ${id} cannot use ${name}`);
  });
  assertNone(faults);
});

test("Rust speaks only from the areas that its caller has", () => {
  const mayUse = (file, area) => {
    if (file.startsWith("src/bin/")) return isRustArea(area);
    return canSee(file.startsWith("src/diagnose/") ? "diagnosis" : "logic", area);
  };
  const faults = calls
    .filter(({ file }) => file.endsWith(".rs"))
    .filter(({ file, id }) => versionsOf(id).some(({ area }) => !mayUse(file, area)));
  assertNone(faults.map(({ file, id }) => `${file}: ${id}`));
});
