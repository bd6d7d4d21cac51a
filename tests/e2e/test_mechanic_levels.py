import json

from support.harness import SOURCE, ProgramTest

PACK = SOURCE / "tests/game/maze/level/files/mechanics"
TIMED = PACK / "1-timed.ini"
MOVES = PACK / "2-moves.ini"


class MechanicsTest(ProgramTest):
    def test_check_lists_and_solves_them(self):
        result = json.loads(self.output_of("check", PACK, "--json"))
        self.assertEqual(result["problems"], [])
        self.assertEqual(
            [(level["mechanics"], level["all_coins"]) for level in result["levels"]],
            [
                (["frames", "sweep", "plates", "conveyors", "ring"], True),
                (["frames", "step_clock", "plates"], True),
                (["portal"], True),
            ],
        )

    def test_the_puzzle_needs_its_plate(self):
        spoilt = self.write("spoilt.ini", MOVES.read_text("utf-8").replace("seconds = 1", "seconds = 2"))
        self.assertIs(json.loads(self.call("check", spoilt, "--json").stdout)["levels"][0]["solvable"], False)

    def test_a_solved_run_verifies(self):
        replay = self.write("run.replay", "")
        self.output_of("solve", "--level", PACK, "--seed", 3, "--record", replay)
        self.assertEqual(self.verify(replay)["final"]["phase"], "won")

    def test_undo_in_sim_is_recorded(self):
        replay = self.write("run.replay", "")
        commands = ("right", "down", "pass", "undo", "undo", "undo")
        states = self.sim("--level", MOVES, "--record", replay, commands=commands)
        self.assertEqual([state["moves"] for state in states], [0, 1, 2, 2, 1, 0, 0])
        self.assertEqual([state["walls"][1][3] for state in states], list("##..###"))
        self.assertEqual([state["can_undo"] for state in states], [False] + [True] * 4 + [False] * 2)
        self.assertEqual(self.verify(replay)["final"]["tick"], states[-1]["tick"])

    def test_sim_reports_a_trigger_and_refuses_undo_without_the_step_clock(self):
        first, triggered, refusal = self.sim("--level", TIMED, "--lang", "en", commands=("right", "undo"))
        self.assertEqual((first["shift_in"], first["next_walls"]), (480, None))
        self.assertEqual(triggered["shift_in"], 240 - 6)
        self.assertEqual(triggered["next_walls"][3], "##..##...##")
        self.assertEqual([plate["uses_left"] for plate in triggered["mechanics"]["plates"]["items"]], [1, None])
        self.assertIn("step clock", refusal["error"])
