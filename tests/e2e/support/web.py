"""Opens the page that tools/package web made, from file://, and uses it as a player would.

With LABIRENT_PICTURES set to a folder, the tests leave their screenshots there. LABIRENT_PAGE names another page.
"""

import base64
import json
import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any, NamedTuple, Optional

from support.bot import STEPS
from support.chromium import Chromium, Message
from support.harness import SOURCE, Game, ProgramTest, Status, wait_until
from support.title_tabs import wait_for_way_to

PAGE = Path(os.environ.get("LABIRENT_PAGE", SOURCE / "dist/web/index.html"))
PICTURES = os.environ.get("LABIRENT_PICTURES")
Point = tuple[float, float]


class Screen(NamedTuple):
    width: int
    height: int
    ratio: float = 1
    touch: bool = False
    drawn: bool = True


# The processor draws every pixel, so tests that are not about the picture leave out the draw calls.
NO_DRAWING = "for (const call of ['drawArrays', 'drawArraysInstanced']) WebGL2RenderingContext.prototype[call] = () => {};"
DESKTOP = Screen(1280, 720)
SMALL_WINDOW = Screen(420, 560)
BLANK_WINDOW = SMALL_WINDOW._replace(drawn=False)
PHONE = Screen(390, 844, touch=True)
BLANK_PHONE = PHONE._replace(drawn=False)

READ_DATABASE = """new Promise((done) => {
  indexedDB.open('labirent').onsuccess = ({ target: { result: database } }) => {
    const files = database.transaction('files').objectStore('files');
    const paths = files.getAllKeys();
    files.getAll().onsuccess = ({ target: { result: contents } }) => {
      const textOf = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
      done(Object.fromEntries(paths.result.map((path, at) => [path, textOf(contents[at])])));
      database.close();
    };
  };
})"""


