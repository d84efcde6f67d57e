// A list of steps: beside the board on a wide screen, and in a dialog on any other.

import { furnish } from "../furnish.js";
import { make, part } from "../page.js";
import styles from "./lists.css";
import markup from "./lists.html";

furnish(markup, styles);

const dialog = part("steps-dialog", HTMLDialogElement);
const [side, list] = [part("steps"), part("steps-list")];

/** @type {(items: Node[], signal: AbortSignal) => void} It stays until `signal` aborts. */
export function offerList(items, signal) {
  list.replaceChildren(...items);
  side.hidden = false;
  signal.addEventListener("abort", () => {
    side.hidden = true;
    dialog.close();
  });
}

export function openList() {
  dialog.append(list);
  dialog.showModal();
  list.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
dialog.onclose = () => side.append(list);

/** @type {(choose: () => void, ...label: (Node | string)[]) => HTMLButtonElement} */
export function choice(choose, ...label) {
  const onclick = () => {
    dialog.close();
    choose();
  };
  return make("button", { type: "button", onclick }, ...label);
}

/** @param {Element} [button] */
export function markCurrent(button) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button?.setAttribute("aria-current", "step");
  button?.scrollIntoView({ block: "nearest" });
}
