// Steps through the solutions of a puzzle that has several, finding each when it is asked for.

import { solutions } from "../index.js";

/** @import { Model } from "./model.js" */

/** @param {Model} model */
export async function tour(model) {
  const signal = model.errand();
  const source = solutions(model.puzzle, { signal })[Symbol.asyncIterator]();
  signal.addEventListener("abort", () => source.return?.().catch(() => {}));
  /** @type {string[]} */
  const found = [];
  const total = model.analysis?.diagnosis?.count;
  let last = total?.exact ? total.count - 1 : Number.POSITIVE_INFINITY;

  /** @param {number} wanted */
  async function show(wanted) {
    try {
      if (wanted === found.length) {
        const next = await source.next();
        if (next.done) last = found.length - 1;
        else found.push(next.value);
      }
    } catch (error) {
      if (!signal.aborted) model.fail(error);
      return;
    }
    if (signal.aborted) return;
    const { text } = model;
    const index = Math.min(wanted, last);
    const place = { number: index + 1, count: last + 1 };
    const message = text(Number.isFinite(last) ? "tour" : "tourOpen", place);
    const actions = [
      { label: text("previous"), run: () => show(index - 1), disabled: index === 0 },
      { label: text("next"), run: () => show(index + 1), disabled: index === last },
      { label: text("close"), run: () => model.errand() },
    ];
    model.update({ aside: { message, note: "", actions, solution: found[index] } });
  }
  await show(0);
}
