"""check_shaders.py FOLDER [PACKS]: compiles each shader there, and each backdrop in PACKS, as GLSL and GLSL ES."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

DIALECTS = {"GLSL 330": "#version 330 core", "GLSL ES 300": "#version 300 es\nprecision highp float;"}
INCLUDE = re.compile(r'\s*#include\s+"([^"]+)"')
ERROR = re.compile(r"ERROR: \d+:(\d+): (.*)")
BACKDROP_HEADER = (
    "uniform vec3 iResolution, iBackground, iBackgroundLight; uniform vec2 iPlayer; uniform float iTime, iShift, iBeat;"
)


def numbered_lines(path: Path) -> list[tuple[str, str]]:
    return [(f"{path}:{n}", line) for n, line in enumerate(path.read_text("utf-8").splitlines(), 1)]


def expand(shader: Path, folder: Path) -> Iterator[tuple[str, str]]:
    """Each line with its place. Includes go one level deep, as in the engine; any left fail to compile."""
    for place, line in numbered_lines(shader):
        found = INCLUDE.match(line)
        if found and (folder / found[1]).is_file():
            yield from numbered_lines(folder / found[1])
        else:
            yield place, line


def problems_of(shader: Path, folder: Path, dialect: str) -> list[str]:
    is_backdrop = shader.suffix == ".glsl"
    header = [*DIALECTS[dialect].splitlines(), *([BACKDROP_HEADER] if is_backdrop else [])]
    lines = [*((str(shader), line) for line in header), *expand(shader, folder)]
    run = subprocess.run(
        ["glslangValidator", "--stdin", "-S", "frag" if is_backdrop else shader.suffix[1:]],
        input="".join(f"{line}\n" for _, line in lines),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if run.returncode == 0:
        return []
    errors = [(lines[min(int(n), len(lines)) - 1][0], cause) for n, cause in ERROR.findall(run.stdout)]
    return [f"{place}: {cause} ({dialect})" for place, cause in errors or [(str(shader), run.stdout)]]


def main() -> int:
    folder = Path(sys.argv[1])
    shaders = sorted([*folder.rglob("*.vert"), *folder.rglob("*.frag")])
    shaders += sorted(backdrop for packs in sys.argv[2:] for backdrop in Path(packs).rglob("*.glsl"))
    problems = [line for shader in shaders for dialect in DIALECTS for line in problems_of(shader, folder, dialect)]
    if not shaders:
        problems.append(f"{folder}: no shaders found")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
