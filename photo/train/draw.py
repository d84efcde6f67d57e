"""Draws pictures into a folder, with an `index.tsv` that lists them.

Without --puzzles: boards of random symbols, closely framed, with `labels.npy`, for training.
With it: whole pages and screens of those puzzles in the held-out fonts, for measuring.
"""

import argparse
import random
from pathlib import Path
from random import choice, randint, uniform

import cv2
import numpy as np
from PIL import Image

from board import CLASSES, Board, Plan, chance
from scene import corners_of, photograph, surround

SYMBOLS = "123456789ABCDEFG"


def random_plan(font_folder: Path) -> Plan:
    on_screen, size = chance(0.38), 16 if chance(0.025) else 9
    variant = "killer" if size == 9 and chance(0.06) else ""
    alphabet = CLASSES[1:10] if size == 9 else CLASSES[1:-1] + CLASSES[10:-1]
    odd = [f"{digit}↻" for digit in range(1, 10)] * 2 + list("HKMNPRUVWXYaehkmnrx?#%+")
    oddness, share = choice([0, 0, 0.1, 0.2]), choice([0, 0.2]) if variant else 0.38
    clues = [choice(odd if chance(oddness) else alphabet) * chance(share) for _ in range(size * size)]
    filled = choice([0, 0.4, 0.7, 0.85]) * (size == 9) * (0.5 if on_screen else 1)
    answers = [str(randint(1, 9)) * (not clue and chance(filled)) for clue in clues]
    return Plan(size, clues, answers, on_screen, variant, font_folder, False)


def puzzle_plan(font_folder: Path, line: str, kind: str) -> Plan:
    puzzle, solution = line.split()
    size = round(len(puzzle) ** 0.5)
    spell = choice([str, lambda digit: SYMBOLS[digit - 1]])
    variant = kind if kind in ("killer", "jigsaw") else ""
    clues = ["" if mark == "." or (kind == "killer" and chance(0.85)) else spell(SYMBOLS.index(mark) + 1) for mark in puzzle]
    filled = {"handwritten": uniform(0.2, 0.9), "screenshot": choice([0, 0.2, 0.5])}.get(kind, 0) * (size <= 9)
    answers = [(str(randint(1, size)) if chance(0.02) else right) * (mark == "." and chance(filled)) for mark, right in zip(puzzle, solution)]
    return Plan(size, clues, answers, kind == "screenshot" or (bool(variant) and chance(0.5)), variant, font_folder, True)


def picture_of(plan: Plan) -> tuple[Image.Image, np.ndarray, Board]:
    whole = plan.held_out
    board = Board(plan, randint(28, 90 if whole and plan.size < 16 else 60) if plan.on_screen else 50)
    page, corners = surround(board) if whole else (board.image, corners_of(board))
    if plan.on_screen and (whole or chance(0.85)):
        scale = uniform(max(0.5, 22 / board.cell), 1) if chance(0.4) else 1
        return page.resize((round(page.width * scale), round(page.height * scale)), Image.LANCZOS), corners * scale, board
    if whole:
        return *photograph(page, corners, plan.size, uniform(28, 60), uniform(1.25, 1.9), choice([0.3, 0.6, 0.8])), board
    harsh = 0.4 if plan.on_screen or plan.size == 16 else choice([0.3, 0.6, 1, 1.15]) * (0.7 if any(plan.answers) else 1)
    return *photograph(page, corners, plan.size, uniform(22, 44), 1.12, harsh), board


def grid_string(texts: list[str]) -> str:
    return "".join(SYMBOLS[int(text) - 1] if text.isdigit() else text[:1] or "." for text in texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fonts", type=Path, required=True)
    parser.add_argument("--count", type=int, default=2400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--puzzles", type=Path, help="a puzzle and its solution on each line")
    parser.add_argument("--kinds", default="photo,screenshot,handwritten", help="also killer, jigsaw")
    options = parser.parse_args()
    random.seed(options.seed)
    np.random.seed(options.seed)
    cv2.setNumThreads(1)
    options.folder.mkdir(parents=True, exist_ok=True)
    puzzles = options.puzzles.read_text().splitlines() if options.puzzles else []
    kinds, rows, labels = options.kinds.split(","), ["file\tkind\tclues\tanswers\tcorners"], []
    for number in range(options.count):
        kind = kinds[number % len(kinds)] if puzzles else "training"
        plan = puzzle_plan(options.fonts, puzzles[number % len(puzzles)], kind) if puzzles else random_plan(options.fonts)
        image, corners, board = picture_of(plan)
        name = f"{kind}-{number}.jpg"
        image.save(options.folder / name, quality=randint(70, 98) if plan.on_screen else randint(40, 92))
        places = " ".join(f"{part:.1f}" for part in corners.flat)
        rows.append("\t".join([name, kind, grid_string(plan.clues), grid_string(plan.answers), places]))
        labels += board.labels
    (options.folder / "index.tsv").write_text("\n".join(rows) + "\n")
    if not puzzles:
        np.save(options.folder / "labels.npy", np.float32(labels))


if __name__ == "__main__":
    main()
