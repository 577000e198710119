"""The baseline: a sensible beginner's rules of thumb."""

from collections.abc import Iterator, Sequence

from grognard.engine.bot import Briefing, Decision
from grognard.games.warpwar import movement, shipyard
from grognard.games.warpwar.actions import Build, Drop, Load, Move, Muster, Repair
from grognard.games.warpwar.bots import siege
from grognard.games.warpwar.bots.player import Player, Turn
from grognard.games.warpwar.orders import Order, Salvo, merged
from grognard.games.warpwar.ships import Parts
from grognard.games.warpwar.state import View

_DRIVE = 3
_SPEEDS = (3, 4, 2, 5)


class Greedy(Player):
    title = "Greedy"
    summary = "Takes a ready-made force straight to your base, and always fights in the same way."

    def at_planet(self, briefing: Briefing) -> Sequence[Decision]:
        return siege.greedy(briefing)

    def purchases(self, turn: Turn) -> Iterator[Decision]:
        """After the opening force, it saves for cruisers as dear as that was."""
        rules, setting, view = turn.rules, turn.setting, turn.view
        forces = [Muster(force.name) for force in shipyard.forces(setting, view.side)]
        points = view.points[view.side]
        size = points - setting.data.costs.generator
        cruiser = Build(True, Parts(size - size // 4 - size // 5, size // 4, size // 5))
        is_opening = shipyard.has_nothing(view) and view.turn == 1
        if is_opening and (affordable := [each for each in forces if rules.allows(view, each)]):
            yield Decision(turn.chance.choice(affordable), "A ready-made force.")
        elif rules.allows(view, Repair()):
            yield Decision(Repair(), "Repairs come first.")
        elif points >= setting.campaign.points and size > 0 and rules.allows(view, cruiser):
            yield Decision(cruiser, "Another cruiser.")

    def moves(self, turn: Turn) -> Iterator[Decision]:
        """It stays on an enemy base, turns back if its own is taken, and otherwise advances."""
        setting, view = turn.setting, turn.view
        theirs = setting.bases(view, view.enemy)
        lost = [at for at in setting.bases(view, view.side) if view.fleet(view.enemy, at)]
        is_scoring = any(view.fleet(view.side, at) for at in theirs)
        is_ahead = is_scoring and view.scores[view.side] > view.scores[view.enemy]
        taken: list[str] = []
        for name in view.fleet(view.side):
            ship = view.ships[name]
            if not ship.is_warpship or ship.at in lost:
                continue
            boats = [] if ship.at in theirs else _waiting(view, ship.at, taken)
            boats = boats[: min(view.free_racks(name), movement.points_left(view, name))]
            taken += boats
            yield from (Decision(Load(each, name), "To take it along.") for each in boats)
            left = movement.points_left(view, name) - len(boats)
            paths = {ship.at: (), **movement.destinations(setting, view, (name,))}
            reach = {at: len(path) for at, path in paths.items() if len(path) <= left}
            rescues = [] if is_ahead else [at for at in lost if at in reach]
            goals = [setting.map.steps(at) for at in rescues or theirs]
            to = min(reach, key=lambda at: min(steps[at] for steps in goals))
            if to != ship.at:
                yield Decision(Move((name,), to), "To save the base." if rescues else "Forward.")
            if to in setting.map.stars and view.fleet(view.enemy, to):
                cargo = [*view.cargo(name), *boats][: left - reach[to]]
                yield from (Decision(Drop(each), "To fight.") for each in cargo)

    def transfers(self, turn: Turn) -> Iterator[Decision]:
        view = turn.view
        theirs = turn.setting.bases(view, view.enemy)
        for name in view.fleet(view.side):
            if view.records[name].carrier and view.where(name) in theirs:
                yield Decision(Drop(name), "To hold the base.")

    def orders(self, turn: Turn) -> Iterator[Decision]:
        """All attack the most damaged enemy, with the heavier weapon at a middling drive."""
        view = turn.view
        target = max(view.fighting(view.enemy), key=lambda name: view.ships[name].damage)
        for name in turn.unordered:
            now = view.records[name].now
            tubes = min(now.tubes, now.missiles, now.pd)
            if 2 * tubes > now.beam:
                salvos = merged([Salvo(target, _SPEEDS[n % len(_SPEEDS)]) for n in range(tubes)])
                order = Order(name, "dodge", now.pd - tubes, salvos=salvos)
            elif now.beam and now.pd:
                drive = min(_DRIVE, now.pd // 2)
                beam = min(now.beam, now.pd - drive)
                screen = min(now.screen, now.pd - drive - beam)
                order = Order(name, "attack", drive, beam, target, screen)
            else:
                screen = min(now.screen, now.pd)
                order = Order(name, "dodge", now.pd - screen, screen=screen)
            yield Decision(order, "The usual settings.")


def _waiting(view: View, at: str, taken: list[str]) -> list[str]:
    here = view.fleet(view.side, at)
    return [name for name in here if not view.ships[name].is_warpship and name not in taken]
