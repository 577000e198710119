"""Matches that start from a given position, with loaded dice."""

import copy
import re
from dataclasses import replace
from functools import cache

import pytest

import grognard
from grognard.engine.dice import Cup, Roll
from grognard.engine.journal import Tally
from grognard.engine.match import Head, Match
from grognard.engine.standing import Standing
from grognard.games.warpwar.game import GAME
from grognard.games.warpwar.ships import PARTS, Parts, Record, Ship
from grognard.games.warpwar.state import Battle, Forces, Ground
from tests.games.short_match import ShortMatch

MISSING = object()
# Stated here, so that a change of the scenarios' defaults changes no test.
READINGS = {
    "batteries": "one beam",
    "idle_drive": 0,
    "exposed": "next turn",
    "firing_exposes": "that gun",
    "guns_have_tech": True,
    "missiles_at_guns": "by the table",
    "kchul_share_targets": True,
}
_OPTIONS = {"eldon": {"escalation": False, "last_turn": 40}, "eldon-match": {"last_turn": 40}}
_SIDES = {"R": "red", "B": "blue", "E": "eldon", "K": "kchul"}
_LETTERS = dict(zip(("PD", "B", "S", "T", "M", "SR"), PARTS, strict=True))


class LoadedCup(Cup):
    def __init__(self, key, counted, match):
        super().__init__(key, counted)
        self.match = match

    def roll(self, stream, sides):
        dice = self.match.dice
        if dice is None:
            return super().roll(stream, sides)
        assert dice, f"An unexpected roll of a {sides}-sided die"
        assert dice[0] <= sides, f"A {sides}-sided die cannot show {dice[0]}"
        self.rolls.append(Roll(stream, 0, sides, dice[0]))
        return dice.pop(0)


class Table(ShortMatch):
    """A match with short ways to give orders and to look at the ships."""

    dice = None

    def _cup(self):
        return LoadedCup(self._key, self.journal.tally.rolls, self)

    def seat_for(self, order):
        """The owner of the first ship named, Eldon for the ground, or whoever is to move."""
        if len(self.to_move) == 1:
            return self.to_move[0]
        named = re.match(r"(?:damage |escape |load )?([RBEK])[WS]?\d", order)
        side = _SIDES[named[1]] if named else self.rules.setting.sides[0]
        return self.rules.setting.seat_of(self.state, side)

    def do(self, *orders):
        for order in orders:
            self.play(self.seat_for(order), order)
        return self

    def ready(self, *orders, dice=None):
        """Give the orders, and hand in every draft. Loaded dice must be used up exactly."""
        self.do(*orders)
        self.dice = None if dice is None else list(dice)
        for seat in self.to_move:
            self.play(seat, "ready")
        assert not self.dice, "Some of the dice were never rolled"
        self.dice = None
        return self

    def round(self, *orders, dice=None):
        """A whole round, with any damage and escapes left to the referee."""
        self.ready(*orders, dice=dice)
        return self.ready() if self.phase == "damage" else self

    def end_turn(self):
        turn = self.turn
        while self.turn == turn and not self.outcome:
            self.do("end")
        return self

    def peek(self, order):
        return self.preview(self.seat_for(order), order)

    def refusal(self, order):
        """Why the order is refused. A preview must agree, and nothing may change."""
        before = self.standing.to_json()
        with pytest.raises(grognard.IllegalAction) as refused:
            self.do(order)
        assert self.peek(order) == {"legal": False, "text": str(refused.value)}
        assert self.standing.to_json() == before
        return str(refused.value)

    def now(self, name):
        """What the ship has left, as on a record sheet."""
        record = self.state.records.get(name)
        return record.now.shorthand if record else "destroyed"

    def damage(self, name):
        """All that has got through to the ship."""
        return (self.state.ships | self.state.wrecks)[name].damage

    def at(self, name):
        """Its star, its hex, or the ship that carries it."""
        place = self.state.records[name].carrier or self.state.ships[name].at
        return _stars().get(place, place)

    def last(self, name):
        return str((self.state.ships | self.state.wrecks)[name].last)

    @property
    def points(self):
        return self.state.points[self.state.active]

    def reloaded(self, changes=None):
        """The match as read back from its stored state, with any changes made to that."""
        head = copy.deepcopy(self.head())
        change(head.state, changes or {})
        return Table(self.terms, self.secret_seed, head=head, like=self)


