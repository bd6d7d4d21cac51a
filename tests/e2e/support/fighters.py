"""Players for the campaign's levels that the solver cannot decide.

They take three steps a second, never dash, and go only by what the board shows. A player is a function from a Board
to a line for `sim`, or to None for standing still.
"""

from collections import deque

PACE = 40  # ticks from one decision to the next
WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
FAR = 99


def cells(rows, marks):
    return {(x, y) for y, row in enumerate(rows or []) for x, mark in enumerate(row) if mark in marks}


def beside(cell, way):
    return cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]


def around(places):
    return {beside(cell, way) for cell in places for way in WAYS}


class Board:
    def __init__(self, state, dice):
        self.state, self.dice = state, dice
        self.here = tuple(state["player"])
        self.coins = set(map(tuple, state["coins"]))
        held = state["mechanics"].get("colour_key", {}).get("held", "")
        self.floor = cells(state["walls"], ".") - self.tiles(set("vRBY") - set(held.upper()))
        self.floor -= {tuple(state["door"])} if state["door"] and not state["door_open"] else set()
        self.marked = cells(state["next_walls"], "#") & self.floor
        self.warned = self.marked | self.tiles("!*")
        self.ice = self.tiles("~*")
        self.boss = next((actor for actor in state["actors"] if actor["health"]), None)
        self.threat = self.distances(tuple(actor["cell"]) for actor in state["actors"])

    def tiles(self, marks):
        return cells(self.state.get("tiles"), marks)

    def distances(self, starts):
        steps = dict.fromkeys(starts, 0)
        queue = deque(steps)
        while queue:
            cell = queue.popleft()
            for near in around([cell]) & self.floor - steps.keys():
                steps[near] = steps[cell] + 1
                queue.append(near)
        return steps

    def threat_at(self, cell):
        return self.threat.get(cell, FAR)

    def loops(self):
        """The floor that is in no dead end, once the marked cells have closed."""
        floor = self.floor - self.marked
        while ends := {cell for cell in floor if len(around([cell]) & floor) < 2}:
            floor -= ends
        return floor

    def slide(self, cell, way):
        crossed = [beside(cell, way)]
        while crossed[-1] in self.ice and beside(crossed[-1], way) in self.floor:
            crossed.append(beside(crossed[-1], way))
        return crossed

    def routes(self, allows):
        """The steps to each cell that can be reached, where `allows(cell, steps)` holds all the way."""
        routes, queue = {self.here: []}, deque([self.here])
        ways = self.dice.sample(list(WAYS), len(WAYS))
        while queue:
            cell = queue.popleft()
            for way in ways:
                crossed, route = self.slide(cell, way), routes[cell] + [way]
                if crossed[-1] not in routes and all(at in self.floor and allows(at, len(route)) for at in crossed):
                    routes[crossed[-1]] = route
                    queue.append(crossed[-1])
        return routes

    def toward(self, routes, goals):
        """The first step to the nearest goal; of those that are as near, to the one furthest from any actor."""
        found = [cell for cell in routes if cell in goals]
        route = routes[min(found, key=lambda cell: (len(routes[cell]), -self.threat_at(cell)))] if found else []
        return route[0] if route else None

    def walk(self, goals, shunned=frozenset()):
        """Toward a goal, clear of all warnings and of the boss. From a cell that is not clear, to one that is."""
        is_deadly = self.boss and not self.boss["harmless"]
        reach = {tuple(self.boss["cell"]), tuple(self.boss["next"])} if self.boss else set()
        unsafe = self.warned | (around(reach) if is_deadly else set()) | reach
        if self.here in unsafe:
            return self.toward(self.routes(lambda cell, _: cell not in reach | shunned), self.floor - unsafe)
        return self.toward(self.routes(lambda cell, _: cell not in unsafe and cell not in shunned), goals)

    def step_onto(self, places):
        return next((way for way in WAYS if beside(self.here, way) in places & self.floor - self.warned), None)


