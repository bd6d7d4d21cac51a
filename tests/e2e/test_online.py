"""The game against a real labirent-server, through a front that can be made to fail."""

import json
import re
import subprocess

from support import boards
from support.devices import Pointer
from support.front import start_server
from support.hands import MenuTest, PadHands
from support.harness import PATIENCE_SECONDS, SOURCE, wait_until
from support.title_tabs import wait_for_way_to

NONSENSE = [
    (200, b"<html>Welcome to the hotel's network</html>"),
    (201, b'{"rank": "first", "score": [1e999], "error": 7}'),
    (422, b"\xff\xfe" * 40),
    (201, b"[" * 5000),
    (500, b""),
    (200, b"x" * (2 << 20)),
]


class OnlineTest(MenuTest):
    def serve(self, database="scores.db", options=("--accept-machine-runs",)):
        return start_server(self, database, options)

    def sign_in(self, front, name, folder=None):
        account = f"[server]\naddress = {front.address}\nname = {name}\nrecovery_code = {front.join(name)}"
        self.write((folder or self.user_folder) / "online.ini", f"[file]\nformat = 1\n{account}\n; --- end ---")

    def answer(self, hands, target, text):
        hands.go(target, "question")
        self.enter(hands, text)

    def enter(self, hands, text):
        """Typing moves the focus to OK. Steering there by a status from before the typing would overshoot."""
        hands.game.xdotool("type", text)
        hands.confirm()
        hands.game.wait_for(screen="online")


