"""Runs the built program in a scratch home and on a private Xvfb, and watches it through --status.

To run one file by hand, from this folder: LABIRENT_BUILD=../../build-quick python3 -m unittest test_pad
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Optional, TypeVar, Union

SOURCE = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("LABIRENT_BUILD", SOURCE / "build-debug")).resolve()
KEPT_REPLAYS = SOURCE / "tests/game/core/replay/files"
SCREEN = (1280, 1024)
PATIENCE_SECONDS = 90  # only a failing test waits this long
TICKS_PER_SECOND = 120
SANITIZER_EXIT = 99  # their default of 1 would pass for a refusal

# For a case in one of the quick loop's scripts that is slow, or needs more packages than a display.
not_in_quick_loop = unittest.skipIf("LABIRENT_QUICK" in os.environ, "left to tools/test --all")

Status = dict[str, Any]
Found = TypeVar("Found")


def wait_until(probe: Callable[[], Optional[Found]], describe: Callable[[], str]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {describe()}")
        time.sleep(0.005)
    return found


def stop(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    try:
        process.wait(PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Game:
    """The program, playing in a window."""

    def __init__(self, test: "ProgramTest", arguments: list[str], environment: dict[str, str]) -> None:
        folder = Path(tempfile.mkdtemp(dir=test.scratch))
        self.status_file, self.messages = folder / "status.json", folder / "stderr.txt"
        self.tool_environment = dict(test.environment)
        self.expected: list[str] = []
        self.screens_seen: set[Optional[str]] = set()
        with self.messages.open("wb") as messages:
            self.process = subprocess.Popen(
                [test.program, *arguments, "--status", self.status_file],
                env={**test.environment, **environment},
                cwd=test.scratch,
                stdin=subprocess.DEVNULL,
                stderr=messages,
            )
        test.addCleanup(self.expect_clean_exit)
        wait_until(lambda: self.is_running() and self.status_file.exists(), lambda: "the first status")
        self.take_focus()

    def take_focus(self) -> None:
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid).split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def wait_focus(self) -> None:
        """`windowactivate --sync` cannot do this: while no window is active, it gives up at once."""
        wait_until(lambda: self.xdotool("getwindowfocus", "-f").strip() == self.window, lambda: "the focus")

    def is_running(self) -> bool:
        if self.process.poll() is not None:
            raise AssertionError(f"the game ended with status {self.process.returncode}\n{self.said()}")
        return True

    def said(self) -> list[str]:
        return self.messages.read_text("utf-8", "replace").splitlines()

    def allow_messages(self, pattern: str) -> None:
        """Lines of stderr that match will not fail the test."""
        self.expected.append(pattern)

    def wait_message(self, pattern: str) -> str:
        self.allow_messages(pattern)
        return wait_until(
            lambda: self.is_running() and next((line for line in self.said() if re.search(pattern, line)), None),
            lambda: f"the message {pattern} among {self.said()}",
        )

    def wait_notice(self, pattern: str) -> Status:
        return self.wait(
            lambda status: any(re.search(pattern, notice) for notice in status["notices"]), f"the notice {pattern}"
        )

    def expect_clean_exit(self) -> None:
        """Ends the game, which must go quietly: GL errors and sanitizer reports would be on stderr."""
        stop(self.process)
        messages = "\n".join(line for line in self.said() if not any(re.search(p, line) for p in self.expected))
        if self.process.returncode != 0 or messages:
            raise AssertionError(f"the game ended with status {self.process.returncode}\n{messages}")

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.tool_environment, timeout=PATIENCE_SECONDS).decode()

    def status(self) -> Status:
        """No retry here: a half-written file is a fault."""
        self.is_running()
        status = json.loads(self.status_file.read_bytes())
        self.screens_seen.add(status["screen"])
        return status

    def wait(self, condition: Callable[[Status], object], what: str) -> Status:
        def probe() -> Optional[Status]:
            status = self.status()
            return status if condition(status) else None

        return wait_until(probe, lambda: f"{what}; the status is {self.status()}")

    def wait_for(self, **fields: object) -> Status:
        return self.wait(lambda status: all(status[name] == fields[name] for name in fields), str(fields))

    def wait_ticks(self, ticks: int) -> Status:
        """While the clock waits for the first move, the same time passes without any."""
        if self.status().get("waiting"):
            time.sleep(ticks / TICKS_PER_SECOND)
            return self.status()
        start = self.status()["tick"]
        return self.wait(lambda status: status["tick"] >= start + ticks, f"{ticks} ticks")

    def take_focus_away(self) -> None:
        root = self.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        self.xdotool("windowfocus", root)

    def resize(self, width: int, height: int) -> Status:
        """Returns once the game has laid itself out again."""
        before = self.status()["targets"]
        self.xdotool("windowsize", self.window, width, height)
        return self.wait(lambda status: status["targets"] != before, f"a layout for {width}x{height}")


class ProgramTest(unittest.TestCase):
    """Each test has a scratch folder, and no display until it asks for one."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="labirent-e2e-")
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)
        self.program = BUILD / "labirent"
        self.user_folder = self.scratch / ".local/share/labirent"
        leaks = SOURCE / "tests/support/driver-leaks.txt"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.scratch),
            "LANG": "C.UTF-8",
            "MESA_GL_VERSION_OVERRIDE": "3.3",
            "MESA_SHADER_CACHE_DIR": str(BUILD / "shader-cache"),
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "ALSOFT_DRIVERS": "null",
            # The fake pad is preloaded ahead of ASan's runtime; tools/test explains the last option.
            "ASAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:verify_asan_link_order=0:intercept_tls_get_addr=0",
            "UBSAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:print_stacktrace=1",
            "LSAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:print_suppressions=0:suppressions='{leaks}'",
        }

    def write(self, name: Union[str, Path], text: str) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def write_settings(self, text: str) -> Path:
        return self.write(self.user_folder / "settings.ini", f"[file]\nformat = 1\n{text}\n; --- end ---")

    def use_own_data(self) -> Path:
        """A data folder that may be edited, with Klasik as its only pack."""
        data = self.scratch / "data"
        for folder in ("shaders", "levels/klasik"):
            shutil.copytree(BUILD / "data" / folder, data / folder)
        (data / "fonts").symlink_to(BUILD / "data/fonts")
        self.environment["LABIRENT_DATA"] = str(data)
        return data

    def write_zip(self, name: Union[str, Path], files: dict[str, str]) -> Path:
        """The zip appears whole, as a download does."""
        path, partial = self.scratch / name, self.scratch / "download.part"
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(partial, "w") as archive:
            for member, text in files.items():
                archive.writestr(member, text)
        return partial.replace(path)

    def start_helper(self, *command: str, pass_fds: tuple[int, ...] = ()) -> None:
        quiet = subprocess.DEVNULL
        helper = subprocess.Popen(command, env=self.environment, pass_fds=pass_fds, stdout=quiet, stderr=quiet)
        self.addCleanup(stop, helper)

    def start_display(self, width: int = SCREEN[0], height: int = SCREEN[1]) -> None:
        if "DISPLAY" in self.environment:
            return
        reader, writer = os.pipe()
        screen = f"{width}x{height}x24"
        options = ["-displayfd", str(writer), "-screen", "0", screen, "-noreset", "-nolisten", "tcp"]
        self.start_helper("Xvfb", *options, pass_fds=(writer,))
        os.close(writer)
        with open(reader, encoding="ascii") as ready:
            number = ready.readline().strip()
        self.assertTrue(number, "Xvfb did not start")
        self.environment["DISPLAY"] = f":{number}"

    def start_window_manager(self) -> None:
        self.start_display()
        ready = self.scratch / "ready"
        self.start_helper("openbox", "--sm-disable", "--startup", f"touch '{ready}'")
        wait_until(ready.exists, lambda: "openbox")
        # The first key changes the server's keymap, and openbox misses its shortcuts while it reads the new one.
        subprocess.run(["xdotool", "key", "shift"], env=self.environment, check=True, timeout=PATIENCE_SECONDS)

    def play(self, *arguments: object, **environment: str) -> Game:
        """Opens a small window, which draws quickly. It has pads or sound only if `environment` sets them up."""
        self.start_display()
        pads = [] if "FAKE_PAD_FOLDER" in environment else ["--no-gamepad"]
        sound = [] if "ALSOFT_DRIVERS" in environment else ["--no-audio"]
        return Game(self, ["--size", "360x560", *pads, *sound, *map(str, arguments)], environment)

    def call(
        self, *arguments: object, stdin: str = "", **environment: str
    ) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            [self.program, *map(str, arguments)],
            env={**self.environment, **environment},
            cwd=self.scratch,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )

    def output_of(self, *arguments: object, stdin: str = "", **environment: str) -> str:
        """The standard output of a command that must succeed without a message."""
        run = self.call(*arguments, stdin=stdin, **environment)
        self.assertEqual((run.returncode, run.stderr), (0, ""), arguments)
        return run.stdout

    def refusal_of(self, *arguments: object, status: int = 1, **environment: str) -> str:
        """The message of a command that must fail with `status` and print no result."""
        run = self.call(*arguments, **environment)
        self.assertEqual((run.returncode, run.stdout), (status, ""), f"{arguments}\n{run.stderr}")
        self.assertRegex(run.stderr, r"\w+ \w+", "a refusal is explained in words")
        self.assertNotRegex(run.stderr, r"\{\d\}|Sanitizer")
        return run.stderr

    def sim(self, *arguments: object, commands: tuple[str, ...] = (), **environment: str) -> list[Status]:
        text = self.output_of("sim", *arguments, stdin="".join(f"{c}\n" for c in commands), **environment)
        return [json.loads(line) for line in text.splitlines()]

    def verify(self, replay: object) -> Status:
        return json.loads(self.output_of("verify", replay, "--json"))

    def saved_replays(self) -> list[Path]:
        return sorted(self.user_folder.glob("replays/*.replay"))
