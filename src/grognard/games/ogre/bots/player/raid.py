"""Driving the attacking Ogre: every way to spend its move, judged by what follows from it."""

import heapq
import random
from collections.abc import Iterator
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.games.ogre import ramming, targeting
from grognard.games.ogre.actions import End, Move, Ram
from grognard.games.ogre.bots.player import weights
from grognard.games.ogre.bots.player.race import Race
from grognard.games.ogre.bots.player.worth import POST_WORTH, UnitWorth
from grognard.games.ogre.data import INFANTRY, POST, WeaponType
from grognard.games.ogre.reach import field_of_fire
from grognard.games.ogre.setting import RAMS_A_TURN, Setting
from grognard.games.ogre.state import DEFENDER, OGRE, View
from grognard.games.ogre.targeting import Target
from grognard.kit.words import count

# The share of a target that is still in the fight after a shot at it.
_AFTER_A_SHOT = 0.45


class Drive(NamedTuple):
    path: tuple[str, ...]
    hits: tuple[str, ...]
    """The hexes rammed or overrun on the way, once for each time."""
    treads: int


class Foe(NamedTuple):
    target: Target
    attack: int
    covers: frozenset[str]
    """The hexes that it could fire on next turn."""
    is_infantry: bool


class Raid:
    def __init__(self, setting: Setting, view: View, judgement: weights.Attack) -> None:
        self.setting, self.view, self.judgement = setting, view, judgement
        self.board = setting.board
        self.race = race = Race(setting, view)
        self.worth = UnitWorth(setting, view, judgement, race)
        self.mark = setting.data.marks[race.ogre.mark]
        self.weapons = [setting.weapons[name] for name in race.ogre.weapons]
        self.reach = race.reach(race.ogre.weapons)
        self.foes = {t.hex: self._foe(t) for t in targeting.targets(setting, view) if t.units}
        self.guard = view.ogre_hex(DEFENDER)
        self.threats = [(place, foe.attack, foe.covers) for place, foe in self.foes.items()]
        if self.guard:
            guard = view.ogres[DEFENDER]
            speed = setting.allowance(guard)
            arms = (setting.weapons[name] for name in guard.weapons)
            self.threats += [
                (self.guard, w.attack, field_of_fire(self.board, self.guard, speed, w.range, True))
                for w in arms
                if not w.antipersonnel
            ]
        self.to_go = self._cost_to_go()
        self._gains: dict[tuple[str, int], float] = {}

    def plans(self, chance: random.Random, most: int = 1) -> list[list[Decision]]:
        """The best drives, each to a different hex."""
        scored = [(self._merit(drive) + chance.random() * 0.3, drive) for drive in self._drives()]
        best: dict[tuple[str, ...], Drive] = {}
        for _, drive in sorted(scored, reverse=True):
            best.setdefault(drive.path[-1:], drive)
            if len(best) == most:
                break
        return [self._orders(drive) for drive in best.values()]

    def _foe(self, target: Target) -> Foe:
        unit = self.view.units[target.name]
        kind = self.setting.kinds[unit.kind]
        on_foot = unit.kind == INFANTRY
        covers = field_of_fire(self.board, unit.hex, kind.move, kind.range, on_foot)
        attack = 0 if unit.disabled > 1 else kind.attack * len(target.units)
        return Foe(target, attack, covers, on_foot)

    def _cost_to_go(self) -> dict[str, float]:
        """Steps to the goal, each made longer by the guns that cover it."""
        cover = dict.fromkeys(self.board.hexes, 0)
        for _, attack, covers in self.threats:
            for near in covers:
                cover[near] += attack
        field, costs = self.judgement.field, {}
        queue = [(0.0, place) for place in sorted(self.race.firing_line(self.reach))]
        while queue:
            cost, place = heapq.heappop(queue)
            if place not in costs:
                costs[place] = cost
                cost += 1 + field * cover[place]
                for near in self.board.links[place]:
                    if near not in costs:
                        heapq.heappush(queue, (cost, near))
        return costs

    def _drives(self) -> Iterator[Drive]:
        spent, here = self.view.moved.get(OGRE, 0), self.race.here
        armed = ramming.has_antipersonnel(self.setting, self.race.ogre)
        drives = [Drive((), (), self.race.ogre.treads)]
        seen: set[tuple[str, tuple[str, ...]]] = {(here, ())}
        for drive in drives:
            path, hits, treads = drive
            at = path[-1] if path else here
            if at in self.board.hexes:
                yield drive
            if spent + len(path) >= self.mark.allowance(treads):
                continue
            rams = self.view.rams + sum(not self.foes[hit].is_infantry for hit in hits)
            for step in (*self.board.links[at], at):
                foe, left = self.foes.get(step), treads
                if step == self.guard or (step == at and not foe):
                    continue
                if foe and foe.is_infantry:
                    if hits.count(step) >= len(foe.target.units) or (step == at and not armed):
                        continue
                elif foe:
                    if rams >= RAMS_A_TURN or step in hits:  # a second ram waits on the first's die
                        continue
                    left = max(0, treads - self.setting.kinds[foe.target.kind].ram_damage)
                key = step, tuple(sorted((*hits, step))) if foe else hits
                if key not in seen:
                    seen.add(key)
                    drives.append(Drive((*path, step), key[1], left))

    def _survival(self, drive: Drive) -> tuple[float, dict[str, float]]:
        """What the rams gain, and the share of each victim that can still fight."""
        gain = 0.0
        shares: dict[str, float] = {}
        armed = ramming.has_antipersonnel(self.setting, self.race.ogre)
        for place in drive.hits:
            target = self.foes[place].target
            unit = self.view.units[target.name]
            if unit.kind == INFANTRY:
                gain += self.worth.of(unit) * armed
                shares[place] = shares.get(place, 1) - armed / len(target.units)
            else:
                spared = (
                    0 if ramming.is_sure_kill(self.setting, unit) else self.worth.disabled_share / 2
                )
                gain += self.worth.of(unit) * (1 - spared)
                shares[place] = 0
        return gain, shares

    def _merit(self, drive: Drive) -> float:
        judgement, ogre = self.judgement, self.race.ogre
        end = drive.path[-1] if drive.path else self.race.here
        ranges, (gain, shares) = self.board.ranges(end), self._survival(drive)
        if self.race.post and ranges[self.race.post] <= self.reach and self.race.post not in shares:
            gain += POST_WORTH
        slowed = self.race.speed - self.mark.allowance(drive.treads)
        cost = judgement.tread * (ogre.treads - drive.treads) + judgement.speed_band * slowed
        if not drive.treads and ogre.treads:
            cost += POST_WORTH / 10
        near = [
            f for at, f in self.foes.items() if ranges[at] <= self.reach and f.target.kind != POST
        ]
        shots = self._shots(near, end, shares) if near else 0  # which lowers their shares too
        exposure = sum(
            attack * shares.get(place, 1) for place, attack, covers in self.threats if end in covers
        )
        return (
            judgement.ram * gain
            + judgement.shots * shots
            - cost
            - judgement.exposure * exposure
            - judgement.step * self.to_go[end]
        )

    def _shots(self, near: list[Foe], end: str, shares: dict[str, float]) -> float:
        """Roughly what its guns would take from there, each firing at the best that is left."""
        ranges, total = self.board.ranges(end), 0.0
        for weapon, attack in self._salvoes():
            best, most = None, self.judgement.missile if weapon.one_shot else 0
            floor = most
            for foe in near:
                place = foe.target.hex
                if ranges[place] <= weapon.range and (foe.is_infantry or not weapon.antipersonnel):
                    gain = self._gain(foe.target, attack) * shares.get(place, 1)
                    if gain > most:
                        best, most = place, gain
            if best:
                total += most - floor
                shares[best] = shares.get(best, 1) * _AFTER_A_SHOT
        return total

    def _salvoes(self) -> Iterator[tuple[WeaponType, int]]:
        """The small guns in two halves, then each of the rest from the shortest range up."""
        light = [weapon for weapon in self.weapons if weapon.antipersonnel]
        for half in (light[::2], light[1::2]):
            if half:
                yield half[0], half[0].attack * len(half)
        heavy = (weapon for weapon in self.weapons if not weapon.antipersonnel)
        yield from ((weapon, weapon.attack) for weapon in sorted(heavy, key=lambda w: w.range))

    def _gain(self, target: Target, attack: int) -> float:
        if (target.hex, attack) not in self._gains:
            odds = targeting.column(self.setting, attack, target)
            self._gains[target.hex, attack] = self.worth.gain(target, odds)
        return self._gains[target.hex, attack]

    def _orders(self, drive: Drive) -> list[Decision]:
        """It stops after a ram of armour, to see how the die falls."""
        orders, reason = [], self._reason(drive)
        for number, step in enumerate(drive.path, 1):
            if foe := self.foes.get(step):
                verb = (
                    "Overruns them in passing"
                    if foe.is_infantry
                    else "Worth the treads that it costs"
                )
                orders.append(Decision(Ram(OGRE, step), reason if step == self.race.post else verb))
                if not foe.is_infantry:
                    return orders
            elif number == len(drive.path) or drive.path[number] in self.foes:
                orders.append(Decision(Move((OGRE,), step), reason))
        return [*orders, Decision(End(), "" if orders else "No move would better this hex")]

    def _reason(self, drive: Drive) -> str:
        end = drive.path[-1] if drive.path else self.race.here
        ranges = self.board.ranges(end)
        if self.race.post and ranges[self.race.post] <= self.reach:
            return "The command post is within reach"
        fire = sum(attack for _, attack, covers in self.threats if end in covers)
        gun_range = max((w.range for w in self.weapons if not w.one_shot), default=0)
        targets = sum(ranges[place] <= gun_range for place in self.foes)
        goal = "the command post" if self.race.post else "the south edge"
        return (
            f"Towards {goal}, with {count(targets, 'target')} under its guns and "
            f"{fire} attack strength able to answer"
        )