class ScoreTest(OnlineTest):
    def setUp(self):
        super().setUp()
        klasik = self.use_own_data() / "levels/klasik"
        for level in klasik.glob("0*.ini"):
            level.unlink()
        self.write(klasik / "01.ini", boards.DASH)
        self.front = self.serve()

    def waiting(self):
        return len(list(self.user_folder.glob("outbox/*.replay")))

    def test_a_player_is_told_when_the_server_has_another_version_of_the_pack(self):
        self.sign_in(self.front, "Ada")
        self.write("data/levels/klasik/01.ini", "[level]\nsteps_per_second = 7\n" + boards.DASH)
        game, hands = self.open("--lang", "en")
        hands.go("start", None)
        hands.dash()
        game.wait_notice("another version of this pack")

    def test_a_new_player_joins_ranks_and_races_another(self):
        self.output_of("solve", "--seed", 9, "--record", "rival.replay")
        rival = {"Authorization": f"Bearer {self.front.join('<b>Işık</b>')}"}
        self.assertEqual(self.front.ask("POST", "/v1/scores", (self.scratch / "rival.replay").read_bytes(), rival)[0], 201)
        game, hands = self.open("--lang", "en")
        hands.go("start", None)
        hands.dash()
        hands.go("menu", "title")
        self.assertEqual(self.waiting(), 0, "nothing is kept for sending while the game is offline")

        hands.go("online", "online")
        self.answer(hands, "address", self.front.address)
        self.answer(hands, "name", 'Ada "A"')
        game.wait_notice('Hello, Ada "A"!')
        self.assertEqual({path.stat().st_mode & 0o77 for path in self.user_folder.glob("online.ini*")}, {0})
        hands.back_to("title")
        hands.go("start", None)
        hands.start_clock()
        game.wait_ticks(30)
        hands.dash()
        game.wait_notice("rank 2")
        self.assertEqual(self.front.names_on("klasik"), ["<b>Işık</b>", 'Ada "A"'])

        pad = PadHands(game, self.plug())
        pad.go("menu", "title")
        for target, screen in [("online", "online"), ("boards", "boards"), ("klasik", "board"), ("rank-1", "score")]:
            wait_for_way_to(game, target)
            pad.go(target, screen)
        rival_seed = pad.go("watch", "viewer")["seed_code"]
        self.assertEqual(rival_seed, self.verify("rival.replay")["seed_code"])
        pad.back_to("score")
        self.assertEqual(pad.go("race", None)["seed_code"], rival_seed)

    def test_a_player_who_quits_while_joining_keeps_the_recovery_code(self):
        game, hands = self.open("--lang", "en")
        hands.go("online", "online")
        self.answer(hands, "address", self.front.address)
        self.front.mood = "slow"
        self.answer(hands, "name", "Ada")
        wait_until(lambda: self.front.requests, lambda: "the request to join")
        game.process.terminate()
        windows = ["xdotool", "search", "--pid", str(game.process.pid)]
        wait_until(lambda: subprocess.run(windows, env=self.environment, capture_output=True).returncode,
                   lambda: "the window to close")
        self.front.wake.set()
        game.process.wait(PATIENCE_SECONDS)
        self.assertRegex((self.user_folder / "online.ini").read_text("utf-8"), r"recovery_code = \w")

    def test_play_goes_on_while_the_server_is_slow(self):
        self.sign_in(self.front, "Ada")
        self.front.mood = "slow"
        game, hands = self.open("--lang", "en")
        for waiting in (1, 2):
            hands.go("start", None)
            hands.start_clock()
            game.wait_ticks(30 * waiting)
            hands.dash()
            hands.go("menu", "title")
            wait_until(self.front.scores_sent, lambda: "the score to be sent")
            self.assertEqual(self.waiting(), waiting)
        self.front.wake.set()
        wait_until(lambda: self.waiting() == 0, lambda: "both scores to be taken")
        self.assertEqual(self.front.names_on("klasik"), ["Ada"])

    def test_a_run_that_cannot_be_read_stays_marked_and_holds_up_no_other(self):
        self.sign_in(self.front, "Ada")
        self.write(self.user_folder / "replays/1999.replay", "from a newer game")
        unread, _ = (self.write(self.user_folder / f"outbox/{year}.replay", "") for year in (1999, 2000))
        game, hands = self.open("--lang", "en")
        hands.go("start", None)
        hands.dash()
        game.wait_notice("rank 1")
        wait_until(lambda: self.waiting() <= 1, lambda: "the sent run and the deleted one to be crossed off")
        self.assertTrue(unread.exists())

    def test_a_score_outlasts_nonsense_and_a_restart(self):
        self.sign_in(self.front, "Ada")
        self.front.mood = "down"
        game, hands = self.open("--lang", "en")
        hands.go("start", None)
        hands.dash()
        game.wait_notice("try again later")
        hands.go("menu", "title")
        for self.front.mood in NONSENSE:
            sent = self.front.scores_sent()
            hands.go("online", "online")  # which tries again at once
            wait_until(lambda: self.front.scores_sent() > sent, lambda: "another try")
            hands.go("boards", "boards")
            game.wait(lambda status: "retry" in status["targets"], "the offer to try again")
            hands.back_to("online", "title")
            self.assertEqual(self.waiting(), 1)
        game.expect_clean_exit()

        self.front.mood = None
        self.open("--lang", "en")[0].wait_notice("rank 1")
        self.assertEqual((self.waiting(), self.front.names_on("klasik")), (0, ["Ada"]))

    def test_a_forgotten_player_is_told_and_their_scores_wait_for_a_new_name(self):
        self.sign_in(self.front, "Ada")
        game, hands = self.open("--lang", "en")
        wait_until(lambda: self.front.requests, lambda: "the look at the cloud")
        self.front.behind = self.serve("empty.db").behind
        hands.go("start", None)
        hands.dash()
        game.wait_notice("no longer recognises you")
        hands.go("menu", "title")
        hands.go("online", "online")
        self.answer(hands, "name", " 2")
        game.wait_notice("rank 1")
        self.assertEqual(self.front.names_on("klasik"), ["Ada 2"])

    def test_the_focus_keeps_to_its_item_as_lines_come_above_it(self):
        game, hands = self.open()
        hands.go("online", "online")
        hands.go("address", "question")
        hands.focus_on("key-b")
        top = game.status()["targets"]["key-b"]
        for _ in range(20):  # until the text is too long for its field, and is shown above it too
            hands.confirm()
        self.assertEqual(game.wait(lambda now: now["targets"]["key-b"] != top, "a new line")["focus"], "key-b")

    def test_a_page_stays_until_the_next_has_come(self):
        for pause in range(9):
            steps = (f"wait {pause + 1}", "right", "wait 60", "right", "wait 600")
            self.sim("--record", "run.replay", commands=steps)
            sender = {"Authorization": f"Bearer {self.front.join(f'P{pause}')}"}
            self.front.ask("POST", "/v1/scores", (self.scratch / "run.replay").read_bytes(), sender)
        self.sign_in(self.front, "Ada")
        game, hands = self.open()
        for target, screen in [("online", "online"), ("boards", "boards"), ("klasik", "board")]:
            wait_for_way_to(game, target)
            hands.go(target, screen)
        game.wait(lambda status: "rank-7" in status["targets"], "the first page")
        self.front.mood = "slow"
        hands.pick("page")
        wait_until(lambda: "offset=7" in self.front.requests[-1][0], lambda: "the second page to be asked for")
        hands.focus_on("rank-1")
        self.front.wake.set()
        self.assertNotIn("rank-1", game.wait(lambda status: "rank-9" in status["targets"], "it")["targets"])

    def test_an_earlier_board_has_a_line_for_its_whole_title(self):
        self.sign_in(self.front, "Ada")
        listed = [{"board": name, "title": "Kule", "earlier_rules": name == "old"} for name in ("new", "old")]
        answer = {"boards": listed, "total": 1, "scores": [{"rank": 1, "name": "Ada"}]}
        self.front.mood = (200, json.dumps(answer).encode())
        game, hands = self.open()
        hands.go("online", "online")
        hands.go("boards", "boards")
        tops = {}
        for name in ("new", "old"):
            game.wait(lambda status: name in status["targets"], name)
            hands.go(name, "board")
            tops[name] = game.wait(lambda status: "rank-1" in status["targets"], "the scores")["targets"]["rank-1"][1]
            hands.back_to("boards")
        self.assertGreater(tops["old"], tops["new"])

    def test_a_token_goes_only_to_its_own_server(self):
        self.sign_in(self.front, "Ada")
        other = self.serve("other.db")
        game, hands = self.open()
        hands.go("online", "online")
        for front, knows_player in [(other, False), (self.front, True)]:
            hands.go("address", "question")
            hands.pick("clear")
            self.enter(hands, front.address)
            hands.go("boards", "boards")
            game.wait(lambda status: "klasik" in status["targets"], "the boards")
            hands.back_to("online")
            self.assertEqual(front.requests[-1][1] is not None, knows_player)
        self.assertEqual({token for _, token in other.requests}, {None})

    def test_a_token_for_loopback_goes_through_no_proxy(self):
        self.sign_in(self.front, "Ada")
        proxy = self.serve("other.db")
        self.open(http_proxy=f"http://{proxy.address}", no_proxy="")
        wait_until(lambda: self.front.requests or proxy.requests, lambda: "the look at the cloud")
        self.assertEqual(proxy.requests, [])


