"""Whether an order could work on this board, whatever others order. The one definition of that."""

from collections.abc import Sequence

from grognard.engine.errors import IllegalAction
from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET, Board
from grognard.games.diplomacy.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    ELIMINATE,
    FORM,
    HOLD,
    MOVE,
    SUPPORT,
    VIA_CONVOY,
    WAIVE,
    Order,
)
from grognard.games.diplomacy.situation import MOVEMENT, RETREAT, Situation
from grognard.kit.words import count, listed, sentence


def vet(now: Situation, power: str, order: Order, earlier: Sequence[Order] = ()) -> Order:
    """The order with its kinds and coasts as they really are, or IllegalAction.

    In winter, the power's `earlier` orders have used up part of its allowance.
    """
    if now.stage == MOVEMENT:
        return _movement(now, power, order)
    if now.stage == RETREAT:
        return _retreat(now, power, order)
    return _adjustment(now, power, order, earlier)


# Movement


def _movement(now: Situation, power: str, order: Order) -> Order:
    verb, board = order.verb, now.board
    if verb in (BUILD, DISBAND, WAIVE):
        raise IllegalAction("Units are built and disbanded only in winter or in a retreat.")
    province = board.province_of[order.place]
    if province not in now.at:
        raise IllegalAction(f"There is no unit in {board.name(province)}.")
    if province in now.aboard:
        kind, place = _part(now, power, province, order)
    else:
        owner, kind, place = now.at[province]
        if owner != power:
            raise IllegalAction(f"{now.label(province)} belongs to {board.title(owner)}.")
    if order.how in (FORM, ELIMINATE):
        _check_army_fleet_order(now, province, kind, order)
    if verb == MOVE:
        return _move(now, kind, place, order)
    if verb == HOLD:
        return Order(HOLD, kind, place, "", "", "", order.how)
    aided = board.province_of[order.aided]
    if aided == province:
        if verb == SUPPORT and order.to and province in now.aboard and kind != ARMY_FLEET:
            return _support(now, kind, place, aided, order)
        raise IllegalAction(f"A unit cannot {verb} itself.")
    if aided not in now.at:
        raise IllegalAction(f"There is no unit in {board.name(aided)} to {verb}.")
    return (_support if verb == SUPPORT else _convoy)(now, kind, place, aided, order)


def _part(now: Situation, power: str, province: str, order: Order) -> tuple[str, str]:
    """Whether an order is for a whole army/fleet or for one of its parts, and that one's place."""
    board, fleet, at_sea = now.board, now.at[province], province in now.board.seas
    if (commander := now.commander(province)) != power:
        where = "at sea" if at_sea else "on land"
        whose = f"{board.title(commander)}'s to order"
        raise IllegalAction(f"{now.label(province)} is {whose} while it is {where}.")
    leaves = order.verb == MOVE
    if at_sea and leaves and order.kind == ARMY:
        raise IllegalAction("An army cannot land by itself. Move the whole A/F to the coast.")
    if at_sea and order.kind == ARMY and order.verb == HOLD and not order.how:
        raise IllegalAction("An army at sea takes no orders of its own. Order the whole A/F.")
    if now.is_mixed(province) and not at_sea:
        if order.kind == FLEET:
            whose = board.title(fleet.power)
            raise IllegalAction(f"The fleet is {whose}'s. Order the whole A/F, or the army away.")
        return (ARMY, province) if leaves and order.kind == ARMY else (ARMY_FLEET, fleet.place)
    if at_sea or order.kind not in (ARMY, FLEET):
        return ARMY_FLEET, fleet.place
    return order.kind, province if order.kind == ARMY else fleet.place


