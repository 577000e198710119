"""Positions to test from. The red complex stands at 0602, and the blue one at 0719."""

import copy
import json
from dataclasses import replace
from functools import cache

import grognard
from grognard.engine.dice import Cup
from grognard.engine.standing import Standing
from grognard.games.rivets.setup import new_unit
from grognard.games.rivets.state import SIDES, Complex
from tests.games.short_match import ShortMatch

# Set here, so that tuning the scenarios does not change what the tests mean.
FIGURES = {
    "house": {
        "assault_on": 4,
        "guard_bonus": 0,
        "backlash": 0,
        "control": 2,
        "integrity_per_point": 6,
        "store": 6,
        "dive_defence": 3,
        "deploy_within": 2,
        "opening_move": 50,
        "reprogram_from": 1,
        "last_turn": 30,
    },
    "complexes": {
        "inferior": {"integrity": 24, "gun": 5, "missiles": 1},
        "superior": {"integrity": 30, "gun": 6, "missiles": 2},
        "neutral": {"integrity": 12, "gun": 0, "missiles": 0},
    },
    "missiles": {
        "air_to_ground": {"range": 6, "hits_on": 3},
        "anti_aircraft": {"range": 4, "hits_on": 4},
        "anti_missile": {"range": 4, "hits_on": 3},
        "carried": 2,
        "damage": 2,
        "speed": 3,
    },
    "forces": [
        {"name": "Plain", "units": {"JB": 2, "TB": 1}, "programs": {"JB": "LB"}},
        {"name": "Heavy metal", "units": {"BB": 3, "LB": 2}, "programs": {"BB": "RB", "LB": "TB"}},
    ],
}


class LoadedCup(Cup):
    def __init__(self, faces):
        super().__init__(b"", {})
        self.faces = faces

    def roll(self, stream, sides):
        return self.faces.pop(0)


class Table(ShortMatch):
    faces = None

    def _cup(self):
        return super()._cup() if self.faces is None else LoadedCup(self.faces)

    def do(self, *actions, dice=None):
        """If `dice` are given, exactly those must be rolled."""
        self.faces = None if dice is None else list(dice)
        for action in actions:
            self.play(self.to_move[0], action)
        assert not self.faces
        self.faces = None
        return self

    def until(self, turn, side="red", dice=None):
        """Both sides stand still until that side's turn begins."""
        self.faces = None if dice is None else list(dice)
        while (self.state.turn, self.state.active) != (turn, side) and not self.outcome:
            self.play(self.to_move[0], "end")
        assert not self.faces
        self.faces = None
        return self

    def at(self, name):
        return self.state.units[name].at if name in self.state.units else None

    def integrity(self, name):
        return self.state.complexes[name].integrity

    def alter(self, name, **changes):
        pieces = self.state.complexes if name in self.state.complexes else self.state.units
        pieces[name] = replace(pieces[name], **changes)
        return self

    def told(self, seat):
        return " ".join(event["text"] for step in self.log(seat) for event in step["events"])

    def known_to(self, seat):
        return self.view(seat), self.log(seat), self.version(seat), self.to_move, self.phase

    def reloaded(self, changes=None):
        """Each change is keyed by a path, such as "units.JB1.at"."""
        head = copy.deepcopy(self.head())
        for path, value in (changes or {}).items():
            put(head.state["game"], path, value)
        return Table(self.terms, self.secret_seed, head=head, like=self)


def put(data, path, value):
    *way, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in way:
        data = data[key]
    data[last] = value


def under(scenario="basic", changes=None, **options):
    terms = grognard.new_match("rivets", scenario, options).terms
    data = copy.deepcopy({**terms.scenario_data, **FIGURES})
    for path, value in (changes or {}).items():
        put(data, path, value)
    return Table(replace(terms, scenario_data=data), "1")


@cache
def _blank(scenario, house, free):
    changes = {f"house.{key}": value for key, value in json.loads(house).items()}
    return under(scenario, changes, **({"free_dive_boppers": True} if free else {}))


def opening(scenario="basic", free=False, **house):
    blank = _blank(scenario, json.dumps(house), free)
    return Table(blank.terms, "1", like=blank)


def position(phase, units="", scenario="basic", *, turn=2, neutral="", **house):
    """Red, the first player, is to act. `units` is like "JB1 0607 >LB, LB21 0608".

    A type whose program is not given is set against its own type.
    """
    match = opening(scenario, **house)
    setting, state = match.rules.setting, match.rules.start()
    state.phase, state.turn, state.active, state.first = phase, turn, "red", "red"
    state.programs = {side: {kind: kind for kind in setting.programmed} for side in SIDES}
    for entry in filter(None, units.split(",")):
        name, at, *prey = entry.split()
        side = "red" if int(name[2:]) <= 20 else "blue"
        state.units[name] = new_unit(setting, name, side, name[:2], at)
        if prey:
            state.programs[side][name[:2]] = prey[0][1:]
    if setting.data.neutral:
        state.complexes["neutral"] = Complex("neutral", neutral, "0611", 12)
    match.standing = Standing(match.rules.restore(state))
    return match
