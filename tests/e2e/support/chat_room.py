"""A stand-in for an IRC server on loopback, over plain TCP, TLS or WebSocket, that says what a test tells it to."""

import base64
import hashlib
import re
import socket
import socketserver
import struct
import threading

from support.harness import wait_until

WEBSOCKET_GUID = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
LAST_TEXT_FRAME = 0x81


class Visit(socketserver.StreamRequestHandler):
    def lines(self):
        return (line.decode().removesuffix("\r\n") for line in self.rfile)

    def send(self, text):
        self.wfile.write(f"{text}\r\n".encode())

    def hang_up(self):
        self.connection.shutdown(socket.SHUT_RDWR)

    def answer(self, line):
        """As Twitch's docs say that Twitch does."""
        command, _, argument = line.partition(" ")
        if command == "NICK":
            self.nick = argument
            self.send(":tmi.twitch.tv CAP * ACK :twitch.tv/tags twitch.tv/commands")
            self.send(f":tmi.twitch.tv 001 {self.nick} :Welcome")
        elif command == "JOIN":
            self.send(f":{self.nick}!{self.nick}@{self.nick}.tmi.twitch.tv {line}")
            self.send(f"@room-id=1;slow=0 :tmi.twitch.tv ROOMSTATE {argument}")

    def handle(self):
        self.server.visit = self
        for line in self.lines():
            if self.server.answers:
                self.answer(line)
            self.server.heard.append(line)


class WebSocketVisit(Visit):
    def lines(self):
        head = b"".join(iter(self.rfile.readline, b"\r\n"))
        accept = base64.b64encode(hashlib.sha1(re.search(rb"Key: (\S+)", head)[1] + WEBSOCKET_GUID).digest())
        self.wfile.write(b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n")
        self.wfile.write(b"Sec-WebSocket-Accept: %s\r\n\r\n" % accept)
        while (start := self.rfile.read(6)) and start[0] == LAST_TEXT_FRAME:  # of fewer than 126 bytes
            mask = start[2:]
            yield bytes(byte ^ mask[at % 4] for at, byte in enumerate(self.rfile.read(start[1] & 0x7F))).decode()

    def send(self, text):
        """With no line end, as IRCv3 has it. Twitch sends one."""
        size = len(text.encode())
        length = [("!B", size), ("!BH", 126, size), ("!BQ", 127, size)][(size > 125) + (size > 0xFFFF)]
        self.wfile.write(bytes([LAST_TEXT_FRAME]) + struct.pack(*length) + text.encode())


class ChatRoom(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, test, visit=Visit, tls=None, is_down=False):
        super().__init__(("127.0.0.1", 0), visit, bind_and_activate=False)
        test.addCleanup(self.server_close)
        self.server_bind()  # it refuses connections until it listens
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.test, self.port, self.heard, self.visit, self.answers = test, self.server_address[1], [], None, True
        self.source = f"irc://127.0.0.1:{self.port}/oda"
        if not is_down:
            self.listen()

    def listen(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, daemon=True).start()
        self.test.addCleanup(self.shutdown)

    def handle_error(self, request, client_address):
        """The game may hang up at any moment."""

    def wait_heard(self, line, times=1):
        wait_until(lambda: self.heard.count(line) >= times, lambda: f"{line} among {self.heard}")

    def send(self, *lines):
        self.visit.send("\r\n".join(lines))

    def send_burst(self, channel, count):
        self.visit.send("".join(f"@id={n} :v{n}!v@room PRIVMSG #{channel} :ışık\r\n" for n in range(count)))


def message(number: int, login: str, text: str, name: str = "") -> str:
    tags = f"badges=;color=#1E90FF;display-name={name};id=m-{number};tmi-sent-ts={number};user-id=u{login};user-type="
    return f"@{tags} :{login}!{login}@{login}.tmi.twitch.tv PRIVMSG #oda :{text}"
