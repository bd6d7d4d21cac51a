"""Proves the campaign's levels, and holds their par times and their manual page to the files."""

import json
import math
import re

from harness import SOURCE, TICKS_PER_SECOND, ProgramTest

PACK = SOURCE / "levels/seruven"
FILES = [PACK / f"{number:02}.ini" for number in range(1, 25)]


def value_of(path, key):
    return re.search(rf"^{key} = (.+)$", path.read_text("utf-8"), re.MULTILINE)[1]


def par_for(seconds):
    """The route with every coin and a fifth more, rounded up to a whole second."""
    return math.ceil(round(seconds * TICKS_PER_SECOND) * 6 / (5 * TICKS_PER_SECOND))


class CampaignTest(ProgramTest):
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
