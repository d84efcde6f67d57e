// Share links. Their forms are described in docs/page.md, and every later release must open them.

/** @import { Puzzle } from "../lib/types.js" */

const VERSION = "v1:";

/** @type {(puzzle: Puzzle, page: string) => string} */
export function linkTo(puzzle, page) {
  // A grid string of another size could be read in another alphabet, or with other boxes.
  const plain = puzzle.size === 9 && Object.keys(puzzle).length === 2;
  const text = plain ? puzzle.givens : VERSION + encodeURIComponent(JSON.stringify(puzzle));
  return `${page.replace(/[?#].*/, "")}#puzzle=${text}`;
}

/** @type {(link: string) => string | undefined} The text of the puzzle in a link to the page. */
export function textIn(link) {
  const { hash, searchParams } = new URL(link);
  const fragment = hash.match(/^#puzzle=(.*)/)?.[1];
  const text = fragment ? decoded(fragment) : searchParams.get("puzzle");
  return (text?.startsWith(VERSION) ? text.slice(VERSION.length) : text) || undefined;
}

/** @type {(link: string) => string} */
export function withoutPuzzle(link) {
  const url = new URL(link);
  url.hash = "";
  url.searchParams.delete("puzzle");
  return url.href;
}

/** @param {string} text A link that was cut short still reaches the reader, which says so. */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
