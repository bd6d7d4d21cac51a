"""Zips as people make them, and `labirent new` and `labirent pack`."""

import json
import os
import re
import shlex
import shutil
import stat
import struct
import unicodedata
import warnings
import zipfile

from support.devices import Pointer
from support.harness import BUILD, SOURCE, ProgramTest, not_in_quick_loop
from support.pictures import png

LEVEL = "[level]\ncoins = 7\n"
MEBIBYTE = 1 << 20
TOWER_MAP = "[map]\n.......\nS====..\n..*.=..\n....==E\n.......\n"
INDEX_ENTRY = b"PK\x01\x02"


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    return entry


class ZipTest(ProgramTest):
    def zip(self, files, name="pack.zip"):
        with zipfile.ZipFile(self.scratch / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for entry, content in files.items() if isinstance(files, dict) else files:
                archive.writestr(entry, content)
        return self.scratch / name

    def patch_last_entry(self, path, offset, layout, value):
        data = bytearray(path.read_bytes())
        struct.pack_into(layout, data, data.rindex(INDEX_ENTRY) + offset, value)
        path.write_bytes(data)

    def assert_plays(self, path):
        (state,) = self.sim("--level", path)
        self.assertEqual(len(state["coins"]), 7)

    def assert_refused(self, path, pattern):
        message = self.refusal_of("sim", "--level", path.name, "--lang", "en")
        self.assertRegex(message, pattern)
        self.assertEqual(message.count("\n"), 1, message)

    def test_however_it_was_zipped(self):
        order = "[pack]\nlevels = BÖLÜMLER\\IŞIK\n"
        layouts = {
            "flat": {"01.ini": LEVEL},
            "top folder": {"Işık Ğ (2)/": "", "Işık Ğ (2)/pack.ini": "[pack]", "Işık Ğ (2)/01.INI": LEVEL},
            "read-me": {"read me.txt": "Enjoy", "p/pack.ini": "[pack]", "p/01.ini": LEVEL},
            "macOS": {"p/1.ini": LEVEL, "__MACOSX/p/._1.ini": "\0", "p/.DS_Store": "\0"},
            "macOS accents": {"pack.ini": order, "bo\u0308lu\u0308mler/ıs\u0327ık.ini": LEVEL},
            "backslashes": {"p\\": "", "p\\Pack.ini": order, "p\\bölümler\\ışık.ini": LEVEL},
            "repository": {"repo/README.md": "", "repo/tox.ini": "[tox]", "repo/caves/pack.ini": "[pack]",
                           "repo/caves/01.ini": LEVEL, link("repo/python"): "/usr/bin/python3"},
            "very deep": {"a/" * 20 + "pack.ini": "[pack]\nlevels = 1", "a/" * 20 + "1.ini": LEVEL},
            "very deep without pack.ini": {"a/" * 20 + "1.ini": LEVEL},
            "dots": {"./": "", "./01.ini": LEVEL},
            "link": {link("01.ini"): "parts/level.txt", "parts/level.txt": LEVEL},
            "large unused file": {"01.ini": LEVEL, "art.xcf": bytes(2 * MEBIBYTE)},
        }
        for name, files in layouts.items():
            with self.subTest(name):
                self.assert_plays(self.zip(files, "Paket.ZİP"))

    def test_a_deep_pack_keeps_its_defaults_and_its_images(self):
        files = {"pack.ini": LEVEL, "one/1.ini": "[theme]\nplayer_image = art/me.png", "art/me.png": png(1, 1)}
        self.assert_plays(self.zip({f"repo/caves/{name}": content for name, content in files.items()}))
        files["one/1.ini"] += "\n" + files.pop("pack.ini")
        self.assert_plays(self.zip({f"repo/caves/{name}": content for name, content in files.items()}))

    def test_a_picture_as_large_as_a_phone_makes_loads(self):
        level = LEVEL + "[theme]\nbackground_image = photo.png"
        photo = png(4624, 2604) + bytes(3 * MEBIBYTE)
        self.assert_plays(self.zip({"1.ini": level, "photo.png": photo}))
        self.write("mine/photo.png", "").write_bytes(photo)
        self.assert_plays(self.write("mine/1.ini", level))
        self.assert_refused(self.zip({"1.ini": level, "photo.png": png(9000, 7300)}), "9000×7300 .* 64 megapixels")
        self.assert_refused(self.zip({"1.ini": level, "photo.png": photo + bytes(29 * MEBIBYTE)}), "32 MiB")

    def test_two_packs_in_one_zip_are_refused(self):
        files = {f"repo/{pack}/{name}": LEVEL for pack in "ab" for name in ("pack.ini", "1.ini")}
        self.assert_refused(self.zip(files), "pack.ini: this is a separate pack")

    def test_another_kind_of_archive_is_named(self):
        for name, ending, start in [("7z", "7z", b"7z\xbc\xaf\x27\x1c"), ("RAR", "RAR", b"Rar!\x1a\x07\x01")]:
            for file, size in [(f"a.{ending}", 9), (f"a.{ending}", 2 * MEBIBYTE), ("a.zip", 9), ("a.001", 9)]:
                (self.scratch / file).write_bytes(start + bytes(size))
                self.assert_refused(self.scratch / file, f"cannot read {name} archives.* make a zip")

    def test_an_archive_inside_a_zip_is_named(self):
        self.assert_refused(self.zip({"README": "", "out/mine.zip": "PK"}), "there is a zip, out/mine.zip")
        self.assert_refused(self.zip({"mine.7z": "7z"}), "mine.7z: .* cannot read 7z archives")

    def test_a_dropped_archive_is_named_on_screen(self):
        game = self.play("--lang", "en")
        game.allow_messages("RAR")
        Pointer(game).drop(self.write("mine.rar", "Rar!\x1a\x07"))
        game.wait_notice("RAR archives")

    def test_names_match_in_any_language_form_and_case(self):
        names = ["żaba", "ёж", "γάτος", "việt", "ゲーム", "고양이", "\u0958\u0932\u092e", "straße", "կատու", "Å\u212b"]
        for number, (stored, written) in enumerate([("NFD", "NFC"), ("NFC", "NFD")]):
            files, levels = {}, []
            for name in names:
                on_disk, in_text = unicodedata.normalize(stored, name), unicodedata.normalize(written, name.upper())
                files[f"{on_disk}/{on_disk}.png"] = png(1, 1)
                files[f"{on_disk}.ini"] = f"{LEVEL}[theme]\nplayer_image = {in_text}/{in_text}.png".encode()
                levels.append(in_text)
            files["pack.ini"] = f"[pack]\nlevels = {', '.join(levels)}".encode()
            self.assert_plays(self.zip(files))
            for name, content in files.items():
                self.write(f"{number}/{name}", "").write_bytes(content)
            self.assert_plays(self.scratch / str(number))
            for name in names:
                self.assert_plays(self.scratch / str(number) / f"{unicodedata.normalize(stored, name)}.ini")

    def test_names_from_turkish_windows(self):
        name = "çğıöşüÇĞİÖŞÜ"
        path = self.zip({"pack.ini": f"[pack]\nlevels = {name}.ini", "x" * len(name) + ".ini": LEVEL})
        path.write_bytes(path.read_bytes().replace(b"x" * len(name), name.encode("cp857")))
        self.assert_plays(path)

    def test_a_message_names_the_file_inside(self):
        self.assert_refused(self.zip({"01.ini": "[level]\n\n\ncoins = many"}), r"^pack\.zip/01\.ini:4: .*many")

    def test_nothing_leaves_the_pack(self):
        self.write("outside.ini", LEVEL)
        for name in ("../outside.ini", "a\\..\\..\\outside.ini", "/outside.ini", "C:\\outside.ini"):
            self.assert_refused(self.zip({"01.ini": LEVEL, name: LEVEL}), "leaves the pack")
        for target in ("../outside.ini", str(self.scratch / "outside.ini")):
            self.assert_refused(self.zip({link("01.ini"): target}), "01.ini: .*outside the pack")
        self.assert_refused(self.zip({link("01.ini"): "01.ini"}), "01.ini: this link")

    def test_each_limit_is_refused_by_name(self):
        self.assert_refused(self.zip({"01.ini": LEVEL + " " * MEBIBYTE}), "01.ini: .* 1 MiB")
        self.assert_refused(self.zip({f"{n}.ini": LEVEL for n in range(1001)}), "1000 levels")
        self.assert_refused(self.zip({f"{n}.txt": "" for n in range(10001)}), "10000 files")
        bomb = self.zip({"01.ini": LEVEL, "zeros": bytes(64 * MEBIBYTE)})
        self.assert_refused(bomb, "64 MiB")
        self.patch_last_entry(bomb, 24, "<I", 10)  # its size unpacked
        self.assert_refused(bomb, "64 MiB|damaged")  # newer libzips notice the lie sooner

    def test_a_zip_that_cannot_be_read_says_why(self):
        faults = [(8, "<H", 1, "password"), (10, "<H", 9, "compression"), (16, "<I", 1, "01.ini: .*damaged")]
        for offset, layout, value, cause in faults:  # the flags, the method, the checksum
            path = self.zip({"01.ini": LEVEL})
            self.patch_last_entry(path, offset, layout, value)
            self.assert_refused(path, cause)
        whole = self.zip({"01.ini": LEVEL}).read_bytes()
        wrecks = [(whole[:-30], "incomplete"), (b"Hello", "not a zip"), (b"", "not a zip")]
        for content, cause in wrecks:
            path.write_bytes(content)
            self.assert_refused(path, cause)
        self.assert_refused(self.zip({}), "no levels")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.assert_refused(self.zip([("01.ini", LEVEL)] * 2), "two files")


class NewTest(ProgramTest):
    def test_the_starter_passes_every_step_that_it_suggests(self):
        for language, folder in [("tr", "deep/Işık'ın Ğ (2)"), ("en", "odd ; name")]:
            advice = self.output_of("new", folder, "--lang", language)
            play, check, pack = [shlex.split(line) for line in re.findall(r"^  labirent (.*)", advice, re.M)]
            self.assertEqual(play, ["--level", folder])
            self.output_of(*check)
            self.output_of(*pack)
            self.assertEqual(self.sim(*play), self.sim("--level", pack[-1]))
        named = self.scratch / "deep/Işık'ın Ğ (2)/pack.ini"
        self.assertIn("name = Işık'ın Ğ (2)\n", named.read_text("utf-8"))
        self.assertIn("name = My first pack\n", (self.scratch / "odd ; name/pack.ini").read_text("utf-8"))

    def test_each_new_pack_has_an_id_of_its_own_and_a_version(self):
        ids = set()
        for number, game in enumerate(["maze", "maze", "tower", "tower"]):
            self.output_of("new", f"{number}/mine", "--game", game)
            manifest = (self.scratch / f"{number}/mine/pack.ini").read_text("utf-8")
            self.assertIn("\nversion = 1\n", manifest)
            ids.update(re.findall(r"^id = (\S{8,})$", manifest, re.M))
        self.assertEqual(len(ids), 4)

    def test_its_commented_settings_work(self):
        self.output_of("new", "mine")
        manifest = self.scratch / "mine/pack.ini"
        text, count = re.subn(r"^; (\w+ = )", r"\1", manifest.read_text("utf-8"), flags=re.M)
        self.assertEqual(count, 7)
        manifest.write_text(text, "utf-8")
        self.output_of("shot", "--size", "64x64", "-o", "sky.png")
        (self.scratch / "sky.png").rename(self.scratch / "mine/sky.jpg")  # pictures go by their contents
        self.sim("--level", "mine")
        self.output_of("shot", "--level", "mine", "--size", "64x64", "-o", "mine.png")

    def test_it_overwrites_nothing(self):
        precious = self.write("mine/01.ini", "precious")
        self.assertIn("not empty", self.refusal_of("new", "mine", "--lang", "en"))
        self.refusal_of("new", "mine/01.ini")
        self.refusal_of("new", "")
        self.assertEqual((os.listdir(precious.parent), precious.read_text()), (["01.ini"], "precious"))
        self.write("repository/.git/HEAD", "")
        self.output_of("new", "repository")


class PackTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("mine/bölümler/ışık.ini", LEVEL)
        self.write("mine/pack.ini", "[pack]\nname = Mine\n")

    def test_the_same_files_give_the_same_zip_without_clutter_or_itself(self):
        output = self.scratch / "mine/mine.zip"
        self.output_of("pack", "mine", "-o", output, TZ="UTC0")
        first = output.read_bytes()
        for name in (".git/HEAD", ".01.ini.swp", "Thumbs.db"):
            self.write(f"mine/{name}", "clutter")
        os.utime(self.level, (1e9, 1e9))
        self.level.chmod(0o700)
        self.output_of("pack", "mine/", "-o", "mine/./mine.zip", TZ="JST-9")
        self.assertEqual(output.read_bytes(), first)
        with zipfile.ZipFile(output) as archive:
            files = {name: archive.read(name).decode() for name in archive.namelist()}
        self.assertEqual(files, {"pack.ini": "[pack]\nname = Mine\n", "bölümler/ışık.ini": LEVEL})

    def test_only_what_players_need_is_shipped_and_the_rest_is_listed(self):
        self.write("mine/pack.ini", "[pack]\nlevels = bölümler/ışık\n[theme]\nbackground_image = SKY.png")
        self.level.write_text('[theme]\nPLAYER_İMAGE = "..\\art\\me.png" ; mine\ncoin_image = 🐟', "utf-8")
        shipped = ["sky.png", "art/me.png", "README.md", "BENİOKU.txt", "LICENSE", "art/LICENSE-CC-BY.txt"]
        private = ["notes.txt", "old.png", "README.md.bak", "readme-notes.txt", "drafts/README.md", ".env"]
        shipped += ["LICENSE-Apache-2.0", "LICENSE_MIT.txt", "licence.art.md", "COPYING.LESSER", "Readme-TR.rtf"]
        private += ["README-OLD.txt", "LICENSE.bak", "LICENSE-MIT~", "LICENSE.txt.orig"]
        private += ["license-key.txt", "LICENSE_MIT_old.md"]
        private += [f"bölümler/ışık.ini{ending}" for ending in (".bak", ".unsaved", "~")]
        for name in shipped + private:
            self.write(f"mine/{name}", "").write_bytes(png(1, 1))
        self.write("mine/spare.ini", "[theme]\nkey_image = old.png")
        run = self.call("pack", "mine", "-o", "a.zip")
        self.assertEqual(run.returncode, 0, run.stderr)
        with zipfile.ZipFile(self.scratch / "a.zip") as archive:
            self.assertCountEqual(archive.namelist(), ["pack.ini", "bölümler/ışık.ini", *shipped])
        self.assertCountEqual(re.findall(r"^  (.*)", run.stdout, re.M), ["spare.ini", *private])
        self.output_of("check", "a.zip")

    def test_a_failing_pack_leaves_the_old_zip(self):
        old = self.write("mine.zip", "old")
        self.level.write_text("[level]\ncoins = many")
        self.assertRegex(self.refusal_of("pack", "mine", "-o", old), "ışık.ini:2: ")
        self.level.write_text(LEVEL)
        self.write("mine/a\\b.ini", LEVEL)
        self.assertIn("a\\b.ini", self.refusal_of("pack", "mine", "-o", old))
        self.assertEqual(old.read_text(), "old")

    def test_wrong_operands(self):
        self.refusal_of("pack", "mine", status=2)
        self.refusal_of("pack", "mine", "-o", self.level, status=2)
        self.assertEqual(self.level.read_text(), LEVEL)
        self.assertIn("absent", self.refusal_of("pack", "absent", "-o", "a.zip"))
        self.assertIn("ışık.ini", self.refusal_of("pack", self.level, "-o", "a.zip"))
        self.assertIn("absent/a.zip", self.refusal_of("pack", "mine", "-o", "absent/a.zip"))


class LoneLevelTest(ProgramTest):
    def test_it_plays_and_checks_as_it_does_in_its_pack(self):
        self.write("mine/pack.ini", "[pack]\nmode = campaign\n[level]\nshift_seconds = 2\ncoins_required = 2")
        level = self.write("mine/world/1.ini", "[level]\nseed = 5\ncoins = 2")
        (alone,), (together,) = self.sim("--level", level), self.sim("--level", "mine")
        self.assertEqual((alone["shift_in"], alone["coins"]), (together["shift_in"], together["coins"]))
        level.write_text("[level]\ncoins = 1")
        self.assertEqual(self.refusal_of("check", level), self.refusal_of("check", self.scratch / "mine"))

    def test_it_reloads_when_its_pack_ini_is_saved(self):
        manifest = self.write("mine/pack.ini", "[level]\ncoins = 2")
        game = self.play("--level", self.write("mine/1.ini", "[level]\nseed = 5"))
        game.wait(lambda status: len(status["coins"]) + status["collected"] == 2, "two coins")
        manifest.write_text(LEVEL)
        game.wait(lambda status: len(status["coins"]) + status["collected"] == 7, "seven coins")

    def test_a_tower_map_does_too(self):
        self.write("mine/pack.ini", "[pack]\ngame = tower\n[rules]\ngold = 777")
        self.assertEqual(self.sim("--level", self.write("mine/1.ini", TOWER_MAP))[0]["gold"], 777)


class WhichGameTest(ProgramTest):
    def assert_one_error(self, path, pattern):
        report = json.loads(self.call("check", path, "--json", "--lang", "en").stdout)
        self.assertFalse(report["ok"])
        (problem,) = report["problems"]
        self.assertRegex(problem["message"], pattern)

    def test_a_tower_pack_needs_no_pack_ini_and_no_game_key(self):
        for number, head in enumerate(["[level]\ngame = tower\n", ""]):
            text = head + "[rules]\ngold = 777\n" + TOWER_MAP
            folder = self.write(f"{number}/01.ini", text).parent
            self.output_of("pack", folder, "-o", "a.zip")
            self.write(f"unnamed{number}/pack.ini", "[pack]\nname = Mine")
            for path in (folder, "a.zip", self.write(f"unnamed{number}/01.ini", text).parent):
                self.assertEqual(self.sim("--level", path)[0]["gold"], 777)

    def test_a_wrong_game_option_is_named_too(self):
        self.write("mine/1.ini", TOWER_MAP)
        for command in (["sim", "--level", "mine"], ["pack", "mine", "-o", "a.zip"]):
            refusal = self.refusal_of(*command, "--game", "maze", "--lang", "en")
            self.assertRegex(refusal, r'\Amine: this pack is for the game "tower", not "maze"')

    def test_a_wrong_game_is_named_as_such(self):
        cases = [
            ("maze", TOWER_MAP, "set game = tower"),
            ("tower", "[map]\n#####\n#S.K#\n#...#\n#..D#\n#####", "set game = maze"),
            ("tower", LEVEL, "set game = maze"),
            ("towr", TOWER_MAP, 'no game "towr"'),
        ]
        for game, level, pattern in cases:
            with self.subTest(game=game, level=level):
                self.write("mine/pack.ini", f"[pack]\ngame = {game}")
                self.assert_one_error(self.write("mine/1.ini", level).parent, pattern)
                level = f"[level]\ngame = {game}\n" + level.replace("[level]\n", "")
                self.assert_one_error(self.write("lone.ini", level), pattern)


class TurkishLocaleTest(ProgramTest):
    @not_in_quick_loop
    def test_capitals_and_decimals_read_the_same_in_a_window(self):
        folder = self.scratch / "IŞIK"
        folder.mkdir()
        shutil.copy(SOURCE / "tests/game/maze/level/files/same/turkish-capitals.ini", folder / "İLK.INI")
        game = self.play("--level", folder, LOCPATH=str(BUILD / "locales"), LANG="tr_TR.UTF-8")
        game.xdotool("key", "Return")
        status = game.wait_for(phase="playing")
        self.assertEqual(len(status["coins"]) + status["collected"], 4)
        self.assertEqual((status["tick"] + status["shift_in"]) % 540, 0)
