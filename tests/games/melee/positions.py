"""Positions to test from, with loaded dice.

The floor is 11 hexes by 17, with F9 in the middle. Clockwise from the north, F9 touches F8, G8, G9,
F10, E9 and E8.
"""

import copy
from dataclasses import fields, replace
from itertools import count, cycle

from grognard.engine.dice import Cup
from grognard.engine.game import Terms
from grognard.games.melee.arena import FACINGS
from grognard.games.melee.data import Entrant
from grognard.games.melee.game import GAME
from tests.games.short_match import ShortMatch

FLOOR = ["....111....", ".....1.....", *["." * 11] * 13, "....222....", "#.#.#2#.#.#"]
TABLES = {k: GAME.scenarios["arena"].data[k] for k in ("kinds", "weapons", "armour", "shields")}
COMPASS = dict(zip(("n", "ne", "se", "s", "sw", "nw"), FACINGS, strict=True))
ENTERED = {each.name for each in fields(Entrant)}


def dice(number, total):
    """So many dice that come to that total."""
    return [(total + n) // number for n in range(number)]


def two(total):
    return dice(2, total)


def three(total):
    return dice(3, total)


MISS = three(16)


class LoadedCup(Cup):
    """When the load runs out, north wins the initiative. Ties in adjDX go in the order listed."""

    def __init__(self, load):
        super().__init__(b"", {})
        self.load, self.spare, self.lots = load, cycle((4, 3)), count(100, -1)

    def roll(self, stream, sides):
        if sides == 100:
            return next(self.lots)
        return self.load.pop(0) if self.load else next(self.spare)


class Table(ShortMatch):
    load = ()

    def _cup(self):
        return LoadedCup(self.load)

    @property
    def bout(self):
        return self.rules.bout(self.state)

    def __getitem__(self, name):
        return self.state.figures[name]

    def do(self, actions, *rolls):
        """Actions are parted by semicolons. Every die that is given must be rolled."""
        self.load = [d for roll in rolls for d in (roll if isinstance(roll, list) else [roll])]
        self.said = ""
        for action in actions.split(";"):
            events = self.play(self.to_move[0], action)
            self.said += " ".join(event["text"] for event in events) + " "
        assert not self.load, self.said
        return self

    def moved(self, north="", south=""):
        """Both sides move, and the first figure with something to choose is asked."""
        return self.do(";".join(filter(None, (north, "end", south, "end"))))

    def next_turn(self):
        """Nobody does anything more, and then it is north's move."""
        if self.phase == "move":
            self.do("end; end" if self.state.active == self.state.first else "end")
        while self.phase in ("act", "retreat") and not self.outcome:
            self.do("pass")
        return self if self.outcome else self.do("first")

    def needs(self, action):
        answer = self.peek(action)
        assert answer["legal"], answer["text"]
        return answer["needed"]

    def range_of(self, name, gait="move"):
        """The furthest that its head is offered to go."""
        ranges = self.bout.arena.ranges(self[name].place)
        return max(ranges[each.split()[2]] for each in self.offered(f"{gait} {name} "))

    def lying(self):
        return sorted((each.item, each.place) for each in self.state.dropped)

    def set(self, name, **changes):
        self.state.figures[name] = replace(self[name], **changes)
        return self

    def reloaded(self, change=lambda game: None):
        head = copy.deepcopy(self.head())
        change(head.state["game"])
        return Table(self.terms, self.secret_seed, head=head, like=self)


def figure(where, kind="human", **more):
    """`where` is like "Ann F9 n". The rest is what a scenario or a state may say of it."""
    name, *pose = where.split()
    placed = {"place": pose[0], "facing": COMPASS[pose[1]]} if pose else {}
    if TABLES["kinds"].get(kind, {}).get("points") and "st" in more and "dx" in more:
        more.setdefault("gained", max(0, more["st"] + more["dx"] - TABLES["kinds"][kind]["points"]))
    return {"name": name, "kind": kind, **placed, **more}


def ann(where="F9 n", weapon="broadsword", name="Ann", **more):
    return figure(f"{name} {where}", **{"st": 12, "dx": 12, "weapon": weapon, **more})


def zed(where="F8 s", name="Zed", **more):
    """Slow, unarmed and hard to kill."""
    return figure(f"{name} {where}", **{"st": 30, "dx": 8, **more})


def hive(kind, where="F9 n", **more):
    """It, and a Basic far off to command it."""
    return [figure(f"It {where}", kind, **more), figure("Basic K15 n", "basic")]


def scenario_data(north, south, places=0, **more):
    sides = [
        {
            "name": name,
            "places": places,
            "figures": [{k: v for k, v in each.items() if k in ENTERED} for each in listed(own)],
        }
        for name, own in (("north", north), ("south", south))
    ]
    return {"bout": "arena", "last_turn": 50, "floor": FLOOR, "sides": sides, **TABLES, **more}


def listed(figures):
    return figures if isinstance(figures, list) else [figures]


def opening(north, south, options=None, shelf=None, bots=(), **more):
    data, taken = (
        scenario_data(north, south, **more),
        GAME.take_from_shelf(shelf or {}, "", {}, bots),
    )
    return Table(Terms("melee", GAME.rules_version, "test", data, options or {}, taken), "1")


def position(north, south, **more):
    """North is to move, in turn 1."""
    match = opening(north, south, **more)
    for each in (*listed(north), *listed(south)):
        match.set(each["name"], **{k: v for k, v in each.items() if k not in ENTERED})
    match.do("end; end; first" if more.get("places") else "end; first")
    for each in (*listed(north), *listed(south)):
        match.set(each["name"], **{k: v for k, v in each.items() if k not in ENTERED})
    return match


def duel(north=None, south=None, **more):
    """Ann faces Zed, both sides have stood still, and it is her action."""
    return position(north or ann(), south or zed(), **more).moved()


def body(where, name="Body"):
    return figure(f"{name} {where} n", st=12, dx=12, hits=12, posture="prone")


def walled(*places):
    rows = [list(row) for row in FLOOR]
    for place in places:
        rows[int(place[1:]) - 1][ord(place[0]) - 65] = "#"
    return ["".join(row) for row in rows]
