"""The tutorial's actors, played as their hints say, and a crush in the real window."""

from support.hands import KeyboardHands, MenuTest
from support.harness import SOURCE

TUTORIAL = SOURCE / "levels/ornekler"
LURE = """[level]
coins = 0
[step_clock]
moves = 2
[actor]
kind = hunter
cell = 1,1
[map]
#########
#...S..K#
#######D#
#########
#########
[frame]
#########
#.##...K#
#######D#
#########
#########
"""


class ActorsTest(MenuTest):
    def last_of(self, name, *commands):
        return self.sim("--level", TUTORIAL / name, commands=commands)[-1]

    def test_the_press_crushes_all_four_for_a_player_who_walks_out_of_it(self):
        last = self.last_of("13-crushing.ini", *("wait 54", "right") * 5, "wait 200")
        self.assertEqual((last["phase"], last["score"], last["actors"]), ("playing", 1600, []))

    def test_the_dog_runs_to_the_bone(self):
        last = self.last_of("15-custom-actor.ini", *("right",) * 4, "up", "down", "left", "wait 700")
        self.assertEqual([actor["cell"] for actor in last["actors"]], [[5, 1]])

    def test_only_the_lullaby_gets_the_player_past_the_hunter(self):
        coins = ("left", "left", "right", "right", "right", "right", "left", "left")
        way = ("down",) * 4 + ("right",) * 4 + ("up",) * 4 + ("right",) * 6
        self.assertEqual(self.last_of("19-shop.ini", *coins, *way)["phase"], "lost")
        last = self.last_of("19-shop.ini", *coins, "buy lullaby", *way)
        self.assertEqual((last["phase"], last["player"]), ("playing", [13, 1]))

    def test_a_hunter_is_lured_under_a_wall_by_keys_and_the_replay_verifies(self):
        game, _ = self.open("--level", self.write("lure.ini", LURE))
        KeyboardHands(game).go("start", None)
        self.assertTrue(game.status()["actors"][0]["locked_on"])
        game.xdotool("key", "Right", "Right")
        game.wait_for(actors=[], player=[6, 1])
        game.xdotool("key", "Right", "Down")
        game.wait_for(screen="won")
        self.assertEqual(self.verify(self.saved_replays()[0])["final"]["phase"], "won")
