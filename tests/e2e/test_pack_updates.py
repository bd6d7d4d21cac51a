"""A dropped zip updates an installed pack or joins it, and the pack list removes one, with each device."""

from support import boards
from support.devices import Pointer
from support.hands import KeyboardHands, MenuTest, PadHands, PointerHands


class PackUpdateTest(MenuTest):
    def setUp(self):
        super().setUp()
        self.use_own_data()

    def version(self, number, title="Mini"):
        levels = {f"0{n}.ini": f"[level]\nname = L{n} v{number}\n{boards.DASH}" for n in (1, 2, 3)}
        manifest = f"[pack]\nname = {title}\nmode = campaign\n"
        return self.write_zip(f"v{number}/mini.zip", {"pack.ini": manifest, **levels})

    def files_in(self, folder):
        return {path.name: path.read_bytes() for path in (self.user_folder / folder).glob("*")}

    def drop(self, game, path, notice):
        Pointer(game).drop(path)
        game.wait_notice(notice)
        game.wait_for(screen="title")

    def continue_campaign(self, game, hands):
        """Returns the level that the map offers. The open pack is the first in the list."""
        hands.go("packs", "packs")
        hands.go("pack-1", "map")
        hands.play_chosen_level()
        return game.wait_for(screen=None)["level"]

    def leave_run(self, game, hands):
        hands.pause()
        game.wait_for(screen="paused")
        hands.go("menu", "title")

    def install_and_win(self, game, hands):
        self.drop(game, self.version(1), "Mini has been added")
        self.assertEqual(self.continue_campaign(game, hands), 1)
        hands.dash("level-done")

    def test_a_pack_that_is_dropped_on_the_title_is_one_press_from_starting(self):
        game, hands = self.open("--lang", "en")
        hands.focus_on("editor")
        self.drop(game, self.version(1), "Mini has been added")
        game.wait_for(focus="start")

    def update_and_remove(self, game, hands):
        self.install_and_win(game, hands)
        old, new = self.version(1), self.version(2)
        Pointer(game).drop(new)
        game.wait(lambda status: status["screen"] in ("dialog", "title"), "the drop")
        self.assertEqual(game.status()["screen"], "dialog")
        hands.go("update", "title")
        self.drop(game, new, "already")
        self.assertEqual(self.files_in("levels"), {"mini.zip": new.read_bytes()})
        self.assertEqual(list(self.files_in("old-packs")), [old.name])
        self.assertEqual(self.continue_campaign(game, hands), 2)
        self.leave_run(game, hands)

        hands.go("packs", "packs")
        hands.pick("remove")
        hands.go("pack-1", "dialog")
        hands.back_to("packs")
        self.assertEqual(list(self.files_in("levels")), ["mini.zip"])
        hands.go("pack-1", "dialog")
        self.assertEqual(hands.go("confirm", "title")["pack"], "Classic")
        self.assertEqual(self.files_in("levels"), {})
        self.assertEqual(self.files_in("old-packs")["mini-2.zip"], new.read_bytes())
        self.assertNotIn("remove", hands.go("packs", "packs")["targets"])

    def test_by_keyboard(self):
        game, _ = self.open("--lang", "en")
        self.update_and_remove(game, KeyboardHands(game))

    def test_by_pad(self):
        game, _ = self.open("--lang", "en")
        self.update_and_remove(game, PadHands(game, self.plug()))

    def test_by_pointer(self):
        game, _ = self.open("--lang", "en")
        self.update_and_remove(game, PointerHands(game))

    def test_an_unrelated_pack_of_a_deleted_one_s_file_name_starts_afresh(self):
        game, hands = self.open("--lang", "en")
        self.install_and_win(game, hands)
        game.expect_clean_exit()
        (self.user_folder / "levels/mini.zip").unlink()
        game, hands = self.open("--lang", "en")
        self.drop(game, self.version(2, "Other"), "Other has been added")
        self.assertEqual(self.continue_campaign(game, hands), 1)
