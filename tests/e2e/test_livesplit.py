"""LiveSplit, against a stand-in on a port of the test's own."""

import socket
import threading

from support import boards
from support.hands import MenuTest
from support.harness import PATIENCE_SECONDS, wait_until

START = ["reset", "starttimer", "pausegametime"]


class LiveSplitTest(MenuTest):
    def setUp(self):
        super().setUp()
        self.server = socket.socket()
        self.addCleanup(self.server.close)
        self.server.bind(("127.0.0.1", 0))  # it refuses connections until it listens
        self.server.settimeout(PATIENCE_SECONDS)
        self.lines = []
        for name in "1.ini", "2.ini":
            self.write(f"dashes/{name}", boards.DASH)

    def open_game(self, switch):
        self.write_settings(f"[stream]\n{switch}\n[livesplit]\nport = {self.server.getsockname()[1]}")
        return self.open("--level", "dashes", "--lang", "en")

    def accept(self):
        self.server.listen()
        connection = self.server.accept()[0]
        self.addCleanup(connection.close)

        def read():
            with connection.makefile(newline="\r\n") as lines:
                for line in lines:
                    self.lines.append(line.removesuffix("\r\n"))

        threading.Thread(target=read, daemon=True).start()
        return connection

    def expect(self, *commands):
        def heard():
            return [line for line in self.lines if not line.startswith("setgametime ")]

        wait_until(lambda: heard() == list(commands), lambda: f"{commands}, not {heard()}")

    def test_it_times_a_win_and_resets_a_run_that_is_left(self):
        game, hands = self.open_game("livesplit = on")
        game.wait_notice("does not answer")
        connection = self.accept()
        game.wait_notice("is connected")
        hands.go("start", None)
        self.assertEqual(self.lines, [])

        first = hands.dash("level-done")["tick"]
        hands.go("continue", None)
        last = hands.dash("won")["tick"]
        self.expect(*START, "split", "split")
        times = [self.lines[index - 1] for index, line in enumerate(self.lines) if line == "split"]
        exact = [f"setgametime 0:00:{tick // 120:02}.{tick % 120 * 1000 // 120:03}" for tick in (first, last)]
        self.assertEqual((times, self.lines[-1]), (exact, "split"))

        self.lines.clear()
        hands.go("retry", None)
        hands.start_clock()
        self.expect(*START)
        hands.pause()
        game.wait_for(screen="paused")
        hands.go("menu", "title")
        self.expect(*START, "reset")

        connection.shutdown(socket.SHUT_RDWR)
        game.wait_notice("does not answer")

    def test_it_is_off_until_asked_for(self):
        self.server.listen()
        game, hands = self.open_game("")
        hands.go("start", None)
        hands.dash("level-done")
        self.server.setblocking(False)
        self.assertRaises(BlockingIOError, self.server.accept)