def parts(shorthand):
    found = re.findall(r"\b(PD|SR|B|S|T|M)(\d+)\b", shorthand)
    return Parts(**{_LETTERS[letters]: int(number) for letters, number in found})


def change(data, changes):
    """Set each dotted path to a new value."""
    for path, value in changes.items():
        *parents, key = path.split(".")
        part = data
        for parent in parents:
            part = part[int(parent)] if isinstance(part, list) else part.setdefault(parent, {})
        if value is MISSING:
            del part[key]
        else:
            part[key] = value


def opening(scenario, *, seed=1, changes=None, readings=None, **options):
    """A new match. `changes` are made to the scenario's data."""
    blank = _blank(scenario, **options)
    if not (changes or readings):
        return Table(blank.terms, str(seed), like=blank)
    data = copy.deepcopy(blank.terms.scenario_data)
    change(data, {f"siege.readings.{key}": value for key, value in (readings or {}).items()})
    change(data, changes or {})
    return Table(replace(blank.terms, scenario_data=data), str(seed))


def position(ships, phase="move", *, scenario="advanced", turn=2, active="red", points=0, **more):
    """On the map, with Red in the north.

    Ships are like "RW1 PD5 SR1 at Ur, RS1 PD2 of PD4 B1 tech 1 on RW1": "of" gives the design of
    a damaged one. Those with no place are at Umma.
    """
    match = opening(scenario, **more)
    state = match.rules.start()
    state.turn, state.phase, state.active, state.points[active] = turn, phase, active, points
    state.points["blue" if active == "red" else "red"] = 0
    _add_ships(state, ships, "Umma")
    return _open(match, state)


def battle(ships, **more):
    """The first round of a battle at Umma."""
    return position(ships, **more).do("end")


def siege(ships, battle_turn=1, *, alone=False, exposed=(), hidden=(), missiles=(), **more):
    """A battle turn at Eldon's planet. His defences are a number, or numbers by tech level."""
    match = opening("eldon" if alone else "eldon-match", **more)
    state = match.rules.start()
    state.turn, state.battle_turn = (battle_turn + 3) // 4, battle_turn
    state.phase, state.active, state.game = "orders", "eldon", 1
    state.battle, state.waiting = Battle("orbit", battle_turn), None if alone else Forces()
    state.points = dict.fromkeys(state.points, 0)
    defences = ((n,) if isinstance(n, int) else n for n in (exposed, hidden, missiles))
    _add_ships(state, ships, "orbit")
    is_armed = any(state.records[name].has_firepower for name in state.fleet("eldon"))
    state.ground = Ground(*defences, is_bare=not is_armed)
    return _open(match, state)


def _open(match, state):
    head = Head(Standing(state).to_json(), {}, {}, Tally())
    return Table(match.terms, match.secret_seed, head=head, like=match)


def _add_ships(state, ships, place):
    state.ships, state.records, state.numbers = {}, {}, {}
    hexes = {name: at for at, name in _stars().items()}
    pattern = r"(\D+)(\d+) (.*?)(?: of (.*?))?(?: tech (\d+))?(?: at (\w+)| on (\w+))?"
    for text in filter(None, map(str.strip, ships.split(","))):
        letters, number, now, built, tech, at, carrier = re.fullmatch(pattern, text).groups()
        name, at = letters + number, "" if carrier else at or place
        state.ships[name] = Ship(_SIDES[name[0]], hexes.get(at, at), "W" in name, int(tech or 0))
        state.records[name] = Record(parts(built or now), parts(now), carrier or "")
        state.numbers[letters] = int(number)


@cache
def _stars():
    return opening("advanced").rules.setting.map.stars


@cache
def _blank(scenario, **options):
    terms = grognard.new_match("warpwar", scenario, _OPTIONS.get(scenario, {}) | options).terms
    data = copy.deepcopy(GAME.scenarios[scenario].data)
    if "siege" in data:
        data["siege"]["readings"] |= READINGS
    return Match(replace(terms, scenario_data=data), "1")
