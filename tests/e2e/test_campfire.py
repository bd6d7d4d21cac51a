from support.devices import KEY_E, Keyboard, Pad, Pointer
from support.hands import KeyboardHands, MenuTest, PadHands
from support.harness import TICKS_PER_SECOND, ProgramTest, wait_until

STATES = ("sit", "wood", "sword", "gaze", "sleep", "roast")
CAMERAS = ("close", "iso", "ground", "orbit")
CAMPFIRE = ("--game", "campfire")


class CommandTest(ProgramTest):
    def test_sim_adds_a_log_and_the_flare_settles(self):
        seconds = (f"wait {TICKS_PER_SECOND}",) * 30
        first, *later = self.sim(*CAMPFIRE, commands=("state wood", "camera iso", *seconds))
        self.assertEqual((first["state"], first["camera"], first["logs"], first["tick"]), ("sit", "close", 0, 0))
        last = later[-1]
        self.assertEqual((last["camera"], last["logs"], last["flare"]), ("iso", 1, 0))
        self.assertGreater(last["fire"], first["fire"])
        self.assertGreater(max(status["flare"] for status in later), 0.5)

    def test_sim_explains_a_wrong_command_and_goes_on(self):
        commands = ("state dance", "camera", "up", "wait -1", "break on", "break off")
        _, state, camera, verb, wait, on, off = self.sim(*CAMPFIRE, "--lang", "en", commands=commands)
        self.assertIn(", ".join(STATES), state["error"])
        self.assertIn(", ".join(CAMERAS), camera["error"])
        self.assertIn("state NAME", verb["error"])
        self.assertIn("ticks", wait["error"])
        self.assertEqual((on["phase"], on["message"], off["phase"]), ("break", "Be right back", "playing"))

    def test_wrong_options_are_explained(self):
        for arguments, words in [
            ((*CAMPFIRE, "--state", "dance"), ", ".join(STATES)),
            ((*CAMPFIRE, "--camera", "top"), ", ".join(CAMERAS)),
            ((*CAMPFIRE, "--message", "ş" * 81), "80"),
            ((*CAMPFIRE, "--message", "a\nb"), "one line"),
            (("--break",), "--game campfire"),
        ]:
            self.assertIn(words, self.refusal_of("shot", "--lang", "en", *arguments, "-o", "a.png", status=2))
        self.assertIn("campfire", self.refusal_of("pack", ".", *CAMPFIRE, "-o", "a.zip", status=2))
        self.assertIn("maze, tower\n", self.output_of("pack", "--help"))
        self.assertIn("maze, tower, campfire\n", self.output_of("shot", "--help"))

    def shot(self, *arguments):
        self.output_of("shot", *CAMPFIRE, "--size", "320x180", *arguments, "-o", "a.png")
        return (self.scratch / "a.png").read_bytes()

    def test_each_option_changes_the_picture_and_the_same_ones_repeat_it(self):
        variants = [(), ("--state", "sleep"), ("--camera", "iso"), ("--at", 0), ("--break",)]
        pictures = [self.shot(*variant) for variant in [*variants, ("--break", "--message", "Çay")]]
        self.assertEqual(len(set(pictures)), len(pictures))
        self.assertEqual(self.shot(), pictures[0])
        self.assertFalse(self.user_folder.exists())


class WindowTest(MenuTest):
    def wait_saved(self, line):
        path = self.user_folder / "settings.ini"
        wait_until(lambda: path.exists() and line in path.read_text("utf-8"), lambda: f"{line} to be saved")

    def walk(self, game, device, *steps):
        for direction, button in steps:
            device.step(direction)
            game.wait_for(button=button)

    def test_by_keyboard_from_the_start_card_and_back(self):
        game = self.play("--size", "840x380")
        hands, keys = KeyboardHands(game), Keyboard(game)
        hands.go("campfire", None)
        game.wait(lambda status: "sit" in status["targets"], "the buttons")
        self.walk(game, keys, ("right", "wood"), ("right", "sword"))
        keys.tap("Return", KEY_E)
        game.wait_for(state="sword", camera="iso")
        self.walk(game, keys, ("left", "wood"), ("left", "sit"), ("up", "pause"), ("left", "message"))
        keys.tap("Return")
        game.wait_for(screen="question")
        game.xdotool("type", "5 dk")
        keys.tap("Return")
        game.wait_for(screen=None, message="5 dk")
        self.wait_saved("message = 5 dk")
        self.walk(game, keys, ("up", "mute"), ("right", "break"))
        keys.tap("Return")
        game.wait_for(phase="break", targets={})
        keys.tap("Escape")
        game.wait_for(phase="playing")
        keys.tap("Escape")
        hands.go("menu", "title")

    def test_by_pointer(self):
        game = self.play(*CAMPFIRE)
        pointer = Pointer(game)
        for field, names in ("state", reversed(STATES)), ("camera", reversed(CAMERAS)):
            for name in names:
                pointer.click(name)
                game.wait_for(**{field: name})
        move = ("mousemove", "--window", game.window)
        game.xdotool(*move, 100, 280, "mousedown", 1, *move, 200, 280, "mouseup", 1)
        game.wait_for(camera="orbit")
        pointer.click("iso")
        game.wait_for(camera="iso")
        game.xdotool(*move, 100, 280, "click", 4)
        game.wait_for(camera="orbit")
        pointer.click("mute")
        self.wait_saved("mute = on")
        pointer.click("pause")
        game.wait_for(phase="paused")

    def test_by_pad(self):
        pad = self.plug()
        game = self.play(*CAMPFIRE, "--camera", "orbit", "--size", "840x380", **Pad.environment(self.devices))
        game.wait_for(camera="orbit", button=None)
        pad.tap("B")
        game.wait_for(button="orbit")
        self.walk(game, pad, ("down", "sword"), ("down", "roast"))
        pad.tap("A")
        game.wait_for(state="roast")
        self.walk(game, pad, ("up", "sword"), ("up", "orbit"))
        self.walk(game, pad, ("left", "pause"), ("left", "message"))
        pad.tap("A")
        game.wait_for(focus="key-a")
        pad.tap("A")
        PadHands(game, pad).go("accept", None)
        game.wait_for(message="a")
        self.walk(game, pad, ("up", "mute"), ("right", "break"))
        pad.tap("A")
        game.wait_for(phase="break")
        pad.tap("B")
        game.wait_for(phase="playing")

    def test_a_break_by_flag_runs_on_without_focus_and_its_message_is_remembered(self):
        self.write_settings("[campfire]\nmute = on")
        game = self.play(*CAMPFIRE, "--break", "--state", "sleep", "--message", "Çay molası")
        game.wait_for(phase="break", state="sleep", muted=True, targets={})
        game.take_focus_away()
        self.assertEqual(game.wait_ticks(TICKS_PER_SECOND // 2)["phase"], "break")
        self.wait_saved("Çay molası")
        game.expect_clean_exit()
        self.play(*CAMPFIRE).wait_for(message="Çay molası", muted=True)
