"""Av: in `sim`, and in the real window by keys, pad and pointer."""

from support import hunt
from support.devices import Pointer
from support.hands import MenuTest, PadHands
from support.harness import SOURCE, wait_until


class HuntTest(MenuTest):
    def open_short_pack(self):
        for name, text in hunt.short_pack().items():
            self.write(f"short/{name}", text)
        return self.open("--level", self.scratch / "short")

    def test_sim_plays_the_first_board_or_the_one_that_is_named_until_its_time_is_up(self):
        commands = ("slam", "wait 420", "dash", "wait 30000")
        start, refused, _, dashed, end = self.sim("--level", "av", "--record", "a.replay", commands=commands)
        names = ("score", "multiplier", "crushed", "deaths", "dashes", "time_left")
        self.assertEqual([start[name] for name in names], [0, 1, 0, 0, 2, 21600])
        self.assertEqual((refused["tick"], refused["shifts"], dashed["dashes"]), (0, 0, 1))
        self.assertEqual((end["phase"], end["tick"], end["time_left"], end["level"]), ("won", 21600, 0, 1))
        self.assertGreater(end["deaths"], 10)
        self.output_of("verify", "a.replay")
        named = self.sim("--level", SOURCE / "levels/av/02-pres.ini", commands=("wait 420", "slam"))[-1]
        self.assertEqual((named["shifts"], named["tick"], "frames" in named["mechanics"]), (1, 421, True))

    def test_check_says_how_long_a_score_level_lasts_and_not_how_soon_it_is_won(self):
        self.write("a.ini", "[level]\nname = A\ntime_limit_seconds = 5\n[score]\nrespawn_seconds = 1\n")
        report = self.output_of("check", "a.ini", "--lang", "en")
        self.assertIn("played for points, and ends after 5 s · 2 seeds tried\n", report)

    def test_the_start_card_leads_to_any_board_and_the_pause_card_back_to_them(self):
        game, hands = self.open()
        hands.go("hunt", "levels")
        hands.go("level-3", None)
        self.assertIn("portal", game.wait_for(phase="playing", level=3)["mechanics"])
        hands.pause()
        game.wait_for(screen="paused")
        hands.go("maps", "levels")

    def test_a_game_by_keys_keeps_its_record_and_its_replay_and_starts_again_on_one_press(self):
        game, hands = self.open_short_pack()
        hands.go("start", None)
        hunt.play_short_board(game, lambda power: hands.device.tap({"slam": "space", "dash": "Shift_L"}[power]))
        hands.device.tap("space")
        game.wait_for(phase="playing", score=0)
        replay = wait_until(self.saved_replays, lambda: "the replay")[0]
        self.assertEqual(self.verify(replay)["final"]["score"], 400)
        progress = self.user_folder / "progress.ini"
        wait_until(lambda: progress.exists() and "400" in progress.read_text(), lambda: "the record")

    def test_a_game_by_pad(self):
        pad = self.plug()
        game, _ = self.open_short_pack()
        PadHands(game, pad).go("start", None)
        hunt.play_short_board(game, lambda power: pad.tap({"slam": "A", "dash": "B"}[power]))
        pad.tap("A")
        game.wait_for(phase="playing", score=0)

    def test_a_game_by_the_buttons_on_screen(self):
        game, _ = self.open_short_pack()
        pointer = Pointer(game)
        pointer.click("start")
        hunt.play_short_board(game, pointer.click)

    def test_the_powers_can_be_rebound(self):
        self.write_settings("[keyboard]\nslam = j\ndash = k\n")
        game, hands = self.open_short_pack()
        hands.go("start", None)
        hunt.play_short_board(game, lambda power: hands.device.tap({"slam": "j", "dash": "k"}[power]))
