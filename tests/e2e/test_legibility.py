"""The door, key, coins and warning differ by shape: in greyscale, and after a stream's compression."""

import itertools
import math
import subprocess

from support.harness import ProgramTest

WIDTH, HEIGHT, SIDE, SAMPLES = 1920, 1080, 13, 32
# The player is still in the top corridor when the picture is taken; with the key there, the door is open.
BOARD = """\
#############
#S{near}.........#
###########.#
#...........#
#.?????????.#
#.?????????.#
#.?????????.#
#.?????????.#
#...........#
#.o.o.o.o.o.#
#...........#
#..{far}....D...#
#############
"""
PLACES = {"wall": [(0, 5), (6, 12)], "coin": [(x, 9) for x in range(2, 11, 2)]}
KEY, DOOR = (3, 11), (8, 11)
# Pure colours, by which the board and its marked cells are found.
SURVEY = "[theme]\nglow = 0\nwall = #ff0000\nwall_highlight = #ff0000\nshift_ring = #ff0000\nwarning = #00ff00\n"
# Half a second in which every pixel moves and noise eats the bit rate. The last frame is back in place.
FRAMES = 30
STRAIN = f"pad=iw+99:ih+99,crop={WIDTH}:{HEIGHT}:2*({FRAMES - 1}-n):2*({FRAMES - 1}-n),noise=alls=5:allf=t"
X264 = "-c:v libx264 -preset veryfast -pix_fmt yuv420p -b:v 3M -maxrate 3M -bufsize 1500k".split()


def ffmpeg(*arguments):
    return subprocess.check_output(["ffmpeg", "-nostdin", "-v", "error", "-y", *map(str, arguments)])


def last_frame(path, pixel_format, channels):
    return ffmpeg("-i", path, "-f", "rawvideo", "-pix_fmt", pixel_format, "-")[-WIDTH * HEIGHT * channels :]


def centred(patch):
    mean = sum(patch) / len(patch)
    return [value - mean for value in patch]


def likeness(first, second):
    """The correlation of two patches, which ignores their brightness and contrast."""
    first, second = centred(first), centred(second)
    return sum(a * b for a, b in zip(first, second)) / (math.hypot(*first) * math.hypot(*second))


class Legibility(ProgramTest):
    def shoot(self, name, door_open, theme=""):
        board = BOARD.format(near="K" if door_open else ".", far="." if door_open else "K")
        level = self.write(f"{name}.ini", f"[level]\nkey_reveal_distance = 99\n{theme}[map]\n{board}")
        picture = self.scratch / f"{name}.png"
        size = f"{WIDTH}x{HEIGHT}"
        self.output_of("shot", "--level", level, "--screen", "warning", "--size", size, "-o", picture)
        return picture

    def survey(self):
        """Sets where the board lies, and returns the cells that are marked."""
        rgb = last_frame(self.shoot("survey", False, SURVEY), "rgb24", 3)
        red, green, blue = rgb[0::3], rgb[1::3], rgb[2::3]
        rim = [i for i, (r, g, b) in enumerate(zip(red, green, blue)) if r > 220 and abs(g - b) < 9 and g < 150]
        left, right = min(i % WIDTH for i in rim), max(i % WIDTH for i in rim) + 1
        self.size = math.ceil((right - left) / SIDE)
        inset = (SIDE * self.size - (right - left)) // 2  # of the outer wall, within its cells
        self.left, self.top = left - inset, rim[0] // WIDTH - inset

        def is_marked(at):
            return any(g > b + 60 for g, b in zip(self.patch(green, at), self.patch(blue, at)))

        return list(filter(is_marked, itertools.product(range(2, 11), range(4, 8))))

    def patch(self, plane, at):
        steps = [int((i + 0.5) * self.size / SAMPLES) for i in range(SAMPLES)]
        left, top = self.left + at[0] * self.size, self.top + at[1] * self.size
        return [plane[(top + y) * WIDTH + left + x] for y in steps for x in steps]

    def patches(self, shut, opened, marked):
        """Each kind's patches, from grey frames with the door locked and open."""
        places = {**PLACES, "key": [KEY], "locked door": [DOOR], "warning": marked}
        found = {kind: [self.patch(shut, at) for at in cells] for kind, cells in places.items()}
        return {**found, "open door": [self.patch(opened, DOOR)]}

    def stream(self, picture):
        video = picture.with_suffix(".mp4")
        ffmpeg("-loop", 1, "-r", 60, "-i", picture, "-vf", STRAIN, "-frames:v", FRAMES, *X264, video)
        return video

    def test_shapes_stay_apart_in_greyscale_and_on_a_stream(self):
        marked = self.survey()[:4]
        self.assertEqual(len(marked), 4)
        pictures = [self.shoot("locked", False), self.shoot("open", True)]
        clean = self.patches(*(last_frame(p, "gray", 1) for p in pictures), marked)
        streamed = self.patches(*(last_frame(self.stream(p), "gray", 1) for p in pictures), marked)
        for medium, seen in ("greyscale", clean), ("stream", streamed):
            for kind, patches in seen.items():
                for patch, original in zip(patches, clean[kind]):
                    with self.subTest(medium=medium, kind=kind):
                        others = [(likeness(patch, p), k) for k in clean if k != kind for p in clean[k]]
                        self.assertGreater(max(patch) - min(patch), 70, "too faint")
                        self.assertGreater(likeness(patch, original), 0.9, "its shape is lost")
                        self.assertLess(max(others)[0], 0.82, f"too like the {max(others)[1]}")
