"""The typefaces that pictures are drawn with. `python fonts.py FOLDER` fetches them from Debian."""

import functools
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# Debian's packages, without `fonts-`. One that stands twice is drawn twice as often.
PRINT = """liberation liberation urw-base35 urw-base35 texgyre texgyre dejavu-core roboto-unhinted
roboto-unhinted inter inter open-sans cantarell league-spartan comic-neue crosextra-carlito
quicksand firacode comfortaa linuxlibertine sil-charis karla adf-gillius adf-universalis
b612 clear-sans go jetbrains-mono tuffy vollkorn roboto-slab sil-andika""".split()
PEN = "dkg-handwriting humor-sans bwht kristi sjfonts".split()
HELD_OUT_PRINT = "lato crosextra-caladea manrope paratype cabin oxygen".split()
HELD_OUT_PEN = "breip rufscript".split()

UNFIT = re.compile(r"D050|Symbol|Z003|chorus|math|Hair|Thin|ExtraL|UltraL|_[IK]\.|Keyb|Initial", re.I)
SLANTED = re.compile(r"Italic|Oblique|It\.|I\.|_R.?I", re.I)


@functools.cache
def faces(folder: Path, package: str, slanted: bool = False) -> list[Path]:
    files = sorted(path for path in (folder / package).rglob("*.[ot]tf") if path.is_file())
    files = [path for path in files if not UNFIT.search(path.name)]
    if not files:
        raise SystemExit(f"No fonts in {folder / package}. Run fonts.py first.")
    return [path for path in files if bool(SLANTED.search(path.name)) == slanted] or files


@functools.cache
def font(face: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(face), 80, layout_engine=ImageFont.Layout.BASIC)


@functools.cache
def glyph(face: Path, text: str, bolder: int = 0) -> Image.Image:
    """The ink of a text, cropped."""
    mask = Image.new("L", (100 * len(text) + 60, 180))
    ImageDraw.Draw(mask).text((30, 30), text, 255, font(face), stroke_width=bolder)
    return mask.crop(mask.getbbox() or (0, 0, 8, 8))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for name in sorted({*PRINT, *PEN, *HELD_OUT_PRINT, *HELD_OUT_PEN}):
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(["apt-get", "download", f"fonts-{name}"], cwd=scratch, check=True)
            package = next(Path(scratch).glob("*.deb"))
            subprocess.run(["dpkg-deb", "-x", package, Path(sys.argv[1]) / name], check=True)
