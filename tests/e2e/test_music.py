"""A pack's own music: what `check` says of its file, and what is heard in a video."""

import cmath
import subprocess
import unittest
from array import array

from support.boards import SHOP
from support.harness import ProgramTest

HERTZ = 3000
RATE = 48000
TONE_AT_16_LUFS = 10 ** ((-16 - 3.1) / 20)  # the loudness meter weighs 3 kHz up by 3.1 dB


def ffmpeg(*arguments):
    return subprocess.check_output(["ffmpeg", "-nostdin", "-v", "error", "-y", *arguments])


def tone_in(video):
    """The amplitude of the test tone, with 1 as full scale."""
    sound = array("f", ffmpeg("-ss", "0.5", "-t", "1", "-i", video, "-af", "pan=mono|c0=c0", "-f", "f32le", "-"))
    turn = -2j * cmath.pi * HERTZ / RATE
    return 2 * abs(sum(sample * cmath.exp(turn * i) for i, sample in enumerate(sound))) / len(sound)


class Music(ProgramTest):
    def setUp(self):
        super().setUp()
        self.manifest = self.write("pack/pack.ini", "[theme]\nmusic = song.ogg\n")
        self.write("pack/1.ini", SHOP)
        self.pack = self.manifest.parent
        self.song = self.pack / "song.ogg"

    def encode(self, *how, seconds=0.3):
        ffmpeg("-f", "lavfi", "-i", f"aevalsrc=0.5*sin(2*PI*{HERTZ}*t):s=24000:d={seconds}", *how, self.song)

    def render(self, *arguments):
        replay, video = self.scratch / "run.replay", self.scratch / "run.mp4"
        self.sim("--level", self.pack, "--record", replay, commands=["wait 240"])
        self.output_of("render", replay, "--level", self.pack, "--size", "64x48", "--fps", 5, *arguments, "-o", video)
        return tone_in(video)

    def assert_warned(self, cause):
        result = self.call("check", self.pack, "--lang", "en")
        self.assertRegex(result.stdout + result.stderr, rf"pack\.ini:2: .*{cause}")

    def test_a_file_with_long_comments_loops_in_a_video(self):
        self.encode("-c:a", "libvorbis", "-metadata", "comment=" + "cover art " * 10000)
        self.assertAlmostEqual(self.render(), TONE_AT_16_LUFS, delta=0.01)

    def test_the_setting_and_the_option_leave_the_file_out(self):
        self.encode("-c:a", "libvorbis")
        user = self.write_settings("[sound]\ngame_music_only = on")
        self.assertLess(self.render("--user-dir", user.parent), 0.005)
        self.assertLess(self.render("--game-music-only"), 0.005)

    def test_a_file_that_cannot_be_played_is_named_with_its_cause(self):
        self.encode("-c:a", "libopus")
        self.assert_warned("song.ogg holds Opus")
        self.encode("-f", "mp3")
        self.assert_warned("song.ogg is not an Ogg Vorbis file")
        self.encode("-c:a", "libvorbis", seconds=0.05)
        self.assert_warned("under a tenth of a second")
        self.encode("-c:a", "libvorbis")
        whole = self.song.read_bytes()
        self.song.write_bytes(whole[:-1])
        self.assert_warned("song.ogg is damaged")
        self.song.write_bytes(whole + whole)
        self.assert_warned("rare kind of Ogg file")
        self.song.write_bytes(whole.ljust((16 << 20) + 1))
        self.assert_warned("16 MiB at most")

    def test_a_misspelt_tune_lists_the_real_ones(self):
        self.manifest.write_text("[theme]\nmusic = froge\n")
        self.assert_warned('no tune named "froge".*forge, frost')


if __name__ == "__main__":
    unittest.main()
