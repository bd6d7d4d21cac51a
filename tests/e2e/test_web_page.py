"""What the browser adds and takes away: the address, files, hidden tabs and WebGL's failures."""

import json

from support import boards
from support.harness import KEPT_REPLAYS, SOURCE, wait_until
from support.web import SMALL_WINDOW, WebTest

NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null;"
NO_FLOAT_TARGETS = """
const { getExtension } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.getExtension = function (name) {
  return name.includes('color_buffer') ? null : getExtension.call(this, name);
};
"""
# What only Safari offers.
SAFARI = """
navigator.audioSession = { type: 'auto' };
const { getExtension } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.getExtension = function (name) {
  if (name !== 'WEBGL_provoking_vertex') return getExtension.call(this, name);
  return { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL: (vertex) => (window.provoking = vertex) };
};
"""
# Runs the page's own program a second time, as a command.
VERIFY = """new Promise((done) => {
  const lines = [];
  const program = {
    arguments: ['verify', '/run.replay', '--json'],
    preRun: [() => program.FS.writeFile('/run.replay', new Uint8Array(%s))],
    print: (line) => lines.push(line),
    quit: () => done(lines.join('')),
  };
  unpackWasm().then((wasmBinary) => startLabirent(Object.assign(program, { wasmBinary })));
})"""


