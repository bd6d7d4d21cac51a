import ctypes

from support import boards
from support import bot
from support.devices import UNKNOWN_PAD, Keyboard, Pad
from support.hands import MenuTest
from support.harness import TICKS_PER_SECOND, not_in_quick_loop, wait_until


class PadTest(MenuTest):
    def play_board(self, board, *arguments):
        game = self.play("--level", self.write("level.ini", board), *arguments, **Pad.environment(self.devices))
        game.wait_for(phase="title")
        return game

    def test_a_level_of_klasik_is_won(self):
        pad = self.plug()
        game = self.play("--seed", 2, **Pad.environment(self.devices))
        status = bot.win_levels(game, 1, pad.step, lambda button: pad.tap("A"))
        self.assertEqual(status["phase"], "level_done")
        pad.tap("A")
        game.wait_for(phase="playing", level=2)

    def test_a_pad_plugged_in_later_into_another_slot_opens_the_cards(self):
        self.plug(0)
        game = self.play_board(boards.ROOM)
        pad = self.plug(7)
        for button, phase in [
            ("A", "playing"),
            ("Y", "shop"),
            ("Y", "playing"),
            ("Start", "paused"),
            ("Start", "playing"),
        ]:
            pad.tap(button)
            game.wait_for(phase=phase)

    def test_the_stick_counts_after_a_button_press_and_outside_its_dead_zone(self):
        pad = self.plug()
        game = self.play_board(boards.CORRIDOR)
        Keyboard(game).tap("Return")
        game.wait_for(phase="playing")
        pad.tilt("right", 1)
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 2)["moves"], 0)
        pad.tilt("right", 0.3)
        pad.tap("Start")
        game.wait_for(phase="paused")
        pad.tap("Start")
        game.wait_for(phase="playing")
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 2)["moves"], 0)
        pad.tilt("right", 0.9)
        game.wait(lambda status: status["player"][0] >= 4, "the held stick to repeat")

    def test_unplugging_pauses_and_lets_go_of_the_stick(self):
        pad = self.plug()
        game = self.play_board(boards.CORRIDOR)
        pad.tap("A")
        game.wait_for(phase="playing")
        pad.tilt("right", 1)
        game.wait(lambda status: status["moves"] >= 2, "the held stick to repeat")
        pad.unplug()
        paused = game.wait_for(phase="paused")
        self.plug().tap("Start")
        game.wait_for(phase="playing")
        # A step that was waiting for its turn may still be taken.
        self.assertLessEqual(game.wait_ticks(TICKS_PER_SECOND)["moves"], paused["moves"] + 1)

    def test_unplugging_a_pad_that_was_never_used_does_not_pause(self):
        idle, used = self.plug(0), self.plug(1)
        game = self.play_board(boards.ROOM)
        used.tap("A")
        game.wait_for(phase="playing")
        idle.unplug()
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 2)["phase"], "playing")

    def test_a_pad_does_nothing_while_another_window_has_the_focus(self):
        pad = self.plug()
        game = self.play_board(boards.ROOM)
        pad.tap("A")
        game.wait_for(phase="playing")
        game.take_focus_away()
        game.wait_for(phase="paused")
        pad.tap("Start")
        pad.step("up")
        pad.tilt("up", 0)
        pad.wait_until_read()
        game.xdotool("windowfocus", "--sync", game.window)
        Keyboard(game).tap("Escape")
        self.assertEqual(game.wait(lambda status: status["moves"] or status["phase"] == "playing", "play")["moves"], 0)

    def test_a_pad_steers_without_the_focus_when_leaving_does_not_pause(self):
        self.write_settings("[game]\npause_unfocused = off")
        pad = self.plug()
        game = self.play_board(boards.ROOM)
        pad.tap("A")
        game.wait_for(phase="playing")
        game.take_focus_away()
        game.wait_ticks(TICKS_PER_SECOND // 2)
        pad.step("up")
        game.wait_for(moves=1)

    def test_a_mapped_pad_with_no_start_is_asked_for_that_alone(self):
        line = "0300000034120000cdab000014010000,Odd,a:b0,b:b1,y:b3,back:b6,leftx:a0,lefty:a1,"
        self.write(self.user_folder / "gamecontrollerdb.txt", line)
        pad = self.plug(0, UNKNOWN_PAD)
        game = self.play_board(boards.ROOM)
        pad.tilt("up", 0)  # the first reading counts as the pad at rest
        pad.tap("A")
        game.wait_for(screen="pad-setup")
        pad.tap("Back")
        game.wait_for(screen="paused")
        for restart in (False, True):
            if restart:
                game.expect_clean_exit()
                game = self.play_board(boards.ROOM)
            for button, screen in [("A", None), ("Back", "paused"), ("A", None), ("Y", "shop")]:
                pad.tap(button)
                game.wait_for(screen=screen)

    @not_in_quick_loop
    def test_a_press_keeps_the_display_on(self):
        pad = self.plug()
        game = self.play_board(boards.ROOM)
        x11, extension = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        self.addCleanup(x11.XCloseDisplay, display)

        def saver_is_on():
            info = (ctypes.c_long * 8)()  # an XScreenSaverInfo, whose state follows its window
            extension.XScreenSaverQueryInfo(display, ctypes.c_ulong(int(game.window)), info)
            return info[1] & 0xFF == 1

        x11.XActivateScreenSaver(display)
        self.assertTrue(saver_is_on())
        pad.tap("LB")
        wait_until(lambda: not saver_is_on(), lambda: "the screen saver to end")

    def test_no_gamepad_ignores_the_pad(self):
        pad = self.plug()
        game = self.play_board(boards.ROOM, "--no-gamepad")
        Keyboard(game).tap("Return")
        game.wait_for(phase="playing")
        pad.step("up")
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 2)["moves"], 0)
