"""Resting at the campfire: by keyboard, pad and pointer, in `sim`, and through replays and saved runs."""

from support import boards
from support.hands import MenuTest, PadHands, PointerHands
from support.harness import ProgramTest

PACK = """\
[pack]
mode = endless
[level]
script = rules.lua
starting_wallet = 9
shift_seconds = 50
[endless]
mirror = off
[rest]
every = 1
relic = 4
redraw = 2
""" + "".join(f"[relic]\nid = {name}\n" for name in "abcdef")

RULES = """\
function on_start()
  for _, id in ipairs({ "a", "b", "c", "d", "e", "f" }) do
    if game.has_relic(id) then state[id] = 1 end
  end
end
"""

CLEAR = ("right", "right", "wait 100")


def write_pack(test):
    test.write("pack/pack.ini", PACK)
    test.write("pack/rules.lua", RULES)
    test.write("pack/01.ini", boards.DASH)


class SimTest(ProgramTest):
    def setUp(self):
        super().setUp()
        write_pack(self)

    def test_the_choices_reach_the_script_of_the_next_level(self):
        commands = (*CLEAR, "rest", "redraw", "take 2", "take 1", "continue")
        *_, done, rest, redrawn, _, bought, playing = self.sim("--level", "pack", "--seed", 5, commands=commands)
        self.assertEqual((done["phase"], done["rest_due"], done["rest"]), ("level_done", True, None))
        self.assertEqual((rest["phase"], rest["rest"]["relic_price"], rest["rest"]["redraw_price"]), ("rest", 0, 2))
        offers = redrawn["rest"]["offers"]
        self.assertEqual(sorted(rest["rest"]["offers"] + offers), list("abcdef"))
        self.assertEqual((bought["relics"], bought["wallet"]), ([offers[1], offers[0]], 9 - 2 - 4))
        self.assertEqual(playing["script"], {offers[0]: 1, offers[1]: 1})

    def test_a_relic_that_chat_chose_verifies_and_marks_the_run(self):
        commands = (*CLEAR, "rest", "vote 2", "continue")
        *_, rest, _, playing = self.sim("--level", "pack", "--record", "a.replay", commands=commands)
        verdict = self.verify("a.replay")
        self.assertEqual(playing["relics"], [rest["rest"]["offers"][1]])
        self.assertEqual((verdict["final"]["relics"], verdict["steered"]), (playing["relics"], True))

    def test_a_choice_that_cannot_be_made_names_the_cause(self):
        for commands, cause in [(("take 1",), "none is due"), ((*CLEAR, "take sword"), '"sword" is not on offer')]:
            self.assertIn(cause, self.sim("--level", "pack", "--lang", "en", commands=commands)[-1]["error"])

    def test_a_solved_run_of_sonsuz_verifies_with_its_relics(self):
        self.output_of("solve", "--level", "sonsuz", "--seed", 1, "--record", "run.replay")
        state = self.verify("run.replay")["final"]
        self.assertEqual((state["level"], len(set(state["relics"]))), (20, 6))


class RestTest(MenuTest):
    def reach_rest(self):
        write_pack(self)
        game, hands = self.open("--level", "pack", "--seed", 5)
        hands.go("start", None)
        hands.dash("level-done")
        return game, hands

    def choose(self, game, hands):
        offers = hands.go("rest", "rest")["rest"]["offers"]
        before = game.wait(lambda status: offers[1] in status["targets"], "the offers")["targets"]
        hands.pick(offers[1])
        after = game.wait_for(relics=[offers[1]], wallet=9, focus="continue")["targets"]
        self.assertEqual(list(after), list(before), "no new row moves the buttons")
        hands.pick("redraw")
        other = game.wait(lambda status: status["wallet"] == 7 and offers[0] not in status["targets"], "a new draw")
        second = other["rest"]["offers"][0]
        hands.pick(second)
        game.wait_for(relics=[offers[1], second], wallet=3)
        self.assertEqual(hands.go("continue", None)["script"], {offers[1]: 1, second: 1})

    def test_by_keyboard(self):
        self.choose(*self.reach_rest())

    def test_by_pad(self):
        pad = self.plug()
        game, _ = self.reach_rest()
        self.choose(game, PadHands(game, pad))

    def test_by_pointer(self):
        game, _ = self.reach_rest()
        self.choose(game, PointerHands(game))

    def test_a_run_that_was_left_at_the_fire_goes_on_there(self):
        game, hands = self.reach_rest()
        offers = hands.go("rest", "rest")["rest"]["offers"]
        game.wait(lambda status: offers[2] in status["targets"], "the offers")
        hands.pick(offers[2])
        left = game.wait_for(relics=[offers[2]])
        game.expect_clean_exit()

        game, hands = self.open("--level", "pack")
        hands.pick("resume")
        game.wait_for(relics=left["relics"], rest=left["rest"])
