"""Every shot of a round, read on the combat table."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from grognard.games.warpwar import ground
from grognard.games.warpwar.combat_table import BONUS, Result
from grognard.games.warpwar.ground import Gun
from grognard.games.warpwar.orders import GUNS, Order, Plan, Salvo
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import Position

MISSILE_STRENGTH = 2
GUN_DRIVE = 1


class Shot(NamedTuple):
    """A beam, or some missiles that are all alike."""

    firer: str
    """A ship, or GUNS for whatever comes from the ground."""
    weapon: Literal["beam", "missile"]
    target: str
    tactic: str
    drive: int
    strength: int
    tech: int
    number: int = 1


class Blow(NamedTuple):
    shot: Shot
    against: str
    target_drive: int
    result: Result

    @property
    def hits(self) -> int:
        shot = self.shot
        return shot.number * (shot.strength + shot.tech + BONUS[self.result]) if self.lands else 0

    @property
    def lands(self) -> bool:
        return self.result in BONUS


def ship_shots(position: Position, order: Order) -> Iterator[Shot]:
    tech = position.ships[order.ship].tech
    if order.beam:
        yield Shot(order.ship, "beam", order.target, order.tactic, order.drive, order.beam, tech)
    for salvo in order.salvos:
        yield _missiles(order.ship, salvo, tech, salvo.count)


def _missiles(firer: str, salvo: Salvo, tech: int, number: int) -> Shot:
    return Shot(
        firer, "missile", salvo.target, "attack", salvo.speed, MISSILE_STRENGTH, tech, number
    )


def ground_shots(
    setting: Setting, position: Position, plan: Plan, guns: list[Gun]
) -> Iterator[Shot]:
    readings = setting.siege.readings
    firing = sorted((gun.target, gun.level) for gun in guns if gun.target not in ("", *plan.ships))
    for target, battery in groupby(firing, lambda each: each[0]):
        techs = [level * readings.guns_have_tech for _, level in battery]
        if readings.batteries == "one beam":
            yield Shot(GUNS, "beam", target, "attack", GUN_DRIVE, len(techs), min(techs))
            continue
        for tech, number in Counter(techs).items():
            yield Shot(GUNS, "beam", target, "attack", GUN_DRIVE, 1, tech, number)
    stock = iter(ground.levels(position.ground.missiles))
    for salvo in (salvo for launch in plan.launches for salvo in launch.salvos):
        for tech, number in Counter(next(stock) for _ in range(salvo.count)).items():
            yield _missiles(GUNS, salvo, tech, number)


def at_ship(setting: Setting, shot: Shot, orders: Mapping[str, Order]) -> Blow:
    return _blow(setting, shot, orders[shot.target].tactic, orders[shot.target].drive)


def at_gun(setting: Setting, shot: Shot, gun: Gun) -> Blow:
    """A gun attacks while it fires, and retreats while it is idle."""
    readings = setting.siege.readings
    against, drive = ("attack", GUN_DRIVE) if gun.target else ("retreat", readings.idle_drive)
    if shot.weapon == "missile" and readings.missiles_at_guns == "always hit":
        return Blow(shot, against, drive, "hit")
    return _blow(setting, shot, against, drive)


def _blow(setting: Setting, shot: Shot, against: str, drive: int) -> Blow:
    result = setting.table.result(shot.tactic, shot.drive - drive, against)
    is_futile = result == "escapes" and (shot.weapon == "missile" or shot.target == GUNS)
    return Blow(shot, against, drive, "miss" if is_futile else result)


def screen_strength(position: Position, order: Order) -> int:
    return order.screen and order.screen + position.ships[order.ship].tech
