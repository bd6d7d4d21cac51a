"""True replays from the game, and the edits that a cheat would make to them."""

import dataclasses
import functools
import io
import os
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("LABIRENT_BUILD", SOURCE / "build-debug")).resolve()

UP, DOWN, LEFT, RIGHT, OPEN_SHOP, CLOSE_SHOP, BUY_COMPASS, BUY_CRYSTAL, BUY_SHIELD, CONTINUE, WAIT, UNDO = range(12)
PRACTICE, MACHINE_MADE = 1, 2
NUMBERS = ("rules", "seed", "made_at", "speed", "flags", "outcome", "ticks", "level", "cleared", "score")


def number(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def span(data):
    return number(len(data)) + data


def read_number(stream):
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte & 127 | read_number(stream) << 7


def read_span(stream):
    return stream.read(read_number(stream))


@dataclasses.dataclass(frozen=True)
class Replay:
    game: bytes
    title: bytes
    rules: int
    seed: int
    made_at: int
    speed: int
    flags: int
    outcome: int
    ticks: int
    level: int
    cleared: int
    score: int
    final_hash: bytes
    course: bytes
    scenery: bytes
    checks: bytes
    inputs: tuple  # of (tick, action)

    but = dataclasses.replace

    @staticmethod
    def read(data):
        stream = io.BytesIO(data[16:-8])
        head = [read_span(stream)[:-1], read_span(stream)[:-1], *(read_number(stream) for _ in NUMBERS), stream.read(8)]
        course, scenery, script, checks = (read_span(stream) for _ in range(4))
        stream, inputs, tick = io.BytesIO(script), [], 0
        while stream.tell() < len(script):
            tick += read_number(stream)
            inputs.append((tick, read_number(stream)))
        return Replay(*head, course, scenery, checks, tuple(inputs))

    def __bytes__(self):
        before = [0, *(tick for tick, _ in self.inputs)]
        script = b"".join(number(tick - last) + number(action) for last, (tick, action) in zip(before, self.inputs))
        body = span(self.game + b"\0") + span(self.title + b"\0")
        body += b"".join(number(getattr(self, name)) for name in NUMBERS) + self.final_hash
        body += b"".join(map(span, (self.course, self.scenery, script, self.checks)))
        data = b"LABIRENT" + (1).to_bytes(4, "little") + (len(body) + 24).to_bytes(4, "little") + body
        checksum = 0xCBF29CE484222325
        for byte in data:
            checksum = (checksum ^ byte) * 0x100000001B3 & 2**64 - 1
        return data + checksum.to_bytes(8, "little")

    def rerecorded(self, **changes):
        """With these changes, and hashes and a result that agree with them."""
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "run.replay")
            path.write_bytes(bytes(self.but(**changes)))
            subprocess.run([BUILD / "tests/server/rerecord", path], check=True)
            return Replay.read(path.read_bytes())

    def level_starts(self):
        """The tick at which each level of a maze run began."""
        return [0, *(tick for tick, action in self.inputs if action == CONTINUE)]

    def campaign_part(self, first, count=1, wallet=0, **changes):
        """The same play of only these levels, from 0."""
        start, end = (self.level_starts()[index] for index in (first, first + count))
        inputs = tuple((tick - start, action) for tick, action in self.inputs if start <= tick < end)
        course = self.course[:1] + number(first) + number(wallet) + self.course[3:]
        return self.rerecorded(course=course, inputs=inputs[first > 0 :], ticks=end - start, **changes)


def record_file(*arguments, lines=""):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "run.replay")
        command = [BUILD / "labirent", *map(str, arguments), "--record", path, "--user-dir", folder]
        subprocess.run(command, input=lines.encode(), stdout=subprocess.DEVNULL, check=True)
        return path.read_bytes()


def record(*arguments, lines=""):
    """Without the mark of a program, so that it stands for a person's run."""
    run = Replay.read(record_file(*arguments, lines=lines))
    return run.but(flags=run.flags & ~MACHINE_MADE)


@functools.cache
def solved(*arguments):
    return record("solve", *arguments)


def klasik(seed=1):
    return solved("--seed", seed)


def campaign():
    return solved("--level", "seruven")


START_WAVE, BUILD_TOWER, MOVE_TOWER, SELL_TOWER = range(4)


@functools.cache
def tower(waves, seed=1):
    """The autopilot's run, as it stood when it had cleared so many waves."""
    whole = solved("--game", "tower", "--seed", seed)
    end = [tick for tick, action in whole.inputs if action == START_WAVE][waves]
    return whole.rerecorded(inputs=tuple(one for one in whole.inputs if one[0] < end), ticks=end)
