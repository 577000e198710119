"""After a round: where the damage does least harm, and where to fall back to."""

from collections.abc import Iterator

from grognard.engine.bot import Decision
from grognard.games.warpwar import aftermath, damage, movement
from grognard.games.warpwar.actions import Damage, Escape
from grognard.games.warpwar.bots.might import punch
from grognard.games.warpwar.bots.player import Turn
from grognard.games.warpwar.ships import PARTS, Parts
from grognard.games.warpwar.state import View

_ONE_POINT = {part: Parts().plus(part, 1) for part in PARTS}


def decisions(turn: Turn) -> Iterator[Decision]:
    setting, view = turn.setting, turn.view
    written = {(type(each), each.ship) for each in view.draft if isinstance(each, Damage | Escape)}
    for name, points in damage.owed(view, view.side).items():
        if (Damage, name) not in written:
            yield Decision(_placed(view, name, points), "This leaves it best able to fight on.")
    for name in aftermath.leaving(view, view.side):
        if (Escape, name) not in written:
            to = min(movement.refuges(setting, view, name), key=setting.map.stars.__contains__)
            yield Decision(Escape(name, to), "Towards home, and nobody can attack it in space.")


def _placed(view: View, name: str, points: int) -> Damage:
    if view.cargo(name):
        return damage.completed(view, name)
    ship, left, placed = view.ships[name], view.records[name].now, Parts()

    def use(parts: Parts) -> float:
        """Power also moves a warpship, and a last point of it keeps any ship in the game."""
        reach: float = min(parts.pd, 8) ** 0.5 * (1 + ship.is_warpship)
        screen = 0.5 * min(parts.screen, max(0, parts.pd - parts.beam))
        return punch(parts, ship.tech) + reach + screen + 0.3 * parts.racks

    for _ in range(points):
        choices = [_ONE_POINT[part] for part in PARTS if left[part]]
        _, best = max((use(left.after(each)), n) for n, each in enumerate(choices))
        left, placed = left.after(choices[best]), placed + choices[best]
    return Damage(name, placed)
