"""What every way of getting the game must be able to do."""

from support import bot
from support.devices import Keyboard
from support.harness import Game


def win_first_level(game: Game) -> None:
    keys = Keyboard(game)
    game.wait_for(phase="title")
    status = bot.win_levels(game, 1, keys.step, lambda button: keys.tap("Return"))
    if (status["phase"], status["level"]) != ("level_done", 1):
        raise AssertionError(f"the first level was not won: {status}")
