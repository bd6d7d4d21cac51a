"""Files that can be read in more than one way, or that come from a spreadsheet or another spelling."""

import json
import re
import unicodedata

from support.harness import SOURCE, ProgramTest

FILES = SOURCE / "tests/e2e/files/misread"
ROOM = ["#######", "#S.?.K#", "#.###.#", "#o...D#", "#######"]
ROAD = [".......", "S====..", "..*.=..", "....==E", "......."]
TOWER = "[level]\ngame = tower\n"
UNASSIGNED_EMOJI = "\U0001faff"


def drawn(rows):
    return "[map]\n" + "\n".join(rows) + "\n"


def on_words(change):
    """Changes each value that is a keyword or a decimal number."""
    pattern = r"(?m)^(game|mode|effect|shot|locked|shield|glow|sell|\w+_seconds) = (.+)$"
    return lambda text: re.sub(pattern, lambda found: f"{found[1]} = {change(found[2])}", text)


TYPINGS = {
    "capitals": on_words(str.upper),
    "full stops": on_words(lambda word: word + "."),
    "full width": on_words(lambda word: "".join(chr(ord(letter) + 0xFEE0) for letter in word)),
    "decimal commas": on_words(lambda word: word.replace(".", ",")),
    "comments": on_words(lambda word: word + " ; a note"),
    "quotes": lambda text: re.sub(r"(?m)^(\w+) = (.+)$", r'\1 = "\2"', text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "separate accents": lambda text: unicodedata.normalize("NFD", text),
    "blanks and old line ends": lambda text: text.replace("\n", "  \r"),
}


class ReadingsTest(ProgramTest):
    def check(self, path):
        run = self.call("check", path, "--json", "--lang", "en")
        self.assertEqual(run.returncode, 0, run.stdout)
        return json.loads(run.stdout)

    def warnings(self, path):
        return {problem["line"]: problem["message"] for problem in self.check(path)["problems"]}

    def reading_of(self, name, text):
        """A replay holds all that was read from the file, so equal bytes mean an equal reading."""
        path = self.write(f"{name}-folder/{name}", text)
        if name == "pack.ini":
            self.write(path.with_name("01.ini"), "[level]\nwidth = 7\n")
            self.write(path.with_name("02.ini"), "[level]\nwidth = 9\n")
        self.output_of("sim", "--level", path, "--record", "a.replay", stdin="wait 1\n")
        return (self.scratch / "a.replay").read_bytes()

    def test_a_separator_and_three_digits_names_both_readings(self):
        self.assertIn("can mean 1 or 1000, and is read as 1;", self.warnings(FILES / "thousands.ini")[8])

    def test_rows_without_a_header_ask_for_it(self):
        self.assertIn("write [map]", self.warnings(FILES / "map-without-header.ini")[4])

    def test_text_that_a_comment_cuts_shows_its_quotes(self):
        warnings = self.warnings(FILES / "hash-in-name.ini")
        self.assertIn('name = "Room # 2"', warnings[2])
        self.assertIn('hint = "Run ; then wait"', warnings[3])
        self.write("pack/01.ini", drawn(ROOM))
        self.write("pack/pack.ini", '[pack]\nname = "A # 2" ; quoted\nauthor = Ada ; Can\n')
        self.assertEqual(list(self.warnings("pack")), [3])

    def test_the_game_warns_on_screen_too(self):
        for name, words in (("thousands.ini", "1 or 1000"), ("map-without-header.ini", r"write \[map\]")):
            with self.subTest(name):
                game = self.play("--level", FILES / name, "--lang", "en")
                game.allow_messages(words)
                game.wait_notice(words)

    def test_spreadsheet_rows_give_the_typed_map(self):
        for name in ("spreadsheet-tabs.ini", "spreadsheet-semicolons.ini"):
            result = self.check(FILES / name)
            self.assertEqual([result["levels"][0]["width"], result["levels"][0]["height"]], [7, 5])
        for head, rows in (("", ROOM), (TOWER, ROAD)):
            typed = self.reading_of("a.ini", head + drawn(rows))
            for separator in "\t,;":
                for quote in ("", '"'):
                    with self.subTest(head=head, separator=separator, quote=quote):
                        pasted = [separator.join(quote + cell + quote for cell in row) for row in rows]
                        self.assertEqual(self.reading_of("a.ini", head + drawn(pasted)), typed)

    def test_an_empty_first_column_that_turns_rows_into_comments_is_named(self):
        for head, rows, separator in (("", ROOM, ";"), ("", ROOM, ""), (TOWER, ROAD, ";")):
            hidden = [";" + separator.join(row) for row in rows]
            message = self.refusal_of("sim", "--level", self.write("a.ini", head + drawn(hidden)), "--lang", "en")
            self.assertRegex(message, rf"^.*a\.ini:{len(head.splitlines()) + 2}: .*empty first column\n$")
            self.assertEqual(self.reading_of("a.ini", head + drawn(hidden + rows)),
                             self.reading_of("a.ini", head + drawn(rows)))

    def test_a_whole_level_may_be_saved_from_a_spreadsheet(self):
        for head, rows in ((["[level]", "name = A", "seed = 4", ""], ROOM), ([*TOWER.splitlines(), "name = B"], ROAD)):
            typed = self.reading_of("a.ini", "\n".join([*head, drawn(rows)]))
            for separator in "\t,;":
                with self.subTest(head=head, separator=separator):
                    lines = [line + separator * 6 for line in [*head, "[map]"]] + [separator.join(row) for row in rows]
                    self.assertEqual(self.reading_of("a.ini", "\r\n".join(lines)), typed)

    def test_american_spellings_load_as_the_british_do(self):
        american = (FILES / "us-spelling.ini").read_text("utf-8")
        british = american.replace("color", "colour").replace("armor", "armour")
        self.assertEqual(self.reading_of("a.ini", american), self.reading_of("a.ini", british))

    def test_a_pack_that_had_its_own_use_for_id_and_version_still_loads(self):
        self.write("pack/01.ini", drawn(ROOM))
        self.write("pack/pack.ini", f"[pack]\nid = {'x' * 81}\nversion = 1\nversion = 2\n")
        warnings = self.warnings("pack")
        self.assertIn("shorten it to 80", warnings[2])
        self.assertIn("set twice", warnings[4])

    def test_a_maze_level_may_name_its_game(self):
        self.assertEqual(self.warnings(self.write("a.ini", "[level]\ngame = Maze\n" + drawn(ROOM))), {})
        self.write("pack/pack.ini", "[pack]\ngame = maze")
        self.write("pack/01.ini", TOWER + drawn(ROOM))
        self.assertRegex(self.warnings("pack")[2], "maze.* ignored")

    def test_languages_that_the_game_lacks_are_named(self):
        warnings = self.warnings(FILES / "unknown-language.ini")
        self.assertEqual(list(warnings), [3, 4, 5])
        self.assertIn('no language "tk"', warnings[4])

    def test_letters_that_the_fonts_lack_are_named(self):
        message = self.warnings(FILES / "missing-glyphs.ini")[2]
        self.assertIn("迷 宮", message)
        self.assertNotIn("Л", message)

    def test_an_emoji_newer_than_the_font_is_called_so_and_has_a_stand_in(self):
        maze = self.write("maze.ini", f"[theme]\nplayer_image = {UNASSIGNED_EMOJI}\n{drawn(ROOM)}")
        self.assertIn("newer than the font", self.warnings(maze)[2])
        pictures = []
        for emoji in ("❓", UNASSIGNED_EMOJI):
            tower = self.write("tower.ini", f"{TOWER}[theme]\nentrance = {emoji}\n{drawn(ROAD)}")
            self.call("shot", "--level", tower, "--screen", "teaching", "--size", "320x180", "-o", "a.png")
            pictures.append((self.scratch / "a.png").read_bytes())
        self.assertIn("newer than the font", self.warnings(tower)[4])
        self.assertEqual(*pictures)

    def test_a_file_reads_the_same_however_it_was_typed_and_saved(self):
        for name in ("maze.ini", "pack.ini", "tower.ini"):
            text = (FILES.with_name("typed") / name).read_text("utf-8")
            expected = self.reading_of(name, text)
            for change, apply in TYPINGS.items():
                with self.subTest(name=name, change=change):
                    self.assertNotEqual(apply(text), text)
                    self.assertEqual(self.reading_of(name, apply(text)), expected)
