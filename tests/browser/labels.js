// Lets a test press buttons by their English names in another language.

import { areasOf, entriesOf } from "../../tools/build/catalogues.js";

const plainMessages = (language) =>
  areasOf(language)
    .flatMap((area) => entriesOf(language, area))
    .filter(({ value }) => value.elements.length === 1)
    .map(({ id, value }) => [id.name, value.elements[0].value]);

/** One English label may stand for several messages. */
export function labelsIn(language) {
  const [english, theirs] = [plainMessages("en"), new Map(plainMessages(language))];
  const escaped = ([id]) => theirs.get(id).replace(/[.?()]/g, "\\$&");
  return (label) =>
    new RegExp(
      `^(${english
        .filter(([, text]) => text === label)
        .map(escaped)
        .join("|")})$`,
    );
}
