"""All that is fixed for one match: the scenario's data, its options and its map."""

import heapq
from collections.abc import Mapping

from grognard.engine.codec import Json
from grognard.engine.errors import DataError, quoted
from grognard.engine.game import Terms
from grognard.engine.options import Option
from grognard.games.rivets.data import DIVE, KINDS, LIGHT, TINY, Grade, Kind, ScenarioData, Terrain
from grognard.games.rivets.state import BLUE, NEUTRAL, RED, Complex, Unit
from grognard.kit import scenario_data
from grognard.kit.hexes import ColumnRow, HexMap

NUMBERING = ColumnRow("odd")
FAR = 999


def read_data(data: dict[str, Json]) -> ScenarioData:
    return scenario_data.read(ScenarioData, data)


def options_for(data: ScenarioData) -> tuple[Option, ...]:
    meaning = "Dive Boppers need no program, and may strafe any type."
    return (Option("free_dive_boppers", "Free Dive Boppers", meaning, False),) * data.dive_boppers


class Setting:
    def __init__(self, terms: Terms) -> None:
        self.data = data = read_data(terms.scenario_data)
        self.house, self.table = data.house, data.combat
        self.kinds = tuple(kind for kind in KINDS if data.counters(kind))
        free = (TINY, DIVE) if terms.options.get("free_dive_boppers") else (TINY,)
        self.programmed = tuple(kind for kind in self.kinds if kind not in free)
        self.homes = {RED: data.map.red, BLUE: data.map.blue}
        self.terrain = _terrain(data)
        self.map = HexMap(map(NUMBERING.find, self.terrain), NUMBERING)
        # For each type, the cost of every hex that it can enter.
        self.costs = {kind: self._costs(kind) for kind in KINDS}
        self._marches: dict[tuple[Kind, str], dict[str, int]] = {}
        self._check_sites()

    def strength(self, unit: Unit) -> int:
        return self.data.boppers[unit.kind].strength

    def name(self, kind: Kind) -> str:
        return self.data.boppers[kind].name

    def grade(self, complex_id: str) -> Grade:
        return self.data.complexes[NEUTRAL if complex_id == NEUTRAL else self.data.home]

    def income(self, site: Complex) -> int:
        return site.integrity // self.house.integrity_per_point

    def distance(self, one: str, other: str) -> int:
        return self.map.ranges(one)[other]

    def march(self, kind: Kind, goal: str) -> Mapping[str, int]:
        """What it costs the type to reach the goal from each hex, on an empty map."""
        if (kind, goal) not in self._marches:
            costs, found, frontier = self.costs[kind], {goal: 0}, [(0, goal)]
            while frontier:
                spent, here = heapq.heappop(frontier)
                spent += costs.get(here, 1)
                for there in self.map.neighbours[here]:
                    if there in costs and spent < found.get(there, FAR):
                        found[there] = spent
                        heapq.heappush(frontier, (spent, there))
            self._marches[kind, goal] = dict.fromkeys(self.terrain, FAR) | found
        return self._marches[kind, goal]

    def _costs(self, kind: Kind) -> dict[str, int]:
        if kind == DIVE:
            return dict.fromkeys(self.terrain, 1)
        costs = {at: t.light_cost if kind == LIGHT else t.cost for at, t in self.terrain.items()}
        return {at: cost for at, cost in costs.items() if cost}

    def _check_sites(self) -> None:
        sites = [*self.homes.values(), *self.data.map.neutral]
        for at in sites:
            if not all(at in costs for costs in self.costs.values()):
                raise _bad_map(f"has a complex at {at}, which is off the map or barred")
            for home in self.homes.values():
                near = self.map.ranges(at).get(home, FAR) <= 2 * self.house.deploy_within
                if (near and at != home) or sites.count(at) > 1:
                    raise _bad_map(f"has complexes too close together, at {home} and {at}")


def _terrain(data: ScenarioData) -> dict[str, Terrain]:
    found, width = {}, len(data.map.rows[0])
    for row, symbols in enumerate(data.map.rows):
        if len(symbols) != width:
            raise _bad_map(f"must be {width} hexes long, like the first", "rows", row)
        for column, symbol in enumerate(symbols):
            if symbol not in data.terrain:
                raise _bad_map(f"has {quoted(symbol)}, which is no terrain", "rows", row)
            found[f"{column:02}{row:02}"] = data.terrain[symbol]
    return found


def _bad_map(problem: str, *path: str | int) -> DataError:
    return DataError(problem, "scenario_data", "map", *path)
