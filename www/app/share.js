// Puts a link on the clipboard. It is not loaded on demand: Safari allows that only within the tap.

import { feature } from "./furnish.js";
import { withoutProgress } from "./library/entry.js";
import { linkTo } from "./link.js";
import { toast } from "./page.js";
import { say } from "./words.js";

/** @import { SavedPuzzle } from "../lib/element.js" */

/** @param {Promise<string>} text A page without HTTPS has no clipboard, and a user may deny it. */
async function copied(text) {
  const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
  // The caller tells of that failure.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** @param {Pick<SavedPuzzle, "puzzle" | "mode" | "finished">} shared */
export async function share({ puzzle: whole, mode, finished }) {
  // The answers of a finished game are its solution.
  const puzzle = finished ? withoutProgress(whole) : whole;
  const link = linkTo({ puzzle, mode });
  const [text, done] = await Promise.all([link, copied(link)]);
  if (!done) (await feature(() => import("./copy.js"), "page-more")).offerLink(text);
  else if (mode !== "play") toast(say("page-link-copied"));
  else if (puzzle.entries || puzzle.marks) toast(say("page-link-copied-progress"));
  else toast(say("page-link-copied-game"));
}