class EveryBoardTest(OnlineTest):
    def open_board(self, game, hands, board):
        hands.go("boards", "boards")
        status = game.wait(lambda status: "page" in status["targets"], "the boards")
        while board not in status["targets"]:
            hands.pick("page")
            shown = set(status["targets"])
            status = game.wait(lambda status: set(status["targets"]) != shown, "the next page")
        hands.go(board, "board")
        game.wait(lambda status: "rank-1" in status["targets"], "its scores")

    def test_runs_of_each_mode_are_sent_listed_and_watched(self):
        front = self.serve()
        self.sign_in(front, "Ada")
        (self.user_folder / "replays").mkdir()
        modes = {"sonsuz": ("--level", "sonsuz"), "seruven-01": ("--level", "seruven")}
        modes[json.loads(front.ask("GET", "/v1/scores?board=gunluk")[1])["board"]] = ("--daily", "today")
        for board, arguments in modes.items():
            self.output_of("solve", *arguments, "--record", self.user_folder / f"replays/{board}.replay")
            self.write(self.user_folder / f"outbox/{board}.replay", "")
        game, hands = self.open()
        wait_until(lambda: not any(self.user_folder.glob("outbox/*")), lambda: "the three scores to be taken")
        hands.go("online", "online")
        for board in modes:
            self.assertEqual(front.names_on(board), ["Ada"], board)
            self.open_board(game, hands, board)
            hands.go("rank-1", "score")
            seed = self.verify(self.user_folder / f"replays/{board}.replay")["seed_code"]
            self.assertEqual(hands.go("watch", "viewer")["seed_code"], seed)
            hands.back_to("score", "board", "boards", "online")