class Page(Game):
    """A tab. Places are in CSS pixels."""

    def __init__(self, test: "WebTest", screen: Screen, before: str) -> None:
        self.browser, self.url = test.browser, test.page_file.as_uri()
        self.named: list[str] = []  # the addresses that the player has typed
        self.expected = []
        self.closed = False
        self.target = self.browser.call("Target.createTarget", url="about:blank", **test.context)["targetId"]
        self.session = self.browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=before + ("" if screen.drawn or PICTURES else NO_DRAWING))
        self.call("Emulation.setTouchEmulationEnabled", enabled=screen.touch, maxTouchPoints=5)
        self.use_screen(screen)
        test.addCleanup(self.expect_clean_exit)

    def call(self, method: str, **parameters: object) -> Message:
        return self.browser.call(method, self.session, **parameters)

    def events(self, method: str) -> list[Message]:
        self.evaluate("0")  # by whose answer everything earlier has arrived
        return self.heard(method)

    def heard(self, method: str) -> list[Message]:
        ours = (event for event in self.browser.events if event.get("sessionId") == self.session)
        return [event["params"] for event in ours if event["method"] == method]

    def evaluate(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise AssertionError(f"{script}: {answer['exceptionDetails']}")
        return answer["result"].get("value")

    def wait_true(self, script: str) -> Any:
        return wait_until(lambda: self.evaluate(script), lambda: f"{script}; the page said {self.said()}")

    def use_screen(self, screen: Screen) -> None:
        self.screen = screen
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=screen.width, height=screen.height, deviceScaleFactor=screen.ratio, mobile=screen.touch,
        )

    def load(self, method: str, **parameters: object) -> None:
        loads = len(self.events("Page.loadEventFired"))
        self.call(method, **parameters)
        self.wait_loaded(loads)

    def wait_loaded(self, loads_before: int) -> None:
        while len(self.heard("Page.loadEventFired")) == loads_before:
            self.browser.listen()
        self.wait_true("document.body.dataset.state !== 'loading'")

    def go_to(self, ending: str) -> None:
        self.load("Page.navigate", url=self.url + ending)

    def reload(self) -> None:
        self.load("Page.reload")

    def reload_past_warning(self) -> None:
        """Answers the browser's question about unsaved work with "Reload"."""
        loads = len(self.events("Page.loadEventFired"))
        self.browser.send("Page.reload", self.session)
        while not self.heard("Page.javascriptDialogOpening"):
            self.browser.listen()
        self.call("Page.handleJavaScriptDialog", accept=True)
        self.wait_loaded(loads)

    def message(self) -> str:
        """What the page shows in place of the game."""
        return self.evaluate("document.body.dataset.state === 'playing' ? '' : document.body.innerText")

    def wait_sentence(self, words: str) -> None:
        """The status has no card's text, so this looks in memory. Give words that join two phrases."""
        self.wait_true(f"new TextDecoder().decode(program.HEAPU8).includes({json.dumps(words)})")

    def said(self) -> list[str]:
        logs = [event["entry"] for event in self.events("Log.entryAdded")]
        return [
            *(entry["text"][:500] for entry in logs if entry["level"] in ("warning", "error")),
            *(str(part.get("value")) for event in self.events("Runtime.consoleAPICalled") for part in event["args"]),
            *(json.dumps(event["exceptionDetails"]) for event in self.events("Runtime.exceptionThrown")),
        ]

    def is_running(self) -> bool:
        return True

    def expect_clean_exit(self) -> None:
        """The page must have logged nothing, and asked for nothing but itself and what the player named."""
        if self.closed:
            return
        addresses = {event["request"]["url"] for event in self.events("Network.requestWillBeSent")}
        addresses |= {event["url"] for event in self.events("Network.webSocketCreated")}
        faults = [address for address in addresses if not address.startswith(("data:", self.url, *self.named))]
        advice = r"GPU stall due to ReadPixels"  # from the software driver, whenever it shows a frame
        faults += [line for line in self.said() if not any(re.search(p, line) for p in (advice, *self.expected))]
        if faults:
            raise AssertionError("\n".join(faults))

    def status(self) -> Status:
        return self.evaluate("labirentStatus()")

    def next_frames(self) -> None:
        """By when the game has taken the input so far, and has written its status since."""
        self.evaluate(
            "(async () => { const frame = () => new Promise(requestAnimationFrame);"
            " await frame(); await new Promise((go) => setTimeout(go, 35)); await frame(); await frame(); })()"
        )

    def colours(self) -> int:
        """How many the next frame has, which must be one that moves. A failed renderer leaves one."""
        return self.evaluate(
            "new Promise((done) => requestAnimationFrame(() => { const game = document.querySelector('canvas');"
            " const copy = new OffscreenCanvas(game.width, game.height).getContext('2d'); copy.drawImage(game, 0, 0);"
            " done(new Set(new Uint32Array(copy.getImageData(0, 0, game.width, game.height).data.buffer)).size); }))"
        )

    def picture(self, name: str) -> None:
        if PICTURES:
            self.wait_true("getComputedStyle(cover).opacity !== '1' || document.body.dataset.state !== 'playing'")
            for _ in range(3):  # for cards to ease in
                self.next_frames()
            Path(PICTURES, f"{name}.png").write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def key(self, code: str, typed: Optional[str] = None, modifiers: int = 0) -> None:
        """`code` is the key's place. Both events are sent at once, so that no stall can make a tap a hold."""
        stroke = {"code": code, "key": typed or code, "modifiers": modifiers}
        self.browser.send("Input.dispatchKeyEvent", self.session, type="keyDown", **stroke)
        self.call("Input.dispatchKeyEvent", type="keyUp", **stroke)

    def type(self, text: str) -> None:
        """Into the card that asks for a line, with Enter."""
        self.wait_for(screen="question")
        for letter in text:
            self.key("IntlRo", letter)
        self.next_frames()
        self.key("Enter")

    def answer(self, text: str) -> None:
        self.type(text)
        self.wait(lambda status: status["screen"] != "question", "the answer to be taken")

    def step_by_key(self, direction: str) -> None:
        self.key(f"Arrow{direction.capitalize()}")

    def place_of(self, target: str) -> Point:
        """Once it has stopped moving."""
        last = None
        while True:
            now = self.wait(lambda status: target in status["targets"], f"the target {target}")["targets"][target]
            if now == last:
                return self.in_page(now)
            last = now
            self.next_frames()

    def in_page(self, pixel: Point) -> Point:
        left, top = self.evaluate("(({ x, y }) => [x, y])(document.querySelector('canvas').getBoundingClientRect())")
        return left + pixel[0] / self.screen.ratio, top + pixel[1] / self.screen.ratio

    def gesture(self, *moments: list[Point], lift: bool = True) -> None:
        """Each moment has a place for each finger."""
        for index, places in enumerate(moments):
            fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(places)]
            kind = "touchMove" if index else "touchStart"
            self.browser.send("Input.dispatchTouchEvent", self.session, type=kind, touchPoints=fingers)
        if lift:
            self.lift()

    def lift(self) -> None:
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def drag(self, start: Point, end: Point, lift: bool = True) -> None:
        shares = [step / 4 for step in range(5)]
        self.gesture(*([(start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s)] for s in shares), lift=lift)

    def swipe(self, direction: str, lift: bool = True) -> None:
        x, y = self.screen.width / 2, self.screen.height * 0.4
        self.drag((x, y), (x + 70 * STEPS[direction][0], y + 70 * STEPS[direction][1]), lift)

    def pinch(self, start: float, end: float) -> None:
        """From one distance between two fingers to another."""
        x, y = self.screen.width / 2, self.screen.height * 0.4
        spans = [start + (end - start) * step / 4 for step in range(5)]
        self.gesture(*([(x - span / 2, y), (x + span / 2, y)] for span in spans))

    def press_at(self, place: Point) -> None:
        """With a finger or the mouse, whichever the screen has."""
        if self.screen.touch:
            self.gesture([place])
            return
        click = {"x": place[0], "y": place[1], "button": "left", "clickCount": 1}
        self.browser.send("Input.dispatchMouseEvent", self.session, type="mousePressed", **click)
        self.call("Input.dispatchMouseEvent", type="mouseReleased", **click)

    def press(self, *targets: str) -> None:
        for target in targets:
            first = wait_for_way_to(self, target)
            if first != target:
                self.press(first)
            self.press_at(self.place_of(target))
            self.next_frames()

    def drop(self, *paths: Path) -> None:
        files = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=100, y=100, data=files)

    def pick(self, *paths: Path) -> None:
        """Through the title screen's entry."""
        self.call("Page.setInterceptFileChooserDialog", enabled=True)
        self.press("open")
        picker = wait_until(lambda: self.events("Page.fileChooserOpened"), lambda: "the file picker")[-1]
        self.call("DOM.setFileInputFiles", files=list(map(str, paths)), backendNodeId=picker["backendNodeId"])

    def stored(self) -> dict[str, str]:
        """The player's files in IndexedDB, by their paths, with a character for each byte."""
        return self.evaluate(READ_DATABASE)

    def wait_stored(self, path: str, words: str = "") -> str:
        def probe() -> list[str]:
            return [text for name, text in self.stored().items() if name == path and words in text]

        return wait_until(probe, lambda: f"{path} with {words!r} among {list(self.stored())}")[0]

    def close(self) -> None:
        self.expect_clean_exit()
        self.closed = True
        self.browser.call("Target.closeTarget", targetId=self.target)


