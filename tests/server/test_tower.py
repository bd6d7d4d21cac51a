"""Tower scores, and runs in progress."""

import concurrent.futures

from replays import BUILD_TOWER, MOVE_TOWER, PRACTICE, SELL_TOWER, START_WAVE, klasik, tower
from rig import NO_LIMITS, ServerTest

CELL_BITS = 0xFFF0  # of an action's number


def lost(run):
    """It sells every tower that it ever placed, and lets the waves through."""
    cells = {action & CELL_BITS for _, action in run.inputs if action & 15 == BUILD_TOWER}
    cells |= {action >> 12 & CELL_BITS for _, action in run.inputs if action & 15 == MOVE_TOWER}
    run = run.but(inputs=(*run.inputs, *((run.ticks, SELL_TOWER | cell) for cell in sorted(cells))))
    while not run.outcome:
        run = run.rerecorded(inputs=(*run.inputs, (run.ticks, START_WAVE)), ticks=10**6)
    return run


class TowerTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.start(*NO_LIMITS)
        self.token = self.server.join()

    def put(self, run, revision=None, game="tower", server=None):
        condition = {} if revision is None else {"If_Match": f'"{revision}"'}
        return (server or self.server).call("PUT", f"/v1/saves/{game}", bytes(run), self.token, **condition)

    def expect_stored(self, run, revision):
        saved = self.accepted(self.server.get("/v1/saves/tower", self.token), 200)
        self.assertEqual(saved.headers["ETag"], f'"{revision}"')
        self.assertIn(bytes(run), saved.body)
        return saved.body


class Scores(TowerTest):
    def test_the_score_is_the_waves_cleared(self):
        self.accepted(self.server.send(tower(2), self.server.join("Can")))
        answer = self.accepted(self.server.send(tower(4), self.token))
        self.assertEqual(answer.pick("board", "unit", "score", "rank"), ("kule-01", "waves", 4, 1))
        self.assertEqual([row["ticks"] for row in self.server.scores("kule-01")], [tower(4).ticks, tower(2).ticks])

    def test_each_rules_version_has_its_own_board(self):
        old = self.accepted(self.server.send(tower(4).but(rules=1), self.token))
        self.assertEqual(old.pick("board", "score", "earlier_rules"), ("kule-01~A", 4, True))
        self.assertEqual(self.server.scores("kule-01"), [])
        new = self.accepted(self.server.send(tower(2), self.token))
        self.assertEqual(new.pick("board", "best_score", "earlier_rules"), ("kule-01", 2, False))
        letters = [self.server.scores(board)[0]["seed_code"][0] for board in ("kule-01~A", "kule-01")]
        self.assertEqual(letters, ["A", "B"])
        for version in (0, 3):
            self.refused(self.server.send(tower(2).but(rules=version), self.token), 422, "unknown_rules")
        for board in ("kule-01~B", "klasik~B", "sonsuz~B"):
            self.refused(self.server.get(f"/v1/scores?board={board}"), 404, "no_such_board")

    def test_forgeries_are_refused_as_scores_and_as_saves(self):
        run = tower(2)
        for forgery, code in [
            (run.but(score=9999), "wrong_result"),
            (run.but(inputs=run.inputs[1:]), "altered_inputs"),
            (run.but(course=run.course[:-1] + bytes([run.course[-1] ^ 1])), "foreign_levels"),
            (run.but(ticks=2**31 - 1), "too_long"),
        ]:
            self.refused(self.server.send(forgery, self.token), 422, code)
            self.refused(self.put(forgery), 422, code)
        self.refused(self.server.send(run.but(flags=PRACTICE), self.token), 422, "practice")
        self.refused(self.server.send(run.rerecorded(ticks=50), self.token), 422, "nothing_cleared")

    def test_padding_makes_no_new_run_but_another_tower_does(self):
        run, thief = tower(2), self.server.join()
        self.accepted(self.server.send(run, self.token))
        build = run.inputs[0][1]
        sell = SELL_TOWER | build & CELL_BITS
        for inputs in [
            ((0, sell), *run.inputs),
            ((0, build), (0, sell), *run.inputs),
            (*run.inputs, (run.ticks, sell)),
        ]:
            self.refused(self.server.send(run.rerecorded(inputs=inputs), thief), 409, "duplicate")
        weaker = tower(1).rerecorded(inputs=tower(1).inputs[1:], ticks=10**6)
        self.accepted(self.server.send(tower(1), self.token))
        self.accepted(self.server.send(weaker, thief))


