"""The step clock's controls in the real window, and pictures of levels with mechanics."""

from support.devices import EV_KEY, KEY_E, PAD_BUTTONS, Keyboard, Pad, Pointer
from support.hands import MenuTest
from support.harness import TICKS_PER_SECOND

# The gate opens on every second move.
PUZZLE = """[level]
format = 1

[step_clock]
moves = 2

[map]
#######
#So#KD#
#..####
#..####
#######

[frame]
#######
#So.KD#
#..####
#..####
#######
"""

WALLED_IN = PUZZLE.replace("#So.KD#", "#So#KD#")


class StepClockTest(MenuTest):
    def puzzle(self, text=PUZZLE):
        return self.start(self.write("level.ini", text))[0]

    def wait_undo_and_win(self, game, step, wait, undo):
        shut = game.wait_ticks(TICKS_PER_SECOND // 2)
        self.assertEqual((shut["moves"], shut["shifts"]), (0, 0), "the button that began the game is no move")
        step("right")
        game.wait_for(moves=1, wallet=1)
        wait()
        game.wait_for(moves=2, player=[2, 1], shifts=1)
        undo()
        game.wait_for(moves=1, player=[2, 1], shifts=0, walls=shut["walls"])
        undo()
        game.wait_for(moves=0, player=[1, 1], wallet=0)
        wait()
        game.wait_for(moves=1)
        for moves in range(2, 6):
            step("right")
            game.wait_for(moves=moves)
        game.wait_for(phase="won")
        game.wait(lambda _: self.saved_replays(), "the replay")
        self.assertEqual(self.verify(self.saved_replays()[0])["final"]["moves"], 5)

    def test_by_keyboard(self):
        game = self.puzzle()
        keys = Keyboard(game)
        self.wait_undo_and_win(game, keys.step, lambda: keys.tap("space"), lambda: keys.tap("BackSpace"))

    def test_by_pad(self):
        pad = self.plug()
        self.wait_undo_and_win(self.puzzle(), pad.step, lambda: pad.tap("A"), lambda: pad.tap("B"))

    def test_by_pointer(self):
        game = self.puzzle()
        pointer = Pointer(game)
        self.wait_undo_and_win(game, pointer.click, lambda: pointer.click("wait"), lambda: pointer.click("undo"))

    def test_holding_repeats_and_letting_go_stops(self):
        pad = self.plug()
        game = self.puzzle()
        game.xdotool("keydown", "Return")
        game.wait(lambda status: status["moves"] >= 4, "the held key to repeat")
        game.xdotool("keyup", "Return")
        moves = game.wait_ticks(TICKS_PER_SECOND // 2)["moves"]
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND)["moves"], moves)
        pad.report(EV_KEY, PAD_BUTTONS["B"], 1)
        game.wait_for(moves=0)

    def test_closing_the_shop_neither_undoes_nor_waits(self):
        game = self.puzzle()
        keys = Keyboard(game)
        keys.step("down")
        game.wait_for(moves=1)
        keys.tap(KEY_E)
        game.wait_for(phase="shop")
        game.xdotool("keydown", "BackSpace")
        game.wait_for(phase="playing")
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND)["moves"], 1)
        game.xdotool("keyup", "BackSpace")

    def test_without_waiting_there_is_no_button_and_the_key_is_refused(self):
        game = self.puzzle(PUZZLE.replace("moves = 2", "moves = 2\nwaiting = off"))
        targets = game.wait(lambda status: "undo" in status["targets"], "the undo button")["targets"]
        self.assertNotIn("wait", targets)
        Keyboard(game).tap("Return")
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 2)["moves"], 0)


class PictureTest(MenuTest):
    def test_the_screens_of_a_puzzle_come_out_even_if_it_cannot_be_won(self):
        for text in (PUZZLE, WALLED_IN):
            level = self.write("level.ini", text)
            for screen in ("playing", "warning", "shift", "key", "opening", "shop", "won", "lost"):
                picture = self.scratch / f"{screen}.png"
                self.output_of("shot", "--level", level, "--screen", screen, "--size", "320x240", "-o", picture)
                self.assertGreater(picture.stat().st_size, 10_000, screen)