class WebPageTest(WebTest):
    def test_the_kept_replays_end_as_they_do_natively(self):
        page = self.open(query="licences")
        replays = sorted(KEPT_REPLAYS.glob("*.replay"))
        self.assertGreaterEqual(len(replays), 5)
        for replay in replays:
            with self.subTest(replay=replay.name):
                verdict = json.loads(page.evaluate(VERIFY % list(replay.read_bytes())))
                self.assertTrue(verdict["ok"])
                self.assertEqual(verdict, self.verify(replay))

    def test_the_address_names_a_seed_and_a_language_and_a_wrong_one_is_explained(self):
        page = self.open(query="#seed=A00-000-0YM&lang=tr")
        page.key("Enter")
        page.wait_for(phase="playing", seed=3, pack="Klasik")
        page.allow_messages("chess|--help")
        page.go_to("?game=chess&lang=en")
        self.assertRegex(page.message(), "chess.*maze, tower")
        self.assertNotIn("--", page.message())
        page.picture("refused")
        page.load("Runtime.evaluate", expression="again.click()")
        self.assertEqual(page.message(), "")

    def test_menus_leave_out_what_a_browser_cannot_do(self):
        page = self.open()
        offered = set()
        for tab in ("tab-workshop", "tab-compete"):
            page.press(tab)
            offered |= set(page.wait_for(focus=tab)["targets"])
        self.assertEqual({"quit", "online", "open", "seed"} & offered, {"online", "open", "seed"})
        page.press("settings", "display")
        offered = set(page.wait(lambda status: "glow" in status["targets"], "the page")["targets"])
        self.assertEqual({"fullscreen", "vsync", "frame_cap"} & offered, {"fullscreen"})
        page.press("fullscreen")
        page.wait_true("!!document.fullscreenElement")
        page.key("F11")
        page.wait_true("!document.fullscreenElement")

    def test_a_hidden_tab_pauses_and_has_saved_its_settings(self):
        page = self.open(query="")
        page.press("language")
        page.key("ArrowUp")
        page.press("start")
        page.wait_for(phase="playing")
        other = self.browser.call("Target.createTarget", url="about:blank", **self.context)
        page.wait_true("document.hidden")
        page.wait_stored("settings.ini", "language = en")
        self.browser.call("Target.closeTarget", **other)
        page.call("Page.bringToFront")
        page.wait_for(screen="paused")
        page.reload()
        page.wait_for(pack="Classic")

    def test_a_picked_level_is_played_and_its_replay_and_a_screenshot_are_downloaded(self):
        page = self.open()
        page.pick(self.write("Işık.ini", "[level]\nname = Işık 🦒\n" + boards.DASH))
        page.wait(lambda status: status["pack"] != "Classic", "the level")
        page.press("start")
        for moves in (1, 2):
            page.step_by_key("right")
            page.wait_for(moves=moves)
        page.press("export")
        self.assertEqual(self.verify(self.downloaded("*.replay"))["final"]["phase"], "won")
        page.key("F12")
        self.assertEqual(self.downloaded("*.png").read_bytes()[16:24], (420).to_bytes(4, "big") + (560).to_bytes(4, "big"))

    def test_a_dropped_folder_and_replay_open_and_a_broken_level_names_its_line(self):
        page = self.open()
        page.allow_messages(r"bad\.ini:2")
        page.drop(self.write("bad.ini", "[level]\nwidth = many\n"))
        page.wait_notice(r"bad\.ini:2")
        self.write("mine/01.ini", boards.ROOM)
        page.drop(self.write("mine/pack.ini", "[pack]\nname = Benim\n").parent)
        page.wait_for(pack="Benim")
        page.drop(KEPT_REPLAYS / "klasik-win.replay")
        page.wait_for(watching=True)

    def test_a_dropped_pack_can_have_a_compressed_tiled_map(self):
        page = self.open()
        for name in ("gzip.tmx", "ground.tsx"):
            self.write(f"mine/{name}", (SOURCE / "tests/game/maze/level/files/tiled" / name).read_text("utf-8"))
        self.write("mine/01.ini", "[level]\nmap_file = gzip.tmx\n[tile]\nmark = a\nkind = portal\n")
        page.drop(self.write("mine/pack.ini", "[pack]\nname = Benim\n").parent)
        page.wait_for(pack="Benim")

    def test_a_dropped_zip_is_kept_and_a_damaged_one_is_refused(self):
        page = self.open()
        self.write("mine/01.ini", boards.ROOM)
        self.write("mine/pack.ini", "[pack]\nname = Benim\n")
        self.output_of("pack", "mine", "-o", "mine.zip")
        whole = (self.scratch / "mine.zip").read_bytes()
        page.allow_messages(r"\.zip")
        for name, damaged, words in [
            ("cut.zip", whole[:-30], "incomplete"),
            ("altered.zip", whole[:45] + bytes([whole[45] ^ 1]) + whole[46:], "damaged"),
            ("text.zip", b"hello", "not a zip"),
        ]:
            (self.scratch / name).write_bytes(damaged)
            page.drop(self.scratch / name)
            page.wait_notice(words)
        page.drop(self.scratch / "mine.zip")
        page.wait_notice("Benim has been added")
        page.reload()
        self.assertEqual(page.stored()["levels/mine.zip"].encode("latin-1"), whole)
        page.press("packs", "remove")
        page.picture("packs-removing")
        page.press("pack-1", "page", "pack-7", "confirm")
        page.wait_notice("mine.zip has been removed")
        wait_until(lambda: "levels/mine.zip" not in page.stored(), lambda: "the zip to go")

    def test_a_level_from_disk_is_copied_into_the_editor(self):
        page = self.open()
        page.drop(self.write("room.ini", boards.ROOM))
        page.wait(lambda status: status["pack"] != "Classic", "the level")
        page.press("editor", "room.ini")
        page.wait_for(screen="editor")
        page.key("KeyS", "s", modifiers=2)
        page.wait_notice("Saved")
        self.assertEqual(page.wait_stored("levels/level.ini"), boards.ROOM)

    def test_an_edited_level_is_kept_and_downloaded(self):
        page = self.open()
        page.press("editor", "new")
        page.wait_for(screen="editor")
        page.next_frames()
        self.assertTrue(page.evaluate("onbeforeunload === null"))
        page.key("ArrowDown")
        page.key("Enter")
        page.wait_true("onbeforeunload !== null")
        page.key("KeyS", "s", modifiers=2)
        page.wait_notice(r"Saved: \w+\.ini")
        page.key("Escape")
        page.press("download")
        level = self.downloaded("*.ini")
        self.assertEqual(page.wait_stored(f"levels/{level.name}").encode("latin-1"), level.read_bytes())

    def test_safari_is_asked_for_its_fast_flat_outputs_and_for_sound_that_the_silent_switch_leaves_on(self):
        page = self.open(before=SAFARI)
        self.assertEqual(page.evaluate("[window.provoking, navigator.audioSession.type]"), [0x8E4D, "playback"])

    def test_levels_in_windows_1254_and_utf_16_are_read(self):
        page = self.open()
        for encoding in ("cp1254", "utf-16", "utf-16-be"):
            name = f"Işık İğde {encoding}"
            (self.scratch / "old.ini").write_text(f"[level]\nname = {name}\n{boards.ROOM}", encoding)
            page.drop(self.scratch / "old.ini")
            page.wait_for(pack=name)

    def test_a_zip_with_a_path_that_leaves_it_is_refused_without_naming_a_command(self):
        page = self.open()
        page.allow_messages("leaves the pack")
        page.drop(self.write_zip("odd.zip", {"01.ini": boards.ROOM, "../02.ini": boards.ROOM}))
        self.assertNotIn("labirent", "".join(page.wait_notice("leaves the pack")["notices"]))

    def test_a_notice_has_no_folder_and_no_label(self):
        page = self.open()
        page.allow_messages("warning")
        page.drop(self.write("odd.ini", "[level]\nwidht = 9\n"))
        notices = page.wait_notice(r"odd\.ini:2")["notices"]
        self.assertNotRegex("".join(notices), "/|warning")

    def test_no_webgl_is_explained(self):
        page = self.open(before=NO_WEBGL)
        page.allow_messages("WebGL 2")
        self.assertIn("This game needs WebGL 2", page.message())

    def test_the_glow_is_drawn_without_float_targets(self):
        page = self.open_level(boards.ROOM, SMALL_WINDOW, NO_FLOAT_TARGETS)
        self.assertGreater(page.colours(), 500)
        page.picture("no-floats")

    def test_while_the_context_is_lost_the_keys_reach_the_link_and_not_the_game(self):
        page = self.open_level(boards.ROOM)
        page.allow_messages("CONTEXT_LOST")
        page.evaluate("document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        page.wait_for(screen="paused")
        page.key("Enter")
        page.call("Input.dispatchKeyEvent", type="rawKeyDown", code="Tab", key="Tab", windowsVirtualKeyCode=9)
        page.next_frames()
        self.assertEqual((page.status()["screen"], page.evaluate("document.activeElement.id")), ("paused", "again"))

    def test_a_lost_context_pauses_and_the_run_goes_on_when_it_is_back(self):
        page = self.open_level(boards.ROOM, SMALL_WINDOW)
        page.allow_messages("CONTEXT_LOST|does not belong to this context")
        page.step_by_key("up")
        page.wait_for(moves=1)
        page.evaluate("loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'); loser.loseContext()")
        page.wait_for(screen="paused")
        self.assertIn("reset the graphics", page.message())
        page.picture("lost")
        page.evaluate("loser.restoreContext()")
        page.wait_true("document.body.dataset.state === 'playing'")
        page.press("resume")
        page.step_by_key("left")
        page.wait_for(moves=2)
        self.assertGreater(page.colours(), 500)