def _check_army_fleet_order(now: Situation, province: str, kind: str, order: Order) -> None:
    board = now.board
    if not board.rules.army_fleets:
        raise IllegalAction("This game has no army/fleets. Armies cross the sea by convoy.")
    if order.how == ELIMINATE:
        if not board.may_eliminate:
            raise IllegalAction("At this table a fleet may not eliminate the army that it carries.")
        if not (now.is_mixed(province) and province in board.seas):
            raise IllegalAction(
                "Only a fleet at sea can eliminate an army, and only a foreign one."
            )
        return
    if kind == ARMY_FLEET or (province in now.aboard and order.verb == HOLD):
        raise IllegalAction(f"{now.label(province)} is an army/fleet already.")
    site = board.province_of[order.to] if order.to else province
    if site in board.seas or not board.berths[site]:
        raise IllegalAction(f"An army/fleet forms on a coast, and {board.name(site)} is not one.")


def _move(now: Situation, kind: str, place: str, order: Order) -> Order:
    board, how = now.board, order.how
    if kind != ARMY:
        if how == VIA_CONVOY:
            raise IllegalAction("Only an army can be convoyed.")
        return _as_move(order, kind, place, _berth(board, kind, place, order.to))
    target = board.province_of[order.to]
    is_beside = target in board.army[place]
    if is_beside and how != VIA_CONVOY:
        return _as_move(order, kind, place, target)
    if target not in now.passages(place):
        raise IllegalAction(_why_not_by_land(board, place, target, how))
    return Order(MOVE, kind, place, target, "", "", VIA_CONVOY if is_beside else "")


def _as_move(order: Order, kind: str, place: str, to: str) -> Order:
    """Most need no correction, and are not made again."""
    if order.kind == kind and order.place == place and order.to == to:
        return order
    return Order(MOVE, kind, place, to, how=order.how)


def _berth(board: Board, kind: str, place: str, to: str) -> str:
    """Where a fleet arrives. A coast is filled in if only one can be meant."""
    target = board.province_of[to]
    berths = board.fleet[place].get(target, ())
    if to in berths:
        return to
    if to == target and len(berths) == 1:
        return berths[0]
    unit = f"{kind} {board.short(place)}"
    if to == target and berths:
        raise IllegalAction(f"Say which coast: {listed(map(board.short, berths), 'or')}.")
    if target == board.province_of[place]:
        raise IllegalAction(f"{unit} is in {board.name(target)} already.")
    if not board.berths[target]:
        raise IllegalAction(f"{unit} cannot go inland, to {board.name(target)}.")
    if berths:
        raise IllegalAction(f"{unit} can reach only {board.name(berths[0])}.")
    raise IllegalAction(f"{unit} cannot reach {board.name(target)}: no sea or coast joins them.")


def _why_not_by_land(board: Board, place: str, target: str, how: str) -> str:
    unit, name = f"A {board.short(place)}", board.name(target)
    if target == place:
        return f"{unit} is in {name} already."
    if board.rules.army_fleets and (target in board.seas or how == VIA_CONVOY):
        return "An army crosses water only as part of an army/fleet. There are no convoys."
    if target in board.seas:
        return f"{unit} cannot go to sea. Order it to the shore where it is to land."
    if how == VIA_CONVOY:
        return f"No chain of fleets could convoy {unit} to {name}."
    could_sail = board.waters[place] and board.waters[target] and not board.rules.army_fleets
    return f"{unit} does not border {name}{', and no fleets could convoy it' * bool(could_sail)}."


def _support(now: Situation, kind: str, place: str, aided: str, order: Order) -> Order:
    board = now.board
    target = board.province_of[order.to] if order.to else aided
    if target not in (board.army[place] if kind == ARMY else board.fleet[place]):
        raise IllegalAction(
            f"{kind} {board.short(place)} can give support only where it could move, "
            f"and it could not move to {board.name(target)}."
        )
    if order.to and target == aided:
        raise IllegalAction(f"{now.label(aided)} cannot move to where it is. Support it to hold.")
    _, aided_kind, aided_place = now.at[aided]
    if aided in now.aboard:
        if aided == board.province_of[place]:  # the part that stays helps the part that leaves
            aided_kind = FLEET if kind == ARMY else ARMY
        else:
            aided_kind = _aided_part(now, aided, target, order)
        aided_place = aided if aided_kind == ARMY else aided_place
    if target == aided:
        return Order(SUPPORT, kind, place, "", aided_place, aided_kind)
    if aided_kind == ARMY:
        passage = None if target in board.army[aided] else now.passages(aided).get(target)
        if passage and place in passage.needed:
            raise IllegalAction("A fleet cannot support a move that only it could convoy.")
        if not passage and target not in board.army[aided]:
            raise IllegalAction(_why_not_by_land(board, aided, target, ""))
        return Order(SUPPORT, kind, place, target, aided, ARMY)
    berths = board.fleet[aided_place].get(target, ())
    if not berths or order.to != target:
        _berth(board, aided_kind, aided_place, order.to)
    return Order(
        SUPPORT, kind, place, order.to if len(berths) > 1 else target, aided_place, aided_kind
    )


