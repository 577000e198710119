"""Choosing targets and missile speeds against a forecast of the enemy's orders."""

from collections.abc import Sequence
from operator import add
from random import Random

from grognard.games.warpwar.bots.might import Hull
from grognard.games.warpwar.bots.plans import MISSILE_COST, Fleet, Forecast, Gunnery, Shots
from grognard.games.warpwar.gunnery import MISSILE_STRENGTH
from grognard.games.warpwar.orders import Tactic

_TARGETS = 3


class Aim:
    """The hits that a plan's ships have scored so far, under each of the enemy's likely plans."""

    def __init__(self, gunnery: Gunnery, enemy: Fleet, forecast: Forecast, chance: Random) -> None:
        self.gunnery, self.enemy, self.forecast, self.chance = gunnery, enemy, forecast, chance
        ships = range(len(enemy.hulls))
        self.postures = [[(plan[n], p) for plan, p in forecast] for n in ships]
        self.scored = [[0] * len(forecast) for _ in ships]

    def targets(self) -> list[int]:
        """The few with most to lose for each hit, of those not yet likely to die."""
        enemy = self.enemy

        def appeal(ship: int) -> float:
            points = enemy.hulls[ship].points
            alive = sum(hits < points for hits in self.scored[ship])
            return -alive * enemy.worths[ship] / points * self.chance.uniform(0.8, 1)

        return sorted(range(len(enemy.hulls)), key=appeal)[:_TARGETS]

    def gain(self, shots: Shots) -> float:
        target, total, loss = shots.target, 0.0, self.enemy.loss
        bonuses = self.gunnery.bonuses
        for (stance, p), before in zip(self.postures[target], self.scored[target], strict=True):
            bonus = bonuses[shots.tactic, stance.tactic].get(shots.drive - stance.drive)
            if bonus is not None:
                after = before + shots.number * (shots.strength + bonus)
                total += p * loss(target, after, stance.screen)
                total -= before and p * loss(target, before, stance.screen)
        return total

    def commit(self, fire: Sequence[Shots]) -> None:
        for shots in fire:
            hits = (
                self.gunnery.hits(shots, s.tactic, s.drive) for s, _ in self.postures[shots.target]
            )
            self.scored[shots.target] = list(map(add, self.scored[shots.target], hits))

    def beam(
        self, targets: list[int], tactic: Tactic, drive: int, strength: int
    ) -> tuple[float, tuple[Shots, ...]]:
        if not strength:
            return 0, ()
        aims = [Shots(target, tactic, drive, strength, 1) for target in targets[:2]]
        gain, shots = max((self.gain(each), each) for each in aims)
        return gain, (shots,)

    def volley(self, hull: Hull, targets: list[int]) -> tuple[tuple[Shots, ...], float]:
        """All at one speed or in up to three salvos, whichever gains more, and that gain."""
        if not hull.volley:
            return (), 0
        strength, whole = MISSILE_STRENGTH + hull.tech, hull.volley
        aims = [
            Shots(target, "attack", speed, strength, whole)
            for target in targets
            for speed in self._speeds(target)
        ]
        ranked = sorted((self.gain(a) + self.chance.random() * 0.01, a) for a in aims)[::-1]
        before, spread, total = list(self.scored), list[Shots](), 0.0
        for part in range(3):
            if number := (whole + 2 - part) // 3:
                salvos = [
                    Shots(a.target, "attack", a.drive, strength, number) for _, a in ranked[:8]
                ]
                gain, best = max((self.gain(each), each) for each in salvos)
                self.commit([best])
                spread.append(best)
                total += gain
        self.scored = before
        gain, salvo = ranked[0]
        fire, worth = (tuple(spread), total) if total >= gain else ((salvo,), gain)
        return fire, worth - MISSILE_COST * whole

    def _speeds(self, target: int) -> list[int]:
        """Those that hit any of its likely postures."""
        bonuses = self.gunnery.bonuses
        postures = {(stance.tactic, stance.drive) for stance, _ in self.postures[target]}
        speeds = {drive + gap for tactic, drive in postures for gap in bonuses["attack", tactic]}
        return sorted(speed for speed in speeds if speed > 0) or [1]
