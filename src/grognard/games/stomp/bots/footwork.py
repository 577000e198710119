"""Where the giant puts his feet: on elves and tunnels, and out of reach of spears."""

from functools import lru_cache
from typing import NamedTuple

from grognard.games.stomp import giant
from grognard.games.stomp.actions import Step
from grognard.games.stomp.bots.rehearsal import Rehearsal
from grognard.games.stomp.data import MARSH, POND, TREE
from grognard.games.stomp.garden import Garden
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import FEET, OTHER, Foot, Position
from grognard.kit.hexes import cheapest_routes
from grognard.kit.words import count

# Everything is priced in elves crushed.
_PIN = 0.8
_ROPE, _LASER = 0.4, 0.3  # on the elf who carries one
_MIRED = 0.15
_SHADE = 0.3  # beside a tree, from which an elf could spear in safety
_HUNT = 0.03  # for each hex to the nearest elf
_LURE = 0.075  # for each hex nearer to a digging, times its worth
# How many places for each foot are tried in pairs.
_SHORTLIST = 22


class Footing(NamedTuple):
    """One place for one foot. Sets of elves are bit masks."""

    step: Step
    sandal: tuple[str, str]
    gain: float
    crushed: int
    spears: int
    lasers: int


class Stance(NamedTuple):
    worth: float
    first: Footing
    second: Footing


@lru_cache(maxsize=4096)
def _spear_reach(garden: Garden, rough: int, start: str, move: int) -> frozenset[str]:
    """The hexes next to any that an elf can reach, with nothing in his way but the ground."""
    tolls = {POND: None, TREE: rough, MARSH: rough}
    ends = cheapest_routes(garden.neighbours, start, move, lambda h: tolls.get(garden.ground[h], 1))
    return frozenset(near for end in (start, *ends) for near in garden.neighbours[end])


def diggings(setting: Setting, position: Position) -> dict[str, float]:
    """What it is worth to cave in each hex where there is work."""
    worth = {place: 0.6 * done / setting.whole_pit for place, done in position.pits.items()}
    for place in position.tunnels:
        through = position.walls.get(place, 0) / setting.wall_turns
        worth[place] = 0.8 + 1.5 * through + (through == 1) * (1 + position.escaped)
    return worth


