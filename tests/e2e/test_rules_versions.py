"""A run keeps the rules that its seed code or its replay names."""

from hands import MenuTest
from harness import KEPT_REPLAYS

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
