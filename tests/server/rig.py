"""Starts labirent-server on loopback and talks to it.

To run one file by hand, from this folder:
LABIRENT_BUILD=../../build-debug LABIRENT_DATABASE=postgres python3 -m unittest test_scores
"""

import http.client
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from databases import Database
from replays import BUILD

PATIENCE_SECONDS = 90  # only a failing test waits this long
NO_LIMITS = ("--address-limit", 0, "--token-limit", 0, "--signup-limit", 0)


class Answer:
    def __init__(self, response):
        self.status, self.headers, self.body = response.status, response.headers, response.read()

    def __getitem__(self, name):
        return json.loads(self.body)[name]

    def pick(self, *names):
        return tuple(self[name] for name in names)


class Server:
    def __init__(self, test, arguments, environment):
        self.log = Path(tempfile.mkdtemp(dir=test.scratch), "stderr.txt")
        self.may_complain = False
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                test.command("--listen", "127.0.0.1:0", *arguments),
                env={**test.environment, **environment},
                cwd=test.scratch,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        test.addCleanup(self.stop)
        with self.process.stdout as greeting:
            found = re.search(r"http://127\.0\.0\.1:(\d+)/", greeting.readline().decode())
        assert found, self.log.read_text()
        self.url, self.port = found[0], int(found[1])

    def stop(self):
        """It must go quietly: sanitizer reports would be in the log."""
        if self.process.returncode is None:
            self.process.terminate()
            status, said = self.process.wait(PATIENCE_SECONDS), self.log.read_text()
            assert status == 0 and (self.may_complain or not said), f"the server ended with {status}\n{said}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def call(self, method, path, body=None, token=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if token:
            headers["Authorization"] = f"Bearer {token}".encode()
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            link.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
            return Answer(link.getresponse())
        finally:
            link.close()

    def get(self, path, token=None, **headers):
        return self.call("GET", path, token=token, **headers)

    def join(self, name="Ayşe"):
        answer = self.call("POST", "/v1/players", {"name": name})
        assert answer.status == 201, answer.body
        return answer["token"]

    def send(self, run, token):
        return self.call("POST", "/v1/scores", bytes(run), token)

    def scores(self, board):
        """All of them, a page at a time."""
        rows = []
        while page := self.get(f"/v1/scores?board={board}&limit=100&offset={len(rows)}")["scores"]:
            rows += page
        return rows


class ServerTest(unittest.TestCase):
    """Each test has a scratch folder and an empty database."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="labirent-server-")
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)
        self.database = Database(self.scratch)
        self.environment = {"PATH": os.environ["PATH"], "HOME": folder.name}

    def command(self, *arguments):
        return [BUILD / "labirent-server", "--db", self.database.address, "--lang", "en", *map(str, arguments)]

    def start(self, *arguments, **environment):
        return Server(self, arguments, environment)

    def run_to_end(self, *arguments, **environment):
        return subprocess.run(
            self.command("--listen", "127.0.0.1:0", *arguments),
            env={**self.environment, **environment},
            cwd=self.scratch,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=False,
        )

    def accepted(self, answer, status=201):
        self.assertEqual(answer.status, status, answer.body)
        return answer

    def refused(self, answer, status, code):
        self.assertEqual((answer.status, answer["code"]), (status, code), answer.body)
        self.assertRegex(answer["error"], r"^[^{]*\w+ \w+ \w+[^{]*$", "a refusal is explained in words")
        return answer
