"""`render`, judged by what ffprobe and ffmpeg find in its files."""

import json
import os
import pty
import re
import shlex
import shutil
import signal
import subprocess
import unittest
from array import array
from fractions import Fraction

from support import hunt
from support.boards import SHOP
from support.harness import PATIENCE_SECONDS, TICKS_PER_SECOND, ProgramTest, stop, wait_until

FFMPEG = shlex.quote(shutil.which("ffmpeg") or "ffmpeg")
WITH_SOUND = {"mp4": ("h264", "aac"), "webm": ("vp9", "opus")}
SAMPLE_RATE = 48000
TINY = ("--size", "64x48")


def probe(path, *what):
    command = ["ffprobe", "-v", "error", "-of", "json", *what, f"file:{path}"]
    return json.loads(subprocess.check_output(command))


def streams(path):
    return probe(path, "-count_frames", "-show_streams")["streams"]


def frame_times(path, kind):
    frames = probe(path, "-select_streams", kind, "-show_entries", "frame=pts_time")["frames"]
    return [float(frame["pts_time"]) for frame in frames]


def decode(path, *how, decoder=()):
    return subprocess.check_output(["ffmpeg", "-nostdin", "-v", "error", *decoder, "-i", path, *how, "-"])


def pixels(path, pixel_format, matrix="bt709", decoder=()):
    scale = f"scale=in_color_matrix={matrix}:flags=accurate_rnd+full_chroma_int"
    return decode(path, "-vf", scale, "-pix_fmt", pixel_format, "-f", "rawvideo", decoder=decoder)


def samples(path):
    """Both channels in turn, with 1 as full scale; a sample that would clip is larger."""
    return array("f", decode(path, "-f", "f32le"))


def loudness(path):
    """In LUFS, and the true peak in dB."""
    command = ["ffmpeg", "-nostdin", "-nostats", "-i", path, "-vn", "-af", "ebur128=peak=true", "-f", "null", "-"]
    summary = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split("Summary:")[-1]
    return [float(re.search(rf"{name}: +(\S+)", summary)[1]) for name in ("I", "Peak")]


class RenderTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("shop.ini", SHOP)
        self.replay = self.record("second", "wait 120")
        self.videos = self.scratch / "videos"
        self.videos.mkdir()

    def record(self, name, *commands):
        path = self.scratch / f"{name}.replay"
        self.sim("--level", self.level, "--record", path, commands=commands)
        return path

    def render(self, name, *arguments, replay=None, **environment):
        path = self.videos / name
        said = self.output_of("render", replay or self.replay, *arguments, "-o", path, **environment)
        self.assertEqual(said, f"{path}\n")
        return path

    def settings(self, text):
        return "--user-dir", self.write("user/settings.ini", f"[file]\nformat = 1\n{text}\n; --- end ---").parent

    def ffmpeg_that(self, cases):
        """A PATH whose ffmpeg is the real one but for these arms of a `case` on its arguments."""
        script = self.write("bin/ffmpeg", f'#!/bin/sh\ncase "$*" in\n{cases};;\n*) exec {FFMPEG} "$@";;\nesac\n')
        script.chmod(0o755)
        return f"{script.parent}:{self.environment['PATH']}"

    def frames_drawn(self, name, *arguments):
        """The video, and the game's own pictures that went into it: RGBA for a GIF, and otherwise YUV 4:2:0."""
        raw = self.scratch / "frames.raw"
        path = self.ffmpeg_that(f'*/draft) tee {shlex.quote(str(raw))} | {FFMPEG} "$@"')
        return self.render(name, *arguments, PATH=path), raw.read_bytes()


