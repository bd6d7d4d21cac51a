"""Plays the tutorial's three games, and proves the whole pack.

After a change to the snake or the rules, LABIRENT_REWRITE_PROOFS=1 records its proof anew.
"""

import json
import os
import subprocess
from collections import deque

from support.devices import Keyboard
from support.hands import MenuTest
from support.harness import SOURCE

PACK = SOURCE / "levels/ornekler"
PROOF_SEED = 2
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def cells(rows, marks):
    return {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks}


def beside(cell, way):
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def search(start, is_goal, follow):
    """The fewest steps to a goal, or None. `follow` gives None for a step that cannot be taken."""
    routes, queue = {start: []}, deque([start])
    while queue:
        here = queue.popleft()
        if is_goal(here):
            return routes[here]
        for way in WAYS:
            there = follow(here, way)
            if there and there not in routes:
                routes[there] = routes[here] + [way]
                queue.append(there)
    return None


def walk(state, goals, floor):
    def follow(cell, way):
        return beside(cell, way) if beside(cell, way) in floor else None

    return search(tuple(state["player"]), goals.__contains__, follow)


def push_boxes(state):
    floor, spots = cells(state["walls"], "."), cells(state["tiles"], "+✓")

    def follow(position, way):
        to, boxes = beside(position[0], way), position[1]
        if to not in boxes:
            return (to, boxes) if to in floor else None
        return (to, boxes - {to} | {beside(to, way)}) if beside(to, way) in floor - boxes else None

    start = tuple(state["player"]), frozenset(cells(state["tiles"], "$✓"))
    return search(start, lambda position: position[1] == spots, follow)


class AppleChaser:
    """Presses a key only to turn, and lets the snake crawl two cells between turns, as a person could."""

    def __init__(self):
        self.way, self.turned_at = None, None

    def __call__(self, state):
        head, apples = tuple(state["player"]), set(map(tuple, state["coins"]))
        floor = cells(state["next_walls"] or state["walls"], ".") - cells(state["tiles"], "^v<>")

        def follow(position, way):
            cell, old_way, crawled = position
            if beside(cell, way) not in floor or (way != old_way and crawled < 2):
                return None
            return beside(cell, way), way, min(crawled + 1, 2) if way == old_way else 0

        def can_go_on(position, steps):
            return position and (steps == 0 or any(can_go_on(follow(position, way), steps - 1) for way in WAYS))

        crawled = sum(abs(a - b) for a, b in zip(head, self.turned_at)) if self.way else 2
        here = head, self.way, min(crawled, 2)
        route = search(here, lambda position: position[0] in apples and can_go_on(position, 14), follow)
        way = route[0] if route else max(WAYS, key=lambda way: bool(can_go_on(follow(here, way), 14)))
        if way == self.way:
            return ["wait 10"]
        self.way, self.turned_at = way, beside(head, way)
        return [way]


def read_numbers(state):
    """Cannot tell safe ground from a mine, and reasons from one number at a time."""
    covered = cells(state["tiles"], "gm")
    clues = [
        (int(state["tiles"][y][x]), {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & covered)
        for x, y in cells(state["tiles"], "12345678")
    ]
    mines, safe, known = set(), set(), -1
    while known < len(mines | safe):
        known = len(mines | safe)
        for count, near in clues:
            mines |= near - safe if len(near - safe) == count else set()
            safe |= near - mines if len(near & mines) == count else set()
    floor = cells(state["walls"], ".") - covered | safe
    return walk(state, set(map(tuple, state["coins"])), floor) or walk(state, safe, floor)


class Examples(MenuTest):
    def play_through(self, name, player, seed=PROOF_SEED):
        """Asks `player` for steps until the level ends, and gives the last state."""
        command = [self.program, "sim", "--level", PACK / f"{name}.ini", "--seed", str(seed)]
        proof = PACK / f"{name}.replay"
        if "LABIRENT_REWRITE_PROOFS" in os.environ and seed == PROOF_SEED and proof.exists():
            command += ["--record", proof]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, env=self.environment, **pipes) as sim:

            def send(line):
                print(line, file=sim.stdin, flush=True)
                return json.loads(sim.stdout.readline())

            state = json.loads(sim.stdout.readline())
            while state["phase"] == "playing":
                ways = player(state)
                self.assertTrue(ways, f"stuck on seed {seed}: {state['tiles']}")
                for way in ways:
                    state = send(way)
            return send("wait 120")

    def test_the_boxes_are_placed_by_keyboard_in_a_replay_that_verifies(self):
        game = self.start(PACK / "30-boxes.ini")[0]
        keys = Keyboard(game)
        for moves, way in enumerate(push_boxes(game.status()), 1):
            keys.step(way)
            game.wait_for(moves=moves)
        game.wait_for(phase="won")
        game.wait(lambda _: self.saved_replays(), "the replay")
        self.assertEqual(self.verify(self.saved_replays()[0])["outcome"], "won")

    def test_a_box_is_not_pushed_into_a_wall_or_another_box(self):
        states = self.sim("--level", PACK / "30-boxes.ini", commands=("right", "down", "down", "down"))
        self.assertEqual(states[-1]["player"], [3, 2])
        self.assertEqual(cells(states[-1]["tiles"], "$✓"), {(2, 2), (3, 3), (3, 4)})

    def test_the_snake_wins_with_its_fifteenth_apple(self):
        state = self.play_through("31-snake", AppleChaser())
        self.assertEqual((state["phase"], state["score"]), ("won", 1200))

    def test_the_snake_waits_for_a_key_and_then_crawls_into_the_hedge(self):
        states = self.sim("--level", PACK / "31-snake.ini", commands=("wait 600", "up", "wait 600"))
        self.assertEqual(states[1]["player"], states[0]["player"])
        self.assertEqual((states[-1]["phase"], states[-1]["player"]), ("lost", [4, 1]))
        self.assertEqual(cells(states[-1]["tiles"], "^"), {(4, 2), (4, 3), (4, 4)})

    def test_no_minefield_needs_a_guess(self):
        for seed in range(1, 21):
            self.assertEqual(self.play_through("32-mines", read_numbers, seed)["phase"], "won", seed)

    def test_the_games_are_short(self):
        for script in PACK.glob("*.lua"):
            self.assertLess(len(script.read_text("utf-8").splitlines()), 100, script.name)

    def test_every_level_is_proved_with_no_warning(self):
        report = json.loads(self.output_of("check", PACK, "--json"))
        self.assertEqual(report["problems"], [])
        self.assertEqual([level["name"] for level in report["levels"] if not level["solvable"]], [])
