"""Every screen is reached and left with one device alone."""

import re
import shutil
import time

from support import boards
from support import bot
from support.devices import UNKNOWN_PAD
from support.hands import KeyboardHands, MenuTest, PadHands, PointerHands
from support.harness import PATIENCE_SECONDS, SOURCE

SEED_CODE = "A00-000-0ET"


def every_screen():
    """Read from the sources, so that a new screen fails these tests until the walk takes it in."""

    def text_of(pattern):
        return "".join(path.read_text("utf-8") for path in SOURCE.glob(pattern))

    # The server's cards and a game's own questions have tests of their own.
    general = "".join(text_of(f"game/screens/{folder}*.c") for folder in ("", "levels/", "replays/", "settings/"))
    menus = set(re.findall(r'const screen \w+ = \{\s*"([^"]+)"', general)) - {"question", "scene"}
    cards = set(re.findall(r'\(ui_card_desc\)\{\s*"([^"]+)"', text_of("game/maze/view/**/*.c")))
    # These need relics, a chat server or a finished campaign: see test_relics, test_chat and test_story_and_counters.
    return (menus | cards) - {"rest", "settings-chat", "ending"}


class ScreenTest(MenuTest):
    def begin(self):
        self.data = self.use_own_data()
        for name in ("1.ini", "2.ini"):
            self.write(f"dashes/{name}", boards.DASH)
        self.write(self.user_folder / "levels/broken.ini", "[level]\ncoins = plenty\n")
        self.write(self.user_folder / "levels/trap.ini", boards.TRAP)
        self.game, _ = self.open("--level", "dashes", "--seed", 1, "--size", "360x800")
        return self.game

    def walk_the_settings(self, hands):
        hands.go("settings", "settings")
        for page in ("game", "sound", "display", "accessibility", "stream"):
            hands.go(page, "settings-page")
            hands.back_to("settings")
        for page in ("keyboard", "pad"):
            hands.go(page, page)
            hands.go("screenshot", "binding")
            hands.go("second", "listening")
            hands.press_anything()
            self.game.wait_for(screen="binding")
            hands.back_to(page, "settings")
        hands.back_to("title")

    def walk_a_won_run(self, hands, interrupt):
        hands.go("seed", "seed")
        hands.back_to("title")
        hands.go("seed", "seed")
        for letter in SEED_CODE.replace("-", ""):
            hands.pick(f"key-{letter}")
        self.game.wait_for(focus="play")
        self.assertEqual(hands.go("play", None)["seed_code"], SEED_CODE)
        for opens, screen in [(hands.shop, "shop"), (hands.pause, "paused")]:
            opens()
            self.game.wait_for(screen=screen)
            hands.back_to(None)
        hands.dash("level-done")
        hands.go("continue", None)
        interrupt()
        hands.dash("won")
        hands.go("watch", "viewer")
        hands.back_to("won")
        hands.go("menu", "title")

    def walk_the_replays(self, hands):
        hands.go("replays", "replays")
        hands.go("replay-1", "replay")
        for target, screen in [("watch", "viewer"), ("export", "export")]:
            hands.go(target, screen)
            hands.back_to("replay")
        hands.back_to("replays", "title")

    def walk_the_packs_to_a_loss(self, hands):
        hands.go("packs", "packs")
        hands.go("pack-3", "pack-faults")
        hands.back_to("packs")
        hands.go("pack-2", "levels")
        hands.back_to("packs")
        hands.pick("remove")
        hands.go("pack-3", "dialog")
        hands.back_to("packs", "title")
        hands.go("packs", "packs")
        hands.go("pack-4", "levels")
        hands.go("level-1", None)
        bot.play_level(self.game, hands.step, bot.into_a_wall)
        self.game.wait_for(screen="lost")
        hands.go("menu", "title")

    def walk_the_modes(self, hands):
        for pack in ("seruven", "sonsuz"):
            shutil.copytree(SOURCE / "levels" / pack, self.data / "levels" / pack)
        for target, screen in [("campaign", "map"), ("endless", "mode"), ("daily", "mode")]:
            hands.go(target, screen)
            hands.back_to("title")
        hands.go("campaign", "map")
        hands.play_chosen_level()
        self.game.wait_for(screen=None)
        hands.pause()
        self.game.wait_for(screen="paused")
        hands.go("break", "break")
        hands.back_to("paused")
        hands.go("menu", "title")

    def walk(self, hands, interrupt=lambda: None):
        self.walk_the_settings(hands)
        self.walk_a_won_run(hands, interrupt)
        self.walk_the_replays(hands)
        self.walk_the_packs_to_a_loss(hands)
        self.walk_the_modes(hands)
        time.sleep(0.3)  # a press that follows another pad's at once is taken for its echo
        self.plug(9, UNKNOWN_PAD).announce()
        self.game.wait_for(screen="pad-setup")
        hands.back_to("title")
        self.assertEqual(self.game.screens_seen - {None}, every_screen())
        hands.pick("quit")
        self.assertEqual(self.game.process.wait(PATIENCE_SECONDS), 0)

    def test_by_pad_with_a_replug_in_mid_run(self):
        hands = PadHands(self.begin(), self.plug())

        def replug():
            hands.device.unplug()
            self.game.wait_for(screen="paused")
            hands.device = self.plug(1)
            self.assertEqual(hands.go("resume", None)["level"], 2)

        self.walk(hands, replug)

    def test_by_keyboard(self):
        self.walk(KeyboardHands(self.begin()))

    def test_by_pointer(self):
        self.walk(PointerHands(self.begin()))
