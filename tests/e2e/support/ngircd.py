"""A real IRC server on loopback, and viewers who join it."""

import shutil
import socket
import subprocess

from support.harness import PATIENCE_SECONDS, ProgramTest, wait_until

LOOPBACK = "127.0.0.1"


def reserve_port() -> socket.socket:
    held = socket.socket()
    held.bind((LOOPBACK, 0))
    return held


class Connection:
    def __init__(self, test: ProgramTest, wire: socket.socket) -> None:
        wire.settimeout(PATIENCE_SECONDS)
        self.wire, self.lines = wire, wire.makefile("rb")
        test.addCleanup(self.close)

    def close(self) -> None:
        self.lines.close()
        self.wire.close()

    def send(self, *lines: str) -> None:
        self.wire.sendall("".join(f"{line}\r\n" for line in lines).encode())

    def expect(self, part: str) -> bytes:
        for line in self.lines:
            if part.encode() in line:
                return line
        raise AssertionError(f"the connection ended before {part}")


class Ngircd:
    """Its TLS port has a certificate of its own, which only SSL_CERT_FILE makes trusted."""

    def __init__(self, test: ProgramTest) -> None:
        self.test = test
        self.certificate, key = test.scratch / "certificate.pem", test.scratch / "key.pem"
        names = ["-subj", "/CN=irc.test", "-addext", f"subjectAltName=IP:{LOOPBACK}"]
        files = ["-keyout", str(key), "-out", str(self.certificate)]
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names, *files],
                       check=True, capture_output=True)
        with reserve_port() as plain, reserve_port() as secure:
            self.port, self.secure_port = plain.getsockname()[1], secure.getsockname()[1]
        settings = test.write("ngircd.conf", f"""
[Global]
Name = irc.test
Info = test
Listen = {LOOPBACK}
Ports = {self.port}
MotdPhrase = hello
[Limits]
MaxNickLength = 25
MaxPenaltyTime = 0
[Options]
PAM = no
Ident = no
DNS = no
[SSL]
CertFile = {self.certificate}
KeyFile = {key}
Ports = {self.secure_port}
""")
        program = shutil.which("ngircd") or "/usr/sbin/ngircd"
        test.start_helper(program, "--nodaemon", "--config", str(settings))
        wait_until(self.is_listening, lambda: "ngircd")

    def is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.secure_port)) == 0

    def join(self, nick: str) -> Connection:
        viewer = Connection(self.test, socket.create_connection((LOOPBACK, self.port)))
        viewer.send(f"NICK {nick}", f"USER {nick} 0 * :{nick}")
        viewer.expect(" 001 ")
        viewer.send("JOIN #oda")
        viewer.expect(" 366 ")
        return viewer
