"""One round of combat, from the orders' reveal to the damage that owners must place."""

from collections.abc import Mapping
from dataclasses import replace

from grognard.engine.events import Referee
from grognard.games.warpwar import damage, ground, gunnery, movement, telling
from grognard.games.warpwar.ground import Gun
from grognard.games.warpwar.gunnery import Blow, Shot
from grognard.games.warpwar.orders import GUNS, Order, Plan
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import MOST_DAMAGE, Parts
from grognard.games.warpwar.state import ELDON, State

QUIET_ROUNDS = 3


def fight_round(
    setting: Setting, state: State, plans: Mapping[str, Plan], referee: Referee
) -> None:
    """The paper Kchul's orders have been told already, with their dice."""
    assert state.battle
    orders = {name: order for plan in plans.values() for name, order in plan.ships.items()}
    for side, plan in plans.items():
        if setting.seat_of(state, side):
            telling.reveal(setting, state, side, plan, referee)
    shots = [shot for order in orders.values() for shot in gunnery.ship_shots(state, order)]
    if eldon := plans.get(ELDON):
        guns = ground.manned(state.ground, eldon.guns)
        shots += gunnery.ground_shots(setting, state, eldon, guns)
        lost = _strafe(setting, state, [s for s in shots if s.target == GUNS], guns, referee)
        state.ground = ground.after_round(setting, state, eldon, guns, lost)
    blows: dict[str, list[Blow]] = {name: [] for name in orders}
    for shot in shots:
        if shot.target != GUNS:
            blows[shot.target].append(gunnery.at_ship(setting, shot, orders))
    for order in orders.values():
        _spend(state, order)
        if order.drop:
            movement.drop(setting, state, order.drop, referee)
    owed, screens = {}, {}
    for name, order in orders.items():
        hits, screen = sum(b.hits for b in blows[name]), gunnery.screen_strength(state, order)
        owed[name], screens[name] = max(0, hits - screen), max(0, screen - hits)
        if blows[name]:
            telling.fire(name, blows[name], min(hits, screen), referee)
    rammers = _ram(state, orders, owed, screens, referee)
    quiet = 0 if any(owed.values()) else state.battle.quiet + 1
    state.wrecks = {}
    for name, amount in owed.items():
        if amount:
            total = min(state.ships[name].damage + amount, MOST_DAMAGE)
            state.ships[name] = replace(state.ships[name], damage=total)
        if name in rammers or (amount and amount >= damage.capacity(state, name)):
            damage.destroy(setting, state, name, referee)
    survivors = [order for name, order in orders.items() if name in state.ships]
    leaving = [o.ship for o in survivors if _gets_away(o, blows[o.ship], referee)]
    owed = {name: amount for name, amount in owed.items() if amount and name in state.ships}
    state.battle = replace(state.battle, quiet=quiet, owed=owed, leaving=tuple(leaving))


def _spend(state: State, order: Order) -> None:
    """Use up the missiles, and note what the order has given away."""
    ship, record = state.ships[order.ship], state.records[order.ship]
    if order.salvos:
        state.records[order.ship] = replace(
            record, now=record.now.plus("missiles", -order.missiles)
        )
    racks = int(bool(order.load or order.drop))
    fired = ship.shown.missiles + order.missiles
    used = Parts(order.power, order.beam, order.screen, order.missiles, min(fired, 9999), racks)
    state.ships[order.ship] = replace(ship, shown=Parts(*map(max, ship.shown, used)), last=order)


def _strafe(
    setting: Setting, state: State, shots: list[Shot], guns: list[Gun], referee: Referee
) -> set[int]:
    """Each beam or missile falls on a gun by lot, and none twice until all have had one."""
    in_sight = ground.in_sight(setting, state.ground, guns)
    each_alone = setting.is_solitaire and setting.siege.readings.kchul_share_targets
    lost: set[int] = set()
    untried: list[int] = []
    for firer in dict.fromkeys(shot.firer for shot in shots):
        untried = [] if each_alone else untried
        blows, before = [], len(lost)
        own = [s._replace(number=1) for s in shots if s.firer == firer for _ in range(s.number)]
        for shot in own if in_sight else ():
            untried = untried or list(in_sight)
            lot = referee.roll(len(untried)) if len(untried) > 1 else 1
            number = untried.pop(lot - 1)
            blows.append((gunnery.at_gun(setting, shot, guns[number]), in_sight.index(number) + 1))
            if blows[-1][0].lands:
                lost.add(number)
        telling.strafing(firer, blows, len(lost) - before, referee)
    return lost


def _ram(
    state: State,
    orders: Mapping[str, Order],
    owed: dict[str, int],
    screens: dict[str, int],
    referee: Referee,
) -> list[str]:
    """All collisions happen together, after the fire. Gives the ships that strike, and so die."""
    from_fire, struck = dict(owed), []

    def is_afloat(name: str) -> bool:
        return from_fire[name] < damage.capacity(state, name)

    for name, order in orders.items():
        if order.tactic != "ram" or not is_afloat(name):
            continue
        force = max(0, order.drive - from_fire[name]) if is_afloat(order.target) else 0
        stopped = min(force, screens[order.target])
        telling.ram(order, from_fire[name], force, stopped, referee)
        if force:
            screens[order.target] -= stopped
            owed[order.target] += force - stopped
            struck.append(name)
    return struck


def _gets_away(order: Order, blows: list[Blow], referee: Referee) -> bool:
    if order.tactic != "retreat":
        return False
    holders = [b.shot.firer for b in blows if b.shot.weapon == "beam" and b.result != "escapes"]
    telling.retreat(order.ship, holders, referee)
    return not holders
