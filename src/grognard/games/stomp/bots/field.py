"""The garden as the elves see it: where the feet can fall, and how to keep clear of them."""

from collections.abc import Callable

from grognard.games.stomp import giant, marching
from grognard.games.stomp.actions import Move
from grognard.games.stomp.bots.rehearsal import Rehearsal
from grognard.games.stomp.state import FEET


class Field:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self.rehearsal, self.setting, self.state = rehearsal, rehearsal.setting, rehearsal.state
        setting, state = self.setting, self.state
        self.ground = setting.ground(state)
        self.danger = {
            place
            for foot in FEET
            if not state.pinned.issuperset(FEET[foot])
            for sandal in giant.sandals(setting, state, foot)
            for place in sandal
        }
        """Where a foot could come down next, if no more spears go in."""
        ranges = [setting.garden.ranges(place).values() for place in state.feet.values()]
        self.gaps: dict[str, int] = dict(zip(setting.garden.hexes, map(min, *ranges), strict=True))
        """From each hex to the nearest foot."""
        self.idle = [name for name in state.elves if name not in state.moved]
        """Those who have no task yet."""

    def ends(self, name: str) -> list[str]:
        """Where the elf can be above ground after his move, beginning with where he is."""
        elf = self.state.elves[name]
        return [elf.hex] * (not elf.below) + list(marching.ways(self.setting, self.state, name))

    def go(self, name: str, place: str, reason: str) -> None:
        self.idle.remove(name)
        elf = self.state.elves[name]
        if place != elf.hex or elf.below:
            self.rehearsal.do(Move(name, place), reason)

    def go_to_best(self, name: str, cost: Callable[[str], float], reason: str) -> None:
        if ends := self.ends(name):
            self.go(name, min(ends, key=cost), reason)
        else:
            self.idle.remove(name)

    def approach(self, name: str, goal: str, reason: str) -> None:
        ranges, danger = self.setting.garden.ranges(goal), self.danger
        self.go_to_best(name, lambda place: ranges[place] + 6 * (place in danger), reason)
