"""The player's files in a browser: the first release's, two tabs', refused ones, and backups."""

import json
import random
import zipfile

from support import boards
from support.harness import KEPT_REPLAYS, SOURCE, wait_until
from test_web_games import place_of_cell, towers_of
from support.web import BLANK_PHONE, WebTest

# What the first release's page stored in a session of real play.
RELEASED = json.loads((SOURCE / "tests/released/browser/localStorage.json").read_text("utf-8"))
RELEASED_FILES = {key.removeprefix("labirent/1/"): text for key, text in RELEASED.items()}

NO_STORAGE = """
for (const name of ['localStorage', 'indexedDB']) {
  Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError'); } });
}
"""
# IndexedDB has no room for the paths that match `window.refused`.
REFUSE = """
window.refused = %s;
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, path) {
  if (refused && refused.test(path)) throw new DOMException('full', 'QuotaExceededError');
  return put.call(this, value, path);
};
"""
SLOW_DATABASE = """
Object.defineProperty(IDBTransaction.prototype, 'oncomplete', {
  set(done) { this.addEventListener('complete', () => setTimeout(done, 500)); },
}) && null
"""
KEEP_LOCAL_STORAGE = "Storage.prototype.removeItem = () => {};"
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true);"


class StorageTest(WebTest):
    def fill_local_storage(self, items):
        page = self.open(query="licences")
        page.evaluate(f"Object.assign(localStorage, {json.dumps(items)}).length")
        page.close()

    def wait_moved(self, page):
        page.wait_true("localStorage.length === 0")
        return page.stored()

    def write_campaign(self, name, **more):
        manifest = f"[pack]\nname = {name}\nmode = campaign\n"
        files = {"pack.ini": manifest, "01.ini": boards.DASH, "02.ini": boards.ROOM, **more}
        return self.write_zip(f"{name}.zip", files)

    def win_a_star(self, page, pack):
        page.drop(self.write_campaign(pack))
        page.wait_for(pack=pack)
        page.press("start")
        for moves in (1, 2):
            page.step_by_key("right")
            page.wait_for(moves=moves)
        page.wait_for(phase="level_done")

    def draw_a_new_level(self, page, steps=1):
        page.press("editor", "new")
        page.wait_for(screen="editor")
        for key in ["ArrowDown"] * steps + ["Enter"]:
            page.key(key)
        page.wait_true("onbeforeunload !== null")

    def save_a_new_level(self, page, steps=1):
        self.draw_a_new_level(page, steps)
        page.key("KeyS", "s", modifiers=2)
        page.wait_true("onbeforeunload === null")

    def build(self, page, cell):
        page.drag(page.place_of("tray-bow"), place_of_cell(page, cell))
        page.wait(lambda status: cell in towers_of(status), f"a tower at {cell}")

    def expect_released_game(self, page):
        """Uses each thing that the fixture holds."""
        page.wait_for(pack="Classic")
        page.press("replays", "replay-1", "watch")
        page.wait_for(watching=True)
        page.reload()
        page.press("editor", "level.ini")
        page.wait_for(screen="editor")
        page.reload()
        page.go_to("?status&level=/saves/levels/kısa.zip")
        page.press("start")
        page.wait_for(phase="playing", pack="Kısa", level=2)
        page.go_to("?status&game=tower")
        page.press("resume")
        resumed = page.wait(lambda status: status["phase"] != "title" and status["towers"], "the saved run")
        self.assertEqual((set(towers_of(resumed)), resumed["wave"]), ({(1, 2), (2, 2)}, 2))


class ReleasedStorageTest(StorageTest):
    def test_all_that_the_first_release_stored_opens_whole(self):
        self.fill_local_storage(RELEASED)
        page = self.open(query="")
        self.assertLessEqual(RELEASED_FILES.items(), self.wait_moved(page).items())
        self.expect_released_game(page)

    def test_a_move_that_is_cut_off_before_or_after_storing_loses_and_doubles_nothing(self):
        self.fill_local_storage(RELEASED)
        page = self.open(query="", before=REFUSE % "/./")
        page.wait_notice("is full")
        page.wait_for(pack="Classic")
        self.assertLessEqual(RELEASED.items(), page.evaluate("({ ...localStorage })").items())
        page.close()

        page = self.open(query="", before=KEEP_LOCAL_STORAGE)
        self.win_a_star(page, "Yeni")
        page.wait_stored("progress.ini", "Yeni")
        page.close()

        page = self.open(query="")
        self.wait_moved(page)
        wait_until(lambda: not any("incoming/" in path for path in page.stored()), lambda: "the merge")
        stored = page.stored()
        self.assertEqual([path for path in stored if "-2." in path], [])
        self.assertLessEqual(set(RELEASED_FILES), set(stored))
        self.assertRegex(stored["progress.ini"], "(?s)sa/01.*Yeni/01|Yeni/01.*sa/01")

    def test_a_pack_that_would_not_have_fitted_costs_no_replay(self):
        replay = (KEPT_REPLAYS / "klasik-win.replay").read_bytes().decode("latin-1").ljust(5100)
        self.fill_local_storage({f"labirent/1/replays/{number:04}.replay": replay for number in range(1000)})
        page = self.open()
        page.drop(self.write_campaign("Big", **{"README.txt": random.Random(1).randbytes(180_000).hex()}))
        page.wait_notice("Big has been added")
        paths = self.wait_moved(page)
        self.assertEqual(sum(path.startswith("replays/") for path in paths), 1000)
        page.wait_stored("levels/Big.zip")


