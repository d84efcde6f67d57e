"""Draws the pictures of `tests/photo/drawn`, in the held-out fonts: `python fixtures.py FONTS`."""

import random
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

import fonts
from board import Board, Plan
from draw import grid_string
from scene import photograph, surround

FOLDER = Path(__file__).parents[2] / "tests/photo/drawn"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
# Right, but for the 9 in r1c4.
ANSWERS = "..49.8.12.72...34.1..34.5.7.59..142..26.5.79..13" + "." * 33
SIX = "5....2..4.1.6.5..........6...14..6.."
FOUR = "1..4..1..3..4..3"
SIXTEEN = [str((row * 4 + row // 4 + column) % 16 + 1) * ((row * 7 + column * 3) % 5 < 3) for row in range(16) for column in range(16)]


def main() -> None:
    font_folder, rows = Path(sys.argv[1]), ["file\tkind\tclues\tanswers\tcorners"]
    FOLDER.mkdir(exist_ok=True)

    def draw(name: str, kind: str, clues, answers: str = "", seed: int = 1, **saving) -> Image.Image:
        random.seed(seed)
        np.random.seed(seed)
        texts = [[mark.strip(".") for mark in grid] for grid in (clues, answers or "." * len(clues))]
        size, variant = round(len(clues) ** 0.5), kind * (kind in ("killer", "jigsaw"))
        board = Board(Plan(size, *texts, kind == "screenshot", variant, font_folder, True), 36 if size == 16 else 44)
        image, corners = surround(board)
        if kind != "screenshot":
            image, corners = photograph(image, corners, size, 36, 1.35, 0.3)
        (image.quantize(96) if name.endswith("png") else image).save(FOLDER / name, quality=70, **saving)
        rows.append("\t".join([name, kind, *map(grid_string, texts), " ".join(f"{part:.0f}" for part in corners.flat)]))
        return image

    photo = draw("photo.jpg", "photo", PUZZLE)
    draw("half-done.jpg", "handwritten", PUZZLE, ANSWERS, 2)
    draw("light.png", "screenshot", PUZZLE, ANSWERS, 3)
    draw("dark.webp", "screenshot", PUZZLE, ANSWERS, 4)
    draw("clash.png", "screenshot", "55" + PUZZLE[2:], seed=5)
    draw("unsolvable.jpg", "photo", "531" + PUZZLE[3:], seed=6)
    draw("many.jpg", "photo", "." * 18 + PUZZLE[18:], seed=7)
    draw("four.gif", "screenshot", FOUR, seed=8)
    draw("six.jpg", "photo", SIX, seed=9)
    draw("sixteen.png", "screenshot", SIXTEEN, seed=10)
    draw("killer.jpg", "killer", "." * 81, seed=11)
    draw("jigsaw.jpg", "jigsaw", PUZZLE, seed=12)
    (FOLDER / "index.tsv").write_text("\n".join(rows) + "\n")

    tag = Image.Exif()
    tag[0x112] = 6
    photo.rotate(90, expand=True).save(FOLDER / "tagged.jpg", quality=60, exif=tag)
    photo.rotate(90, expand=True).save(FOLDER / "sideways.jpg", quality=60)
    photo.rotate(180).save(FOLDER / "upside-down.jpg", quality=60)
    crossword = Image.new("L", (420, 420), 255)
    pen, face = ImageDraw.Draw(crossword), fonts.font(fonts.faces(font_folder, "lato")[0]).font_variant(size=26)
    for at in range(81):
        x, y = 30 + at % 9 * 40, 30 + at // 9 * 40
        pen.rectangle((x, y, x + 40, y + 40), 0 if at % 7 == 3 else 255, 0)
        pen.text((x + 20, y + 20), random.choice("AEHIMNORSTW  "), 0, face, "mm")
    crossword.save(FOLDER / "crossword.png")


if __name__ == "__main__":
    main()
