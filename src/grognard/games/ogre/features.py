"""A view as numbers from 0 to 1, for bots that learn. docs/bots.md gives the layout."""

from grognard.games.ogre import movement
from grognard.games.ogre.data import INFANTRY
from grognard.games.ogre.setting import RAMS_A_TURN, SQUADS_TO_A_HEX, Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, OGRE, View

_PHASES = ("set-up", "movement", "fire", "second move")


def features(setting: Setting, view: View) -> list[float]:
    return [*_moment(setting, view), *_record_sheets(setting, view), *_planes(setting, view)]


def _moment(setting: Setting, view: View) -> list[float]:
    return [
        view.seat == DEFENDER,
        view.active == DEFENDER,
        *(view.phase == phase for phase in _PHASES),
        min(1, view.turn / setting.data.victory.last_turn),
        view.rams / RAMS_A_TURN,
    ]


def _record_sheets(setting: Setting, view: View) -> list[float]:
    figures: list[float] = []
    for seat in setting.marks:
        ogre, new, active = view.ogres[seat], setting.new_ogre(seat), seat == view.active
        spent = view.moved.get(OGRE, 0) * active / setting.allowance(new)
        figures += [ogre.treads / new.treads, min(1, spent)]
        figures += [name in ogre.weapons for name in new.weapons]
        figures += [active and name in view.fired for name in new.weapons]
    return figures


def _planes(setting: Setting, view: View) -> list[float]:
    names = [*sorted(setting.kinds), "disabled", "can move", "has fired", ATTACKER, DEFENDER]
    planes = {name: dict.fromkeys(setting.board.hexes, 0.0) for name in names}
    movers = set(movement.movers(setting, view))
    for name, unit in view.units.items():
        share = 1 / SQUADS_TO_A_HEX if unit.kind == INFANTRY else 1
        planes[unit.kind][unit.hex] += share
        planes["disabled"][unit.hex] += unit.disabled / 2
        planes["can move"][unit.hex] += share * (name in movers)
        planes["has fired"][unit.hex] += share * (name in view.fired)
    for seat in view.ogres:
        if place := view.ogre_hex(seat):
            planes[seat][place] = 1
    return [figure for plane in planes.values() for figure in plane.values()]
