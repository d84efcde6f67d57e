// Share links. Their forms are read and written in Rust, in src/link.

import { ask } from "../lib/wasm/runtime.js";

/** @import { SavedPuzzle } from "../lib/element.js" */

/** @type {(text: string) => boolean} Spares other addresses a wait for the WebAssembly. */
export const mayHoldPuzzle = (text) => text.includes("puzzle=");

/**
 * @param {string} address
 * @returns {Promise<{ mode: SavedPuzzle["mode"], text: string, restored: number } | null>}
 */
export const readLink = (address) => ask("readLink", address);

/** @type {(shared: Pick<SavedPuzzle, "puzzle" | "mode">) => Promise<string>} */
export const linkTo = ({ puzzle, mode }) =>
  ask("writeLink", [location.href, mode, JSON.stringify(puzzle)].join("\n"));
