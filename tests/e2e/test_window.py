import subprocess

from support import boards
from support.devices import ARROWS, KEY_E, Keyboard, Pointer
from support.harness import PATIENCE_SECONDS, SCREEN, TICKS_PER_SECOND, Game, ProgramTest, wait_until


def size_of(game):
    lines = game.xdotool("getwindowgeometry", "--shell", game.window).split()
    geometry = dict(line.split("=") for line in lines)
    return int(geometry["WIDTH"]), int(geometry["HEIGHT"])


def wait_for_size(game, size):
    wait_until(lambda: size_of(game) == size, lambda: f"a window of {size}, not {size_of(game)}")


def pixels_in(crop, game, picture=None):
    """The bytes of a part of a picture, or else of the window."""
    window = ["-f", "x11grab", "-draw_mouse", "0", "-window_id", game.window, "-i", game.tool_environment["DISPLAY"]]
    source = ["-i", picture] if picture else window
    output = ["-frames:v", "1", "-vf", f"crop={crop}", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    return subprocess.check_output(["ffmpeg", "-v", "error", *source, *output], env=game.tool_environment)


def largest_difference(these, those):
    assert len(these) == len(those)
    return max(abs(a - b) for a, b in zip(these, those))


class WindowTest(ProgramTest):
    def start(self, *arguments, board=boards.ROOM):
        game = self.play("--level", self.write("level.ini", board), *arguments)
        Keyboard(game).tap("Return")
        game.wait_for(phase="playing")
        return game

    def test_the_title_is_the_same_in_english_and_the_class_is_ascii(self):
        game = self.play("--lang", "en")
        self.assertEqual(game.xdotool("getwindowname", game.window), "Değişen Labirent\n")
        self.assertIn(game.window, game.xdotool("search", "--class", "^[a-z-]*labirent$").split())

    def test_resizing_down_to_one_pixel_and_back(self):
        game = self.start()
        keys = Keyboard(game)
        layout = game.status()["targets"]
        for size in [(320, 480), (900, 1), (1, 700), (2, 2), (1, 1)]:
            game.xdotool("windowsize", game.window, *size)
            wait_for_size(game, size)
            for key, phase in [(KEY_E, "shop"), ("Escape", "paused")]:
                keys.tap(key)
                game.wait_for(phase=phase)
                keys.tap(key)
                game.wait_for(phase="playing")
        keys.step("up")
        game.wait_for(player=[2, 1])
        game.xdotool("windowsize", game.window, 360, 560)
        game.wait_for(targets=layout)
        Pointer(game).click("down")
        game.wait_for(player=[2, 2])

    def test_the_backdrop_in_the_window_is_that_of_a_shot_after_each_resize(self):
        game = self.start(board=boards.ROOM + "\n[theme]\nparticles = none\n")
        corner = "120:120:iw-120:0"
        for width, height in [(1200, 360), (1000, 440)]:
            self.output_of("shot", "--level", "level.ini", "--size", f"{width}x{height}", "-o", "shot.png")
            expected = pixels_in(corner, game, self.scratch / "shot.png")
            self.assertGreater(len(set(expected[2::3])), 4, "a gradient")
            game.resize(width, height)
            game.wait_ticks(TICKS_PER_SECOND)
            self.assertLessEqual(largest_difference(pixels_in(corner, game), expected), 2, "they differ only in dither")

    def test_at_low_quality_the_sidebar_in_the_window_is_that_of_a_whole_frame(self):
        """A software driver draws only what has changed beside the board. A screenshot is drawn whole."""
        game = self.start("--quality", "low", "--size", "800x400", board=boards.ROOM + "\n[theme]\nparticles = none\n")
        keys, sidebar = Keyboard(game), "190:150:0:52"
        for move in range(1, 12):  # the last count has no new glyph, which would have the whole frame drawn
            before = pixels_in(sidebar, game) if move == 11 else None
            keys.step("up" if move % 2 else "down")
            game.wait_for(moves=move)
        game.wait_ticks(TICKS_PER_SECOND // 2)
        shown = pixels_in(sidebar, game)
        keys.tap("F12")
        whole = wait_until(lambda: next(self.user_folder.glob("screenshots/*.png"), None), lambda: "the screenshot")
        self.assertGreater(largest_difference(shown, before), 50, "the count of moves has changed")
        self.assertLessEqual(largest_difference(shown, pixels_in(sidebar, game, whole)), 2)

    def test_a_size_larger_than_the_screen_is_left_alone(self):
        self.assertEqual(size_of(self.play("--size", f"{SCREEN[0] + 200}x300")), (SCREEN[0] + 200, 300))

    def test_the_window_grows_with_the_desktops_scale_within_the_screen_unless_a_size_is_given(self):
        self.start_display(2600, 1300)
        resources = ["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER"]
        subprocess.run(["xprop", *resources, "Xft.dpi: 192"], env=self.environment, check=True)
        for arguments, size in [([], (2080, 1170)), (["--size", "360x560"], (360, 560))]:
            game = Game(self, ["--no-audio", "--no-gamepad", *arguments], {})
            self.assertEqual(size_of(game), size)
            game.expect_clean_exit()

    def test_losing_focus_pauses_and_lets_go_of_the_keys(self):
        self.start_window_manager()
        game = self.start(board=boards.CORRIDOR)
        game.xdotool("keydown", ARROWS["right"])
        game.wait(lambda status: status["moves"] >= 2, "the held key to repeat")
        game.xdotool("windowminimize", "--sync", game.window)
        paused = game.wait_for(phase="paused")
        game.xdotool("keyup", ARROWS["right"], "windowactivate", game.window)
        game.wait_focus()
        Keyboard(game).tap("Escape")
        game.wait_for(phase="playing")
        # A step that was waiting for its turn may still be taken.
        self.assertLessEqual(game.wait_ticks(TICKS_PER_SECOND)["moves"], paused["moves"] + 1)

    def test_full_screen_is_left_and_entered_and_closing_the_window_exits(self):
        self.start_window_manager()
        game = self.play("--fullscreen")
        keys = Keyboard(game)
        wait_for_size(game, SCREEN)
        keys.tap("F11")
        wait_for_size(game, (360, 560))
        keys.tap("F11")
        wait_for_size(game, SCREEN)
        keys.tap("alt+F4")
        self.assertEqual(game.process.wait(PATIENCE_SECONDS), 0)
