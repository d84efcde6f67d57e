"""Cuts the drawn pictures, and the newspaper photos that are not held out, into `tiles.npz`."""

import argparse
import csv
import subprocess
from pathlib import Path

import numpy as np


def rows(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def is_held_out(clues: str) -> bool:
    """A third of the puzzles, with all their photos. `tests/photo/pictures.js` has the same rule."""
    return sum(at * int(mark) for at, mark in enumerate(clues) if mark != ".") % 3 == 0


def cut(program: Path, jobs: list[tuple[Path, str, str]]) -> np.ndarray:
    lines = "".join(f"{file}\t{round(len(clues) ** 0.5)}\t{corners}\n" for file, clues, corners in jobs)
    output = subprocess.run([program], input=lines.encode(), stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(output, np.uint8).reshape(-1, 32, 32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drawn", type=Path, help="the folder that draw.py filled")
    parser.add_argument("--cutter", type=Path, required=True, help="the built example `cut`")
    parser.add_argument("--photos", type=Path, help="a folder with index.tsv and corners.tsv")
    options = parser.parse_args()
    jobs = [(options.drawn / row["file"], row["clues"], row["corners"]) for row in rows(options.drawn / "index.tsv")]
    labels = [np.load(options.drawn / "labels.npy")]
    if options.photos:
        corners = {row.pop("file"): " ".join(row.values()) for row in rows(options.photos / "corners.tsv")}
        for row in rows(options.photos / "index.tsv"):
            if row["file"] in corners and not is_held_out(row["clues"]) and "EXIF" not in row["notes"]:
                jobs.append((options.photos / row["file"], row["clues"], corners[row["file"]]))
                labels.append(np.float32([[int(mark.replace(".", "0")), 0, 0, 0] for mark in row["clues"]]))
    np.savez(options.drawn / "tiles.npz", tiles=cut(options.cutter, jobs), labels=np.concatenate(labels))


if __name__ == "__main__":
    main()
