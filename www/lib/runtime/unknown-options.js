// Warns of options that no call knows. They are no error, since a newer version may know them.

import { loadWords, onDemand } from "./language.js";
import { OPTION_NAMES } from "./options.js";

/** The known names, and those already warned of. */
const quiet = new Set(OPTION_NAMES);

/**
 * @param {any} options
 * @returns {Promise<unknown> | undefined} Nothing, unless there is a warning to wait for.
 */
export function warnOfUnknown(options) {
  // A list, passed by mistake, would draw a warning for each index.
  if (typeof options !== "object" || !options || "length" in options) return undefined;
  const names = Object.keys(options).filter((name) => !quiet.has(name) && quiet.add(name));
  if (names.length === 0) return undefined;
  return Promise.all([
    loadWords(options.language, "runtime"),
    onDemand(() => import("./nearest.js")),
  ]).then(
    ([words, { closest }]) => {
      for (const name of names) {
        console.warn(words.say("option-unknown", { name, nearest: closest(name, OPTION_NAMES) }));
      }
    },
    // Without words the warning waits for the next call.
    () => names.map((name) => quiet.delete(name)),
  );
}
