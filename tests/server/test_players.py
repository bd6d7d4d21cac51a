"""Names and tokens."""

import hashlib

from replays import klasik
from rig import ServerTest

ODD_NAMES = ["<script>alert(1)</script>", '"><img src=x onerror=a()>', "'); DROP TABLE players;--", "İıĞğŞşÇçÖöÜü 🦊"]
ODD_NAMES += ["a\\u0000 &amp; {} %s $1", "ğ" * 32]


class Players(ServerTest):
    def test_a_token_is_random_and_only_its_hash_is_kept(self):
        server = self.start()
        first, second = server.join(), server.join()
        self.assertRegex(first, r"^([0-9A-HJKMNP-TV-Z]{4}-){4}[0-9A-HJKMNP-TV-Z]{4}$")
        self.assertNotEqual(first, second)
        row = self.database.sql("SELECT * FROM players ORDER BY id")[0]
        self.assertIn(hashlib.sha256(first.replace("-", "").encode()).hexdigest(), row)
        self.assertNotIn(first[:9], row)

    def test_a_recovery_code_is_read_as_people_type_it(self):
        server = self.start()
        token = next(token for token in iter(server.join, None) if "0" in token and "1" in token)
        sloppy = token.lower().replace("0", "o")
        for typed in (token.replace("-", ""), sloppy.replace("-", " ").replace("1", "l"), sloppy.replace("1", "ı")):
            self.assertEqual(self.accepted(server.get("/v1/players/me", typed), 200)["name"], "Ayşe")
        for wrong in (token[:-1], token + "0", token[:-1] + ("2" if token[-1] != "2" else "3"), "x" * 900):
            self.refused(server.get("/v1/players/me", wrong), 401, "bad_token")

    def test_odd_names_stay_text(self):
        server = self.start()
        for seed, name in enumerate(ODD_NAMES, 1):
            self.accepted(server.send(klasik(seed), server.join(name)))
        self.assertCountEqual([row["name"] for row in server.scores("klasik")], ODD_NAMES)

    def test_bad_names_are_refused(self):
        server = self.start()
        cases = {
            "name_length": [{"name": name} for name in ("", "   ", "x" * 33, "\u200b\u3164")],
            "name_not_text": [*({"name": f"a{odd}b"} for odd in "\0\n\x1b\x85\u202e"), b'{"name": "a\xffb"}'],
            "bad_json": [b"", b"[]", b"{", {"name": 5}, {"Name": "a"}, b'{"name": "a"}x', b'{"name": "a"}\0', b"[" * 999],
        }
        for code, bodies in cases.items():
            for body in bodies:
                self.refused(server.call("POST", "/v1/players", body), 400, code)
        self.assertEqual(self.database.sql("SELECT COUNT(*) FROM players"), ["0"])

    def test_a_new_name_shows_on_the_board(self):
        server = self.start()
        token = server.join()
        server.send(klasik(), token)
        self.assertEqual(server.call("PUT", "/v1/players/me", {"name": "  Işıl "}, token)["name"], "Işıl")
        self.assertEqual(server.scores("klasik")[0]["name"], "Işıl")

    def test_a_removed_player_leaves_the_boards(self):
        server = self.start()
        tokens = [server.join(), server.join()]
        for seed, token in enumerate(tokens, 1):
            server.send(klasik(seed), token)
        first, second = server.scores("klasik")
        self.assertEqual(self.run_to_end("--remove-player", first["player"]).returncode, 0)
        self.assertEqual(server.scores("klasik"), [{**second, "rank": 1}])
        self.assertCountEqual([server.get("/v1/players/me", token).status for token in tokens], [200, 401])
        self.refused(server.get(first["replay"]), 404, "no_such_replay")
        self.assertIn("no player 99", self.run_to_end("--remove-player", 99).stderr)
