"""Two windows on one folder, and runs that are left half way."""

import re
import subprocess

from support import boards
import test_online
from support.devices import Pointer
from support.hands import KeyboardHands

ROAD = "[level]\ngame = tower\n[rules]\nlives = 500\n[map]\n......\n......\nS====E\n......\n......\n"


def bring_forward(game):
    game.xdotool("windowfocus", "--sync", game.window)


class TwoWindowsTest(test_online.OnlineTest):
    def test_a_recovery_code_outlasts_a_window_that_did_not_know_it(self):
        front = self.serve()
        second, second_hands = self.open("--lang", "en")
        second_hands.go("online", "online")
        second_hands.go("address", "question")
        first, hands = self.open("--lang", "en")
        hands.go("online", "online")
        self.answer(hands, "address", front.address)
        self.answer(hands, "name", "Ada")
        first.wait_notice("Hello")
        first.expect_clean_exit()
        account = self.user_folder / "online.ini"
        code = re.search(r"recovery_code = (\S+)", account.read_text("utf-8"))[1]
        bring_forward(second)
        self.enter(second_hands, front.address)
        second.expect_clean_exit()
        self.assertIn(code, account.read_text("utf-8"))

    def play_a_while(self, game):
        game.wait_ticks(60)
        Pointer(game).click("pause")
        return game.wait_for(screen="paused")["tick"]

    def test_a_window_that_closes_without_playing_leaves_the_later_tower_save(self):
        road = self.write("road.ini", ROAD)
        first, hands = self.start(road)
        first.wait(lambda status: "start-wave" in status["targets"], "the controls")
        Pointer(first).click("start-wave")
        self.play_a_while(first)
        second, hands = self.open("--level", road)
        hands.go("resume", "paused")
        hands.go("resume", None)
        later = self.play_a_while(second)
        second.expect_clean_exit()
        first.expect_clean_exit()
        _, hands = self.open("--level", road)
        self.assertEqual(hands.go("resume", "paused")["tick"], later)

    def test_a_level_that_another_window_unlocks_is_open_here_too(self):
        self.write("pack/pack.ini", "[pack]\nmode = campaign\n")
        for name in ("1.ini", "2.ini"):
            self.write(f"pack/{name}", boards.DASH)
        second, second_hands = self.open("--level", "pack")
        first, hands = self.start("pack")
        hands.dash("level-done")
        first.expect_clean_exit()
        bring_forward(second)
        self.write_settings("[game]\nlanguage = en")  # once this has arrived, so has the progress
        second.wait(lambda status: status["task"].startswith("Task"), "English")
        self.assertEqual(second_hands.go("start", None)["level"], 2)

    def test_a_maze_run_that_is_left_for_the_main_menu_can_be_continued(self):
        for name in ("1.ini", "2.ini"):
            self.write(f"pack/{name}", boards.DASH)
        game, hands = self.start("pack")
        hands.dash("level-done")
        hands.go("continue", None)
        hands.back_to("paused")
        left = game.status()
        hands.go("menu", "title")
        game.expect_clean_exit()
        game, hands = self.open("--level", "pack")
        resumed = hands.go("resume", "paused")
        self.assertEqual((resumed["level"], resumed["tick"]), (2, left["tick"]))
        hands.go("resume", None)
        hands.dash()

    def test_the_run_is_saved_even_if_closing_the_window_crashes(self):
        source = self.write("crash.c", "#include <unistd.h>\nvoid glfwTerminate(void) { _exit(0); }\n")
        subprocess.run(["cc", "-shared", "-fPIC", source, "-o", self.scratch / "crash.so"], check=True)
        game = self.play("--level", self.write("level.ini", boards.DASH), LD_PRELOAD=str(self.scratch / "crash.so"))
        hands = KeyboardHands(game)
        hands.go("start", None)
        hands.step("down")
        game.wait_for(moves=1)
        game.expect_clean_exit()
        self.assertEqual(len(self.saved_replays()), 1)
