// Reads a picture onto the board. Until that succeeds, the board is left alone.

import { SudokuError } from "../../lib/index.js";
import { scan } from "../../lib/photo.js";
import { loadWords } from "../../lib/wasm/runtime.js";
import { recordOf, tab } from "../keeping.js";
import { closeDialogs, make, part, toast } from "../page.js";
import { language, say } from "../words.js";
import { askForCorners } from "./corners.js";
import { review } from "./review.js";

/** @import { Point } from "../../lib/photo/types.js" */

/** Failures that corners may mend. */
const UNFOUND = ["photo-no-grid", "photo-size"];

let reading = new AbortController();
/** @type {Promise<unknown> | undefined} */
let styled;

function loadStyles() {
  styled ??= new Promise((resolve) => {
    const link = make("link", { rel: "stylesheet", href: "built/photo.css", onload: resolve });
    link.onerror = () => {
      styled = undefined;
      link.remove();
      resolve(undefined);
    };
    document.head.append(link);
  });
  return styled;
}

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
  await Promise.all([loadWords(language(), "page-photo"), loadStyles()]);
  try {
    await read(file);
  } catch (error) {
    if (!(error instanceof SudokuError && UNFOUND.includes(error.phrase?.id ?? ""))) throw error;
    await askForCorners(file, (corners) => read(file, corners), undefined, error.message);
  }
}
