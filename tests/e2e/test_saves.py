"""What the game keeps in the user's folder, and how it gets on without that folder or a sound device."""

import re

from support import boards
from support import bot
from support.hands import MenuTest
from support.harness import TICKS_PER_SECOND, wait_until


def wait_for_text(path, pattern):
    def text():
        return path.read_text("utf-8") if path.exists() else ""

    return wait_until(lambda: re.search(pattern, text()), lambda: f"{pattern} in {path.name}, not {text()!r}")


class DashTest(MenuTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("dash.ini", boards.DASH)
        self.settings, self.records = self.user_folder / "settings.ini", self.user_folder / "records.ini"

    def recorded(self, key):
        return set(map(int, re.findall(rf"^{key} = (\d+)", self.records.read_text("utf-8"), re.MULTILINE)))

    def win_once(self):
        game, hands = self.start(self.level)
        won = hands.dash()
        game.expect_clean_exit()
        return won

    def switch_to_english(self, hands):
        hands.pick("language")
        hands.game.wait(lambda status: status["task"].startswith("Task"), "English")


class SettingsTest(DashTest):
    def save_english(self, *arguments):
        game, hands = self.open(*arguments)
        self.switch_to_english(hands)
        game.expect_clean_exit()

    def test_settings_act_at_once_and_survive_a_restart(self):
        game, hands = self.open("--level", self.level)
        self.switch_to_english(hands)
        hands.open_settings("game")
        hands.pick("direction_buttons")
        hands.back_to("settings", "title")
        for restart in (False, True):
            if restart:
                game.expect_clean_exit()
                game, hands = self.open("--level", self.level)
            status = hands.go("start", None)
            self.assertRegex(status["task"], "^Task")
            self.assertIn("pause", status["targets"])
            self.assertNotIn("up", status["targets"])

    def test_lang_overrides_the_setting_without_changing_it(self):
        self.save_english()
        game, hands = self.open("--lang", "tr")
        self.assertRegex(game.status()["task"], "^Görev")
        hands.open_settings("sound")
        hands.step("left")
        wait_for_text(self.settings, "master = 70")
        self.assertIn("language = en", self.settings.read_text("utf-8"))

    def test_user_dir_takes_the_place_of_the_home_folder(self):
        self.save_english("--user-dir", "Işık Ğ (2)/mine")
        self.assertFalse(self.user_folder.exists())
        game, _ = self.open("--user-dir", "Işık Ğ (2)/mine")
        self.assertRegex(game.status()["task"], "^Task")

    def test_a_cut_file_falls_back_to_the_last_good_one_and_is_set_aside(self):
        self.save_english()
        cut = self.settings.read_bytes()[:30]
        self.settings.write_bytes(cut)
        game, _ = self.open()
        game.wait_message(r"settings\.ini")
        self.assertRegex(game.wait_notice(r"settings\.ini")["task"], "^Task")
        self.assertEqual(self.settings.with_name("settings.ini.damaged").read_bytes(), cut)

    def test_a_newer_file_is_left_unwritten_and_changes_are_kept_beside_it(self):
        newer = "[file]\nformat = 99\n[game]\nlanguage = en\n"
        self.write(self.settings, newer)
        game, hands = self.open()
        game.wait_message(r"settings\.ini.*99")
        self.switch_to_english(hands)
        wait_for_text(self.settings.with_name("settings.ini.older"), "language = en")
        self.assertEqual(self.settings.read_text("utf-8"), newer)

    def test_a_file_that_the_first_release_renamed_is_merged_back(self):
        self.write_settings("[game]\nlanguage = en\n[sound]\nmaster = 10").rename(f"{self.settings}.newer")
        self.write_settings("[sound]\nmaster = 30")
        game, _ = self.open()
        self.assertRegex(game.status()["task"], "^Task")
        wait_for_text(self.settings, "(?s)language = en.*master = 30")
        self.assertEqual(list(self.user_folder.glob("*.newer")), [])

    def test_a_change_by_another_window_acts_without_a_restart(self):
        game, _ = self.open()
        self.write_settings("[game]\nlanguage = en")
        game.wait(lambda status: status["task"].startswith("Task"), "English")

    def test_one_wrong_line_costs_only_itself(self):
        self.write_settings("[game]\nlanguage = en\n[sound]\nmaster = loud")
        game, _ = self.open()
        game.wait_message(r"settings\.ini:6: .*loud")
        self.assertRegex(game.status()["task"], "^Task")

    def test_losing_focus_need_not_pause(self):
        self.write_settings("[game]\npause_unfocused = off")
        game, hands = self.start(self.level)
        hands.start_clock()
        game.take_focus_away()
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND)["phase"], "playing")


