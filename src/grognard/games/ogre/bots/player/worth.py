"""What the enemy's pieces are worth destroying."""

import math
from collections.abc import Callable
from functools import cache

from grognard.games.ogre import fire
from grognard.games.ogre.bots.player import weights
from grognard.games.ogre.bots.player.race import NEVER, Race
from grognard.games.ogre.data import INFANTRY, POST, WeaponType
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, Seat, Unit, View
from grognard.games.ogre.targeting import Target
from grognard.kit.combat_table import Column

POST_WORTH = 1000.0
# A unit that is left alone fires about this many more times.
_SHOTS_LEFT = 2.5


class UnitWorth:
    """The defender's units, as the attacking Ogre sees them."""

    def __init__(self, setting: Setting, view: View, judgement: weights.Attack, race: Race) -> None:
        self.setting, self.view, self.judgement, self.race = setting, view, judgement, race
        self.disabled_share = 1 / (1 + judgement.disabled)

    def of(self, unit: Unit) -> float:
        if unit.kind == POST:
            return POST_WORTH
        kind, judgement, race = self.setting.kinds[unit.kind], self.judgement, self.race
        pace = kind.move + kind.second_move
        worth = _SHOTS_LEFT * kind.attack
        worth *= 1 + judgement.range_worth * (kind.range - 2) + judgement.speed_worth * (pace - 3)
        if unit.kind == INFANTRY:
            worth *= judgement.infantry_worth
        lag = race.to_goal[unit.hex] - race.to_goal.get(race.here, 999)
        if pace < race.speed and lag + race.speed > kind.range + pace:
            worth *= judgement.left_behind
        return max(worth, 0.1) * (self.disabled_share if unit.disabled else 1)

    def gain(self, target: Target, odds: Column) -> float:
        """What an attack at these odds takes from the defence, on average."""
        chances, each = fire.chances(self.view, target, odds), self.of(self.view.units[target.name])
        lost = chances.get(fire.KILL, 0) * len(target.units) + chances.get(fire.SQUAD_LOST, 0)
        return each * (lost + chances.get(fire.DISABLE, 0) * (1 - self.disabled_share))


class OgreWorth:
    """An enemy Ogre's worth to its own side, with any weapons and any number of treads."""

    def __init__(
        self, setting: Setting, view: View, judgement: weights.Weights, seat: Seat
    ) -> None:
        self.setting, self.judgement = setting, judgement
        self.mark = setting.data.marks[view.ogres[seat].mark]
        self.race = Race(setting, view) if seat == ATTACKER and not setting.is_duel else None
        self.is_dire = self.race is not None and self.race.turns <= 1
        self.by_treads = cache(self._by_treads)

    def _by_treads(self, weapons: tuple[str, ...]) -> Callable[[int], float]:
        armament = sum(self._weapon(self.setting.weapons[name]) for name in weapons)
        race, judgement = self.race, self.judgement.defence
        if race is None:
            return lambda treads: armament + self.judgement.duel.tread * treads
        steps = race.steps_to_go(race.reach(weapons))
        tread = judgement.tread + judgement.tread_urgency / (1 + race.turns)

        @cache
        def worth(treads: int) -> float:
            turns = race.turns_at(treads, steps)
            # Next turn is a cliff: a post that falls then cannot be saved by any later shot.
            doom = (
                2 if turns <= 1 else math.exp(judgement.doom_fade * (1 - turns)) * (turns < NEVER)
            )
            speed = self.mark.allowance(treads)
            return armament + tread * treads + judgement.speed_band * speed + judgement.doom * doom

        return worth

    def _weapon(self, weapon: WeaponType) -> float:
        judgement = self.judgement.defence
        if self.race is None:
            if weapon.antipersonnel:
                return 0.05
            return weapon.attack * (
                1 if weapon.one_shot else _SHOTS_LEFT * (weapon.range / 2) ** 0.5
            )
        if weapon.one_shot:
            return judgement.missile * weapon.attack
        turns = self.race.turns
        worth = judgement.gun * weapon.attack * turns / (turns + judgement.gun_horizon) + 0.01
        if weapon.antipersonnel:
            return worth * judgement.antipersonnel
        return float(worth * (weapon.range / 2) ** judgement.gun_range)
