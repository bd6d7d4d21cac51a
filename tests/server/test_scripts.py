"""The server runs the scripts of its own packs, and no others."""

import shutil

from replays import record
from rig import NO_LIMITS, ServerTest

LEVEL = "[level]\nscript = rules.lua\ncoins = 0\n[map]\n#######\n#S.#KD#\n#.....#\n#.....#\n#######\n"
SCRIPT = "function on_step(x, y) if y == 2 then game.open(3, 1) end end"
WIN = "down\nup\nright\nright\nright\nright\nwait 100\n"


class Scripts(ServerTest):
    def write_pack(self, folder, script):
        pack = self.scratch / folder / "levels/zil"
        pack.mkdir(parents=True)
        (pack / "pack.ini").write_text("[pack]\nname = Zil\n")
        (pack / "01.ini").write_text(LEVEL)
        (pack / "rules.lua").write_text(script)
        return pack

    def setUp(self):
        super().setUp()
        self.honest = record("sim", "--level", self.write_pack("data", SCRIPT), lines=WIN)
        self.server = self.start(*NO_LIMITS, LABIRENT_DATA=str(self.scratch / "data"))
        self.token = self.server.join()

    def test_a_win_through_its_own_script_is_ranked(self):
        answer = self.accepted(self.server.send(self.honest, self.token))
        self.assertEqual(answer.pick("board", "score"), ("zil", self.honest.ticks))

    def test_a_zip_has_the_board_of_its_folder_and_only_one_beside_it(self):
        self.accepted(self.server.send(self.honest, self.token))
        pack = self.scratch / "data/levels/zil"
        shutil.make_archive(pack, "zip", pack)
        for _ in ("beside its folder", "alone"):
            server = self.start(LABIRENT_DATA=str(self.scratch / "data"))
            boards = server.call("GET", "/v1/boards")["boards"]
            self.assertEqual([(board["board"], board["total"]) for board in boards], [("zil", 1)])
            shutil.rmtree(pack, ignore_errors=True)

    def test_a_true_run_of_an_edited_script_is_refused(self):
        pack = self.write_pack("own", "function on_step(x) if x == 2 then game.win() end end")
        won, unfinished = (record("sim", "--level", pack, lines=lines) for lines in (WIN, "down\n"))
        self.refused(self.server.send(won, self.token), 422, "foreign_levels")
        self.refused(self.server.call("PUT", "/v1/saves/maze", bytes(unfinished), self.token), 422, "foreign_levels")

    def test_a_refusal_tells_another_version_of_its_pack_from_an_unknown_pack(self):
        pack = self.write_pack("own", SCRIPT + " -- edited")
        for title, is_known in (("Zil", True), ("Other", False)):
            (pack / "pack.ini").write_text(f"[pack]\nname = {title}\n")
            answer = self.server.send(record("sim", "--level", pack, lines=WIN), self.token)
            self.assertEqual(answer.pick("code", "other_version"), ("foreign_levels", is_known))

    def test_a_foreign_script_is_refused_before_it_is_run(self):
        """Had either been run, the refusal would be of the levels' bytes or of the run's result."""
        for script in ("while true do end", "this is not Lua"):
            course = self.honest.course.replace(SCRIPT.encode(), script.ljust(len(SCRIPT)).encode())
            self.assertNotEqual(course, self.honest.course)
            self.refused(self.server.send(self.honest.but(course=course), self.token), 422, "foreign_levels")