def _aided_part(now: Situation, aided: str, target: str, order: Order) -> str:
    """Support is for whatever goes that way, so it names a part only where the whole cannot go."""
    if target == aided or aided in now.board.seas:
        return ARMY_FLEET
    if target not in now.board.fleet[now.at[aided].place]:
        return ARMY
    is_named = order.aided_kind == FLEET or (
        order.aided_kind == ARMY and target in now.board.army[aided]
    )
    return order.aided_kind if is_named else ARMY_FLEET


def _convoy(now: Situation, kind: str, place: str, aided: str, order: Order) -> Order:
    board = now.board
    if board.rules.army_fleets:
        raise IllegalAction("There are no convoys. An army crosses water as part of an army/fleet.")
    if place not in board.seas:
        raise IllegalAction("Only a fleet at sea can convoy.")
    if now.at[aided].kind != ARMY:
        raise IllegalAction("Only an army can be convoyed.")
    if not order.to:
        raise IllegalAction(f"Say where {now.label(aided)} is to be convoyed.")
    target = board.province_of[order.to]
    if target not in now.passages(aided):
        raise IllegalAction(_why_not_by_land(board, aided, target, VIA_CONVOY))
    if place not in now.passages(aided)[target].usable:
        route = f"{board.name(aided)} to {board.name(target)}"
        raise IllegalAction(f"No convoy from {route} has any need of {now.label(place)}.")
    return Order(CONVOY, kind, place, target, aided, ARMY)


# Retreats


def _retreat(now: Situation, power: str, order: Order) -> Order:
    board = now.board
    if order.verb not in (MOVE, DISBAND):
        raise IllegalAction("Now is the time only to retreat dislodged units, or disband them.")
    province = board.province_of[order.place]
    if (retreat := now.retreats.get(province)) is None:
        raise IllegalAction(f"No unit has to retreat from {board.name(province)}.")
    unit = f"{retreat.kind} {board.short(retreat.place)}"
    if retreat.power != power:
        raise IllegalAction(f"The dislodged {unit} is {board.title(retreat.power)}'s to order.")
    if order.verb == DISBAND:
        return Order(DISBAND, retreat.kind, retreat.place)
    if order.how:
        what = "be convoyed" if order.how == VIA_CONVOY else "form an army/fleet"
        raise IllegalAction(f"A retreating unit cannot {what}.")
    to = board.province_of[order.to]
    if retreat.kind != ARMY and to in board.fleet[retreat.place]:
        to = _berth(board, retreat.kind, retreat.place, order.to)
    if to not in retreat.options:
        ways = listed(map(board.name, retreat.options), "or")
        raise IllegalAction(f"{unit} can retreat only to {ways}.")
    return Order(MOVE, retreat.kind, retreat.place, to)


# Winter


