"""What counts as a maze score, and what a board shows."""

import datetime
import json
import shutil
import subprocess
import tempfile

from replays import BUILD, BUY_SHIELD, CLOSE_SHOP, CONTINUE, DOWN, OPEN_SHOP, PRACTICE, SOURCE, UNDO, UP, WAIT
from replays import campaign, klasik, record, record_file, solved
from rig import NO_LIMITS, ServerTest


def date(days_on=0):
    return str(datetime.datetime.now(datetime.timezone.utc).date() + datetime.timedelta(days_on))


class Scores(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.start(*NO_LIMITS)
        self.token = self.server.join()

    def send(self, run):
        return self.server.send(run, self.token)

    def test_a_true_run_is_accepted_once_and_can_be_fetched(self):
        run = klasik()
        first = self.accepted(self.send(run))
        self.assertEqual(first.pick("board", "score", "rank", "is_best"), ("klasik", run.ticks, 1, True))
        self.assertEqual(self.refused(self.send(run), 409, "already_sent")["results"], first["results"])
        (row,) = self.server.scores("klasik")
        self.assertEqual((row["name"], row["ticks"], row["run"]), ("Ayşe", run.ticks, first["run"]))
        self.assertEqual(self.server.get(row["replay"]).body, bytes(run))

    def test_a_run_of_av_is_ranked_by_its_points_on_its_own_board(self):
        runs = sorted((solved("--level", "av", "--seed", seed) for seed in (1, 2)), key=lambda run: run.score)
        for run in runs:
            answer = self.accepted(self.send(run))
            self.assertEqual(answer.pick("board", "score", "is_best"), ("av-01-meydan", run.score, True))
        self.refused(self.send(runs[0].but(score=10**6)), 422, "wrong_result")
        self.refused(self.send(runs[0].rerecorded(ticks=6000)), 422, "not_won")
        second_board = runs[0].rerecorded(course=b"\4\1" + runs[0].course[2:])
        self.assertEqual(self.accepted(self.send(second_board))["board"], "av-02-pres")

    def test_a_run_that_chat_steered_is_not_ranked(self):
        run = record("sim", "--level", "av", lines="vote 1\nwait 30000\n")
        self.refused(self.send(run), 422, "steered")

    def test_a_run_needs_a_token(self):
        self.refused(self.server.send(klasik(), None), 401, "no_token")
        self.refused(self.server.send(klasik(), "0000-0000-0000-0000-0000"), 401, "bad_token")

    def test_forgeries_are_refused_with_the_cause(self):
        run = klasik()
        turned = tuple((tick, action ^ 1 if index == 3 else action) for index, (tick, action) in enumerate(run.inputs))
        flipped = bytearray(bytes(run))
        flipped[-40] ^= 1
        for forgery, code in [
            (run.but(score=9999), "wrong_result"),
            (run.but(cleared=900), "wrong_result"),
            (run.rerecorded(ticks=500).but(outcome=1), "wrong_result"),
            (run.but(ticks=run.ticks - 1), "altered_inputs"),
            (run.but(inputs=turned), "altered_inputs"),
            (run.but(seed=2), "altered_inputs"),
            (run.but(inputs=((0, 120), *run.inputs)), "bad_replay"),
            (flipped, "bad_replay"),
            (bytes(run)[:-1], "bad_replay"),
            (b'{"score": 9999}', "bad_replay"),
            (b"", "bad_replay"),
            (run.but(course=b""), "foreign_levels"),
            (run.but(rules=3), "unknown_rules"),
            (run.but(rules=1), "foreign_levels"),
            (run.but(game=b"chess"), "unknown_rules"),
            (run.rerecorded(course=b"\3\0\x63" + run.course[3:]), "impossible_wallet"),
        ]:
            self.refused(self.send(forgery), 422, code)
        self.assertEqual(self.database.sql("SELECT COUNT(*) FROM runs"), ["0"])

    def test_true_runs_that_do_not_count(self):
        run = klasik()
        self.refused(self.send(run.but(speed=50)), 422, "slowed")
        self.refused(self.send(run.but(flags=PRACTICE)), 422, "practice")
        self.refused(self.send(run.rerecorded(ticks=run.ticks - 1)), 422, "not_won")
        self.refused(self.send(run.rerecorded(course=b"\3\2" + run.course[2:])), 422, "partial_run")
        self.refused(self.send(campaign().rerecorded(ticks=100)), 422, "nothing_cleared")

    def test_a_programs_run_counts_only_where_the_server_asks_for_them(self):
        lenient = self.start("--accept-machine-runs")
        for run in [
            record_file("solve", "--daily", "today"),
            record_file("solve"),
            record_file("sim", "--game", "tower", lines="auto\nfinish\n"),
        ]:
            self.refused(self.send(run), 422, "machine_made")
            self.assertEqual(self.accepted(lenient.send(run, self.token))["rank"], 1)

    def test_an_edited_level_counts_only_where_it_is_the_servers_own(self):
        pack = shutil.copytree(SOURCE / "levels/klasik", self.scratch / "data/levels/klasik")
        (pack / "02.ini").write_text((pack / "02.ini").read_text().replace("coins = 5", "coins = 6"))
        edited = record("solve", "--level", pack)
        self.refused(self.send(edited), 422, "foreign_levels")
        self.accepted(self.send(klasik()))
        modded = self.start(LABIRENT_DATA=str(self.scratch / "data"))
        self.assertEqual([(b["board"], b["total"]) for b in modded.get("/v1/boards")["boards"]], [("klasik", 0)])
        self.accepted(modded.send(edited, self.token))

    def test_a_copy_is_no_new_run_however_it_is_dressed(self):
        run, thief = klasik(), self.server.join("Hırsız")
        self.accepted(self.send(run))
        idle = ((0, OPEN_SHOP), (0, BUY_SHIELD), (0, DOWN), (0, CLOSE_SHOP), (0, CONTINUE), (0, WAIT), (0, UNDO))
        for copy in [
            run,
            run.but(title=b"Benim", made_at=12345),
            run.rerecorded(inputs=idle + run.inputs),
            run.rerecorded(inputs=((0, UP), *run.inputs, (run.ticks, DOWN))),  # into the border, and after the end
        ]:
            self.refused(self.server.send(copy, thief), 409, "duplicate")
            self.refused(self.send(copy), 409, "already_sent")
        self.assertEqual(len(self.server.scores("klasik")), 1)

    def test_the_same_seed_played_otherwise_counts(self):
        run = klasik()
        self.accepted(self.send(run))
        last_tick, last_step = run.inputs[-1]
        slower = run.rerecorded(inputs=(*run.inputs[:-1], (last_tick + 1, last_step)), ticks=run.ticks + 1)
        self.assertEqual(self.accepted(self.server.send(slower, self.server.join()))["rank"], 2)

    def test_a_board_shows_each_players_best(self):
        fast, middle, slow, slowest = sorted((klasik(seed) for seed in range(1, 5)), key=lambda run: run.ticks)
        self.send(slow)
        self.assertEqual(self.server.send(middle, self.server.join("Can"))["rank"], 1)
        self.assertEqual(self.send(slowest).pick("rank", "is_best", "best_score"), (2, False, slow.ticks))
        self.assertEqual(self.send(fast).pick("rank", "is_best", "best_score"), (1, True, fast.ticks))
        page = self.server.get("/v1/scores?board=klasik&offset=1&limit=1", self.token)
        self.assertEqual([(row["rank"], row["name"]) for row in page["scores"]], [(2, "Can")])
        self.assertEqual((page["total"], page["own"]["rank"], page["own"]["score"]), (2, 1, fast.ticks))

    def test_a_daily_counts_on_its_date(self):
        today = date()
        run = solved("--daily", today)
        self.assertEqual(self.accepted(self.send(run))["board"], f"gunluk-{today}")
        self.assertEqual(len(self.server.scores(f"gunluk-{today}")), 1)
        for other in (date(-2), date(2)):
            wrong = solved("--daily", other)
            self.assertIn(other, self.refused(self.send(wrong), 422, "wrong_date")["error"])
            self.refused(self.send(wrong.rerecorded(seed=run.seed)), 422, "foreign_levels")

    def test_a_daily_that_came_in_time_is_recognised_later(self):
        old = solved("--daily", date(-2))
        self.send(klasik())
        digits = bytes(old).hex()
        blob = f"'\\x{digits}'" if "://" in self.database.address else f"x'{digits}'"
        self.database.sql(f"UPDATE runs SET replay = {blob}")
        self.refused(self.send(old), 409, "already_sent")
        self.refused(self.server.send(old, self.server.join()), 422, "wrong_date")

    def test_endless_goes_by_depth_and_is_dealt_again(self):
        deep, other = solved("--level", "sonsuz"), self.server.join("Can")
        shallow = record("sim", "--level", "sonsuz", lines="up\n").rerecorded(
            inputs=tuple(one for one in deep.inputs if one[1] != CONTINUE), ticks=deep.level_starts()[1]
        )
        self.assertEqual(self.accepted(self.server.send(shallow, other)).pick("board", "score"), ("sonsuz", 1))
        self.assertEqual(self.accepted(self.send(deep)).pick("score", "unit", "rank"), (20, "levels", 1))
        self.refused(self.send(shallow.rerecorded(seed=2)), 422, "foreign_levels")

    def test_a_campaign_run_enters_a_board_for_each_level(self):
        starts = campaign().level_starts()
        self.assertEqual(self.accepted(self.send(campaign().campaign_part(0)))["board"], "seruven-01")
        results = self.accepted(self.send(campaign().campaign_part(0, 3)))["results"]
        expected = [("seruven-02", starts[2] - starts[1]), ("seruven-03", starts[3] - starts[2])]
        self.assertEqual([(result["board"], result["score"]) for result in results], expected)
        self.assertEqual(len(self.accepted(self.send(campaign()))["results"]), 37)

    def test_a_run_from_before_the_campaign_grew_enters_its_boards(self):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("pack.ini", "01.ini", "02.ini"):
                shutil.copy(SOURCE / "levels/seruven" / name, folder)
            results = self.accepted(self.send(record("solve", "--level", folder)))["results"]
        self.assertEqual([result["board"] for result in results], ["seruven-01", "seruven-02"])

    def test_a_level_cut_from_anothers_run_is_a_copy_under_any_seed(self):
        self.accepted(self.send(campaign()))
        for level in (1, 8, 12):
            copy = campaign().campaign_part(level, wallet=2, seed=77)
            self.refused(self.server.send(copy, self.server.join()), 409, "duplicate")

    def test_a_campaign_wallet_is_no_more_than_was_there_to_find(self):
        first_state = subprocess.check_output([BUILD / "labirent", "sim", "--level", "seruven"], input=b"")
        coins = len(json.loads(first_state)["coins"])
        self.refused(self.send(campaign().campaign_part(1, wallet=coins + 1)), 422, "impossible_wallet")
        self.accepted(self.send(campaign().campaign_part(1, wallet=coins)))

    def test_campaign_practice_counts_from_its_second_level(self):
        self.refused(self.send(campaign().campaign_part(0, flags=PRACTICE)), 422, "practice")
        results = self.accepted(self.send(campaign().campaign_part(0, 2, flags=PRACTICE)))["results"]
        self.assertEqual([result["board"] for result in results], ["seruven-02"])

    def test_every_listed_board_can_be_read(self):
        self.send(klasik())
        listing = self.server.get("/v1/boards?lang=tr")
        boards = {board["board"]: board for board in listing["boards"]}
        self.assertLessEqual({"klasik", "sonsuz", "seruven-24", f"gunluk-{listing['today']}"}, set(boards))
        self.assertEqual(boards["seruven-03"]["title"], "Serüven 3 · Ateş Böceği")
        for name, board in boards.items():
            self.assertEqual((len(self.server.scores(name)), board["total"]), (int(name == "klasik"),) * 2)
