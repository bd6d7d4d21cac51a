"""assemble.py PROGRAM.js OUT.html: puts the program, its icon, the cover's words and every licence into page.html."""

import base64
import gzip
import html
import json
import re
import sys
from pathlib import Path
from urllib.parse import quote

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
LICENCES = {
    "Değişen Labirent": ROOT / "LICENSE",
    "Inter": Path("/usr/share/doc/fonts-inter/copyright"),
    "Noto Color Emoji": Path("/usr/share/doc/fonts-noto-color-emoji/copyright"),
    "cglm": Path("/usr/share/doc/libcglm-dev/copyright"),
    "stb": Path("/usr/share/doc/libstb-dev/copyright"),
    "Emscripten": Path("/usr/share/doc/emscripten/copyright"),
}


def script(path: Path) -> str:
    text = path.read_text("utf-8")
    if re.search(r"</script|<!--", text, re.IGNORECASE):
        sys.exit(f"{path} holds text that would end its script element")
    return text


def licences(build: Path) -> str:
    """With those of the libraries built in `build`, and the common ones to which Debian's files only point."""
    built = {path.stem: path for path in sorted(build.glob("libraries/licences/*.txt"))}
    texts = {name: path.read_text("utf-8") for name, path in (LICENCES | built).items()}
    for common in sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", "".join(texts.values())))):
        if Path(common).exists():
            texts[Path(common).name] = Path(common).read_text("utf-8")
    return "\n".join(f"== {name} ==\n\n{text}" for name, text in texts.items())


def cover_phrases(language: str) -> dict[str, str]:
    """The page speaks when the program cannot, so it has its own copy of these."""
    text = (ROOT / "game" / "lang" / language / "browser.ini").read_text("utf-8")
    section = text.split("\n[cover]\n")[1].split("\n[")[0]
    return {f"cover.{key}": words for key, words in re.findall(r"(?m)^(\w+) = (.*)$", section)}


def main() -> None:
    program, out = map(Path, sys.argv[1:])
    icon = (HERE.parent / "labirent.svg").read_text("utf-8")
    phrases = {language: cover_phrases(language) for language in ("tr", "en")}
    parts = {
        "icon": "data:image/svg+xml," + quote(icon),
        "licences": html.escape(licences(program.parent), quote=False),
        "phrases": json.dumps(phrases).replace("<", "\\u003c"),
        "cover.no_script": "<br>".join(html.escape(words["cover.no_script"]) for words in phrases.values()),
        "program": script(program),
        "wasm": base64.b64encode(gzip.compress(program.with_suffix(".wasm").read_bytes(), mtime=0)).decode(),
        "start": script(HERE / "start.js"),
    }
    page = re.sub(r"\{\{([\w.]+)\}\}", lambda found: parts[found[1]], (HERE / "page.html").read_text("utf-8"))
    out.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
