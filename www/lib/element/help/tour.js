// Steps through the solutions of a puzzle that has several, finding each when it is asked for.

import { solutions } from "../../index.js";
import { button } from "../modes/face.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export async function tour(session) {
  const { text, state, wording } = session;
  const signal = session.errand();
  const source = solutions(state.puzzle, { signal, language: wording.language });
  signal.addEventListener("abort", () => source.return?.().catch(() => {}));
  /** @type {string[]} */
  const found = [];
  const total = session.analysis?.diagnosis?.count;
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
      if (!signal.aborted) session.fail(error);
      return;
    }
    if (signal.aborted) return;
    const index = Math.min(wanted, last);
    const number = index + 1;
    const aside = () => ({
      message: Number.isFinite(last)
        ? text("element-tour", { number, count: last + 1 })
        : text("element-tour-open", { number }),
      note: "",
      solution: found[index],
      actions: [
        button("previous", text("element-previous"), () => show(index - 1), { disabled: !index }),
        button("next", text("element-next"), () => show(index + 1), { disabled: index === last }),
        button("close", text("element-close"), session.errand),
      ],
    });
    session.update({ aside });
  }
  await show(0);
}
