// The fields that say what puzzles to make.

import { furnish } from "./furnish.js";
import { part } from "./page.js";
import styles from "./recipe.css";
import fields from "./recipe.html";
import { say } from "./words.js";

/** @import { Difficulty, Recipe } from "../lib/types.js" */

/**
 * @param {string} id Of the part that is to hold them.
 * @param {HTMLElement} note Where to say why a choice is closed.
 * @returns {() => Recipe}
 */
export function addRecipeFields(id, note) {
  furnish(fields.replaceAll("<label>", `<label data-into="${id}">`), styles);
  const [kind, size, difficulty, symmetry] = part(id).querySelectorAll("select");
  let wanted = difficulty.value;

  part(id).onchange = ({ target }) => {
    if (target === difficulty) wanted = difficulty.value;
    for (const option of size.options) {
      option.disabled = "classic" in option.dataset && kind.value !== "classic";
    }
    if (size.selectedOptions[0].disabled) size.value = "9";
    // A size may come in one difficulty only.
    const { only } = size.selectedOptions[0].dataset;
    for (const option of difficulty.options) {
      option.disabled = option.value !== (only ?? option.value);
    }
    difficulty.value = only ?? wanted;
    note.textContent = only ? say("page-create-only-easy") : "";
  };

  return () => ({
    kind: /** @type {Recipe["kind"]} */ (kind.value),
    size: Number(size.value),
    difficulty: /** @type {Difficulty} */ (difficulty.value),
    symmetry: symmetry.value,
    gentle: true,
  });
}
