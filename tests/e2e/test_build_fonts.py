"""The build finds the fonts as Fedora and Arch lay them out, or says which option names them."""

import shutil
import subprocess

from support.harness import BUILD, SOURCE, ProgramTest

FONTS = BUILD / "data/fonts"
WEIGHTS = ("Medium", "Bold", "ExtraBold")
SYSTEM_PYTHON = "/usr/bin/python3"  # which has fontTools
COLLECT = """
import sys
from fontTools.ttLib import TTCollection, TTFont
collection = TTCollection()
collection.fonts = [TTFont(path) for path in sys.argv[2:]]
collection.save(sys.argv[1])
"""
DROP_BITMAPS = """
import sys
from fontTools.ttLib import TTFont
font = TTFont(sys.argv[2])
del font["CBDT"], font["CBLC"]
font.save(sys.argv[1])
"""


class BuildFontsTest(ProgramTest):
    def place(self, name):
        path = self.scratch / "system" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def add_fedoras_inter(self):
        for weight in WEIGHTS:
            shutil.copy(FONTS / f"Inter-{weight}.otf", self.place(f"rsms-inter-fonts/Inter-{weight}.ttf"))

    def add_emoji(self):
        shutil.copy(FONTS / "NotoColorEmoji.ttf", self.place("noto/NotoColorEmoji.ttf"))

    def configure(self, *options):
        self.write(
            "CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.21)\nproject(fonts NONE)\n"
            f'include("{SOURCE}/tools/cmake/fonts.cmake")\ngather_fonts("{self.scratch}/data/fonts")\n',
        )
        command = ["cmake", "-S", ".", "-B", "build", f"-DFONT_FOLDERS={self.scratch}/system", *options]
        return subprocess.run(command, cwd=self.scratch, capture_output=True, text=True, check=False)

    def expect_the_usual_picture(self, *options):
        configured = self.configure(*options)
        self.assertEqual(configured.returncode, 0, configured.stderr)
        for folder in ("levels", "shaders"):
            (self.scratch / "data" / folder).symlink_to(SOURCE / folder)
        shot = ("shot", "--screen", "title", "--size", "320x240", "-o")
        self.output_of(*shot, "usual.png")
        self.output_of(*shot, "found.png", LABIRENT_DATA=str(self.scratch / "data"))
        self.assertEqual((self.scratch / "found.png").read_bytes(), (self.scratch / "usual.png").read_bytes())

    def test_each_weight_is_taken_out_of_a_collection(self):
        weights = [FONTS / f"Inter-{weight}.otf" for weight in reversed(WEIGHTS)]
        subprocess.run([SYSTEM_PYTHON, "-c", COLLECT, self.place("inter/Inter.ttc"), *weights], check=True)
        self.add_emoji()
        self.expect_the_usual_picture()

    def test_ttf_files_are_taken_and_an_emoji_font_without_bitmaps_names_the_override(self):
        self.add_fedoras_inter()
        vector = self.place("google-noto-color-emoji-fonts/Noto-COLRv1.ttf")
        subprocess.run([SYSTEM_PYTHON, "-c", DROP_BITMAPS, vector, FONTS / "NotoColorEmoji.ttf"], check=True)
        self.assertRegex(self.configure().stderr, r"(?s)no\s+bitmap.*-DFONT_NotoColorEmoji_ttf=FILE")
        self.expect_the_usual_picture(f"-DFONT_NotoColorEmoji_ttf={FONTS}/NotoColorEmoji.ttf")

    def test_a_missing_font_names_the_override(self):
        self.add_emoji()
        self.assertIn("-DFONT_Inter_Medium_otf=FILE", self.configure().stderr)
