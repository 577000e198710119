"""Eldon's orders against the dice, whose every fall he can reckon with."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.games.warpwar import ground, gunnery
from grognard.games.warpwar.bots.siege import odds, quarry
from grognard.games.warpwar.bots.siege.odds import Stance
from grognard.games.warpwar.orders import Battery, Guns, Launch, Order, Salvo, Tactic, merged
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, KCHUL, View
from grognard.kit.words import count

_TACTICS: tuple[Tactic, ...] = ("dodge", "attack")
_BELL = NormalDist()

# Everything is valued in hits a round that Eldon's ship is spared.
_DAMAGE = 0.15
_A_GUN_LOST = 0.05
_MISSILE = 0.02
_GUN_EXPOSED = 0.01
_GUN_FEEDING = 0.02


class Effort(NamedTuple):
    stances: int
    """How many of the safest a ship considers."""
    targets: int
    """How many of the most dangerous ships it considers shooting at."""
    salvos: int
    """The most speeds at which ground missiles go for one ship."""
    is_exact: bool
    """Whether incoming fire is reckoned hit by hit, or as a bell curve."""


class BestReply:
    """Plans the ships, then the guns, then the missiles, each on top of the fire before it."""

    def __init__(self, setting: Setting, view: View, effort: Effort) -> None:
        self.setting, self.view, self.effort = setting, view, effort
        self.sights = sights = odds.sights_of(setting)
        self.fleet = view.fighting(ELDON)
        kinds = {k: (view.records[k].now, view.ships[k].tech) for k in view.fighting(KCHUL)}
        self.kinds = Counter(kinds.values())
        self.stances = sorted(self._stances(), key=self._mean_fire)
        worths, quarries = {}, {}
        for kind in self.kinds:
            quarries[kind] = quarry.quarry_of(sights, *kind, bool(self.fleet))
            worths[kind] = odds.guns_lost_to(sights, kind[0])
            if self.fleet:
                to_ships = odds.fire_from(sights, *kind, self.stances[0], 1).mean
                worths[kind] = to_ships + _A_GUN_LOST * worths[kind]
        self.worths = {name: worths[kind] for name, kind in kinds.items()}
        self.quarries = {name: quarries[kind] for name, kind in kinds.items()}
        self.hits = {name: each.unharmed for name, each in self.quarries.items()}

    def decisions(self) -> list[Decision]:
        draft = self.view.draft
        written = {each.ship: each for each in draft if isinstance(each, Order)}
        guns = next((each for each in draft if isinstance(each, Guns)), None)
        launches = [each for each in draft if isinstance(each, Launch)]
        for launch in launches:
            self._note_missiles(launch.salvos, 0)
        ships: list[Decision] = []
        feeding: dict[str, int] = {}
        for name in sorted(self.fleet, key=lambda name: name not in written):
            if not (order := written.get(name)):
                spare = self.view.ground.guns - sum(feeding.values())
                ships.append(self._ship(name, guns, spare))
                order = ships[-1].action
            for shot in gunnery.ship_shots(self.view, order):
                stance = Stance(shot.tactic, shot.drive)
                self._note(shot.target, stance, shot.strength + shot.tech, shot.number)
            feeding[name] = max(0, order.power - self.view.records[name].now.pd)
        # The guns' order comes first, since a ship may count on their power.
        first = [self._guns(feeding)] if self.view.ground.guns and not guns else []
        self._note_guns(guns or (first[0].action if first else Guns()))
        return [*first, *ships, *self._launches(launches)]

    def _note(self, target: str, firer: Stance, strength: int, number: int) -> None:
        hits = self.hits[target]
        self.hits[target] = quarry.struck(self.quarries[target], hits, firer, strength, number)

    def _note_missiles(self, salvos: tuple[Salvo, ...], tech: int) -> None:
        for each in salvos:
            strength = gunnery.MISSILE_STRENGTH + tech
            self._note(each.target, Stance("attack", each.speed), strength, each.count)

    # Ships

    def _stances(self) -> list[Stance]:
        most = max((self.view.records[name].now.pd for name in self.fleet), default=-1)
        fastest = min(most + self.view.ground.guns, self.setting.drive_limit(ELDON) or most)
        drives = range(fastest + 1) if self.fleet else ()
        return [Stance(tactic, drive) for tactic in _TACTICS for drive in drives]

    def _fire(self, stance: Stance) -> Iterator[tuple[odds.Fire, int]]:
        for (now, tech), number in self.kinds.items():
            yield odds.fire_from(self.sights, now, tech, stance, len(self.fleet)), number

    def _mean_fire(self, stance: Stance) -> float:
        return sum(fire.mean * number for fire, number in self._fire(stance))

    def _damage(self, stance: Stance, screen: int) -> list[float]:
        """The mean that gets through, for each strength of screen up to this."""
        fires = list(self._fire(stance))
        if self.effort.is_exact:
            each = (fire.chances for fire, number in fires for _ in range(number))
            chances = reduce(odds.together, each, {0: 1.0}).items()
            return [sum(p * (h - s) for h, p in chances if h > s) for s in range(screen + 1)]
        mean = sum(fire.mean * number for fire, number in fires)
        # Hits have a longer tail than a bell has, so it is drawn wider.
        spread = 1.3 * sqrt(sum(fire.variance * number for fire, number in fires)) or 1e-6
        margins = ((mean - strength) / spread for strength in range(screen + 1))
        return [spread * (_BELL.pdf(z) + z * _BELL.cdf(z)) for z in margins]

    def _ship(self, name: str, guns: Guns | None, spare_guns: int) -> Decision:
        now = self.view.records[name].now
        own = now.pd + (guns.fed_to(name) if guns else 0)
        may_feed = not guns and ground.may_feed(self.setting, self.view)
        power = own + spare_guns * may_feed
        targets = sorted(self.worths, key=lambda k: -self._worth_left(k))[: self.effort.targets]
        best = -1e9, Order(name, "dodge"), 0.0
        for stance in [each for each in self.stances if each.drive <= power][: self.effort.stances]:
            damage = self._damage(stance, now.screen)
            for order, gain in self._choices(name, stance, {own, power}, targets):
                cost = _DAMAGE * damage[order.screen] + _GUN_FEEDING * max(0, order.power - own)
                if gain - cost > best[0]:
                    best = gain - cost, order, damage[order.screen]
        value, order, expected = best
        if ELDON in self.setting.rammers and targets:
            gain, ram = max((self._ram(name, target) for target in targets), key=lambda r: r[0])
            if gain > value:
                return Decision(ram, f"{name} is worth less than the harm that it can do.")
        aim = order.target or next((salvo.target for salvo in order.salvos), "")
        shot = f"{aim} is the most rewarding target" if aim else "It has no shot worth the power"
        return Decision(order, f"{shot}. Expect {expected:.1f} damage in return.")

    def _worth_left(self, name: str) -> float:
        return self.worths[name] * (1 - quarry.harm(self.quarries[name], self.hits[name]))

    def _gain(self, target: str, firer: Stance, strength: int, number: int = 1) -> float:
        share = quarry.gain(self.quarries[target], self.hits[target], firer, strength, number)
        return self.worths[target] * share

    def _choices(
        self, name: str, stance: Stance, powers: set[int], targets: list[str]
    ) -> Iterator[tuple[Order, float]]:
        """Ways to use the power that the drive leaves, each with what its fire gains."""
        now = self.view.records[name].now
        bare = Order(name, "attack" if stance.tactic == "attack" else "dodge", stance.drive)
        for left in sorted(power - stance.drive for power in powers if power >= stance.drive):
            yield replace(bare, screen=min(now.screen, left)), 0
            if not targets:
                continue
            most = min(now.beam, left)
            least = max(1, min(most, left - now.screen))
            for beam in sorted({least, (least + most) // 2, most}) if most else ():
                gain, target = max((self._gain(k, stance, beam), k) for k in targets)
                screen = min(now.screen, left - beam)
                yield replace(bare, beam=beam, target=target, screen=screen), gain
            if tubes := min(now.tubes, now.missiles, left):
                strength = gunnery.MISSILE_STRENGTH
                gain, target, speed = max(
                    (self._gain(k, Stance("attack", speed), strength, tubes), k, speed)
                    for k in targets
                    for speed in range(1, 10)
                )
                yield replace(bare, salvos=(Salvo(target, speed, tubes),)), gain

    def _ram(self, name: str, target: str) -> tuple[float, Order]:
        now, prey = self.view.records[name].now, self.quarries[target]
        drive = min(now.pd, self.setting.drive_limit(ELDON) or now.pd)
        force = max(0, drive - round(self._mean_fire(Stance("attack", drive))))
        before = self.hits[target]
        share = quarry.harm(prey, tuple(h + force for h in before)) - quarry.harm(prey, before)
        loss = _DAMAGE * self.view.records[name].built.points
        is_last = len(self.fleet) == 1 and not self.view.ground.guns
        value = -1e9 if is_last else self.worths[target] * share - loss
        return value, Order(name, "ram", target=target)

    # The ground

    def _gunnery(self) -> tuple[int, bool]:
        """The guns' tech level, at a cautious guess, and whether a battery is one beam."""
        own, readings = self.view.ground, self.setting.siege.readings
        levels = sorted(ground.levels(own.exposed) + ground.levels(own.hidden)) or [0]
        return levels[len(levels) // 3] * readings.guns_have_tech, readings.batteries == "one beam"

    def _note_guns(self, guns: Guns) -> None:
        gunnery = self._gunnery()
        for each in guns.batteries:
            if prey := self.quarries.get(each.target):
                hits = self.hits[each.target]
                self.hits[each.target] = quarry.under_guns(prey, hits, each.count, *gunnery)

    def _guns(self, feeding: dict[str, int]) -> Decision:
        own, gunnery = self.view.ground, self._gunnery()
        shares = Counter(feeding)
        used = fed = shares.total()
        steps = {k: quarry.gun_steps(q, self.hits[k], *gunnery) for k, q in self.quarries.items()}
        for name, step in quarry.bargains(steps, self.worths):
            at_hand = own.guns if step.each > _GUN_EXPOSED else own.in_sight
            if (number := min(step.number, at_hand - used)) > 0:
                shares[name] += number
                used += number
        order = Guns(tuple(Battery(k, shares[k]) for k in self.view.ships if shares[k]))
        if fed:
            return Decision(order, f"His ships need the power of {count(fed, 'gun')}.")
        if not used:
            return Decision(order, "No shot is worth giving a gun away.")
        return Decision(order, "Guns hit only slow attackers, so they go where those are likely.")

    def _launches(self, written: list[Launch]) -> Iterator[Decision]:
        stock = ground.levels(self.view.ground.missiles)[sum(each.missiles for each in written) :]
        if not stock:
            return
        left, price, taken = len(stock), self._missile_price(), {each.target for each in written}
        steps = {
            name: quarry.missile_steps(prey, self.hits[name], stock[0], self.effort.salvos)
            for name, prey in self.quarries.items()
            if name not in taken
        }
        salvos: dict[str, list[Salvo]] = defaultdict(list)
        for name, step in quarry.bargains(steps, self.worths):
            if step.each > price and (number := min(step.number, left)):
                salvos[name].append(Salvo(name, step.speed, number))
                left -= number
        for name, own in salvos.items():
            self._note_missiles(tuple(own), stock[0])
            share = quarry.harm(self.quarries[name], self.hits[name])
            reason = f"With these, the round's fire should destroy {share:.0%} of {name}."
            yield Decision(Launch(name, merged(own)), reason)

    def _missile_price(self) -> float:
        """Missiles are kept for good shots, unless the end is near."""
        turns_left = self.setting.last_turn - self.view.battle_turn
        is_ending = not self.fleet and self.view.ground.guns <= 2 * len(self.quarries)
        return 0 if is_ending or turns_left < self.setting.siege.battle_turns else _MISSILE
