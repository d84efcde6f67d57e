// Reads a file piece by piece and cuts it into parts, so that the module's memory stays small.

import { failure, invalid, phrase } from "./failure.js";
import { asBytes, kindOf } from "./input.js";
import { readyEngine } from "./load.js";
import { nameOf } from "./options.js";
import { abortable, pacer } from "./pace.js";

/**
 * @import { Engine } from "./engine.js"
 * @typedef {string | Uint8Array | Blob} Source
 * @typedef {Map<number, string>} FatalLines The lines that a reader trapped on, each with the cause.
 */

/** Small enough for the slowest format of each module to be read within a slice. */
const PIECE = { first: 128 << 10, full: 16 << 10 };
/** Each read of a Blob is a round trip to another process. */
const BLOCK = 1 << 20;

/**
 * @param {unknown} file
 * @returns {Source}
 */
export function checkFile(file) {
  if (typeof file === "string") return file;
  if (["Blob", "File"].includes(kindOf(file))) return /** @type {Blob} */ (file);
  const bytes = asBytes(file);
  if (bytes) return bytes;
  throw invalid(phrase("not-a-file", { value: nameOf(file) }));
}

/** @param {Source} file */
export const sizeOf = (file) =>
  typeof file === "object" && "size" in file ? file.size : file.length;

/**
 * The bytes of a file, each piece with how far into the file it ends.
 * @param {Source} file
 * @param {number} size
 * @returns {AsyncGenerator<[piece: Uint8Array, end: number]>}
 */
async function* pieces(file, size) {
  if (typeof file === "string") {
    const [encoder, buffer] = [new TextEncoder(), new Uint8Array(Math.min(size, 3 * file.length))];
    for (let at = 0; at < file.length; ) {
      // The slice is longer than the buffer, so the encoder chooses the cut: never inside a character.
      const { read, written } = encoder.encodeInto(file.slice(at, at + size + 1), buffer);
      at += read;
      yield [buffer.subarray(0, written), at];
    }
    return;
  }
  let end = 0;
  for await (const block of "size" in file ? blocksOf(file) : [file]) {
    for (let at = 0; at < block.length; at += size) {
      const piece = block.subarray(at, at + size);
      end += piece.length;
      yield [piece, end];
    }
  }
}

/**
 * The bytes of a Blob. Each block lasts only until the next is asked for.
 * @param {Blob} blob
 */
async function* blocksOf(blob) {
  const reader = blob.size > BLOCK ? refillingReader(blob) : undefined;
  try {
    for (let start = 0, block = new Uint8Array(reader ? BLOCK : 0); start < blob.size; ) {
      const next = reader
        ? (await reader.read(new Uint8Array(block.buffer))).value
        : new Uint8Array(await blob.slice(start, start + BLOCK).arrayBuffer());
      if (!next?.length) throw new RangeError();
      block = next;
      start += block.length;
      yield block;
    }
  } catch (cause) {
    throw failure("unreadable", phrase("file-unreadable"), { cause });
  } finally {
    reader?.cancel().catch(() => {});
  }
}

/**
 * A reader that fills one buffer again and again, where the browser has one. Without it a large
 * file leaves its own size in garbage.
 * @param {Blob} blob
 */
function refillingReader(blob) {
  try {
    return blob.stream().getReader({ mode: "byob" });
  } catch {
    return undefined;
  }
}

/** Amounts of work are weights: a classic 9×9 weighs 1, and other puzzles more. */
export class PartReader {
  #engine;
  #cutter;
  #pieces;
  #size;
  #fatalLines;
  #signal;
  #pace;
  #position = 0;
  #ended = false;
  /** Reads must not overlap. */
  #reading = Promise.resolve();

  /**
   * @param {Engine} engine
   * @param {Source} file
   * @param {FatalLines} fatalLines These become failed records, and a trap adds its line.
   * @param {AbortSignal} [signal]
   */
  constructor(engine, file, fatalLines, signal) {
    this.#engine = engine;
    this.#cutter = engine.call((wasm) => new wasm.Cutter());
    for (const [line, cause] of fatalLines) this.#cutter.avoid(line, cause);
    this.#fatalLines = fatalLines;
    this.#pieces = pieces(file, engine === readyEngine("full") ? PIECE.full : PIECE.first);
    this.#size = sizeOf(file);
    this.#signal = signal;
    this.#pace = pacer(signal);
  }

  /** Whether every record has been taken. */
  get finished() {
    return this.#ended && this.#cutter.waiting() === 0;
  }

  /** The weight that is not yet taken, if the rest of the file is like its start. */
  get weightLeft() {
    return this.#cutter.waiting() + this.#cutter.weightRead() * (this.#scale - 1);
  }

  /** The number of records in the file, if the rest is like its start. */
  get expectedLength() {
    return this.#cutter.recordsRead() * this.#scale;
  }

  get #scale() {
    return this.#position ? this.#size / this.#position : 1;
  }

  /**
   * Reads on until records of this weight are waiting, or the file ends.
   * @param {number} weight
   */
  fill(weight) {
    this.#reading = this.#reading.then(async () => {
      while (!this.#ended && this.#cutter.waiting() < weight) await this.#readPiece();
    });
    return this.#reading;
  }

  /**
   * The next waiting records, up to about this weight.
   * @param {number} weight
   * @returns {Uint8Array | undefined}
   */
  take(weight) {
    return this.#engine.call(() => this.#cutter.take(weight));
  }

  close() {
    this.#ended = true;
    this.#pieces.return(undefined);
    this.#engine.free(this.#cutter);
  }

  async #readPiece() {
    await this.#pace();
    const { value } = await abortable(this.#pieces.next(), this.#signal);
    if (this.#ended) return;
    const [piece, end] = value ?? [new Uint8Array(), this.#size];
    this.#position = end;
    this.#ended = end === this.#size;
    this.#engine.call((wasm) => {
      try {
        this.#cutter.push(piece, this.#ended);
      } catch (cause) {
        // In an instance that had trapped before, the line is not to blame.
        if (typeof cause !== "string" && !this.#engine.broken)
          this.#fatalLines.set(wasm.lineInHand(), `${cause}`);
        throw cause;
      }
    });
  }
}
