"""The title screen shows one group of entries at a time, under a row of tabs."""

from support.harness import Game, Status

TABS = {
    "tab-modes": ("hunt", "campaign", "endless", "daily"),
    "tab-games": ("maze", "tower", "campfire"),
    "tab-workshop": ("packs", "editor", "open"),
    "tab-compete": ("replays", "seed", "online"),
}


def way_to(status: Status, target: str) -> str:
    """The tab that must be opened to show `target`, or else `target` itself."""
    if status["screen"] != "title" or target in status["targets"]:
        return target
    return next((tab for tab, entries in TABS.items() if target in entries), target)


def wait_for_way_to(game: Game, target: str) -> str:
    status = game.wait(lambda status: way_to(status, target) in status["targets"], f"the target {target}")
    return way_to(status, target)
