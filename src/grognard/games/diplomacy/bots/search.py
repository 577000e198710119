"""Trying plans against the enemy's likely orders, with the real resolver."""

from random import Random
from typing import NamedTuple

from grognard.games.diplomacy import movement
from grognard.games.diplomacy.board import FLEET
from grognard.games.diplomacy.bots.appraisal import Appraisal
from grognard.games.diplomacy.bots.planner import Planner
from grognard.games.diplomacy.bots.player import Turn
from grognard.games.diplomacy.orders import Order
from grognard.games.diplomacy.situation import Situation

_OWN_WHIM, _ENEMY_WHIM = 0.7, 0.5
_UNIT_LOST, _DISLODGED = 0.5, 0.05


class Budget(NamedTuple):
    guesses: int
    """At the orders of all the enemies together."""
    plans: int
    revisions: int
    """Of a part of the best plan."""


class Search:
    def __init__(self, turn: Turn, chance: Random) -> None:
        self.now, self.power, self.written, self.seen = turn
        self.chance = chance
        self.appraisal = Appraisal(self.now, self.power, self.seen)
        self.planner = Planner(self.appraisal)
        self.guesses: list[list[Order]] = []
        self._scores: dict[tuple[Order, ...], list[float]] = {}

    def best(self, budget: Budget, favourite: list[Order]) -> list[Order]:
        self.guesses = self._guess(budget.guesses)
        best = favourite
        for trial in range(budget.plans + budget.revisions):
            kept = self._part_of(best) if trial >= budget.plans else []
            plan = kept + self.planner.plan([*self.written, *kept], self.chance, _OWN_WHIM)
            if self._beats(plan, best):
                best = plan
        return best

    def _guess(self, count: int) -> list[list[Order]]:
        """Only the orders that bear on provinces within the power's reach are kept."""
        now, province_of = self.now, self.now.board.province_of
        near = self.planner.stakes
        fronts = self.appraisal.fronts
        rivals = {power for province in near for power in fronts[province]}
        rivals.update(now.commander(province) for province in near if province in now.at)
        planners = [
            Planner(Appraisal(now, power, self.seen))
            for power in now.board.powers
            if power in rivals and power != self.power
        ]
        guesses = []
        for _ in range(count):
            orders = [o for each in planners for o in each.plan((), self.chance, _ENEMY_WHIM)]
            guesses.append(
                [
                    order
                    for order in orders
                    if province_of[order.place] in near
                    or province_of.get(order.to) in near
                    or province_of.get(order.aided) in near
                ]
            )
        return guesses

    def _part_of(self, plan: list[Order]) -> list[Order]:
        """The plan without the orders around one province, or any that depend on those."""
        board = self.now.board
        spot = board.province_of[self.chance.choice(plan).place]
        loose = {spot, *board.neighbours[spot]}
        named = {
            order: {board.province_of[p] for p in (order.place, order.to, order.aided) if p}
            for order in plan
        }
        kept = plan
        while dropped := [order for order in kept if named[order] & loose]:
            kept = [order for order in kept if order not in dropped]
            for order in dropped:
                loose.add(board.province_of[order.place])
                if order.aided:
                    loose.add(board.province_of[order.aided])
        return kept

    def _beats(self, plan: list[Order], best: list[Order]) -> bool:
        """Both meet the same guesses. A plan that is behind after a few is given up."""
        count = min(4, len(self.guesses))
        while self._total(plan, count) > self._total(best, count):
            if count == len(self.guesses):
                return True
            count = min(2 * count, len(self.guesses))
        return False

    def _total(self, plan: list[Order], count: int) -> float:
        scores = self._scores.setdefault(tuple(sorted(plan)), [])
        for guess in self.guesses[len(scores) : count]:
            scores.append(
                self._worth(movement.play(self.now, [*self.written, *plan, *guess]).after)
            )
        return sum(scores[:count])

    def _worth(self, after: Situation) -> float:
        appraisal, power, worth = self.appraisal, self.power, 0.0
        for province, (gain, guard) in self.planner.stakes.items():
            if province not in after.at:
                continue
            if after.commander(province) != power:
                worth -= guard
                continue
            worth += gain + appraisal.ground(after.kind(province), after.at[province].place)
            if province in after.aboard:
                worth += appraisal.ground(FLEET, after.at[province].place)
        units = sum(unit.power == power for unit in (*after.at.values(), *after.aboard.values()))
        for retreat in after.retreats.values():
            if retreat.power == power:
                units += len(retreat.units)
                worth += appraisal.ground(retreat.kind, retreat.options[0]) - _DISLODGED
        return worth + _UNIT_LOST * units
