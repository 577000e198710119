"""An adjustment phase: builds, and removals whether they are ordered or not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from grognard.games.diplomacy.board import ARMY, FLEET, Unit
from grognard.games.diplomacy.legality import carriers, removed_by
from grognard.games.diplomacy.orders import BUILD, DISBAND, Order
from grognard.games.diplomacy.situation import Situation, placed
from grognard.games.diplomacy.verdicts import Played, Report, report
from grognard.kit.words import count

_FAR = 10**6


def play(now: Situation, orders: Mapping[str, Sequence[Order]]) -> Played:
    """Each power's orders must be legal, in the order given."""
    board = now.board
    units = {*now.at.values(), *now.aboard.values()}
    debts = {power: -due for power in board.powers if (due := now.adjustment(power)) < 0}
    removals = {
        power: _removals(now, power, orders.get(power, ()), debts[power]) for power in debts
    }
    # An army that drowns with a foreign fleet counts towards its owner's removals.
    sunk = [
        o.place
        for p in debts
        for o in removals[p]
        if o.kind == FLEET and o.place in carriers(now, p)
    ]
    for power in debts:
        if lost := [Order(DISBAND, ARMY, sea) for sea in sunk if now.aboard[sea].power == power]:
            sure = [
                order for order in removals[power] if order.kind == FLEET and order.place in sunk
            ]
            again = _removals(now, power, orders.get(power, ()), debts[power], [*lost, *sure])
            removals[power] = again[len(lost) :]
    for power, disbanded in removals.items():
        units -= {Unit(power, order.kind, order.place) for order in disbanded}
    drowned = [
        a
        for sea, a in now.aboard.items()
        if sea in board.seas and now.at[sea] not in units and a in units
    ]
    units.difference_update(drowned)
    for power, given in orders.items():
        units.update(Unit(power, order.kind, order.place) for order in given if order.verb == BUILD)
    at, aboard = placed(board, sorted(units))

    def explain() -> list[Report]:
        reports = []
        for power in board.powers:
            given, made = orders.get(power, ()), removals.get(power, ())
            for order in given:
                if order.verb != DISBAND:
                    done = "built" if order.verb == BUILD else "waived"
                    reports.append(report(board, power, order, True, done))
                elif order not in made:
                    reports.append(
                        report(board, power, order, False, "not needed: an army drowned")
                    )
            for order in made:
                why = "disbanded" if order in given else "no order: the farthest from its centres"
                reports.append(report(board, power, order, True, why))
            if (unused := now.adjustment(power) - len(given)) > 0:
                reports.append(
                    Report(power, "No order", False, f"{count(unused, 'build')} not made")
                )
        for army in drowned:
            order = Order(DISBAND, ARMY, army.place)
            reports.append(report(board, army.power, order, True, "drowned with its fleet"))
        return reports

    return Played(replace(now, at=at, aboard=aboard), [], explain)


def _removals(
    now: Situation, power: str, given: Sequence[Order], due: int, certain: Sequence[Order] = ()
) -> list[Order]:
    chosen = list(certain)
    wanted = (
        given if len(removed_by(now, power, given)) >= due else [*given, *by_default(now, power)]
    )
    for order in wanted:
        gone = removed_by(now, power, chosen)
        if len(gone) < due and (order.kind, order.place) not in gone:
            chosen.append(order)
    return chosen


def by_default(now: Situation, power: str) -> list[Order]:
    """Farthest from its centres first, then fleets, then by name. No army is drowned needlessly."""
    board = now.board
    steps = board.distances(centre for centre, owner in now.owners.items() if owner == power)

    def rank(unit: Unit) -> tuple[bool, int, bool, str]:
        province = board.province_of[unit.place]
        is_laden = unit.kind == FLEET and province in board.seas and province in now.aboard
        is_last = is_laden and now.is_mixed(province)
        goes_first = unit.kind == FLEET or (province in board.seas and province in now.aboard)
        return is_last, -steps.get(province, _FAR), is_laden or not goes_first, board.name(province)

    own = (unit for unit in (*now.at.values(), *now.aboard.values()) if unit.power == power)
    return [Order(DISBAND, unit.kind, unit.place) for unit in sorted(own, key=rank)]
