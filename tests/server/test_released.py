"""The databases that the first release wrote open whole, and go on working."""

import hashlib
import json

import databases
from replays import SOURCE, klasik
from rig import NO_LIMITS, ServerTest

RELEASED = SOURCE / "tests/released/server"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


class Released(ServerTest):
    def setUp(self):
        super().setUp()
        self.expected = json.loads((RELEASED / f"{databases.KIND}.json").read_text("utf-8"))
        self.codes = [player["recovery_code"] for player in self.expected["players"]]
        self.database.restore(RELEASED)
        self.server = self.start(*NO_LIMITS)

    def test_every_player_and_save_is_there(self):
        for player, code in zip(self.expected["players"], self.codes):
            me = self.accepted(self.server.get("/v1/players/me", code), 200)
            self.assertEqual(me.pick("player", "name"), (player["player"], player["name"]))
            save = self.server.get("/v1/saves/tower", code)
            self.assertEqual(save.headers["ETag"], f'"{player["save_revision"]}"')
            if player["save_sha256"]:
                self.assertEqual(sha256(save.body), player["save_sha256"])
            else:
                self.refused(save, 404, "no_save")

    def test_every_score_and_replay_is_there(self):
        for board, rows in self.expected["boards"].items():
            found = [{name: row[name] for name in rows[0]} for row in self.server.scores(f"{board}~A")]
            self.assertEqual(found, rows, board)
        for path, digest in self.expected["replays"].items():
            self.assertEqual(sha256(self.server.get(path).body), digest, path)

    def test_boards_of_earlier_rules_are_listed_and_shown_as_such(self):
        listed = self.accepted(self.server.get("/v1/boards?lang=en"), 200)["boards"]
        earlier = {board["board"]: board for board in listed if board["earlier_rules"]}
        stored = self.expected["boards"].items()
        played = {f"{name}~A": len(rows) for name, rows in stored if not name.startswith("gunluk")}  # a past date
        self.assertEqual({name: board["total"] for name, board in earlier.items()}, played)
        self.assertRegex(earlier["kule-01~A"]["title"], r"\(earlier rules\)$")
        self.assertEqual(earlier["kule-01~A"]["rules_version"], 1)
        current = {board["board"]: (board["total"], board["rules_version"]) for board in listed}
        self.assertEqual([current[name] for name in ("kule-01", "klasik", "seruven-01", "sonsuz")], [(0, 2)] * 4)

        self.assertIn("Earlier rules (A)", self.server.get("/?board=kule-01&lang=en").body.decode())
        page = self.accepted(self.server.get("/?board=kule-01~A&lang=en"), 200).body.decode()
        self.assertIn("(earlier rules)</h2>", page)
        self.assertIn(self.expected["boards"]["kule-01"][0]["name"], page)

    def test_a_stored_tower_run_is_still_claimed_under_its_own_rules(self):
        run = self.server.get(self.expected["boards"]["kule-01"][0]["replay"]).body
        self.refused(self.server.send(run, self.server.join()), 409, "duplicate")

    def test_a_stored_run_still_belongs_to_its_sender(self):
        best = self.expected["boards"]["klasik"][0]
        run = self.server.get(best["replay"]).body
        self.refused(self.server.send(run, self.codes[best["player"] - 1]), 409, "already_sent")
        self.refused(self.server.send(run, self.server.join()), 409, "duplicate")

    def test_new_players_and_scores_join_the_old(self):
        self.accepted(self.server.get("/healthz"), 200)
        sent = self.accepted(self.server.send(klasik("A00-000-1Y8"), self.server.join("Yeni")))
        self.assertGreater(sent["run"], len(self.expected["replays"]))
        rows = self.server.scores("klasik~A")
        self.assertEqual([row["rank"] for row in rows], [1, 2, 3, 4])
        self.assertEqual(rows[sent["rank"] - 1]["name"], "Yeni")
        self.assertEqual(self.server.scores("klasik"), [])
        self.assertEqual(self.accepted(self.server.send(klasik(7), self.server.join()))["board"], "klasik")

    def test_the_levels_of_rules_1_do_not_enter_the_current_board(self):
        relabelled = klasik("A00-000-1Y8").but(rules=2)
        self.refused(self.server.send(relabelled, self.server.join()), 422, "foreign_levels")

    def test_a_stored_save_is_verified_onward(self):
        later = (RELEASED / "save-continued.replay").read_bytes()
        answer = self.accepted(self.server.call("PUT", "/v1/saves/tower", later, self.codes[0]), 200)
        self.assertEqual(answer.pick("revision", "score", "verified_from_tick"), (3, 3, 2310))
