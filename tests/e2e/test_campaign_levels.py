"""Proves the campaign's levels, and holds their par times and their manual page to the files.

After a change to a boss, a hunters' level or the rules, LABIRENT_REWRITE_PROOFS=1 records the proofs anew.
"""

import json
import math
import os
import random
import re
import shutil
import subprocess
import unittest

from support.fighters import FIGHTERS, PACE, Board
from support.harness import SOURCE, TICKS_PER_SECOND, ProgramTest

PACK = SOURCE / "levels/seruven"
FILES = [PACK / f"{number:02}.ini" for number in range(1, 41)]
BOSSES = (28, 32, 36, 40)
TRIES, LONGEST_TRY = 20, 150 * TICKS_PER_SECOND


def value_of(path, key):
    return re.search(rf"^{key} = (.+)$", path.read_text("utf-8"), re.MULTILINE)[1]


def par_for(seconds):
    """The route with every coin and a fifth more, rounded up to a whole second."""
    return math.ceil(round(seconds * TICKS_PER_SECOND) * 6 / (5 * TICKS_PER_SECOND))


class CampaignTest(ProgramTest):
    def fight(self, number, player, dice, *options):
        """Gives the state at each of the player's decisions, and the last."""
        command = [self.program, "sim", "--level", FILES[number - 1], *options]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, env=self.environment, **pipes) as sim:

            def send(line):
                print(line, file=sim.stdin, flush=True)
                return json.loads(sim.stdout.readline())

            states = [json.loads(sim.stdout.readline())]
            while states[-1]["phase"] in ("playing", "opening") and states[-1]["tick"] < LONGEST_TRY:
                line = player(Board(states[-1], dice))
                spent = send(line)["tick"] - states[-1]["tick"] if line else 0
                states.append(send(f"wait {max(PACE - spent, 1)}"))
            return states

    @unittest.skipUnless("LABIRENT_REWRITE_PROOFS" in os.environ, "it rewrites the pack's proofs")
    def test_a_proof_is_the_median_of_the_wins_with_every_coin_and_no_scratch(self):
        for number, player in FIGHTERS.items():
            wins = []
            for attempt in range(TRIES):
                replay = self.scratch / f"{number}-{attempt}.replay"
                states = self.fight(number, player, random.Random(attempt), "--record", replay)
                last = states[-1]
                if last["phase"] == "won" and not last["coins"] and last["shield"] == states[0]["shield"]:
                    wins.append((last["tick"], replay))
            seconds = [round(ticks / TICKS_PER_SECOND) for ticks, _ in sorted(wins)]
            print(f"level {number}: {len(wins)} clean wins in {TRIES} tries, in {seconds} s")
            self.assertTrue(wins, number)
            shutil.copy(sorted(wins)[len(wins) // 2][1], PACK / f"proofs/{number}.replay")

    def test_each_boss_loses_its_health_point_by_point_and_then_the_level_is_won(self):
        for number in BOSSES:
            with self.subTest(number):
                tries = (self.fight(number, FIGHTERS[number], random.Random(attempt)) for attempt in range(TRIES))
                states = next(states for states in tries if states[-1]["phase"] == "won")
                health = [sum(actor["health"] for actor in state["actors"]) for state in states]
                self.assertEqual(list(dict.fromkeys(health)), list(range(health[0], -1, -1)))
                self.assertGreaterEqual(health[0], 4)

    def test_no_boss_falls_to_a_player_who_only_wakes_it(self):
        for number in BOSSES:
            last = self.sim("--level", FILES[number - 1], commands=("down", f"wait {LONGEST_TRY}"))[-1]
            self.assertEqual((last["phase"], last.get("script_error")), ("lost", None), number)

    def test_every_star_can_be_had_in_one_run(self):
        result = json.loads(self.output_of("check", PACK, "--json"))
        self.assertEqual((result["ok"], result["problems"], len(result["levels"])), (True, [], len(FILES)))
        for path, level in zip(FILES, result["levels"]):
            with self.subTest(path.name):
                verdicts = [level[key] for key in ("solvable", "human_pace", "all_coins", "random")]
                self.assertEqual(verdicts, [True, True, True, False])
                self.assertEqual(int(value_of(path, "par_seconds")), par_for(level["all_coins_seconds"]))

    def test_the_manual_lists_each_level_with_its_par(self):
        manual = (SOURCE / "docs/campaign.md").read_text("utf-8")
        for number, path in enumerate(FILES, 1):
            name, par = re.escape(value_of(path, "name")), value_of(path, "par_seconds")
            self.assertRegex(manual, rf"(?m)^\| {number} \| {name} \|.* \| {par} \|$")
