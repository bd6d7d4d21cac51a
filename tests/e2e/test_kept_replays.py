"""The committed replays verify for ever, whatever compiled the rules.

Each NAME.replay has its final state in NAME.json. Neither is ever rewritten: if one fails, the rules have
changed, and the change needs a new rules version.
"""

import json
import shutil
import subprocess

from support.harness import KEPT_REPLAYS, SOURCE, ProgramTest, not_in_quick_loop

VERIFIER_SOURCES = (
    "engine/base/*.c",
    "engine/base/ini/*.c",
    "engine/script/*.c",
    "game/*/rules/**/*.c",
    "game/*/mechanics/*/rules*.c",
    "game/*/ruleset/*.c",
    "game/core/replay/*.c",
    "tests/e2e/support/bare_verifier.c",
)


class KeptReplayTest(ProgramTest):
    def expect_pinned_states(self, final_state_of):
        replays = sorted(KEPT_REPLAYS.glob("*.replay"))
        self.assertGreaterEqual(len(replays), 5)
        for replay in replays:
            with self.subTest(replay=replay.name):
                pinned, final = json.loads(replay.with_suffix(".json").read_bytes()), final_state_of(replay)
                self.assertEqual({name: final.get(name) for name in pinned}, pinned, final.get("error"))

    def expect_the_same_from(self, compiler, *flags):
        if not shutil.which(compiler):
            self.skipTest(f"{compiler} is not installed")
        verifier = self.scratch / "verifier"
        sources = [path for pattern in VERIFIER_SOURCES for path in SOURCE.glob(pattern)]
        lua = subprocess.check_output(["pkg-config", "--cflags", "--libs", "lua5.4"], text=True).split()
        libraries = (*lua, "-lutf8proc", "-lm", "-pthread", "-D_XOPEN_SOURCE=700")
        subprocess.run([compiler, "-std=c11", *flags, "-I", SOURCE, *sources, *libraries, "-o", verifier], check=True)
        self.expect_pinned_states(
            lambda replay: json.loads(
                subprocess.run([verifier], input=replay.read_bytes(), stdout=subprocess.PIPE, check=False).stdout
            )
        )

    def test_the_game_itself(self):
        self.expect_pinned_states(lambda replay: self.verify(replay)["final"])

    @not_in_quick_loop
    def test_gcc_unoptimised_with_the_unsigned_char_of_arm(self):
        self.expect_the_same_from("gcc", "-O0", "-funsigned-char")

    @not_in_quick_loop
    def test_gcc_optimised(self):
        self.expect_the_same_from("gcc", "-O3")

    @not_in_quick_loop
    def test_clang_unoptimised(self):
        self.expect_the_same_from("clang", "-O0")

    @not_in_quick_loop
    def test_clang_optimised(self):
        self.expect_the_same_from("clang", "-O2")