class RecordsTest(DashTest):
    def test_a_record_outlives_a_restart_and_a_slower_run(self):
        best = self.win_once()["tick"]
        self.assertEqual(self.recorded("ticks"), {best})
        game, hands = self.start(self.level)
        hands.start_clock()
        game.wait(lambda status: status["tick"] > best, "the record to pass")
        hands.dash()
        self.assertEqual(self.recorded("ticks"), {best})
        hands.go("menu", "title")
        self.assertEqual(set(hands.go("replays", "replays")["targets"]), {"replay-1", "replay-2", "back"})

    def test_a_faster_run_takes_the_record(self):
        self.win_once()
        self.write(self.records, re.sub(r"ticks = \d+", "ticks = 9999999", self.records.read_text("utf-8")))
        faster = self.win_once()["tick"]
        self.assertEqual(self.recorded("ticks"), {faster})

    def test_a_cut_file_falls_back_to_the_last_good_one_and_is_set_aside(self):
        self.win_once()
        whole = self.records.read_bytes()
        self.records.write_bytes(whole[:-1])
        game, _ = self.open("--level", self.level)
        game.wait_message(r"records\.ini")
        game.wait_notice(r"records\.ini")
        self.assertEqual(self.records.read_bytes(), whole)
        self.assertEqual(self.records.with_name("records.ini.damaged").read_bytes(), whole[:-1])

    def test_a_run_slowed_for_a_while_is_marked_and_yields_to_one_at_full_speed(self):
        game, hands = self.start(self.level)
        hands.start_clock()
        for way, speed in [("left", 90), ("right", 100)]:
            hands.back_to("paused")
            hands.open_settings("accessibility")
            hands.focus_on("speed")
            hands.step(way)
            wait_for_text(self.settings, f"speed = {speed}")
            hands.back_to("settings", "paused", None)
            game.wait_ticks(6)
        hands.dash()
        self.assertEqual(self.recorded("speed"), {90})
        self.assertEqual([self.verify(replay)["speed_percent"] for replay in self.saved_replays()], [90])
        self.write(self.records, re.sub(r"ticks = \d+", "ticks = 1", self.records.read_text("utf-8")))
        game.expect_clean_exit()
        self.win_once()
        self.assertEqual(self.recorded("speed"), {100})


