"""Backdrop shaders and the picture's quality, as a modder and a player meet them."""

import select
import subprocess
import zipfile

from support import boards
from support.hands import MenuTest
from support.harness import SOURCE, wait_until

MAIN = "void mainImage(out vec4 c, in vec2 at)"
LEVEL = "[theme]\nbackground_shader = art/sky.glsl\nparticles = none\n" + boards.DASH
RED = MAIN + " { c = vec4(1, 0, 0, 1); }"
GREEN = MAIN + " { c = vec4(0, 1, 0, 1); }"
CLOCK = MAIN + " { c = vec4(0.5 + 0.5 * sin(iTime * 0.4), 0, 0, 1); }"
BAD = {
    r"sky\.glsl:3: .*nothing": f"\n{MAIN} {{\nc = nothing; }}",
    "never ends": MAIN + " { c = vec4(0); while (at.x > -1.0) c.r = sin(c.r + at.y); }",
    "NaN": MAIN + " { c = vec4(sqrt(-1.0 - at.x)); }",
    "flashes": MAIN + " { c = vec4(step(0.5, fract(iTime * 7.0))); }",
    "too slow": MAIN + " { c = vec4(0); for (int i = 0; i < 9000; i++) c.r = c.r * 0.5 + at.x * 0.001; }",
}


def edge_of(picture):
    """The colour at the middle of the right edge, beside the board."""
    decode = ["ffmpeg", "-nostdin", "-v", "error", "-i", picture, "-vf", "crop=1:1:iw-1:ih/2"]
    return tuple(subprocess.check_output([*decode, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]))


class Backdrops(MenuTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("pack/1.ini", LEVEL)
        self.shader = self.write("pack/art/sky.glsl", CLOCK)

    def shot(self, *arguments):
        self.output_of("shot", "--level", "pack", "--screen", "playing", "--size", "480x270", "-o", "a.png", *arguments)
        return self.scratch / "a.png"

    def test_each_bad_shader_leaves_the_game_playable_with_a_message(self):
        for words, text in BAD.items():
            with self.subTest(words):
                self.shader.write_text(text)
                game, hands = self.open("--level", self.level.parent, "--lang", "en")
                game.wait_notice(words)
                game.wait_message(words)
                game.allow_messages("slow")
                hands.go("start", None)
                hands.dash()
                game.expect_clean_exit()

    def test_a_saved_shader_shows_and_its_error_goes_when_it_is_mended(self):
        self.shader.write_text(RED)
        game, hands = self.start(self.level.parent)

        def edge():
            hands.device.tap("F12")
            picture = wait_until(lambda: next(self.user_folder.glob("screenshots/*.png"), None), lambda: "a picture")
            colour = edge_of(picture)
            picture.unlink()
            return colour

        wait_until(lambda: edge()[0] > 200, lambda: "a red backdrop")
        self.shader.write_text("\nmistake " + GREEN)
        game.wait_notice(r"sky\.glsl:2: ")
        game.wait_message(r"sky\.glsl:2: ")
        self.assertLess(edge()[0], 100)
        self.shader.write_text(GREEN)
        wait_until(lambda: edge()[1] > 200, lambda: "a green backdrop")
        game.wait(lambda status: not any("sky" in notice for notice in status["notices"]), "no error")
        game.expect_clean_exit()

    def test_a_trial_that_hangs_ends_when_the_game_is_killed(self):
        # The shell stands for the game. Its child hangs, waiting for the rest of a shader.
        script = 'exec 3<&0; "$0" --try-shader <&3 & wait'
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(["sh", "-c", script, self.program], env=self.environment, **pipes) as game:
            game.stdin.write(b"900000\n" + b" " * 800000)  # more than a pipe holds, so the child has begun
            game.kill()
            wait_until(lambda: select.select([game.stdout], [], [], 0)[0], lambda: "the trial's end")

    def test_only_the_packs_that_ship_are_trusted_in_the_games_own_folder(self):
        levels = self.use_own_data() / "levels"
        self.write(levels / "klasik/grid.glsl", BAD["flashes"])
        self.write(levels / "klasik-2/1.ini", LEVEL)
        self.write(levels / "klasik-2/art/sky.glsl", BAD["flashes"])
        shot = ("shot", "--lang", "en", "--size", "160x90", "-o", "a.png")
        self.output_of(*shot)
        self.assertIn("flashes", self.call(*shot, "--level", levels / "klasik-2").stderr)

    def test_every_shader_that_ships_is_trusted(self):
        levels = self.use_own_data() / "levels"
        for name in [pack.name for pack in (SOURCE / "levels").iterdir() if any(pack.rglob("*.glsl"))]:
            with self.subTest(name):
                self.write(levels / name / "probe/1.ini", LEVEL)
                self.write(levels / name / "probe/art/sky.glsl", BAD["flashes"])
                self.output_of("shot", "--level", levels / name / "probe", "--size", "160x90", "-o", "a.png")

    def test_the_packs_that_ship_are_trusted_when_their_folder_is_a_link(self):
        levels = self.use_own_data() / "levels"
        self.write(levels / "klasik/grid.glsl", BAD["flashes"])
        levels.symlink_to(levels.rename(self.scratch / "elsewhere"))
        self.output_of("shot", "--size", "160x90", "-o", "a.png")

    def test_a_shot_is_high_and_repeatable_and_low_is_still(self):
        high = self.shot("--quality", "high").read_bytes()
        self.assertEqual(self.shot().read_bytes(), high)
        self.assertGreater(abs(edge_of(self.shot())[0] - edge_of(self.shot("--at", ".9"))[0]), 10)
        low = [edge_of(self.shot("--quality", "low", "--at", seconds))[0] for seconds in (0, 0.9)]
        self.assertAlmostEqual(*low, delta=2)
        self.assertIn("low or high", self.refusal_of("shot", "--quality", "best", "--lang", "en", status=2))

    def test_the_setting_serves_until_the_option_is_given_and_the_released_one_is_kept(self):
        high, low = self.shot().read_bytes(), self.shot("--quality", "low").read_bytes()
        self.assertNotEqual(high, low)
        for line, wanted in (("quality = low", low), ("glow_quality = low", low), ("glow_quality = high", high)):
            with self.subTest(line):
                self.write_settings(f"[display]\n{line}")
                self.assertTrue(self.shot("--user-dir", self.user_folder).read_bytes() == wanted)
                self.assertTrue(self.shot("--user-dir", self.user_folder, "--quality", "high").read_bytes() == high)

    def test_a_zip_takes_the_shader_along(self):
        self.write("pack/art/spare.glsl", RED)
        self.output_of("pack", "pack", "-o", "a.zip")
        with zipfile.ZipFile(self.scratch / "a.zip") as archive:
            self.assertCountEqual(archive.namelist(), ["1.ini", "art/sky.glsl"])
