import subprocess

from support.devices import WASD, Keyboard, Pointer
from support.harness import wait_until
from support.probe import LISTENING, PLAY, TYPING, ProbeTest

KEY_V_ON_TURKISH_F = 54


class WindowInputTest(ProbeTest):
    def use_layout(self, *layout):
        subprocess.run(["setxkbmap", *layout], env=self.environment, check=True)

    def test_each_dropped_path_is_an_event(self):
        paths = [self.write("yeni bölüm #1 %20.ini", ""), self.scratch]
        probe = self.probe()
        Pointer(probe).drop(*paths)
        probe.expect(*(f"drop {path}" for path in paths))

    def test_a_text_field_gets_letters_backspace_and_the_clipboard_but_no_steps(self):
        self.use_layout("tr", "-variant", "f")
        probe = self.probe()
        probe.ask(f"mode {TYPING}")
        probe.ask("copy Ş7")
        self.assertEqual(probe.ask("clipboard"), "Ş7")
        Keyboard(probe).tap(26, "BackSpace", f"37+{KEY_V_ON_TURKISH_F}", "Return")
        probe.expect("text ğ", "text backspace", "text Ş", "text 7", "+confirm", "-confirm")

    def test_keys_are_labelled_as_the_layout_prints_them(self):
        names = ("w", "a", "i", "s", "apostrophe", "keypad_4", "f12", "no_such_key")
        for layout, labels in [
            (("tr", "-variant", ""), "W A I S İ"),
            (("tr", "-variant", "f"), "G U N İ Ş"),
            (("fr", "-variant", ""), "Z Q I S Ù"),
        ]:
            self.use_layout(*layout)
            probe = self.probe()
            self.assertEqual([probe.ask(f"key {name}") for name in names], [*labels.split(), "Num 4", "F12", ""])
            probe.close()

    def test_listening_names_the_keys_place_whatever_the_layout(self):
        self.use_layout("fr")
        probe = self.probe()
        probe.ask(f"mode {LISTENING}")
        probe.xdotool("keydown", WASD["up"])
        probe.expect("control w")
        probe.xdotool("keyup", WASD["up"], "keydown", "Escape")
        probe.expect("control escape")
        probe.ask(f"mode {PLAY}")
        probe.xdotool("keyup", "Escape", "key", "F12")
        probe.expect_taps("screenshot")

    def test_the_state_follows_the_size_and_the_focus(self):
        probe = self.probe()
        probe.ask("square 333")
        wait_until(lambda: probe.ask("state") == "333x333 focused", lambda: "the new size")
        self.probe()
        wait_until(lambda: probe.ask("state") == "333x333 unfocused", lambda: "the focus to leave")
