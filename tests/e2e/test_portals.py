"""A level with portals, through every command and in the real window."""

import json

from support.devices import Keyboard
from support.hands import MenuTest
from support.harness import SOURCE

TWO_ROOMS = SOURCE / "tests/game/maze/level/files/mechanics/3-portals.ini"

VAULT = """[level]
coins = 0

[tile]
mark = a
kind = portal

[map]
#########
#S.a#a.K#
#...#...#
#D..#...#
#########
"""

WAY = "right right right right left left left left down down".split()


class PortalTest(MenuTest):
    def test_check_proves_a_key_behind_a_portal_and_solve_replays_it(self):
        report = json.loads(self.output_of("check", TWO_ROOMS, "--json"))
        self.assertEqual((report["ok"], report["levels"][0]["mechanics"]), (True, ["portal"]))
        replay = self.scratch / "won.replay"
        self.output_of("solve", "--level", TWO_ROOMS, "--record", replay)
        final = self.verify(replay)["final"]
        self.assertEqual((final["phase"], final["tiles"][2]), ("won", "......a.a......"))

    def test_check_names_a_key_that_no_portal_leads_to(self):
        shut = self.write("shut.ini", VAULT.replace("#a.K#", "#a#K#").replace("#...#...#", "#...#..##"))
        run = self.call("check", shut, "--lang", "en")
        self.assertEqual(run.returncode, 1)
        self.assertIn("the key at (7,1) is walled in", run.stderr)

    def test_a_mark_with_no_section_points_to_the_tile_section(self):
        level = self.write("vault.ini", VAULT.replace("[tile]", "[portal]"))
        for lang in ("en", "tr"):
            self.assertRegex(self.call("check", level, "--lang", lang).stderr, r'ini:10: .*"a".*\[tile\]')

    def test_a_code_of_the_first_release_is_refused(self):
        level = self.write("vault.ini", VAULT)
        refusal = self.refusal_of("sim", "--level", level, "--seed", "A00-000-1Y8", "--lang", "en")
        self.assertIn("did not have everything that vault uses", refusal)
        self.assertEqual(self.sim("--level", level, "--seed", "B00-000-1XA", commands=("state",))[0]["seed"], 7)

    def test_a_win_by_keyboard_is_saved_and_verifies(self):
        game = self.start(self.write("vault.ini", VAULT))[0]
        keys = Keyboard(game)
        for moves, way in enumerate(WAY, 1):
            keys.step(way)
            state = game.wait_for(moves=moves)
            if moves == 2:
                self.assertEqual(state["player"], [5, 1])
        game.wait_for(phase="won")
        game.wait(lambda _: self.saved_replays(), "the replay")
        self.assertEqual(self.verify(self.saved_replays()[0])["final"]["moves"], len(WAY))
