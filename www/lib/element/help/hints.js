// Help in stages: where to look, which technique, the step itself, and one press to apply it.

import { hint } from "../../index.js";
import { button } from "../modes/face.js";
import { framesOf } from "../shapes/frames.js";
import { withMarks } from "../state/puzzle.js";
import { isPlaying } from "../state/state.js";

/** @import { Frame, Puzzle, Step } from "../../types.js" */
/** @import { Button, Scene } from "../modes/face.js" */
/** @import { Session } from "../session.js" */

const PATIENCE_MS = 200;

/** @param {Session} session */
export async function offerHint(session) {
  const { text, state, wording } = session;
  const signal = session.errand();
  const cancel = () => [button("close", text("element-cancel"), session.errand, { look: "last" })];
  const waiting = setTimeout(() => {
    if (signal.aborted) return;
    const message = () => text("element-searching");
    session.update({
      aside: () => ({ tone: "plain", message: message(), note: "", actions: cancel(), scene: {} }),
    });
  }, PATIENCE_MS);
  try {
    // To the solver, a cell's marks are its only candidates. Partial notes are not that.
    const position = withMarks(state.puzzle, (marks, cell) =>
      state.whole.includes(cell) ? marks : [],
    );
    const found = await hint(position, { signal, language: wording.language });
    if (signal.aborted) return;
    if (found.kind === "step") return stages(session, found);
    session.errand();
    if (found.kind === "solved") return;
    const { diagnosis } = found;
    if (diagnosis.status === "unique") return session.act({ type: "check" });
    const reason = () => text("element-diagnosis", { message: diagnosis.message }, diagnosis);
    session.update({
      aside: () => ({ message: text("element-no-hint", { reason: reason() }), note: "" }),
    });
  } catch (error) {
    if (!signal.aborted) session.fail(error, () => offerHint(session));
  } finally {
    clearTimeout(waiting);
  }
}

/** @type {(session: Session, hint: { step: Step, next: Puzzle }) => void} */
function stages(session, { step, next }) {
  const { text, state } = session;
  if (isPlaying(state))
    session.dispatch({ type: "game", changes: { hints: state.game.hints + 1 } });
  /** @type {(stage: () => [message: string, onward: Button, ...moves: Button[]], scene: Scene) => void} */
  const show = (stage, scene) =>
    session.update({
      aside() {
        const [message, onward, ...moves] = stage();
        const close = button("close", text("element-close"), session.errand);
        const actions = [
          { ...onward, look: moves.length ? "primary" : "primary wide" },
          ...moves,
          close,
        ];
        return { tone: "plain", message, note: "", scene, actions };
      },
    });

  function apply() {
    /** @type {[number, number[]][]} */
    const marks = step.eliminations.map(({ cell }) => [cell, next.marks?.[cell] ?? []]);
    session.act({ type: "step", placements: step.placements, marks });
    if (session.hidesSolution) return session.errand();
    // Going back to the verdict would fill the board in, so the next hint follows.
    const following = offerHint(session);
    session.update({ aside: () => ({ scene: {}, actions: [] }) });
    return following;
  }
  const { name: technique, where } = step;
  const area = { step: step.units.length ? { units: step.units } : { cells: step.cells } };
  const marks = step.needsMarks ? step.marks : undefined;
  const frames = framesOf(step);
  /** @type {(words: string) => [string, Button]} */
  const told = (words) => [
    text("element-hint-step", { technique, text: words }, step),
    button("apply", text("element-apply"), apply),
  ];
  /** @type {(all: Frame[], frame: number) => void} */
  const link = (all, frame) => {
    /** @type {(key: string, label: string, to: number) => Button} */
    const move = (key, label, to) =>
      button(key, label, () => link(all, to), { disabled: !all[to] });
    show(
      () => [
        ...told(`${frame + 1}/${all.length} · ${all[frame].text}`),
        move("previous", text("element-previous"), frame - 1),
        move("next", text("element-next"), frame + 1),
      ],
      { step: { ...step, cells: [], frame }, marks },
    );
  };
  const whole = () => (frames ? link(frames, 0) : show(() => told(step.text), { step, marks }));
  const named = () =>
    show(
      () => [
        text("element-hint-technique", { technique, where }, step),
        button("step", text("element-ask-step"), whole),
      ],
      area,
    );
  show(
    () => [
      text("element-hint-where", { where }, step),
      button("technique", text("element-ask-technique"), named),
    ],
    area,
  );
}
