from support import boards
from support import bot
from support.devices import Pointer
from support.harness import ProgramTest


class PointerTest(ProgramTest):
    def start(self, board):
        game = self.play("--level", self.write("level.ini", board))
        pointer = Pointer(game)
        pointer.click("start")
        game.wait_for(phase="playing")
        return game, pointer

    def test_a_level_of_klasik_is_won(self):
        game = self.play("--seed", 3)
        pointer = Pointer(game)
        self.assertNotIn("up", game.wait_for(phase="title")["targets"])
        status = bot.win_levels(game, 1, pointer.step, pointer.click)
        self.assertEqual(status["phase"], "level_done")
        pointer.click("continue")
        game.wait_for(phase="playing", level=2)

    def test_a_purchase_and_a_refused_one(self):
        game, pointer = self.start(boards.SHOP)
        for coins in (1, 2, 3):
            pointer.click("right")
            game.wait_for(wallet=coins)
        pointer.click("shop")
        pointer.click("shield")
        pointer.click("compass")
        game.wait_for(wallet=1, compass=True, shield=False)
        pointer.click("close")
        game.wait_for(phase="playing", wallet=1)

    def test_the_pause_card_resumes_restarts_and_leaves(self):
        game, pointer = self.start(boards.ROOM)
        pointer.click("up")
        game.wait_for(moves=1)
        for button, expected in [
            ("resume", {"phase": "playing", "moves": 1}),
            ("restart", {"phase": "playing", "moves": 0}),
            ("menu", {"phase": "title"}),
        ]:
            pointer.click("pause")
            game.wait_for(phase="paused")
            pointer.click(button)
            game.wait_for(**expected)

    def test_a_held_direction_button_repeats(self):
        game, pointer = self.start(boards.CORRIDOR)
        pointer.move_to("right")
        game.xdotool("mousedown", 1)
        game.wait(lambda status: status["player"][0] >= 5, "the held button to repeat")
        game.xdotool("mouseup", 1)

    def test_a_pointer_that_the_window_opens_under_takes_no_focus(self):
        first = self.play()
        x, y = first.wait(lambda status: "quit" in status["targets"], "the start card")["targets"]["quit"]
        first.xdotool("mousemove", "--window", first.window, x, y)
        first.expect_clean_exit()
        second = self.play()
        second.wait(lambda status: status["focus"], "the start card")
        second.xdotool("key", "Return")
        second.wait_for(phase="playing")