def bait_the_bull(board):
    niches = {(x, y) for x, y in board.tiles("+p") if y > 1}
    x, y = board.boss["cell"] if board.boss else board.here

    def lead(mouth):
        """By how much the bull is further away along the niche's line than across it."""
        along_row = any(niche[1] == mouth[1] for niche in niches & around([mouth]))
        return (abs(mouth[0] - x) - abs(mouth[1] - y)) * (1 if along_row else -1)

    mouths = around(niches) & board.floor - niches
    good = {mouth for mouth in mouths if lead(mouth) > 0}
    return board.walk(board.coins or good or {(2, 7)}, niches)


def trap_the_djinn(board):
    switches = board.tiles("1234")
    mark = min((board.state["tiles"][y][x] for x, y in switches), default="1")
    switch, keys = board.tiles(mark), board.tiles("rby")
    is_shut = mark in board.state["mechanics"]["floor_switch"]["flipped"]
    is_under = board.boss and tuple(board.boss["cell"]) in board.tiles("efgh")
    press = board.step_onto(switch) if (is_shut or is_under) and not board.coins else None
    return press or board.walk(board.coins or keys or around(switch), switches)


def ring_for_the_serpent(board):
    bells = board.tiles("b")
    is_near = board.boss and not board.boss["harmless"] and not board.coins
    ring = board.step_onto({bell for bell in bells if is_near and 3 <= board.threat_at(bell) <= 5})
    spots = around(bell for bell in bells if board.threat_at(bell) >= 3)
    refuge = {max(((4, 6), (9, 3), (14, 6), (9, 9)), key=board.threat_at)}
    return ring or board.walk(board.coins or spots or refuge, bells)


def lure_and_slam(board):
    state = board.state
    if state["moves"] == 0:
        return board.dice.choice(["up", "down", None, None])
    prey = [board.boss] if board.boss else state["actors"]
    is_too_soon = board.boss and board.boss["health"] == 1 and board.coins
    if board.here not in board.marked and not is_too_soon and any(tuple(one["cell"]) in board.marked for one in prey):
        return "slam"

    def is_safe(cell, steps):
        is_in_time = cell not in board.marked or state["shift_in"] > (steps + 3) * PACE or board.here in board.marked
        return is_in_time and board.threat_at(cell) > 0.8 * steps + 0.5 and cell not in board.tiles("!")

    def is_between(cell):
        return sum(board.threat_at(near) < min(board.threat_at(cell), 6) for near in around([cell])) > 1

    routes = board.routes(is_safe)
    clear = routes.keys() - board.warned
    if not state["actors"]:
        goals = board.coins or {tuple(state["key"] or state["door"] or board.here)}
        return board.toward(routes, goals & clear or clear)
    if board.tiles("!"):
        return board.toward(routes, clear)
    if board.boss and board.boss["name"] == "wary wolf" and state["shift_in"] > 280:
        bait = {cell for cell in board.marked & around(clear) if board.threat_at(cell) > 2}
        if bait & routes.keys():
            return board.toward(routes, bait)
    calm = {cell for cell in clear if board.threat_at(cell) > 1 and not is_between(cell)}
    beyond = {
        cell
        for cell in calm & board.loops()
        if any(board.threat_at(near) < board.threat_at(cell) for near in around([cell]) & board.marked)
    }
    coins = {coin for coin in board.coins & calm if board.boss and board.threat_at(coin) > len(routes[coin]) + 2}
    refuges = clear & board.loops() or clear
    appeal = {cell: board.threat_at(cell) + 2 * board.dice.random() for cell in sorted(refuges)}
    furthest = {max(appeal, key=appeal.get, default=board.here)}
    waiting = {cell for cell in refuges if board.threat_at(cell) > board.dice.choice((2, 3, 4))}
    return board.toward(routes, coins or beyond or waiting & {board.here} or furthest)


# By level.
FIGHTERS = {
    28: bait_the_bull,
    32: trap_the_djinn,
    36: ring_for_the_serpent,
    37: lure_and_slam,
    39: lure_and_slam,
    40: lure_and_slam,
}
