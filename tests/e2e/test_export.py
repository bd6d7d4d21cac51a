"""Videos that are asked for in the game."""

import subprocess

import boards
from hands import MenuTest
from harness import PATIENCE_SECONDS


class ExportTest(MenuTest):
    def test_a_video_is_finished_after_the_player_quits_even_with_the_pack_broken(self):
        level = self.write("dash.ini", boards.DASH)
        game, hands = self.start(level)
        hands.dash()
        self.write(level, "[level]\ncoins = plenty\n")
        game.wait_message("plenty")
        hands.go("export", "export")
        hands.focus_on("container")
        hands.step("left")  # to gif, which is small
        hands.pick("begin")
        game.wait(lambda status: "begin" not in status["targets"], "the video to be under way")
        hands.back_to("won")
        hands.go("menu", "title")
        hands.pick("quit")
        self.assertEqual(game.process.wait(PATIENCE_SECONDS * 4), 0)
        (video,) = (self.user_folder / "videos").iterdir()
        probe = ["ffprobe", "-v", "error", "-show_entries", "stream=codec_name,width", "-of", "csv=p=0", video]
        self.assertEqual(subprocess.check_output(probe, text=True).strip(), "gif,640")

    def test_a_missing_ffmpeg_is_explained_on_screen(self):
        game, hands = self.start(self.write("dash.ini", boards.DASH), PATH=str(self.scratch))
        hands.dash()
        hands.go("export", "export")
        hands.pick("begin")
        game.wait_message("ffmpeg")
        game.wait_notice("ffmpeg")
        self.assertEqual(list((self.user_folder / "videos").iterdir()), [])
