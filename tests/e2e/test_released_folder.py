"""What a player stored with the first release opens whole."""

import json
import re
import shutil

from support import boards
import test_online
from support.harness import KEPT_REPLAYS, SOURCE, wait_until

RELEASED = SOURCE / "tests/released/player"
EXPECTED = json.loads((RELEASED / "expected.json").read_bytes())


def sections_of(path):
    """Each section as a set of its lines."""
    text = path.read_text("utf-8").replace("; --- end ---", "")
    return [set(part.strip().splitlines()) for part in re.split(r"(?m)^(?=\[)", text) if "[file]" not in part]


class ReleasedFolderTest(test_online.OnlineTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASED / "folder", self.user_folder)
        self.front = self.serve()
        self.front.mood = "down"
        account = self.user_folder / "online.ini"
        self.write(account, re.sub(r"127\.0\.0\.1:\d+", self.front.address, account.read_text("utf-8")))

    def test_every_replay_verifies_as_it_did(self):
        self.assertEqual([replay.name for replay in self.saved_replays()], sorted(EXPECTED["replays"]))
        for replay in self.saved_replays():
            expected, verified = EXPECTED["replays"][replay.name], self.verify(replay)
            self.assertEqual({name: verified[name] for name in expected}, expected)

    def test_the_unsent_score_goes_out_under_the_stored_account(self):
        self.open()
        request = ("/v1/scores", "Bearer 01KX-K0J1-7MZB-V9MA-MND6")
        wait_until(lambda: request in self.front.requests, lambda: f"the score among {self.front.requests}")

    def test_the_tower_run_goes_on_where_it_was_left(self):
        game, hands = self.open("--game", "tower")
        resumed = hands.go("resume", "paused")
        resumed["towers"] = [{name: tower[name] for name in ("kind", "level", "cell")} for tower in resumed["towers"]]
        self.assertEqual({name: resumed[name] for name in EXPECTED["tower"]}, EXPECTED["tower"])

    def test_an_old_score_that_cannot_be_judged_leaves_the_outbox_with_a_notice(self):
        self.front.mood = (422, b'{"code": "foreign_levels", "error": "not the levels of this server"}')
        for mark in self.user_folder.glob("outbox/*"):
            mark.unlink()
        replay = shutil.copy(KEPT_REPLAYS / "tower-rebuying-1.replay", self.user_folder / "replays/old.replay")
        mark = self.write(self.user_folder / "outbox/old.replay", "")
        game, hands = self.open("--lang", "en")
        game.wait_notice("earlier version of the game")
        wait_until(lambda: not mark.exists(), lambda: "the score to leave the outbox")
        self.assertTrue(self.verify(replay)["ok"])

    def test_both_campaigns_go_on_at_their_second_level(self):
        for pack, card, wallet in [("seruven", "intro", 3), (self.user_folder / "levels/Işık yolu.zip", None, 0)]:
            game, hands = self.open("--level", pack)
            status = hands.go("start", card)
            self.assertEqual((status["level"], status["wallet"]), (2, wallet))
            game.expect_clean_exit()

    def test_an_unfinished_maze_replay_can_be_continued(self):
        game, hands = self.open()
        hands.go("replays", "replays")
        hands.go("replay-3", "replay")
        hands.pick("resume")
        game.wait_for(seed_code="AP6-1S4-THZ", pack="Endless", screen="level-done")

    def test_nothing_is_lost_when_the_files_are_written_again(self):
        names = ["settings.ini", "records.ini", "progress.ini"]
        self.write("pack/pack.ini", "[pack]\nmode = campaign\n")
        self.write("pack/01.ini", "[level]\nshift_seconds = 50\n" + boards.DASH[boards.DASH.index("[map]"):])
        game, hands = self.open("--level", "pack")
        hands.open_settings("game")
        hands.pick("ghost")
        hands.back_to("settings", "title")
        hands.go("start", None)
        hands.dash()
        game.expect_clean_exit()
        for name in names:
            before, after = sections_of(RELEASED / "folder" / name), sections_of(self.user_folder / name)
            self.assertNotEqual(before, after, f"{name} was not written")
            for section in before:
                kept = {"quality = automatic" if line == "glow_quality = high" else line for line in section}
                self.assertTrue(any(kept - {"ghost = on"} <= other for other in after), f"{name} lost {section}")
