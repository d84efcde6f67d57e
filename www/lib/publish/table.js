// Adds columns to a table: the calling thread cuts it into blocks, and workers fill them.

import { coreCount } from "../runtime/host.js";
import { pacer } from "../runtime/pace.js";
import { LIBRARY, loadEngine, loadWords, publishing } from "../wasm/runtime.js";
import { inLanes } from "./lanes.js";
import { bytesOf, jsonOf } from "./options.js";
import { withSheet } from "./press.js";

/**
 * @import { Words } from "../runtime/words.js"
 * @import { Phrase } from "../types.js"
 * @import { Table, TableOptions } from "./types.js"
 *
 * As `src/table/fill.rs` gives it.
 * @typedef {{ phrase: Phrase, isBad: boolean, hasPlace: boolean }} Problem
 * @typedef {{ texts: string[], problems: Problem[], rows: number }} Filled
 */

const PIECE = 256 << 10;
const COUNT_LIMIT = 1_000_000;
const TYPES = { csv: "text/csv", tsv: "text/tab-separated-values", jsonl: "application/jsonl" };

/** @type {(file: Blob, options: TableOptions) => Promise<Table>} */
export const fillTable = (file, options) =>
  withSheet(
    file,
    options,
    (text) => fill(text, options),
    ({ rows, invalid }) => rows > invalid,
  );

/** @type {(file: Blob, options: TableOptions) => Promise<Table>} */
async function fill(file, options) {
  const { signal, language, workers, onProgress } = options;
  const [{ fillBlock, ownEngine }, shared, words] = await Promise.all([
    publishing(options),
    loadEngine("full", signal),
    loadWords(language, ...LIBRARY),
  ]);
  const engine = await ownEngine(shared);
  const cutter = engine.call((wasm) => new wasm.TableCutter(wishesOf(options)));
  /** @type {Omit<Table, "blob">} */
  const result = { format: "csv", columns: [], rows: 0, invalid: 0 };
  let [head, filledBytes] = ["", 0];

  async function* blocks() {
    const pace = pacer(signal);
    for (let start = 0, isLast = false; !isLast; start += PIECE) {
      await pace();
      const piece = await bytesOf(file.slice(start, start + PIECE));
      isLast = start + PIECE >= file.size;
      const [top, plan, cut] = JSON.parse(engine.call(() => cutter.push(piece, isLast)));
      head += top;
      if (!plan) continue;
      const { output, names } = JSON.parse(plan);
      result.format = output.Delimited ? (output.Delimited === 9 ? "tsv" : "csv") : "jsonl";
      result.columns = names;
      for (const block of cut) yield { plan, block };
    }
  }

  const lanes = workers ?? coreCount();
  const parts = await inLanes(blocks(), lanes, signal, async ({ plan, block }, signal) => {
    const texts = [];
    /** @type {AsyncIterable<Filled>} */
    const pieces = fillBlock(plan, block, { signal, workers });
    for await (const filled of pieces) {
      result.rows += filled.rows;
      result.invalid += filled.problems.filter(({ isBad }) => isBad).length;
      texts.push(worded(filled, result.format, words));
    }
    filledBytes += block.text.length;
    onProgress?.({ done: result.rows, fraction: Math.min(1, filledBytes / file.size) });
    return new Blob(texts);
  });
  onProgress?.({ done: result.rows, fraction: 1 });
  return { blob: new Blob([head, ...parts], { type: TYPES[result.format] }), ...result };
}

/** @param {TableOptions} options */
function wishesOf({ columns, puzzleColumn, format, spreadsheet, limit, budget }) {
  // JSON has no infinity.
  const [most, nodes] = [limit ?? COUNT_LIMIT, budget ?? Infinity].map((it) =>
    Math.min(it, 2 ** 64),
  );
  const wishes = {
    columns: columns ?? [],
    spreadsheet: spreadsheet ?? false,
    limit: most,
    budget: nodes,
  };
  return jsonOf({ ...wishes, format, puzzleColumn });
}

/** @type {(filled: Filled, format: Table["format"], words: Words) => string} */
function worded({ texts, problems }, format, words) {
  const inQuotes = (/** @type {string} */ text) =>
    format === "jsonl" ? JSON.stringify(text).slice(1, -1) : text.replaceAll('"', '""');
  const cause = (/** @type {Problem | undefined} */ problem) =>
    problem?.hasPlace ? inQuotes(words.format(problem.phrase)) : "";
  return texts.map((text, at) => text + cause(problems[at])).join("");
}
