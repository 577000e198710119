"""A beginner's way to play either side of the siege, which the real player is measured against."""

from collections.abc import Iterator

from grognard.engine.bot import Briefing, Decision
from grognard.engine.procedure import READY
from grognard.games.warpwar import ground, shipyard
from grognard.games.warpwar.actions import Build, Buy, End, Enter, Muster, Repair
from grognard.games.warpwar.orders import Guns, Launch, Salvo, merged
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, KCHUL, RESERVE, View

_SPEEDS = (3, 4, 2, 5)


def greedy(briefing: Briefing) -> list[Decision]:
    """The first ready-made force, repairs before new arms, and everything firing."""
    rules, view = briefing.rules, briefing.position
    assert isinstance(rules, WarpWarRules)
    if view.phase == "build":
        wishes = _wishes(rules.setting, view)
        return [next(wish for wish in wishes if rules.allows(view, wish.action))]
    if view.phase == "entry":
        return [Decision(Enter(tuple(view.fleet(KCHUL, RESERVE))), "Every ship joins in.")]
    fire = _ground_fire(rules.setting, view) if view.phase == "orders" else ()
    return [*fire, Decision(READY, "The standing orders will do.")]


def _wishes(setting: Setting, view: View) -> Iterator[Decision]:
    forces = shipyard.forces(setting, view.side)
    if shipyard.has_nothing(view):
        yield from (Decision(Muster(force.name), "A ready-made force.") for force in forces)
    yield Decision(Repair(), "Repairs come first.")
    if view.side == ELDON:
        yield Decision(Buy(view.points[ELDON] // setting.data.costs.gun), "The rest buys guns.")
    else:
        designs = setting.data.designs
        for name in (*(name for force in forces for name in force.ships), *sorted(designs)):
            yield Decision(Build(False, designs[name].parts), "The rest buys ships.")
    yield Decision(End(), "There is nothing more to buy.")


def _ground_fire(setting: Setting, view: View) -> Iterator[Decision]:
    enemies, written = view.fighting(KCHUL), {type(each) for each in view.draft}
    if view.side != ELDON or not enemies:
        return
    if view.ground.guns and Guns not in written:
        yield Decision(ground.spread(view.ground.guns, enemies), "Every gun fires.")
    if (stock := sum(view.ground.missiles)) and Launch not in written:
        fastest = setting.siege.missile_speed
        salvos = [Salvo(enemies[0], min(speed, fastest)) for speed in _SPEEDS[:stock]]
        yield Decision(Launch(enemies[0], merged(salvos)), "Missiles, at a spread of speeds.")
