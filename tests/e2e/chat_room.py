"""A stand-in for an IRC server on loopback, over plain TCP, TLS or WebSocket, that says what a test tells it to."""

import base64
import hashlib
import re
import socketserver
import struct
import threading

from harness import wait_until

WEBSOCKET_GUID = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
LAST_TEXT_FRAME = 0x81


class Visit(socketserver.StreamRequestHandler):
    def lines(self):
        return (line.decode().rstrip("\r\n") for line in self.rfile)

    def send(self, text):
        self.wfile.write(f"{text}\r\n".encode())

    def handle(self):
        self.server.visit = self
        for line in self.lines():
            self.server.heard.append(line)
            if line.startswith("NICK "):
                self.send(":room 001 guest :Welcome")
            elif line.startswith("JOIN "):
                self.send(f":guest!guest@room {line}")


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

    def __init__(self, test, visit=Visit, tls=None):
        super().__init__(("127.0.0.1", 0), visit)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.port, self.heard, self.visit = self.server_address[1], [], None
        threading.Thread(target=self.serve_forever, daemon=True).start()
        test.addCleanup(self.server_close)
        test.addCleanup(self.shutdown)

    def handle_error(self, request, client_address):
        """The game may hang up at any moment."""

    def wait_heard(self, line, times=1):
        wait_until(lambda: self.heard.count(line) >= times, lambda: f"{line} among {self.heard}")

    def send_burst(self, channel, count):
        self.visit.send("".join(f"@id={n} :v{n}!v@room PRIVMSG #{channel} :ışık\r\n" for n in range(count)))
