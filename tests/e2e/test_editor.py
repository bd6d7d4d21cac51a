import json
import signal
import struct
import subprocess
import zlib

from support import bot
from support.devices import EV_KEY, PAD_BUTTONS, Keyboard, Pad, Pointer
from support.harness import ProgramTest, not_in_quick_loop, wait_until

HEAD = "; Benim bölümüm\n[level]\nmood = calm ; not a key\n\n[map]\n"
ROOM = ["#######", "#S...K#", "#.....#", "#....D#", "#######"]


def text_of(rows, head="[map]\n"):
    return head + "".join(f"{row}\n" for row in rows)


def png_of(rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    colours = {"#": "000000", ".": "ffffff", "S": "00ff00", "D": "ff0000", "K": "ff00ff"}
    pixels = bytes.fromhex("".join("00" + "".join(colours[mark] for mark in row) for row in rows))
    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [b"IHDR" + header, b"IDAT" + zlib.compress(pixels), b"IEND"]))


class EditorTest(ProgramTest):
    def edit(self, text=text_of(ROOM), **environment):
        self.level = self.write("level.ini", text)
        self.game = self.play("edit", self.level, **environment)
        self.pointer, self.keys = Pointer(self.game), Keyboard(self.game)
        self.game.wait_for(screen="editor")

    def see(self, target):
        return self.game.wait(lambda status: target in status["targets"], f"the target {target}")

    def click(self, *targets_and_screens):
        for target, screen in targets_and_screens:
            self.pointer.click(target)
            self.game.wait_for(screen=screen)

    def drag(self, start, end, button=1):
        targets = self.see("last-cell")["targets"]
        (left, top), (right, _) = targets["first-cell"], targets["last-cell"]
        size = (right - left) / (len(ROOM[0]) - 1)
        move = ["mousemove", "--window", self.game.window]
        first, last = ([*move, round(left + x * size), round(top + y * size)] for x, y in (start, end))
        self.game.xdotool(*first, "mousedown", button, *last, "mouseup", button)

    def expect_file(self, text):
        wait_until(lambda: self.level.read_text("utf-8") == text, lambda: f"{text}in\n{self.level.read_text('utf-8')}")

    def win_the_test(self, step):
        self.game.wait_for(screen="editor-test", phase="playing")
        self.assertEqual(bot.play_level(self.game, step)["phase"], "won")

    def test_a_level_is_drawn_undone_redone_saved_checked_and_won(self):
        self.edit(text_of(ROOM, HEAD))
        self.see("verdict-winnable")
        self.drag((3, 1), (3, 3))
        self.see("verdict-not-winnable")
        self.keys.tap("ctrl+z")
        self.see("verdict-winnable")
        self.keys.tap("ctrl+y")
        self.see("verdict-not-winnable")
        self.drag((3, 3), (3, 3), button=3)
        self.pointer.click("coin")
        self.drag((1, 2), (1, 3))
        self.keys.tap("ctrl+s")
        self.expect_file(text_of(["#######", "#S.#.K#", "#o.#..#", "#o...D#", "#######"], HEAD))
        self.assertEqual(json.loads(self.output_of("check", self.level, "--json"))["levels"][0]["steps"], 10)

        self.keys.tap("F5")
        self.win_the_test(self.keys.step)
        self.keys.tap("F5")
        self.game.wait_for(screen="editor")
        self.assertEqual([*self.scratch.rglob("*replay*"), *self.scratch.rglob("records*")], [])

    def test_the_pad_alone_paints_names_saves_and_wins(self):
        devices = self.scratch / "input"
        devices.mkdir()
        pad = Pad(devices)
        self.addCleanup(pad.unplug)
        self.edit(**Pad.environment(devices))

        def press(*buttons, **expected):
            for button in buttons:
                (pad.step if button.islower() else pad.tap)(button)
            self.game.wait_for(**expected)

        press("right", "up")
        self.see("cursor-3-1")
        pad.report(EV_KEY, PAD_BUTTONS["A"], 1)
        press("down", "down")
        pad.report(EV_KEY, PAD_BUTTONS["A"], 0)
        self.see("verdict-not-winnable")
        pad.pull("LT")
        self.see("verdict-winnable")
        pad.pull("RT")
        self.see("verdict-not-winnable")
        press("B", "LB", *["RB"] * 7, "left", "A")  # erases, and turns the brushes back by one and on to the coin
        self.see("verdict-winnable")

        press("Start", screen="editor-menu", focus="test")
        press("down", "down", focus="keys")
        press("A", focus="level")
        press("A", focus="name")
        press("A", focus="key-a")
        press("right", "right", "right", "A", "A", "Y", "down", "left", "A", focus="key-ı")
        press("down", "down", "down", "down", focus="accept")
        press("A", screen="editor-section")
        press("B", "B", screen="editor")
        press("Start", focus="test")
        press("down", "A", screen="editor")
        drawn = ["#######", "#S.#.K#", "#..#..#", "#.o..D#", "#######"]
        self.expect_file(text_of(drawn, "[level]\nname = çı\n\n[map]\n"))
        pad.tap("X")
        self.win_the_test(pad.step)
        press("X", screen="editor")

    def test_a_bad_value_is_refused_and_a_plate_is_placed_on_the_board(self):
        self.edit()
        self.keys.tap("F2")
        self.click(("shop", "editor-section"), ("compass", "editor-entry"))
        self.game.xdotool("type", "x7\n")
        self.keys.tap("BackSpace", "BackSpace", "9", "Return")
        self.game.wait_for(screen="editor-section")
        self.keys.tap("Escape", "Escape")
        self.game.wait_for(screen="editor")
        self.keys.tap("F3")
        self.click(("add-plate", "editor-section"), ("cell", "editor-entry"), ("pick", "editor-pick"))
        self.drag((4, 2), (4, 2))
        self.game.wait_for(screen="editor-section")
        self.keys.tap("Escape", "Escape")
        self.click(("save", "editor"))
        self.expect_file(text_of(ROOM, "[shop]\ncompass = 9\n\n[map]\n") + "\n[plate]\ncell = 4,2\n")

    def test_portals_are_painted_by_pointer_and_keyboard_and_the_level_is_won_through_them(self):
        self.edit(text_of(["#######", "#S.#.K#", "#..#..#", "#..#.D#", "#######"]))
        self.see("verdict-not-winnable")
        self.pointer.click("portal")
        self.drag((1, 2), (2, 1))
        self.see("verdict-broken")
        self.keys.tap("1", "8", "Right", "Right")
        self.see("cursor-4-1")
        self.keys.tap("Return")
        self.see("verdict-winnable")
        self.keys.tap("ctrl+s")
        drawn = ["#######", "#Sa#aK#", "#..#..#", "#..#.D#", "#######"]
        self.expect_file(text_of(drawn, "[tile]\nmark = a\nkind = portal\n\n[map]\n"))
        self.keys.tap("F5")
        self.game.wait_for(screen="editor-test", phase="playing")
        for way in ("right", "right", "down", "down"):
            self.keys.step(way)
        self.game.wait_for(phase="won")

    def test_a_switch_is_linked_by_pointer_and_a_patrol_drawn_by_keyboard(self):
        self.edit(text_of(["#######", "#S.#.K#", "#..#..#", "#..#.D#", "#######"]))
        self.click(("switch", "editor"), ("link", "editor"))
        self.drag((2, 1), (3, 1))
        self.see("verdict-winnable")
        self.click(("patrol", "editor"))
        self.keys.tap("Left", "Down")
        self.see("cursor-2-2")
        self.game.xdotool("keydown", "Return", "key", "Down", "key", "Left", "keyup", "Return")
        self.see("cursor-1-3")
        self.click(("select", "editor"))
        self.drag((3, 1), (3, 1))
        self.game.wait_for(screen="editor-section")
        self.click(("open", "editor-entry"), ("off", "editor-section"))
        self.keys.tap("Escape")
        self.click(("save", "editor"))
        head = (
            "[tile]\nmark = a\nkind = switch\ngroup = 1\n\n[tile]\nmark = b\nkind = gate\ngroup = 1\nopen = off\n\n"
            "[actor]\nkind = patrol\ncell = 2,2\npath = 2,2 2,3 1,3\n\n[map]\n"
        )
        self.expect_file(text_of(["#######", "#Sab.K#", "#..#..#", "#..#.D#", "#######"], head))

    def test_pack_ini_is_opened_from_a_level_and_its_new_tile_painted_there(self):
        manifest = self.write("pack.ini", "; ours\n[pack]\nname = Mine\n")
        self.edit()
        self.keys.tap("F7")
        self.see("verdict-loads")
        self.click(("ice", "editor-section"))
        self.keys.tap("Escape")
        self.click(("switch-file", "editor-unsaved"), ("save", "editor"))
        self.see("verdict-winnable")
        self.assertEqual(manifest.read_text("utf-8"), "; ours\n[pack]\nname = Mine\n\n[tile]\nmark = a\nkind = ice\n")
        self.click(("ice", "editor"))
        self.drag((2, 2), (3, 2))
        self.keys.tap("ctrl+s")
        self.expect_file(text_of(["#######", "#S...K#", "#.aa..#", "#....D#", "#######"]))

    def test_painting_on_a_spreadsheets_map_asks_and_leaves_that_file_alone(self):
        cells = "".join(",".join(row) + "\n" for row in ROOM)
        sheet = self.write("room.csv", cells)
        self.edit("[level]\nmap_file = room.csv\n")
        self.see("verdict-winnable")
        self.drag((2, 2), (2, 2))
        self.game.wait_for(screen="dialog")
        self.click(("copy", "editor"), ("save", "editor"))
        self.expect_file(text_of(ROOM, "[level]\n\n[map]\n"))
        self.assertEqual(sheet.read_text("utf-8"), cells)

    @not_in_quick_loop
    def test_a_bright_backdrop_does_not_show_behind_the_prompts(self):
        self.write("sky.glsl", "void mainImage(out vec4 c, in vec2 at) { c = vec4(1, 0, 0, 1); }")
        level = self.write("level.ini", text_of(ROOM, "[theme]\nbackground_shader = sky.glsl\n[map]\n"))
        picture = self.scratch / "editor.png"
        self.output_of("shot", "--level", level, "--screen", "editor", "--size", "1280x720", "-o", picture)

        def redness_range(y):
            decode = ["ffmpeg", "-nostdin", "-v", "error", "-i", picture, "-vf", f"crop=200:2:510:{y}"]
            pixels = subprocess.check_output([*decode, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"])
            redness = [red - blue for red, blue in zip(pixels[0::3], pixels[2::3])]
            return min(redness), max(redness)

        self.assertGreater(redness_range(716)[0], 150)
        self.assertLess(redness_range(692)[1], 20)

    def test_a_broken_file_opens_and_is_mended(self):
        self.edit(text_of(ROOM, "[level]\noops\n[map]\n"))
        self.see("verdict-broken")
        self.click(("test", "editor-problems"), ("problem-1", "editor-entry"), ("reset", "editor-problems"))
        self.keys.tap("Escape")
        self.see("verdict-winnable")
        self.keys.tap("ctrl+s")
        self.expect_file(text_of(ROOM, "[level]\n[map]\n"))

    def test_a_painted_map_becomes_a_drawn_one(self):
        (self.scratch / "map.png").write_bytes(png_of(ROOM))
        self.edit("[level]\nmap_image = map.png\n")
        self.keys.tap("F4")
        self.click(("draw", "editor-size"))
        self.see("generate")
        self.keys.tap("Escape")
        self.click(("save", "editor"))
        self.expect_file(text_of(ROOM, "[level]\n\n[map]\n"))

    @not_in_quick_loop
    def test_closing_with_unsaved_work_asks(self):
        self.start_window_manager()
        self.edit()
        self.keys.tap("Return")
        self.see("save")
        self.keys.tap("alt+F4")
        self.game.wait_for(screen="editor-unsaved")
        self.click(("back", "editor"))
        self.keys.tap("alt+F4")
        self.game.wait_for(screen="editor-unsaved")
        self.pointer.click("discard")
        self.assertEqual(self.game.process.wait(60), 0)
        self.assertEqual([path.read_text("utf-8") for path in self.scratch.glob("level*")], [text_of(ROOM)])

    def drafts(self):
        return list(self.user_folder.glob("drafts/*.draft"))

    def reopen_and_restore(self):
        self.game = self.play("edit", self.level)
        self.pointer, self.keys = Pointer(self.game), Keyboard(self.game)
        self.see("restore")
        self.click(("restore", "editor"), ("save", "editor"))
        wait_until(lambda: "#.#...#" in self.level.read_text("utf-8"), lambda: "the wall in the file")
        wait_until(lambda: not self.drafts(), lambda: "the draft to go")

    def test_unsaved_work_is_offered_however_the_program_ended(self):
        for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
            with self.subTest(ending=ending):
                self.edit()
                self.keys.tap("Return")
                self.see("undo")
                wait_until(self.drafts, lambda: "a draft")
                self.game.process.send_signal(ending)
                self.assertEqual(self.game.process.wait(60), -ending if ending == signal.SIGKILL else 0)
                self.game.process.returncode = 0  # the harness expects a clean exit
                self.assertEqual(self.level.read_text("utf-8"), text_of(ROOM))
                self.reopen_and_restore()
                self.game.expect_clean_exit()

    def test_work_that_the_first_release_rescued_is_offered(self):
        self.level = self.write("level.ini", text_of(ROOM))
        rescued = self.write("level.ini.unsaved", text_of(ROOM).replace("#.....#", "#.#...#"))
        self.reopen_and_restore()
        self.assertFalse(rescued.exists())

    def test_a_new_level_that_was_never_saved_is_listed(self):
        self.game = self.play()
        self.pointer = Pointer(self.game)
        self.see("tab-workshop")
        self.click(("editor", "editor-files"), ("new", "editor"))
        self.drag((1, 3), (2, 3))
        wait_until(self.drafts, lambda: "a draft")
        self.game.expect_clean_exit()
        self.game = self.play()
        self.pointer = Pointer(self.game)
        self.see("tab-workshop")
        self.click(("editor", "editor-files"), ("draft-1", "dialog"), ("discard", "editor"))
        self.assertEqual(self.drafts(), [])

    def test_a_file_that_is_no_level_is_refused(self):
        for name, text in [("map.tmx", '<?xml version="1.0"?>\n<map width="7">\n</map>\n'),
                           ("desktop.ini", "[.ShellClassInfo]\nIconIndex=0\n"), ("notes.ini", "buy milk\n"),
                           ("README.md", "# Title\n"), ("run.sh", "width=3\nls\n"), ("gtk.conf", "[theme]\n")]:
            self.assertIn("[map]", self.refusal_of("edit", self.write(name, text)))

    def test_saving_keeps_the_mode_and_asks_about_a_read_only_file(self):
        self.edit()
        self.level.chmod(0o400)
        self.keys.tap("Return")
        self.keys.tap("ctrl+s")
        self.game.wait_for(screen="dialog")
        self.expect_file(text_of(ROOM))
        self.click(("overwrite", "editor"))
        self.assertIn("#.#...#", self.level.read_text("utf-8"))
        self.assertEqual(self.level.stat().st_mode & 0o777, 0o600)

    def test_saving_over_someone_elses_change_asks(self):
        self.edit()
        self.keys.tap("Return")
        self.see("save")
        self.write("level.ini", text_of(ROOM, HEAD))
        self.keys.tap("ctrl+s")
        self.game.wait_for(screen="editor-stale")
        self.expect_file(text_of(ROOM, HEAD))
        self.click(("overwrite", "editor"))
        self.assertIn("#.#...#", self.level.read_text("utf-8"))

    def test_a_packs_levels_are_offered_and_a_new_one_joins_them(self):
        self.output_of("new", "pack")
        self.game = self.play("edit", "pack")
        self.pointer = Pointer(self.game)
        self.see("02.ini")
        self.click(("new", "editor"), ("save", "editor"), ("menu", "editor-menu"), ("leave", "editor-files"))
        self.see("03.ini")
        self.assertEqual(len(json.loads(self.output_of("check", "pack", "--json"))["levels"]), 3)

    def test_a_zip_is_refused_with_the_way_round(self):
        self.assertIn("unzip", self.refusal_of("edit", self.write("pack.zip", ""), "--lang", "en"))
