"""A position with its setting: who stands where, who faces whom, and who is engaged.

Figures are frozen, so one that has been changed must be fetched again by name.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from grognard.engine.codec import Json
from grognard.engine.events import Referee
from grognard.games.melee.arena import FACINGS, Footprint, Pose
from grognard.games.melee.data import Kind, Weapon
from grognard.games.melee.setting import Setting
from grognard.games.melee.state import Figure, State

NOWHERE: frozenset[str] = frozenset()
_RIDDEN_COST = 2


class Bout:
    __slots__ = ("arena", "data", "referee", "setting", "state")
    referee: Referee
    """Only a bout that is being played has one."""

    def __init__(self, setting: Setting, state: State, referee: Referee | None = None) -> None:
        self.setting, self.data, self.arena, self.state = (
            setting,
            setting.data,
            setting.arena,
            state,
        )
        if referee:
            self.referee = referee

    def __getitem__(self, name: str) -> Figure:
        return self.state.figures[name]

    def __iter__(self) -> Iterator[Figure]:
        return iter(tuple(self.state.figures.values()))

    # Changes

    def change(self, figure: Figure, **changes: Any) -> Figure:
        self.state.figures[figure.name] = changed = replace(self[figure.name], **changes)
        return changed

    def note(self, figure: Figure, **changes: Any) -> Figure:
        """Change the record of its turn."""
        return self.change(figure, turn=replace(self[figure.name].turn, **changes))

    def say(self, kind: str, figure: Figure, text: str, **facts: Json) -> None:
        self.referee.announce(kind, text, side=figure.side, **facts)

    def put(self, figure: Figure, pose: Pose, text: str, path: tuple[str, ...] = ()) -> Figure:
        rider = self.rider(figure)
        movers = [figure.name, *([rider.name] if rider else [])]
        start = self.body(self[figure.name]).place
        self.say("move", figure, text, path=[start, *(path or [pose.place])], ships=movers)
        return self.change(figure, place=pose.place, facing=pose.facing)

    # What a figure is

    def kind(self, figure: Figure) -> Kind:
        return self.data.kinds[figure.design.kind]

    def weapon(self, figure: Figure) -> Weapon | None:
        return self.data.weapons.get(figure.weapon)

    def body(self, figure: Figure) -> Figure:
        """Its mount, or else itself."""
        return self[figure.mount] if figure.mount else figure

    def rider(self, figure: Figure) -> Figure | None:
        if "mount" not in self.kind(figure).traits:
            return None
        return next((each for each in self if each.mount == figure.name), None)

    def friends(self, side: str) -> list[Figure]:
        """Those of the side who are still in the fight."""
        return [each for each in self if each.side == side and each.is_active]

    def enemies(self, side: str) -> list[Figure]:
        return [each for each in self if each.side != side and each.is_active]

    def fights(self, figure: Figure) -> bool:
        """Whether it would ever attack, outside hand-to-hand combat."""
        kind = self.kind(figure)
        if figure.mount and kind.commands:
            return False
        if "mount" in kind.traits and bool(self.rider(figure)) != ("steed" in kind.traits):
            return False
        return kind.family == "folk" or bool(kind.damage or figure.weapon)

    def ma(self, figure: Figure) -> int:
        """On foot."""
        kind, armour = self.kind(figure), self.data.armour.get(figure.design.armour)
        ma = kind.laden if figure.load else kind.ma
        if armour:
            ma = min(ma, armour.fleet_ma if "fleet" in kind.traits else armour.ma)
        ma = max(0, ma - _RIDDEN_COST * bool(self.rider(figure)))
        return ma // 2 if figure.is_disrupted else ma

    def flying_ma(self, figure: Figure) -> int:
        kind = self.kind(figure)
        return max(kind.flying, kind.flying_in_the_open * self.data.in_the_open)

    def is_aloft(self, figure: Figure) -> bool:
        """In the air with no ceiling, where it neither engages nor is engaged."""
        return self.data.in_the_open and self.body(figure).posture == "flying"

    # Where it is

    def footprint(self, figure: Figure) -> Footprint:
        body = self.body(figure)
        return self.arena.footprint(self.kind(body).size, body.pose)

    def hexes(self, figure: Figure) -> tuple[str, ...]:
        return () if figure.gone else self.footprint(figure).hexes

    def gap(self, one: Figure, other: Figure) -> int:
        return self.arena.gap(self.hexes(one), self.hexes(other))

    def on_the_floor(self) -> list[Figure]:
        """The living and the dead, but not riders."""
        return [each for each in self.state.figures.values() if each.place]

    def held(self, but: Figure | None = None) -> set[str]:
        """The hexes with somebody conscious in them."""
        others = (each for each in self.on_the_floor() if not but or each.name != but.name)
        return {place for each in others if each.is_active for place in self.hexes(each)}

    def blocked(self, but: Figure | None = None) -> frozenset[str]:
        """The hexes with somebody in them who is not lying down."""
        others = (each for each in self.on_the_floor() if not but or each.name != but.name)
        return frozenset(p for each in others if each.posture != "prone" for p in self.hexes(each))

    def fallen(self, but: Figure | None = None) -> frozenset[str]:
        others = (each for each in self.on_the_floor() if not but or each.name != but.name)
        return frozenset(p for each in others if each.posture == "prone" for p in self.hexes(each))

    def empty_around(self, figure: Figure) -> list[str]:
        return sorted(self.footprint(figure).around - self.blocked() - self.fallen())

    def room_near(self, figure: Figure, pose: Pose, taken: Collection[str]) -> Pose | None:
        """The nearest pose in which it covers none of those hexes."""
        size, ranges = self.kind(figure).size, self.arena.ranges(pose.place)
        facings = sorted(FACINGS, key=lambda facing: facing != pose.facing)
        for place in sorted(ranges, key=ranges.__getitem__):
            for near in (Pose(place, facing) for facing in facings):
                hexes = self.arena.footprint(size, near).hexes
                is_clear = len(hexes) == size and not any(each in taken for each in hexes)
                if is_clear and self.arena.sees(pose.place, place):
                    return near
        return None

    # Facing and engagement

    def has_a_front(self, figure: Figure) -> bool:
        """One that is on the ground, or picking something up, is all rear."""
        return figure.is_active and figure.is_upright and figure.option != "take"

    def front(self, figure: Figure) -> frozenset[str]:
        """The hexes that it can strike into."""
        if not self.has_a_front(figure):
            return NOWHERE
        footprint = self.footprint(figure)
        is_wide = figure.mount or "writhing" in self.kind(figure).traits
        return footprint.front | footprint.side if is_wide else footprint.front

    def zone(self, figure: Figure) -> frozenset[str]:
        """The hexes in which it engages an enemy. A rider's zone is his mount's."""
        rider = self.rider(figure)
        is_armed = self.fights(figure) or (rider and self.fights(rider))
        return self.front(figure) if is_armed and not self.is_aloft(figure) else NOWHERE

    def zones_against(self, side: str) -> Iterator[tuple[Figure, frozenset[str]]]:
        for enemy in self.on_the_floor():
            if enemy.side != side and (zone := self.zone(enemy)):
                yield enemy, zone

    def engagers(self, figure: Figure) -> list[Figure]:
        """The enemies who engage it where it stands."""
        body, hexes = self.body(figure), self.hexes(figure)
        found = [e for e, zone in self.zones_against(figure.side) if not zone.isdisjoint(hexes)]
        sizes = (self.kind(enemy).size for enemy in found)
        return found if holds(self.kind(body).size, *sizes) and not self.is_aloft(body) else []

    def was_engaged(self, figure: Figure) -> bool:
        """When its move came, or now if that is still to come."""
        body = self.body(figure)
        return body.turn.was_engaged if body.turn.has_moved else bool(self.engagers(body))

    def brawlers(self, figure: Figure) -> list[Figure]:
        """Everybody in its hand-to-hand fight, itself included."""
        return [each for each in self if each.brawl == figure.brawl] if figure.brawl else []


def holds(size: int, *enemy_sizes: int) -> bool:
    """Whether those enemies engage a figure. One of three hexes shrugs off a single small one."""
    return sum(enemy_sizes) >= (2 if size == 3 else 1)
