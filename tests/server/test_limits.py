"""Too much of anything is refused, quickly and with the cause."""

import contextlib
import http.client
import select
import socket
import time

from replays import DOWN, LEFT, RIGHT, UNDO, UP, WAIT, campaign, klasik, number, record
from rig import PATIENCE_SECONDS, Answer, ServerTest


class Limits(ServerTest):
    def test_an_oversized_body_is_refused(self):
        server = self.start()
        token = server.join()
        self.refused(server.send(bytes(8 << 20), token), 413, "too_large")
        self.refused(server.call("POST", "/v1/scores", iter([bytes(1 << 16)] * 20), token), 413, "too_large")
        self.refused(server.call("POST", "/v1/players", {"name": "x" * 2000}), 413, "too_large")
        self.accepted(server.call("POST", "/v1/scores", iter([bytes(klasik())]), token))

    def test_a_refusal_does_not_wait_for_the_body(self):
        server = self.start()
        for token, status, code in ((server.join(), 413, "too_large"), ("nobody", 401, "bad_token")):
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as link:
                head = f"POST /v1/scores HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
                link.sendall(f"{head}Content-Length: 99999999999\r\n\r\n".encode())
                response = http.client.HTTPResponse(link)
                response.begin()
                self.refused(Answer(response), status, code)

    def test_a_body_that_never_ends_is_dropped(self):
        server = self.start()
        with self.assertRaises(ConnectionError):
            server.call("POST", "/v1/scores", iter(lambda: bytes(1 << 20), None), server.join())
        self.accepted(server.get("/healthz"), 200)

    def test_headers_that_never_end_are_dropped_and_the_address_is_let_in_again(self):
        server = self.start()
        links = [socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) for _ in range(128)]
        for link in links:
            self.addCleanup(link.close)
        links[0].sendall(b"GET /v1/boards HTTP/1.1\r\nHost: x\r\n\r\n")  # a later request has the deadline too
        response = http.client.HTTPResponse(links[0])
        response.begin()
        self.accepted(Answer(response), 200)
        for byte in b"GET /healthz HTTP/1.1\r\nX-Slow: ".ljust(PATIENCE_SECONDS, b"x"):
            for link in links:
                with contextlib.suppress(ConnectionError):
                    link.send(bytes([byte]))
            closed = select.select(links, [], [], 1)[0]
            links = [link for link in links if link not in closed]
            if not links:
                break
        self.assertEqual(len(links), 0)
        for _ in range(PATIENCE_SECONDS):  # the server counts a connection for a moment after it has closed
            with contextlib.suppress(ConnectionError):
                self.accepted(server.get("/healthz"), 200)
                return
            time.sleep(1)
        self.fail("the address is still locked out")

    def test_an_endless_replay_is_refused_unplayed(self):
        server = self.start()
        token, run = server.join(), klasik()
        self.refused(server.send(run.but(ticks=2**31 - 1), token), 422, "too_long")
        self.refused(server.send(run.but(inputs=((0, UP),) * 200001), token), 422, "too_many_actions")
        self.refused(server.send(run.but(course=number(900) + run.course[1:], level=898), token), 422, "too_deep")

    def test_an_endless_run_may_clear_exactly_the_limit(self):
        pack = self.scratch / "data/levels/derin"
        pack.mkdir(parents=True)
        (pack / "pack.ini").write_text("[pack]\nmode = endless\n")
        rows = ["#######", "#.....#", "#.....#", "#..SKD#", "#.....#", "#.....#", "#######"]
        (pack / "01.ini").write_text("\n".join(["[level]", "coins = 0", "coins_required = 0", "[map]", *rows]))
        server = self.start(LABIRENT_DATA=str(self.scratch / "data"))
        steps = "left left right right right right left left up up down down down down"  # the board may be turned
        level = "\n".join([*steps.split(), "wait 600", "continue", ""])
        deepest = record("sim", "--level", pack, lines=level * 500)
        self.assertEqual(self.accepted(server.send(deepest, server.join()))["score"], 500)
        deeper = record("sim", "--level", pack, lines=(level * 501).removesuffix("continue\n"))
        self.assertIn("500", self.refused(server.send(deeper, server.join()), 422, "too_deep")["error"])

    def test_undos_cannot_buy_unbounded_work(self):
        server = self.start()
        level = campaign().campaign_part(12)
        out = level.inputs[0][1]
        back = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}.get(out, WAIT)
        presses = [out, back] * 450 + [out, UNDO] * 700
        inputs = tuple((60 * i, press) for i, press in enumerate(presses))
        run = level.rerecorded(inputs=inputs, ticks=60 * len(presses))
        self.refused(server.send(run, server.join()), 422, "too_many_undos")

    def test_each_rate_has_its_limit(self):
        server = self.start("--address-limit", 8, "--token-limit", 1, "--signup-limit", 2)
        first, second = server.join(), server.join()
        self.refused(server.call("POST", "/v1/players", {"name": "x"}), 429, "too_many_requests")
        self.accepted(server.get("/v1/players/me", first), 200)
        held = self.refused(server.get("/v1/players/me", first), 429, "too_many_requests")
        self.assertIn(int(held.headers["Retry-After"]), range(1, 61))
        self.accepted(server.get("/v1/players/me", second), 200)
        statuses = [server.get("/healthz", X_Forwarded_For=f"192.0.2.{i}").status for i in range(12)]
        self.assertEqual((statuses[0], statuses[-1]), (200, 429), "a header that nobody vouches for is ignored")

    def test_a_trusted_proxy_names_the_client(self):
        server = self.start("--address-limit", 1, "--proxy-header", "X-Forwarded-For")
        for header, status in [
            ("192.0.2.1", 200),
            ("192.0.2.2:4711", 200),
            ("192.0.2.3, 192.0.2.1", 429),
            ("::ffff:192.0.2.2", 429),
            ("2001:db8::1", 200),
            ("[2001:db8::2]:80", 429),
            ("2001:db8:0:1::1", 200),
        ]:
            self.assertEqual(server.get("/healthz", X_Forwarded_For=header).status, status, header)

    def test_wrong_requests_name_their_cause(self):
        server = self.start()
        for path, status, code in [
            ("/v2/scores", 404, "no_such_route"),
            ("/assets/../../etc/passwd", 404, "no_such_route"),
            ("/v1/scores", 400, "no_board"),
            ("/v1/scores?board=klasik'--", 404, "no_such_board"),
            ("/v1/scores?board=gunluk-2026-02-30", 404, "no_such_board"),
            ("/v1/scores?board=klasik&limit=101", 400, "bad_number"),
            ("/v1/scores?board=klasik&limit=0", 400, "bad_number"),
            ("/v1/scores?board=klasik&offset=-1", 400, "bad_number"),
            ("/v1/replays/1", 404, "no_such_replay"),
            ("/v1/replays/99999999999999999999", 404, "no_such_replay"),
        ]:
            self.refused(server.get(path), status, code)
        self.assertEqual(self.refused(server.call("PUT", "/v1/scores"), 405, "bad_method").headers["Allow"], "GET, POST")
        self.assertEqual(server.get("/x", Accept_Language="de, tr-TR;q=0.8, en")["error"], "bu adreste bir şey yok")
