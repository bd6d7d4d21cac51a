"""The scripts' own logic, against stand-ins for the package tools and a made-up project."""

import shutil
import subprocess
import sys

from support.harness import SOURCE, ProgramTest


class PackagesTest(ProgramTest):
    def need_packages(self, missing, user=1000, programs=("dpkg-query", "apt-get", "sudo")):
        """Returns the run, and the calls of sudo and apt-get. Only stand-ins are on the PATH."""
        log = self.write("calls", "")
        stand_ins = {
            "id": f"echo {user}",
            "dpkg-query": f'case " {missing} " in *" $3 "*) exit 1 ;; esac; echo installed',
            "apt-get": f'echo "apt-get $*" >> "{log}"; echo chatter',
            "sudo": f'echo sudo >> "{log}"; exec "$@"',
        }
        for name in ("id", *programs):
            self.write(f"bin/{name}", f"#!/bin/sh\n{stand_ins[name]}\n").chmod(0o755)
        (self.scratch / "bin/env").symlink_to(shutil.which("env"))
        script = 'set -euo pipefail; source "$0"; need_packages build test display lint'
        command = [shutil.which("bash"), "-c", script, SOURCE / "tools/lib/packages.sh"]
        run = subprocess.run(command, env={"PATH": self.scratch / "bin"}, capture_output=True, text=True)
        self.assertEqual(run.stdout, "")
        return run, log.read_text()

    def test_nothing_happens_when_nothing_is_missing(self):
        run, calls = self.need_packages("")
        self.assertEqual((run.returncode, run.stderr, calls), (0, "", ""))

    def test_only_what_is_missing_is_named_and_installed_through_sudo(self):
        run, calls = self.need_packages("libstb-dev libcmocka-dev")
        self.assertEqual(run.returncode, 0)
        self.assertIn("Installing: libstb-dev libcmocka-dev\n", run.stderr)
        self.assertRegex(calls, r"sudo\napt-get install .*=\d+ libstb-dev libcmocka-dev\n$")

    def test_root_needs_no_sudo(self):
        _, calls = self.need_packages("libstb-dev", user=0)
        self.assertIn("libstb-dev", calls)
        self.assertNotIn("sudo", calls)

    def test_without_sudo_the_command_is_printed(self):
        run, calls = self.need_packages("libstb-dev", programs=("dpkg-query", "apt-get"))
        self.assertEqual((run.returncode, calls), (1, ""))
        self.assertIn("apt-get install libstb-dev", run.stderr)

    def test_without_apt_the_packages_are_printed_and_the_build_is_tried(self):
        run, _ = self.need_packages("", programs=())
        self.assertEqual(run.returncode, 0)
        self.assertIn("libglfw3-dev", run.stderr)


class LintTest(ProgramTest):
    def check(self, script, folder):
        command = [sys.executable, "-B", SOURCE / "tools/lib" / script, folder]
        run = subprocess.run(command, cwd=self.scratch, capture_output=True, text=True)
        self.assertEqual(run.returncode, 1 if run.stderr else 0)
        return [line.split(": ")[0] for line in run.stderr.splitlines()]

    def check_layers(self, layers, files):
        self.write("CMakeLists.txt", "".join(f"layer({layer})\n" for layer in layers))
        for name, included in files.items():
            self.write(name, f'#include "{included}"' if included else "")
        return self.check("check_layers.py", ".")

    def test_a_file_is_in_the_innermost_layer_that_holds_it(self):
        layers = ["game/maze/editor", "game/maze/editor/screens USES game_maze_editor"]
        files = {
            "game/maze/editor/a.h": "",
            "game/maze/editor/screens/a.h": "game/maze/editor/a.h",
            "game/maze/editor/tools/upward.c": "game/maze/editor/screens/a.h",
        }
        for order in (layers, layers[::-1]):
            self.assertEqual(self.check_layers(order, files), ["game/maze/editor/tools/upward.c:1"])

    def test_each_circle_of_layers_is_refused_once(self):
        diamond = ["engine/a", "engine/b USES engine_a", "engine/c USES engine_a", "engine/d USES engine_b engine_c"]
        self.assertEqual(self.check_layers(diamond, {}), [])
        circle = ["game/shell USES game_cli engine_d", "game/screens USES game_shell", "game/cli USES game_screens"]
        self.assertEqual(self.check_layers(diamond + circle, {}), ["CMakeLists.txt"])

    def test_a_game_is_included_only_by_itself(self):
        layers = ["game/core", "game/maze USES game_core", "game/new USES game_maze", "game/cli USES game_new"]
        allowed = {
            "game/core/a.h": "",
            "game/new/a.h": "",
            "game/maze/a.h": "game/core/a.h",
            "game/maze/a.c": "game/maze/a.h",
            "tools/bots/a.c": "game/maze/a.h",
            "tests/game/cli/a.c": "game/maze/a.h",
        }
        refused = {
            "game/cli/games.c": "game/new/a.h",
            "game/new/a.c": "../maze/a.h",
            "tools/server/web/a.c": "game/maze/a.h",
        }
        self.assertCountEqual(self.check_layers(layers, allowed | refused), [f"{name}:1" for name in refused])

    def test_a_mechanic_is_included_only_by_itself_and_the_list_of_mechanics(self):
        layers = ["game/maze/rules", "game/maze/view USES game_maze_rules"]
        header = "game/maze/mechanics/ring/rules.h"
        allowed = {
            header: "",
            "game/maze/mechanics/ring/view.c": header,
            "game/maze/mechanics/list.h": header,
            "game/maze/rules/a.c": "game/maze/mechanics/list.h",
        }
        refused = {"game/maze/view/a.c": header, "game/maze/mechanics/ring_2/rules.c": header}
        self.assertCountEqual(self.check_layers(layers, allowed | refused), [f"{name}:1" for name in refused])

    def test_the_layer_check_refuses_exactly_what_crosses_a_line(self):
        layers = ["engine/base", "engine/os USES engine_base", "engine/platform USES engine_os"]
        layers += ["engine/gfx USES engine_platform cglm LIBRARIES glad", "engine/ui USES engine_gfx"]
        layers += ["game/maze/rules USES engine_base", "game/maze/view USES game_maze_rules engine_ui"]
        self.assertEqual(self.check_layers(layers, {}), [])
        for name, text in {
            "engine/base/a.h": "",
            "engine/os/a.h": '#include "engine/base/a.h"',
            "engine/platform/a.h": "#include <GLFW/glfw3.h>",
            "game/maze/view/a.c": '#include "engine/os/a.h"\nfloat x = 0.5f;',
            "game/maze/rules/a.c": '// a float\nconst char *s = "double 0.5"; int floats[0x1e5];',
            "engine/base/upward.c": '\n#include "engine/os/a.h"',
            "engine/base/relative.c": '#include "../os/a.h"',
            "engine/gfx/leak.c": '#include "engine/platform/a.h"',
            "engine/ui/gl.c": "#include <glad/gl.h>",
            "engine/stray/a.c": "",
            "game/maze/rules/real.c": "/*\n*/ double x;\nint y = 3 * 0.5;",
        }.items():
            self.write(name, text)
        self.assertCountEqual(
            self.check("check_layers.py", "."),
            ["engine/base/upward.c:2", "engine/base/relative.c:1", "engine/gfx/leak.c:1", "engine/ui/gl.c:1"]
            + ["engine/stray/a.c", "game/maze/rules/real.c:2", "game/maze/rules/real.c:3"],
        )
