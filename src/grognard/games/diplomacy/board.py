"""A variant's map and powers, indexed for play."""

import json
import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from grognard.engine.codec import Json
from grognard.engine.errors import pick
from grognard.engine.game import Scenario
from grognard.games.diplomacy.variant import NEUTRAL, Variant, fleet_borders, read_variant

ARMY, FLEET, ARMY_FLEET = "A", "F", "A/F"
BUILT_IN = ("standard", "crusadomacy")
_OPPONENT = "recruit"


class Unit(NamedTuple):
    power: str
    kind: str
    place: str
    """A province's code or, for a fleet in a province of two coasts, such as spa/nc."""


class Board:
    def __init__(self, variant: Variant, *, may_eliminate: bool = False) -> None:
        self.variant, self.rules, self.provinces = variant, variant.rules, variant.provinces
        self.may_eliminate = may_eliminate
        """Whether the fleet of a mixed army/fleet may drown its army."""
        self.powers = tuple(sorted(variant.powers))
        ordered = sorted(self.provinces.items())
        self.seas = frozenset(code for code, each in ordered if each.sea)
        self.centres = tuple(code for code, each in ordered if each.centre)
        self.homes = {
            code: power for power in self.powers for code in variant.powers[power].homes.split()
        }
        self.army: dict[str, tuple[str, ...]] = {
            code: tuple(sorted(set(each.army.split()))) for code, each in ordered if not each.sea
        }
        """By land province, where an army can march."""
        self.fleet: dict[str, dict[str, tuple[str, ...]]] = {}
        """By place, each province that a fleet can sail to, and the coasts of it that it can."""
        for place, others, _ in sorted(fleet_borders(variant)):
            reach = self.fleet[place] = {}
            for other in sorted(set(others)):
                province = other.partition("/")[0]
                reach[province] = (*reach.get(province, ()), other)
        self.province_of = {place: place.partition("/")[0] for place in (*self.army, *self.fleet)}
        self.berths: dict[str, tuple[str, ...]] = dict.fromkeys(self.provinces, ())
        """By province, the places in it where a fleet can stand."""
        self.neighbours = {code: set(self.army.get(code, ())) for code, _ in ordered}
        for place, reach in self.fleet.items():
            self.berths[self.province_of[place]] += (place,)
            self.neighbours[self.province_of[place]].update(reach)
        self.waters = {
            code: tuple(sorted(near & self.seas)) for code, near in self.neighbours.items()
        }
        """By province, the seas beside it."""
        self.shores = {sea: tuple(sorted(self.neighbours[sea] - self.seas)) for sea in self.seas}
        self._power_named = {
            name.lower(): power
            for power, each in variant.powers.items()
            for name in (power, *each.aliases)
        }

    def power(self, name: str) -> str:
        """The power of that name or alias, in any letter case. Raises SetupError."""
        found = self._power_named.get(" ".join(str(name).lower().split()).removeprefix("the "))
        return found or pick("power", name, self.powers)

    def steps(self, kind: str, place: str) -> tuple[str, ...]:
        """The places next to this one, for a unit of that kind."""
        if kind == ARMY:
            return self.army.get(place, ())
        return tuple(berth for berths in self.fleet[place].values() for berth in berths)

    def distances(self, origins: Iterable[str]) -> dict[str, int]:
        """Steps to each province from the nearest of these, over land and sea alike."""
        found = dict.fromkeys(origins, 0)
        edge = list(found)
        for province in edge:
            for near in self.neighbours[province]:
                if near not in found:
                    found[near] = found[province] + 1
                    edge.append(near)
        return found

    def title(self, power: str) -> str:
        """The power's name in the middle of a sentence."""
        if power == NEUTRAL:
            return "nobody"
        return f"the {power}" if self.variant.powers[power].article else power

    def short(self, place: str) -> str:
        """As the hobby prints it: Mun, NTH, Spa/nc."""
        return place.upper() if place in self.seas else place.capitalize()

    def name(self, place: str) -> str:
        province, _, coast = place.partition("/")
        return self.provinces[province].name + (f" ({coast})" if coast else "")


@cache
def scenario(name: str) -> Scenario:
    path = files("grognard.games.diplomacy") / "variants" / f"{name}.toml"
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    title, summary = data.pop("title"), data.pop("summary")
    others = (power.lower() for power in data["powers"] if power != "England")
    return Scenario(name, title, summary, data, dict.fromkeys(others, _OPPONENT))


@cache
def built_in(name: str) -> Board:
    return board_of(scenario(name).data)


def board_of(data: dict[str, Json], *, may_eliminate: bool = False) -> Board:
    """Boards never change, so each is made once and shared."""
    return _board(json.dumps(data, sort_keys=True, default=str), may_eliminate)


@lru_cache(maxsize=16)
def _board(text: str, may_eliminate: bool) -> Board:
    return Board(read_variant(json.loads(text)), may_eliminate=may_eliminate)
