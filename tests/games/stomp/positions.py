"""Positions to test from. The feet start on H8-H7 and I8-I7, heel first."""

import copy
from dataclasses import replace
from functools import cache

import grognard
from grognard.engine.standing import Standing
from grognard.games.stomp.state import HALVES, Elf
from tests.games.short_match import ShortMatch

# Set here, so that tuning the scenarios does not change what the tests mean.
FINGERS, LAST_TURN = 3, 20


class Table(ShortMatch):
    def show(self, elves, giant):
        for seat, fingers in (("elves", elves), ("giant", giant)):
            self.play(seat, f"show {fingers}")
            self.play(seat, "ready")
        return self

    def until(self, turn):
        """Both sides stand still until the elves' move in that turn."""
        while (self.state.turn, self.phase) != (turn, "march"):
            self.do("end")
        return self

    def at(self, name):
        return self.state.elves[name].hex

    def told(self, seat):
        return " ".join(event["text"] for step in self.log(seat) for event in step["events"])

    def reloaded(self, **changes):
        head = copy.deepcopy(self.head())
        head.state["game"].update(changes)
        return Table(self.terms, self.secret_seed, head=head, like=self)


@cache
def _blank(scenario):
    terms = grognard.new_match("stomp", scenario, {"spear_fingers": FINGERS}).terms
    data = copy.deepcopy(terms.scenario_data)
    data["victory"]["last_turn"] = LAST_TURN
    return Table(replace(terms, scenario_data=data), "1")


def opening(scenario="basic", options=None):
    terms = _blank(scenario).terms
    if options:
        return Table(replace(terms, options={**terms.options, **options}), "1")
    return Table(terms, "1", like=_blank(scenario))


def position(phase, elves="", scenario="basic", *, turn=3, feet="", pinned=(), **more):
    """`elves` is like "1 G7, 7 J8 rope". Those who are not named wait along the south wall."""
    match = opening(scenario, more.pop("options", None))
    state, names = match.rules.start(), list(match.rules.setting.moves)
    spare = [f"{column}15" for column in "ABCDEFGHIJKLMNO"] + ["A14", "O14", "O13"]
    state.elves = {name: Elf(place) for name, place in zip(names, spare, strict=True)}
    for entry in filter(None, elves.split(",")):
        number, place, *marks = entry.split()
        state.elves[names[int(number) - 1]] = Elf(place, "rope" in marks, "below" in marks)
    state.turn, state.phase, state.club, state.pinned = turn, phase, None, frozenset(pinned)
    state.loose_ropes = ("O1",) * (2 - elves.count("rope"))
    if feet:
        state.feet = dict(zip(HALVES, feet.split(), strict=True))
    for key, value in more.items():
        setattr(state, key, frozenset(value) if isinstance(value, set) else value)
    match.standing = Standing(state)
    return match
