"""Works the cards and menus with one device alone. The three classes answer to the same requests."""

from pathlib import Path
from typing import Optional

from support.devices import KEY_E, Keyboard, Pad, Pointer
from support.harness import Game, ProgramTest, Status
from support.title_tabs import way_to

MOST_MOVES = 40


class Hands:
    def __init__(self, game: Game, device) -> None:
        self.game, self.device = game, device

    def step(self, direction: str) -> None:
        self.device.step(direction)

    def focus_on(self, target: str) -> None:
        for _ in range(MOST_MOVES):
            status = self.game.wait(lambda status: status["focus"] in status["targets"], "a visible focus")
            focus, targets = status["focus"], status["targets"]
            if focus == target:
                return
            x, y = targets[focus]
            goal_x, goal_y = targets.get(way_to(status, target), (x, y + 1))  # it may be scrolled out of sight
            sideways = "left" if goal_x < x else "right"
            self.step(sideways if goal_y == y else "up" if goal_y < y else "down")
            self.game.wait(lambda now: now["focus"] != focus, f"the focus to leave {focus} for {target}")
        raise AssertionError(f"the focus never comes to {target}: {self.game.status()}")

    def pick(self, target: str) -> None:
        self.focus_on(target)
        self.confirm()

    def go(self, target: str, screen: Optional[str]) -> Status:
        """Picks `target`, which must lead to `screen`; None is the game itself."""
        self.pick(target)
        return self.game.wait_for(screen=screen)

    def play_chosen_level(self) -> None:
        """On a campaign's map."""
        self.confirm()

    def back_to(self, *screens: Optional[str]) -> None:
        for screen in screens:
            self.back()
            self.game.wait_for(screen=screen)

    def open_settings(self, page: str) -> None:
        self.go("settings", "settings")
        self.go(page, page if page in ("keyboard", "pad") else "settings-page")

    def start_clock(self) -> None:
        """From a start that has a wall above it."""
        self.step("up")
        self.game.wait_for(waiting=False)

    def dash(self, screen: str = "won") -> Status:
        """Plays boards.DASH from its start."""
        moves = self.game.wait_for(phase="playing", player=[1, 1])["moves"]
        self.step("right")
        self.game.wait_for(moves=moves + 1)
        self.step("right")
        return self.game.wait_for(screen=screen)


class KeyboardHands(Hands):
    def __init__(self, game: Game) -> None:
        super().__init__(game, Keyboard(game))

    def confirm(self) -> None:
        self.device.tap("Return")

    def back(self) -> None:
        self.device.tap("Escape")

    pause = back

    def shop(self) -> None:
        self.device.tap(KEY_E)

    def press_anything(self) -> None:
        self.device.tap("F9")


class PadHands(Hands):
    confirm_button, cancel_button = "A", "B"

    def confirm(self) -> None:
        self.device.tap(self.confirm_button)

    def back(self) -> None:
        self.device.tap(self.cancel_button)

    def pause(self) -> None:
        self.device.tap("Start")

    def shop(self) -> None:
        self.device.tap("Y")

    def press_anything(self) -> None:
        self.device.tap("LB")


class PointerHands(Hands):
    def __init__(self, game: Game) -> None:
        super().__init__(game, Pointer(game))

    def pick(self, target: str) -> None:
        self.device.click(target)

    def back(self) -> None:
        screen = self.game.status()["screen"]
        if screen == "pad-setup":
            self.press_anything()
        else:
            self.pick({"shop": "close", "paused": "resume"}.get(screen, "back"))

    def play_chosen_level(self) -> None:
        self.pick("play")

    def pause(self) -> None:
        self.pick("pause")

    def shop(self) -> None:
        self.pick("shop")

    def press_anything(self) -> None:
        self.game.xdotool("mousedown", 1, "mouseup", 1)


class MenuTest(ProgramTest):
    """Opens the game at its start card, with room for fake pads."""

    def setUp(self) -> None:
        super().setUp()
        self.devices = self.scratch / "input"
        self.devices.mkdir()

    def plug(self, *arguments: object) -> Pad:
        pad = Pad(self.devices, *arguments)
        self.addCleanup(pad.unplug)
        return pad

    def open(self, *arguments: object, **environment: str) -> tuple[Game, KeyboardHands]:
        game = self.play(*arguments, **Pad.environment(self.devices), **environment)
        game.wait_for(screen="title")
        return game, KeyboardHands(game)

    def start(self, level: Path, *arguments: object, **environment: str) -> tuple[Game, KeyboardHands]:
        game, hands = self.open("--level", level, *arguments, **environment)
        hands.go("start", None)
        return game, hands