class Frames(RenderTest):
    def test_the_count_is_the_time_by_the_rate_rounded_up(self):
        cases = [("mp4", 30, "0.1", 3), ("mp4", 144, "0.101", 15), ("mp4", 1, "9", 1), ("mp4", 25, "0.001", 1)]
        cases += [("mp4", 25, "0", 1)]
        cases += [("webm", 25, "9", 25), ("webm", 240, "0.07", 17), ("gif", 30, "0.71", 22), ("gif", 50, "0.02", 1)]
        for ending, fps, seconds, count in cases:
            with self.subTest(ending=ending, fps=fps, seconds=seconds):
                video = self.render(f"clip.{ending}", *TINY, "--fps", fps, "--to", seconds)
                times = frame_times(video, "v")
                self.assertEqual(len(times), count)
                for index, time in enumerate(times):
                    self.assertAlmostEqual(time, index / fps, delta=0.005 if ending == "gif" else 0.0006)

    def test_a_television_rate_is_exact(self):
        picture = streams(self.render("clip.mp4", *TINY, "--fps", "29,97"))[0]
        self.assertEqual((picture["r_frame_rate"], picture["nb_read_frames"]), ("30000/1001", "30"))

    def test_a_replay_of_no_length_gives_one_frame(self):
        self.assertEqual(len(frame_times(self.render("clip.mp4", *TINY, replay=self.record("empty")), "v")), 1)

    def test_a_moment_looks_the_same_at_any_rate(self):
        self.replay = self.record("walk", "wait 18", "right", "wait 60")
        size = 160 * 120 * 3 // 2
        lasts = [
            self.frames_drawn("clip.mp4", "--size", "160x120", "--fps", fps, "--to", 0.201)[1][-size:]
            for fps in (5, 25, 145)
        ]
        sooner = self.frames_drawn("clip.mp4", "--size", "160x120", "--fps", 120, "--to", 0.2)[1][-size:]

        def distance(other):
            return sum(abs(a - b) for a, b in zip(lasts[0], other))

        self.assertLess(max(map(distance, lasts)), distance(sooner) / 4)

    def test_the_usual_sizes_and_rates(self):
        for name, seconds, usual in ("clip.MP4", 0.02, (1920, 1080, 60)), ("clip.Gif", 0.1, (640, 360, 25)):
            picture = streams(self.render(name, "--to", seconds))[0]
            self.assertEqual((picture["width"], picture["height"], Fraction(picture["r_frame_rate"])), usual)

    def test_a_gif_loops_at_any_size_and_no_faster_than_it_can(self):
        run = self.call("render", self.replay, "--size", "33x51", "--fps", 60, "--lang", "en", "-o", "a.gif")
        self.assertEqual(run.returncode, 0)
        self.assertRegex(run.stderr, "warning.* 50")
        (picture,) = streams(self.scratch / "a.gif")
        self.assertEqual([picture[key] for key in ("width", "height", "nb_read_frames")], [33, 51, "50"])
        self.assertEqual(float(picture["duration"]), 1)
        self.assertIn(b"NETSCAPE2.0\x03\x01\x00\x00", (self.scratch / "a.gif").read_bytes())


