"""Runs window_probe.c, which shows what the platform layer makes of real input."""

import queue
import subprocess
import threading

from support.devices import Pad
from support.harness import BUILD, PATIENCE_SECONDS, ProgramTest

PLAY, TYPING, LISTENING = "play", "typing", "listening"


class Probe:
    """Stands in for a Game before Keyboard and Pointer."""

    def __init__(self, test: "ProbeTest", environment: dict[str, str]) -> None:
        self.test, self.tool_environment = test, test.environment
        self.process = subprocess.Popen(
            [BUILD / "tests/e2e/window_probe", test.mappings],
            env={**test.environment, **Pad.environment(test.devices), **environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            bufsize=1,
        )
        self.lines: "queue.Queue[str]" = queue.Queue()
        self.unread: list[str] = []
        threading.Thread(target=self.collect, daemon=True).start()
        test.addCleanup(self.close)
        self.ask("state")
        if "DISPLAY" not in test.environment:
            return
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.process.pid).split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def collect(self) -> None:
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line.rstrip("\n"))

    def close(self) -> None:
        self.process.stdin.close()
        self.test.assertEqual(self.process.wait(PATIENCE_SECONDS), 0)

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self.tool_environment, timeout=PATIENCE_SECONDS).decode()

    def ask(self, command: str) -> str:
        print(command, file=self.process.stdin)
        while not (line := self.lines.get(timeout=PATIENCE_SECONDS)).startswith("ok"):
            self.unread.append(line)
        return line[len("ok ") :]

    def next_line(self) -> str:
        return self.unread.pop(0) if self.unread else self.lines.get(timeout=PATIENCE_SECONDS)

    def expect(self, *lines: str) -> None:
        """These are the next lines, with nothing between them."""
        for line in lines:
            self.test.assertEqual(self.next_line(), line)

    def expect_taps(self, *actions: str) -> None:
        self.expect(*(sign + action for action in actions for sign in "+-"))


class ProbeTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.start_display()
        self.devices, self.mappings = self.scratch / "input", self.scratch / "gamecontrollerdb.txt"
        self.devices.mkdir()

    def probe(self, **environment: str) -> Probe:
        return Probe(self, environment)

    def plug(self, *arguments: object) -> Pad:
        pad = Pad(self.devices, *arguments)
        self.addCleanup(pad.unplug)
        return pad
