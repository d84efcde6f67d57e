// Reads a picture onto the board. Until that succeeds, the board is left alone.

import { SudokuError } from "../../lib/index.js";
import { scan } from "../../lib/photo.js";
import { furnish } from "../furnish.js";
import { recordOf, tab } from "../keeping.js";
import { closeDialogs, part, toast } from "../page.js";
import { say } from "../words.js";
import { askForCorners } from "./corners.js";
import styles from "./photo.css";
import { review } from "./review.js";

/** @import { Point } from "../../lib/photo/types.js" */

/** Failures that corners may mend. */
const UNFOUND = ["photo-no-grid", "photo-size"];

let reading = new AbortController();

furnish("", styles);

/** @type {(file: Blob, corners?: Point[]) => Promise<void>} */
async function read(file, corners) {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  if (!corners) toast(say("page-photo-reading"));
  const found = await scan(file, { corners, signal, straightened: true }).catch((error) => error);
  if (signal.aborted) return;
  part("toast").replaceChildren();
  if (found instanceof Error) throw found;
  if (!(await tab.open(recordOf(found.puzzle)))) return;
  closeDialogs();
  review(file, found, () => askForCorners(file, (moved) => read(file, moved), found.corners));
}

/** @param {Blob} file */
export async function openPicture(file) {
  try {
    await read(file);
  } catch (error) {
    if (!(error instanceof SudokuError && UNFOUND.includes(error.phrase?.id ?? ""))) throw error;
    await askForCorners(file, (corners) => read(file, corners), undefined, error.message);
  }
}
