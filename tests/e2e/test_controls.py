"""Rebinding, teaching the game a pad, and typing."""

import subprocess

from support import boards
from support.devices import UNKNOWN_PAD, WASD
from support.hands import MenuTest, PadHands
from support.harness import TICKS_PER_SECOND

KEY_Q = 24  # by position
LAYOUTS = (["us"], ["tr", "-variant", "f"], ["fr", "-variant", ""])


class ControlsTest(MenuTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("room.ini", boards.ROOM)

    def use_layout(self, layout):
        self.start_display()
        subprocess.run(["setxkbmap", *layout], env=self.environment, check=True)

    def rebind(self, hands, page, action, slot, press):
        hands.open_settings(page)
        hands.go(action, "binding")
        hands.go(slot, "listening")
        press()
        hands.game.wait_for(screen="binding")
        hands.back_to(page, "settings", "title")

    def test_a_rebound_key_acts_at_once_and_keeps_its_place_in_another_layout(self):
        self.use_layout(LAYOUTS[1])
        game, hands = self.open("--level", self.level)
        self.rebind(hands, "keyboard", "up", "second", lambda: hands.device.tap(KEY_Q))
        for restart in (False, True):
            if restart:
                game.expect_clean_exit()
                self.use_layout(LAYOUTS[2])
                game, hands = self.open("--level", self.level)
            hands.go("start", None)
            hands.device.tap(WASD["up"], WASD["left"])
            game.wait_for(player=[1, 2], moves=1)
            hands.device.tap(KEY_Q)
            game.wait_for(player=[1, 1], moves=2)

    def test_taking_another_actions_key_exchanges_the_two_until_a_reset(self):
        game, hands = self.open("--level", self.level)
        self.rebind(hands, "keyboard", "special", "first", lambda: hands.device.tap(WASD["up"]))
        hands.go("start", None)
        hands.shop()
        game.wait_for(player=[2, 1], screen=None)
        hands.device.tap(WASD["up"])
        game.wait_for(screen="shop")
        hands.back_to(None, "paused")
        hands.open_settings("keyboard")
        hands.pick("reset")
        hands.back_to("settings", "paused", None)
        hands.shop()
        game.wait_for(screen="shop", moves=1)

    def test_a_rebound_button_and_swapped_confirm_survive_a_restart(self):
        pad = self.plug()
        game, _ = self.open("--level", self.level)
        hands = PadHands(game, pad)
        self.rebind(hands, "pad", "special", "first", lambda: pad.tap("LB"))
        hands.open_settings("pad")
        hands.pick("swap")
        hands.focus_on("up")  # a press in the same frame as the swap would still have its old meaning
        hands.confirm_button, hands.cancel_button = "B", "A"
        hands.back_to("settings", "title")
        for restart in (False, True):
            if restart:
                game.expect_clean_exit()
                hands.game = game = self.open("--level", self.level)[0]
            hands.go("start", None)
            pad.tap("Y")
            pad.step("up")
            game.wait_for(moves=1, screen=None)
            pad.tap("LB")
            game.wait_for(screen="shop")
            hands.back_to(None)

    def test_a_pads_set_up_waits_until_it_can_be_saved(self):
        pad = self.plug(0, UNKNOWN_PAD)
        game, _ = self.start(self.level)
        mappings = self.user_folder / "gamecontrollerdb.txt"
        mappings.mkdir(parents=True)
        pad.announce()
        game.wait_for(screen="pad-setup")
        for direction in ("up", "down", "left", "right"):
            pad.step(direction)
        for button in ("X", "LB", "A", "B"):
            pad.tap(button)
        game.wait_notice(r"^gamecontrollerdb\.txt kaydedilemedi")
        mappings.rmdir()
        game.wait_notice("her şey kayıtlı")
        self.assertEqual(mappings.read_text("utf-8").count("Odd"), 1)

    def test_an_unknown_pad_is_set_up_in_mid_run_and_remembered(self):
        pad = self.plug(0, UNKNOWN_PAD)
        game, _ = self.start(self.level)
        pad.announce()
        game.wait_for(screen="pad-setup", phase="paused")
        for direction in ("up", "down", "left", "right"):
            pad.step(direction)
        for button in ("X", "LB", "A", "B"):  # confirm, cancel, pause, shop
            pad.tap(button)
        game.wait_for(screen="paused")
        self.assertIn("Odd", (self.user_folder / "gamecontrollerdb.txt").read_text("utf-8"))
        for restart in (False, True):
            if restart:
                game.expect_clean_exit()
                game, _ = self.open("--level", self.level)
            for button, screen in [("X", None), ("B", "shop"), ("LB", None), ("A", "paused"), ("X", None)]:
                pad.tap(button)
                game.wait_for(screen=screen)
            pad.step("up")
            game.wait_for(player=[2, 1])

    def test_a_seed_code_is_typed_in_every_layout(self):
        level = self.write("slow.ini", "[level]\nshift_seconds = 600\n")
        (expected,) = self.sim("--level", level, "--seed", 123456789)
        for layout in LAYOUTS:
            with self.subTest(layout=layout):
                self.use_layout(layout)
                game, hands = self.open("--level", level)
                hands.go("seed", "seed")
                game.xdotool("type", "aox-dwt-58x")
                hands.confirm()  # refused: its last character is wrong
                hands.device.tap("BackSpace")
                game.xdotool("type", "r")
                hands.confirm()
                status = game.wait_for(screen=None, seed_code="A0X-DWT-58R")
                self.assertEqual((status["walls"], status["key"]), (expected["walls"], expected["key"]))
                self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 4)["moves"], 0)
                game.expect_clean_exit()
