"""A retreat phase."""

from collections.abc import Sequence
from dataclasses import replace

from grognard.games.diplomacy.movement import arrived
from grognard.games.diplomacy.orders import DISBAND, MOVE, Order
from grognard.games.diplomacy.situation import Situation
from grognard.games.diplomacy.verdicts import Played, Report, report


def play(now: Situation, orders: Sequence[Order]) -> Played:
    """The orders must be legal, and at most one to a unit."""
    board, province_of = now.board, now.board.province_of
    goals = [province_of[order.to] for order in orders if order.verb == MOVE]
    at, aboard = dict(now.at), dict(now.aboard)
    for order in orders:
        if order.verb == MOVE and goals.count(goal := province_of[order.to]) == 1:
            units = now.retreats[province_of[order.place]].units
            *army, at[goal] = (arrived(unit, goal, order.to) for unit in units)
            if army:
                aboard[goal] = army[0]

    def explain() -> list[Report]:
        given = {province_of[order.place]: order for order in orders}
        reports = []
        for province, retreat in now.retreats.items():
            order = given.get(province) or Order(DISBAND, retreat.kind, retreat.place)
            succeeded, reason = True, "disbanded" if province in given else "no order: disbanded"
            if order.verb == MOVE:
                succeeded = goals.count(province_of[order.to]) == 1
                reason = "retreated" if succeeded else "disbanded: another unit retreated there too"
            reports.append(report(board, retreat.power, order, succeeded, reason))
        return reports

    return Played(replace(now, at=at, aboard=aboard, retreats={}), [], explain)
