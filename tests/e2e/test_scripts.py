"""A level's Lua script in the commands, in replays and zips, and in the window."""

import json
import re
import shutil
import zipfile

from support.hands import KeyboardHands, MenuTest
from support.harness import ProgramTest

LEVEL = """[level]
script = rules.lua
coins = 0
[map]
#########
#S....KD#
#.......#
#.......#
#########
"""
# What it keeps depends on the seed, the clock and every step.
BUSY = """function on_start() game.after(7, "beat") end
function on_timer(name) state.beats = state.beats + game.random(9) game.after(7, name) end
function on_step(x, y) state.sum = state.sum + x * y * state.beats + 1 run.steps = run.steps + 1 game.add_score(x) end
"""
FAULTS = {
    "local a = {} .. x": "only strings and numbers can be joined",
    "while true do end": "endless loop",
    "local all = {} while true do all[#all + 1] = ('x'):rep(4000) .. #all end": "did not finish",
    "steps = 1": "state.steps",
}
WIN = ("right",) * 6 + ("wait 100",)
KEPT = ("tick", "player", "score", "script", "run")


def failing(line):
    return f"function on_step(x)\n  if x < 3 then return end\n  {line}\nend\n"


def kept(state):
    return {name: state[name] for name in KEPT}


class CommandTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("pack/a.ini", LEVEL)
        self.script = self.write("pack/rules.lua", BUSY)

    def test_a_replay_carries_its_script(self):
        last = self.sim("--level", "pack", "--record", "run.replay", commands=("wait 50", *WIN))[-1]
        shutil.rmtree(self.level.parent)
        self.assertEqual((last["phase"], last["run"], last["score"]), ("won", {"steps": 5}, 20))
        self.assertEqual(self.verify("run.replay")["final"], last)

    def test_a_zip_holds_its_scripts_and_plays_as_the_folder_does(self):
        self.write("pack/pack.ini", "[level]\nscript = lua/Shared.lua\n")
        self.write("pack/lua/Shared.lua", "function on_key() state.key = 1 end\n")
        self.write("pack/unused.lua", "not Lua at all")
        self.output_of("pack", "pack", "-o", "pack.zip")
        with zipfile.ZipFile(self.scratch / "pack.zip") as archive:
            self.assertCountEqual(archive.namelist(), ["pack.ini", "a.ini", "rules.lua", "lua/Shared.lua"])
        zipped = self.sim("--level", "pack.zip", commands=WIN)
        self.assertEqual(zipped, self.sim("--level", "pack", commands=WIN))
        self.assertEqual(zipped[-1]["script"]["key"], 1)

    def test_a_packs_script_may_stand_under_pack(self):
        self.write("pack/pack.ini", "[pack]\nscript = shared.lua\n")
        self.write("pack/shared.lua", "function on_key() state.key = 1 end\n")
        for level in ("pack", "pack/a.ini"):
            self.assertEqual(self.sim("--level", level, commands=WIN)[-1]["script"]["key"], 1)

    def test_a_tile_with_the_mark_of_a_road_does_not_make_a_tower_map(self):
        tile = "[tile]\nmark = =\nkind = ice\n"
        level = LEVEL.replace("#S....KD#\n#.......#", "#S===...#\n#.....KD#")
        for manifest, own in (("[pack]\n", tile), (tile, ""), ("[pack]\ngame = maze\n", tile)):
            self.write("pack/pack.ini", manifest)
            self.write(self.level, own + level)
            refusal = self.refusal_of("sim", "--level", "pack", "--lang", "en")
            self.assertRegex(refusal, r'\.ini:2: "=" already has a meaning')

    def test_check_finds_a_script_that_would_slow_the_game_down(self):
        self.write(self.script, "function on_tick()\n  for _ = 1, 50000 do end\nend\n")
        checked = self.call("check", "pack", "--lang", "en")
        self.assertEqual(checked.returncode, 1)
        self.assertRegex(checked.stdout + checked.stderr, r"rules\.lua:2: .*slow the game")

    def test_a_script_outside_the_pack_is_refused(self):
        self.write("outside.lua", BUSY)
        self.write("pack/pack.ini", "[level]\nscript = ../outside.lua\n")
        self.assertRegex(self.refusal_of("sim", "--level", "pack"), r"pack\.ini:2: .*outside\.lua")

    def test_every_command_names_the_line_and_cause_of_a_fault(self):
        for line, cause in FAULTS.items():
            with self.subTest(line=line):
                self.write(self.script, failing(line))
                wanted = rf"rules\.lua:3: .*{re.escape(cause)}"
                arguments = ("--level", "pack", "--record", "run.replay", "--lang", "en")
                played = self.call("sim", *arguments, stdin="right\n" * 4)
                last = json.loads(played.stdout.splitlines()[-1])
                self.assertEqual((last["phase"], last["tick"]), ("lost", 6))
                self.assertRegex(last["script_error"], wanted)
                self.assertEqual(played.stderr, last["script_error"] + "\n")
                self.assertRegex(self.output_of("verify", "run.replay", "--lang", "en"), wanted)
                for command in [("check", "pack"), ("solve", "--level", "pack", "--record", "no.replay")]:
                    refused = self.call(*command, "--lang", "en")
                    self.assertEqual(refused.returncode, 1)
                    self.assertRegex(refused.stderr, wanted)

    def test_check_names_a_fault_at_the_start_and_warns_of_a_misspelt_hook(self):
        self.write(self.script, "function on_setp() end\nfunction on_start()\n  error('oh')\nend\n")
        report = json.loads(self.call("check", "pack", "--json", "--lang", "en").stdout)
        told = [(one["file"], one["line"], one["severity"]) for one in report["problems"]]
        self.assertEqual(told, [("rules.lua", 1, "warning"), ("rules.lua", 3, "error")])
        self.assertIn("did you mean on_step?", report["problems"][0]["message"])

    def test_print_goes_to_standard_error_once(self):
        self.write(self.level, LEVEL + "[step_clock]\n")
        self.write(self.script, "function on_start() print('hi') end\nfunction on_step(x, y) print(x, y) end\n")
        played = self.call("sim", "--level", "pack", stdin="right\ndown\nundo\n")
        self.assertEqual(played.stderr.splitlines(), ["rules.lua:1: hi", "rules.lua:2: 2 1", "rules.lua:2: 2 2"])
        self.assertEqual(self.call("check", "pack").stderr, "")

    def test_a_flood_of_prints_is_cut_with_a_note(self):
        self.write(self.script, "function on_tick() print(game.ticks()) end\n")
        *lines, note = self.call("sim", "--level", "pack", "--lang", "en", stdin="wait 9000\n").stderr.splitlines()
        self.assertEqual(lines, [f"rules.lua:1: {tick + 1}" for tick in range(len(lines))])
        self.assertGreater(len(lines), 500)
        self.assertIn("printed more", note)

    def test_new_writes_annotations_that_are_lua(self):
        self.output_of("new", "mine", "--lang", "en")
        text = (self.scratch / "mine/labirent-api.lua").read_text("utf-8")
        self.assertTrue(text.startswith("---@meta\n"))
        self.assertIn("function game.spawn(name, x, y) end", text)
        self.write(self.script, text.replace("state = {}", "").replace("run = {}", "").replace("game", "stub"))
        self.assertEqual(self.sim("--level", "pack", commands=WIN)[-1]["phase"], "won")


