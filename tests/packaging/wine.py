"""The Windows zip under Wine, beside the native build. tools/packaging/check-windows runs this."""

import json
import math
import os
import re
import shutil
import struct
import subprocess
from pathlib import Path

from support import boards
from support.hands import KeyboardHands
from support.harness import BUILD, KEPT_REPLAYS, PATIENCE_SECONDS, SOURCE, ProgramTest, wait_until
from support.klasik import win_first_level

GAME = Path(os.environ["LABIRENT_WINDOWS"])  # the unpacked zip
WINDOWED, CONSOLE = 2, 3


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class WineCase(ProgramTest):
    def setUp(self):
        super().setUp()
        for name in ("WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES", "DISPLAY", "HOME"):
            self.environment[name] = os.environ[name]
        self.use("labirent.com")

    def use(self, name):
        self.program = self.write("run", f'#!/bin/sh\nexec "{os.environ["WINE"]}" "{GAME / name}" "$@"\n')
        self.program.chmod(0o755)

    def native(self, *arguments):
        return subprocess.check_output([BUILD / "labirent", *arguments], encoding="utf-8", cwd=self.scratch)


class WineTest(WineCase):
    def test_only_the_twin_has_a_console(self):
        for name, subsystem in (("labirent.exe", WINDOWED), ("labirent.com", CONSOLE)):
            image = (GAME / name).read_bytes()
            (header,) = struct.unpack_from("<I", image, 0x3C)
            self.assertEqual(struct.unpack_from("<H", image, header + 92), (subsystem,))
            self.assertIn("Değişen Labirent".encode("utf-16-le"), image)
            self.use(name)
            self.assertEqual(self.output_of("--help"), self.native("--help"))

    def test_kept_replays_end_as_they_do_natively(self):
        replays = sorted(KEPT_REPLAYS.glob("*.replay"))
        self.assertGreaterEqual(len(replays), 5)
        for replay in replays:
            with self.subTest(replay=replay.name):
                self.assertEqual(self.verify(windows_path(replay)), json.loads(self.native("verify", replay, "--json")))

    def test_a_pack_is_made_zipped_and_played_in_turkish_and_long_folders(self):
        for folder in ("Işık ğüşöç", "\\".join(["İ" * 90] * 3)):
            self.output_of("new", f"{folder}\\paket")
            self.assertTrue((self.scratch / folder.replace("\\", "/") / "paket/pack.ini").is_file())
            for _ in range(2):  # the second replaces the first
                self.output_of("pack", f"{folder}\\paket\\", "-o", f"{folder}\\çanta.zip")
            states = self.sim("--level", f"{folder}\\çanta.zip", commands=("wait 5\r",))
            self.assertEqual([state["tick"] for state in states], [0, 5])
        self.assertIn("Işık/yok.ini", self.refusal_of("check", "Işık\\yok.ini"))

    def test_a_compressed_tiled_map_is_read(self):
        for name in ("gzip.tmx", "ground.tsx"):
            self.write(name, (SOURCE / "tests/game/maze/level/files/tiled" / name).read_text("utf-8"))
        self.write("oda.ini", "[level]\nmap_file = gzip.tmx\n[tile]\nmark = a\nkind = portal\n")
        self.assertEqual(self.output_of("check", "oda.ini"), self.native("check", "oda.ini"))

    def test_levels_in_windows_1254_and_utf_16_are_read(self):
        level = self.scratch / "eski.ini"
        for encoding in ("cp1254", "utf-16", "utf-16-le", "utf-16-be"):
            with self.subTest(encoding=encoding):
                word = "Işık İğde" + ("" if encoding == "cp1254" else " 🔥")
                level.write_text(f"[level]\nname = {word}\n{boards.ROOM}", encoding, newline="\r\n")
                self.assertEqual(self.output_of("check", level.name), self.native("check", level.name))
                level.write_text(f"[level]\nwidth = {word}\n", encoding, newline="\r\n")  # which the error quotes
                self.assertIn(word, self.refusal_of("check", level.name))

    def test_a_byte_that_windows_1254_lacks_becomes_the_replacement_character(self):
        (self.scratch / "eski.ini").write_bytes(b"[level]\nwidth = I\xfe\xfdk \x81\x8e\x80\n")
        self.assertIn("Işık \ufffd\ufffd€", self.refusal_of("check", "eski.ini"))

    def test_every_game_is_drawn_without_egl(self):
        (listed,) = re.findall(r"which game: (.*)", self.native("--help", "--lang", "en"))
        for name in set(re.findall(r"\w+", listed)) - {"or"}:
            self.output_of("shot", "--game", name, "--size", "960x540", "-o", "Işık.png")
            self.assertGreater((self.scratch / "Işık.png").stat().st_size, 20000)
            shutil.copy(self.scratch / "Işık.png", Path(os.environ["LABIRENT_PICTURES"], f"{name}.png"))

    def test_klasik_is_played_with_sound_and_saved_under_appdata(self):
        self.use("labirent.exe")
        game = self.play("--seed", 1, ALSOFT_DRIVERS="any")
        win_first_level(game)
        game.xdotool("key", "alt+F4")
        game.process.wait(PATIENCE_SECONDS)
        saves = Path(os.environ["WINEPREFIX"], "drive_c/users/Işık/AppData/Roaming/labirent")
        self.assertIn("records.ini", os.listdir(saves))
        self.assertGreater(len(set(Path(os.environ["HOME"], "heard.raw").read_bytes())), 100)

    def test_a_missing_ffmpeg_is_named_and_nothing_is_left(self):
        replay = windows_path(KEPT_REPLAYS / "loss.replay")
        self.assertIn("ffmpeg", self.refusal_of("render", replay, "-o", "film.mp4"))
        self.assertEqual(os.listdir(self.scratch), ["run"])

    def build_fake_ffmpeg(self):
        folder, source = self.scratch / "Işık filmleri", Path(__file__).with_name("fake_ffmpeg_windows.c")
        folder.mkdir()
        subprocess.run(["x86_64-w64-mingw32-gcc-win32", "-municode", source, "-o", folder / "ffmpeg.exe"], check=True)
        return folder

    def test_one_key_saves_a_clip(self):
        self.use("labirent.exe")
        self.user_folder = self.scratch / "Işık"
        self.write_settings("[video]\nsize = 640x360\nfps = 25")
        level, path = self.write("oda.ini", boards.ROOM).name, windows_path(self.build_fake_ffmpeg())
        game = self.play("--level", level, "--user-dir", "Işık", WINEPATH=path)
        game.wait_for(screen="title")
        hands = KeyboardHands(game)
        hands.go("start", None)
        hands.start_clock()
        hands.pause()
        ticks = game.wait_for(screen="paused")["tick"]
        hands.device.tap("F8")
        (video,) = wait_until(lambda: list(self.user_folder.glob("videos/*.mp4")), lambda: "the video")
        self.assertEqual(int(video.read_text()), math.ceil(ticks * 25 / 120) * 640 * 360 * 3 // 2)
        game.xdotool("key", "alt+F4")
        game.process.wait(PATIENCE_SECONDS)

    def test_ffmpeg_is_given_every_frame(self):
        folder = self.build_fake_ffmpeg()
        replay, film = windows_path(KEPT_REPLAYS / "loss.replay"), folder / "şimdi.mp4"
        options = ("--size", "640x360", "--fps", 10, "--to", 1)
        self.output_of("render", replay, *options, "-o", windows_path(film), WINEPATH=windows_path(folder))
        self.assertEqual(int(film.read_text()), 10 * 640 * 360 * 3 // 2)
        self.assertCountEqual(os.listdir(folder), ["ffmpeg.exe", film.name])
