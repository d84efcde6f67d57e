// The batch ratios as a bar chart.

import { ratios, setName } from "./tables.js";

const COLOURS = ["#1f4e9e", "#5b9bd5", "#e08a1e"];
const [LEFT, TOP, WIDTH, BAR, GAP] = [90, 56, 560, 13, 14];

/**
 * @param {string[]} files
 * @param {import("./targets.js").Measured[]} measured
 * @returns {string} An SVG document.
 */
export function chart(files, measured) {
  const series = measured.map((one) => ratios(one, "batch"));
  const scale = WIDTH / Math.ceil(Math.max(...series.flat()));
  const group = series.length * BAR + GAP;
  const bottom = TOP + files.length * group;
  /** @type {(x: number, y: number, words: string, style?: string) => string} */
  const text = (x, y, words, style = "") =>
    `<text x="${Math.round(x)}" y="${y}"${style}>${words.replace(/[<&]/g, " ")}</text>`;
  /** @type {(x: number, y: number, width: number, index: number) => string} */
  const bar = (x, y, width, index) =>
    `<rect x="${x}" y="${y}" width="${Math.round(width)}" height="${BAR - 2}" fill="${COLOURS[index]}"/>`;

  const legend = measured.flatMap(({ target }, index) => [
    bar(LEFT + 110 * index, 32, BAR, index),
    text(LEFT + 110 * index + 18, 42, target),
  ]);
  const bars = files.flatMap((file, set) => [
    text(LEFT - 8, TOP + set * group + (group - GAP) / 2 + 3, setName(file), ' text-anchor="end"'),
    ...series.flatMap((each, index) => {
      const [y, width] = [TOP + set * group + index * BAR, each[set] * scale];
      return [
        bar(LEFT, y, width, index),
        text(LEFT + width + 5, y + 10, `${each[set].toFixed(1)}×`),
      ];
    }),
  ]);
  const title = "Batch speed, as a multiple of the crate sudoku 0.8 on the same target";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 ${bottom + 22}" font-family="sans-serif" font-size="12" fill="#222">`,
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(LEFT, 20, title, ' font-weight="bold"'),
    ...legend,
    ...bars,
    `<path d="M${Math.round(LEFT + scale)} ${TOP - 4}V${bottom - 4}" stroke="#222" stroke-dasharray="3"/>`,
    text(LEFT + scale, bottom + 10, "the crate", ' text-anchor="middle"'),
    "</svg>\n",
  ].join("\n");
}
