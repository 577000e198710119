"""What ships and guns do without a new order: the last one again, as far as they can."""

from collections.abc import Sequence
from dataclasses import replace

from grognard.games.warpwar import ground
from grognard.games.warpwar.actions import Action
from grognard.games.warpwar.orders import GUNS, Battery, Guns, Launch, Order, Plan, Salvo, merged
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, ENEMY, KCHUL, Position

_FIRST_DRIVE, _FIRST_SPEEDS = 2, (3, 4, 2, 5)


def plan(setting: Setting, position: Position, side: str, draft: Sequence[Action]) -> Plan:
    """The side's draft, completed with standing orders and trimmed to the power that it has."""
    guns = guns_order(position, side, draft)
    launches = tuple(each for each in draft if isinstance(each, Launch))
    given = {each.ship: each for each in draft if isinstance(each, Order)}
    loaded = {each.load for each in given.values()}
    orders = {}
    for name in position.fighting(side):
        order = given.get(name) or _again(setting, position, name)
        if name in loaded:
            screen = order.screen if name in given else position.records[name].now.screen
            order = Order(name, order.tactic, screen=screen)
        orders[name] = fitted(setting, position, order, guns)
    return Plan(orders, guns, launches)


def guns_order(position: Position, side: str, draft: Sequence[Action]) -> Guns:
    """The guns' order, as it will be carried out if the draft stays as it is."""
    written = next((each for each in draft if isinstance(each, Guns)), None)
    return written or (_guns_again(position) if side == ELDON else Guns())


def power(position: Position, name: str, guns: Guns) -> int:
    return position.records[name].now.pd + guns.fed_to(name)


def fitted(setting: Setting, position: Position, order: Order, guns: Guns) -> Order:
    """Where power runs short, the screen suffers first, then the drive, and the weapons last."""
    now, left = position.records[order.ship].now, power(position, order.ship, guns)
    fastest = setting.drive_limit(position.ships[order.ship].side) or left
    if order.tactic == "ram":
        return replace(order, drive=min(left, fastest))
    salvos = _first(order.salvos, min(now.tubes, now.missiles, left))
    beam = min(order.beam, now.beam, left)
    left -= beam + sum(salvo.count for salvo in salvos)
    drive = min(order.drive, left, fastest)
    screen = min(order.screen, now.screen, left - drive)
    target = order.target if beam else ""
    return replace(order, drive=drive, beam=beam, target=target, screen=screen, salvos=salvos)


def _first(salvos: tuple[Salvo, ...], most: int) -> tuple[Salvo, ...]:
    kept = []
    for salvo in salvos:
        if number := min(most, salvo.count):
            kept.append(replace(salvo, count=number))
            most -= number
    return tuple(kept)


def _again(setting: Setting, position: Position, name: str) -> Order:
    ship, now = position.ships[name], position.records[name].now
    enemies = position.fighting(ENEMY[ship.side])
    if ship.side == KCHUL and position.ground.in_sight:
        enemies.append(GUNS)
    last = ship.last
    if not enemies:
        return Order(name, "dodge", screen=now.screen)
    can_repeat = last and ((last.beam and now.beam) or (last.salvos and now.tubes and now.missiles))
    is_still_running = (
        last and last.tactic == "retreat" and position.battle and position.battle.round > 1
    )
    if not last or not (can_repeat or is_still_running) or last.load or last.drop:
        last = _opening(position, name, enemies[0])
    elif last.tactic == "retreat" and not is_still_running:
        last = replace(last, tactic="dodge")

    def aimed(target: str) -> str:
        return target if target in enemies else enemies[0]

    salvos = merged([replace(salvo, target=aimed(salvo.target)) for salvo in last.salvos])
    order = replace(last, target=aimed(last.target), salvos=salvos)
    if order.beam and order.target == GUNS:
        return replace(order, tactic="attack", drive=min(order.drive, setting.siege.strafing_drive))
    return order


def _opening(position: Position, name: str, target: str) -> Order:
    """For a ship with no order to repeat: its heavier weapon, at a middling drive."""
    now = position.records[name].now
    tubes = min(now.tubes, now.missiles, now.pd)
    if 2 * tubes > now.beam:
        speeds = [_FIRST_SPEEDS[n % len(_FIRST_SPEEDS)] for n in range(tubes)]
        return Order(
            name, "dodge", now.pd - tubes, salvos=merged([Salvo(target, s) for s in speeds])
        )
    drive = max(_FIRST_DRIVE, min(now.pd - now.beam - now.screen, 2 * _FIRST_DRIVE))
    return Order(name, "attack" if now.beam else "dodge", drive, now.beam, target, now.screen)


def _guns_again(position: Position) -> Guns:
    """As many stay idle as last time. Guns with nothing to do are spread over the enemy."""
    enemies, last = position.fighting(KCHUL), position.ground.last or Guns()
    present = {*enemies, *position.fighting(ELDON)}
    left = position.ground.guns - position.ground.held_back
    shares: dict[str, int] = {}
    for battery in last.batteries:
        if battery.target in present:
            share = min(left, battery.count)
            shares[battery.target], left = shares.get(battery.target, 0) + share, left - share
    for battery in ground.spread(left, sorted(enemies, key=lambda e: shares.get(e, 0))).batteries:
        shares[battery.target] = shares.get(battery.target, 0) + battery.count
    return Guns(tuple(Battery(target, share) for target, share in shares.items() if share))
