// The buttons that several modes have.

import { canTravel } from "../state/history.js";
import { blank, isEmpty, same } from "../state/puzzle.js";
import { button } from "./face.js";

/** @import { Session } from "../session.js" */
/** @import { Pen } from "../state/state.js" */
/** @import { Button } from "./face.js" */

const ICONS = {
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  rules: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  hint: "M10 21h4M9 17v-2.5a6 6 0 1 1 6 0V17z",
};

/** @type {(session: Session, pen: Pen, label: string, icon?: string) => Button} */
export const penButton = ({ state, act }, pen, label, icon) =>
  button(pen, label, () => act({ type: "pen", pen }), { icon, pressed: state.pen === pen });

/** @type {(session: Session) => Promise<void>} */
const askForText = (session) =>
  session.use(
    () => import("../view/text-panel.js"),
    ({ openText }) => openText(session, ""),
  );

/**
 * Each is a list of one button, or of none if the host does not offer it.
 * @param {Session} session
 */
export function commonTools(session) {
  const { state, text, act } = session;
  /** @type {(name: keyof ICONS, label: string, run: () => unknown, disabled?: boolean) => Button[]} */
  const tool = (name, label, run, disabled) =>
    session.offers(name === "redo" ? "undo" : name)
      ? [button(name, label, run, { icon: ICONS[name], disabled })]
      : [];
  const hint = () =>
    session.use(
      () => import("../help/hints.js"),
      ({ offerHint }) => offerHint(session),
    );
  const isBare = same(state.puzzle, blank(9));
  return {
    history: [
      ...tool("undo", text("element-undo"), () => act({ type: "undo" }), !canTravel(state, "past")),
      ...tool(
        "redo",
        text("element-redo"),
        () => act({ type: "redo" }),
        !canTravel(state, "future"),
      ),
    ],
    entry: [
      ...tool("clear", text("element-clear"), () => act({ type: "clear" }), isBare),
      ...tool("paste", text("element-paste"), () => askForText(session)),
    ],
    rules: tool("rules", text("element-rules"), () =>
      act({ type: "mode", mode: "set", pen: "rules" }),
    ),
    hint: tool("hint", text("element-hint"), hint, isEmpty(state.puzzle)),
  };
}
