// Chooses light or dark to suit the colours that the host has set, whatever the visitor prefers.

import { html, set } from "./dom.js";

/** @type {(colour: string) => boolean | undefined} Nothing, for one that is unset or see-through. */
function isLight(colour) {
  const [red, green, blue, alpha = 1] = (colour.match(/[\d.e-]+/g) ?? []).map(Number);
  const shows = colour.startsWith("color(") && alpha > 0.5;
  return shows ? 0.3 * red + 0.6 * green + 0.1 * blue > 0.5 : undefined;
}

/**
 * The styles give the probe the host's colours, with a transition that tells of any change.
 * @param {HTMLElement} themed
 */
export function watchTheme(themed) {
  const probe = html("i", { class: "probe" });
  function follow() {
    const style = getComputedStyle(probe);
    const names = ["paper", "background", "ink"];
    const isThemed = names.some((name) => style.getPropertyValue(`--sudoku-${name}`));
    const light =
      isLight(style.backgroundColor) ?? isLight(style.borderTopColor) ?? !isLight(style.color);
    set(themed, { "data-scheme": isThemed && (light ? "light" : "dark") });
  }
  probe.ontransitionend = follow;
  return { probe, follow };
}
