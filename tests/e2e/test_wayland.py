"""The game under a headless sway, which has two monitors and no keyboard.

It needs a GLFW with both X11 and Wayland, as 3.4 is. Where the system's is older, set LABIRENT_TEST_GLFW to a
folder that holds such a libglfw.so.3.
"""

import ctypes
import json
import os
import pwd
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.devices import Pad
from support.hands import MenuTest
from support.harness import PATIENCE_SECONDS, TICKS_PER_SECOND, Game, stop, wait_until
from support.probe import Probe

GLFW_FOLDER = os.environ.get("LABIRENT_TEST_GLFW", "")
SWAY_CONFIG = """
xwayland disable
output HEADLESS-1 mode 400x300@60Hz position 0 0
output HEADLESS-2 mode 480x360@20Hz position 400 0
"""


def glfw_has_both_platforms():
    describe = ctypes.CDLL(os.path.join(GLFW_FOLDER, "libglfw.so.3")).glfwGetVersionString
    describe.restype = ctypes.c_char_p
    return {b"X11", b"Wayland"} <= set(describe().split())


class WaylandGame(Game):
    def take_focus(self):
        """Sway gives it to each new window."""


@unittest.skipUnless(glfw_has_both_platforms(), "GLFW is older than 3.4, and LABIRENT_TEST_GLFW is not set")
class WaylandTest(MenuTest):
    def setUp(self):
        super().setUp()
        folder = tempfile.TemporaryDirectory(prefix="labirent-sway-")
        self.addCleanup(folder.cleanup)
        self.runtime = Path(folder.name)
        (self.runtime / "config").write_text(SWAY_CONFIG)
        user = pwd.getpwnam("nobody").pw_uid if os.getuid() == 0 else None  # sway is not meant to run as root
        if user:
            os.chown(self.runtime, user, -1)
        self.environment.update(XDG_RUNTIME_DIR=str(self.runtime), WAYLAND_DISPLAY="wayland-1")
        headless = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman"}
        sway = subprocess.Popen(
            ["sway", "-c", self.runtime / "config"],
            env={"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(self.runtime), **headless},
            user=user,
            group=user,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(stop, sway)
        self.socket = wait_until(lambda: next(self.runtime.glob("sway-ipc.*"), None), lambda: "sway")
        self.sway("-t", "get_version")
        self.environment.update(Pad.environment(self.devices))
        self.environment["LD_LIBRARY_PATH"] += f":{GLFW_FOLDER}" if GLFW_FOLDER else ""

    def sway(self, *words):
        return json.loads(subprocess.check_output(["swaymsg", "-r", "-s", self.socket, *words]))

    def launch(self, *arguments):
        game = WaylandGame(self, ["--no-audio", "--size", "300x200", *arguments], {})
        game.allow_messages("plugin")  # libdecor's, where it has none
        wait_until(lambda: game.is_running() and self.windows(), lambda: "the window")
        return game

    def windows(self):
        """As (monitor, whether it is full screen)."""
        return [
            (output["name"], window["fullscreen_mode"] == 1)
            for output in self.sway("-t", "get_tree")["nodes"]
            for workspace in output["nodes"]
            for window in workspace["nodes"]
        ]

    def test_x11_is_preferred(self):
        self.play().wait_for(screen="title")
        self.assertEqual(self.windows(), [])

    def test_a_display_that_is_gone_leaves_wayland_and_a_pad_plays_with_no_keyboard(self):
        self.environment["DISPLAY"] = "not a display"
        pad = self.plug()
        game = self.launch()
        pad.tap("A")
        game.wait_for(phase="playing")

    def test_a_hidden_window_keeps_running_and_closes_cleanly(self):
        pad = self.plug()
        game = self.launch()
        pad.tap("A")
        game.wait_for(phase="playing")
        pad.step("up")
        game.wait_for(waiting=False)
        self.sway("workspace", "elsewhere")
        game.wait_ticks(TICKS_PER_SECOND)
        self.sway('[app_id="labirent"]', "kill")
        self.assertEqual(game.process.wait(PATIENCE_SECONDS), 0)

    def test_a_keyboard_that_has_sent_no_layout_gives_and_takes_the_focus(self):
        self.start_helper("wtype", "-s", "600000", "a")  # it would type after ten minutes
        wait_until(lambda: self.sway("-t", "get_inputs"), lambda: "the keyboard")
        subprocess.run(["wtype", "b"], env=self.environment, check=True)  # the active keyboard comes and goes
        pad = self.plug()
        game = self.launch()
        pad.tap("A")
        game.wait_for(phase="playing")
        game.wait_ticks(TICKS_PER_SECOND // 2)
        self.sway("workspace", "elsewhere")
        game.wait_for(phase="paused")

    def test_the_refresh_rate_is_that_of_the_monitor_that_the_window_is_on(self):
        self.mappings = self.scratch / "none.txt"
        probe = Probe(self, self.environment)
        wait_until(lambda: probe.ask("refresh") and self.windows(), lambda: "the window")
        for monitor, rate in [("HEADLESS-2", "20"), ("HEADLESS-1", "60")]:
            self.sway("[workspace=.]", "move", "container", "to", "output", monitor)
            wait_until(lambda: probe.ask("refresh") == rate, lambda: f"{rate} Hz")

    def test_full_screen_takes_the_monitor_that_the_window_is_on(self):
        for monitor in ("HEADLESS-1", "HEADLESS-2"):
            self.sway("focus", "output", monitor)
            game = self.launch("--fullscreen")
            wait_until(lambda: self.windows()[0][1], lambda: "full screen")
            self.assertEqual(self.windows(), [(monitor, True)])
            game.expect_clean_exit()
            wait_until(lambda: not self.windows(), lambda: "the window to go")
