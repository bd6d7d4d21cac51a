"""A run keeps the rules that its seed code or its replay names."""

import hashlib
import json

from support.hands import MenuTest
from support.harness import KEPT_REPLAYS

OLD_CODE, NEW_CODE = "A00-000-1Y8", "B00-000-1XA"  # both are seed 7
BUY_IN_A_WAVE = ("start", "build bow 3 2")


class RulesVersionTest(MenuTest):
    def test_sim_plays_and_records_by_the_code(self):
        cases = [(OLD_CODE, 0, 1, OLD_CODE), (NEW_CODE, 480, 2, NEW_CODE), (7, 480, 2, NEW_CODE)]
        for seed, quiet, version, code in cases:
            with self.subTest(seed=seed):
                lose = ("start", "finish") * 4
                arguments = ("--game", "tower", "--seed", seed, "--record", "run.replay")
                states = self.sim(*arguments, commands=(*lose, "continue", *BUY_IN_A_WAVE))
                self.assertIn("lost", [state.get("phase") for state in states], "so the purchase is in a retry")
                self.assertEqual(states[-1]["towers"][0]["quiet"], quiet)
                verified = self.verify("run.replay")
                self.assertEqual((verified["rules_version"], verified["seed_code"]), (version, code))

    def test_an_old_code_gives_the_run_of_klasik_that_it_gave(self):
        states = self.sim("--seed", OLD_CODE, commands=(*("right", "down") * 3, "left", "wait 240") * 12)
        names = ("phase", "tick", "player", "key", "coins", "walls", "next_walls")
        played = json.dumps([[state[name] for name in names] for state in states])
        as_under_rules_1 = "3c29fbdb014e676769ffa4d71eaabaa92a1cbc898b805a470e7275c8f32a7d07"
        self.assertEqual(hashlib.sha256(played.encode()).hexdigest(), as_under_rules_1)

    def test_klasik_has_rules_2_unless_the_code_is_old_and_so_has_sonsuz(self):
        for pack, seed, step_ticks, version, code in [
            ("klasik", 7, 15, 2, NEW_CODE),
            ("klasik", OLD_CODE, 6, 1, OLD_CODE),
            ("sonsuz", 7, 18, 2, NEW_CODE),
        ]:
            with self.subTest(pack=pack, seed=seed):
                states = self.sim("--level", pack, "--seed", seed, "--record", "run.replay", commands=("right",))
                self.assertEqual(states[-1]["tick"], step_ticks)
                verified = self.verify("run.replay")
                self.assertEqual((verified["rules_version"], verified["seed_code"]), (version, code))

    def test_an_endless_pack_refuses_a_code_of_the_earlier_dealing(self):
        self.write("own/pack.ini", "[pack]\nmode = endless\n")
        self.write("own/01.ini", "[level]\ncoins = 1\n")
        for pack in ("sonsuz", "own"):
            refusal = self.refusal_of("sim", "--level", pack, "--seed", OLD_CODE, "--lang", "en")
            self.assertIn("which dealt other levels", refusal)

    def test_the_viewer_plays_each_replay_under_its_own_rules(self):
        for version, code in [(1, OLD_CODE), (2, NEW_CODE)]:
            replay = KEPT_REPLAYS / f"tower-rebuying-{version}.replay"
            final = self.verify(replay)["final"]
            game = self.play("watch", replay)
            game.wait_for(screen="viewer", seed_code=code)
            game.xdotool("key", *["Right"] * 12)
            game.wait_for(tick=final["tick"], kills=final["kills"], towers=final["towers"])
            game.expect_clean_exit()

    def test_a_code_keeps_its_letter_on_a_restart(self):
        for name, code in [("tower", OLD_CODE), ("maze", NEW_CODE)]:
            game, hands = self.open("--game", name, "--seed", code)
            if name == "tower":
                hands.go("start", "levels")
            self.assertEqual(hands.go("level-1" if name == "tower" else "start", None)["seed_code"], code)
            hands.pause()
            game.wait_for(screen="paused")
            self.assertEqual(hands.go("restart", None)["seed_code"], code)
            game.expect_clean_exit()