class CloudTest(OnlineTest):
    def resume_on(self, machine, waves):
        """Opens that machine's game with a run of so many waves to be found among its replays, and resumes it."""
        (self.scratch / machine / "replays").mkdir(parents=True, exist_ok=True)
        record = self.scratch / machine / f"replays/9{waves}.replay"
        self.sim("--game", "tower", "--seed", waves, "--record", record, commands=("auto", "finish") * waves)
        game, hands = self.open("--game", "tower", "--user-dir", machine, "--lang", "en")
        for target, screen in [("replays", "replays"), ("replay-1", "replay"), ("resume", None)]:
            hands.go(target, screen)
        return game, hands, game.status()

    def test_a_run_is_carried_to_another_machine_and_no_run_is_lost(self):
        front = self.serve()
        self.sign_in(front, "Ada", self.scratch / "home")
        code = re.search(r"recovery_code = (\S+)", (self.scratch / "home/online.ini").read_text())[1]
        game, _, left = self.resume_on("home", 3)
        game.expect_clean_exit()

        game, hands = self.open("--game", "tower", "--user-dir", "away", "--lang", "en")
        hands.go("online", "online")
        self.answer(hands, "address", front.address)
        self.answer(hands, "recover", "0000-0000-0000-0000-0000")
        self.answer(hands, "recover", code.lower().replace("-", ""))
        game.wait_notice(f"loaded from the cloud: wave {left['wave']}")
        hands.back_to("title")
        found = hands.go("resume", None)
        facts = ("wave", "gold", "lives", "towers", "tick")
        self.assertEqual([found[name] for name in facts], [left[name] for name in facts])
        game.expect_clean_exit()

        self.resume_on("away", 5)[0].expect_clean_exit()
        game, hands = self.open("--game", "tower", "--user-dir", "home", "--lang", "en")
        game.wait_notice("Another tower game is in the cloud")
        hands.go("online", "online")
        hands.go("cloud", "cloud")
        game.wait(lambda status: "take" in status["targets"], "the choice")
        hands.pick("take")
        game.wait_notice("loaded from the cloud")
        hands.back_to("online", "title")
        self.assertEqual(hands.go("resume", None)["wave"], left["wave"] + 2)
        self.assertEqual(len(list(self.scratch.glob("home/replays/*"))), 2)

    def use_short_map(self):
        kule = self.use_own_data() / "levels/kule"
        self.write(kule / "pack.ini", (SOURCE / "levels/kule/pack.ini").read_text("utf-8"))
        self.write(kule / "01.ini", "[rules]\ngold = 200\nlives = 1\n[map]\n......\n......\nS====E\n......\n......\n")

    def test_a_programs_run_stays_marked_when_a_player_finishes_it(self):
        self.use_short_map()
        front = self.serve(options=())
        self.sign_in(front, "Ada", self.scratch / "home")
        self.resume_on("home", 1)[0].expect_clean_exit()
        game, hands = self.open("--game", "tower", "--user-dir", "home", "--lang", "en")
        hands.go("resume", None)
        for target in ("speed", "speed", "auto"):
            Pointer(game).click(target)
        game.wait_notice("a program played this run")
        self.assertEqual(front.names_on("kule-01"), [])

    def test_a_lost_run_is_ranked_and_leaves_the_cloud(self):
        self.use_short_map()
        front = self.serve()
        self.sign_in(front, "Ada", self.scratch / "home")
        code = re.search(r"recovery_code = (\S+)", (self.scratch / "home/online.ini").read_text())[1]

        def save_status():
            return front.ask("GET", "/v1/saves/tower", headers={"Authorization": f"Bearer {code}"})[0]

        self.resume_on("home", 1)[0].expect_clean_exit()
        self.assertEqual(save_status(), 200)
        game, hands = self.open("--game", "tower", "--user-dir", "home", "--lang", "en")
        hands.go("resume", None)
        for target in ("speed", "speed", "auto"):
            Pointer(game).click(target)
        game.wait_notice("rank 1")
        self.assertEqual(front.names_on("kule-01"), ["Ada"])
        game.expect_clean_exit()  # which waits for what is still to be sent
        self.assertEqual(save_status(), 404)
