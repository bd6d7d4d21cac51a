import json
import struct
import subprocess

from support import boards
from support import bot
from support.harness import BUILD, PATIENCE_SECONDS, SOURCE, ProgramTest

SCREENS = {"title", "playing", "warning", "shop", "level-done", "won", "lost"}
STATE_KEYS = set(
    "phase level tick shift_in shifts moves player door key has_key coins wallet collected compass shield task"
    " walls next_walls".split()
)


def png_size(path):
    header = path.read_bytes()[:24]
    assert header[:8] == b"\x89PNG\r\n\x1a\n", header
    return struct.unpack(">II", header[16:])


class UsageTest(ProgramTest):
    def test_every_command_has_help_in_both_languages(self):
        for command, option in [((), "--status"), (("sim",), "--seed"), (("shot",), "--screen")]:
            with self.subTest(command=command):
                turkish = self.output_of(*command, "--help")
                english = self.output_of(*command, "--lang", "en", "--help")
                self.assertIn(option, turkish)
                self.assertIn(option, english)
                self.assertNotEqual(turkish, english)

    def test_version(self):
        self.assertRegex(self.output_of("--version"), r"\d+\.\d+\.\d+")

    def test_wrong_usage_exits_2_and_names_what_is_wrong(self):
        for arguments, culprit in [
            (["dance"], "dance"),
            (["--colour"], "--colour"),
            (["--seed"], "--seed"),
            (["--seed", "twelve"], "twelve"),
            (["--size", "wide"], "wide"),
            (["--size", "0x0"], "0x0"),
            (["--lang", "fr"], "fr"),
            (["sim", "--fullscreen"], "--fullscreen"),
            (["shot"], "-o"),
        ]:
            with self.subTest(arguments=arguments):
                self.assertIn(culprit, self.refusal_of(*arguments, status=2))


class SimTest(ProgramTest):
    def test_the_first_state_is_klasik_at_tick_0(self):
        (state,) = self.sim("--seed", 1)
        self.assertLessEqual(STATE_KEYS, set(state))
        expected = {"phase": "playing", "level": 1, "tick": 0, "shift_in": 720, "moves": 0, "next_walls": None}
        expected.update(player=[1, 1], door=[11, 11], task="Görev: 3 para topla")
        self.assertEqual({name: state[name] for name in expected}, expected)
        self.assertEqual([len(row) for row in state["walls"]], [13] * 13)

    def test_a_seed_decides_the_game_and_a_language_only_its_words(self):
        (first,), (other,) = self.sim("--seed", 1), self.sim("--seed", 2)
        (english,) = self.sim("--seed", 1, "--lang", "en")
        self.assertNotEqual(first["walls"], other["walls"])
        self.assertEqual([name for name in first if first[name] != english[name]], ["task"])

    def test_a_step_takes_6_ticks_even_into_a_wall(self):
        level = self.write("room.ini", boards.ROOM)
        states = self.sim("--level", level, commands=("up", "up", "wait 10", "left", "down", "right"))
        self.assertEqual([state["tick"] for state in states], [0, 6, 12, 22, 28, 34, 40])
        self.assertEqual([state["moves"] for state in states], [0, 1, 1, 1, 2, 3, 4])
        self.assertEqual(states[-1]["player"], [2, 2])

    def test_next_walls_shows_exactly_during_the_warning(self):
        _, quiet, warned, last = self.sim("--seed", 1, commands=("wait 479", "wait 1", "wait 239"))
        self.assertEqual((quiet["shift_in"], quiet["next_walls"]), (241, None))
        self.assertNotIn(warned["next_walls"], (None, warned["walls"]))
        self.assertEqual((last["shift_in"], last["next_walls"]), (1, warned["next_walls"]))

    def test_buying_takes_no_time(self):
        commands = ("right", "right", "right", "buy shield", "buy compass", "buy crystal")
        level = self.write("shop.ini", boards.SHOP)
        *_, rich, refused, compass, crystal = self.sim("--level", level, commands=commands)
        self.assertEqual(refused, rich)
        self.assertEqual((compass["wallet"], compass["compass"], compass["phase"]), (1, True, "playing"))
        self.assertEqual((crystal["wallet"], crystal["tick"]), (0, rich["tick"]))
        self.assertEqual(crystal["shift_in"], rich["shift_in"] + 360)

    def test_a_bad_line_gets_one_error_and_play_goes_on(self):
        bad = ("jump", "wait", "wait -1", "wait soon", "buy", "buy boots")
        bad += ("wait " + "9" * 30, '"\\', "ğ" * 5000)
        _, *errors, last = self.sim(commands=(*bad, "wait 1"))
        self.assertEqual([list(error) for error in errors], [["error"]] * len(bad))
        self.assertEqual(last["tick"], 1)

    def test_a_bot_wins_klasik_a_flushed_line_at_a_time(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [self.program, "sim", "--seed", "4"]
        with subprocess.Popen(command, env=self.environment, encoding="utf-8", **pipes) as sim:
            while (state := json.loads(sim.stdout.readline()))["phase"] not in ("won", "lost"):
                self.assertLess(state["shifts"], 40)
                line = {"level_done": "continue", "opening": "wait 6"}.get(state["phase"])
                print(line or bot.toward_the_door(state) or "wait 6", file=sim.stdin, flush=True)
            self.assertEqual(sim.communicate(timeout=PATIENCE_SECONDS), ("", ""))
        self.assertEqual((sim.returncode, state["phase"], state["level"]), (0, "won", 3))


class ShotTest(ProgramTest):
    def test_every_listed_screen_is_drawn_with_no_display(self):
        screens = self.output_of("shot", "--list").splitlines()
        self.assertLessEqual(SCREENS, set(screens))
        story = SOURCE / "levels/ornekler/18-story.ini"
        packs = {"intro": story, "outro": story, "rest": "sonsuz", "boss": "sonsuz", "deep": "sonsuz"}
        pictures = set()
        for screen in screens:
            picture = self.scratch / f"{screen}.png"
            level = ("--level", packs[screen]) if screen in packs else ()
            self.output_of("shot", "--screen", screen, *level, "--size", "321x481", "--seed", 1, "-o", picture)
            self.assertEqual(png_size(picture), (321, 481))
            pictures.add(picture.read_bytes())
        self.assertEqual(len(pictures), len(screens))

    def test_a_hidden_window_stands_in_for_egl(self):
        no_egl = {"__EGL_VENDOR_LIBRARY_FILENAMES": str(self.scratch / "none.json")}
        shot = ["shot", "--size", "320x240", "-o", "shot.png"]
        self.assertIn("EGL", self.refusal_of(*shot, **no_egl))
        self.start_display()
        self.output_of(*shot, **no_egl)
        self.assertEqual(png_size(self.scratch / "shot.png"), (320, 240))


class InstallTest(ProgramTest):
    def test_an_installed_program_finds_its_own_data_after_being_moved(self):
        install = ["cmake", "--install", BUILD, "--prefix", self.scratch / "prefix"]
        subprocess.run(install, check=True, stdout=subprocess.DEVNULL)
        prefix = (self.scratch / "prefix").rename(self.scratch / "Işık Ğ (2)")
        self.assertEqual([path for path in prefix.rglob("*") if path.is_symlink()], [])
        self.program = prefix / "bin/labirent"
        self.assertEqual(self.sim()[0]["shift_in"], 720)
        self.output_of("shot", "--size", "320x240", "-o", "shot.png")
        self.assertEqual(png_size(self.scratch / "shot.png"), (320, 240))
        (prefix / "share").rename(prefix / "gone")
        self.assertIn("Işık Ğ (2)", self.refusal_of("sim"))
