"""Chat in the real window. Every source is a file, or a server that the test starts on loopback."""

import random
import time

from support.chat_room import ChatRoom, message
from support.hands import MenuTest
from support.harness import wait_until
from support.ngircd import LOOPBACK, Ngircd

# Two hunters that can reach nobody, and a vote whose outcome wins.
BOARD = """
[level]
name = Vote
script = vote.lua
shift_seconds = 600
[actor]
kind = hunter
cell = 1,3
[actor]
kind = hunter
cell = 7,3
[map]
#########
#S...K.D#
#########
#.#####.#
#########
"""
SCRIPT = """
function on_start()
  game.open_vote("Which?")
  for _, text in ipairs({"One", "Two", "Three"}) do game.add_option(text) end
end
function on_vote(option)
  state.won = option
  game.win()
end
"""


def wait_chat(game, **fields):
    return game.wait(lambda status: all(status["chat"][name] == fields[name] for name in fields), str(fields))["chat"]


def wait_counts(game, counts):
    game.wait(lambda status: (status["chat"]["vote"] or {}).get("counts") == counts, f"the counts {counts}")


class ChatTest(MenuTest):
    def start(self, source, **environment):
        self.write("vote/vote.lua", SCRIPT)
        game = self.play("--level", self.write("vote/1.ini", BOARD), "--lang", "en", "--chat", source, **environment)
        game.wait(lambda status: status["focus"], "the start card")
        game.xdotool("key", "Return")
        game.wait_for(phase="playing")
        game.xdotool("key", "Right")
        game.wait_for(waiting=False)
        return game

    def wait_vote(self, game):
        return game.wait(lambda status: status["chat"]["vote"], "a vote")["chat"]["vote"]

    def test_a_vote_on_ngircd_decides_a_run_that_verifies_and_sets_no_record(self):
        server = Ngircd(self)
        ada, bora = server.join("Ada"), server.join("BoraTheViewer")
        game = self.start(f"irc://{LOOPBACK}:{server.port}/oda")
        self.assertLessEqual(self.wait_vote(game)["ticks_left"], 2400)
        ada.send("PRIVMSG #oda :1", "PRIVMSG #oda :3")
        bora.send("PRIVMSG #oda :2")
        wait_counts(game, [0, 1, 1])
        game.wait(lambda status: sorted(status["chat"]["names"]) == ["Ada", "BoraTheViewer"], "two names")
        ada.send("KICK #oda BoraTheViewer")
        wait_counts(game, [0, 0, 1])
        wait_chat(game, names=["Ada"], messages=3)
        game.wait_for(phase="won", steered=True)
        replay = wait_until(self.saved_replays, lambda: "the replay")[0]
        verdict = self.verify(replay)
        self.assertEqual((verdict["steered"], verdict["final"]["script"]), (True, {"won": 3}))
        self.assertRegex(self.output_of("verify", replay, "--lang", "en"), r"\nsteered: .*Chat voted")
        self.assertGreaterEqual(verdict["seconds"], 20)
        self.assertNotIn(b"Ada", replay.read_bytes())
        game.expect_clean_exit()
        self.assertFalse((self.user_folder / "records.ini").exists())

    def test_a_game_that_is_kicked_joins_again(self):
        server = Ngircd(self)
        ada = server.join("Ada")
        game = self.play("--chat", f"irc://{LOOPBACK}:{server.port}/oda")
        nick = ada.expect(" JOIN ").decode()[1:].partition("!")[0]
        ada.send(f"KICK #oda {nick}")
        ada.expect(" JOIN ")
        ada.send("PRIVMSG #oda :merhaba")
        wait_chat(game, connected=True, messages=1)

    def test_tls_needs_a_trusted_certificate(self):
        server = Ngircd(self)
        source = f"ircs://{LOOPBACK}:{server.secure_port}/oda"
        game = self.play("--lang", "en", "--chat", source)
        game.wait_notice("certificate is not trusted")
        wait_chat(game, connected=False, state="not_secure")
        game.expect_clean_exit()
        game = self.play("--chat", source, SSL_CERT_FILE=str(server.certificate))
        wait_chat(game, connected=True)
        server.join("Ada").send("PRIVMSG #oda :merhaba")
        wait_chat(game, messages=1)

    def test_twitchs_tags_ping_reconnect_and_bans(self):
        room = ChatRoom(self)
        game = self.start(room.source, LABIRENT_TWITCH_TOKEN="oauth:secret")
        room.wait_heard("JOIN #oda")
        self.assertEqual(room.heard[0], "CAP REQ :twitch.tv/tags twitch.tv/commands")
        self.assertNotIn("secret", "".join(room.heard), "the token is for Twitch alone")
        self.wait_vote(game)
        late, first = message(1, "ada", "1", "ADA"), message(2, "ada", "2", "ADA")
        room.send(first, first, late, message(3, "bora", "3"), "PING :tmi.twitch.tv")
        room.wait_heard("PONG :tmi.twitch.tv")
        wait_counts(game, [0, 1, 1])
        wait_chat(game, messages=3, names=["ADA", "bora"])
        room.send(":tmi.twitch.tv RECONNECT")
        room.wait_heard("JOIN #oda", times=2)
        room.send("@ban-duration=600;target-user-id=uada :tmi.twitch.tv CLEARCHAT #oda :ada", message(4, "ada", "1"))
        wait_chat(game, messages=4, names=["bora"], connected=True)
        wait_counts(game, [0, 0, 1])
        room.send(":tmi.twitch.tv CLEARCHAT #oda")
        wait_chat(game, names=[])

    def test_a_burst_loses_nothing(self):
        room = ChatRoom(self)
        game = self.start(room.source)
        room.wait_heard("JOIN #oda")
        self.wait_vote(game)
        game.xdotool("key", "Escape")  # holds the vote open on a slow machine
        game.wait_for(phase="paused")
        room.send(*(message(n, f"viewer{n}", str(n % 3 + 1)) for n in range(10000)))
        wait_chat(game, messages=10000)
        wait_counts(game, [3334, 3333, 3333])

    def test_a_server_that_is_down_slow_cut_off_or_talks_nonsense_is_shown_and_tried_again(self):
        room = ChatRoom(self, is_down=True)
        game = self.start(room.source)
        wait_chat(game, connected=False, state="no_connection")
        room.answers = False
        room.listen()
        room.wait_heard("CAP END")
        game.wait_ticks(60)  # while it says nothing
        room.visit.wfile.write(b"HTTP/1.1 400 Bad Request\r\n\r\n" + random.Random(1).randbytes(300000) + b"x" * 300000)
        game.wait_notice("does not speak IRC")
        failed_at = time.monotonic()
        room.answers = True
        room.wait_heard("JOIN #oda")
        self.assertGreater(time.monotonic() - failed_at, 1, "the wait has grown from its first second")
        wait_chat(game, connected=True)
        room.visit.wfile.write(message(1, "ada", "cut of").encode())
        room.visit.hang_up()
        game.wait_notice("connection to chat was lost")
        self.assertEqual(game.wait_ticks(30)["chat"]["messages"], 0)

    def test_a_file_may_be_missing_emptied_or_replaced_and_its_names_stay_plain(self):
        self.write_settings("[stream]\nlive_files = on\n")
        path = self.scratch / "chat.txt"
        game = self.start(f"file:{path}")
        wait_chat(game, state="no_file")
        path.write_text("\u202e{0}%n\u200b<b>\x1b\": hello\n" + "W" * 100000 + "\n" + "Ş" * 5000 + ": hi\n", "utf-8")
        wait_chat(game, messages=2, names=['{0}%n<b>"', "Ş" * 19 + "…"])
        self.wait_vote(game)
        path.write_text("ada: 2\r\n")
        wait_counts(game, [0, 1, 0])
        self.write("new.txt", "bora: 1\ncem: 1\n").replace(path)
        wait_counts(game, [2, 1, 0])
        for live in (self.user_folder / "live").glob("*.txt"):
            self.assertRegex(live.read_text(), r"\A[\w:.-]+\Z")

    def test_the_campfire_takes_commands_but_none_from_before_the_start(self):
        path = self.write("chat.txt", "ada: !sleep\n")
        game = self.play("--game", "campfire", "--chat", "file:chat.txt")
        wait_chat(game, connected=True)
        game.wait_ticks(10)
        with path.open("a", encoding="utf-8") as lines:
            lines.write("bora: !ODUN\ncem: !sword\n")
        self.assertEqual(game.wait_for(state="wood")["chat"]["messages"], 2)

    def test_settings_name_a_source_and_keep_it_and_a_preview_needs_none(self):
        self.write(self.user_folder / "chat.txt", "")
        game, hands = self.open()
        self.assertEqual(game.status()["chat"]["state"], "off")
        hands.go("settings", "settings")
        hands.go("chat", "settings-chat")
        hands.pick("preview")
        game.wait(lambda status: status["chat"]["state"] == "previewing" and status["chat"]["messages"], "the preview")
        hands.go("source", "question")
        game.xdotool("type", "--delay", 40, "file:chat.txt")
        hands.go("accept", "settings-chat")
        wait_chat(game, connected=True)
        game.expect_clean_exit()
        self.assertIn("file:chat.txt", (self.user_folder / "settings.ini").read_text())
        wait_chat(self.play(), connected=True)

    def test_every_twist_of_av_can_win_and_then_ends(self):
        seen = set()
        for seed in range(1, 9):
            commands = [line for turn in range(6) for line in (f"vote {(seed + turn) % 3 + 1}", "wait 1801")]
            states = self.sim("--level", "av", "--seed", seed, commands=tuple(commands))[1:]
            seen |= {state["script"]["twist"] for state in states[0::2]}
            self.assertEqual({(state["script"]["twist"], state["script_error"]) for state in states[1::2]}, {(0, None)})
        self.assertEqual(seen, set(range(1, 9)))

    def test_a_wrong_source_is_refused(self):
        self.assertIn("twitch:CHANNEL", self.refusal_of("--lang", "en", "--chat", "ftp://oda", status=2))
