"""The Linux packages, made from this build and unpacked far from it. tools/packaging/check-linux installs them."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from support.harness import BUILD, SOURCE, ProgramTest
from support.klasik import win_first_level


def output(*command, **environment):
    return subprocess.check_output(command, env={**os.environ, **environment}, encoding="utf-8")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


class PackagesTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="labirent-Işık ")
        cls.addClassCleanup(folder.cleanup)
        cls.dist = Path(folder.name)
        output(SOURCE / "tools/package", LABIRENT_BUILD=str(BUILD), LABIRENT_DIST=folder.name)
        (cls.deb,), (tarball,) = cls.dist.glob("labirent_*.deb"), cls.dist.glob("*.tar.gz")
        cls.from_deb, cls.from_tarball = cls.dist / "deb/usr", cls.dist / "tar"
        cls.from_tarball.mkdir()
        output("dpkg-deb", "--extract", cls.deb, cls.from_deb.parent)
        output("tar", "xf", tarball, "--strip-components=1", "-C", cls.from_tarball)

    def test_the_deb_plays_klasik(self):
        self.program = self.from_deb / "bin/labirent"
        win_first_level(self.play("--seed", 1))

    def test_the_tarball_plays_klasik_with_its_own_libraries(self):
        self.program = self.from_tarball / "bin/labirent"
        game = self.play("--seed", 1, ALSOFT_DRIVERS="null")
        win_first_level(game)
        mapped = Path(f"/proc/{game.process.pid}/maps").read_text("utf-8")
        for name in ("libglfw", "libzip", "libutf8proc", "libcjson", "liblua5.4", "libopenal"):
            self.assertIn(f"{self.from_tarball}/lib/labirent/{name}", mapped)

    def test_all_the_data_is_there_with_its_licences(self):
        for tree in (self.from_deb, self.from_tarball):
            for folder in ("levels", "shaders", "fonts"):
                self.assertEqual(files_in(tree / "share/labirent" / folder), files_in(BUILD / "data" / folder))
            self.assertEqual([path for path in tree.rglob("*") if path.is_symlink()], [])
            for font in ("fonts-inter", "fonts-noto-color-emoji"):
                licence = (tree / f"share/labirent/licences/{font}.txt").read_text("utf-8")
                self.assertIn("open font license", licence.lower())

    def test_the_deb_names_a_package_for_each_library_that_the_game_loads(self):
        named = output("dpkg-deb", "--field", self.deb, "Depends", "Recommends")
        sources = "".join(path.read_text("utf-8") for path in (SOURCE / "engine").rglob("*.c"))
        loaded = set(re.findall(r'"(lib[a-zA-Z]+)\.so\.(\d+)"', sources)) - {("libasound", "2")}  # only hushed
        self.assertIn(("libopenal", "1"), loaded)
        for name, number in loaded:
            self.assertIn(name.lower() + number, named)

    def test_the_debs_name_says_which_release_it_suits(self):
        system = output("sh", "-c", ". /etc/os-release; echo $ID$VERSION_ID").strip()
        self.assertIn(f"_{system}", self.deb.name)

    def test_the_server_has_a_package_of_its_own(self):
        (deb,) = self.dist.glob("labirent-server_*.deb")
        self.assertIn("usr/bin/labirent-server", output("dpkg-deb", "--contents", deb))
        self.assertEqual(os.listdir(self.from_deb / "bin"), ["labirent"])
        self.assertNotIn("libpq", output("dpkg-deb", "--field", self.deb, "Depends"))

    def test_the_desktop_entry_is_valid_and_has_its_icon(self):
        self.assertEqual(output("desktop-file-validate", self.from_deb / "share/applications/labirent.desktop"), "")
        self.assertTrue((self.from_deb / "share/icons/hicolor/scalable/apps/labirent.svg").is_file())

    def test_the_manual_says_all_that_help_does(self):
        for language, folder in (("en", "man6"), ("tr", "tr/man6")):
            page = self.from_tarball / "share/man" / folder / "labirent.6"
            shown = output("groff", "-Kutf8", "-Tutf8", "-P-cbou", "-man", page, LC_ALL="C.UTF-8").replace("−", "-")
            top = self.output_of("--help", "--lang", language)
            commands = re.findall(r"^  (\w+)  ", top, re.MULTILINE)
            self.assertIn("verify", commands)
            for text in [top] + [self.output_of(name, "--help", "--lang", language) for name in commands]:
                for term, meaning in re.findall(r"^  (\S.*?)  +(.*)", text, re.MULTILINE):
                    self.assertIn(term, shown)
                    self.assertIn("".join(meaning.split()), "".join(shown.split()))
