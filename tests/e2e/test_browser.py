"""Packs are found in the user's folder, or dropped on the window."""

from support import boards
from support.devices import Pointer
from support.hands import MenuTest

MANIFEST = "[pack]\nname = {}\n"
BROKEN = "[level]\n\ncoins = plenty\n"


class BrowserTest(MenuTest):
    """The list begins with Klasik, as pack-1."""

    def setUp(self):
        super().setUp()
        self.use_own_data()
        self.levels = self.user_folder / "levels"

    def write_pack(self, folder, name, *levels):
        for number, level in enumerate(levels, 1):
            self.write(folder / f"{number}.ini", level)
        return self.write(folder / "pack.ini", MANIFEST.format(name)).parent

    def play_pack(self, hands, target, name):
        self.assertEqual(hands.go(target, "levels")["pack"], name)
        hands.go("level-1", None)
        hands.dash()
        hands.go("menu", "title")
        hands.go("packs", "packs")

    def test_a_folder_a_zip_and_a_lone_file_play_beside_a_broken_pack(self):
        self.write_pack(self.levels / "a Işık Ğ (2)", "Klasör", boards.DASH)
        self.write_pack(self.levels / "b", "Bozuk", boards.DASH, BROKEN)
        self.write_zip(self.levels / "c.ZIP", {"top/pack.ini": MANIFEST.format("Zip"), "top/1.ini": boards.DASH})
        self.write(self.levels / "Tek.ini", boards.DASH)
        self.write(self.levels / "notes.txt", "no pack")
        game, hands = self.open("--size", "360x720")
        targets = hands.go("packs", "packs")["targets"]
        self.assertEqual(set(targets), {"back", "remove", *(f"pack-{number}" for number in range(1, 6))})
        hands.go("pack-3", "pack-faults")
        hands.back_to("packs")
        for target, name in [("pack-2", "Klasör"), ("pack-4", "Zip"), ("pack-5", "Tek")]:
            self.play_pack(hands, target, name)

    def test_the_open_list_follows_a_pack_that_is_added_mended_and_removed(self):
        game, hands = self.open()
        self.assertNotIn("pack-2", hands.go("packs", "packs")["targets"])
        level = self.write(self.levels / "new/1.ini", BROKEN)
        game.wait(lambda status: "pack-2" in status["targets"], "the new pack")
        hands.go("pack-2", "pack-faults")
        hands.back_to("packs")
        level.write_text(boards.DASH, "utf-8")
        marker = self.write(self.levels / "other.ini", boards.ROOM)
        game.wait(lambda status: "pack-3" in status["targets"], "the list to be read again")
        self.play_pack(hands, "pack-2", "new")
        marker.unlink()
        game.wait(lambda status: "pack-3" not in status["targets"], "the pack to go")

    def test_later_pages_are_reached(self):
        for number in range(2, 13):
            self.write(self.levels / f"No {number}.ini", boards.DASH)
        game, hands = self.open()
        hands.go("packs", "packs")
        hands.focus_on("page")
        hands.step("left")
        game.wait(lambda status: "pack-12" in status["targets"], "the last page")
        self.play_pack(hands, "pack-12", "No 12")

    def test_a_run_from_a_later_level_is_saved_as_one(self):
        self.write_pack(self.levels / "three", "Üç", boards.ROOM, boards.DASH, boards.DASH)
        game, hands = self.open()
        hands.go("packs", "packs")
        hands.go("pack-2", "levels")
        self.assertEqual(hands.go("level-2", None)["level"], 2)
        hands.dash("level-done")
        hands.go("continue", None)
        hands.dash()
        (replay,) = self.saved_replays()
        final = self.verify(replay)["final"]
        self.assertEqual((final["phase"], final["level"], final["moves"]), ("won", 3, 4))

    def test_a_dropped_folder_zip_or_level_becomes_the_pack(self):
        packs = {
            "Klasör": self.write_pack(self.scratch / "Işık Ğ (2)", "Klasör", boards.DASH),
            "Zip": self.write_zip("a.zip", {"pack.ini": MANIFEST.format("Zip"), "1.ini": boards.DASH}),
            "Tek": self.write("lone.ini", "[level]\nname = Tek\n" + boards.DASH),
        }
        game, hands = self.open()
        for name, path in packs.items():
            Pointer(game).drop(path)
            game.wait_for(screen="title", pack=name)
            hands.go("start", None)
            hands.dash()

    def test_a_bad_drop_shows_its_reason_and_the_run_goes_on(self):
        game, hands = self.start(self.write("dash.ini", boards.DASH))
        for path, reason in [
            (self.write("broken.ini", BROKEN), r"broken\.ini:3: .*plenty"),
            (self.write("cut.replay", "LABIRENT"), r"cut\.replay: \w+"),
        ]:
            Pointer(game).drop(path)
            game.wait_message(reason)
            game.wait_notice(reason)
        hands.dash()

    def test_a_dropped_replay_is_shown_over_the_paused_run(self):
        dash = self.write("dash.ini", boards.DASH)
        self.output_of("sim", "--level", dash, "--record", "a.replay", stdin="right\nright\nwait 200\n")
        game, hands = self.start(self.write("room.ini", boards.ROOM))
        hands.step("up")
        game.wait_for(moves=1)
        Pointer(game).drop(self.scratch / "a.replay")
        game.wait_for(screen="viewer", watching=True, has_key=True, moves=2)
        hands.back_to("paused", None)
        game.wait_for(watching=False, phase="playing", player=[2, 1], moves=1)

    def test_a_dropped_zip_is_installed_once_and_other_files_get_advice(self):
        shared = self.write_zip("a.zip", {"pack.ini": MANIFEST.format("Zip"), "1.ini": boards.DASH})
        game, hands = self.open()
        for _ in range(2):
            Pointer(game).drop(shared)
            game.wait_for(screen="title", pack="Zip")
            hands.go("start", None)
        self.assertEqual([path.read_bytes() for path in (self.user_folder / "levels").iterdir()], [shared.read_bytes()])
        Pointer(game).drop(self.write("cat.png", "no level"))
        game.wait_notice(r"\.zip.*\.replay")

    def test_a_copied_seed_code_is_pasted_for_an_installed_pack(self):
        self.write(self.user_folder / "levels/own.ini", "[level]\nname = Benim\n")
        game, hands = self.open()
        code = hands.go("start", None)["seed_code"]
        hands.pause()
        game.wait_for(screen="paused")
        hands.pick("copy-seed")
        for paste in (lambda: hands.pick("paste"), lambda: hands.device.tap("ctrl+v")):
            hands.go("menu", "title")
            hands.go("packs", "packs")
            hands.go("pack-2", "levels")
            hands.go("seed", "seed")
            hands.focus_on("erase")
            paste()
            game.wait_for(focus="play")
            status = hands.go("play", None)
            self.assertEqual((status["pack"], status["seed_code"]), ("Benim", code))
            hands.pause()
            game.wait_for(screen="paused")