class Footwork:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self.setting = setting = rehearsal.setting
        self.position = position = rehearsal.state
        self.chance, self.ground = rehearsal.chance, setting.ground(position)
        self.diggings = diggings(setting, position)
        self.prizes, self.occupants = dict(self.diggings), dict[str, int]()
        self.spears: list[tuple[int, frozenset[str]]] = []
        self.lasers: list[tuple[int, str]] = []
        rules = setting.data.elves
        for number, (name, elf) in enumerate(position.elves.items()):
            self.occupants[elf.hex] = self.occupants.get(elf.hex, 0) | 1 << number
            self.prizes[elf.hex] = self.prizes.get(elf.hex, 0) + price(setting, position, name)
            if position.turn < rules.first_attack or name in setting.dwarves or elf.rope:
                continue
            reach = _spear_reach(setting.garden, rules.rough_cost, elf.hex, setting.moves[name])
            self.spears.append((1 << number, reach))
            if name in setting.gunners:
                self.lasers.append((1 << number, elf.hex))
        self.quarry = [h for h in self.occupants if self.ground[h] != TREE]
        self._hexes: dict[str, tuple[int, int, float]] = {}

    def stances(self) -> list[Stance]:
        """The ways to place both feet that are worth a thought, the best first."""
        lefts, rights = map(self._shortlist, FEET)
        found = [
            Stance(self._worth(left, right), *order)
            for left in lefts
            for right in rights
            if (order := self._order(left, right))
        ]
        return sorted(found, key=lambda stance: -stance.worth)

    def _hex(self, place: str) -> tuple[int, int, float]:
        """Who could spear a half here, who could shoot it, and how well placed it would be."""
        if place not in self._hexes:
            ranges, limit = self.setting.garden.ranges(place), self.setting.laser_range
            self._hexes[place] = (
                sum(bit for bit, reach in self.spears if place in reach),
                sum(bit for bit, start in self.lasers if ranges[start] <= limit),
                self._placing(place),
            )
        return self._hexes[place]

    def _placing(self, place: str) -> float:
        garden, ground = self.setting.garden, self.ground
        ranges = garden.ranges(place)
        return (
            _LURE * max((w * (20 - ranges[h]) for h, w in self.diggings.items()), default=0)
            - _HUNT * min((ranges[h] for h in self.quarry), default=0)
            - _MIRED * (ground[place] == MARSH)
            - _SHADE * any(ground[h] == TREE for h in garden.neighbours[place])
            + self.chance.random() / 50
        )

    def _footing(self, foot: Foot, sandal: tuple[str, str]) -> Footing:
        step, gain, crushed, spears, lasers = Step(foot, *sandal), 0.0, 0, 0, 0
        for place in giant.trodden(self.position, step):
            near, far, lure = self._hex(place)
            gain += self.prizes.get(place, 0) + lure
            crushed |= self.occupants.get(place, 0)
            spears, lasers = spears | near, lasers | far
        return Footing(step, sandal, gain, crushed, spears, lasers)

    def _shortlist(self, foot: Foot) -> list[Footing]:
        """The foot's best few places taken alone, and always the one where it is."""
        here, position = self.position.sandal(foot), self.position
        free = giant.can_step(position, foot)
        sandals = giant.sandals(self.setting, position, foot) if free else []
        footings = [self._footing(foot, sandal) for sandal in sandals if sandal != here]
        risk = _PIN / self.setting.spear_fingers / 2
        footings.sort(
            key=lambda f: risk * ((f.spears | f.lasers) & ~f.crushed).bit_count() - f.gain
        )
        return [self._footing(foot, here), *footings[:_SHORTLIST]]

    def _order(self, left: Footing, right: Footing) -> tuple[Footing, Footing] | None:
        """An order in which the two feet could get there, if there is one."""
        if self._can_stand(left.sandal, right.sandal):
            for first, second in ((left, right), (right, left)):
                if self._can_stand(first.sandal, self.position.sandal(OTHER[first.step.foot])):
                    return first, second
        return None

    def _can_stand(self, one: tuple[str, str], other: tuple[str, str]) -> bool:
        return 0 < giant.gap(self.setting, one, other) <= self.setting.data.giant.straddle

    def _worth(self, left: Footing, right: Footing) -> float:
        alive, feet = ~(left.crushed | right.crushed), {*left.sandal, *right.sandal}
        lasers = (left.lasers | right.lasers) & alive
        spears = ((left.spears | right.spears) & alive & ~lasers).bit_count()
        if spears:
            around = {h for place in feet for h in self.setting.garden.neighbours[place]} - feet
            spears = min(spears, sum(self.ground[h] != POND for h in around) - 1)
        stuck = max(0, len(self.position.pinned) - 1)
        miss, free = 1 - 1 / self.setting.spear_fingers, 4 - stuck
        pins = stuck + free * (1 - miss ** ((spears + lasers.bit_count()) / free))
        return float(left.gain + right.gain - _PIN * pins * (1 + pins / 2))


def price(setting: Setting, position: Position, name: str) -> float:
    """What it is worth to be rid of one elf."""
    return 1 + _LASER * (name in setting.gunners) + _ROPE * position.elves[name].rope


def take(rehearsal: Rehearsal, stance: Stance) -> None:
    state = rehearsal.state
    for footing in (stance.first, stance.second):
        step = footing.step
        works = not diggings(rehearsal.setting, state).keys().isdisjoint(footing.sandal)
        idle = footing.sandal == state.sandal(step.foot) and not (footing.crushed or works)
        if idle or not giant.can_step(state, step.foot) or rehearsal.is_over:
            continue
        if footing.crushed:
            reason = f"Crushes {count(footing.crushed.bit_count(), 'elf', 'elves')}."
        elif works:
            reason = "Treads the digging in."
        elif threats := (footing.spears | footing.lasers).bit_count():
            reason = f"The best footing there is, though {threats} can get at it."
        else:
            reason = "Closes in, where no spear can reach it."
        rehearsal.do(step, reason)