class Colours(RenderTest):
    def test_it_is_tagged_to_play_everywhere(self):
        for ending, codecs in WITH_SOUND.items():
            picture, sound = streams(self.render(f"clip.{ending}", "--size", "48x64", "--to", 0.1))
            self.assertEqual((picture["codec_name"], sound["codec_name"]), codecs)
            tags = [picture[f"color_{tag}"] for tag in ("space", "primaries", "transfer", "range")]
            self.assertEqual((picture["pix_fmt"], tags), ("yuv420p", ["bt709"] * 3 + ["tv"]))
            self.assertEqual(picture["chroma_location"], "center")
            self.assertEqual((sound["channels"], int(sound["sample_rate"])), (2, SAMPLE_RATE))
        mp4 = (self.videos / "clip.mp4").read_bytes()
        self.assertLess(mp4.index(b"moov"), mp4.index(b"mdat"))

    def test_the_colours_are_the_games_own(self):
        def tint(seen, drawn):
            """The worst channel's mean error, over strong colours. 4:2:0 blurs thin rims, so only flat areas."""
            row = 640 * 4
            flat = [
                i
                for i in range(3 * row, len(drawn) - 4 * row, 4)
                if drawn[i + 1] > drawn[i] + 45
                and all(abs(drawn[i + 1 + near] - drawn[i + 1]) < 8 for near in (-12, 12, -3 * row, 3 * row))
            ]
            self.assertGreater(len(flat), 2000)
            return max(abs(sum(seen[i + c] - drawn[i + c] for i in flat)) / len(flat) for c in range(3))

        for background in "theme", "green":
            options = (*self.settings(f"[stream]\nbackground = {background}"), "--size", "640x480", "--to", 0.01)
            gif, drawn = self.frames_drawn("clip.gif", *options)
            for video in gif, *(self.render(f"clip.{ending}", *options) for ending in WITH_SOUND):
                with self.subTest(ending=video.suffix, background=background):
                    self.assertLess(tint(pixels(video, "rgba"), drawn), 3)
                    if video != gif and background == "green":
                        self.assertGreater(tint(pixels(video, "rgba", "bt601"), drawn), 6)

    def test_only_a_webm_keeps_a_transparent_background(self):
        clear = (*self.settings("[stream]\nbackground = transparent"), "--size", "320x180", "--to", 0.01)
        alpha = pixels(self.render("clear.webm", *clear), "rgba", decoder=("-c:v", "libvpx-vp9"))[3::4]
        self.assertEqual((alpha[-1], max(alpha)), (0, 255))
        self.assertEqual(self.frames_drawn("a.mp4", *clear)[1], self.frames_drawn("b.mp4", *clear[2:])[1])
        self.assertEqual(os.listdir(self.scratch / "user"), ["settings.ini"])


class Sound(RenderTest):
    def test_a_coin_is_heard_on_its_tick_and_as_it_is_seen(self):
        fps, frame_bytes, moment = 50, 160 * 120, 61 / TICKS_PER_SECOND
        how = (*self.settings("[sound]\nmusic = 0"), "--size", "160x120", "--fps", fps, "--to", 0.7)
        taken = self.record("coin", "wait 60", "right", "wait 60")
        onsets = []
        for ending in WITH_SOUND:
            with self.subTest(ending):
                video = self.render(f"coin.{ending}", *how, replay=taken)
                sound = samples(video)
                threshold = max(sound) / 20
                first = next(i for i, sample in enumerate(sound) if abs(sample) > threshold) // 2
                heard = frame_times(video, "a")[0] + first / SAMPLE_RATE
                self.assertTrue(moment <= heard < moment + 0.004, heard)
                onsets.append(heard)

                pair = zip(pixels(video, "gray"), pixels(self.render(f"still.{ending}", *how), "gray"))
                changed = next(i for i, (a, b) in enumerate(pair) if abs(a - b) > 30) // frame_bytes
                seen = frame_times(video, "v")[changed]
                self.assertTrue(moment <= seen < moment + 1 / fps, seen)
        self.assertAlmostEqual(*onsets, delta=0.001)

    def test_a_whole_run_is_loud_unclipped_and_as_long_as_its_picture(self):
        won = self.scratch / "won.replay"
        self.output_of("solve", "--level", self.level, "--record", won)
        for ending in WITH_SOUND:
            with self.subTest(ending):
                video = self.render(f"won.{ending}", *TINY, "--fps", 2, replay=won)
                sound = samples(video)
                level, peak = loudness(video)
                self.assertAlmostEqual(level, -16, delta=1.5)
                self.assertLess(peak, -0.5)
                seconds = len(frame_times(video, "v")) / 2
                self.assertAlmostEqual(len(sound) / 2 / SAMPLE_RATE, seconds, delta=1024 / SAMPLE_RATE)

    def test_a_cut_in_mid_note_fades_out(self):
        video = self.render("cut.webm", *TINY, "--to", 0.1, replay=self.record("coin", "right", "wait 60"))
        sound = [abs(sample) for sample in samples(video)]
        self.assertLess(max(sound[-48:]), max(sound[-4800:]) / 10)

    def test_the_players_volume_counts_only_when_their_folder_is_named(self):
        self.environment["XDG_DATA_HOME"] = self.environment["XDG_CONFIG_HOME"] = str(self.scratch)
        folder = self.settings("[sound]\nmaster = 0")[1].rename(self.scratch / "labirent")
        self.assertGreater(max(samples(self.render("a.mp4", *TINY, "--fps", 2))), 0.01)
        self.assertEqual(max(samples(self.render("b.mp4", *TINY, "--fps", 2, "--user-dir", folder))), 0)


