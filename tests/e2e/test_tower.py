"""Kule Savunması from outside: each device in the real window, `sim`, replays and hot reload."""

import json
import subprocess

from support.devices import KEY_E, Keyboard, Pad, Pointer
from support.hands import MenuTest
from support.harness import not_in_quick_loop

MAP = """[level]
game = tower
name = Deneme
[rules]
gold = {gold}
lives = {lives}
[map]
......
......
S====E
......
.....#
"""


def towers_of(status):
    return {tuple(tower["cell"]): tower["level"] for tower in status["towers"]}


class TowerTest(MenuTest):
    def write_map(self, gold=300, lives=3):
        return self.write("map.ini", MAP.format(gold=gold, lives=lives))

    def begin(self):
        game, _ = self.open("--level", self.write_map())
        Pointer(game).click("start")
        game.wait(lambda status: "start-wave" in status["targets"], "the controls")
        return game

    def expect(self, game, towers):
        return game.wait(lambda status: towers_of(status) == towers, f"the towers {towers}")

    def point_at(self, game, place):
        """`place` is a cell or a target."""
        if isinstance(place, str):
            Pointer(game).move_to(place)
            return
        board = game.status()["board"]
        cell = reversed(place) if board["turned"] else place
        pixel = [round(corner + (at + 0.5) * board["cell"]) for corner, at in zip(board["corner"], cell)]
        game.xdotool("mousemove", "--window", game.window, *pixel)

    def drag(self, game, *places):
        self.point_at(game, places[0])
        game.xdotool("mousedown", 1)
        for place in places[1:]:
            self.point_at(game, place)
        game.xdotool("mouseup", 1)

    def test_the_speed_and_auto_start_are_kept_for_the_next_launch(self):
        game = self.begin()
        Pointer(game).click("speed")
        Pointer(game).click("auto")
        game.wait_for(speed=2, auto_start=True)
        game.expect_clean_exit()
        self.begin().wait_for(speed=2, auto_start=True)

    def test_the_pointer_builds_merges_moves_and_sells(self):
        game = self.begin()
        self.drag(game, "tray-bow", (1, 1))
        self.drag(game, "tray-bow", (3, 1))
        self.expect(game, {(1, 1): 1, (3, 1): 1})
        self.drag(game, (1, 1), (3, 1))
        self.expect(game, {(3, 1): 2})
        game.resize(640, 400)
        self.drag(game, (3, 1), (4, 3))
        self.assertEqual(self.expect(game, {(4, 3): 2})["gold"], 260)
        self.drag(game, (4, 3), (2, 2), "bin")
        self.assertEqual(self.expect(game, {})["gold"], 300)

    def play_with_cursor(self, game, step, press):
        def go_to(x, y):
            now_x, now_y = game.status()["cursor"]
            self.assertFalse(game.status()["board"]["turned"])
            for way, count in (("right", x - now_x), ("left", now_x - x), ("down", y - now_y), ("up", now_y - y)):
                for _ in range(count):
                    step(way)
            game.wait_for(cursor=[x, y])

        game.resize(640, 400)
        for x in (1, 2):
            go_to(x, 1)
            press("A", "A")
        self.expect(game, {(1, 1): 1, (2, 1): 1})
        press("A", "Y", "A")
        self.expect(game, {(1, 1): 2})
        press("A")
        go_to(1, 3)
        press("A")
        self.expect(game, {(1, 3): 2})
        press("B")
        step("right")
        press("A")
        self.assertEqual(self.expect(game, {})["gold"], 300)
        press("Y", "Y")
        game.wait_for(phase="playing", speed=2)

    def test_a_pad_builds_merges_moves_and_sells(self):
        pad = self.plug()
        self.play_with_cursor(self.begin(), pad.step, lambda *buttons: [pad.tap(button) for button in buttons])

    def test_the_keyboard_builds_merges_moves_and_sells(self):
        game = self.begin()
        keyboard, keys = Keyboard(game), {"A": "Return", "B": "BackSpace", "Y": KEY_E}
        self.play_with_cursor(game, keyboard.step, lambda *buttons: keyboard.tap(*(keys[b] for b in buttons)))

    def test_a_move_in_a_wave_costs_gold_and_the_lost_run_verifies(self):
        game = self.begin()
        pointer = Pointer(game)
        self.drag(game, "tray-frost", (0, 0))
        pointer.click("start-wave")
        gold = game.wait_for(phase="playing")["gold"]
        self.drag(game, (0, 0), (0, 4))
        self.assertLess(self.expect(game, {(0, 4): 1})["gold"], gold)
        pointer.click("speed")
        pointer.click("speed")
        lost = game.wait_for(screen="lost", speed=4)
        pointer.click("retry")
        game.wait_for(phase="preparing", towers=[])
        final = self.verify(self.saved_replays()[0])["final"]
        self.assertEqual(final, {name: lost[name] for name in final})

    def test_a_run_left_in_mid_wave_is_the_first_choice_next_time(self):
        game = self.begin()
        self.drag(game, "tray-bow", (1, 1))
        Pointer(game).click("start-wave")
        game.wait_ticks(60)
        Pointer(game).click("pause")
        left = game.wait_for(screen="paused")
        game.expect_clean_exit()

        game, hands = self.open("--level", self.write_map())
        self.assertEqual(game.wait(lambda status: status["focus"], "a focus")["focus"], "resume")
        hands.confirm()
        resumed = game.wait(lambda status: status["towers"] and status["phase"] != "title", "the run")
        self.assertEqual(towers_of(resumed), {(1, 1): 1})
        self.assertGreaterEqual(resumed["tick"], left["tick"])

    def test_a_saved_map_is_played_at_once_and_a_broken_one_changes_nothing(self):
        game = self.begin()
        self.write_map(gold=777)
        game.wait_for(gold=777, phase="preparing")
        self.drag(game, "tray-bow", (1, 1))
        self.expect(game, {(1, 1): 1})
        self.write_map(gold="lots")
        game.wait_message(r"map\.ini:5")
        self.assertEqual(towers_of(game.wait_notice(r"map\.ini:5")), {(1, 1): 1})

    @not_in_quick_loop
    def test_sim_plays_and_its_replay_verifies_and_renders(self):
        commands = ("build bow 1 1 2", "build bow 2 1", "build bow 2 1", "move 1 1 2 1", "aim 2 1 last", "lock on")
        commands += ("start", "wait 240", "finish", "auto", "sell 2 1")
        states = self.sim("--level", self.write_map(lives=999), "--record", "run.replay", commands=commands)
        self.assertEqual([state for state in states if "error" in state], [])
        self.assertEqual([(t["level"], t["damage"], t["aim"]) for t in states[5]["towers"]], [(3, 32, "last")])
        self.assertEqual((states[8]["phase"], states[8]["tick"], states[8]["locked"]), ("playing", 240, True))
        verified = self.verify("run.replay")
        self.assertEqual((verified["ok"], verified["game"], verified["final"]), (True, "tower", states[-1]))

        self.call("render", "run.replay", "--size", "320x180", "--fps", 2, "--to", 5, "-o", "run.mp4").check_returncode()
        probe = ["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", "run.mp4"]
        self.assertAlmostEqual(float(subprocess.check_output(probe, cwd=self.scratch)), 5, delta=0.6)

    def test_sim_explains_what_it_refuses_and_plays_on(self):
        errors = {
            "build bow 2 2": "not_ground",
            "build bow 1 1 9": "no_gold",
            "build cannon 1 1": "bow, bomb",
            "build bow one 1": "KIND X Y",
            "move 1 1 2 1 3": "X Y X Y",
            "aim 1 1 up": "strongest",
            "sell 1 1": "no_tower",
            "wait -1": "number of ticks",
            "up": "no command",
        }
        states = self.sim("--level", self.write_map(), "--lang", "en", commands=(*errors, "continue"))
        for words, state in zip(errors.values(), states[1:]):
            self.assertIn(words, state["error"])
        self.assertEqual(states[-1], states[0])

    def test_new_starts_a_pack_that_checks_packs_and_plays(self):
        for language in ("tr", "en"):
            self.output_of("new", language, "--game", "tower", "--lang", language)
            self.assertEqual(len(json.loads(self.output_of("check", language, "--json"))["levels"]), 2)
            self.output_of("pack", language, "-o", "mine.zip")
            self.assertEqual(self.sim("--level", "mine.zip", commands=("auto",))[-1]["waves_cleared"], 1)
        self.refusal_of("new", "fire", "--game", "campfire", status=2)
        self.assertFalse((self.scratch / "fire").exists())

    def test_the_editor_explains_that_a_lone_map_is_not_for_it(self):
        self.start_display()
        self.assertIn("text editor", self.refusal_of("edit", self.write_map(), "--no-audio", "--lang", "en"))

    def test_solve_records_the_autopilots_run(self):
        self.output_of("solve", "--game", "tower", "--record", "run.replay")
        self.assertGreater(self.verify("run.replay")["final"]["waves_cleared"], 30)
