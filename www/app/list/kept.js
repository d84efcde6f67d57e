// A tab's list outlasts a reload: its files go into a database, and its place into the session.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import { LIST_KEY } from "../places.js";

/** @import { View } from "./rows.js" */

/** @typedef {Omit<View, "list"> & { id: number, isOpen: boolean }} Place */

/** A closed tab cannot clear up after itself, so the oldest lists make way. */
const MOST_KEPT = 4;

const store = createStore("lowbit-sudoku-lists", "v2");

/**
 * Where storage is blocked or full, the list lasts as long as the page.
 * @param {(string | Blob)[]} sources
 * @returns {number} The list's id.
 */
export function keepSources(sources) {
  const id = Date.now();
  const write = async () => {
    await set(id, sources, store);
    await delMany((await keys(store)).slice(0, -MOST_KEPT), store);
  };
  write().catch(() => {});
  return id;
}

/** @param {Place} [place] None, to forget the list. */
export function keepPlace(place) {
  try {
    if (place) sessionStorage.setItem(LIST_KEY, JSON.stringify(place));
    else sessionStorage.removeItem(LIST_KEY);
  } catch {
    // As above.
  }
}

/** @returns {Promise<{ place: Place, sources: (string | Blob)[] } | undefined>} */
export async function recall() {
  try {
    const place = JSON.parse(sessionStorage.getItem(LIST_KEY) ?? "");
    const sources = await get(place.id, store);
    if (sources) return { place, sources };
  } catch {
    // As above.
  }
  keepPlace();
  return undefined;
}
