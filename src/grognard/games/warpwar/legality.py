"""Which orders may be given for a round of combat."""

from dataclasses import replace

from grognard.engine.errors import IllegalAction
from grognard.games.warpwar import ground
from grognard.games.warpwar.orders import GUNS, Guns, Launch, Order
from grognard.games.warpwar.owning import check_loading, own_record
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.standing_orders import guns_order, power
from grognard.games.warpwar.state import ELDON, KCHUL, View
from grognard.kit.words import count


def targets(view: View) -> list[str]:
    """All that the side's ships can shoot at."""
    guns = [GUNS] if view.side == KCHUL and view.ground.in_sight else []
    return [*view.fighting(view.enemy), *guns]


def check_order(setting: Setting, view: View, order: Order) -> None:
    name, now = order.ship, own_record(view, order.ship).now
    if name not in view.fighting(view.side):
        raise IllegalAction(f"{name} is not in this battle.")
    if order.beam and not order.target:
        raise IllegalAction("A beam needs a target.")
    for target in filter(None, (order.target, *(salvo.target for salvo in order.salvos))):
        if target not in targets(view):
            raise IllegalAction(_no_target(view, target))
    if order.tactic == "ram":
        _check_ram(setting, view, order)
    if order.tactic == "retreat" and not view.ships[name].is_warpship:
        raise IllegalAction("A systemship cannot retreat.")
    if order.salvos and (order.beam or order.screen):
        raise IllegalAction("A ship that fires missiles can power neither its beam nor its screen.")
    for part, used in (("beam", order.beam), ("screen", order.screen)):
        if used > (rating := getattr(now, part)):
            raise IllegalAction(f"{name}'s {part} can take {rating} at most.")
    if order.missiles > now.tubes:
        raise IllegalAction(f"Each missile needs a tube, and {name} has {now.tubes}.")
    if order.missiles > now.missiles:
        raise IllegalAction(f"{name} has {count(now.missiles, 'missile')} left.")
    if order.power > (available := power(view, name, guns_order(view, view.side, view.draft))):
        raise IllegalAction(f"That takes {order.power} power, and {name} has {available}.")
    if (limit := setting.drive_limit(view.side)) and order.drive > limit:
        raise IllegalAction(f"Eldon's ships cannot set their drive above {limit}.")
    if order.target == GUNS and order.beam:
        fastest = setting.siege.strafing_drive
        if order.tactic != "attack" or order.drive > fastest:
            raise IllegalAction(
                f"To use its beam on the ground, a ship must attack at {fastest} or less."
            )
    _check_racks(view, order)


def _no_target(view: View, target: str) -> str:
    if target != GUNS:
        return f"{target} is not an enemy ship in this battle."
    if view.side == KCHUL:
        return "No gun can be seen until it has fired, or Eldon's ships have lost their firepower."
    return "The enemy has no ground guns."


def _check_ram(setting: Setting, view: View, order: Order) -> None:
    if view.side not in setting.rammers:
        raise IllegalAction("You may not ram in this game.")
    if order != Order(order.ship, "ram", target=order.target) or order.target in ("", GUNS):
        raise IllegalAction("A rammer names one enemy ship, and puts all its power into its drive.")


def _check_racks(view: View, order: Order) -> None:
    others = [each for each in view.draft if isinstance(each, Order) and each.ship != order.ship]
    loaders = {each.load: each.ship for each in others}
    if order.ship in loaders and (order.drive or order.beam or order.salvos):
        raise IllegalAction(
            f"{loaders[order.ship]} is loading it, so it can power only its screen."
        )
    if not (order.load or order.drop):
        return
    if order.load and order.drop:
        raise IllegalAction("A ship can load or drop only one systemship in a round.")
    if replace(order, drive=0, screen=0, salvos=()) != order or order.tactic == "attack":
        raise IllegalAction(
            "To load or drop, a ship must dodge or retreat, with no drive, screen or missiles."
        )
    if order.drop and own_record(view, order.drop).carrier != order.ship:
        raise IllegalAction(f"{order.drop} is not aboard {order.ship}.")
    if order.load:
        check_loading(view, order.load, order.ship)
        if carrier := view.records[order.load].carrier:
            raise IllegalAction(f"{order.load} is aboard {carrier}, which must drop it first.")
        if order.load in loaders:
            raise IllegalAction(f"{loaders[order.load]} is already loading {order.load}.")


def check_guns(setting: Setting, view: View, order: Guns) -> None:
    if view.side != ELDON or not view.ground.guns:
        raise IllegalAction("You have no ground guns.")
    for battery in order.batteries:
        if battery.target in view.fighting(ELDON):
            if not ground.may_feed(setting, view):
                turn = setting.siege.feeding_from
                raise IllegalAction(
                    f"Guns can feed power to ships only from strategic turn {turn}."
                )
        elif battery.target not in view.fighting(KCHUL):
            raise IllegalAction(f"{battery.target} is not a ship in this battle.")
    ground.manned(view.ground, order)


def check_launch(setting: Setting, view: View, launch: Launch) -> None:
    if view.side != ELDON:
        raise IllegalAction("Only Eldon has ground missiles.")
    if launch.target not in view.fighting(KCHUL):
        raise IllegalAction(_no_target(view, launch.target))
    if any(salvo.speed > setting.siege.missile_speed for salvo in launch.salvos):
        raise IllegalAction(f"A ground missile's speed is {setting.siege.missile_speed} at most.")
    if launch.missiles > (left := missiles_left(view, launch.target)):
        raise IllegalAction(f"You have {count(left, 'ground missile')} left to launch.")


def missiles_left(view: View, target: str) -> int:
    """The ground missiles that are not already ordered at some other target."""
    others = [each for each in view.draft if isinstance(each, Launch) and each.target != target]
    return sum(view.ground.missiles) - sum(each.missiles for each in others)
