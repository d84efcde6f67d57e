// The answers to one or more files, as one list.

import { solveAll } from "../../lib/index.js";
import { sheets } from "../../lib/wasm/publish.js";

/** @import { Batch, BatchOptions, Totals } from "../../lib/types.js" */

/** @typedef {{ name: string, source: Blob, batch: Batch }} Sheet */

const LINE_END = /\r\n?|\n/g;
/** More than any puzzle that a person could mend. */
const LONGEST_RECORD = 20_000;

export class Sheets {
  length = 0;
  /** @type {Totals} */
  totals = { unique: 0, multiple: 0, none: 0, unknown: 0, invalid: 0 };
  /** @type {Sheet[]} */
  all = [];
  /** @type {{ name: string, error: unknown }[]} Files that could not be read at all. */
  failures = [];

  /**
   * @param {string | Blob} source
   * @param {BatchOptions} options
   */
  async add(source, options) {
    const name = source instanceof File ? source.name : "";
    try {
      const isWorkbook =
        typeof source !== "string" && (await source.slice(0, 4).text()) === "PK\x03\x04";
      const tabs = isWorkbook ? await sheets(source, { signal: options.signal }) : [];
      if (tabs.length < 2)
        return await this.#solve(name, isWorkbook ? (tabs[0]?.text ?? "") : source, options);
      for (const tab of tabs) {
        const own = `${name} (${tab.name})`;
        await this.#solve(own, tab.text, options).catch((error) =>
          this.failures.push({ name: own, error }),
        );
      }
    } catch (error) {
      this.failures.push({ name, error });
    }
  }

  /** @type {(name: string, source: string | Blob, options: BatchOptions) => Promise<void>} */
  async #solve(name, source, options) {
    const batch = await solveAll(source, options);
    this.all.push({ name, source: new Blob([source]), batch });
    this.length += batch.length;
    for (const kind of this.kinds) this.totals[kind] += batch.totals[kind];
  }

  get kinds() {
    return /** @type {(keyof Totals)[]} */ (Object.keys(this.totals));
  }

  /** @param {number} at @returns {{ sheet: Sheet, index: number }} */
  locate(at) {
    let index = at;
    for (const sheet of this.all) {
      if (index < sheet.batch.length) return { sheet, index };
      index -= sheet.batch.length;
    }
    throw new RangeError(`No row ${at}.`);
  }

  /** @param {number} at */
  statusAt(at) {
    const { sheet, index } = this.locate(at);
    return sheet.batch.at(index).status;
  }
}

/** @type {(blob: Blob) => Promise<string>} Unlike `Blob.text`, it heeds a byte order mark. */
const textOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });

/**
 * Cuts records out of their file as they were written. Ask for them in order.
 * @param {Sheet} sheet
 * @returns {(index: number) => Promise<string>}
 */
export function recordTexts({ source, batch }) {
  /** @type {string | undefined} */
  let whole;
  const ends = new RegExp(LINE_END);
  let [line, offset] = [1, 0];

  return async (index) => {
    whole ??= await textOf(source);
    const first = batch.line(index);
    for (ends.lastIndex = offset; line < first && ends.test(whole); line++) {
      offset = ends.lastIndex;
      if (line % 100_000 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    const count = index + 1 < batch.length ? Math.max(1, batch.line(index + 1) - first) : undefined;
    const lines = whole.slice(offset, offset + LONGEST_RECORD).split(LINE_END, count);
    return lines.join("\n").trimEnd();
  };
}
