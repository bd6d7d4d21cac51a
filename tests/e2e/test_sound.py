"""The game's sound on a private PulseAudio server, whose outputs are null sinks."""

import subprocess

from support.devices import Keyboard
from support.harness import ProgramTest, wait_until


class SoundServerTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.socket = self.scratch / "pulse-socket"
        self.environment.update(PULSE_SERVER=f"unix:{self.socket}", XDG_RUNTIME_DIR=str(self.scratch))

    def start_server(self, *outputs):
        modules = [f"module-null-sink sink_name={name}" for name in outputs]
        modules.append(f"module-native-protocol-unix auth-anonymous=1 socket={self.socket}")
        self.start_helper("pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules))
        wait_until(self.socket.exists, lambda: "PulseAudio")

    def pactl(self, *words):
        return subprocess.check_output(["pactl", *words], env=self.environment, encoding="utf-8")

    def start_game(self):
        game = self.play(ALSOFT_DRIVERS="pulse")
        Keyboard(game).tap("Return")
        return game

    def wait_for_sound_on(self, output):
        def outputs_in_use():
            names = dict(line.split()[:2] for line in self.pactl("list", "short", "sinks").splitlines())
            return [names.get(line.split()[1]) for line in self.pactl("list", "short", "sink-inputs").splitlines()]

        wait_until(lambda: outputs_in_use() == [output], lambda: f"sound on {output}, not on {outputs_in_use()}")

    def test_sound_follows_the_default_output_and_can_be_moved(self):
        self.start_server("speakers", "headset")
        self.pactl("set-default-sink", "speakers")
        self.start_game()
        self.wait_for_sound_on("speakers")
        self.pactl("set-default-sink", "headset")
        self.wait_for_sound_on("headset")
        self.pactl("move-sink-input", self.pactl("list", "short", "sink-inputs").split()[0], "speakers")
        self.wait_for_sound_on("speakers")

    def test_an_output_that_appears_after_the_start_is_used(self):
        self.start_server()
        self.start_game()
        self.pactl("load-module", "module-null-sink", "sink_name=headset")
        self.wait_for_sound_on("headset")

    def test_a_server_that_starts_after_the_game_is_used_and_followed(self):
        self.start_game()
        self.start_server("speakers")
        self.wait_for_sound_on("speakers")
        self.pactl("load-module", "module-null-sink", "sink_name=headset")
        self.pactl("set-default-sink", "headset")
        self.wait_for_sound_on("headset")
