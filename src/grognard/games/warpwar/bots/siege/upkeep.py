"""Between the rounds: what each side builds and buys, and where it takes its damage."""

from collections.abc import Iterator

from grognard.engine.bot import Decision
from grognard.games.warpwar import damage, shipyard
from grognard.games.warpwar.actions import Build, Buy, Damage, End, Repair
from grognard.games.warpwar.bots.siege import designs
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import MISSILES_A_POINT, Part, Parts
from grognard.games.warpwar.state import ELDON, KCHUL, View

_KEEP = 0
_GUNS = 0
_STOCK = 0.5
_DETERRENT = 12


def wishes(setting: Setting, view: View) -> Iterator[Decision]:
    """Purchases, the most wanted first. The first that the rules allow is made."""
    points = view.points[view.side]
    yield Decision(Repair(), "Mending a ship is the cheapest way to have one.")
    if view.side == KCHUL:
        reason = "A fast missile ship can dodge all fire from the ground."
        yield Decision(Build(False, designs.raider(setting, points)), reason)
    else:
        if shipyard.has_nothing(view):
            reason = "One big screen stops more than several small ones."
            yield Decision(Build(False, designs.fortress(setting, points - _KEEP)), reason)
        yield from _ground_defences(setting, view)
    yield Decision(End(), "Nothing more is needed yet." if points else "Every point is spent.")


def _ground_defences(setting: Setting, view: View) -> Iterator[Decision]:
    points, costs, own = view.points[ELDON], setting.data.costs, view.ground
    raiders = view.fleet(KCHUL)
    if setting.is_solitaire:
        wanted = int(_STOCK * sum(view.records[name].now.points for name in raiders))
        if not view.fleet(ELDON):
            yield Decision(
                Buy(min(points // costs.gun, max(0, 3 * len(raiders) - own.guns))),
                "With no ship, he lasts only as long as his guns.",
            )
        if own.guns < _GUNS:
            yield Decision(Buy(min(points // costs.gun, _GUNS - own.guns)), "")
        reason = "Missiles do the most harm for their price. Any points left wait for better ones."
    else:
        wanted, reason = _DETERRENT, "A few missiles punish any raider that slows down."
    afford = min(points, max(0, wanted - sum(own.missiles)) // costs.ground_missiles)
    yield Decision(Buy(missiles=afford * costs.ground_missiles), reason)
    if not setting.is_solitaire:
        yield Decision(Buy(points // costs.gun), "Each gun is one more thing to be destroyed.")


def placings(setting: Setting, view: View) -> Iterator[Decision]:
    written = {each.ship for each in view.draft if isinstance(each, Damage)}
    cruise = designs.cruising_drive(setting, view.side)
    for name, points in damage.owed(view, view.side).items():
        if name in written:
            continue
        left, placed = view.records[name].now.in_points, Parts()
        for _ in range(points):
            part = _least_missed(left, cruise)
            left, placed = left.plus(part, -1), placed.plus(part, 1)
        yield Decision(Damage(name, placed), "It keeps its speed and its screen while it can.")


def _least_missed(left: Parts, cruise: int) -> Part:
    """`left` counts missiles in threes. The last of the power and of a weapon go last."""
    spare = left.pd - cruise
    choices: tuple[tuple[Part, bool], ...] = (
        ("missiles", left.missiles * MISSILES_A_POINT > 2 * left.tubes + 2),
        ("pd", spare > max(left.beam + left.screen, left.tubes)),
        ("beam", left.beam > 1),
        ("tubes", left.tubes > 1),
        ("screen", left.screen > 0),
        ("pd", left.pd > 1),
        *((part, left[part] > 0) for part in ("missiles", "tubes", "beam", "pd")),
    )
    return next(part for part, can_spare in choices if can_spare)
