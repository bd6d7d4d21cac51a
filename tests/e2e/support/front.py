"""A real labirent-server on loopback, behind a front that can be made to fail."""

import http.client
import http.server
import json
import re
import ssl
import subprocess
import threading

from support.harness import BUILD, PATIENCE_SECONDS, stop


class Front(http.server.ThreadingHTTPServer):
    """Passes requests on, unless `mood` is "down", "slow" or a nonsense answer."""

    def __init__(self, server_port, tls=None):
        super().__init__(("127.0.0.1", 0), Relay)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.behind, self.mood, self.requests = server_port, None, []
        self.wake, self.hung_up = threading.Event(), threading.Event()
        self.address = f"127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """The game hangs up on what is too long."""

    def close_request(self, request):
        super().close_request(request)
        self.hung_up.set()

    def scores_sent(self):
        return sum(path == "/v1/scores" for path, _ in self.requests)

    def ask(self, method, path, body=None, headers={}):
        link = http.client.HTTPConnection("127.0.0.1", self.behind, timeout=PATIENCE_SECONDS)
        link.request(method, path, body, headers)
        with link.getresponse() as response:
            answer = response.status, response.read(), response.headers
        link.close()
        return answer

    def names_on(self, board):
        return [score["name"] for score in json.loads(self.ask("GET", f"/v1/scores?board={board}")[1])["scores"]]

    def join(self, name):
        return json.loads(self.ask("POST", "/v1/players", json.dumps({"name": name}))[1])["token"]


class Relay(http.server.BaseHTTPRequestHandler):
    def relay(self):
        front, body = self.server, self.rfile.read(int(self.headers["Content-Length"] or 0))
        mood = front.mood
        front.requests.append((self.path, self.headers["Authorization"]))
        if mood == "slow":
            front.wake.wait()
        elif mood == "down":
            return
        if isinstance(mood, tuple) and self.command != "OPTIONS":
            status, body, headers = *mood, {"Access-Control-Allow-Origin": "*"}
        else:
            status, body, headers = front.ask(self.command, self.path, body, dict(self.headers))
        self.send_response(status)
        self.send_header("Content-Length", len(body))
        for name, value in headers.items():
            if name.startswith(("ETag", "Access-Control-")):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = relay

    def log_message(self, *_):
        pass


def start_server(test, database="scores.db", options=("--accept-machine-runs",), tls=None):
    command = [BUILD / "labirent-server", "--listen", "127.0.0.1:0", "--db", test.scratch / database, *options]
    server = subprocess.Popen(command, env=test.environment, stdout=subprocess.PIPE)
    test.addCleanup(stop, server)
    with server.stdout as greeting:
        front = Front(int(re.search(r":(\d+)/", greeting.readline().decode())[1]), tls)
    for undo in (front.server_close, front.shutdown, front.wake.set):
        test.addCleanup(undo)
    return front


def make_certificate(certificate, name="localhost", issuer=None):
    """Writes one to that path, signed by itself or by the one at `issuer`. Returns a TLS context that shows it."""
    key = certificate.with_suffix(".key")
    making = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={name} -addext subjectAltName=DNS:{name}"
    signing = ["-CA", issuer, "-CAkey", issuer.with_suffix(".key")] if issuer else []
    subprocess.run([*making.split(), *signing, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context
