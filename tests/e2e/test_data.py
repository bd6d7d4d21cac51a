"""Edited data takes effect, and whatever is broken or missing gets a plain message and status 1."""

import re
import shutil

from support.harness import BUILD, ProgramTest

SHOT = ("shot", "--size", "320x240", "-o", "shot.png")


class DataTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.data = shutil.copytree(BUILD / "data", self.scratch / "data")
        self.environment["LABIRENT_DATA"] = str(self.data)
        self.first_level = self.data / "levels/klasik/01.ini"

    def set_key(self, name, value):
        """Returns the number of the line that was changed."""
        lines = self.first_level.read_text("utf-8").splitlines()
        (index,) = [index for index, line in enumerate(lines) if re.match(rf"{name}\s*=", line)]
        lines[index] = f"{name} = {value}"
        self.first_level.write_text("\n".join(lines), "utf-8")
        return index + 1

    def test_editing_klasik_needs_no_rebuild(self):
        self.set_key("shift_seconds", "4,5")
        self.set_key("coins", 8)
        (state,) = self.sim()
        self.assertEqual((state["shift_in"], len(state["coins"])), (540, 8))

    def test_a_bad_value_is_reported_by_file_and_line_in_either_language(self):
        line = self.set_key("coins", "plenty")
        turkish, english = self.refusal_of("sim"), self.refusal_of("sim", "--lang", "en")
        self.assertNotEqual(turkish, english)
        self.start_display()
        for message in (turkish, english, self.refusal_of(*SHOT), self.refusal_of()):
            self.assertRegex(message, rf"{self.first_level.name}:{line}: .*plenty")

    def test_a_missing_level(self):
        self.assertIn("absent.ini", self.refusal_of("sim", "--level", "absent.ini"))

    def test_a_missing_data_folder(self):
        shutil.rmtree(self.data)
        self.assertIn(str(self.data), self.refusal_of("sim"))
        self.assertIn(str(self.data), self.refusal_of(*SHOT))

    def test_a_missing_font_or_shader(self):
        self.start_display()
        for pattern in ("fonts/*Bold*", "fonts/*Emoji*", "shaders/common/*.vert", "shaders/common/*.glsl"):
            with self.subTest(pattern=pattern):
                path = min(self.data.glob(pattern))
                aside = path.rename(self.scratch / "aside")
                try:
                    self.assertIn(path.name, self.refusal_of(*SHOT))
                    self.assertIn(path.name, self.refusal_of())
                finally:
                    aside.rename(path)

    def test_a_broken_shader(self):
        self.start_display()
        shader = min(self.data.glob("shaders/draw/*.frag"))
        shader.write_text(shader.read_text("utf-8") + "\nthis is not GLSL\n", "utf-8")
        self.assertIn(shader.name, self.refusal_of(*SHOT))
        self.assertIn(shader.name, self.refusal_of())
        self.assertFalse((self.scratch / "shot.png").exists())


class MachineTest(ProgramTest):
    def test_no_display_names_the_commands_that_need_none(self):
        self.assertRegex(self.refusal_of(), "^[^\n]*Ekran.*sim.*shot[^\n]*\n$")
        self.assertRegex(self.refusal_of("--lang", "en"), "display.*sim.*shot")

    def test_no_opengl_3_3(self):
        self.start_display()
        self.assertIn("OpenGL 3.3", self.refusal_of(MESA_GL_VERSION_OVERRIDE="2.1"))
        self.assertIn("OpenGL 3.3", self.refusal_of(*SHOT, MESA_GL_VERSION_OVERRIDE="2.1"))

    def test_a_picture_that_cannot_be_written(self):
        self.assertIn("absent/shot.png", self.refusal_of("shot", "--size", "320x240", "-o", "absent/shot.png"))
