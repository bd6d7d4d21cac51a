"""check_layers.py ROOT: refuses code that crosses the layers that ROOT/CMakeLists.txt declares."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# System headers that only one layer, and its tests, may see: directly or through another header.
CONFINED = {"GLFW/": "engine/platform", "EGL/": "engine/platform", "glad/": "engine/gfx", "GL/": "engine/gfx"}
CONFINED |= {"AL/": "engine/audio", "zip.h": "engine/assets", "curl/": "engine/net"}
CONFINED |= {"lua.h": "engine/script"}

MECHANIC_FILE = re.compile(r"(?P<game>game/\w+)/mechanics/(\w+/)?(?P<stem>[a-z]+)")
MECHANIC_LAYERS = {"list": "rules", "rules": "rules", "level": "level", "view": "view", "sound": "view"}
MECHANIC_LAYERS |= {"editor": "editor"}
MECHANIC_FOLDER = re.compile(r"(?P<mechanics>game/\w+/mechanics/)\w+/")

# Every other folder of game/ is a game, which nothing outside it may include.
GAME_FOLDER = re.compile(r"game/(?!(chat|cli|core|lang|online|screens|shell|storage)/)\w+/")

LAYER = re.compile(r"^\s*layer\(([^)]*)\)", re.MULTILINE)
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]')
COMMENT_OR_LITERAL = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)
FLOATING_POINT = re.compile(r"\b(float|double)\b|<math\.h>|\b\d+(\.|[eE][-+]?\d)|(?<![\w.])\.\d")


def read_layers(root: Path) -> dict[str, set[str]]:
    """Each layer's folder, with the folders that it may include: its own and all that it uses."""
    declared = [arguments.split() for arguments in LAYER.findall((root / "CMakeLists.txt").read_text("utf-8"))]
    folder_of = {words[0].replace("/", "_"): words[0] for words in declared}
    allowed = {words[0]: {words[0], *(folder_of[w] for w in words if w in folder_of)} for words in declared}
    for middle in allowed:  # Warshall's transitive closure
        for reach in allowed.values():
            if middle in reach:
                reach |= allowed[middle]
    return allowed


class Project:
    def __init__(self, root: Path) -> None:
        self.allowed = read_layers(root)
        paths = [path for top in ("engine", "game", "tests", "tools") for path in (root / top).rglob("*.[ch]")]
        self.sources = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in sorted(paths)}

    def layer_of(self, source: str) -> str:
        """The innermost layer that holds the file. A mechanic's file is in the layer that its name begins with."""
        if part := MECHANIC_FILE.match(source):
            return f"{part['game']}/{MECHANIC_LAYERS.get(part['stem'], 'mechanics')}"
        holders = [layer for layer in self.allowed if source.startswith(layer + "/")]
        return max(holders, key=len, default=os.path.dirname(source))

    def includes(self, source: str) -> Iterator[tuple[int, str]]:
        """Line numbers and headers; the project's own are named from its root."""
        for number, line in enumerate(self.sources.get(source, "").splitlines(), 1):
            if found := INCLUDE.match(line):
                beside = os.path.normpath(os.path.join(os.path.dirname(source), found[1]))
                yield number, beside if beside in self.sources else os.path.normpath(found[1])

    def headers_behind(self, header: str) -> set[str]:
        seen, waiting = {header}, [header]
        while waiting:
            fresh = {name for _, name in self.includes(waiting.pop())} - seen
            seen |= fresh
            waiting.extend(fresh)
        return seen

    def against_the_arrows(self, source: str) -> Iterator[str]:
        layer = self.layer_of(source)
        if layer not in self.allowed:
            yield f"{source}: its folder has no layer() line in CMakeLists.txt"
            return
        for number, header in self.includes(source):
            if header in self.sources and self.layer_of(header) not in self.allowed[layer]:
                yield f"{source}:{number}: {layer} may not include {header}"

    def circles(self) -> Iterator[str]:
        for layer in self.allowed:
            circle = sorted(other for other in self.allowed[layer] if layer in self.allowed[other])
            if len(circle) > 1 and layer == circle[0]:
                yield f"CMakeLists.txt: these layers use each other in a circle: {', '.join(circle)}"

    def into_closed_folders(self, source: str) -> Iterator[str]:
        """A game is included only by its own folder, and a mechanic also by the list of mechanics."""
        for number, header in self.includes(source):
            game, mechanic = GAME_FOLDER.match(header), MECHANIC_FOLDER.match(header)
            if game and not source.startswith(game[0]):
                yield f"{source}:{number}: only {game[0]} may include {header}"
            elif mechanic and not source.startswith(mechanic[0]) and source != mechanic["mechanics"] + "list.h":
                yield f"{source}:{number}: only {mechanic[0]} and {mechanic['mechanics']}list.h may include {header}"

    def escaped_libraries(self, source: str) -> Iterator[str]:
        layer = self.layer_of(source.removeprefix("tests/"))
        for number, header in self.includes(source):
            behind = self.headers_behind(header)
            for prefix, owner in CONFINED.items():
                if layer != owner and any(name.startswith(prefix) for name in behind):
                    yield f"{source}:{number}: {header} brings in {prefix[:-1]}, which belongs in {owner}"

    def floating_point(self, source: str) -> Iterator[str]:
        code = COMMENT_OR_LITERAL.sub(lambda found: " " + "\n" * found[0].count("\n"), self.sources[source])
        for number, line in enumerate(code.splitlines(), 1):
            if FLOATING_POINT.search(line):
                yield f"{source}:{number}: rules use integers only, so that every machine agrees"

    def problems(self) -> Iterator[str]:
        yield from self.circles()
        for source in self.sources:
            yield from self.escaped_libraries(source)
            if source.startswith(("engine/", "game/")):
                yield from self.against_the_arrows(source)
            if source.startswith(("game/", "tools/server/")):
                yield from self.into_closed_folders(source)
            if re.fullmatch(r"game/\w+/(rules|solver)", self.layer_of(source)):
                yield from self.floating_point(source)


def main() -> int:
    problems = list(Project(Path(sys.argv[1])).problems())
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
