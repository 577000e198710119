"""One round of combat as a matrix game between two fleets' plans.

There are far too many plans to list. So each side begins with a few, the small game is solved,
each side adds its best reply to the other's mix, and so on: the double oracle method.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from grognard.games.warpwar.bots.aim import Aim
from grognard.games.warpwar.bots.matrix import Mix, solve
from grognard.games.warpwar.bots.plans import (
    MISSILE_COST,
    Fleet,
    Forecast,
    Plan,
    Shots,
    Stance,
    gunnery_of,
)
from grognard.games.warpwar.combat_table import CombatTable
from grognard.games.warpwar.orders import Tactic

_FASTEST = 12
"""Faster drives than this only repeat the same guesses."""
_RARE = 0.02


class Skirmish:
    """Side 0 is ours, and payoffs are in might: what the enemy loses, less what we do."""

    def __init__(self, table: CombatTable, fleets: tuple[Fleet, Fleet], lull: float = 0) -> None:
        """`lull` is what a round without damage is worth to us."""
        self.gunnery, self.fleets, self.lull = gunnery_of(table), fleets, lull

    def payoff(self, ours: Plan, theirs: Plan) -> float:
        dealt, taken = self._losses(1, theirs, ours), self._losses(0, ours, theirs)
        total = dealt - taken if dealt or taken else self.lull
        total += MISSILE_COST * (_missiles(theirs) - _missiles(ours))
        for ship, worth in self.fleets[0].escapes.items():
            if ours[ship].tactic == "retreat" and self._gets_away(ship, ours[ship].drive, theirs):
                total += worth
        return total

    def _losses(self, side: int, plan: Plan, enemy: Plan) -> float:
        hits, table, fleet = [0] * len(plan), self.gunnery, self.fleets[side]
        for stance in enemy:
            for shots in stance.shots:
                target = plan[shots.target]
                hits[shots.target] += table.hits(shots, target.tactic, target.drive)
        return sum([fleet.loss(n, each, plan[n].screen) for n, each in enumerate(hits) if each])

    def _gets_away(self, ship: int, drive: int, enemy: Plan) -> bool:
        return not any(
            each.shots[0].target == ship and each.drive - drive in self.gunnery.holds[each.tactic]
            for each in enemy
            if each.beam
        )

    # Solving

    def solved(
        self, chance: Random, replies: int, habit: tuple[Plan, float] | None = None
    ) -> tuple[Forecast, Forecast]:
        """Each side's mix. A habit binds the enemy to one plan for a share of the time.

        Our mix then gains from the habit, while still guarding against his best answer.
        """
        plans = [list(dict.fromkeys(self._openings(side, chance))) for side in (0, 1)]
        ours, theirs = plans
        usual, share = habit or (theirs[0], 0)
        rows: list[list[float]] = []

        def mixes(iterations: int) -> tuple[Forecast, Forecast]:
            rows.extend([] for _ in ours[len(rows) :])
            for plan, row in zip(ours, rows, strict=True):
                bound = share and share * self.payoff(plan, usual)
                row += [bound + (1 - share) * self.payoff(plan, e) for e in theirs[len(row) :]]
            own, other = solve(rows, iterations)
            free = [(plan, (1 - share) * p) for plan, p in _likely(theirs, other)]
            return _likely(ours, own), [*free, (usual, share)] if share else free

        for _ in range(replies):
            own, other = mixes(8 + replies)
            for side, forecast in enumerate((other, own)):
                if (reply := self.reply(side, forecast, chance)) not in plans[side]:
                    plans[side].append(reply)
        return mixes(20 + 5 * replies)

    def _openings(self, side: int, chance: Random) -> Iterator[Plan]:
        """Replies to an enemy who all do alike, each with any posture that its power allows."""
        enemy = self.fleets[1 - side].hulls
        tactics: tuple[Tactic, ...] = ("attack", "dodge")
        for tactic in tactics:
            for pace in (0, 0.5, 1):
                spare = (min(h.parts.pd - (h.volley or h.parts.beam), _FASTEST) for h in enemy)
                guess = tuple(Stance(tactic, round(max(0, most) * pace)) for most in spare)
                yield self.reply(side, [(guess, 1)], chance)

    # Best replies

    def reply(self, side: int, forecast: Forecast, chance: Random) -> Plan:
        """Ship by ship, the orders that add most against the forecast. Chance settles ties."""
        fleet, enemy = self.fleets[side], self.fleets[1 - side]
        aim = Aim(self.gunnery, enemy, forecast, chance)
        plan = dict(fleet.fixed)
        for stance in plan.values():
            aim.commit(stance.shots)
        for ship in chance.sample(range(len(fleet.hulls)), len(fleet.hulls)):
            if ship not in plan:
                plan[ship] = self._best_stance(fleet, ship, aim, chance)
                aim.commit(plan[ship].shots)
        return tuple(plan[ship] for ship in range(len(fleet.hulls)))

    def _best_stance(self, fleet: Fleet, ship: int, aim: Aim, chance: Random) -> Stance:
        hull, hits = fleet.hulls[ship], self.gunnery.hits
        parts, targets = hull.parts, aim.targets()
        threats = [
            (at_us, p)
            for plan, p in aim.forecast
            if (at_us := [s for stance in plan for s in stance.shots if s.target == ship])
        ]
        volley, worth = aim.volley(hull, targets)
        tactics: tuple[Tactic, ...] = ("attack", "dodge", "retreat")
        best, most = Stance("dodge", 0), -float("inf")
        for tactic in tactics[: 2 + (ship in fleet.escapes)]:
            for drive in range(min(parts.pd, _FASTEST) + 1):
                incoming = [
                    (total, p)
                    for at_us, p in threats
                    if (total := sum([hits(shots, tactic, drive) for shots in at_us]))
                ]
                base, left = chance.random() * 0.02, parts.pd - drive
                if tactic == "retreat":
                    free = (p for plan, p in aim.forecast if self._gets_away(ship, drive, plan))
                    base += fleet.escapes[ship] * sum(free)
                options: list[tuple[float, int, int, tuple[Shots, ...]]] = []
                if volley and left:
                    fired = min(left, hull.volley)
                    options.append((worth * fired / hull.volley, 0, 0, _first(volley, fired)))
                for beam, screen in _splits(parts.beam, parts.screen, left):
                    gain, shots = aim.beam(targets, tactic, drive, beam and beam + hull.tech)
                    options.append((gain + 0.001 * (beam + screen), beam, screen, shots))
                for gain, beam, screen, shots in options:
                    value = base + gain
                    if value > most:
                        value -= sum([p * fleet.loss(ship, n, screen) for n, p in incoming])
                    if value > most:
                        best, most = Stance(tactic, drive, beam, screen, shots), value
        return best


@lru_cache(maxsize=4096)
def _splits(beam: int, screen: int, power: int) -> tuple[tuple[int, int], ...]:
    """The power with the beam served first, and with the screen."""
    beam, screen = min(beam, power), min(screen, power)
    return tuple({(beam, min(screen, power - beam)): 0, (min(beam, power - screen), screen): 0})


def _first(volley: tuple[Shots, ...], most: int) -> tuple[Shots, ...]:
    kept = []
    for shots in volley:
        if most > 0:
            kept.append(shots if shots.number <= most else shots._replace(number=most))
        most -= shots.number
    return tuple(kept)


def _missiles(plan: Plan) -> int:
    return sum([shots.number for stance in plan if not stance.beam for shots in stance.shots])


def _likely(plans: list[Plan], mix: Mix) -> Forecast:
    floor = min(_RARE, max(mix))
    total = sum(p for p in mix if p >= floor)
    return [(plan, p / total) for plan, p in zip(plans, mix, strict=True) if p >= floor]
