"""In a match, the enemy's secret records as far as they can be guessed from what he has shown."""

from collections.abc import Mapping
from dataclasses import replace

from grognard.engine.codec import Json
from grognard.games.warpwar.bots.siege import designs
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import Parts
from grognard.games.warpwar.state import ELDON, ORBIT, View

_VOLLEYS_LEFT = 2
_LEAST = 4
"""The points that a ship is thought to have, however badly it has been hit."""


def note_repairs(setting: Setting, view: View, memory: dict[str, Json]) -> None:
    """Repairs are secret, so the enemy is taken to make all that he can pay for."""
    if view.phase != "build" or memory.get("noted") == [view.game, view.turn]:
        return
    raiders, mended = setting.data.raiders, {}
    assert raiders
    points = raiders.income if view.side == ELDON else setting.siege.income
    for name in view.fleet(view.enemy, ORBIT):
        unmended = _unmended(view, name, memory)
        mended[name] = view.ships[name].damage - max(0, unmended - points)
        points = max(0, points - unmended)
    memory.update(noted=[view.game, view.turn], mended=mended)


def _unmended(view: View, name: str, memory: Mapping[str, Json]) -> int:
    """With nothing noted, as when it gives a hint, it supposes that half is mended."""
    damage = view.ships[name].damage
    if view.turn == 1:
        return damage
    return max(0, damage - memory.get("mended", {}).get(name, 0)) if memory else damage // 2


def parts_of(setting: Setting, view: View, name: str, memory: Mapping[str, Json]) -> Parts:
    """A ship that has shown no weapon is taken to be what we would build for its likely price."""
    if name in view.records:
        return view.records[name].now
    ship = view.ships[name]
    if ship.shown.beam or ship.shown.tubes:
        built = replace(ship.shown, missiles=ship.shown.tubes * _VOLLEYS_LEFT)
    else:
        design = designs.fortress if ship.side == ELDON else designs.raider
        built = Parts(
            *map(max, ship.shown, design(setting, _likely_price(setting, view, ship.side)))
        )
    damage = min(_unmended(view, name, memory), built.points - _LEAST)
    return built.after(designs.losses(built, damage, designs.cruising_drive(setting, ship.side)))


def _likely_price(setting: Setting, view: View, side: str) -> int:
    raiders, ships = setting.data.raiders, len(view.fleet(side))
    assert raiders
    if side == ELDON:
        return setting.siege.points // ships
    return min(raiders.points, (raiders.points + raiders.income * (view.turn - 1)) // ships)
