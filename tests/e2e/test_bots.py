import json

from support.harness import BUILD, SOURCE, ProgramTest

BOTS = ("novice", "average", "expert")
EASY = "[level]\nshift_seconds = 8\nwarning_seconds = 3\n"
HARD = "[level]\nshift_seconds = 2\nwarning_seconds = 0.7\ncoins = 8\ncoins_required = 8\n"
UNWARNED = "[level]\nshift_seconds = 3\nwarning_seconds = 0\ncoins = 8\ncoins_required = 8\n"
WALLED_IN = "[level]\ncoins = 0\n[map]\n#######\n#S.#K.#\n#..####\n#D....#\n#######\n"
# The gate opens only for a player who walks away from it, to the plate.
SWITCH = (
    "[level]\ncoins = 0\nshift_seconds = 3600\nwarning_seconds = 1\n[plate]\ncell = 1,3\neffect = trigger\n"
    "[map]\n#########\n#...S#KD#\n#.#######\n#.#######\n#########\n"
    "[frame]\n#########\n#...S.KD#\n#.#######\n#.#######\n#########\n"
)


class BotsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.program = BUILD / "labirent-bots"

    def levels_of(self, *texts, runs):
        for number, text in enumerate(texts):
            self.write(f"pack/{number}.ini", text)
        return json.loads(self.output_of("pack", "--json", "--runs", runs))["levels"]

    def test_a_hard_level_ranks_above_an_easy_one_and_skill_tells(self):
        easy, hard = self.levels_of(EASY, HARD, runs=20)
        self.assertGreater(hard["difficulty"], easy["difficulty"] + 2)
        self.assertGreater(easy["novice"]["first_try"], 0.8)
        self.assertLess(hard["novice"]["first_try"], 0.3)
        self.assertGreater(hard["expert"]["first_try"], 0.6)
        self.assertEqual(sorted(BOTS, key=lambda bot: -hard[bot]["seconds"]), list(BOTS))

    def test_in_av_luring_pays_and_skill_tells(self):
        (board,) = json.loads(self.output_of(SOURCE / "levels/av/01-meydan.ini", "--json", "--runs", 6))["boards"]
        average = board["average"]["score"]
        self.assertGreater(average, 5 * board["flees"]["score"])
        self.assertGreater(board["expert"]["score"], 2.5 * board["novice"]["score"])
        for bot in ("idle", "spams", "circles", "camps", "dies"):
            self.assertLess(board[bot]["score"], average, bot)

    def test_no_bot_sees_a_layout_that_is_not_warned_of(self):
        sweep = "[sweep]\ndirection = right\nspeed = 5\n"
        warned = UNWARNED.replace("warning_seconds = 0", "warning_seconds = 3")
        levels = self.levels_of(UNWARNED, UNWARNED + sweep, warned, warned + sweep, runs=25)
        plain, swept, plain_warned, swept_warned = (level["novice"]["first_try"] for level in levels)
        self.assertLess(plain, plain_warned - 0.25)
        self.assertLess(swept, swept_warned - 0.25)

    def test_bots_find_a_switch_and_give_up_on_the_impossible(self):
        switch, walled_in = self.levels_of(SWITCH, WALLED_IN, runs=2)
        for bot in BOTS:
            self.assertEqual(switch[bot]["won"], 1)
            self.assertEqual((walled_in[bot]["won"], walled_in[bot]["seconds"]), (0, None))

    def test_sonsuz_grows_harder(self):
        result = json.loads(self.output_of(SOURCE / "levels/sonsuz", "--json", "--depths", 36, "--runs", 3))
        figures = [level["difficulty"] for level in result["levels"]]
        early, middle, late = (sum(figures[first : first + 12]) / 12 for first in (0, 12, 24))
        self.assertGreater(middle, early + 0.3)
        self.assertGreater(late, middle + 0.3)

    def test_relics_are_measured_alone_and_in_pairs(self):
        relics = "".join(f"[relic]\nid = {name}\n" for name in ("gift", "idle", "spare"))
        self.write("pack/pack.ini", f"[pack]\nmode = endless\n[level]\nscript = rules.lua\n{relics}")
        self.write("pack/rules.lua", "function on_key() if game.has_relic('gift') then game.add_coins(5) end end")
        self.write("pack/01.ini", "[level]\ncoins = 0\n[map]\n#####\n#SKD#\n#...#\n#...#\n#####\n")
        report = self.output_of("pack", "--relics", "--runs", 1)
        rows = {line.split("|")[0].strip(): line.split("|")[1:] for line in report.splitlines()}
        self.assertEqual(rows["idle"], rows["no relic"])
        self.assertEqual([rows[name][1].split()[2] for name in ("no relic", "gift")], ["0.0", "5.0"])
        self.assertIn("3 of 3 pairs to depth 200", report)

    def test_a_daily_run_grows_harder(self):
        result = json.loads(self.output_of(SOURCE / "levels/sonsuz", "--json", "--daily", "--runs", 40))
        first, second, third = (level["difficulty"] for level in result["levels"])
        self.assertTrue(first < second < third, result)

    def test_the_table_is_the_same_every_time(self):
        first, second = (self.output_of(SOURCE / "levels/klasik", "--runs", 3) for _ in range(2))
        self.assertIn("Apprentice", first)
        self.assertEqual(first, second)

    def test_bad_input_is_refused(self):
        for arguments in ((), ("a", "b"), ("a", "--runs"), ("a", "--runs", 0), ("a", "--daily", "--depths", 3)):
            self.assertIn("usage:", self.refusal_of(*arguments, status=2))
        self.assertIn("missing", self.refusal_of("missing"))

    def test_a_tower_map_gets_the_autopilot_with_each_handicap(self):
        road = "[map]\n.........\nS=====...\n....*=...\n.....===E\n.........\n"
        self.write("map.ini", "[level]\ngame = tower\n[rules]\nmost_towers = 6\n" + road)
        (result,) = json.loads(self.output_of("map.ini", "--json", "--runs", 3))["maps"]
        kinds = [f"only_{kind}" for kind in ("bow", "bomb", "frost", "sniper")]
        self.assertEqual(list(result), ["name", "mix", "no_merging", "random_placement", *kinds])
        self.assertGreater(result["mix"]["least"], result["no_merging"]["most"])
        self.assertIn("mix leads by", self.output_of("map.ini", "--runs", 1))
