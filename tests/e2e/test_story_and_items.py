"""Story cards and a level's own shop items, with each device alone and in `sim`."""

from support.hands import KeyboardHands, MenuTest, PadHands, PointerHands

LEVEL = """[level]
script = rules.lua
intro = One. | Two.
outro = The end.
light_radius = 2
time_limit_seconds = 600
starting_wallet = 3
[item]
id = junk
price = 9
[item]
id = ticket
price = 2
[map]
#####
#S..#
#####
#####
#####
"""
SCRIPT = 'function on_item(id) if id == "ticket" then game.add_score(7) game.win() end end\n'


class StoryAndItemsTest(MenuTest):
    def setUp(self):
        super().setUp()
        self.write("tale/rules.lua", SCRIPT)
        self.level = self.write("tale/tale.ini", LEVEL)

    def play_with(self, make_hands):
        game, _ = self.open("--level", self.level, "--size", "360x720")
        hands = make_hands(game)
        hands.go("start", "intro")
        hands.pick("next")
        game.wait(lambda status: "previous" in status["targets"], "the second page")
        game.wait_for(screen="intro", tick=0)
        hands.go("next", None)
        hands.shop()
        game.wait_for(screen="shop")
        hands.go("ticket", "outro")
        hands.go("next", "won")
        game.wait_for(wallet=1, score=7)
        hands.go("retry", None)
        game.wait_ticks(5)
        verified = self.verify(self.saved_replays()[0])["final"]
        self.assertEqual((verified["phase"], verified["score"]), ("won", 7))

    def test_by_keys(self):
        self.play_with(KeyboardHands)

    def test_by_pad(self):
        pad = self.plug()
        self.play_with(lambda game: PadHands(game, pad))

    def test_by_pointer(self):
        self.play_with(PointerHands)

    def test_sim_buys_by_id_and_waits_for_no_card(self):
        last = self.sim("--level", self.level, commands=("wait 10", "buy junk", "buy ticket", "wait 100"))[-1]
        self.assertEqual((last["phase"], last["wallet"], last["time_left"]), ("won", 1, 600 * 120 - 10))
        refusal = self.sim("--level", self.level, commands=("buy tiket",))[-1]
        self.assertIn("junk, ticket", refusal["error"])