class WindowTest(MenuTest):
    def setUp(self):
        super().setUp()
        self.level = self.write("pack/a.ini", LEVEL)
        self.script = self.write("pack/rules.lua", BUSY)

    def save_script(self, text):
        self.write("pack/.rules.swp", text).replace(self.script)

    def test_a_saved_script_restarts_the_level_and_a_broken_one_is_shown(self):
        for path in (self.level, self.level.parent):
            with self.subTest(path=path.name):
                self.save_script(failing("error('ouch')"))
                game, hands = self.start(path)
                hands.device.tap("Right", "Right")
                game.wait_for(screen="lost", script_error="rules.lua:3: ouch")
                game.wait_message(r"^rules\.lua:3: ouch$")
                self.save_script("function on_start() state.version = 2 print('two') end\n")
                game.wait_for(phase="playing", screen=None, player=[1, 1], script={"version": 2}, script_error=None)
                game.wait_message(r"^rules\.lua:1: two$")
                self.save_script("\nfunction on_start(\n")
                game.wait_message(r"rules\.lua:3: ")
                game.wait_notice(r"rules\.lua:3: ")
                hands.step("down")
                game.wait_for(moves=1, script={"version": 2})
                self.save_script("function on_start() state.version = 3 end\n")
                game.wait_for(moves=0, script={"version": 3}, notices=[])
                game.expect_clean_exit()
                shutil.rmtree(self.user_folder)

    def test_a_script_that_fails_at_the_start_shows_its_card_and_can_be_mended(self):
        self.save_script("function on_start() error('ouch') end\n")
        game, hands = self.open("--level", self.level)
        hands.go("start", "lost")
        game.wait_message("ouch")
        self.save_script(BUSY)
        game.wait_for(phase="playing", screen=None)

    def test_a_run_goes_on_from_where_it_was_left(self):
        self.write("pack/b.ini", LEVEL)
        game, hands = self.start("pack")
        hands.device.tap(*["Right"] * 6)
        game.wait_for(screen="level-done")
        hands.go("continue", None)
        game.wait_ticks(20)
        hands.device.tap("Down", "Right", "Right")
        game.wait_for(moves=9, run={"steps": 8})
        game.take_focus_away()
        left = game.wait_for(phase="paused")
        game.expect_clean_exit()
        game, hands = self.open("--level", "pack")
        hands.pick("resume")
        self.assertEqual(kept(game.wait_for(moves=9, phase="paused")), kept(left))

    def test_seeking_both_ways_gives_the_states_of_the_run(self):
        commands = ("down", "wait 234", "right", "wait 234", "right", "wait 234", "left", "wait 72000")
        self.sim("--level", self.level, "--record", "run.replay", commands=commands)
        game = self.play("watch", "run.replay")
        game.wait_for(screen="viewer")
        hands = KeyboardHands(game)
        hands.confirm()
        tick = game.wait_for(phase="paused")["tick"]
        hands.device.tap("Right", "Right", "Right", "Right", "Right", "Left")
        seen = game.wait_for(tick=tick + 4 * 240)
        wanted = self.sim("--level", self.level, commands=(*commands[:-1], f"wait {seen['tick'] - 726}"))[-1]
        self.assertEqual(kept(seen), kept(wanted))
