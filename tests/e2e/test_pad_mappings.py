from devices import EV_KEY, PAD_BUTTONS, UNKNOWN_PAD
from probe import LISTENING, PLAY, ProbeTest

GUID = "0300000034120000cdab000014010000"
GUID_WITH_CRC = "0300f00d34120000cdab000014010000"
DIRECTIONS = ("up", "down", "left", "right")


class PadMappingTest(ProbeTest):
    def begin_setup(self, probe, pad):
        pad.announce()
        probe.expect("unmapped")
        probe.ask("setup")
        probe.expect("setup up")

    def test_steams_variable_maps_a_pad_despite_the_crc_and_beats_the_files(self):
        self.mappings.write_text(f"{GUID},Odd,start:b0,\n")
        pad = self.plug(0, UNKNOWN_PAD)
        probe = self.probe(SDL_GAMECONTROLLERCONFIG=f"{GUID_WITH_CRC},Odd,a:b1,y:b0,guide:,crc:0df0,platform:Linux")
        pad.tap("B")
        pad.tap("A")
        probe.expect_taps("confirm", "special")

    def test_a_file_that_the_environment_names_is_read(self):
        named = self.write("named.txt", f"{GUID},Odd,start:b0,-lefty:h0.1,+lefty:h0.4,\n")
        probe = self.probe(SDL_GAMECONTROLLERCONFIG_FILE=str(named))
        pad = self.plug(9, UNKNOWN_PAD)
        pad.tap("A")
        pad.step("down")
        probe.expect_taps("menu", "down")

    def test_a_bad_line_in_the_users_file_is_skipped_with_a_warning(self):
        self.mappings.write_text(f"# mine\n{GUID},Odd,b:b0,\n{GUID},Odd,a:button0,\n")
        pad = self.plug(0, UNKNOWN_PAD)
        probe = self.probe()
        self.assertRegex(probe.next_line(), r"gamecontrollerdb\.txt:3: warning: .*a:button0")
        pad.tap("A")
        probe.expect_taps("cancel")

    def test_an_unknown_pad_is_mapped_with_itself_alone_and_stays_mapped(self):
        known = self.plug(0)
        probe = self.probe()
        pad = self.plug(5, UNKNOWN_PAD)
        self.begin_setup(probe, pad)
        for direction, following in zip(DIRECTIONS, (*DIRECTIONS[1:], "confirm")):
            pad.step(direction)
            probe.expect(f"setup {following}")
        known.tap("Start")
        probe.expect_taps("menu")
        pad.pull("RT")
        pad.tap("LB")
        pad.tap("LB")
        pad.tap("X")
        pad.tap("A")
        probe.expect("setup cancel", "setup menu", "setup special", "setup done")
        for run in range(2):
            if run:
                probe.close()
                probe = self.probe()
            pad.pull("RT")
            for button in ("LB", "X", "A"):
                pad.tap(button)
            pad.step("left")
            pad.tilt("down", 1)
            pad.tilt("down", 0)
            probe.expect_taps("confirm", "cancel", "menu", "special", "left", "down")

    def test_a_stick_can_give_the_directions_and_swapped_buttons_stay_as_answered(self):
        pad = self.plug(0, UNKNOWN_PAD)
        probe = self.probe()
        probe.ask("swap")
        self.begin_setup(probe, pad)
        for _ in range(2):
            for direction in reversed(DIRECTIONS):
                pad.tilt(direction, 1)
                pad.tilt(direction, 0)
            for button in ("Y", "B", "Start", "A"):
                pad.tap(button)
        asked = (*DIRECTIONS, "confirm", "cancel", "menu", "special")
        probe.expect(*(f"setup {step}" for step in (*asked[1:], "done")))
        probe.expect_taps(*asked)

    def test_unplugging_ends_the_setup_and_saves_nothing(self):
        pad = self.plug(0, UNKNOWN_PAD)
        probe = self.probe()
        self.begin_setup(probe, pad)
        pad.unplug()
        probe.expect("setup off")
        self.assertFalse(self.mappings.exists())

    def test_two_pads_share_the_actions_and_the_labels_follow_the_last(self):
        self.mappings.write_text("030000004c050000cdab000014010000,Sony,a:b0,\n")
        xbox, sony = self.plug(3), self.plug(12, (0x054C, 0xABCD, "Wireless Controller"))
        probe = self.probe()
        xbox.report(EV_KEY, PAD_BUTTONS["A"], 1)
        probe.expect("+confirm")
        self.assertEqual(probe.ask("button north"), "Y")
        sony.report(EV_KEY, PAD_BUTTONS["A"], 1)
        probe.expect("+confirm")
        self.assertEqual(probe.ask("button north"), "△")
        xbox.unplug()
        probe.expect("lost")
        sony.report(EV_KEY, PAD_BUTTONS["A"], 0)
        probe.expect("-confirm")

    def test_listening_hears_buttons_and_triggers(self):
        pad = self.plug()
        probe = self.probe()
        probe.ask(f"mode {LISTENING}")
        pad.pull("LT")
        pad.report(EV_KEY, PAD_BUTTONS["A"], 1)
        probe.expect("control left_trigger", "control south")
        probe.ask(f"mode {PLAY}")
        pad.report(EV_KEY, PAD_BUTTONS["A"], 0)
        pad.tap("Back")
        probe.expect_taps("screenshot")

    def test_an_idle_wait_does_not_wake_its_caller_to_look_at_a_pad(self):
        self.plug()
        probe = self.probe()
        probe.ask("idle 500")
        self.assertLessEqual(int(probe.next_line().split()[1]), 4)

    def test_a_tap_during_the_limiters_sleep_is_not_lost(self):
        pad = self.plug()
        probe = self.probe()
        print("sleep 1500", file=probe.process.stdin)
        probe.expect("sleeping")
        pad.tap("A")
        probe.expect("queued 2", "ok")
