"""A headless Chromium with software WebGL, driven by the DevTools protocol over a pipe."""

import fcntl
import json
import os
import select
import shutil
import subprocess
from pathlib import Path
from typing import Any, Optional

from support.harness import PATIENCE_SECONDS, stop

Message = dict[str, Any]
FLAGS = [
    "--headless", "--remote-debugging-pipe", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
    "--mute-audio", "--no-first-run", "--disable-dev-shm-usage", "--disable-gpu-watchdog",
    # The browser's own errands, which have nothing to do with the page.
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
    # Only a test's own servers can be reached. NAME.test is one that the page does not take for this computer.
    "--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


class Chromium:
    def __init__(self, profile: Path) -> None:
        program = os.environ.get("LABIRENT_CHROMIUM") or shutil.which("chromium")
        if not program:
            raise AssertionError("install chromium, or name it in LABIRENT_CHROMIUM")
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        its_input, self.commands = os.pipe()
        self.answers, its_output = os.pipe()
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (its_input, its_output)]

        def put_on_3_and_4() -> None:
            os.dup2(ends[0], 3)
            os.dup2(ends[1], 4)

        self.process = subprocess.Popen(
            [program, *FLAGS, *as_root, f"--user-data-dir={profile}", "about:blank"],
            preexec_fn=put_on_3_and_4,
            close_fds=False,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for end in (its_input, its_output, *ends):
            os.close(end)
        self.unread = b""
        self.last_id = 0
        self.events: list[Message] = []

    def close(self) -> None:
        stop(self.process)
        os.close(self.commands)
        os.close(self.answers)

    def listen(self) -> Message:
        """The next message, which is also added to `events` unless it is an answer."""
        while b"\0" not in self.unread:
            if not select.select([self.answers], [], [], PATIENCE_SECONDS)[0]:
                raise AssertionError("Chromium has stopped answering")
            if not (more := os.read(self.answers, 1 << 20)):
                raise AssertionError("Chromium has ended")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def send(self, method: str, session: Optional[str] = None, **parameters: object) -> int:
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": parameters}
        with open(self.commands, "wb", closefd=False) as pipe:
            pipe.write(json.dumps({**message, "sessionId": session} if session else message).encode() + b"\0")
        return self.last_id

    def call(self, method: str, session: Optional[str] = None, **parameters: object) -> Message:
        asked = self.send(method, session, **parameters)
        while (message := self.listen()).get("id") != asked:
            pass
        if "error" in message:
            raise AssertionError(f"{method}: {message['error']}")
        return message["result"]
