import json

from support.harness import BUILD, SOURCE, ProgramTest

FILES = SOURCE / "tests/game/maze/level/files"
KLASIK = SOURCE / "levels/klasik"
WALLED_IN = (FILES / "refused/walled-in-key.ini").read_text("utf-8")
LOCALES = ("C.UTF-8", "tr_TR.UTF-8")


class CheckTest(ProgramTest):
    def check(self, path, **environment):
        run = self.call("check", path, "--json", "--lang", "en", **environment)
        result = json.loads(run.stdout)
        errors = [problem for problem in result["problems"] if problem["severity"] == "error"]
        self.assertEqual((run.returncode, result["ok"], run.stderr), (1 if errors else 0, not errors, ""))
        return result

    def places(self, result):
        return [(problem["file"], problem["line"], problem["severity"]) for problem in result["problems"]]

    def test_klasik_as_json(self):
        result = json.loads(self.output_of("check", KLASIK, "--json"))
        first = {
            "name": "Başlangıç",
            "width": 13,
            "height": 13,
            "shift_seconds": 6,
            "warning_seconds": 2,
            "coins": 3,
            "shop": {"compass": 5, "crystal": 4, "shield": 6},
            "solvable": True,
        }
        self.assertEqual((result["ok"], result["problems"]), (True, []))
        self.assertEqual({key: result["levels"][0][key] for key in first}, first)
        self.assertEqual([level["warning_seconds"] for level in result["levels"]], [2, 1.75, 1.5])
        for level in result["levels"]:
            self.assertEqual((level["solvable"], level["all_coins"], level["seeds"]), (True, True, 20))
            self.assertTrue(level["steps"] / 3 < level["seconds"] <= level["all_coins_seconds"])

    def test_text_has_a_line_a_level_and_problems_apart(self):
        lines = self.output_of("check", KLASIK).splitlines()
        self.assertEqual([line.split()[0] for line in lines], ["Başlangıç", "Çırak", "Usta"])
        self.write("a.ini", WALLED_IN)
        run = self.call("check", "a.ini", "--lang", "en")
        self.assertEqual((run.returncode, run.stdout), (1, "a (7×5): not winnable\n"))
        self.assertRegex(run.stderr, r"^a\.ini:3: .*the key at \(1,3\) is walled in")

    def test_the_sample_files(self):
        refused = {
            "word-for-number.ini": (3, "coins"),
            "zero-timer.ini": (3, "shift_seconds"),
            "repeated-key.ini": (4, "twice"),
            "huge-board.ini": (3, "width"),
            "newer-format.ini": (2, "newer"),
            "ragged-map.ini": (6, "row"),
            "walled-in-key.ini": (3, "key"),
            "empty.ini": (0, "empty"),
        }
        self.assertEqual(set(refused), {path.name for path in (FILES / "refused").iterdir()})
        self.environment["LOCPATH"] = str(BUILD / "locales")
        for locale in LOCALES:
            clean = self.check(FILES / "clean.ini", LC_ALL=locale)
            self.assertEqual((clean["ok"], clean["levels"][0]["shift_seconds"]), (True, 4.5))
            for path in (FILES / "same").iterdir():
                with self.subTest(locale=locale, file=path.name):
                    self.assertEqual(self.check(path, LC_ALL=locale)["levels"], clean["levels"])
            for name, (line, cause) in refused.items():
                with self.subTest(locale=locale, file=name):
                    result = self.check(FILES / "refused" / name, LC_ALL=locale)
                    self.assertEqual(self.places(result), [(name, line, "error")])
                    self.assertIn(cause, result["problems"][0]["message"])
            drawn = self.check(FILES / "drawn.ini", LC_ALL=locale)
            level = drawn["levels"][0]
            self.assertEqual([level[key] for key in ("width", "height", "coins", "solvable")], [7, 5, 1, True])
            self.assertEqual(drawn["problems"], [])
            misspelt = self.check(FILES / "misspelt-key.ini", LC_ALL=locale)
            self.assertEqual(self.places(misspelt), [("misspelt-key.ini", 3, "warning")])

    def test_a_broken_pack_lists_the_levels_that_load(self):
        self.write("Işık (2)/01.ini", "[shop]\ncompass = off\n")
        self.write("Işık (2)/02.ini", "[level]\ncoins = many\n")
        self.write("Işık (2)/more/03.ini", WALLED_IN)
        self.write("Işık (2)/pack.ini", "[pack]\ngame = MAZE\n")
        for path in ["Işık (2)", "Işık (2)/", "./Işık (2)/pack.ini", self.scratch / "Işık (2)"]:
            with self.subTest(path=path):
                result = self.check(path)
                self.assertEqual([level["solvable"] for level in result["levels"]], [True, False])
                self.assertIsNone(result["levels"][0]["shop"]["compass"])
                self.assertEqual(self.places(result), [("02.ini", 2, "error"), ("more/03.ini", 3, "error")])

    def test_an_unknown_game_and_a_missing_path_still_give_json(self):
        self.write("pack/pack.ini", "[pack]\nformat = 1\ngame = chess\n")
        self.write("pack/01.ini", "[level]\n")
        result = self.check("pack")
        self.assertEqual((result["levels"], self.places(result)), ([], [("pack.ini", 3, "error")]))
        self.assertRegex(result["problems"][0]["message"], "chess.*maze")
        result = self.check("nothing.ini")
        self.assertEqual((result["levels"], self.places(result)), ([], [("nothing.ini", 0, "error")]))

    def test_usage(self):
        self.refusal_of("check", status=2)
        self.refusal_of("check", "a", "b", status=2)
        self.assertIn("--json", self.output_of("check", "--help"))
