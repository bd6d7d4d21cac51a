"""stage.py ROOT FONTS OUT: makes OUT the web build's data folder, with the fonts cut down to what is used."""

import re
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

EMOJI_FONT = "NotoColorEmoji.ttf"
FIRST_EMOJI = 0x2300  # as in engine/gfx/text/fonts.c
PLACEHOLDER = ord("\N{WHITE QUESTION MARK ORNAMENT}")
# What a player's level or keyboard may bring: Latin with its accents, Greek, Cyrillic and punctuation.
ALPHABETS = (
    range(0x20, 0x180),
    [ord(letter) for letter in "ƏəȘșȚțƠơƯư"],
    range(0x300, 0x330),
    range(0x384, 0x460),
    range(0x1EA0, 0x1EFA),
    range(0x2010, 0x2040),
)
NUMBER = re.compile(r"(?:\b0x|\\u|\\U000)([0-9a-f]{4,5})\b", re.IGNORECASE)  # that may be a code point


def used_code_points(root: Path) -> set[int]:
    used: set[int] = set()
    for folder in ("engine", "game", "levels"):
        for path in (root / folder).rglob("*"):
            if path.suffix in (".c", ".h", ".ini", ".lua"):
                text = path.read_text("utf-8")
                used |= {*map(ord, text), *(int(digits, 16) for digits in NUMBER.findall(text))}
    return used


def cut_down(font: TTFont, code_points: set[int]) -> None:
    """Keeps kerning, the only layout feature that the engine reads, and the names that hold the licence."""
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True, name_IDs=["*"])
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)


def cut_down_emoji(font: TTFont, used: set[int]) -> None:
    """Every emoji that is left out becomes the placeholder."""
    known = {code for code in font.getBestCmap() if code >= FIRST_EMOJI}
    cut_down(font, known & used | {PLACEHOLDER})
    placeholder = font.getBestCmap()[PLACEHOLDER]
    for table in font["cmap"].tables:
        if table.format == 12:
            table.cmap = {code: table.cmap.get(code, placeholder) for code in known}


def main() -> None:
    root, fonts, out = map(Path, sys.argv[1:])
    shutil.rmtree(out, ignore_errors=True)
    for folder in ("levels", "shaders"):
        shutil.copytree(root / folder, out / folder)
    (out / "fonts").mkdir()
    used = used_code_points(root)
    for path in fonts.glob("*.[ot]tf"):
        font = TTFont(path, recalcTimestamp=False)
        if path.name == EMOJI_FONT:
            cut_down_emoji(font, used)
        else:
            cut_down(font, used.union(*ALPHABETS))
        font.save(out / "fonts" / path.name)


if __name__ == "__main__":
    main()
