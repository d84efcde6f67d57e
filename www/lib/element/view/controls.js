// All that stands beside the board: the verdict and its buttons, the keypad and the tools.

import { button } from "../modes/face.js";
import { noticeOf } from "../modes/verdict.js";
import { symbolsOf } from "../state/puzzle.js";
import { html, icon, renderButtons, set, write } from "./dom.js";

/** @import { Button, Report } from "../modes/face.js" */
/** @import { Session } from "../session.js" */
/** @import { Action } from "../state/state.js" */

const ICONS = {
  good: "M7.5 12.5l3 3 6-7",
  open: "M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17v0",
  bad: "M12 7v6M12 17v0",
  plain: "M12 11v6M12 7v0",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  skip: "M5 12h14M13 6l6 6-6 6",
  blank: "M6 6h12v12H6z",
};

/** The second tap of a double tap comes within this time. */
const DOUBLE_TAP_MS = 350;

/** @type {(parent: Element, child?: Element) => void} */
function hold(parent, child) {
  if (parent.firstChild !== (child ?? null)) parent.replaceChildren(...(child ? [child] : []));
}

export class Controls {
  #badge = icon("");
  #headline = html("strong");
  #detail = html("span");
  #note = html("span", { class: "note" });
  #status = html("span", { role: "status", part: "status" }, this.#headline, this.#detail);
  #verdict = html("p", { class: "verdict" }, this.#badge, this.#status, this.#note);
  #field = html("span");
  #buttons = html("span");
  #slot = html("slot", { name: "actions" });
  #actions = html("div", { class: "actions" }, this.#field, this.#buttons, this.#slot);
  #keypad = html("div", { class: "keypad", part: "keypad", role: "group" });
  #pens = html("div", { class: "pens", part: "pens", role: "group" });
  #keys = html("div", { class: "keys" }, this.#keypad, this.#pens);
  #panel = html("div", { class: "panel", part: "panel" });
  #tools = html("div", { class: "tools", part: "tools" });
  #pad = html("div", { class: "pad" }, this.#panel, this.#keys, this.#tools);
  node = html(
    "div",
    { class: "side" },
    this.#verdict,
    this.#actions,
    this.#pad,
    html("slot", { name: "panel" }),
  );
  /** @type {{ node: HTMLElement, time: number } | undefined} */
  #pressed;
  #said = "";

  constructor() {
    // A press leaves the focus on the board, so that typing goes on.
    for (const node of [this.#keys, this.#tools, this.#buttons]) {
      node.onmousedown = (event) => event.preventDefault();
    }
    const remember = (/** @type {MouseEvent} */ event) => {
      const node = event.composedPath().find((target) => target instanceof HTMLButtonElement);
      this.#pressed = node && event.detail ? { node, time: performance.now() } : undefined;
    };
    this.node.addEventListener("click", remember, true);
  }

  /** @param {Session} session */
  render(session) {
    const { face, locked, scene, wording } = session;
    const aside = scene ? undefined : (session.trouble ?? session.aside?.());
    /** @type {Report} */
    const report = {
      tone: "plain",
      message: "",
      ...face?.report(),
      ...(!locked && noticeOf(session)),
      ...aside,
    };
    const { actions = [] } = report;
    const panel = locked ? undefined : (session.panel ?? face?.panel?.());
    set(this.node, { "data-wordless": !wording.ready, "data-panel": Boolean(panel) });
    this.#verdict.hidden = this.#actions.hidden = scene !== null;
    this.#pad.hidden = locked;
    hold(this.#field, aside?.actions ? undefined : report.field);
    renderButtons(this.#buttons, actions);
    // A host that names no mode counts on its buttons standing beside these.
    const isCrowded = session.state.lock !== "none" && (actions.length > 0 || !!report.field);
    this.#slot.hidden = isCrowded || Boolean(aside?.actions);
    hold(this.#panel, panel?.node);
    panel?.render();
    this.#renderKeys(session);
    renderButtons(this.#tools, face?.tools() ?? []);
    this.#renderVerdict(report);
    this.#waitOutDoubleTap();
  }

  /** @param {Report} report */
  #renderVerdict({ message, tone, note = "" }) {
    const headline = message.match(/^.*?([.!?](?= )|[。！])/)?.[0] ?? message;
    set(this.#verdict, { "data-tone": message && tone });
    set(this.#badge.children[0], { d: ICONS[tone] });
    write(this.#headline, headline);
    write(this.#detail, message.slice(headline.length));
    write(this.#note, note);
    if (this.#said === message + note) return;
    this.#said = message + note;
    // A long text scrolls, for which a keyboard needs to reach it. Measuring now would lay the
    // board out once for every message of a frame.
    requestAnimationFrame(() => {
      const scrolls = this.#verdict.scrollHeight > this.#verdict.clientHeight;
      set(this.#verdict, { tabindex: scrolls && 0 }).scrollTop = 0;
    });
  }

  /** @param {Session} session */
  #renderKeys({ face, state, text, act }) {
    const digits = symbolsOf(state.puzzle).map((symbol, index) =>
      button(`${state.mode}${index}`, symbol, () => act({ type: "digit", digit: index + 1 })),
    );
    const keys = face?.keys?.(digits) ?? digits;
    /** @type {(name: keyof ICONS, label: string, action: Action) => Button} */
    const key = (name, label, action) =>
      button(name, label, () => act(action), { icon: ICONS[name], look: "bare" });
    // Every mode has one key of its own under the board, so that the others stay where they are.
    const hasSpare = state.lock !== "none" && keys.length === digits.length;
    const blank = key("blank", text("element-blank"), { type: "digit", digit: 0 });
    const others = [
      ...(hasSpare ? [face?.spareKey?.() ?? { ...blank, look: "named" }] : []),
      key("skip", text("element-skip"), { type: "skip" }),
      key("erase", text("element-erase"), { type: "erase" }),
    ];
    // Under the board the digits take two or three rows; beside it, a square.
    const count = keys.length + others.length;
    const rows = keys.length > 16 ? 3 : 2;
    const columns = Math.ceil(count / rows);
    const side = Math.ceil((keys.length - 1) ** 0.5);
    const skip = columns * rows - count + 1;
    const layout = { columns, skip, side, rows: Math.ceil(keys.length / side) };
    for (const [name, value] of Object.entries(layout)) {
      this.#keypad.style.setProperty(`--${name}`, String(value));
    }
    set(this.#keypad, { "aria-label": text("element-keypad") });
    // With a keyboard at hand the keypad is of no use, so Tab passes it by.
    renderButtons(this.#keypad, face ? [...keys, ...others] : [], {
      part: "button key",
      tabindex: -1,
    });
    renderButtons(set(this.#pens, { "aria-label": text("element-pens") }), face?.pens?.() ?? []);
  }

  /** What takes the place of a button just pressed must not catch a second tap. */
  #waitOutDoubleTap() {
    if (!this.#pressed) return;
    const left = this.#pressed.time + DOUBLE_TAP_MS - performance.now();
    if (left > 0 && this.#pressed.node.offsetWidth) return;
    this.#pressed = undefined;
    if (left > 0) this.node.animate({ pointerEvents: ["none", "none"] }, left);
  }
}
