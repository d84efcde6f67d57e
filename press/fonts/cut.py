"""Cuts the two fonts of this folder out of WenQuanYi Micro Hei. It needs fontTools.

python3 press/fonts/cut.py /usr/share/fonts/truetype/wqy/wqy-microhei.ttc
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont


def in_charset(encoding, leads):
    pairs = (bytes([lead, trail]) for lead in leads for trail in range(0x40, 0xFF))
    return {ord(char) for pair in pairs for char in pair.decode(encoding, "ignore")}


def cut(name, characters):
    font = TTFont(sys.argv[1], fontNumber=0, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "FFTM", "kern", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(Path(__file__).with_name(name))


# A browser fetches the second font only for a character that the first one lacks.
EAST = 0x2E80
western = {*range(0x20, 0x530), *range(0x1E00, EAST)}
# All of GB 2312, and the common characters of Big5.
chinese = in_charset("gb2312", range(0xA1, 0xF8)) | in_charset("big5", range(0xA1, 0xC7))
cut("western.ttf", western)
cut("chinese.ttf", {code for code in chinese | {*range(0x3000, 0x3100)} if code >= EAST})
