"""Recording, verifying and watching replays, and seed codes."""

import json
import shutil
import time

from support import boards
from support.devices import Pointer
from support.hands import KeyboardHands
from support.harness import KEPT_REPLAYS, TICKS_PER_SECOND, ProgramTest

WANDER = ("right", "down", "down", "wait 200", "buy compass", "right", "up", "jump", "left", "wait 300")


class RecordTest(ProgramTest):
    def record(self, *arguments, commands=WANDER):
        """Returns the last state."""
        return self.sim(*arguments, "--record", "run.replay", commands=commands)[-1]

    def test_verify_ends_where_sim_did(self):
        shop, dash = self.write("shop.ini", boards.SHOP), self.write("dash.ini", boards.DASH)
        for arguments, commands in [
            ((), ()),
            (("--seed", 4294967295), WANDER),
            (("--level", shop), ("right",) * 3 + ("buy shield", "buy compass", "wait 1", "buy crystal")),
            (("--level", dash), ("right", "right")),
            (("--level", dash), ("right", "right", "wait 500", "left")),
            (("--level", dash), ("right", "right", "wait 500", "continue", "down")),
        ]:
            with self.subTest(commands=commands):
                last = self.record(*arguments, commands=commands)
                verified = self.verify("run.replay")
                self.assertEqual((verified["ok"], verified["game"], verified["final"]), (True, "maze", last))

    def test_plain_verify_prints_ok_the_game_and_the_final_state(self):
        last = self.record()
        ok, game, final = self.output_of("verify", "run.replay").splitlines()
        self.assertEqual((ok, game), ("ok", "game: maze"))
        self.assertEqual(json.loads(final.removeprefix("final: ")), last)

    def test_a_replay_outlives_its_pack(self):
        level = self.write("pack/1.ini", "[level]\nwidth = 21\ncoins = 9\n")
        last = self.record("--level", "pack")
        level.write_text("[level]\nwidth = 9\n", "utf-8")
        self.assertEqual(self.verify("run.replay")["final"], last)
        shutil.rmtree(level.parent)
        self.environment["LABIRENT_DATA"] = str(self.scratch / "absent")
        self.assertEqual(self.verify("run.replay")["final"], last)

    def test_solve_writes_a_small_winning_replay(self):
        self.output_of("solve", "--seed", 7, "--record", "won.replay")
        final = self.verify("won.replay")["final"]
        self.assertEqual((final["phase"], final["level"]), ("won", 3))
        self.assertLess((self.scratch / "won.replay").stat().st_size, 4096)

    def test_solve_writes_nothing_for_a_level_that_cannot_be_won(self):
        level = self.write("shut.ini", "[map]\n#######\n#S..#K#\n#...###\n#o..D.#\n#######\n")
        self.assertIn("(5,1)", self.refusal_of("solve", "--level", level, "--record", "won.replay"))
        self.assertFalse((self.scratch / "won.replay").exists())

    def test_a_path_that_cannot_be_written_is_refused(self):
        for command in ("sim", "solve"):
            self.assertIn("absent/a.replay", self.refusal_of(command, "--record", "absent/a.replay"))

    def test_a_bad_file_is_refused_with_the_reason(self):
        self.record()
        good = (self.scratch / "run.replay").read_bytes()
        bad = self.scratch / "bad.replay"
        self.start_display()
        for contents, reason in [
            (b"", "empty"),
            (good[:-1], "cut short"),
            (good[:50] + bytes([good[50] ^ 1]) + good[51:], "altered"),
            (boards.ROOM.encode(), "not a .* replay"),
        ]:
            with self.subTest(reason=reason):
                bad.write_bytes(contents)
                for command in ("verify", "watch"):
                    self.assertRegex(self.refusal_of(command, bad, "--lang", "en"), rf"bad\.replay: .*{reason}")
                run = self.call("verify", bad, "--json", "--lang", "en")
                answer = json.loads(run.stdout)
                self.assertEqual((run.returncode, answer["ok"], answer["final"]), (1, False, None))
                self.assertRegex(answer["error"], reason)

    def test_a_seed_code_gives_the_same_maze_however_it_is_typed(self):
        first = self.record("--seed", 123456789, commands=())
        code = self.verify("run.replay")["seed_code"]
        for typed in (code, code.lower(), code.replace("-", ""), code.replace("-", " ")):
            self.assertEqual(self.sim("--seed", typed), [first])
        mistyped = code[:-1] + ("X" if code[-1] != "X" else "Y")
        self.assertIn(mistyped, self.refusal_of("sim", "--seed", mistyped, status=2))


class WatchTest(ProgramTest):
    def watch(self, replay):
        game = self.play("watch", replay)
        game.wait_for(screen="viewer", watching=True)
        return game, KeyboardHands(game)

    def watch_a_long_wait(self):
        """Returns with the viewer paused."""
        level = self.write("room.ini", boards.ROOM)
        self.sim("--level", level, "--record", "long.replay", commands=("up", "wait 72000", "down"))
        level.unlink()
        game, hands = self.watch("long.replay")
        hands.confirm()
        return game, hands, game.wait_for(phase="paused")["tick"]

    def test_it_pauses_seeks_and_goes_on(self):
        game, hands, tick = self.watch_a_long_wait()
        for direction, seconds in [("right", 2), ("right", 4), ("left", 2), ("left", 0)]:
            hands.step(direction)
            game.wait_for(phase="paused", tick=tick + seconds * TICKS_PER_SECOND)
        Pointer(game).click("timeline")
        middle = game.wait(lambda status: status["tick"] > tick, "the seek")
        self.assertAlmostEqual(middle["tick"], 36000, delta=1000)
        hands.confirm()
        game.wait(lambda status: status["phase"] == "playing" and status["tick"] > middle["tick"], "play")

    def test_it_slows_to_a_quarter(self):
        """A slow machine only takes ticks away, so it cannot fail this."""
        game, hands, tick = self.watch_a_long_wait()
        hands.device.tap("Down", "Down")
        began = time.monotonic()
        hands.confirm()
        passed = game.wait(lambda status: status["tick"] >= tick + 40, "slow play")["tick"] - tick
        self.assertLess(passed, (time.monotonic() - began + 0.2) * TICKS_PER_SECOND / 4)

    def test_it_speeds_up_to_four_ticks_for_one(self):
        game, hands, start = self.watch_a_long_wait()
        hands.device.tap("Up", "Up", "Return")
        self.assertEqual({(game.wait_ticks(1)["tick"] - start) % 4 for _ in range(20)}, {0})

    def test_it_ends_in_the_verified_state_after_seeking_both_ways(self):
        for name in ("purchases", "loss"):
            with self.subTest(name=name):
                final = self.verify(KEPT_REPLAYS / f"{name}.replay")["final"]
                del final["phase"]
                game, hands = self.watch(KEPT_REPLAYS / f"{name}.replay")
                hands.device.tap("Right", "Right", "Left", "Up", "Up")
                game.wait_for(**final)
                game.expect_clean_exit()
        self.assertEqual(list(self.user_folder.glob("re*")), [], "watching sets no record and saves no run")