class RefusedStorageTest(StorageTest):
    def test_persistent_storage_is_asked_for_once_there_is_a_pack_or_a_run_to_keep(self):
        page = self.open(query="", before=NOTE_PERSIST)
        page.press("language")
        page.wait_stored("settings.ini")
        self.assertIsNone(page.evaluate("window.askedToPersist"))
        self.win_a_star(page, "Yeni")
        page.wait_true("window.askedToPersist")

    def test_denied_storage_is_explained_and_play_goes_on(self):
        page = self.open(query="", before=NO_STORAGE)
        page.press("language")
        page.wait_notice(r"^Could not save settings\.ini: .*does not let this page store")
        self.win_a_star(page, "Yeni")

    def test_a_refused_file_is_named_holds_back_no_other_and_is_stored_when_there_is_room(self):
        page = self.open(before=REFUSE % "/zip$/")
        self.win_a_star(page, "Yeni")
        page.wait_notice(r"Could not save Yeni\.zip: .*is full")
        page.wait_stored("progress.ini", "Yeni")
        self.assertNotIn("levels/Yeni.zip", page.stored())
        page.evaluate("refused = null")
        page.wait_notice("Everything is saved now")
        self.assertIn("levels/Yeni.zip", page.stored())

    def test_removing_a_pack_makes_room_though_nothing_can_be_written(self):
        page = self.open(before=REFUSE % "null")
        self.win_a_star(page, "Yeni")
        page.wait_stored("progress.ini", "Yeni")
        page.reload()
        page.evaluate("refused = /./")
        page.press("packs", "remove", "page", "pack-7", "confirm")
        wait_until(lambda: "levels/Yeni.zip" not in page.stored(), lambda: "the pack to go")

    def test_a_save_that_indexeddb_had_not_taken_when_the_tab_closed_is_there_next_time(self):
        page = self.open(BLANK_PHONE, "game=tower&lang=en", REFUSE % "/./")
        page.press("start", "level-1")
        self.build(page, (1, 2))
        page.go_to("?licences")
        page = self.open(BLANK_PHONE, "game=tower&lang=en")
        page.press("resume")
        page.wait(lambda status: status["phase"] != "title" and towers_of(status) == {(1, 2): 1}, "the saved run")
        self.assertIn("saves/tower.save", self.wait_moved(page))


class EditorStorageTest(StorageTest):
    def expect_draft(self, page):
        page.press("editor", "draft-1", "restore")
        page.wait_for(screen="editor")
        page.wait_true("onbeforeunload !== null")

    def test_a_draft_outlasts_a_reload_that_comes_before_indexeddb_has_it(self):
        page = self.open(before=REFUSE % "/./")
        self.draw_a_new_level(page)
        page.reload_past_warning()
        self.expect_draft(page)

    def test_a_hidden_tab_has_kept_its_draft(self):
        self.draw_a_new_level(self.open())
        other = self.open()
        wait_until(lambda: any(path.startswith("drafts/") for path in other.stored()), lambda: "the draft")
        self.expect_draft(other)

    def test_a_saved_level_can_be_deleted(self):
        page = self.open()
        self.save_a_new_level(page)
        page.reload()
        page.press("packs", "remove", "page", "pack-7", "confirm")
        page.wait_notice("level.ini has been removed")
        wait_until(lambda: "levels/level.ini" not in page.stored(), lambda: "the level to go")


