"""Crashes, restarts, two servers at once, and schemas of other versions."""

import concurrent.futures
import functools
import http.client
import os
import resource
import subprocess
import threading
import unittest

import databases
from replays import BUILD, klasik
from rig import NO_LIMITS, ServerTest


@functools.cache
def variants(count):
    """Different runs, as alike as can be: each takes its last step a tick later than the one before."""
    runs = []
    for base in map(klasik, range(1, 7)):
        tick, step = base.inputs[-1]
        for delay in range(count // 6):
            runs.append(base.rerecorded(inputs=(*base.inputs[:-1], (tick + delay, step)), ticks=base.ticks + delay))
    return [bytes(run) for run in runs if run.outcome == 1]


class Durability(ServerTest):
    def load(self, server, interrupt):
        """Sends each run as a player of its own, interrupts that midway, and returns what was acknowledged."""
        entries = [(run, server.join()) for run in variants(60)]
        acknowledged, turn = {}, threading.Lock()

        def send(entry):
            try:
                answer = server.send(*entry)
            except (OSError, http.client.HTTPException):
                return
            if answer.status == 201:
                with turn:
                    acknowledged[answer["run"]] = entry[0]
                    if len(acknowledged) == 15:
                        interrupt()

        with concurrent.futures.ThreadPoolExecutor(8) as senders:
            list(senders.map(send, entries))
        self.assertIn(len(acknowledged), range(15, len(entries)))
        return entries, acknowledged

    def expect_nothing_lost(self, server, entries, acknowledged):
        kept = {row["run"]: server.get(row["replay"]).body for row in server.scores("klasik")}
        self.assertLessEqual(acknowledged.items(), kept.items())
        for run, token in entries:
            if run in kept.values():
                self.refused(server.send(run, token), 409, "already_sent")
            else:
                self.accepted(server.send(run, token))
        self.assertEqual([row["rank"] for row in server.scores("klasik")], list(range(1, len(entries) + 1)))

    def test_a_kill_in_mid_load_loses_no_acknowledged_score(self):
        server = self.start(*NO_LIMITS)
        entries, acknowledged = self.load(server, server.kill)
        self.expect_nothing_lost(self.start(*NO_LIMITS), entries, acknowledged)

    @unittest.skipUnless(databases.KIND == "postgres", "SQLite is no process of its own")
    def test_the_server_outlives_a_crash_of_its_database(self):
        server = self.start(*NO_LIMITS)
        server.may_complain = True
        try:
            entries, acknowledged = self.load(server, databases.cluster().stop)
            self.refused(server.get("/healthz"), 503, "unavailable")
            self.refused(server.send(*entries[0]), 503, "unavailable")
        finally:
            databases.cluster().stop()
            databases.cluster().start()
        self.expect_nothing_lost(server, entries, acknowledged)

    def leave_room(self, server, size):
        """Acts as a disk with so many bytes free, or with plenty for None."""
        if databases.KIND == "sqlite":
            most = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)[1]
            limit = most if size is None else os.path.getsize(f"{self.database.address}-wal") + size
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (limit, most))
            return
        fits = "TRUE" if size is None else f"length(NEW::text) < {size // 16}"
        self.database.sql(
            "CREATE OR REPLACE FUNCTION store() RETURNS trigger LANGUAGE plpgsql AS"
            f" $$ BEGIN IF {fits} THEN RETURN NEW; END IF; RAISE disk_full; END $$"
        )
        for table in self.database.sql("SELECT tablename FROM pg_tables WHERE schemaname = current_schema"):
            self.database.sql(
                f"CREATE OR REPLACE TRIGGER room BEFORE INSERT OR UPDATE ON {table}"
                " FOR EACH ROW EXECUTE FUNCTION store()"
            )

    def test_the_health_check_fails_for_as_long_as_the_disk_is_full(self):
        server = self.start(*NO_LIMITS)
        server.may_complain = True
        token = server.join()
        self.leave_room(server, 10000)  # for a small write, but not for a score
        self.refused(server.send(klasik(), token), 503, "unavailable")
        for _ in range(2):
            self.refused(server.get("/healthz"), 503, "unavailable")
        self.assertEqual(server.scores("klasik"), [])
        self.leave_room(server, None)
        self.accepted(server.get("/healthz"), 200)
        self.accepted(server.send(klasik(), token))
        self.leave_room(server, 0)
        self.refused(server.get("/healthz"), 503, "unavailable")

    def test_two_servers_agree(self):
        with concurrent.futures.ThreadPoolExecutor(8) as threads:
            pair = list(threads.map(lambda _: self.start(*NO_LIMITS), range(2)))  # both find no schema
            runs = variants(60)[::2]
            races = [(server, run, other.join()) for run in runs for server, other in (pair, pair[::-1])]
            answers = list(threads.map(lambda race: race[0].send(*race[1:]), races))
        for one, other in zip(answers[::2], answers[1::2]):
            self.assertCountEqual([one.status, other.status], [201, 409])
        rows = pair[0].scores("klasik")
        self.assertEqual(rows, pair[1].scores("klasik"))
        self.assertEqual(rows, sorted(rows, key=lambda row: (row["ticks"], row["run"])))
        self.assertEqual(len(rows), len(runs))

    def test_an_older_schema_is_migrated(self):
        server = self.start()
        token = server.join()
        server.send(klasik(), token)
        server.stop()
        self.database.sql("DROP TABLE saves")
        self.database.sql("DROP TABLE health")
        self.database.sql("DELETE FROM migrations WHERE version > 1")
        server = self.start()
        self.refused(server.get("/v1/saves/maze", token), 404, "no_save")
        self.assertEqual(len(server.scores("klasik")), 1)

    def test_a_newer_schema_is_refused_and_left_alone(self):
        running = self.start()
        running.may_complain = True
        self.database.sql("INSERT INTO migrations VALUES (99)")
        self.refused(running.call("POST", "/v1/players", {"name": "x"}), 503, "unavailable")
        self.refused(running.get("/healthz"), 503, "unavailable")
        ended = self.run_to_end()
        self.assertEqual(ended.returncode, 1)
        self.assertIn("schema 99", ended.stderr)
        self.assertEqual(self.database.sql("SELECT MAX(version) FROM migrations"), ["99"])

    def test_a_bad_start_is_explained(self):
        (self.scratch / "notes.txt").write_text("These are notes, and no database.")
        for arguments, status, words in [
            (("--db", "notes.txt"), 1, "not a database"),
            (("--db", "nowhere/scores.db"), 1, "check --db"),
            (("--listen", f"127.0.0.1:{self.start().port}"), 1, "already in use"),
            (("--listen", "8080"), 1, "such as 127.0.0.1:8080"),
            (("--token-limit", "many"), 2, "whole number"),
            (("--accept-machine-runs=no",), 2, "takes no value"),
            (("--port", "1"), 2, "--help"),
            (("--db", ":memory:"), 2, "give --db a file"),
            (("--db",), 2, "--db"),
        ]:
            ended = self.run_to_end(*arguments)
            self.assertEqual(ended.returncode, status, ended.stderr)
            self.assertIn(words, ended.stderr)
        self.assertIn("levels", self.run_to_end(LABIRENT_DATA=str(self.scratch)).stderr)
        self.assertEqual((self.scratch / "notes.txt").read_text(), "These are notes, and no database.")

    def test_the_benchmark_runs_and_spares_a_database_in_use(self):
        command = [BUILD / "labirent-server-bench", self.database.address, "700", "24"]
        self.assertIn(b"18 of 18 accepted", subprocess.check_output(command, env=self.environment))
        again = subprocess.run(command, env=self.environment, capture_output=True, check=False)
        self.assertEqual((again.returncode, self.database.sql("SELECT COUNT(*) FROM scores")), (1, ["724"]))
