"""Mola: from the pause card to the campfire and back, with each device."""

from support import boards
from support.hands import MenuTest, PadHands, PointerHands


class BreakTest(MenuTest):
    def test_the_run_waits_beneath_the_campfire(self):
        game, keys = self.start(self.write("room.ini", boards.ROOM))
        keys.start_clock()
        pointer = PointerHands(game)

        def click_out():
            pointer.press_anything()
            pointer.pick("end-break")

        pad = PadHands(game, self.plug())
        for hands, leave in (keys, keys.back), (pad, pad.back), (pointer, click_out):
            with self.subTest(type(hands).__name__):
                hands.pause()
                before = game.wait_for(screen="paused")
                hands.go("break", "break")
                self.assertEqual(hands.go("begin", "scene")["phase"], "break")
                game.wait(lambda status: status["game"] == "campfire" and status["tick"] > 20, "the fire to burn")
                leave()
                after = game.wait_for(screen="paused")
                for name in "game", "tick", "player", "seed_code":
                    self.assertEqual(after[name], before[name])
                hands.go("resume", None)
                game.wait(lambda status: status["tick"] > before["tick"], "the run to go on")
