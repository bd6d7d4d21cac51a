import signal
import time

from support.devices import EV_ABS, EV_KEY, PAD_BUTTONS, STICK_X, UNKNOWN_PAD
from support.probe import LISTENING, PLAY, ProbeTest

BTN_TOUCH = 0x14A
GUID = "0300000034120000cdab000014010000"
GUID_WITH_CRC = "0300f00d34120000cdab000014010000"
COMPLETE = "a:b0,b:b1,start:b7,y:b3,leftx:a0,lefty:a1,"  # a later field replaces one of these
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
        line = f"{GUID_WITH_CRC},Odd,{COMPLETE}a:b1,b:b2,y:b0,guide:,crc:0df0,platform:Linux"
        probe = self.probe(SDL_GAMECONTROLLERCONFIG=line)
        pad.tap("B")
        pad.tap("A")
        probe.expect_taps("confirm", "special")

    def test_a_file_that_the_environment_names_is_read(self):
        named = self.write("named.txt", f"{GUID},Odd,{COMPLETE}a:b2,start:b0,-lefty:h0.1,+lefty:h0.4,\n")
        probe = self.probe(SDL_GAMECONTROLLERCONFIG_FILE=str(named))
        pad = self.plug(9, UNKNOWN_PAD)
        pad.tap("A")
        pad.step("down")
        probe.expect_taps("menu", "down")

    def test_a_bad_line_in_the_users_file_is_skipped_with_a_warning(self):
        self.mappings.write_text(f"# mine\n{GUID},Odd,{COMPLETE}a:b2,b:b0,\n{GUID},Odd,a:button0,\n")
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
        time.sleep(0.1)  # the same control on another pad so soon would be taken for its echo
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
        self.mappings.write_text(f"030000004c050000cdab000014010000,Sony,{COMPLETE}a:b2,b:b0,\n")
        xbox, sony = self.plug(3), self.plug(12, (0x054C, 0xABCD, "Wireless Controller"))
        probe = self.probe()
        xbox.report(EV_KEY, PAD_BUTTONS["A"], 1)
        probe.expect("+confirm")
        self.assertEqual(probe.ask("button north"), "Y")
        sony.report(EV_KEY, PAD_BUTTONS["A"], 1)
        probe.expect("+cancel")
        self.assertEqual(probe.ask("button north"), "△")
        xbox.unplug()
        probe.expect("-confirm", "lost")
        sony.report(EV_KEY, PAD_BUTTONS["A"], 0)
        probe.expect("-cancel")

    def expect_only(self, probe, pad, *lines):
        """Start ends the lines, so that one too many would show."""
        probe.expect(*lines)
        pad.tap("Start")
        probe.expect_taps("menu")

    def test_a_line_for_another_version_of_the_pad_matches(self):
        for version in ("1101", "0000"):
            self.mappings.write_text(f"{GUID[:24]}{version}0000,Odd,{COMPLETE}\n")
            pad = self.plug(0, UNKNOWN_PAD)
            probe = self.probe()
            pad.announce()
            probe.expect_taps("cancel")
            probe.close()
            pad.unplug()

    def test_a_pad_of_version_0_matches_by_its_ids_and_by_the_name_that_older_setups_stored(self):
        pad = self.plug(0, UNKNOWN_PAD, 0)
        for guid in (f"{GUID[:24]}00000000", f"03000000{b'Odd, old pa'.hex()}00"):
            self.mappings.write_text(f"{guid},Odd,{COMPLETE}\n")
            probe = self.probe()
            pad.announce()
            probe.expect_taps("cancel")
            probe.close()

    def test_a_pad_that_glfw_maps_without_start_is_offered_a_setup(self):
        pad = self.plug(0, (0x06A3, 0x0107, "Saitek P220"), 0x0100)
        self.begin_setup(self.probe(), pad)

    def test_a_touchpad_is_never_taken_for_a_pad(self):
        touchpad, pad = self.plug(0, (0x06CB, 0xCE26, "SYNA8004:00 06CB:CE26 Touchpad")), self.plug(1)
        probe = self.probe()
        touchpad.report(EV_KEY, BTN_TOUCH, 0, 1, 0)
        pad.report(EV_KEY, PAD_BUTTONS["A"], 0, 0, 0, 0)  # the touch is over before Start is pressed
        self.expect_only(probe, pad)

    def test_one_pad_seen_as_two_presses_once(self):
        for make in (None, UNKNOWN_PAD):
            first, copy = self.plug(0), self.plug(1, make)
            probe = self.probe()
            probe.process.send_signal(signal.SIGSTOP)  # the two are read in step
            first.report(EV_KEY, PAD_BUTTONS["A"], 0, 1, 1, 0, 0)
            copy.report(EV_KEY, PAD_BUTTONS["A"], 0, 0, 1, 1, 0)
            first.report(EV_ABS, STICK_X, 32767, 0, 0)
            copy.report(EV_ABS, STICK_X, 32767, 0, 0)
            probe.process.send_signal(signal.SIGCONT)
            self.expect_only(probe, first, "+confirm", "-confirm", "+right", "-right")
            probe.close()
            first.unplug()
            copy.unplug()

    def test_a_pad_that_steam_input_stands_in_for_is_ignored(self):
        real, virtual = self.plug(0), self.plug(1, (0x28DE, 0x11FF, "Microsoft X-Box 360 pad 0"), 1)
        probe = self.probe(SDL_GAMECONTROLLER_IGNORE_DEVICES="0x054c/0x09cc,0x045e/0x028e,0x28de/0x11ff")
        real.tap("B")
        virtual.report(EV_KEY, PAD_BUTTONS["A"], 0, 1, 0)
        probe.expect_taps("confirm")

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
