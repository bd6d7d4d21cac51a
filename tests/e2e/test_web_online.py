"""The page against a real labirent-server of another origin."""

import http.server
import json
import re
import threading
from functools import partial

from support import boards
from support.front import make_certificate, start_server
from support.harness import wait_until
from support.web import BLANK_WINDOW, Page, WebTest

# For a page that has stopped at its licences: starts it with one short level in place of Klasik's.
START_WITH_SHORT_KLASIK = """
program.onRuntimeInitialized = () => {
  const folder = '/data/levels/klasik/';
  for (const name of program.FS.readdir(folder)) if (/^0.*ini$/.test(name)) program.FS.unlink(folder + name);
  program.FS.writeFile(folder + '01.ini', %s);
};
start();
"""


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class WebOnlineTest(WebTest):
    def name_server(self, page, address):
        page.named.append(address)
        page.press("online", "address")
        page.answer(address)

    def join(self, page):
        page.press("name")
        page.answer("Işık")

    def open_joined(self):
        klasik = self.use_own_data() / "levels/klasik"
        for level in klasik.glob("0*.ini"):
            level.unlink()
        self.write(klasik / "01.ini", boards.DASH)
        self.front = start_server(self)
        page = self.open(query="licences&lang=en")
        page.evaluate(START_WITH_SHORT_KLASIK % json.dumps(boards.DASH))
        page.wait_true("document.body.dataset.state === 'playing'")
        page.allow_messages("status of 404")  # the cloud has no save yet
        self.name_server(page, f"http://{self.front.address}")
        self.join(page)
        page.wait_notice("Hello, Işık!")
        return page

    def test_a_score_is_sent_and_watched_and_the_account_outlasts_a_reload(self):
        page = self.open_joined()
        page.press("back", "start")
        for moves in (1, 2):
            page.step_by_key("right")
            page.wait_for(moves=moves)
        page.wait_notice("rank 1")
        self.assertEqual(self.front.names_on("klasik"), ["Işık"])
        page.press("menu", "online", "boards", "klasik", "rank-1", "watch")
        page.wait_for(screen="viewer")

        code = re.search(r"recovery_code = (\S+)", page.wait_stored("online.ini", "recovery_code"))[1]
        self.front.requests.clear()
        page.go_to("?status&lang=en")
        wait_until(lambda: ("/v1/saves/tower", f"Bearer {code}") in self.front.requests, lambda: "the same player")

    def test_a_tower_run_is_taken_from_the_cloud_and_saved_over_its_revision(self):
        self.front = start_server(self)
        code = self.front.join("Ada")
        player = {"Authorization": f"Bearer {code}"}
        self.sim("--game", "tower", "--record", "run.replay", commands=("auto", "finish"))
        self.front.ask("PUT", "/v1/saves/tower", (self.scratch / "run.replay").read_bytes(), player)

        def revision():
            return self.front.ask("GET", "/v1/saves/tower", headers=player)[2]["ETag"]

        first = revision()
        page = self.open(query="game=tower&lang=en")
        self.name_server(page, f"http://{self.front.address}")
        page.press("recover")
        page.answer(code)
        page.wait_notice("loaded from the cloud")
        page.press("back", "resume", "start-wave")
        page.wait_ticks(10)
        page.key("Escape")
        wait_until(lambda: revision() != first, lambda: "the run to be saved at the pause")

    def test_an_endless_answer_and_a_silent_server_are_explained(self):
        self.front = start_server(self)
        page = self.open()
        page.allow_messages("ERR_EMPTY_RESPONSE|ERR_FAILED")
        self.name_server(page, f"http://{self.front.address}")
        page.press("name")
        moods = [((200, bytes(2 << 20)), "its answer was too long"), ("down", "the browser does not say why")]
        for self.front.mood, words in moods:
            page.answer("A")
            page.wait_sentence(f"could not be reached: {words}")
            page.press("name")

    def test_a_page_from_https_says_that_it_cannot_reach_an_http_server(self):
        self.front = start_server(self)
        site = http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=self.page_file.parent))
        site.socket = make_certificate(self.scratch / "site.pem").wrap_socket(site.socket, server_side=True)
        threading.Thread(target=site.serve_forever, daemon=True).start()
        self.addCleanup(site.server_close)
        self.addCleanup(site.shutdown)
        page = Page(self, BLANK_WINDOW, "")
        page.call("Security.setIgnoreCertificateErrors", ignore=True)
        page.allow_messages("Mixed Content")
        page.url = f"https://127.0.0.1:{site.server_port}/index.html"
        page.go_to("?status&lang=en")
        self.name_server(page, f"http://scores.test:{self.front.server_port}")
        page.press("confirm")
        self.join(page)
        page.wait_sentence("could not be reached: the browser blocks unencrypted connections from an https page")
        page.picture("mixed-content")
        self.assertEqual(self.front.requests, [])