class OldPacksTest(StorageTest):
    def test_the_version_that_an_update_set_aside_can_be_deleted_alone(self):
        page = self.open(BLANK_PHONE)
        self.win_a_star(page, "Yeni")
        page.drop(self.write_campaign("Yeni", **{"README.txt": "the second version"}))
        page.press("update")
        page.wait_stored("old-packs/Yeni.zip")
        page.reload()
        page.press("packs", "remove", "page")
        page.place_of("pack-8")
        page.picture("old-packs")
        page.press("pack-8")
        page.picture("old-packs-question")
        page.press("confirm")
        page.wait_notice("old version Yeni.zip has been deleted")
        wait_until(lambda: "old-packs/Yeni.zip" not in page.stored(), lambda: "the old version to go")
        self.assertNotIn("removed", page.stored()["packs.ini"])
        page.go_to("?status&level=/saves/levels/Yeni.zip")
        page.press("start")
        page.wait_for(phase="playing", pack="Yeni", level=2)


class TwoTabsTest(StorageTest):
    def test_a_tab_sees_what_another_has_added_and_earned(self):
        first = self.open()
        self.win_a_star(second := self.open(), "Yeni")
        second.wait_stored("progress.ini", "Yeni")
        first.call("Page.bringToFront")
        first.wait_true("program.FS.analyzePath('/saves/levels/Yeni.zip').exists")
        first.drop(self.scratch / "Yeni.zip")
        first.wait_for(pack="Yeni")
        first.press("start")
        first.wait_for(phase="playing", level=2)

    def test_closing_a_tab_does_not_take_a_run_back_to_where_that_tab_left_it(self):
        first = self.open(BLANK_PHONE, "game=tower&lang=en")
        first.press("start", "level-1")
        self.build(first, (1, 2))
        second = self.open(BLANK_PHONE, "game=tower&lang=en")
        saved = second.wait_stored("saves/tower.save")
        second.reload()
        second.press("resume")
        self.build(second, (2, 2))
        second.go_to("?licences")
        wait_until(lambda: second.stored()["saves/tower.save"] != saved, lambda: "the later save")
        first.go_to("?licences")
        third = self.open(BLANK_PHONE, "game=tower&lang=en")
        third.press("resume")
        resumed = third.wait(lambda status: status["phase"] != "title" and status["towers"], "the saved run")
        self.assertEqual(set(towers_of(resumed)), {(1, 2), (2, 2)})

    def clash(self, *deeds):
        """Does each deed in a tab that hears nothing of the other, then lets both store. Returns the last tab."""
        tabs = []
        for deed in deeds:
            tabs.append(self.open(before="Storage.prototype.setItem = () => {};" + REFUSE % "/./"))
            deed(tabs[-1])
        for page in tabs:
            page.evaluate("refused = null")
        return tabs[-1]

    def test_two_levels_saved_under_one_name_at_once_are_both_kept(self):
        page = self.clash(lambda tab: self.save_a_new_level(tab, 1), lambda tab: self.save_a_new_level(tab, 2))
        self.assertNotEqual(page.wait_stored("levels/level.ini"), page.wait_stored("levels/level-2.ini"))

    def test_the_later_of_two_levels_is_kept_while_a_slow_database_brings_in_the_first(self):
        tabs = []
        for steps in 1, 2:
            tabs.append(self.open(before="Storage.prototype.setItem = () => {};" + REFUSE % "/./"))
            self.save_a_new_level(tabs[-1], steps)
        first, later = tabs
        later.evaluate(SLOW_DATABASE)
        first.evaluate("refused = null")
        later.wait_stored("levels/level.ini")
        later.evaluate("refused = null")
        self.assertNotEqual(later.wait_stored("levels/level.ini"), later.wait_stored("levels/level-2.ini"))

    def test_stars_earned_in_two_tabs_at_once_are_both_kept(self):
        page = self.clash(lambda tab: self.win_a_star(tab, "Bir"), lambda tab: self.win_a_star(tab, "Iki"))
        wait_until(
            lambda: all(pack in page.stored().get("progress.ini", "") for pack in ("Bir", "Iki")), lambda: "the merge"
        )


class BackupTest(StorageTest):
    def test_a_backup_carries_everything_to_another_browser_and_costs_it_nothing(self):
        self.fill_local_storage(RELEASED)
        page = self.open(query="")
        page.press("settings", "backup")
        page.picture("backup")
        page.press("export")
        backup = self.downloaded("labirent_*.zip")
        with zipfile.ZipFile(backup) as archive:
            exported = {name: archive.read(name).decode("latin-1") for name in archive.namelist()}
        self.assertLessEqual(self.wait_moved(page).items(), exported.items())
        page.close()

        self.context = self.browser.call("Target.createBrowserContext")
        self.addCleanup(self.browser.call, "Target.disposeBrowserContext", **self.context)
        page = self.open(query="")
        self.win_a_star(page, "Yeni")
        page.reload()
        page.press("settings", "backup")
        page.pick(backup)
        page.wait_notice("imported|yüklendi")
        self.assertIn("Yeni", page.wait_stored("progress.ini", "sa/01"))
        page.reload()
        self.expect_released_game(page)
