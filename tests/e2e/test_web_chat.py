"""The page reads chat over a WebSocket, from a stand-in on loopback."""

from support.chat_room import ChatRoom, WebSocketVisit
from support.web import WebTest

# Notes where the game wants to connect, and connects to the stand-in instead.
DIVERT = """
WebSocket = class extends WebSocket {
  constructor(url) {
    super('ws://127.0.0.1:%d/');
    window.wanted = url;
  }
};
"""


class WebChatTest(WebTest):
    def setUp(self):
        super().setUp()
        self.room = ChatRoom(self, WebSocketVisit)

    def name_source(self, page, source):
        page.named.append(f"ws://127.0.0.1:{self.room.port}/")
        page.press("settings", "chat", "source")
        page.answer(source)

    def test_twitch_is_read_whole_and_its_ping_and_reconnect_are_heeded(self):
        page = self.open(before=DIVERT % self.room.port)
        self.name_source(page, "twitch:Ada")
        page.wait_notice("Chat is connected")
        self.assertEqual(page.evaluate("wanted"), "wss://irc-ws.chat.twitch.tv:443/")
        self.room.send_burst("ada", 10000)
        self.room.visit.send("PING :tmi.twitch.tv\r\n")
        self.room.wait_heard("PONG :tmi.twitch.tv")
        page.wait(lambda status: status["chat"]["messages"] == 10000, "every message")
        self.room.visit.send("RECONNECT\r\n")
        self.room.wait_heard("JOIN #ada", times=2)

    def test_an_irc_server_is_joined_again_after_a_flood_and_after_a_reload(self):
        page = self.open()
        page.allow_messages("WebSocket connection to")
        self.name_source(page, f"irc://127.0.0.1:{self.room.port}/oda")
        page.wait_notice("Chat is connected")
        self.room.visit.send("x" * (9 << 20))
        self.room.wait_heard("JOIN #oda", times=2)
        page.press("back", "back")
        page.wait_stored("settings.ini", "/oda")
        page.reload()
        self.room.wait_heard("JOIN #oda", times=3)

    def test_a_file_is_refused_as_a_source(self):
        page = self.open()
        page.press("settings", "chat", "source")
        page.type("file:chat.txt")
        page.next_frames()
        self.assertEqual(page.status()["screen"], "question")
