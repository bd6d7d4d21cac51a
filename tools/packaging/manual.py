"""manual.py PROGRAM FOLDER: writes the manual page into FOLDER, in English and Turkish, from PROGRAM's --help."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ENTRY = re.compile(r"  (\S.*?)  +(.*)")
WORDS = {
    "en": {
        "folder": "man6",
        "headings": ("NAME", "SYNOPSIS", "DESCRIPTION", "OPTIONS", "COMMANDS", "EXIT STATUS", "FILES"),
        "name": "a neon arcade maze whose walls move",
        "status": "0 when all is well, 1 for bad input or a failed check, 2 for wrong usage.",
        "user": "Settings, records, replays and installed packs.",
        "docs": "The full manual, under the folder that the game was installed in.",
    },
    "tr": {
        "folder": "tr/man6",
        "headings": ("İSİM", "KULLANIM", "AÇIKLAMA", "SEÇENEKLER", "KOMUTLAR", "ÇIKIŞ DURUMU", "DOSYALAR"),
        "name": "duvarları değişen neon bir labirent oyunu",
        "status": "Her şey yolundaysa 0, hatalı girdi ya da geçmeyen denetim için 1, yanlış kullanım için 2.",
        "user": "Ayarlar, rekorlar, kayıtlar ve kurulu paketler.",
        "docs": "Oyunun kurulduğu klasörün altında, İngilizce kılavuzun tamamı.",
    },
}


def escaped(text: str) -> str:
    plain = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + "".join(letter if letter.isascii() else f"\\[u{ord(letter):04X}]" for letter in plain)


def tagged(entries: list[tuple[str, str]]) -> Iterator[str]:
    for term, meaning in entries:
        yield from (".TP", rf"\fB{escaped(term)}\fR", escaped(meaning))


class Help:
    """A usage line, paragraphs, a list of options and, for the program itself, a list of commands."""

    def __init__(self, program: str, *arguments: str) -> None:
        text = subprocess.check_output([program, *arguments, "--help"], encoding="utf-8")
        usage, *blocks = [block.splitlines() for block in text.split("\n\n")]
        self.usage = usage[0].split(": ", 1)[1]
        self.paragraphs: list[list[str]] = []
        self.lists: list[list[tuple[str, str]]] = []
        for lines in blocks:
            entries = [(found[1], found[2]) for found in map(ENTRY.fullmatch, lines[1:]) if found]
            if entries and len(entries) == len(lines) - 1:
                self.lists.append(entries)
            else:
                self.paragraphs.append(lines)

    def prose(self) -> Iterator[str]:
        for index, lines in enumerate(self.paragraphs):
            yield from [".PP"] * (index > 0) + [escaped(line) for line in lines]


def page(program: str, language: str) -> Iterator[str]:
    words, top = WORDS[language], Help(program, "--lang", language)
    headings = iter(f".SH {heading}" for heading in words["headings"])
    options, names = top.lists[-2:]
    commands = {name: Help(program, name, "--lang", language) for name, _ in names}
    version = subprocess.check_output([program, "--version"], encoding="utf-8").strip()
    yield from (f'.TH LABIRENT 6 "" "{version}"', ".nh", ".ad l", next(headings), rf"labirent \- {words['name']}")
    yield next(headings)
    for about in (top, *commands.values()):
        yield from (escaped(about.usage), ".br")
    yield from (next(headings), *top.prose(), next(headings), *tagged(options), next(headings))
    for about in commands.values():
        yield from (f".SS {escaped(about.usage)}", *about.prose())
        for entries in about.lists:
            yield from tagged(entries)
    yield from (next(headings), escaped(words["status"]), next(headings))
    yield from tagged([("~/.local/share/labirent", words["user"]), ("share/doc/labirent/docs", words["docs"])])


def main() -> None:
    for language, words in WORDS.items():
        path = Path(sys.argv[2], words["folder"], "labirent.6")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(page(sys.argv[1], language)) + "\n", "utf-8")


if __name__ == "__main__":
    main()