class Clips(RenderTest):
    def stretch(self, replay, *arguments):
        """Where the clip begins and ends, in seconds."""
        said = self.output_of("render", replay, *TINY, "--fps", 1, *arguments, "--json", "-o", "clip.mp4")
        result = json.loads(said.splitlines()[-1])
        self.assertEqual(len(frame_times(self.scratch / "clip.mp4", "v")), result["frames"])
        return result["from"], result["from"] + result["seconds"]

    def test_a_clip_has_the_very_frames_of_the_whole_video(self):
        self.replay = self.record("walk", "wait 70", "right", "wait 44")
        whole = self.frames_drawn("whole.mp4", *TINY, "--fps", 4)[1]
        frame = len(whole) // 4
        self.assertNotEqual(whole[: 2 * frame], whole[2 * frame :])
        self.assertEqual(self.frames_drawn("a.mp4", *TINY, "--fps", 4, "--last", 0.5)[1], whole[2 * frame :])
        middle = self.frames_drawn("b.mp4", *TINY, "--fps", 4, "--from", 0.25, "--to", 0.75)[1]
        self.assertEqual(middle, whole[frame : 3 * frame])

    def test_a_late_clips_sound_keeps_time(self):
        how = (*self.settings("[sound]\nmusic = 0"), *TINY, "--fps", 2, "--from", 5, "--to", 6)
        video = self.render("coin.mp4", *how, replay=self.record("coin", "wait 660", "right", "wait 120"))
        sound = samples(video)
        threshold = max(sound) / 3
        first = next(i for i, sample in enumerate(sound) if abs(sample) > threshold) // 2
        self.assertAlmostEqual(first / SAMPLE_RATE, 0.52, delta=0.02)

    def test_the_best_stretch_ends_soon_after_the_big_crush(self):
        for name, text in hunt.short_pack().items():
            self.write(f"short/{name}", text)
        commands = ("dash", "wait 360", "slam", "wait 600")
        self.sim("--level", self.scratch / "short", "--record", "crush.replay", commands=commands)
        start, end = self.stretch("crush.replay", "--best", 2)
        self.assertEqual(round(end - start), 2)
        self.assertTrue(3.5 <= end <= 4.1, end)  # the slam is at 3 s, and the video lasts 8.5

    def test_where_nothing_happens_the_best_is_the_last_and_none_is_longer_than_the_run(self):
        idle = self.record("idle", "wait 360")
        self.assertEqual(self.stretch(idle, "--best", 1), (2, 3))
        for option in "--best", "--last":
            self.assertEqual(self.stretch(idle, option, 60), (0, 3))

    def test_a_stretch_that_makes_no_sense_is_refused(self):
        for arguments, status, cause in [
            (("--from", 1), 1, "past the end"),
            (("--from", 0.5, "--to", 0.5), 2, "later than"),
            (("--last", 1, "--to", 1), 2, "one way"),
            (("--best", 1, "--last", 1), 2, "one way"),
            (("--best", "-1"), 2, "not a time"),
            (("--best", 0), 2, "more than 0"),
            (("--last", "0.0"), 2, "more than 0"),
        ]:
            said = self.refusal_of("render", self.replay, *arguments, "--lang", "en", "-o", "a.mp4", status=status)
            self.assertIn(cause, said)

    def test_a_low_video_gives_the_board_as_much_room_as_one_of_480_rows(self):
        def share_of_board(width, height):
            size = ("--size", f"{width}x{height}")
            greens = self.frames_drawn("a.gif", *size, "--quality", "low", "--to", 0.01)[1][1::4]
            lit = [sum(green > 150 for green in greens[x : width * height : width]) for x in range(width)]
            sides = [x for x in range(width) if lit[x] > height / 2]
            return (sides[-1] - sides[0]) / width

        self.assertGreater(share_of_board(320, 180), 0.95 * share_of_board(854, 480))

    def test_a_tall_video_keeps_the_game_clear_of_a_phones_own_buttons(self):
        greens = self.frames_drawn("a.gif", "--size", "360x640", "--quality", "low", "--to", 0.01)[1][1::4]
        rows = [y for y in range(640) if sum(green > 150 for green in greens[y * 360 : (y + 1) * 360]) > 20]
        self.assertGreater(rows[0], 64)
        self.assertGreater(sum(y > 530 for y in rows), 20, "the sign")


