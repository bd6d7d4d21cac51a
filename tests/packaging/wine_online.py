"""The Windows zip under Wine, against servers on loopback. tools/packaging/check-windows runs this."""

import hashlib
import os
import ssl
import struct
import subprocess
import uuid

from support import boards
import wine
from support.chat_room import ChatRoom
from support.front import make_certificate, start_server
from support.hands import KeyboardHands
from support.harness import PATIENCE_SECONDS

ROOT_STORE = r"HKLM\Software\Microsoft\SystemCertificates\Root\Certificates"
CERT_CERT_PROP_ID, X509_ASN_ENCODING = 32, 1


class WineOnlineTest(wine.WineCase):
    def open(self, *arguments):
        game = self.play("--lang", "en", "--user-dir", "Işık", *arguments)
        self.addCleanup(self.close, game)
        game.wait_for(screen="title")
        return game, KeyboardHands(game)

    def close(self, game):
        if game.process.poll() is None:
            game.xdotool("key", "alt+F4")
            game.process.wait(PATIENCE_SECONDS)

    def answer(self, hands, target, text):
        hands.go(target, "question")
        hands.game.xdotool("type", text)
        hands.confirm()
        hands.game.wait_for(screen="online")

    def test_a_score_is_sent_and_the_account_is_private(self):
        klasik = self.use_own_data() / "levels/klasik"
        for level in klasik.glob("0*.ini"):
            level.unlink()
        self.write(klasik / "01.ini", boards.DASH)
        front = start_server(self)
        self.environment["LABIRENT_DATA"] = wine.windows_path(self.scratch / "data")
        game, hands = self.open()
        hands.go("online", "online")
        self.answer(hands, "address", front.address)
        self.answer(hands, "name", "Ada")
        game.wait_notice("Hello, Ada!")
        hands.back_to("title")
        hands.go("start", None)
        hands.dash()
        game.wait_notice("rank 1")
        self.assertEqual(front.names_on("klasik"), ["Ada"])
        # Wine turns a file's access list into its mode, and counts the user's group as the user.
        self.assertEqual({path.stat().st_mode & 0o7 for path in self.scratch.glob("Işık/online.ini*")}, {0})

    def authority(self, trusted):
        certificate = self.scratch / "authority.pem"
        make_certificate(certificate, f"authority-{uuid.uuid4().hex}.test")
        if trusted:
            der = ssl.PEM_cert_to_DER_cert(certificate.read_text())
            blob = struct.pack("<3I", CERT_CERT_PROP_ID, X509_ASN_ENCODING, len(der)) + der
            key = f"{ROOT_STORE}\\{hashlib.sha1(der).hexdigest().upper()}"
            adding = [os.environ["WINE"], "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex()]
            subprocess.run(adding, check=True, capture_output=True)
        return certificate

    def join_over_tls(self, **certificate):
        tls = make_certificate(self.scratch / "server.pem", **certificate)
        front, room = start_server(self, tls=tls), ChatRoom(self, tls=tls)
        game, hands = self.open("--chat", f"ircs://localhost:{room.port}/oda")
        hands.go("online", "online")
        self.answer(hands, "address", f"https://localhost:{front.server_port}")
        self.answer(hands, "name", "Ada")
        return game, front, room

    def expect_refusal(self, **certificate):
        game, front, room = self.join_over_tls(**certificate)
        self.assertTrue(front.hung_up.wait(PATIENCE_SECONDS))
        game.wait(lambda status: status["chat"]["state"] == "not_secure", "chat's refusal")
        self.assertEqual((front.requests, room.heard), ([], []))

    def test_a_certificate_from_an_authority_in_the_store_is_accepted(self):
        game, _, room = self.join_over_tls(issuer=self.authority(trusted=True))
        game.wait_notice("Hello, Ada")
        room.wait_heard("JOIN #oda")

    def test_a_self_signed_certificate_is_refused(self):
        self.expect_refusal()

    def test_a_certificate_from_an_unknown_authority_is_refused(self):
        self.expect_refusal(issuer=self.authority(trusted=False))

    def test_a_certificate_for_another_name_is_refused(self):
        self.expect_refusal(name="other.test", issuer=self.authority(trusted=True))

    def test_livesplit_is_told_of_a_run(self):
        timer = ChatRoom(self)  # which notes any lines
        self.user_folder = self.scratch / "Işık"
        self.write_settings(f"[stream]\nlivesplit = on\n[livesplit]\nport = {timer.port}")
        game, hands = self.open("--level", self.write("dash.ini", boards.DASH).name)
        game.wait_notice("is connected")
        hands.go("start", None)
        hands.dash()
        timer.wait_heard("starttimer")
        timer.wait_heard("split")

    def wait_messages(self, game, count):
        game.wait(lambda status: status["chat"]["messages"] == count, f"{count} messages")

    def test_chat_comes_from_an_irc_server_plain_or_over_tls(self):
        tls = make_certificate(self.scratch / "chat.pem", issuer=self.authority(trusted=True))
        for scheme, room in (("irc", ChatRoom(self)), ("ircs", ChatRoom(self, tls=tls))):
            game, _ = self.open("--chat", f"{scheme}://localhost:{room.port}/oda")
            room.wait_heard("JOIN #oda")
            room.send_burst("oda", 10000)
            room.visit.send("PING :room")
            room.wait_heard("PONG :room")
            self.wait_messages(game, 10000)
            self.close(game)

    def test_chat_comes_from_a_file_that_grows_and_is_replaced(self):
        log = self.write("Işık yayını/sohbet.txt", "eski: 1\r\n")
        game, _ = self.open("--chat", f"file:{wine.windows_path(log)}")
        game.wait(lambda status: status["chat"]["connected"], "the file")
        with log.open("ab") as more:
            more.write("Işık: 1\r\nAda: 2\r\n".encode())
        self.wait_messages(game, 2)
        (self.scratch / "new.txt").write_text("Ayşe: 3\r\n", "utf-16")
        (self.scratch / "new.txt").replace(log)
        self.wait_messages(game, 3)
