"""Plays from what --status or sim shows, planning again after every step."""

from collections import deque
from collections.abc import Callable
from typing import Optional

from support.harness import TICKS_PER_SECOND, Game, Status

Cell = tuple[int, int]
Policy = Callable[[Status], Optional[str]]
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ATTEMPTS = 5  # a bot that the machine holds up for a whole warning can be crushed through no fault of the game


def open_cells(walls: list[str]) -> set[Cell]:
    return {(x, y) for y, row in enumerate(walls) for x, mark in enumerate(row) if mark == "."}


def first_step(start: Cell, goals: set[Cell], floor: set[Cell]) -> Optional[str]:
    """Along a shortest way over `floor`; None when at a goal or cut off from them all."""
    first: dict[Cell, Optional[str]] = {start: None}
    waiting = deque([start])
    while waiting:
        cell = waiting.popleft()
        if cell in goals:
            return first[cell]
        for direction, (dx, dy) in STEPS.items():
            neighbour = (cell[0] + dx, cell[1] + dy)
            if neighbour in floor and neighbour not in first:
                first[neighbour] = first[cell] or direction
                waiting.append(neighbour)
    return None


def floors(status: Status) -> tuple[set[Cell], set[Cell]]:
    """The cells that can be walked on now, and those of them that are about to close."""
    floor = open_cells(status["walls"]) - (set() if status["has_key"] else {tuple(status["door"])})
    return floor, floor - open_cells(status["next_walls"] or status["walls"])


def toward_the_door(status: Status) -> Optional[str]:
    floor, closing = floors(status)
    player = tuple(status["player"])
    if player in closing:
        return first_step(player, floor - closing, floor)
    return first_step(player, {tuple(status["key"] or status["door"])}, floor - closing)


def into_a_wall(status: Status) -> Optional[str]:
    floor, closing = floors(status)
    return first_step(tuple(status["player"]), closing, floor - {tuple(status["door"])})


def play_level(game: Game, step: Callable[[str], None], policy: Policy = toward_the_door) -> Status:
    """Returns the status of the card that ends the level."""
    while (status := game.status())["phase"] == "playing":
        if status["shifts"] > 40:
            raise AssertionError(f"the bot is getting nowhere: {status}")
        direction = policy(status) or ("up" if status["waiting"] else None)  # the clock waits for a move
        if direction:
            step(direction)
        # A step can be refused, when the walls changed while it was on its way.
        deadline = status["tick"] + (TICKS_PER_SECOND // 2 if direction else 1)
        game.wait(
            lambda now: now["phase"] != "playing" or now["moves"] != status["moves"] or now["tick"] >= deadline,
            "the step",
        )
    return game.wait(lambda now: now["phase"] != "opening", "the door to open")


def win_levels(game: Game, count: int, step: Callable[[str], None], press: Callable[[str], None]) -> Status:
    """From the start card through `count` levels. `press` is given the name of each card's button."""
    button = "start"
    for _ in range(ATTEMPTS):
        for level in range(1, count + 1):
            press(button)
            game.wait_for(phase="playing", level=level)
            status = play_level(game, step)
            if status["phase"] == "lost":
                button = "retry"
                break
            button = "continue"
        else:
            return status
    raise AssertionError(f"crushed in all of {ATTEMPTS} runs")