class Command(RenderTest):
    def refusal(self, *arguments, **how):
        return self.refusal_of("render", "--lang", "en", *arguments, **how)

    def test_json_lines_rise_to_the_result(self):
        said = self.output_of("render", self.replay, *TINY, "--fps", 10, "--json", "-o", "a.mp4")
        lines = [json.loads(line) for line in said.splitlines()]
        percents = [line["percent"] for line in lines]
        self.assertEqual(percents, sorted(set(percents)))
        self.assertGreater(len(percents), 9)
        result = dict(percent=100, output="a.mp4", width=64, height=48, fps=10, frames=10, seconds=1)
        self.assertEqual(lines[-1], {**result, "from": 0})

    def test_a_terminal_gets_a_bar_that_is_wiped_at_the_end(self):
        ours, theirs = pty.openpty()
        with open(ours, "rb", buffering=0) as screen, open(theirs, "wb", buffering=0) as terminal:
            command = [self.program, "render", self.replay, *TINY, "--fps", "2", "-o", self.videos / "a.mp4"]
            subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
            terminal.write(b"$")
            shown = b""
            while not shown.endswith(b"$"):
                shown += screen.read(4096)
        self.assertRegex(shown, rb"(?s)\r\[#+-+\] %50.*\r\x1b\[K\$$")

    def test_any_name_will_do(self):
        for name in "-dash.mp4", "http:a b %d.gif", "pipe:%03d ğİ/Şölen 100%.webm", "x" * 251 + ".gif":
            with self.subTest(name):
                (self.scratch / name).parent.mkdir(exist_ok=True)
                self.assertEqual(self.output_of("render", self.replay, *TINY, "--to", 0.01, "-o", name), f"{name}\n")
                self.assertEqual(streams(self.scratch / name)[0]["width"], 64)

    def test_wrong_usage(self):
        self.assertIn(".mp4, .webm or .gif", self.refusal(self.replay, "-o", "a.avi", status=2))
        self.assertIn("--size 640x2", self.refusal(self.replay, "--size", "641x1", "-o", "a.webm", status=2))
        for fps in "0", "0.5", "-1", "500.5", "fast", "30/1":
            self.assertIn("frame rate", self.refusal(self.replay, "--fps", fps, "-o", "a.mp4", status=2))
        self.assertIn("not a time", self.refusal(self.replay, "--to", "1s", "-o", "a.mp4", status=2))

    def test_bad_input_is_refused_before_any_work(self):
        cut = self.scratch / "cut.replay"
        cut.write_bytes(self.replay.read_bytes()[:-3])
        (self.scratch / "folder.mp4").mkdir()
        (self.scratch / "link.mp4").symlink_to(self.replay)
        no_x264 = self.ffmpeg_that(f'*-encoders) {FFMPEG} "$@" | grep -v " libx264  "')
        for replay, output, environment, cause in [
            (cut, "videos/a.mp4", {}, "cut.replay"),
            ("none.replay", "videos/a.mp4", {}, "no such file"),
            (self.replay, "none/a.mp4", {}, "folder does not exist"),
            (self.replay, "folder.mp4", {}, "is a folder"),
            (self.replay, "link.mp4", {}, "the replay itself"),
            (self.replay, "videos/a.mp4", {"PATH": str(self.videos)}, "ffmpeg was not found"),
            (self.replay, "videos/a.mp4", {"PATH": no_x264}, "no libx264 encoder"),
        ]:
            with self.subTest(cause):  # with --json, any progress would show as a result
                self.assertIn(cause, self.refusal(replay, "--json", "-o", output, **environment))
                self.assertEqual(os.listdir(self.videos), [])

    @unittest.skipIf(os.geteuid() == 0, "root may write anywhere")
    def test_a_read_only_folder_is_refused(self):
        self.videos.chmod(0o555)
        self.assertIn("permission denied", self.refusal(self.replay, "--json", "-o", "videos/a.mp4"))

    def assert_only_the_old_video(self):
        self.assertEqual({path.name: path.read_bytes() for path in self.videos.iterdir()}, {"a.mp4": b"old"})

    def test_a_failure_of_ffmpeg_is_quoted_and_loses_nothing(self):
        old = self.write("videos/a.mp4", "old")
        half = '*/draft) for last; do :; done; echo half > "${last#file:}"'
        for ending, cause in ("echo No space left >&2; exit 1", "No space left"), ("exit 0", "ended before"):
            path = self.ffmpeg_that(f"{half}; {ending}")
            more_than_a_pipe_holds = ("--size", "320x180")
            self.assertIn(cause, self.refusal(self.replay, *more_than_a_pipe_holds, "-o", old, PATH=path))
            self.assert_only_the_old_video()

    def test_it_can_be_stopped_while_ffmpeg_hangs(self):
        old, hung = self.write("videos/a.mp4", "old"), self.scratch / "hung"
        command = [self.program, "render", self.replay, "--size", "320x180", "--lang", "en", "-o", old]
        for reading in "head -c 1", "cat":  # it hangs at the first frame, or after the last
            hung.unlink(missing_ok=True)
            path = self.ffmpeg_that(f"*/draft) trap '' TERM; {reading}; touch '{hung}'; exec sleep 200")
            with self.subTest(reading), subprocess.Popen(
                command, env={**self.environment, "PATH": path}, stderr=subprocess.PIPE
            ) as job:
                try:
                    wait_until(hung.exists, lambda: "ffmpeg to hang")
                    job.terminate()
                    said = job.communicate(timeout=PATIENCE_SECONDS)[1]
                finally:
                    stop(job)
                self.assertEqual((job.returncode, said), (1, b"Stopped; no video was written.\n"))
                self.assert_only_the_old_video()

    def test_stopping_it_loses_nothing(self):
        old = self.write("videos/a.mp4", "old")
        command = [self.program, "render", self.record("long", "wait 7200"), *TINY, "--lang", "en", "-o", old]
        for number, send in (signal.SIGINT, os.killpg), (signal.SIGTERM, os.kill), (signal.SIGHUP, os.killpg):
            with self.subTest(number), subprocess.Popen(
                command, env=self.environment, stderr=subprocess.PIPE, start_new_session=True
            ) as job:
                try:
                    wait_until(lambda: list(self.videos.glob("*/draft")), lambda: "the encoding to begin")
                    send(job.pid, number)
                    said = job.communicate(timeout=PATIENCE_SECONDS)[1]
                finally:
                    stop(job)
                self.assertEqual((job.returncode, said), (1, b"Stopped; no video was written.\n"))
                self.assert_only_the_old_video()
