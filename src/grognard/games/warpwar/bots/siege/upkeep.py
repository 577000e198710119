"""Between the rounds: what each side builds and buys, and where it takes its damage."""

from collections.abc import Iterator
from dataclasses import replace

from grognard.engine.bot import Decision
from grognard.games.warpwar import damage, shipyard
from grognard.games.warpwar.actions import Build, Buy, Damage, End, Repair
from grognard.games.warpwar.bots.siege import designs
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import MISSILES_A_POINT
from grognard.games.warpwar.state import ELDON, KCHUL, View

_STOCK = 0.25
"""Against the dice, the missiles kept for each build point of the Kchul's fleet."""
_DETERRENT = 12
"""The missiles kept against a player."""
_GUNS_A_RAIDER = 3


def wishes(setting: Setting, view: View) -> Iterator[Decision]:
    """Purchases, the most wanted first. The first that the rules allow is made."""
    points = view.points[view.side]
    for name in shipyard.in_dock(setting, view) if points else ():
        yield Decision(_repair(setting, view, name), "Mending is the cheapest way to have a ship.")
    if view.side == KCHUL:
        reason = "A fast missile ship can dodge all fire from the ground."
        yield Decision(Build(False, designs.raider(setting, points)), reason)
    else:
        if shipyard.has_nothing(view):
            reason = "One big screen stops more than several small ones."
            yield Decision(Build(False, designs.fortress(setting, points)), reason)
        yield from _ground_defences(setting, view)
    yield Decision(End(), "Nothing more is needed yet." if points else "Every point is spent.")


def _repair(setting: Setting, view: View, name: str) -> Repair:
    """If the points run short, the ship does without what it would miss least."""
    record, cruise = view.records[name], designs.cruising_drive(setting, view.side)
    floor, goal = record.now.in_points, record.built.in_points
    if (short := (record.built - record.now).points - view.points[view.side]) <= 0:
        return Repair(name)
    for _ in range(short):
        part = next(
            (part for part in designs.least_missed(goal, cruise) if goal[part] > floor[part]), None
        )
        goal = goal.plus(part, -1) if part else goal
    parts = goal - floor
    missiles = min(parts.missiles * MISSILES_A_POINT, (record.built - record.now).missiles)
    return Repair(name, replace(parts, missiles=missiles))


def _ground_defences(setting: Setting, view: View) -> Iterator[Decision]:
    points, costs, own = view.points[ELDON], setting.data.costs, view.ground
    raiders, guns = view.fleet(KCHUL), points // costs.gun
    if not setting.is_solitaire:
        wanted, reason = _DETERRENT, "A few missiles punish any raider that slows down."
    else:
        wanted = int(_STOCK * sum(view.records[name].now.points for name in raiders))
        reason = "Missiles do the most harm for their price. Points left wait for better ones."
        if own.is_bare:
            lacking = max(0, _GUNS_A_RAIDER * len(raiders) - own.guns)
            yield Decision(Buy(min(guns, lacking)), "With no ship, he lasts as long as his guns.")
    spent = min(points, max(0, wanted - sum(own.missiles)) // costs.ground_missiles)
    yield Decision(Buy(missiles=spent * costs.ground_missiles), reason)
    if not (setting.is_solitaire and view.fleet(ELDON)):
        yield Decision(Buy(guns), "Each gun is one more thing that the Kchul must destroy.")


def placings(setting: Setting, view: View) -> Iterator[Decision]:
    written = {each.ship for each in view.draft if isinstance(each, Damage)}
    cruise = designs.cruising_drive(setting, view.side)
    for name, points in damage.owed(view, view.side).items():
        if name in written:
            continue
        placed = designs.losses(view.records[name].now, points, cruise)
        yield Decision(Damage(name, placed), "It keeps its speed and its screen while it can.")
