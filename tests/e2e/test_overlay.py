"""The transparent window, as a window capture reads it."""

import subprocess
from ctypes import CDLL, POINTER, Structure, c_char_p, c_int, c_ulong, c_void_p, string_at

from support.devices import Keyboard
from support.harness import KEPT_REPLAYS, ProgramTest, wait_until

WIDTH, HEIGHT = 360, 560
ALL_PLANES, Z_PIXMAP = 0xFFFFFFFF, 2


class XImage(Structure):
    _fields_ = [("size_offset_and_format", c_int * 4), ("data", c_void_p)]


def window_pixels(game):
    """Blue, green, red and alpha."""
    x11 = CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XGetImage.restype = c_void_p, POINTER(XImage)
    display = c_void_p(x11.XOpenDisplay(c_char_p(game.tool_environment["DISPLAY"].encode())))
    image = x11.XGetImage(display, c_ulong(int(game.window)), 0, 0, WIDTH, HEIGHT, c_ulong(ALL_PLANES), Z_PIXMAP)
    pixels = string_at(image.contents.data, WIDTH * HEIGHT * 4)
    x11.XCloseDisplay(display)
    return pixels


class OverlayTest(ProgramTest):
    def test_the_glow_survives_being_multiplied_by_its_alpha_as_obs_does(self):
        self.write_settings("[stream]\nbackground = transparent\n[display]\nquality = high")
        game = self.play("watch", KEPT_REPLAYS / "purchases.replay")
        game.wait_for(screen="viewer")
        Keyboard(game).tap("Return", "Right", "Right", "Left")
        game.wait_for(phase="paused")
        Keyboard(game).tap("F12")
        game.wait_notice("png")
        window = window_pixels(game)
        (shot,) = wait_until(lambda: list(self.user_folder.glob("*/*.png")), lambda: "the screenshot")
        decode = ["ffmpeg", "-nostdin", "-v", "error", "-i", shot, "-pix_fmt", "bgra", "-f", "rawvideo", "-"]
        drawn = subprocess.check_output(decode)

        above_notices = range(0, WIDTH * 400 * 4, 4)
        glow = [at for at in above_notices if 8 < drawn[at + 3] < 100 and drawn[at + 1] > 100]
        self.assertGreater(len(glow), 100)
        wanted, captured = (sum(pixels[at + 1] * pixels[at + 3] for at in glow) for pixels in (drawn, window))
        self.assertAlmostEqual(captured / wanted, 1, delta=0.2)
