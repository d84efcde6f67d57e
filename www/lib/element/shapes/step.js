// The evidence of a step, drawn over the small digits.

import { svg } from "../view/dom.js";

/** @import { Candidate, Step } from "../../types.js" */
/** @import { DrawnStep } from "../modes/face.js" */

export const STYLES = /* css */ `
.token { --hue: var(--accent); }
.token rect { fill: var(--hue); stroke: var(--hue); }
.token .mark { fill: var(--paper); font-weight: 700; }
.token path { stroke: var(--hue); }
.token:is(.off, .out) rect { fill: var(--paper); }
.token:is(.off, .out, .base) .mark { fill: var(--hue); }
.token.base rect { fill: var(--tint); stroke-width: 3; }
.token.off rect { stroke-dasharray: 5 3; }
.group { fill: none; stroke: var(--accent); stroke-linecap: round; stroke-linejoin: round; opacity: .25; }
.past .link { opacity: .3; }
.now .link { stroke-width: 3; }
.token.out { --hue: var(--bad); }
.token.fin { --hue: var(--warm); }
.token.placed { --hue: var(--good); }
.token.placed rect { stroke-width: 5; }
.link { stroke: var(--warm); stroke-width: 1.5; }
.weak { stroke-dasharray: 4 3; }
.head { fill: var(--warm); stroke: none; }
`;

/** @type {(kind: string, d: string) => Element} */
const path = (kind, d) => svg("path", { class: kind, d });

/** @typedef {ReturnType<typeof import("./marks.js").marksOn>} Marks */

/** Of the frames that led to the one on show, so many keep their arrows. */
const TRAIL = 4;

/** @type {(step: DrawnStep, marks: Marks) => Element[]} */
export function drawStep(step, marks) {
  const { frames, frame, eliminations, placements } = step;
  if (!frames || frame === undefined) return draw(step, marks);
  const way = [];
  for (let at = frames[frame].after; at !== undefined; at = frames[at].after)
    way.unshift(frames[at]);
  const isLast = frame === frames.length - 1;
  const past = {
    candidates: way.flatMap(({ candidates }) => candidates),
    groups: way.flatMap(({ groups = [] }) => groups),
    links: way.slice(-TRAIL).flatMap(({ links }) => links),
  };
  const now = { ...frames[frame], ...(isLast && { eliminations, placements }) };
  return [
    svg("g", { class: "past" }, ...draw(past, marks)),
    svg("g", { class: "now" }, ...draw(now, marks)),
  ];
}

/** @type {(step: DrawnStep, marks: Marks) => Element[]} */
function draw(step, { width, centre, write }) {
  const { links = [], groups = [], candidates = [], eliminations = [], placements = [] } = step;
  const r = width * 0.55;
  /** @type {(mark: Candidate, role: string) => Element} A shape a role: none is told by colour alone. */
  const token = (mark, role) => {
    const [x, y] = centre(mark);
    const rx = role === "fin" ? 2 : r;
    const shape = svg("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx });
    const strike = role === "out" ? `M${x - r} ${y + r}L${x + r} ${y - r}` : "";
    return svg(
      "g",
      { class: `token ${role}` },
      shape,
      write(mark.cell, [mark.digit]),
      path("", strike),
    );
  };
  /** @type {(link: Step["links"][0]) => Element} A bowed arrow, clear of the digits at its ends. */
  const arrow = ({ from, to, strong }) => {
    const [[x, y], [endX, endY]] = [centre(from), centre(to)];
    const length = Math.hypot(endX - x, endY - y);
    const turn = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    const tip = Math.max(length - r - 2, r);
    const d = `M${r} 0Q${length / 2} ${length / 10} ${tip} 2`;
    const place = { class: "link", transform: `translate(${x} ${y})rotate(${turn})` };
    const head = path("head", `M${tip} 2l-13 9l-2-13z`);
    return svg("g", place, path(strong ? "strong" : "weak", d), head);
  };
  const band = (/** @type {Candidate[]} */ group) =>
    svg("path", { class: "group", d: `M${group.map(centre).join("L")}`, "stroke-width": 3 * r });
  return [
    ...groups.map(band),
    ...links.map(arrow),
    ...candidates.map((mark) => token(mark, mark.role)),
    ...eliminations.map((mark) => token(mark, "out")),
    ...placements.map((mark) => token(mark, "placed")),
  ];
}
