// What each rule of the puzzle means, in words for a player.

import { Catalogue } from "../editor/catalogue.js";

/** @import { Session } from "../session.js" */

/** @type {WeakMap<Session, Catalogue>} */
const catalogues = new WeakMap();

/** @type {(session: Session) => string} A line a rule. Empty until the words have come. */
export function meanings(session) {
  const keys = Object.keys(session.state.puzzle.rules ?? {}).filter((key) => key !== "box");
  // A setter has them in the picker and the list.
  if (!keys.length || session.state.mode === "set") return "";
  const catalogue = catalogues.get(session) ?? new Catalogue(session, false);
  catalogues.set(session, catalogue);
  catalogue.load();
  const lines = catalogue.isReady ? keys.map((key) => catalogue.describe(key).meaning) : [];
  return lines.map((line) => (lines.length > 1 ? `• ${line}` : line)).join("\n");
}