class RunsTest(DashTest):
    def expect_saved(self, status, outcome, before):
        (replay,) = set(self.saved_replays()) - set(before)
        verified = self.verify(replay)
        self.assertEqual((verified["outcome"], verified["seed_code"]), (outcome, status["seed_code"]))
        final = {name: value for name, value in verified["final"].items() if name != "phase"}
        self.assertEqual(final, {name: status[name] for name in final})

    def test_a_run_is_saved_when_it_is_won_restarted_left_or_the_game_is_closed(self):
        game, hands = self.start(self.write("level.ini", "[shop]\ncompass = 1\n" + boards.DASH))
        self.expect_saved(hands.dash(), "won", [])
        hands.go("retry", None)
        ways_to_leave = (
            lambda: hands.go("restart", None),
            lambda: (hands.go("menu", "title"), hands.go("start", None)),
            game.expect_clean_exit,
        )
        for detour, leave in enumerate(ways_to_leave):
            before = self.saved_replays()
            hands.step("down")
            game.wait_for(wallet=1)
            for step in range(detour):  # equal runs that begin in the same second are kept as one
                hands.step("right")
                game.wait_for(moves=2 + step)
            hands.shop()
            game.wait_for(screen="shop")
            hands.pick("compass")
            hands.back_to(None, "paused")
            paused = game.wait_for(compass=True)
            leave()
            self.expect_saved(paused, "unfinished", before)

    def test_a_lost_run_is_saved_and_can_be_raced_once_its_level_is_gone(self):
        trap = self.write("trap.ini", boards.TRAP)
        (first,) = self.sim("--level", trap, "--seed", 1)
        game, hands = self.start(trap, "--seed", 1)
        lost = bot.play_level(game, hands.step, bot.into_a_wall)
        self.expect_saved(lost, "lost", [])
        game.expect_clean_exit()
        trap.unlink()
        game, hands = self.open()
        hands.go("replays", "replays")
        hands.go("replay-1", "replay")
        race = hands.go("race", None)
        self.assertEqual((race["seed_code"], race["key"]), (lost["seed_code"], first["key"]))
        self.assertEqual((race["watching"], race["moves"]), (False, 0))

    def test_the_live_files_follow_the_game(self):
        self.write_settings("[stream]\nlive_files = on")
        live = self.user_folder / "live"
        for name in ("1.ini", "2.ini"):
            self.write(f"pack/{name}", boards.DASH)
        game, hands = self.start("pack")
        for name, text in {"level": "1", "coins": "0", "best": "-", "seed": game.status()["seed_code"]}.items():
            wait_for_text(live / f"{name}.txt", f"^{text}$")
        for direction, moves in [("down", 1), ("up", 2)]:
            hands.step(direction)
            game.wait_for(moves=moves)
        wait_for_text(live / "coins.txt", "^1$")
        hands.dash("level-done")
        hands.go("continue", None)
        wait_for_text(live / "level.txt", "^2$")
        seconds, hundredths = divmod(hands.dash()["tick"] * 100 // TICKS_PER_SECOND, 100)
        wait_for_text(live / "timer.txt", rf"{seconds % 60}\.{hundredths // 10}$")
        wait_for_text(live / "best.txt", rf"{seconds % 60}\.{hundredths:02}$")


class MachineTest(DashTest):
    def test_a_user_folder_that_cannot_be_written_is_told_of_once(self):
        game, hands = self.open("--level", self.level, "--user-dir", self.level / "below a file")
        game.allow_messages("below a file")
        for _ in range(2):
            hands.open_settings("sound")
            hands.step("left")
            hands.back_to("settings", "title")
            hands.go("start", None)
            hands.dash()
            hands.go("watch", "viewer")
            hands.back_to("won")
            hands.go("menu", "title")
        game.expect_clean_exit()
        self.assertEqual(len(game.said()), 1)
        self.assertEqual(len(set(game.said())), len(game.said()))

    def test_what_could_not_be_saved_is_named_and_saved_once_it_can_be(self):
        obstacle = self.write("in the way", "")
        folder = obstacle / "mine"
        game, hands = self.start(self.level, "--user-dir", folder)
        best = hands.dash()["tick"]
        game.wait_notice(r"records\.ini, .*\.replay kaydedilemedi")
        obstacle.unlink()
        game.wait_notice("her şey kayıtlı")
        game.expect_clean_exit()
        self.assertIn(f"ticks = {best}", (folder / "records.ini").read_text("utf-8"))
        self.assertEqual(len(list(folder.glob("replays/*.replay"))), 1)

    def test_a_screenshot_waits_until_it_can_be_saved(self):
        obstacle = self.write(self.user_folder / "screenshots", "")
        game, hands = self.open()
        hands.device.tap("F12")
        game.wait_notice(r"^[^/]+\.png kaydedilemedi")
        obstacle.unlink()
        game.wait_notice(r"^Kaydedildi: [^/]+\.png$")
        self.assertEqual(len(list(obstacle.glob("*.png"))), 1)

    def test_it_plays_quietly_on_the_null_driver_and_with_no_sound_device(self):
        for drivers in ("null", "absent"):
            with self.subTest(drivers=drivers):
                game, hands = self.start(self.level, ALSOFT_DRIVERS=drivers)
                hands.dash()
                game.expect_clean_exit()

    def test_sound_reaches_the_device(self):
        wave = self.scratch / "heard.wav"
        configuration = self.write("alsoft.conf", f"[wave]\nfile = {wave}\n")
        _, hands = self.start(self.level, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(configuration))
        hands.dash()
        wait_until(lambda: len(set(wave.read_bytes()[100:])) > 200, lambda: "samples that are not silence")
