"""Videos that are asked for in the game."""

import math
import os
import shutil
import signal
import subprocess
from pathlib import Path

from support import boards
from support.hands import KeyboardHands, MenuTest, PointerHands
from support.harness import PATIENCE_SECONDS, wait_until

FRAME_COUNTER = """#!/bin/sh
for last; do :; done
case "$last" in
*/draft) for _ in $(seq 600); do [ -e '{go}' ] || sleep 0.1; done; wc -c > "${{last#file:}}";;
*) exec '{ffmpeg}' "$@";;
esac
"""


class ExportTest(MenuTest):
    def note_renders(self):
        """An environment whose ffmpeg throws the frames away once the file `go` is there, and writes their size."""
        script = self.write("bin/ffmpeg", FRAME_COUNTER.format(ffmpeg=shutil.which("ffmpeg"), go=self.scratch / "go"))
        script.chmod(0o755)
        self.write_settings("[video]\nsize = 640x360\nfps = 25")
        return {"PATH": f"{script.parent}:{self.environment['PATH']}"}

    def frames_made(self):
        (video,) = wait_until(lambda: list((self.user_folder / "videos").glob("*.mp4")), lambda: "the video")
        return int(video.read_text()) / (640 * 360 * 3 / 2)

    def test_one_key_saves_a_clip_that_outlives_a_signal_to_the_game(self):
        game, hands = self.start(self.write("room.ini", boards.ROOM), "--lang", "en", **self.note_renders())
        hands.start_clock()
        hands.pause()
        ticks = game.wait_for(screen="paused")["tick"]
        hands.device.tap("F8")
        game.wait_notice("last 15 seconds")
        (replay,) = (self.user_folder / "videos").glob("*_clip.replay")
        self.assertEqual(self.verify(replay)["final"]["tick"], ticks)
        children = Path(f"/proc/{game.process.pid}/task/{game.process.pid}/children").read_text().split()
        self.assertEqual([os.getpgid(int(child)) for child in children], [int(children[0])])
        game.process.send_signal(signal.SIGTERM)
        game.process.wait(PATIENCE_SECONDS)
        self.write("go", "")
        self.assertEqual(self.frames_made(), math.ceil(ticks * 25 / 120))

    def test_the_viewers_marks_cut_the_video(self):
        self.sim("--level", self.write("room.ini", boards.ROOM), "--record", "a.replay", commands=("up", "wait 72000"))
        self.write("go", "")
        game = self.play("watch", "a.replay", **self.note_renders())
        hands = KeyboardHands(game)
        game.wait_for(screen="viewer")
        hands.confirm()
        game.wait_for(phase="paused")
        hands.device.tap("Right", "Right", "F8", "Left")  # the out mark first
        PointerHands(game).pick("mark")
        hands.shop()
        game.wait_for(screen="export")
        hands.pick("begin")
        self.assertEqual(self.frames_made(), 50)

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
