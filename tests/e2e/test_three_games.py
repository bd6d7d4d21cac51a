"""What the games share: commands that are given the wrong one, the start card, seed codes and the viewer."""

from support.hands import KeyboardHands, MenuTest, PadHands
from support.harness import ProgramTest, wait_until


class CommandTest(ProgramTest):
    def test_a_pack_names_its_game(self):
        screens = self.output_of("shot", "--game", "tower", "--list")
        self.assertEqual(self.output_of("shot", "--level", "kule", "--list"), screens)
        refusal = self.refusal_of("shot", "--level", "kule", "--screen", "shop", "-o", "a.png", status=2)
        self.assertIn("--game tower --list", refusal)
        self.assertIn("--daily", self.refusal_of("sim", "--level", "kule", "--daily", "today", status=2))

    def test_a_shipped_pack_of_another_game_is_refused_in_one_line(self):
        for game, pack in [("tower", "klasik"), ("tower", "seruven"), ("tower", "sonsuz"), ("maze", "kule")]:
            with self.subTest(pack=pack):
                refusal = self.refusal_of("sim", "--game", game, "--level", pack, "--lang", "en")
                self.assertRegex(refusal, r"\A.*this pack is for the game.*\n\Z")

    def test_the_campfire_refuses_a_command_by_its_name(self):
        for command in [("solve", "--record", "run.replay"), ("new", "pack")]:
            refusal = self.refusal_of(*command, "--game", "campfire", "--lang", "en", status=2)
            self.assertIn(f"{command[0]} does not go with --game campfire", refusal)
        self.assertFalse((self.scratch / "pack").exists())


class CardTest(MenuTest):
    def test_a_pad_goes_round_the_games(self):
        pad = self.plug()
        game, _ = self.open()
        pad.tap("LB")
        hands = PadHands(game, pad)
        hands.pick("tower")
        self.assertEqual(game.wait(lambda status: "maze" in status["targets"], "the tower's card")["focus"], "start")
        hands.go("campfire", None)
        hands.pause()
        game.wait_for(screen="paused")
        hands.go("menu", "title")
        hands.pick("maze")
        game.wait(lambda status: "campaign" in status["targets"], "the maze's card")

    def test_a_group_keeps_to_one_line_on_a_narrow_title_screen(self):
        game, hands = self.open("--size", "390x844")
        hands.focus_on("online")
        targets = game.status()["targets"]
        self.assertEqual({targets[name][1] for name in ("replays", "seed")}, {targets["online"][1]})
        self.assertEqual({targets[name][1] for name in ("settings", "language")}, {targets["quit"][1]})

    def test_a_seed_code_is_picked_out_of_a_sentence(self):
        game, hands = self.open()
        hands.go("seed", "seed")
        game.xdotool("type", "--delay", 40, "beat-you-all,seed:a00-000-161!thanks")
        hands.confirm()
        game.wait_for(phase="playing", seed_code="A00-000-161")

    def test_the_live_files_count_waves(self):
        self.write_settings("[stream]\nlive_files = on")
        replay = self.user_folder / "replays/left.replay"
        replay.parent.mkdir()
        self.sim("--game", "tower", "--record", replay, commands=("auto", "auto"))
        game, hands = self.open("--game", "tower")
        hands.go("replays", "replays")
        hands.go("replay-1", "replay")
        hands.pick("resume")
        game.wait_for(wave=3)
        level = self.user_folder / "live/level.txt"
        wait_until(lambda: level.read_text("utf-8") == "3", lambda: "the wave in level.txt")

    def test_a_replay_shows_no_buttons_of_the_game(self):
        self.output_of("solve", "--record", "run.replay")
        game = self.play("watch", "run.replay")
        game.wait(lambda status: status["tick"] > 120, "the HUD to appear")
        KeyboardHands(game).confirm()
        self.assertNotIn("shop", game.wait_for(phase="paused")["targets"])
