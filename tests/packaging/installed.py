"""Plays Klasik with the command in $LABIRENT_PROGRAM. tools/packaging/check-linux runs this."""

import os

from support.harness import ProgramTest
from support.klasik import win_first_level


class InstalledTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.program = os.environ["LABIRENT_PROGRAM"]

    def test_klasik_is_played_with_sound(self):
        heard = self.scratch / "heard.wav"
        settings = self.write("alsoft.conf", f"[wave]\nfile = {heard}\n")
        game = self.play("--seed", 1, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))
        win_first_level(game)
        self.assertGreater(len(set(heard.read_bytes()[1000:])), 100)

    def test_a_picture_needs_no_display(self):
        self.output_of("shot", "--size", "320x240", "-o", self.scratch / "shot.png")
        self.assertEqual((self.scratch / "shot.png").read_bytes()[1:4], b"PNG")
