"""In a match, the enemy's secret records as far as they can be guessed from what he has shown."""

from dataclasses import replace

from grognard.games.warpwar.bots.siege import designs
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import Parts
from grognard.games.warpwar.state import ELDON, View

_VOLLEYS_LEFT = 2


def parts_of(setting: Setting, view: View, name: str) -> Parts:
    """A ship that has shown no weapon is taken to be what we would build for its likely price."""
    if name in view.records:
        return view.records[name].now
    ship = view.ships[name]
    shown = ship.shown
    if shown.beam or shown.tubes:
        guess = replace(shown, missiles=shown.tubes * _VOLLEYS_LEFT)
    else:
        design = designs.fortress if ship.side == ELDON else designs.raider
        guess = Parts(*map(max, shown, design(setting, _likely_price(setting, view, ship.side))))
    # Damage may have been repaired, unless the ship has since used less power than it once did.
    if ship.damage and ship.last and (shown.beam or shown.tubes) and ship.last.power < shown.pd:
        return replace(guess, pd=max(1, ship.last.power, shown.pd - ship.damage // 2))
    return guess


def _likely_price(setting: Setting, view: View, side: str) -> int:
    raiders, ships = setting.data.raiders, len(view.fleet(side))
    assert raiders
    if side == ELDON:
        return setting.siege.points // ships
    return min(raiders.points, (raiders.points + raiders.income * (view.turn - 1)) // ships)
