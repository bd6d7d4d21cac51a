"""Maps from Tiled and from spreadsheets: `labirent new --tiled`, sharing, and saves in the running game."""

import base64
import gzip
import re
import struct
import subprocess
import zipfile
import zlib

from support.hands import MenuTest
from support.harness import ProgramTest

SHEET = "#,#,#,#,#\n#,S,,o,#\n#,,,,#\n#,K,,D,#\n#,#,#,#,#\n"
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}


def in_base64(text, compression):
    def encode(match):
        gids = [int(gid) for gid in match[1].split(",")]
        packed = PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))
        return f'<data encoding="base64" compression="{compression}">{base64.b64encode(packed).decode()}'

    return re.sub(r'<data encoding="csv">([^<]*)', encode, text)


class StarterTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.output_of("new", "--tiled", "p")
        self.pack = self.scratch / "p"

    def run_tiled(self, *command):
        environment = {**self.environment, "QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(command, cwd=self.pack, env=environment, check=True, capture_output=True, timeout=60)

    def test_it_is_proved_and_its_zip_has_all_that_tiled_needs(self):
        self.write("p/unused.tsx", "<tileset/>")
        self.assertIn("unused.tsx", self.output_of("pack", "p", "-o", "p.zip"))
        with zipfile.ZipFile(self.scratch / "p.zip") as archive:
            self.assertCountEqual(archive.namelist(), ["01.ini", "pack.ini", "room.tmx", "tiles.tsx", "tiles.png"])
        self.assertEqual(self.sim("--level", "p.zip"), self.sim("--level", "p"))
        self.assertIn("winnable in", self.output_of("check", "p.zip", "--lang", "en"))

    def test_the_real_tiled_draws_it(self):
        self.run_tiled("tmxrasterizer", "room.tmx", "drawn.ppm")
        _, width, height, _, pixels = (self.pack / "drawn.ppm").read_bytes().split(maxsplit=4)
        self.assertEqual((int(width), int(height)), (15 * 64, 11 * 64))
        start = 3 * (96 * int(width) + 96)
        red, green, blue = pixels[start:start + 3]
        self.assertTrue(red < 160 and green > 230 and blue > 230, "the start is cyan")

    def test_it_plays_the_same_after_the_real_tiled_has_saved_it_in_each_encoding(self):
        expected = self.sim("--level", "p")
        original = (self.pack / "room.tmx").read_text("utf-8")
        for name, text in {"csv": original, **{name: in_base64(original, name) for name in PACKERS}}.items():
            with self.subTest(name):
                self.write("p/source.tmx", text)
                embed = ["--embed-tilesets"] if name == "gzip" else []
                self.run_tiled("tiled", *embed, "--export-map", "tmx", "source.tmx", "room.tmx")
                self.assertRegex((self.pack / "room.tmx").read_text("utf-8"), f"(?s)tiledversion.*{name}")
                self.assertEqual(self.sim("--level", "p"), expected)

    def test_a_game_without_tiled_maps_writes_nothing(self):
        self.assertIn("--tiled", self.refusal_of("new", "--tiled", "--game", "tower", "t"))
        self.assertFalse((self.scratch / "t").exists())


class ReloadTest(MenuTest):
    def change(self, name, old, new):
        path = self.scratch / name
        self.write("saving", path.read_text("utf-8").replace(old, new, 1)).replace(path)

    def test_a_saved_map_or_tileset_shows_in_play(self):
        self.output_of("new", "--tiled", "p")
        game, _ = self.start(self.scratch / "p")
        game.wait_for(player=[1, 1])
        self.change("p/room.tmx", "0,4,0", "0,0,4")
        game.wait_for(player=[2, 1])
        self.change("p/tiles.tsx", '"coin"', '"lava"')
        game.wait_message(r"room\.tmx:\d+: .*lava")
        self.change("p/tiles.tsx", '"lava"', '"floor"')
        game.wait(lambda status: len(status["coins"]) == 3, "three random coins in place of the four drawn")

    def test_a_saved_spreadsheet_shows_in_a_level_that_is_played_alone(self):
        self.write("p/maps/room.csv", SHEET)
        game, _ = self.start(self.write("p/1.ini", "[level]\nmap_file = maps/room.csv\n"))
        game.wait_for(player=[1, 1])
        self.change("p/maps/room.csv", "S,,", ",S,")
        game.wait_for(player=[2, 1])
