// The list of rules to choose from, by kind, with a search.

import { html, set, write } from "../view/dom.js";

/** @import { Panel } from "../modes/face.js" */
/** @import { Session } from "../session.js" */
/** @import { Variant } from "../tools/clues.js" */
/** @import { Catalogue } from "./catalogue.js" */

/** @type {[heading: string, forms: Variant["form"][]][]} */
const KINDS = [
  ["element-kind-lines", ["line"]],
  ["element-kind-borders", ["edge", "corner"]],
  ["element-kind-cells", ["mark"]],
  ["element-kind-areas", ["area", "groups"]],
  ["element-kind-outside", ["side", "diagonal"]],
  ["element-kind-whole", ["flag"]],
];

/** @type {(session: Session, catalogue: Catalogue) => Panel} */
export function picker(session, catalogue) {
  const { text, act, wording } = session;
  const search = html("input", { type: "search", autocomplete: "off" });
  const list = html("div", { class: "choices" });
  const nothing = html("p", { role: "note" });
  const node = html("div", { class: "drawer picker" }, search, list);
  /** @type {{ key: string, isFlag: boolean, node: HTMLElement }[]} */
  let choices = [];
  let edition = "";

  /** @type {(key: string) => boolean} */
  const isOn = (key) => Boolean(Reflect.get(session.state.puzzle.rules ?? {}, key));

  /** @param {Pick<Variant, "key" | "form">} variant */
  function choice({ key, form }) {
    const { name, meaning } = catalogue.describe(key);
    const label = key === "cages" ? text("element-overlapping-cage") : name;
    const parts = [html("b", {}, label), html("small", { id: `meaning-${key}` }, meaning)];
    const naming = { "aria-label": label, "aria-describedby": `meaning-${key}` };
    const node = html("button", { type: "button", part: "button", name: key, ...naming }, ...parts);
    node.onclick = () => {
      if (form === "flag") return act({ type: "rules", rules: { [key]: !isOn(key) } });
      search.value = "";
      act(key === "extraRegions" ? { type: "pen", pen: key } : { type: "variant", key });
    };
    choices.push({ key, isFlag: form === "flag", node });
    return node;
  }

  function build() {
    /** @type {Pick<Variant, "key" | "form">[]} */
    const all = [
      { key: "extraRegions", form: "area" },
      { key: "cages", form: "area" },
      { key: "antiKnight", form: "flag" },
      { key: "antiKing", form: "flag" },
      ...catalogue.variants,
    ];
    choices = [];
    const sections = KINDS.map(([heading, forms]) =>
      html(
        "div",
        { role: "group", "aria-label": text(heading) },
        html("span", { "aria-hidden": "true" }, text(heading)),
        ...all.filter(({ form }) => forms.includes(form)).map(choice),
      ),
    );
    list.replaceChildren(...sections, nothing);
  }

  function render() {
    const now = `${wording.edition} ${catalogue.isReady}`;
    if (catalogue.isReady && edition !== now) build();
    edition = now;
    const label = text("element-find-rule") || text("element-variants");
    set(search, { "aria-label": label, placeholder: label });
    const words = search.value.toLowerCase().split(/\s+/);
    for (const { key, isFlag, node } of choices) {
      const said = `${key} ${node.textContent}`.toLowerCase();
      const hidden = !words.every((word) => said.includes(word));
      set(node, { hidden, "aria-pressed": isFlag && String(isOn(key)) });
    }
    write(nothing, choices.every(({ node }) => node.hidden) ? text("element-no-such-rule") : "");
  }

  search.oninput = render;
  search.onkeydown = ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    const shown = choices.filter(({ node }) => !node.hidden);
    const wanted = search.value.trim().toLowerCase();
    const named = shown.find(({ node }) => node.ariaLabel?.toLowerCase().includes(wanted));
    (named ?? shown[0])?.node.click();
  };
  return { node, render };
}