def _adjustment(now: Situation, power: str, order: Order, earlier: Sequence[Order]) -> Order:
    if order.verb not in (BUILD, DISBAND, WAIVE):
        raise IllegalAction("In winter, units are only built or disbanded.")
    due, title = now.adjustment(power), sentence(now.board.title(power))
    if order.verb == DISBAND:
        if due >= 0:
            raise IllegalAction(f"{title} has no unit to remove.")
        return _removal(now, power, order, earlier, -due)
    if due <= 0:
        has_spare = now.centre_counts[power] > now.unit_counts[power]
        why = "no empty home centre of its own" if has_spare else "no more centres than units"
        raise IllegalAction(f"{title} cannot build: it has {why}.")
    vetted = Order(WAIVE) if order.verb == WAIVE else _build(now, power, order, earlier)
    if len(earlier) >= due:
        raise IllegalAction(f"{title} has only {count(due, 'build')}.")
    return vetted


def _build(now: Situation, power: str, order: Order, earlier: Sequence[Order]) -> Order:
    board = now.board
    province = board.province_of[order.place]
    name, berths = board.name(province), board.berths[province]
    if now.homes.get(province) != power:
        raise IllegalAction(f"{name} is not one of {board.title(power)}'s home centres.")
    if now.owners.get(province) != power:
        raise IllegalAction(f"{name} must be won back before anything is built there.")
    if province in now.at or any(board.province_of.get(e.place) == province for e in earlier):
        raise IllegalAction(f"There is a unit in {name} already.")
    if order.kind == ARMY_FLEET:
        raise IllegalAction("An army/fleet cannot be built. Build its parts, and form it.")
    if not order.kind and berths and order.place == province:
        raise IllegalAction(f"Say whether to build an army or a fleet in {name}.")
    if order.kind == ARMY or not (order.kind or berths):
        return Order(BUILD, ARMY, province)
    if not berths:
        raise IllegalAction(f"A fleet cannot be built inland, in {name}.")
    if order.place not in berths:
        raise IllegalAction(f"Say which coast: {listed(map(board.short, berths), 'or')}.")
    return Order(BUILD, FLEET, order.place)


def _removal(now: Situation, power: str, order: Order, earlier: Sequence[Order], due: int) -> Order:
    board = now.board
    province = board.province_of[order.place]
    there = now.units_in(province) if province in now.at else ()
    own = [unit for unit in there if unit.power == power]
    if not own:
        raise IllegalAction(
            f"{sentence(board.title(power))} has no unit in {board.name(province)}."
        )
    if other := [unit for unit in there if unit.kind == order.kind and unit not in own]:
        whose = board.title(other[0].power)
        raise IllegalAction(f"That part of {now.label(province)} is {whose}'s to disband.")
    if len(own) > 1 and order.kind not in (ARMY, FLEET):
        raise IllegalAction(f"Say which part of {now.label(province)} to disband: A or F.")
    unit = next((each for each in own if each.kind == order.kind), own[0])
    vetted, gone = Order(DISBAND, unit.kind, unit.place), removed_by(now, power, earlier)
    if (unit.kind, unit.place) in gone:
        raise IllegalAction(f"{unit.kind} {board.short(unit.place)} is already being removed.")
    if len(gone) >= due:
        raise IllegalAction(
            f"{sentence(board.title(power))} has only {count(due, 'unit')} to remove."
        )
    if unit.kind == FLEET and province in carriers(now, power) and not board.may_eliminate:
        others = now.unit_counts[power] - len(carriers(now, power))
        if sum(place in carriers(now, power) for _, place in gone) >= due - others:
            raise IllegalAction("A fleet that has a foreign army at sea is the last to be removed.")
    return vetted


def carriers(now: Situation, power: str) -> list[str]:
    """The seas where the power's fleets have another's army aboard."""
    at_sea = (sea for sea in now.aboard if sea in now.board.seas and now.is_mixed(sea))
    return [sea for sea in at_sea if now.at[sea].power == power]


def removed_by(now: Situation, power: str, orders: Sequence[Order]) -> set[tuple[str, str]]:
    """The kind and place of each unit that it loses. A fleet at sea takes its army with it."""
    gone = {(order.kind, order.place) for order in orders}
    sunk = (place for kind, place in gone if kind == FLEET and place in now.board.seas)
    return gone | {
        (ARMY, sea) for sea in sunk if sea in now.aboard and now.aboard[sea].power == power
    }