class Saves(TowerTest):
    def test_a_save_is_verified_onward_and_so_is_its_score(self):
        midway = tower(3).rerecorded(ticks=tower(2).ticks + 500)
        self.refused(self.server.get("/v1/saves/tower", self.token), 404, "no_save")
        self.assertEqual(self.accepted(self.put(tower(1))).pick("revision", "verified_from_tick"), (1, 0))
        self.assertEqual(self.put(midway, 1).pick("revision", "verified_from_tick"), (2, tower(1).ticks))
        self.assertEqual(self.put(tower(3), 2).pick("score", "verified_from_tick"), (3, midway.ticks))
        end = lost(tower(3))
        self.refused(self.put(end, 3), 422, "run_over")
        self.assertEqual(self.accepted(self.server.send(end, self.token))["verified_from_tick"], tower(3).ticks)
        self.refused(self.server.send(end, self.server.join()), 409, "duplicate")  # though played from its start

    def test_the_snapshot_is_the_same_by_any_way(self):
        self.put(tower(1))
        self.put(tower(3))
        stepwise, self.token = self.expect_stored(tower(3), 2), self.server.join()
        self.refused(self.server.get("/v1/saves/tower", self.token), 404, "no_save")
        self.put(tower(3))
        self.assertEqual(self.expect_stored(tower(3), 1), stepwise)
        self.assertGreater(len(stepwise), len(bytes(tower(3))) + 50)

    def test_a_checkpoint_vouches_for_nothing_else(self):
        self.put(tower(2))
        self.refused(self.put(tower(3).but(inputs=tower(3).inputs[1:]), 1), 422, "altered_inputs")
        self.refused(self.put(tower(2).but(final_hash=bytes(8)), 1), 422, "altered_inputs")
        self.refused(self.server.send(tower(2).but(score=50), self.token), 422, "wrong_result")
        self.assertEqual(self.put(tower(3, seed=2), 1).pick("revision", "verified_from_tick"), (2, 0))

    def test_a_stale_write_loses_nothing(self):
        self.put(tower(1))
        self.put(tower(3), 1)
        for run, revision in [(tower(2, seed=2), 1), (tower(2, seed=2), None), (tower(4), 1), (tower(2), 2)]:
            self.assertEqual(self.refused(self.put(run, revision), 409, "stale_save").pick("revision", "score"), (2, 3))
        self.assertEqual(self.accepted(self.put(tower(3), 1), 200)["revision"], 2, "a retry is no conflict")
        self.expect_stored(tower(3), 2)

    def test_of_writes_that_race_one_wins(self):
        self.put(tower(1))
        runs, servers = [tower(2, seed) for seed in (1, 2, 3)], [self.server, self.start(), self.server]
        with concurrent.futures.ThreadPoolExecutor() as threads:
            statuses = list(threads.map(lambda run, server: self.put(run, 1, server=server).status, runs, servers))
        self.assertCountEqual(statuses, [200, 409, 409])
        self.expect_stored(runs[statuses.index(200)], 2)

    def test_a_deleted_save_keeps_its_revision(self):
        self.put(tower(1))
        self.refused(self.server.call("DELETE", "/v1/saves/tower", None, self.token), 409, "stale_save")
        self.accepted(self.server.call("DELETE", "/v1/saves/tower", None, self.token, If_Match='W/"1"'), 200)
        self.assertEqual(self.refused(self.server.get("/v1/saves/tower", self.token), 404, "no_save")["revision"], 2)
        self.refused(self.put(tower(2), 1), 409, "stale_save")
        self.assertEqual(self.accepted(self.put(tower(2)))["revision"], 3)

    def test_each_game_has_its_own_save(self):
        maze = klasik().rerecorded(ticks=600)
        self.refused(self.put(maze), 422, "wrong_game")
        self.refused(self.put(maze, game="chess"), 404, "no_such_game")
        self.refused(self.server.get("/v1/saves/tower"), 401, "no_token")
        self.accepted(self.put(maze, game="maze"))
        self.accepted(self.put(tower(1)))
        self.assertIn(bytes(maze), self.server.get("/v1/saves/maze", self.token).body)
