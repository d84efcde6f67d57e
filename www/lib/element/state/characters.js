// What a typed character stands for, on any keyboard.

const FIGURE = /\p{Nd}/u;

/**
 * The ASCII form of a figure of any script, or of a full-width letter or sign.
 * @param {string} character
 */
export function plainForm(character) {
  if (!FIGURE.test(character)) {
    return /[\u3000\uff01-\uff5e]/.test(character) ? character.normalize("NFKC") : character;
  }
  // Unicode keeps each script's figures together, from 0 to 9.
  const code = character.codePointAt(0) ?? 0;
  let value = 0;
  while (FIGURE.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

/** @type {(character: string) => boolean} */
export const isBlank = (character) => /[0._。·\p{Pd}]/u.test(character);

/** @type {(symbols: string[], character: string) => number} 0 if it is none of them. */
export const digitOf = (symbols, character) =>
  [character, character.toUpperCase(), character.toLowerCase()]
    .map((spelling) => symbols.indexOf(spelling) + 1)
    .find(Boolean) ?? 0;
