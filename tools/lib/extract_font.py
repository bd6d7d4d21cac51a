"""extract_font.py COLLECTION.ttc NAME OUT: saves the font of that PostScript name as a file of its own."""

import sys

from fontTools.ttLib import TTCollection  # type: ignore

POSTSCRIPT_NAME = 6


def main() -> None:
    collection, name, out = sys.argv[1:]
    for font in TTCollection(collection, recalcTimestamp=False):
        if font["name"].getDebugName(POSTSCRIPT_NAME) == name:
            font.save(out)
            return
    sys.exit(f"{collection} has no font named {name}")


if __name__ == "__main__":
    main()
