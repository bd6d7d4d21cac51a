"""The maze in the browser, by keyboard, finger and pad."""

from support import boards
from support import bot
from support import hunt
from support.web import BLANK_PHONE, DESKTOP, PAGE, PHONE, Screen, WebTest

# Chromium has no virtual pad, so this stands in for what it would report.
PAD = """
window.pad = { id: 'Pad (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)', mapping: 'standard', connected: true,
               axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
navigator.getGamepads = () => [null, pad];
window.tap = async (list, index, pressed) => {
  const rest = list[index];
  list[index] = pressed;
  await new Promise(requestAnimationFrame);
  list[index] = rest;
  await new Promise(requestAnimationFrame);
};
"""

# Notes the loudest sample that is queued for the speakers.
EAR = """
window.loudest = 0;
const queueSound = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  for (const sample of this.buffer.getChannelData(0)) loudest = Math.max(loudest, sample);
  queueSound.call(this, when);
};
"""


class WebMazeTest(WebTest):
    def test_the_page_is_under_6_mb_and_holds_the_fonts_licences(self):
        self.assertLess(PAGE.stat().st_size, 6_000_000)
        page = self.open(query="licences")
        for words in ("The Inter Project Authors", "noto-emoji", "Open Font License"):
            self.assertIn(words, page.message())

    def test_a_level_is_won_by_keyboard_and_its_record_is_there_after_a_reload(self):
        page = self.open(DESKTOP, "seed=3&lang=en")
        status = bot.win_levels(page, 1, page.step_by_key, lambda button: page.key("Enter"))
        self.assertEqual(status["phase"], "level_done")
        page.picture("desktop-won")
        records = page.wait_stored("records.ini")
        page.reload()
        self.assertEqual(page.stored()["records.ini"], records)
        page.press("replays", "replay-1", "watch")  # the run was saved as the page closed
        page.wait_for(watching=True, seed=3)

    def test_a_level_is_won_by_buttons_and_swipes(self):
        page = self.open(PHONE, "seed=3&lang=en")
        buttons = {}

        def step(direction):
            if page.status()["moves"] % 2:
                page.swipe(direction)
            else:
                page.press_at(buttons.get(direction) or buttons.setdefault(direction, page.place_of(direction)))

        self.assertEqual(bot.win_levels(page, 1, step, page.press)["phase"], "level_done")
        page.picture("phone-won")

    def test_a_game_of_av_is_played_by_touch(self):
        page = self.open(BLANK_PHONE)
        page.drop(self.write_zip("short.zip", hunt.short_pack()))
        page.wait(lambda status: status["pack"] != "Classic", "the pack")
        page.press("start")
        hunt.play_short_board(page, page.press)
        page.press("retry")
        page.wait_for(phase="playing", score=0)

    def test_a_campaign_goes_on_where_it_was_after_a_reload(self):
        files = {"pack.ini": "[pack]\nname = Kısa\nmode = campaign\n", "01.ini": boards.DASH, "02.ini": boards.ROOM}
        pack = self.write_zip("short.zip", files)
        page = self.open(BLANK_PHONE)

        def start():
            page.drop(pack)
            page.wait_for(pack="Kısa")
            page.press("start")
            return page.wait_for(phase="playing")["level"]

        self.assertEqual(start(), 1)
        for moves in (1, 2):
            page.press("right")
            page.wait_for(moves=moves)
        page.wait_for(phase="level_done")
        page.reload()
        self.assertEqual(start(), 2)

    def test_a_held_swipe_keeps_walking_and_the_page_neither_scrolls_nor_zooms(self):
        page = self.open_level(boards.CORRIDOR, BLANK_PHONE)
        page.swipe("right", lift=False)
        page.wait(lambda status: status["player"][0] >= 4, "the held swipe to repeat")
        page.lift()
        page.swipe("up")
        page.pinch(60, 300)
        page.next_frames()
        self.assertEqual(page.evaluate("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1])

    def test_a_sharp_phone_gets_every_pixel_and_buttons_for_a_finger_either_way_up(self):
        page = self.open_level(boards.ROOM, BLANK_PHONE)
        page.call("Emulation.setSafeAreaInsetsOverride", insets={"top": 47, "bottom": 34})
        for screen in (BLANK_PHONE._replace(ratio=3), BLANK_PHONE._replace(width=844, height=390, ratio=3)):
            page.use_screen(screen)
            size = f"{screen.width * 3},{(screen.height - 47 - 34) * 3}"
            page.wait_true(f"(({{ width, height }}) => [width, height] == '{size}')(document.querySelector('canvas'))")
            page.next_frames()
            left, right = page.place_of("left"), page.place_of("right")
            self.assertGreater((right[0] - left[0]) / 2, 40)
            self.assertGreater(page.place_of("pause")[1], 47)
            page.picture(f"sharp-{screen.width}")

    def test_a_long_card_scrolls_under_a_finger_and_text_is_typed_on_its_keypad(self):
        page = self.open(Screen(640, 280, touch=True, drawn=False))
        start = page.place_of("start")
        page.drag(start, (start[0], start[1] - 130))
        page.press("seed")  # the drag pressed nothing
        page.wait_for(screen="seed")
        page.use_screen(BLANK_PHONE)
        page.press(*(f"key-{letter}" for letter in "A00-000-0YM" if letter != "-"), "play")
        page.wait_for(phase="playing", seed=3)

    def test_a_card_takes_the_whole_height_of_a_phone_on_its_side(self):
        page = self.open(BLANK_PHONE._replace(width=844, height=390))
        page.press("settings")
        self.assertGreater(page.place_of("stream")[1], 0)
        self.assertIn("chat", page.status()["targets"])

    def test_a_tap_after_a_key_presses_what_was_drawn_there(self):
        page = self.open(BLANK_PHONE._replace(width=844, height=390, ratio=2))
        page.key("ArrowDown")
        page.next_frames()
        page.press("seed")
        page.wait_for(screen="seed")

    def test_keys_go_by_their_place_and_type_by_their_layout(self):
        page = self.open_level(boards.ROOM)
        page.key("KeyW", "z")  # on a French keyboard
        page.wait_for(player=[2, 1])
        page.key("KeyZ", "w")
        page.key("KeyA", "q")
        page.wait_for(player=[1, 1], moves=2)
        page.key("Escape")
        page.press("menu", "seed")
        for letter in "a000000ym":
            page.key("KeyQ", letter)
        page.key("Enter")
        page.wait_for(phase="playing", seed=3)

    def test_a_pad_steers_and_unplugging_it_pauses(self):
        page = self.open_level(boards.ROOM, before=PAD)
        page.evaluate("tap(pad.buttons, 15, { value: 1 })")
        page.wait_for(player=[3, 2])
        page.evaluate("tap(pad.axes, 1, -1)")
        page.wait_for(player=[3, 1])
        page.evaluate("pad.connected = false")
        page.wait_for(screen="paused")

    def test_a_pad_that_the_browser_does_not_map_is_set_up_and_remembered(self):
        odd = PAD + "pad.mapping = ''; pad.axes[3] = 9 / 7;"  # a hat, at rest
        page = self.open_level(boards.ROOM, before=odd)
        page.evaluate("tap(pad.buttons, 15, { value: 1 })")
        page.wait_for(screen="pad-setup", player=[2, 2])
        for way in (0, 4, 6, 2):  # up, down, left and right
            page.evaluate(f"tap(pad.axes, 3, {way} / 3.5 - 1)")
        for button in (2, 1, 5, 0):  # confirm, cancel, pause and shop
            page.evaluate(f"tap(pad.buttons, {button}, {{ value: 1 }})")
        page.wait_for(screen="paused")
        page.evaluate("tap(pad.buttons, 5, { value: 1 })")
        page.wait_for(screen=None)
        page.evaluate("tap(pad.axes, 3, 2 / 3.5 - 1)")
        page.wait_for(player=[3, 2])
        page.reload()
        page.next_frames()
        page.evaluate("tap(pad.buttons, 2, { value: 1 })")
        page.wait_for(screen=None, phase="playing")

    def test_sound_begins_with_the_first_key(self):
        page = self.open(before=EAR)
        page.next_frames()
        self.assertEqual(page.evaluate("loudest"), 0)
        page.key("Enter")
        page.wait_true("loudest > 0.02")
        self.assertLess(page.evaluate("loudest"), 1)
