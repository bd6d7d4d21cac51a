import subprocess

from support import boards
from support import bot
from support.devices import ARROWS, KEY_E, WASD, Keyboard
from support.harness import BUILD, TICKS_PER_SECOND, ProgramTest, not_in_quick_loop


class KeyboardTest(ProgramTest):
    def start(self, *arguments, board=None, **environment):
        level = ["--level", self.write("level.ini", board)] if board else []
        game = self.play(*level, *arguments, **environment)
        keys = Keyboard(game)
        game.wait_for(phase="title")
        keys.tap("Return")
        game.wait_for(phase="playing")
        return game, keys

    def walk_a_square(self, game, directions):
        keys = Keyboard(game, directions)
        for direction, cell in [("up", [2, 1]), ("left", [1, 1]), ("down", [1, 2]), ("right", [2, 2])]:
            keys.step(direction)
            game.wait_for(player=cell)

    def test_klasik_is_won_from_the_start_card_and_can_be_played_again(self):
        game = self.play("--seed", 1)
        keys = Keyboard(game)
        game.wait_for(phase="title")
        status = bot.win_levels(game, 3, keys.step, lambda button: keys.tap("Return"))
        self.assertEqual((status["phase"], status["level"]), ("won", 3))
        self.assertGreaterEqual(status["moves"], 3 * 20)
        keys.tap("KP_Enter")
        game.wait_for(phase="playing", level=1, moves=0, wallet=0)

    @not_in_quick_loop
    def test_arrows_and_wasd_go_by_position_in_every_layout(self):
        self.start_display()
        turkish = {"LOCPATH": str(BUILD / "locales"), "LANG": "tr_TR.UTF-8"}
        for layout in (["us"], ["tr", "-variant", "f"], ["fr", "-variant", ""]):
            with self.subTest(layout=layout):
                subprocess.run(["setxkbmap", *layout], env=self.environment, check=True)
                game, keys = self.start(board=boards.ROOM, **(turkish if "tr" in layout else {}))
                self.walk_a_square(game, ARROWS)
                self.walk_a_square(game, WASD)
                keys.tap(KEY_E)
                game.wait_for(phase="shop", moves=8)
                game.expect_clean_exit()

    def test_a_very_short_tap_steps_once(self):
        game, keys = self.start(board=boards.CORRIDOR)
        keys.step("right")
        game.wait_for(moves=1)
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND)["player"], [2, 1])

    def test_two_taps_within_one_frame_both_step(self):
        game, keys = self.start(board=boards.ROOM)
        keys.tap(ARROWS["up"], ARROWS["right"])
        game.wait_for(moves=2, player=[3, 1])

    def test_a_held_key_repeats_at_the_games_own_rate_until_let_go(self):
        game, _ = self.start(board=boards.CORRIDOR)
        game.xdotool("keydown", ARROWS["right"])
        early = game.wait(lambda status: status["moves"] >= 2, "the first repeat")
        late = game.wait(lambda status: status["moves"] >= early["moves"] + 14, "more repeats")
        game.xdotool("keyup", ARROWS["right"])
        rate = (late["moves"] - early["moves"]) * TICKS_PER_SECOND / (late["tick"] - early["tick"])
        self.assertAlmostEqual(rate, 7, delta=1.5)
        moves = game.wait_ticks(TICKS_PER_SECOND)["moves"]
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 2)["moves"], moves)

    def test_a_loss_and_a_retry_on_the_same_seed(self):
        level = self.write("quick.ini", "[level]\nshift_seconds = 3\nwarning_seconds = 2\n")
        first = self.sim("--level", level, "--seed", 5)[0]
        game, keys = self.start("--level", level, "--seed", 5)
        lost = bot.play_level(game, keys.step, bot.into_a_wall)
        self.assertEqual(lost["phase"], "lost")
        keys.tap("Return")
        again = game.wait_for(phase="playing", level=1, moves=0, wallet=0, player=[1, 1])
        self.assertEqual((again["key"], again["coins"]), (first["key"], first["coins"]))

    def test_a_purchase_and_a_refused_one(self):
        game, keys = self.start(board=boards.SHOP)
        for coins in (1, 2, 3):
            keys.step("right")
            game.wait_for(wallet=coins)
        keys.tap(KEY_E)
        game.wait_for(phase="shop")
        keys.tap("Down", "Return", KEY_E)  # the shield, which costs too much
        game.wait_for(phase="playing", wallet=3, shield=False)
        keys.tap(KEY_E)
        game.wait_for(phase="shop")
        keys.tap("Return")
        game.wait_for(phase="shop", wallet=1, compass=True)
        keys.tap("Down", "Down", "Return")  # Kapat; no wall moves, so there is no crystal
        game.wait_for(phase="playing", wallet=1, compass=True, shield=False, collected=3, moves=3)

    def test_the_pause_card_and_the_shop_stop_the_clock(self):
        game, keys = self.start("--level", self.write("slow.ini", "[level]\nshift_seconds = 60\n"))
        keys.step("up")
        game.wait_for(waiting=False)
        for key, phase in [("Escape", "paused"), (KEY_E, "shop")]:
            with self.subTest(phase=phase):
                game.wait_ticks(6)
                keys.tap(key)
                before = game.wait_for(phase=phase)
                # Two changes of layout show that frames were drawn meanwhile.
                game.resize(500, 600)
                after = game.resize(360, 560)
                self.assertEqual((after["phase"], after["shift_in"]), (phase, before["shift_in"]))
                keys.tap(key)
                game.wait(lambda status: status["shift_in"] < before["shift_in"], "the clock to run")
