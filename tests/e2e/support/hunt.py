"""Plays Av from what --status shows, with any device."""

from collections.abc import Callable

from support.harness import SOURCE, Status

# Av's own rules, for six seconds. Two hunters are shut in under the first press, so a slam scores 400.
SHORT_BOARD = """
[level]
name = Short
time_limit_seconds = 6
warning_seconds = 5.5
[theme]
background_shader = none
[powers]
[score]
respawn_seconds = 2
bronze = 400
[actor]
name = hunter
kind = hunter
cell = 1,3
[actor]
kind = hunter
cell = 2,3
[map]
########
#S.....#
########
#..#####
########
[frame]
########
#......#
########
########
########
"""


def short_pack() -> dict[str, str]:
    files = {name: (SOURCE / "levels/av" / name).read_text() for name in ("pack.ini", "rules.lua", "radar.glsl")}
    return {**files, "short.ini": SHORT_BOARD}


def play_short_board(game, press: Callable[[str], None]) -> Status:
    """Dashes, slams, and returns the status of the results. `press` is given the name of a power."""
    game.wait_for(phase="playing")
    game.wait(lambda status: status.get("dashes") == 2, "the powers")
    press("dash")
    game.wait_for(player=[5, 1], dashes=1)
    game.wait(lambda status: status["next_walls"], "the marks")
    press("slam")
    game.wait_for(score=400, multiplier=2, crushed=2)
    return game.wait(lambda status: status["phase"] == "won" and "retry" in status["targets"], "the results")
