"""The leaderboard page, as it is served and as Chromium reads it."""

import html.parser
import subprocess

from replays import klasik
from rig import NO_LIMITS, PATIENCE_SECONDS, ServerTest
from test_players import ODD_NAMES


class Page(html.parser.HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.names, self.links = [], [], []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        if "href" in dict(attrs):
            self.links.append(dict(attrs))

    def handle_data(self, data):
        if self.tags[-1:] == ["bdi"]:
            self.names.append(data)

    def link(self, title):
        return next((link["href"] for link in self.links if link.get("title") == title), None)


class Leaderboard(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.start(*NO_LIMITS, "--lang", "tr")
        for seed, name in enumerate(ODD_NAMES, 1):
            self.server.send(klasik(seed), self.server.join(name))
        self.names = [row["name"] for row in self.server.scores("klasik")]

    def open(self, link):
        return Page(self.accepted(self.server.get("/" + link), 200).body.decode())

    def test_names_stay_text_in_a_browser(self):
        options = ["--headless", "--no-sandbox", "--disable-gpu", f"--user-data-dir={self.scratch}/browser"]
        options += ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        shown = subprocess.run(
            ["chromium", *options, "--enable-logging=stderr", "--dump-dom", self.server.url],
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
            check=True,
        )
        page = Page(shown.stdout)
        self.assertEqual((page.names, len(page.names)), (self.names, len(ODD_NAMES)))
        self.assertFalse({"script", "img"} & set(page.tags))
        self.assertIn('<html lang="tr">', shown.stdout)
        self.assertNotIn(":CONSOLE", shown.stderr, "the page breaks its own policy, or lacks a file")

    def test_the_policy_allows_no_script(self):
        policy = self.server.get("/").headers["Content-Security-Policy"]
        self.assertIn("default-src 'none'", policy)
        self.assertNotRegex(policy, "script|unsafe")

    def test_paging_reaches_every_name(self):
        link, names = "?limit=4", []
        while link:
            page = self.open(link)
            names += page.names
            link = page.link("Sonraki sayfa")
        self.assertEqual(names, self.names)
        self.assertEqual(self.open(page.link("Önceki sayfa")).names, self.names[:4])

    def test_every_link_leads_somewhere(self):
        links = {link["href"] for link in self.open("").links}
        links |= {deeper["href"] for link in links if link[0] == "?" for deeper in self.open(link).links}
        self.assertLessEqual({"?board=seruven-24", "?board=kule-02", "v1/replays/1", "assets/style.css"}, links)
        for link in links | {"assets/text.otf", "assets/bold.otf", "assets/walls.svg"}:
            self.accepted(self.server.get("/" + link), 200)

    def test_a_wrong_address_gets_a_page_that_repeats_none_of_it(self):
        answer = self.accepted(self.server.get("/?board=%3Cscript%3E&lang=en"), 404)
        self.assertIn(b"There is no such board", answer.body)
        self.assertNotIn(b"script", answer.body)
