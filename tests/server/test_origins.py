"""A page of any origin may call the server, with a token and never with cookies."""

from rig import ServerTest

ORIGIN = {"Origin": "https://game.example"}
PREFLIGHT = {**ORIGIN, "Access_Control_Request_Method": "PUT"}


class Origins(ServerTest):
    def test_a_preflight_allows_what_the_game_sends(self):
        answer = self.accepted(self.start().call("OPTIONS", "/v1/saves/tower", **PREFLIGHT), 204)
        self.assertEqual(answer.headers["Access-Control-Allow-Origin"], "*")
        self.assertEqual(answer.headers["Access-Control-Allow-Methods"], "GET, POST, PUT, DELETE")
        self.assertEqual(answer.headers["Access-Control-Allow-Headers"], "Authorization, Content-Type, If-Match")
        self.assertIsNone(answer.headers["Access-Control-Allow-Credentials"])

    def test_a_page_can_read_a_refusal_even_past_the_limit(self):
        server = self.start("--address-limit", 1)
        for status, code in ((401, "no_token"), (429, "too_many_requests")):
            self.accepted(server.call("OPTIONS", "/v1/saves/tower", **PREFLIGHT), 204)
            answer = self.refused(server.get("/v1/saves/tower", **ORIGIN), status, code)
            self.assertEqual(answer.headers["Access-Control-Allow-Origin"], "*")
            self.assertEqual(answer.headers["Access-Control-Expose-Headers"], "ETag, Retry-After")

    def test_options_that_is_no_preflight_is_refused(self):
        self.refused(self.start().call("OPTIONS", "/v1/boards"), 405, "bad_method")
