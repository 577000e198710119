"""A useful subset of the endless legal actions, for lists, the terminal and random play."""

from collections.abc import Iterator
from dataclasses import replace

from grognard.games.warpwar import (
    aftermath,
    campaign,
    damage,
    ground,
    legality,
    movement,
    shipyard,
    standing_orders,
)
from grognard.games.warpwar.actions import (
    Action,
    Build,
    Buy,
    Drop,
    End,
    Enter,
    Escape,
    Fight,
    Home,
    Load,
    Move,
    Muster,
    Repair,
)
from grognard.games.warpwar.orders import Battery, Guns, Launch, Order, Salvo, Tactic
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import PARTS, Parts
from grognard.games.warpwar.starmap import ENDS
from grognard.games.warpwar.state import ELDON, RESERVE, View

_TACTICS: tuple[Tactic, ...] = ("attack", "dodge", "retreat")
_FASTEST, _TARGETS = 6, 4


def candidates(setting: Setting, view: View) -> Iterator[Action]:
    """Actions for the rules to sift. Moves, of which there are most, are legal already."""
    match view.phase:
        case "home":
            yield from map(Home, ENDS)
        case "build":
            yield from _purchases(setting, view)
        case "move" | "transfer":
            yield from _movement(setting, view)
        case "battles":
            yield from map(Fight, campaign.contested(setting, view))
        case "entry":
            waiting = tuple(view.fleet(view.side, RESERVE))
            yield from map(Enter, (waiting, *((name,) for name in waiting)))
        case "orders":
            for name in view.fighting(view.side):
                yield from _ship_orders(setting, view, name)
            yield from _ground_orders(setting, view)
        case "damage":
            yield from _aftermath(setting, view)
    yield End()


def _purchases(setting: Setting, view: View) -> Iterator[Action]:
    yield from (Muster(force.name) for force in shipyard.forces(setting, view.side))
    bases = shipyard.free_bases(setting, view)[1:] if setting.on_map else []
    for _, design in sorted(setting.data.designs.items()):
        yield from (Build(design.warpship, design.parts, at) for at in ("", *bases))
    yield from map(Repair, ("", *shipyard.in_dock(setting, view)))
    if view.side == ELDON:
        costs, points = setting.data.costs, view.points[ELDON]
        yield from (Buy(guns=number) for number in (1, points // costs.gun))
        yield from (Buy(missiles=n * costs.ground_missiles) for n in (1, points))


def _movement(setting: Setting, view: View) -> Iterator[Action]:
    fleet = view.fleet(view.side)
    carriers = [name for name in fleet if view.free_racks(name)]
    for name in fleet:
        if not view.ships[name].is_warpship:
            yield Drop(name)
            yield from (Load(name, carrier) for carrier in carriers)
        elif view.phase == "move":
            yield from (Move((name,), to) for to in movement.destinations(setting, view, (name,)))


def _ship_orders(setting: Setting, view: View, name: str) -> Iterator[Order]:
    """Each tactic and drive, with the rest of the power in one kind of weapon."""
    guns, now = standing_orders.guns_order(view, view.side, view.draft), view.records[name].now
    power = standing_orders.power(view, name, guns)
    targets = legality.targets(view)[:_TARGETS]
    for tactic in _TACTICS:
        for drive in range(min(power, _FASTEST) + 1):
            left, bare = power - drive, Order(name, tactic, drive)
            yield replace(bare, screen=min(now.screen, left))
            for target in targets:
                if beam := min(now.beam, left):
                    screen = min(now.screen, left - beam)
                    yield replace(bare, beam=beam, target=target, screen=screen)
                if tubes := min(now.tubes, now.missiles, left):
                    yield from (replace(bare, salvos=(Salvo(target, s, tubes),)) for s in (2, 4, 6))
        yield from (Order(name, tactic, drop=each) for each in view.cargo(name))
        if view.free_racks(name):
            yield from (Order(name, tactic, load=each) for each in view.fighting(view.side))
    yield from (Order(name, "ram", target=target) for target in targets)


def _ground_orders(setting: Setting, view: View) -> Iterator[Action]:
    if view.side != ELDON:
        return
    enemies = view.fighting(view.enemy)
    if guns := view.ground.guns:
        yield from (Guns(), ground.spread(guns, enemies))
        yield from (Guns((Battery(each, guns),)) for each in (*enemies, *view.fighting(ELDON)))
    for target in enemies[:_TARGETS]:
        if left := min(legality.missiles_left(view, target), _FASTEST):
            speeds = range(1, setting.siege.missile_speed + 1)
            yield from (Launch(target, (Salvo(target, speed, left),)) for speed in speeds)


def _aftermath(setting: Setting, view: View) -> Iterator[Action]:
    for name, points in damage.owed(view, view.side).items():
        yield damage.completed(view, name)
        for each, room in damage.room(view, name, {}).items():
            for part in PARTS:
                if amount := min(points, room[part]):
                    yield damage.as_order(name, {each: Parts().plus(part, amount)})
    for carrier in aftermath.leaving(view, view.side):
        yield from (Escape(carrier, to) for to in movement.refuges(setting, view, carrier))
        yield from (Load(name, carrier) for name in view.fighting(view.side))
