// Writes the solution onto the picture.

import { solve } from "../../lib/index.js";
import { toast } from "../page.js";
import { say } from "../words.js";
import { contentOf, symbolOf } from "./cells.js";
import { showPicture } from "./viewer.js";

/**
 * @import { Point } from "../../lib/photo/types.js"
 * @import { Puzzle } from "../../lib/types.js"
 */

const MISSING = "#0a6b3d";
const CORRECTED = "#c4160b";

/** @type {(file: Blob, crossings: Point[], puzzle: Puzzle) => Promise<void>} */
export async function showSolution(file, crossings, puzzle) {
  const { status, solution } = await solve(puzzle, { budget: 1e6 });
  if (status !== "unique" || !solution) return toast(say("page-photo-no-solution"));
  const { context } = await showPicture(file, say("page-photo-on-photo"));
  const { size } = puzzle;
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(context, {
    font: "600 68px system-ui, sans-serif",
    strokeStyle: "#fff",
    lineWidth: 9,
  });
  for (const [cell, right] of [...solution].entries()) {
    const { role, mark } = contentOf(puzzle, cell);
    if (mark === right) continue;
    const first = cell + Math.floor(cell / size);
    const [[x, y], across, down] = [0, 1, size + 1].map((step) => crossings[first + step]);
    context.save();
    // A cell is 100 by 100, however it lies in the picture.
    const axes = [across[0] - x, across[1] - y, down[0] - x, down[1] - y].map((it) => it / 100);
    context.transform(axes[0], axes[1], axes[2], axes[3], x, y);
    if (role === "answer") {
      context.fillStyle = "#fffc";
      context.fillRect(6, 6, 88, 88);
    }
    context.fillStyle = role === "answer" ? CORRECTED : MISSING;
    context.strokeText(symbolOf(puzzle, right), 50, 54, 84);
    context.fillText(symbolOf(puzzle, right), 50, 54, 84);
    context.restore();
  }
}
