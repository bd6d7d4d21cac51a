"""`proof = FILE.replay`, made and used without the editor."""
import json

from support.harness import ProgramTest

# A combination lock. The count of wrong steps has no end, so the solver cannot try everything.
CODE = "ddruudrlurdduldurruldlru"
SCRIPT = f"""local CODE = "{CODE}"
function can_enter(x, y, dx, dy)
  local letter = dx == 1 and "r" or dx == -1 and "l" or dy == 1 and "d" or "u"
  state.tried = state.tried + 1
  state.sum = (state.sum * 5 + letter:byte()) % 1000003
  local wanted = 0
  for i = 1, #CODE do wanted = (wanted * 5 + CODE:byte(i)) % 1000003 end
  if state.tried == #CODE and state.sum == wanted and game.ticks() > 7000 then game.win() end
  return false
end
"""
MAP = "[map]\n#####\n#...#\n#.S.#\n#...#\n#####\n"
LEVEL = "[level]\nscript = lock.lua\nproof = won.replay\ndoor = off\n"
STEPS = {"u": "up", "d": "down", "l": "left", "r": "right"}
WIN = ("wait 7200", *(STEPS[letter] for letter in CODE), "wait 100")


class ProofTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("lock/pack.ini", "[pack]\nname = Lock\n")
        self.write("lock/lock.lua", SCRIPT)
        self.write("lock/1.ini", LEVEL + MAP)

    def record(self, commands=WIN, level="lock/1.ini"):
        self.sim("--level", level, "--record", "lock/won.replay", commands=commands)

    def check(self, path="lock"):
        result = json.loads(self.call("check", path, "--json", "--lang", "en").stdout)
        return result["levels"][-1], result["problems"]

    def assert_proved(self, path="lock"):
        level, problems = self.check(path)
        self.assertEqual((level["solvable"], level["proved_by"], level["proof"], problems), (True, "proof", True, []))

    def assert_refused(self, cause):
        level, problems = self.check()
        self.assertFalse(level["proof"])
        self.assertEqual((problems[0]["file"], problems[0]["line"]), ("1.ini", 3))
        self.assertRegex(problems[0]["message"], f"won.replay does not count as a proof: .*{cause}")
        return level, problems

    def make_it_easy(self):
        """So that the solver does not spend its budget on each refusal."""
        self.write("lock/lock.lua", "function on_step() if game.coins() == 0 then game.win() end end\n")

    def test_a_recorded_win_proves_the_level_and_solve_plays_it(self):
        self.record()
        self.assert_proved()
        self.output_of("solve", "--level", "lock", "--record", "again.replay")
        self.assertEqual(self.verify("again.replay")["final"]["phase"], "won")

    def test_it_travels_in_the_zip(self):
        self.record()
        self.output_of("pack", "lock", "-o", "lock.zip")
        self.assert_proved("lock.zip")

    def test_it_outlasts_changes_that_are_not_rules(self):
        self.record()
        self.write("lock/1.ini", LEVEL + "name = Vault\npar_seconds = 90\n" + MAP)
        (self.scratch / "lock/lock.lua").write_bytes(b"\xef\xbb\xbf" + SCRIPT.replace("\n", "\r\n").encode())
        self.assert_proved()

    def test_a_run_of_the_whole_pack_serves(self):
        self.write("lock/0.ini", "[level]\ncoins = 0\n[map]\n#####\n#SKD#\n#####\n#####\n#####\n")
        self.record(("right", "wait 6", "right", "wait 100", "continue", *WIN), "lock")
        self.assert_proved()

    def test_a_changed_script_leaves_the_level_undecided(self):
        self.record()
        self.write("lock/lock.lua", SCRIPT.replace("7000", "7001"))
        level, problems = self.assert_refused("before this level or its script was changed")
        self.assertIsNone(level["solvable"])
        self.assertIn('"proof = FILE.replay"', problems[1]["message"])

    def test_each_refusal_names_its_cause(self):
        self.make_it_easy()
        self.assert_refused("won.replay")
        self.record(("wait 10",))
        self.assert_refused("the level is not won in it")
        self.record(("up", "wait 100"))
        self.assertEqual(self.check()[1], [])
        self.write("lock/1.ini", LEVEL + MAP.replace("#...#", "#..##", 1))
        self.assert_refused("recorded on another level")
        self.write("lock/1.ini", LEVEL + MAP)
        proof = self.scratch / "lock/won.replay"
        proof.write_bytes(proof.read_bytes()[:-5])
        self.assert_refused("damaged|cut")
        self.sim("--game", "tower", "--record", proof, commands=("wait 1",))
        self.assert_refused('the game "tower"')

    def test_a_win_that_needs_an_earlier_level_does_not_count(self):
        self.write("lock/lock.lua", "function on_step() if game.coins() == 1 then game.win() end end\n")
        self.write("lock/0.ini", "[map]\n######\n#SoKD#\n######\n######\n######\n")
        self.record((*("right", "wait 6") * 3, "wait 100", "continue", "up", "wait 100"), "lock")
        self.assert_refused("brought from earlier levels")
