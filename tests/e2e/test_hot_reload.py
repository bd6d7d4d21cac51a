"""Levels, pictures and shaders that are saved show in the running game."""

import re
import struct
import subprocess
import zlib
from collections import Counter

from support import boards
from support.hands import MenuTest
from support.harness import wait_until

RED, GREEN = (255, 0, 0), (0, 255, 0)


def with_wallet(coins, board=boards.DASH):
    """The wallet tells in the status which version of a level is being played."""
    return f"[level]\nstarting_wallet = {coins}\n{board}"


def save_by_rename(path, text):
    temporary = path.with_name(f".{path.name}.swp")
    temporary.write_text(text, "utf-8")
    temporary.replace(path)


def save_png(path, colour, side=8):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress((b"\0" + bytes(colour) * side) * side)
    temporary = path.with_suffix(".tmp")
    temporary.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND"))
    temporary.replace(path)


class LevelReloadTest(MenuTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("pack/1.ini", with_wallet(10))

    def step_aside(self, hands):
        for direction, cell in [("down", [1, 2]), ("down", [1, 3])]:
            hands.step(direction)
            hands.game.wait_for(player=cell)

    def test_a_save_in_place_or_by_rename_restarts_the_level_in_play(self):
        for path in (self.level, self.level.parent):
            with self.subTest(path=path.name):
                game, hands = self.start(path)
                game.allow_messages(r"1\.ini")  # a slow writer can be seen with its file still empty
                for wallet, save in [(20, self.write), (30, save_by_rename), (40, self.write)]:
                    self.step_aside(hands)
                    save(self.level, with_wallet(wallet))
                    game.wait_for(wallet=wallet, phase="playing", screen=None, player=[1, 1], moves=0, notices=[])
                game.expect_clean_exit()

    def test_a_broken_save_is_shown_and_the_last_good_version_plays_on(self):
        game, hands = self.start(self.level)
        hands.step("down")
        before = game.wait_for(moves=1)
        save_by_rename(self.level, with_wallet("plenty"))
        game.wait_message(r"1\.ini:2: .*plenty")
        game.wait_notice(r"1\.ini:2: .*plenty")
        hands.step("down")
        self.assertTrue(game.wait_for(moves=2, wallet=before["wallet"], walls=before["walls"])["notices"])
        save_by_rename(self.level, with_wallet(20))
        game.wait_for(wallet=20, moves=0, notices=[])

    def test_a_deleted_file_is_shown_and_its_return_is_seen(self):
        game, hands = self.start(self.level)
        self.level.unlink()
        game.wait_message(r"1\.ini")
        game.wait_notice(r"1\.ini")
        self.step_aside(hands)
        save_by_rename(self.level, with_wallet(20))
        game.wait_for(wallet=20, moves=0, notices=[])

    def test_a_save_shows_while_the_editor_has_the_focus(self):
        game, _ = self.start(self.level)
        game.take_focus_away()
        game.wait_for(phase="paused")
        for wallet in (20, 30):
            save_by_rename(self.level, with_wallet(wallet))
            game.wait_for(wallet=wallet, screen=None)

    def test_the_edited_run_sets_no_record_but_the_next_does(self):
        records = self.user_folder / "records.ini"
        game, hands = self.start(self.level)
        save_by_rename(self.level, with_wallet(20))
        game.wait_for(wallet=20)
        hands.dash()
        self.assertFalse(records.exists())
        hands.go("retry", None)
        hands.dash()
        self.assertIn("[record]", records.read_text("utf-8"))

    def test_only_the_level_in_play_restarts_and_every_replay_still_verifies(self):
        second = self.write("pack/2.ini", with_wallet(100))
        game, hands = self.start(self.level.parent)
        hands.dash("level-done")
        self.assertEqual(hands.go("continue", None)["wallet"], 110)
        self.step_aside(hands)
        save_by_rename(second, with_wallet(200))
        game.wait_for(level=2, wallet=210, player=[1, 1], phase="playing")
        hands.dash()
        outcomes = sorted(self.verify(replay)["outcome"] for replay in self.saved_replays())
        self.assertEqual(outcomes, ["unfinished", "won"])

    def test_a_later_level_is_edited_without_disturbing_this_one(self):
        second = self.write("pack/2.ini", with_wallet(100))
        game, hands = self.start(self.level.parent)
        hands.step("right")
        game.wait_for(moves=1)
        save_by_rename(second, "[level]\nwdith = 7\n" + with_wallet(200).split("\n", 1)[1])
        game.wait_message("wdith")  # the warning shows that the pack has been read again
        hands.step("right")
        game.wait_for(screen="level-done", moves=2)
        self.assertEqual(hands.go("continue", None)["wallet"], 210)
        hands.dash()
        self.assertFalse((self.user_folder / "records.ini").exists())
        self.assertEqual([self.verify(replay)["final"]["wallet"] for replay in self.saved_replays()], [210])

    def test_a_replaced_zip(self):
        game, _ = self.start(self.write_zip("pack.zip", {"1.ini": with_wallet(10)}))
        self.write_zip("pack.zip", {"1.ini": with_wallet(20)})
        game.wait_for(wallet=20, phase="playing")


class PictureReloadTest(MenuTest):
    def tint(self, hands):
        """Takes a screenshot, and returns whichever of RED and GREEN covers a good part of it, or None."""
        folder = self.user_folder / "screenshots"
        hands.device.tap("F12")
        picture = wait_until(lambda: next(folder.glob("*.png"), None), lambda: "a screenshot")
        decode = ["ffmpeg", "-nostdin", "-v", "error", "-i", picture, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
        pixels = subprocess.check_output(decode)
        picture.unlink()
        self.assertEqual(len(pixels), 360 * 560 * 3)
        votes = Counter(
            RED if red > 2 * max(green, blue) + 40 else GREEN if green > 2 * max(red, blue) + 40 else None
            for red, green, blue in zip(pixels[0::3], pixels[1::3], pixels[2::3])
        )
        return next((colour for colour in (RED, GREEN) if votes[colour] > 360 * 560 / 20), None)

    def wait_for_tint(self, hands, colour):
        wait_until(lambda: self.tint(hands) == colour, lambda: f"a picture full of {colour}")

    def test_a_theme_image(self):
        level = self.write("pack/1.ini", "[theme]\nbackground_image = art/back.png\n" + boards.ROOM)
        image = level.parent / "art/back.png"
        image.parent.mkdir()
        for path in (level, level.parent):
            with self.subTest(path=path.name):
                save_png(image, GREEN)
                game, hands = self.start(path)
                self.wait_for_tint(hands, GREEN)
                save_png(image, RED)
                self.wait_for_tint(hands, RED)
                save_by_rename(image, "no picture")
                game.wait_message(r"back\.png")
                game.wait_notice(r"back\.png")
                self.assertEqual(self.tint(hands), RED)
                game.expect_clean_exit()

    def test_a_shader_and_a_broken_one(self):
        shader = self.use_own_data() / "shaders/tiles/tile.frag"
        source = shader.read_text("utf-8")
        output = re.search(r"out vec4 (\w+);", source)[1]

        def painting(colour):
            paint = "{} = vec4({}, {}, {}, 255) / 255.0;".format(output, *colour)
            return source.replace("void main()", "void usual()") + f"void main() {{ usual(); {paint} }}\n"

        game, hands = self.start(self.write("room.ini", boards.ROOM))
        self.assertIsNone(self.tint(hands))
        save_by_rename(shader, painting(RED))
        self.wait_for_tint(hands, RED)
        save_by_rename(shader, painting(GREEN) + "this is not GLSL\n")
        game.wait_message(r"tile\.frag")
        game.wait_notice(r"tile\.frag")
        self.assertEqual(self.tint(hands), RED)
        save_by_rename(shader, painting(GREEN))
        game.wait(lambda status: "tile.frag" not in str(status["notices"]), "the error to go")
        self.assertEqual(self.tint(hands), GREEN)
