"""The tower game and the campfire in the browser, on a phone."""

from support.web import BLANK_PHONE, PHONE, WebTest


def towers_of(status):
    return {tuple(tower["cell"]): tower["level"] for tower in status["towers"]}


def place_of_cell(page, cell):
    board = page.status()["board"]
    cell = reversed(cell) if board["turned"] else cell
    return page.in_page([corner + (at + 0.5) * board["cell"] for corner, at in zip(board["corner"], cell)])


class WebGamesTest(WebTest):
    def test_towers_are_dragged_together_and_the_run_goes_on_after_a_reload(self):
        page = self.open(PHONE, "game=tower&lang=en")
        page.wait_for(game="tower")
        page.press("start", "level-1")
        tray = page.place_of("tray-bow")
        first, second = (1, 2), (2, 2)
        for cell in (first, second):
            page.drag(tray, place_of_cell(page, cell))
            page.wait(lambda status, cell=cell: cell in towers_of(status), f"a tower at {cell}")
        page.drag(place_of_cell(page, first), place_of_cell(page, second))
        page.wait(lambda status: towers_of(status) == {second: 2}, "the merge")
        self.assertGreater(page.colours(), 500)
        page.picture("tower")
        page.reload()
        page.press("resume")
        page.wait(lambda status: status["phase"] != "title" and towers_of(status) == {second: 2}, "the saved run")

    def test_a_drag_that_is_cut_short_sells_nothing_and_a_pinch_changes_nothing(self):
        page = self.open(BLANK_PHONE, "game=tower&lang=en")
        page.press("start", "level-1")
        tray, cell = page.place_of("tray-bow"), (1, 2)
        page.drag(tray, place_of_cell(page, cell))
        page.wait(towers_of, "a tower")
        page.pinch(60, 300)
        page.drag(place_of_cell(page, cell), tray, lift=False)
        page.place_of("bin")
        page.call("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
        page.wait_for(holding=None)
        page.drag(place_of_cell(page, cell), tray, lift=False)
        page.place_of("bin")
        page.use_screen(BLANK_PHONE._replace(width=844, height=390))
        page.wait_for(holding=None)
        page.lift()
        page.next_frames()
        self.assertEqual((towers_of(page.status()), page.status()["tray_level"]), ({cell: 1}, 1))

    def test_the_campfire_is_drawn_and_a_pinch_takes_the_camera(self):
        page = self.open(PHONE, "game=campfire&lang=en")
        self.assertNotEqual(page.wait_for(game="campfire", phase="playing")["camera"], "orbit")
        self.assertGreater(page.colours(), 500)
        page.picture("campfire")
        page.pinch(200, 100)
        page.wait_for(camera="orbit")
        page.picture("campfire-pinched")