class WebTest(ProgramTest):
    """Each test has empty storage, and a copy of the page with nothing beside it."""

    @classmethod
    def setUpClass(cls) -> None:
        profile = tempfile.TemporaryDirectory(prefix="labirent-chromium-", ignore_cleanup_errors=True)
        cls.addClassCleanup(profile.cleanup)
        cls.browser = Chromium(Path(profile.name))
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        super().setUp()
        self.assertTrue(PAGE.exists(), "run `tools/package web` first")
        (self.scratch / "site").mkdir()
        self.page_file = Path(shutil.copy(PAGE, self.scratch / "site"))
        self.downloads = self.scratch / "downloads"
        self.browser.events.clear()
        self.context = self.browser.call("Target.createBrowserContext")
        self.addCleanup(self.browser.call, "Target.disposeBrowserContext", **self.context)
        self.browser.call(
            "Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads), **self.context
        )

    def open(self, screen: Screen = BLANK_WINDOW, query: str = "lang=en", before: str = "") -> Page:
        """`before` is a script that runs ahead of the page's own."""
        page = Page(self, screen, before)
        page.go_to(f"?status&{query}")
        return page

    def open_level(self, text: str, screen: Screen = BLANK_WINDOW, before: str = "") -> Page:
        page = self.open(screen, before=before)
        page.drop(self.write("level.ini", text))
        page.wait(lambda status: status["pack"] != "Classic", "the level")
        page.press("start")
        page.wait_for(phase="playing")
        return page

    def downloaded(self, pattern: str) -> Path:
        return wait_until(lambda: next(self.downloads.glob(pattern), None), lambda: f"the download {pattern}")
