"""Collins's rules of fire, which McCue's Ogre borrows."""

from collections.abc import Callable, Sequence

from grognard.engine.bot import Decision
from grognard.games.ogre.actions import End
from grognard.games.ogre.bots.automaton import Driver, foremost, rank
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.targeting import Gun, Target, bearing, order, ready_guns, targets
from grognard.kit.words import count, sentence

_ENOUGH_FOR_ONE_SQUAD, _ENOUGH_FOR_ANY = 3, 5
_MISSILE_ROLL = 2


def share_antipersonnel(
    guns: int, sizes: Sequence[int], choose: Callable[[Sequence[int]], int], per_squad: float = 1
) -> list[int]:
    """How many guns fire at each infantry unit. `per_squad` guns make even odds on one squad."""

    def need(unit: int, odds: float) -> int:
        return max(1, -int(-odds * sizes[unit] * per_squad // 1))

    units, shares = range(len(sizes)), [0] * len(sizes)
    if sum(need(unit, 1) for unit in units) > guns:
        waiting = list(units)
        while waiting:
            unit = choose(foremost(((sizes[unit],), unit) for unit in waiting))
            spare = guns - sum(shares)
            if need(unit, 1) > spare:
                shares[unit] = spare if spare >= need(unit, 0.5) else 0
                break
            shares[unit] = need(unit, 1)
            waiting.remove(unit)
        return shares
    odds = [1] * len(sizes)
    shares = [need(unit, 1) for unit in units]
    while raisable := foremost(
        ((odds[unit], -sizes[unit]), unit)
        for unit in units
        if odds[unit] < (_ENOUGH_FOR_ONE_SQUAD if sizes[unit] == 1 else _ENOUGH_FOR_ANY)
        and need(unit, odds[unit] + 1) - shares[unit] <= guns - sum(shares)
    ):
        unit = choose(raisable)
        odds[unit] += 1
        shares[unit] = need(unit, odds[unit])
    return shares


class Gunner:
    """Antipersonnel guns, then batteries from the smallest up, then missiles; shot by shot."""

    def __init__(self, driver: Driver, is_preferred: Callable[[str], bool] | None = None) -> None:
        self.driver, self.setting, self.view = driver, driver.setting, driver.view
        self.is_preferred = is_preferred
        self.guns = list(ready_guns(self.setting, self.view).values())
        self.targets = targets(self.setting, self.view)

    def decide(self) -> list[Decision]:
        return self._antipersonnel() or self._battery() or self._missile()

    def _in_reach(self, gun: Gun) -> list[Target]:
        ranges = self.setting.board.ranges(gun.hex)
        near = (target for target in self.targets if ranges[target.hex] <= gun.range)
        return [target for target in near if bearing(self.setting, self.view, [gun], target)]

    def _antipersonnel(self) -> list[Decision]:
        guns = [gun for gun in self.guns if gun.antipersonnel]
        near = self._in_reach(guns[0]) if guns else []
        for target in near:
            if target.kind == POST:
                return [Decision(order(guns[:1], target), "Antipersonnel: command post in range")]
        if not near:
            return []
        sizes = [len(target.units) for target in near]
        per_squad = self.setting.kinds[INFANTRY].defence / guns[0].attack
        shares = share_antipersonnel(len(guns), sizes, self.driver.dice.choice, per_squad)
        plan = []
        for target, share in zip(near, shares, strict=True):
            if share:
                reason = f"Antipersonnel: {count(share, 'gun')} for {self._what(target)}"
                plan.append(Decision(order(guns[:share], target), reason))
                guns = guns[share:]
        return plan

    def _battery(self) -> list[Decision]:
        batteries = [gun for gun in self.guns if not (gun.antipersonnel or gun.one_shot)]
        for gun in sorted(batteries, key=lambda gun: gun.attack):
            if near := self._in_reach(gun):
                name = sentence(self.setting.weapons[gun.name].name)
                return [self._shoot(gun, near, f"{name}: best target in range is")]
        return []

    def _missile(self) -> list[Decision]:
        missile = next((gun for gun in self.guns if gun.one_shot), None)
        near = self._in_reach(missile) if missile else []
        near = [target for target in near if target.kind != INFANTRY]
        this_turn = self.driver.this_turn
        if missile and (prime := [target for target in near if self._rank(target) < 2]):
            this_turn["missile"] = True
            target = self.driver.dice.choice(self._best(prime))
            name = self.setting.kinds[target.kind].name
            return [Decision(order([missile], target), f"Missile: {name} in range")]
        if not missile or not near or this_turn.get("missile"):
            return [Decision(End())]
        this_turn["missile"] = True
        die = self.driver.dice.roll()
        if die > _MISSILE_ROLL:
            return [Decision(End(), f"Missile: rolled {die}, so it holds fire")]
        gevs = [target for target in near if self.setting.kinds[target.kind].second_move]
        return [self._shoot(missile, gevs or near, f"Missile: rolled {die}, so it fires at")]

    def _rank(self, target: Target) -> int:
        return rank(self.setting, self.view.units[target.name])

    def _best(self, candidates: Sequence[Target]) -> list[Target]:
        def priority(target: Target) -> tuple[int, ...]:
            passed_over = self.is_preferred is not None and not self.is_preferred(target.hex)
            return self._rank(target), passed_over, not self.view.units[target.name].disabled

        return foremost((priority(target), target) for target in candidates)

    def _shoot(self, gun: Gun, candidates: Sequence[Target], clause: str) -> Decision:
        best = self._best(candidates)
        target = self.driver.dice.choice(best)
        by_lot = f", drawn by lot from {len(best)}" if len(best) > 1 else ""
        return Decision(order([gun], target), f"{clause} {self._what(target)}{by_lot}")

    def _what(self, target: Target) -> str:
        if target.kind == INFANTRY:
            return count(len(target.units), "squad")
        article = "the" if target.kind == POST else "a"
        disabled = "disabled " if self.view.units[target.name].disabled else ""
        return f"{article} {disabled}{self.setting.kinds[target.kind].name}"
