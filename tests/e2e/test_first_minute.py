"""Tips, the clock that waits, and retry, with each device alone."""

from support.hands import KeyboardHands, MenuTest, PadHands, PointerHands
from support.harness import TICKS_PER_SECOND, wait_until

# The first shift closes the cell to the right of the start. The key is out of sight.
HALL = """[level]
shift_seconds = 3
warning_seconds = 2
coins = 0
[map]
###########
#S.......K#
#........D#
#.........#
###########
[frame]
###########
#S#......K#
#........D#
#.........#
###########
"""
SHORT = "[map]\n#####\n#SKD#\n#o###\n#####\n#####\n"


class FirstMinuteTest(MenuTest):
    def test_a_new_player_is_told_once_and_the_wait_is_no_part_of_the_replay(self):
        level = self.write("hall.ini", HALL)
        game, hands = self.start(level)
        game.wait_for(tip="key", waiting=True)
        progress = self.user_folder / "progress.ini"
        wait_until(lambda: progress.exists() and "tips = 2" in progress.read_text("utf-8"), lambda: "the first tip")
        self.assertEqual(game.status()["tick"], 0)
        hands.step("right")
        game.wait_for(tip="warning")
        lost = game.wait_for(screen="lost", tip=None, tick=3 * TICKS_PER_SECOND)
        hands.device.tap("r")
        game.wait_for(screen=None, waiting=True, player=[1, 1])
        game.expect_clean_exit()
        self.assertEqual(self.verify(self.saved_replays()[0])["final"]["tick"], lost["tick"])

        game, hands = self.start(level)
        hands.start_clock()
        self.assertEqual(game.wait(lambda now: now["tip"] or now["shifts"], "a shift")["tip"], None)

    def retry_with(self, make_hands, hold, let_go):
        self.write("pack/1.ini", SHORT)
        self.write("pack/2.ini", SHORT)
        game, _ = self.open("--level", "pack")
        hands = make_hands(game)
        hands.go("start", None)
        hands.step("down")
        game.wait_for(moves=1)
        hold(hands)
        game.wait_for(moves=0, waiting=True)
        let_go(hands)
        hands.dash("level-done")
        hands.go("continue", None)
        hold(hands)
        game.wait_for(level=1, waiting=True)
        let_go(hands)
        longest = max(self.verify(replay)["final"]["tick"] for replay in self.saved_replays())
        self.assertGreater(longest, TICKS_PER_SECOND, "the second level went on while the control was held")

    def test_retry_by_keyboard(self):
        self.retry_with(
            KeyboardHands,
            lambda hands: hands.game.xdotool("keydown", "r"),
            lambda hands: hands.game.xdotool("keyup", "r"),
        )

    def test_retry_by_pad(self):
        pad = self.plug()

        def let_go(_):
            pad.hold("X", False)
            pad.wait_until_read()

        self.retry_with(lambda game: PadHands(game, pad), lambda _: pad.hold("X", True), let_go)

    def test_retry_by_pointer(self):
        def hold(hands):
            x, y = hands.game.status()["targets"]["quick-retry"]
            hands.game.xdotool("mousemove", "--window", hands.game.window, x, y, "mousedown", 1)

        self.retry_with(PointerHands, hold, lambda hands: hands.game.xdotool("mouseup", 1))
