// Holds one picture in the photo module. It runs in a worker where there can be one.

import { checkDimensions, checkHeader, Pixels, start } from "../wasm/photo-glue.js";

/**
 * @import { Scan } from "../wasm/photo-glue.js"
 * @import { Point, Rgba } from "./types.js"
 *
 * @typedef {Uint8Array<ArrayBuffer> | ImageBitmap | Rgba} Source
 * @typedef {{ module: WebAssembly.Module, source: Source, corners: Point[], straightened: boolean }} Start
 *
 * A picture to read, or the one solution of the clues that were asked about: empty if they lack it.
 * @typedef {Start | { solution: Uint8Array }} Order
 *
 * `digits` are the clues, the answers and the doubts; or, alone, clues for the solver to judge.
 * @typedef {object} Progress
 * @property {Uint8Array[]} digits
 * @property {[number, number]} box
 * @property {string} alphabet
 * @property {Point[]} crossings
 * @property {Rgba} [straightened]
 *
 * @typedef {Progress | { refusal: (string | number)[] }} Report
 */

/** About what the module works with; far less than a phone's canvas can hold. */
const MOST_PIXELS = 3_200_000;
/** The side of the straightened picture: a multiple of every size. */
const STRAIGHT = 720;

/** The browser knows more formats than the module, and is faster. @param {Source} source */
async function decodedByBrowser(source) {
  if (!(source instanceof Uint8Array)) return source;
  checkHeader(source);
  if (typeof OffscreenCanvas !== "function") return source;
  // Where it fails, the module names the cause.
  return createImageBitmap(new Blob([source])).catch(() => source);
}

/**
 * @param {Source} source
 * @returns {Promise<{ pixels: Pixels, scale: Point }>} The scale is from the source to the pixels.
 */
async function pixelsOf(source) {
  const image = await decodedByBrowser(source);
  if (image instanceof Uint8Array) return { pixels: Pixels.decode(image), scale: [1, 1] };
  const { width, height } = image;
  checkDimensions(width, height);
  /** @param {Rgba} rgba */
  const from = ({ data, width, height }) =>
    new Pixels(width, height, new Uint8Array(data.buffer, data.byteOffset, data.length));
  if ("data" in image) return { pixels: from(image), scale: [1, 1] };

  // Halving is the one way that every browser shrinks without losing thin lines.
  /** @type {ImageBitmap | OffscreenCanvas} */
  let larger = image;
  for (;;) {
    const factor = larger.width * larger.height > MOST_PIXELS ? 2 : 1;
    const [wide, high] = [larger.width, larger.height].map((side) => Math.ceil(side / factor));
    /** @type {OffscreenCanvas} */
    const canvas = new OffscreenCanvas(wide, high);
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new RangeError("no canvas");
    context.drawImage(larger, 0, 0, wide, high);
    if (wide * high <= MOST_PIXELS) {
      if (image !== source) image.close();
      const pixels = from(context.getImageData(0, 0, wide, high));
      return { pixels, scale: [wide / width, high / height] };
    }
    larger = canvas;
  }
}

export class Reader {
  /** @type {{ scan: Scan, found: Omit<Progress, "digits"> } | undefined} */
  #open;

  /**
   * @param {Order} order
   * @returns {Promise<Report>}
   */
  async obey(order) {
    try {
      if ("source" in order) this.#open = await find(order);
      else this.#open?.scan.judge(order.solution);
      if (!this.#open) throw new TypeError("no picture");
      const { straightened, ...found } = this.#open.found;
      const digits = this.#open.scan.digits();
      return { ...found, digits, straightened: digits.length > 1 ? straightened : undefined };
    } catch (error) {
      return { refusal: Array.isArray(error) ? error : ["failed", String(error)] };
    }
  }

  close() {
    this.#open?.scan.free();
    this.#open = undefined;
  }
}

/** @param {Start} order */
async function find({ module, source, corners, straightened }) {
  await start(module);
  const { pixels, scale } = await pixelsOf(source);
  try {
    const scaled = corners.flatMap(([x, y]) => [x * scale[0], y * scale[1]]);
    const scan = pixels.read(Float32Array.from(scaled));
    const [rows, columns] = scan.boxes();
    const places = [...scan.crossings()].map((at, i) => Math.round((10 * at) / scale[i % 2]) / 10);
    /** @type {Omit<Progress, "digits">} */
    const found = {
      box: [rows, columns],
      alphabet: scan.alphabet(),
      crossings: Array.from({ length: places.length / 2 }, (_, at) => [
        places[2 * at],
        places[2 * at + 1],
      ]),
    };
    if (straightened) {
      const data = new Uint8ClampedArray(pixels.straightened(scan, STRAIGHT / (rows * columns)));
      found.straightened = { width: STRAIGHT, height: STRAIGHT, data };
    }
    return { scan, found };
  } finally {
    pixels.free();
  }
}
