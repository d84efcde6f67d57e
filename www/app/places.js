// The browser's history. A place names the entry that the tab holds, and whether a panel is open.

/** @import { Move, Place } from "./library/tab.js" */

export const LIST_KEY = "lowbit-sudoku:v2:list";

/** Whether this tab had a list before it was reloaded. */
export function hadList() {
  try {
    return LIST_KEY in sessionStorage;
  } catch {
    return false;
  }
}

/** @returns {(Place & { panel?: boolean }) | null} */
export const currentPlace = () => (history.state?.version === 2 ? history.state : null);

/** @type {(place: Place, move: Move) => void} */
export function mark(place, move) {
  const old = currentPlace();
  const address = new URL(location.href);
  if (move !== "stay") {
    address.hash = "";
    address.searchParams.delete("puzzle");
  }
  const isSame = old?.id === place.id && old.writer === place.writer && old.draft === place.draft;
  if (isSame && address.href === location.href) return;
  const state = { version: 2, ...place, panel: move !== "push" && old?.panel };
  // The place of a panel is used again, or Back would have to be pressed twice.
  write(move === "push" && !old?.panel ? "pushState" : "replaceState", state, address);
}

/** Gives an open panel a place of its own, so that Back closes it. */
export function markPanel() {
  if (!currentPlace()?.panel) write("pushState", { ...currentPlace(), version: 2, panel: true });
}

/** @type {(how: "pushState" | "replaceState", state: object, address?: URL) => void} */
function write(how, state, address) {
  try {
    history[how](state, "", address);
  } catch {
    // Safari refuses more than a hundred in a few seconds. The next edit tries again.
  }
}
