"""Runs labirent-bench and the LÖVE baseline in turn, and prints the median speed ratio of each scene.

A machine's speed drifts from minute to minute, so each ratio comes from two runs made back to back.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = {
    "labirent": [str(HERE.parent.parent / "build" / "labirent-bench")],
    "LÖVE": ["love", str(HERE / "love-baseline")],
}
SCENES = [["maze", "1920x1080"], ["maze-low", "1920x1080"], ["sprites", "100000", "1280x720"], ["campfire", "1920x1080"]]
STAND_INS = {"maze-low": "maze", "campfire": "maze"}  # for a scene that the baseline lacks


class RunFailed(Exception):
    pass


def median_frame_ms(program: str, scene: list[str], frames: int) -> float:
    name = STAND_INS.get(scene[0], scene[0]) if program == "LÖVE" else scene[0]
    command = [*PROGRAMS[program], name, *scene[1:], str(frames)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    results = [line for line in run.stdout.splitlines() if line.startswith("{")]
    if run.returncode != 0 or not results:
        raise RunFailed(f"{' '.join(command)} gave no result (status {run.returncode}):\n{run.stderr}")
    return float(json.loads(results[-1])["median_ms"])


def compare(scene: list[str], pairs: int, frames: int) -> str:
    name = " ".join(scene)
    times: dict[str, list[float]] = {program: [] for program in PROGRAMS}
    ours, theirs = times["labirent"], times["LÖVE"]
    for pair in range(pairs):
        for program in sorted(PROGRAMS, reverse=pair % 2 == 1):  # neither always goes first
            times[program].append(median_frame_ms(program, scene, frames))
        print(f"  {name}, pair {pair + 1}: {ours[-1]:.2f} ms against {theirs[-1]:.2f} ms", file=sys.stderr)
    rival = f"LÖVE's {STAND_INS[scene[0]]}" if scene[0] in STAND_INS else "LÖVE"
    ratios = [baseline / game for game, baseline in zip(ours, theirs)]
    return (
        f"{name}: {statistics.median(ratios):.2f} times as fast as {rival}"
        f" ({min(ratios):.2f} to {max(ratios):.2f} over {pairs} pairs;"
        f" {statistics.median(ours):.2f} ms against {statistics.median(theirs):.2f} ms a frame)"
    )


def launch_ms(user_folder: str) -> float:
    began = time.monotonic()
    with subprocess.Popen([*PROGRAMS["labirent"], "launch", user_folder], stdout=subprocess.PIPE) as game:
        if not game.stdout or not game.stdout.readline():
            raise RunFailed("the game did not start")
        return (time.monotonic() - began) * 1000


def time_launch(runs: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        times = [launch_ms(folder) for _ in range(runs + 1)][1:]  # the first warms the shader cache
    return f"first frame: {statistics.median(times):.0f} ms after launch ({min(times):.0f} to {max(times):.0f})"


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="tools/bench/compare", description=__doc__)
    parser.add_argument("--pairs", type=positive, default=5, help="pairs of runs for each scene (5)")
    parser.add_argument("--frames", type=positive, default=60, help="frames timed in each run (60)")
    options = parser.parse_args()
    try:
        print(time_launch(options.pairs), flush=True)
        for scene in SCENES:
            print(compare(scene, options.pairs, options.frames), flush=True)
    except RunFailed as failure:
        print(failure, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
