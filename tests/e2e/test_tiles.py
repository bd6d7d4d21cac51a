"""The kinds of tile, through `sim` and in the real window."""

from support.devices import Keyboard
from support.hands import MenuTest

LEVEL = """[level]
coins = 0
coins_required = 0

[tile]
mark = ~
kind = ice

[tile]
mark = r
kind = key
colour = red

[tile]
mark = R
kind = lock
color = #f00

[tile]
mark = 1
kind = switch

[tile]
mark = g
kind = gate

[tile]
mark = %
kind = crumble

[tile]
mark = x
kind = spikes

[map]
#########
#S~~~~~r#
#x#####R#
#DK%g~~1#
#########
"""

WAY = "right down down left left left left".split()


class TileTest(MenuTest):
    def test_sim_reports_the_tiles_as_they_are_now(self):
        steps = [line for way in WAY[:-1] for line in (way, "wait 10")]
        state = self.sim("--level", self.write("a.ini", LEVEL), commands=tuple(steps))[-1]
        self.assertEqual(state["tiles"][1:4], ["..~~~~~..", ".x.....R.", "....g~~1."])
        self.assertEqual(state["mechanics"]["colour_key"], {"held": "r"})
        self.assertEqual(state["mechanics"]["floor_switch"], {"flipped": "1"})
        self.assertEqual(state["mechanics"]["spikes"], {"rise_in": [0]})

    def test_a_win_by_keyboard_is_saved_and_verifies(self):
        game = self.start(self.write("a.ini", LEVEL))[0]
        keys = Keyboard(game)
        for moves, way in enumerate(WAY, 1):
            keys.step(way)
            game.wait_for(moves=moves)
        game.wait_for(phase="won")
        game.wait(lambda _: self.saved_replays(), "the replay")
        self.assertEqual(self.verify(self.saved_replays()[0])["final"]["moves"], len(WAY))
