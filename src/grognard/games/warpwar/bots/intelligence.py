"""A guess at the enemy's secret records, from what his ships have shown and what he can afford."""

from grognard.engine.codec import Json
from grognard.games.warpwar.bots.might import Hull
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import MISSILES_A_POINT, Parts, Ship
from grognard.games.warpwar.state import RED, View, in_order

_SYSTEMSHIP_SHARE = 0.6
"""Of what a warpship costs."""
_SMALLEST = 4


def estimates(setting: Setting, view: View, memory: dict[str, Json]) -> dict[str, Hull]:
    """Every enemy ship in sight."""
    costs = _costs(setting, view, memory)
    found = {}
    for name in view.fleet(view.enemy):
        ship = view.ships[name]
        size = round(costs[name]) - setting.data.costs.generator * ship.is_warpship
        found[name] = _guess(name, ship, max(size, _SMALLEST))
    return found


def _income(setting: Setting, view: View) -> int:
    turns = view.turn - (view.side == view.active == RED)
    return setting.campaign.points + setting.campaign.income * max(0, turns - 1)


def _costs(setting: Setting, view: View, memory: dict[str, Json]) -> dict[str, float]:
    """New ships share whatever the older ones have not used. A BW3 proves a BW1 and a BW2."""
    costs: dict[str, float] = memory.setdefault("costs", {})
    shares: dict[str, float] = {}
    for name in view.fleet(view.enemy):
        if name not in costs:
            letters = in_order(name)[0]
            share = 1 if view.ships[name].is_warpship else _SYSTEMSHIP_SHARE
            elders = (f"{letters}{n + 1}" for n in range(int(name[len(letters) :])))
            shares |= {each: share for each in elders if each not in costs}
    if shares:
        income, spent = _income(setting, view), sum(costs.values())
        fair = income / (sum(shares.values()) + len(costs))
        each = max((income - spent) / sum(shares.values()), fair / 2)
        costs |= {name: share * each for name, share in shares.items()}
        excess = sum(costs.values()) / income  # some ships were hidden on racks
        costs |= {name: round(cost / excess, 2) for name, cost in sorted(costs.items())}
    return costs


def _guess(name: str, ship: Ship, size: int) -> Hull:
    shown = ship.shown
    size = max(size, shown.points, ship.damage + 2)
    fired = shown.missiles // MISSILES_A_POINT
    pd = max(shown.pd, round(0.45 * size))
    if shown.tubes:
        stock = max(size - pd - shown.tubes - shown.beam - shown.screen - fired, 0)
        missiles = max(stock * MISSILES_A_POINT, shown.tubes * bool(ship.last and ship.last.salvos))
        parts = Parts(pd, max(shown.beam, 1), shown.screen, shown.tubes, missiles)
    elif shown.beam:
        spare = max(0, size - pd - shown.beam - shown.screen) // 2
        parts = Parts(pd, shown.beam + spare, shown.screen + spare)
    else:  # either kind must be feared
        parts = Parts(pd, size // 4, max(shown.screen, size // 8), size // 4, size * 3 // 4)
    left = max(1, size - ship.damage - fired)
    kept = ((size - ship.damage) / size) ** 0.8
    return Hull(name, Parts(*(round(n * kept) for n in parts)), ship.tech, left)
