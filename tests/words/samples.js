// Prints JSON for `main.rs`: every message that Rust has, in every language, with arguments of every
// kind and with each that a selector asks for, as JavaScript words it.

import { areasOf, LANGUAGES, sourceOf } from "../../tools/build/catalogues.js";
import { Words } from "../../www/lib/runtime/words.js";
import { ENTRIES, isMessage, isRustArea } from "./messages.js";

const NESTED = { id: "sentences", args: { sentences: ["One.", "二。"] } };
const VALUES = [
  0,
  1,
  2,
  1234567,
  "",
  "élan {$x}..",
  "ßo。",
  NESTED,
  [],
  [7],
  ["a", 1000],
  [1, NESTED, "c"],
];

function argumentsFor({ variables, choices }) {
  const all = (value) => Object.fromEntries([...variables].map((name, at) => [name, value(at)]));
  if (variables.size === 0) return [{}];
  return [
    ...VALUES.map((_, first) => all((at) => VALUES[(first + at) % VALUES.length])),
    ...choices.map(([name, key]) => ({ ...all((at) => 1000 + at), [name]: key })),
  ];
}

const samples = LANGUAGES.flatMap((language) => {
  const words = new Words(language);
  for (const area of areasOf(language)) words.add(sourceOf(language, area));
  const messages = ENTRIES[language].filter((entry) => isMessage(entry) && isRustArea(entry.area));
  return messages.flatMap((message) =>
    argumentsFor(message).map((args) => {
      const phrase = { id: message.id, args };
      return { language, phrase, text: words.format(phrase) };
    }),
  );
});
console.log(JSON.stringify(samples));
