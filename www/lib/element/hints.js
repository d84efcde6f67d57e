// Help in stages: where to look, which technique, the step itself, and one press to apply it.

import { hint } from "../index.js";

/** @import { Puzzle, Step } from "../types.js" */
/** @import { Model } from "./model.js" */
/** @import { Scene } from "./picture.js" */
/** @import { Action } from "./report.js" */

/** @param {Model} model */
export async function offerHint(model) {
  const { text } = model;
  const signal = model.errand();
  const cancel = { label: text("cancel"), run: () => model.errand() };
  const waiting = setTimeout(() => {
    if (signal.aborted) return;
    model.update({ aside: { tone: "plain", message: text("searching"), actions: [cancel] } });
  }, 200);
  try {
    const found = await hint(model.puzzle, { signal });
    if (signal.aborted) return;
    if (found.kind === "step") return stages(model, found);
    if (found.kind === "solved") return model.update({ aside: { message: text("finished") } });
    const unsound = found.diagnosis.status !== "unique";
    const message = text("noHint", { reason: text("diagnosis", found.diagnosis) });
    model.update({ aside: unsound ? { message, note: "" } : { mistakes: true } });
  } catch (error) {
    if (!signal.aborted) model.fail(error);
  } finally {
    clearTimeout(waiting);
  }
}

/** @type {(model: Model, hint: { step: Step, next: Puzzle }) => void} */
function stages(model, { step, next: applied }) {
  const { text } = model;
  /** @type {(message: string, scene: Scene, next: Action) => void} */
  const show = (message, scene, next) => {
    const close = { label: text("close"), run: () => model.errand() };
    const actions = [{ ...next, primary: true }, close];
    model.update({ aside: { tone: "plain", message, scene, actions } });
  };
  const apply = () => {
    model.edit(applied);
    if (model.hideSolution) return;
    // Going back to the verdict would fill the board in, so the next hint follows.
    const next = offerHint(model);
    model.update({ aside: { scene: {} } });
    return next;
  };
  const area = { step: step.units.length ? { units: step.units } : { cells: step.cells } };
  const marks = step.eliminations.length || step.links.length ? step.marks : undefined;
  const whole = () =>
    show(text("hintStep", step), { step, marks }, { label: text("apply"), run: apply });
  const technique = () =>
    show(text("hintTechnique", step), area, { label: text("askStep"), run: whole });
  show(text("hintWhere", step), area, { label: text("askTechnique"), run: technique });
}
