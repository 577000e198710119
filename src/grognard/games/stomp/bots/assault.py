"""The elves' attack: gather out of reach, rush in together, and bring up the ropes."""

from collections import Counter
from math import prod
from typing import NamedTuple

from grognard.games.stomp import attacks, contests, ropes
from grognard.games.stomp.actions import End, Take, Throw
from grognard.games.stomp.bots import diggers
from grognard.games.stomp.bots.field import Field
from grognard.games.stomp.bots.rehearsal import Rehearsal
from grognard.games.stomp.data import TREE
from grognard.games.stomp.state import FEET, Foot, Half


class Temper(NamedTuple):
    nerve: float = 1.4
    """The spears that must be expected to stick, with those that have, for a rush."""
    haste: float = 0.1
    """The chance of pinning all four halves at which the ropes come in."""


def play(rehearsal: Rehearsal, temper: Temper) -> None:
    if rehearsal.state.phase == "march":
        field = Field(rehearsal)
        diggers.play(field)
        if rehearsal.is_over:
            return
        Assault(field, temper).play()
    rehearsal.do(End(), "Everyone who can attack does.")


class Assault:
    def __init__(self, field: Field, temper: Temper) -> None:
        self.field, self.temper = field, temper
        self.setting, self.state = setting, state = field.setting, field.state
        self.load = Counter[Half]()
        self.may_attack = state.turn >= setting.data.elves.first_attack
        self.posts: dict[str, list[Half]] = {}
        """The hexes from which a spear reaches a free half."""
        for half in state.free_halves() if self.may_attack else ():
            for place in setting.garden.neighbours[state.feet[half]]:
                self.posts.setdefault(place, []).append(half)

    def play(self) -> None:
        field = self.field
        self._fetch_ropes()
        self._fire_lasers()
        options = {name: self._posts_for(name) for name in field.idle if self._has_spear(name)}
        spears = sorted((name for name in options if options[name]), key=lambda n: len(options[n]))
        attackers = len(spears) + self.load.total()
        rush = self._expected_pins(attackers) >= self._nerve()
        lasso = rush and self.may_attack and self._sweep_chance(attackers) >= self.temper.haste
        unroped = self._bring_ropes() if lasso else []
        for name in spears:
            self._spear(name, [h for h in options[name] if rush or h not in field.danger])
        for name in sorted(field.idle, key=lambda name: field.gaps[self.state.elves[name].hex]):
            self._lurk(name)
        for foot in unroped:
            self._throw_rope(foot)

    def _has_spear(self, name: str) -> bool:
        return name not in self.setting.dwarves and not self.state.elves[name].rope

    def _posts_for(self, name: str) -> list[str]:
        if self.field.gaps[self.state.elves[name].hex] > self.setting.moves[name] + 1:
            return []
        return [place for place in self.field.ends(name) if place in self.posts]

    def _nerve(self) -> float:
        """It takes less to make them rush as they grow few, and as time runs out."""
        state, setting = self.state, self.setting
        left = setting.data.victory.last_turn - state.turn
        most = self._expected_pins(sum(map(self._has_spear, state.elves)))
        return min(self.temper.nerve, 0.7 * most, left / 4)

    def _expected_pins(self, attackers: int) -> float:
        free = len(self.state.free_halves())
        return 4 - free + free * self._pin_chance(attackers / max(free, 1))

    def _sweep_chance(self, attackers: int) -> float:
        free = len(self.state.free_halves())
        return prod(self._pin_chance((attackers + n) // free) for n in range(free))

    def _pin_chance(self, attackers: float) -> float:
        return contests.pin_chance(self.setting, attackers)

    # Spears and lasers

    def _fire_lasers(self) -> None:
        for name in [name for name in self.field.idle if name in self.setting.gunners]:
            if halves := attacks.targets(self.setting, self.state, name):
                self.load[min(halves, key=self.load.__getitem__)] += 1
                self.field.idle.remove(name)

    def _spear(self, name: str, posts: list[str]) -> None:
        field, taken = self.field, self.state.standing()

        def cost(place: str) -> float:
            crowd = min(self.load[half] for half in self.posts[place])
            rope = place in self.state.loose_ropes
            return (
                crowd + 0.8 * (place in field.danger) + rope + field.rehearsal.chance.random() / 4
            )

        if free := [place for place in posts if taken.get(place, name) == name]:
            place = min(free, key=cost)
            half = min(self.posts[place], key=self.load.__getitem__)
            self.load[half] += 1
            field.go(name, place, f"To spear the {half}.")

    def _lurk(self, name: str) -> None:
        """As near as is safe. A gunner wants a tree, and room for the giant to step back."""
        field, setting = self.field, self.setting
        gaps, danger, ground = field.gaps, field.danger, field.ground
        if name in setting.gunners and self._has_spear(name):
            best, cover = min(max(3, setting.laser_range - 2), 5), 1.5
            reason = "Finds a place to fire from."
        else:
            best, cover = 1, 0
            reason = "Keeps close, out from under the feet."

        def cost(place: str) -> float:
            return abs(gaps[place] - best) + 4 * (place in danger) - cover * (ground[place] == TREE)

        field.go_to_best(name, cost, reason)

    # Ropes

    def _fetch_ropes(self) -> None:
        field, state, setting = self.field, self.state, self.setting
        for rope in state.loose_ropes:
            ranges = setting.garden.ranges(rope)
            able = [n for n in field.idle if not (state.elves[n].rope or state.elves[n].below)]
            if not able or rope not in state.loose_ropes:
                return
            name = min(able, key=lambda n: ranges[state.elves[n].hex] + 2 * (n in setting.gunners))
            spots = [h for h in field.ends(name) if ropes.at_hand(setting, state, h) == rope]
            if not spots:
                field.approach(name, rope, "Goes for the loose rope.")
                continue
            field.go(name, spots[0], "Fetches the loose rope.")
            if not state.elves[name].rope:
                field.rehearsal.do(Take(name), "The lasso needs both ropes.")
            field.idle.append(name)

    def _beside(self, foot: Foot) -> set[str]:
        neighbours = self.setting.garden.neighbours
        return {near for place in self.state.sandal(foot) for near in neighbours[place]}

    def _bring_ropes(self) -> list[Foot]:
        """One to each foot. Returns the feet that a rope must be thrown to."""
        field, elves = self.field, self.state.elves
        bearers = [name for name in field.idle if elves[name].rope]
        if len(bearers) < len(FEET):
            return []
        spots = {
            (name, foot): [place for place in field.ends(name) if place in self._beside(foot)]
            for name in bearers
            for foot in FEET
        }
        pairings = [list(zip(order, FEET, strict=True)) for order in (bearers, bearers[::-1])]
        unroped = []
        for name, foot in max(pairings, key=lambda pairs: sum(bool(spots[p]) for p in pairs)):
            taken = self.state.standing()
            if free := [place for place in spots[name, foot] if taken.get(place, name) == name]:
                place = min(free, key=lambda h: len(self.posts.get(h, ())) + (h in field.danger))
                field.go(name, place, f"Brings a rope to the {foot} foot.")
            else:
                unroped.append(foot)
        return unroped

    def _throw_rope(self, foot: Foot) -> None:
        state, beside, standing = self.state, self._beside(foot), self.state.standing()
        for name, elf in state.elves.items():
            if elf.rope and self.field.gaps[elf.hex] > 1:
                for place in ropes.throws(self.setting, state, name):
                    if place in beside and place in standing:
                        reason = f"Gets a rope to the {foot} foot in time."
                        self.field.rehearsal.do(Throw(name, place), reason)
                        return
