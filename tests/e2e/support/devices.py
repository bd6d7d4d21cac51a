"""The three ways to play. Each sends real events, and has `step(direction)`."""

import os
import select
import struct
from pathlib import Path
from typing import Optional

from support.harness import BUILD, Game, wait_until
from support.title_tabs import wait_for_way_to
from support.xdnd import drop_files

# X key codes name positions, whatever the layout.
ARROWS = {"up": 111, "left": 113, "down": 116, "right": 114}
WASD = {"up": 25, "left": 38, "down": 39, "right": 40}
KEY_E = 26

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
PAD_BUTTONS = {"A": 0x130, "B": 0x131, "X": 0x133, "Y": 0x134, "LB": 0x136, "RB": 0x137,
               "Back": 0x13A, "Start": 0x13B}
TRIGGERS = {"LT": 0x02, "RT": 0x05}
STICK_X, DPAD_X = 0x00, 0x10  # each Y axis is the next code
UNKNOWN_PAD = (0x1234, 0xABCD, "Odd, old pad")
AXIS_AND_SIGN = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}


class Keyboard:
    def __init__(self, game: Game, directions: dict[str, int] = ARROWS) -> None:
        self.game, self.directions = game, directions

    def tap(self, *keys: object) -> None:
        """Down and up at once, in less than a frame."""
        words: list[object] = []
        for index, key in enumerate(keys):
            if key in keys[:index]:
                words += ["sleep", 0.03]  # GLFW takes two presses with one timestamp for a single press
            words += ["key", "--delay", 0, key]
        self.game.xdotool(*words)

    def step(self, direction: str) -> None:
        self.tap(self.directions[direction])


class Pointer:
    def __init__(self, game: Game) -> None:
        self.game = game

    def move_to(self, target: str) -> None:
        status = self.game.wait(lambda status: target in status["targets"], f"the target {target}")
        x, y = status["targets"][target]
        self.game.xdotool("mousemove", "--window", self.game.window, round(x), round(y))

    def click(self, target: str) -> None:
        first = wait_for_way_to(self.game, target)
        if first != target:
            self.click(first)
        self.move_to(target)
        self.game.xdotool("mousedown", 1, "mouseup", 1)

    def drop(self, *paths: Path) -> None:
        """Returns once the window has taken the files."""
        drop_files(self.game.tool_environment["DISPLAY"], int(self.game.window), paths)

    def step(self, direction: str) -> None:
        # A card may have replaced the buttons since the step was planned.
        place = self.game.status()["targets"].get(direction)
        if place:
            move = ["mousemove", "--window", self.game.window, *map(round, place)]
            self.game.xdotool(*move, "mousedown", 1, "mouseup", 1)


class Pad:
    """A pad with an Xbox 360's controls, through fake_pad.c. Each report lasts for at least one poll.

    `make` is another vendor, product and name for it.
    """

    def __init__(
        self, folder: Path, number: int = 0, make: Optional[tuple[int, int, str]] = None, version: int = 0x0114
    ) -> None:
        self.device = folder / f"event{number}"
        description = self.device.with_suffix(".id")
        description.unlink(missing_ok=True)
        if make:
            description.write_text(f"{make[0]:x} {make[1]:x} {version:x} {make[2]}", "utf-8")
        os.mkfifo(self.device)
        self.fifo = os.open(self.device, os.O_RDWR)

    @staticmethod
    def environment(folder: Path) -> dict[str, str]:
        # The loader splits LD_PRELOAD at spaces, but not LD_LIBRARY_PATH.
        library = {"LD_PRELOAD": "libfake_pad.so", "LD_LIBRARY_PATH": str(BUILD / "tests/e2e")}
        return {"FAKE_PAD_FOLDER": str(folder), **library}

    def unplug(self) -> None:
        if self.device.exists():
            self.device.unlink()
            os.close(self.fifo)

    def report(self, kind: int, code: int, *values: int) -> None:
        events = [event for value in values for event in ((kind, code, value), (EV_SYN, 0, 0))]
        os.write(self.fifo, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))

    def wait_until_read(self) -> None:
        def is_empty() -> bool:
            return not select.select([self.fifo], [], [], 0)[0]

        wait_until(is_empty, lambda: "the game to read the pad")

    def hold(self, button: str, down: bool) -> None:
        self.report(EV_KEY, PAD_BUTTONS[button], int(down))

    def tap(self, button: str) -> None:
        self.report(EV_KEY, PAD_BUTTONS[button], 1, 0)

    def step(self, direction: str) -> None:
        axis, sign = AXIS_AND_SIGN[direction]
        self.report(EV_ABS, DPAD_X + axis, sign, 0)

    def announce(self) -> None:
        """A tap that an unmapped pad is noticed by. Its first reading counts as the pad at rest."""
        self.report(EV_KEY, PAD_BUTTONS["B"], 0, 1, 0)

    def pull(self, trigger: str) -> None:
        self.report(EV_ABS, TRIGGERS[trigger], 128, 255, 128, 0)

    def tilt(self, direction: str, amount: float) -> None:
        axis, sign = AXIS_AND_SIGN[direction]
        self.report(EV_ABS, STICK_X + axis, round(sign * amount * 32767))
