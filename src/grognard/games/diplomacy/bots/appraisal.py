"""One power's view of a position: what each place is worth, and the odds of a battle for it.

Worth is measured in centres.
"""

from collections.abc import Sequence
from functools import cache
from math import comb, sqrt
from operator import mul

from grognard.games.diplomacy.board import ARMY, ARMY_FLEET, FLEET
from grognard.games.diplomacy.bots.atlas import FAR, atlas_of
from grognard.games.diplomacy.bots.fronts import efforts_of, fronts_of
from grognard.games.diplomacy.orders import BUILD, Order
from grognard.games.diplomacy.situation import SPRING, Situation
from grognard.games.diplomacy.state import Verdict
from grognard.games.diplomacy.variant import NEUTRAL

MOST_STRENGTH = 5

_GROUND = 0.4
"""The worth of standing beside one centre that is there to be taken."""
_IN_SPRING = 0.38
"""A centre that is entered in Spring has still to be held."""
_DEFENCE = 0.82
_DANGER = 0.34
"""The pull of a centre of its own, for each enemy beside it."""
_DETERRENCE = 0.42
"""How much each defender lessens a centre's pull."""
_HOME = 1.1
_GARRISON = 1.3
_MODEST = 0.33
"""As people do, it gangs up on any power that has more than a modest share of a win."""
_SETTLING = 0.11
"""For each year that a centre has gone towards becoming a home centre."""
_ADVANCE = 0.07
"""For pushing an enemy out of any province."""
_FERRY, _LANDING = 0.25, 0.15
_AFLOAT, _ASTRAY = 0.55, 0.29
"""What an army/fleet keeps of its army's worth at sea, and on a shore where it is of no use."""
_FLEET_BUILD = 1.1

# How likely an enemy is to stay where it is, and each of its units to fight for a province.
_STAYS, _STAYS_IN_CENTRE = 0.6, 0.8
_FIGHTS, _FIGHTS_FOR_CENTRE = 0.2, 0.53
_HABIT = 0.43
"""How likely an enemy is to fight for a province just as it did last turn."""

Odds = tuple[float, ...]
"""By strength, the chance that no enemy has more in a province."""


class Appraisal:
    def __init__(self, now: Situation, power: str, seen: tuple[Verdict, ...] = ()) -> None:
        self.now, self.power, self._efforts = now, power, efforts_of(now, seen)
        self.atlas, self.fronts = atlas_of(now.board), fronts_of(now)
        self.prizes = self._prizes()
        """By centre, what it is worth to take it or, if it is the power's own, to keep it."""
        self._wants = [self._want(centre) for centre in now.board.centres]
        self._urgency = _IN_SPRING if now.season == SPRING else 1.0
        if now.board.rules.victory_after_any_move and self._is_nearly_won():
            self._urgency = 1.0
        self.stranded = [
            province
            for province in now.pieces[power]
            if now.at[province].kind == ARMY and self.is_stranded(province)
        ]
        self._grounds: dict[tuple[str, str], float] = {}
        self._odds: dict[str, Odds] = {}

    def _prizes(self) -> dict[str, float]:
        now, held = self.now, self.now.centre_counts
        modest = _MODEST * now.board.variant.victory
        envy = {power: max(count / modest, 1.0) for power, count in held.items()}
        envy[self.power] = _DEFENCE
        return {
            centre: (envy[now.owners[centre]] if centre in now.owners else 1.0)
            * (_HOME if now.homes.get(centre) == self.power else 1.0)
            for centre in now.board.centres
        }

    def _want(self, centre: str) -> float:
        """How strongly the centre draws the power's units."""
        now, front = self.now, self.fronts[centre]
        owner = now.owners.get(centre)
        occupant = now.commander(centre) if centre in now.at else None
        if owner == self.power and occupant in (None, owner):
            enemies = [len(pieces) for power, pieces in front.items() if power != owner]
            return self.prizes[centre] * _DANGER * min(max(enemies), 2) if enemies else 0.0
        if occupant == self.power:
            return _DANGER * any(power != occupant for power in front)
        defenders = len(front.get(occupant or owner or NEUTRAL, ())) + (occupant is not None)
        return self.prizes[centre] / (1 + _DETERRENCE * defenders)

    def _is_nearly_won(self) -> bool:
        return max(self.now.centre_counts.values(), default=0) + 2 >= self.now.board.variant.victory

    def is_stranded(self, province: str) -> bool:
        return self.atlas.is_stranded(province, self.power, self.now.owners)

    # Places

    def ground(self, kind: str, place: str) -> float:
        """What it is worth to stand there, for the sake of the turns to come."""
        if (worth := self._grounds.get((kind, place))) is None:
            worth = self._grounds[kind, place] = self._ground(kind, place)
        return worth

    def _ground(self, kind: str, place: str) -> float:
        if kind == ARMY_FLEET:
            province = self.now.board.province_of[place]
            worth = self.ground(ARMY, province)
            if province in self.now.board.seas:
                return worth * _AFLOAT
            return worth * _ASTRAY if self.is_stranded(province) else worth + _LANDING
        pull = sum(map(mul, self._wants, self.atlas.pulls(kind, place)))
        return _GROUND * sqrt(pull) + (self._call_for_ferry(place) if kind == FLEET else 0)

    def _call_for_ferry(self, place: str) -> float:
        """Fleets are drawn to the waters beside a stranded army."""
        if not self.stranded:
            return 0.0
        moves = min(self.atlas.voyages_to(army).get(place, FAR) for army in self.stranded)
        is_ready = self.now.board.rules.army_fleets or place in self.now.board.seas
        return _FERRY / (max(moves, 1) + (not is_ready))

    def stakes(self, province: str) -> tuple[float, float]:
        """What is gained by ending the turn in the province, and by keeping the enemy out."""
        now = self.now
        occupant = now.commander(province) if province in now.at else self.power
        gain = _ADVANCE * (occupant not in (self.power, NEUTRAL))
        if province not in self.prizes:
            return gain, 0.0
        prize = self.prizes[province] * self._urgency
        if (tenure := now.tenures.get(province)) and tenure.power == self.power:
            gain += _SETTLING * tenure.years / (1 + (province in now.homes))
        if now.owners.get(province) == self.power and occupant == self.power:
            return gain, prize
        # A garrison that is beaten is gone for good, whatever the season.
        return gain + (_GARRISON * sqrt(prize) if occupant == NEUTRAL else prize), 0.0

    # Battles

    def odds(self, province: str) -> Odds:
        if (odds := self._odds.get(province)) is None:
            now, front = self.now, self.fronts[province]
            occupant = now.commander(province) if province in now.at else self.power
            is_centre, efforts = province in self.prizes, self._efforts.get(province, {}).items()
            stays = 1.0 if occupant == NEUTRAL else _STAYS_IN_CENTRE if is_centre else _STAYS
            odds = self._odds[province] = _odds(
                _FIGHTS_FOR_CENTRE if is_centre else _FIGHTS,
                0.0 if occupant == self.power else stays,
                0 if occupant == self.power else len(front.get(occupant, ())),
                tuple(len(front[p]) for p in front if p not in (self.power, occupant)),
                max((n for p, n in efforts if p != self.power), default=0),
                _HABIT,
            )
        return odds

    def enemies_beside(self, province: str) -> list[str]:
        front = self.fronts[province]
        return [place for power in front if power != self.power for place in front[power]]

    # Retreats and winters

    def refuge(self, kind: str, place: str) -> float:
        province = self.now.board.province_of[place]
        gain, guard = self.stakes(province)
        return self.ground(kind, place) + gain + guard * (1 - self.odds(province)[0]) / 2

    def need(self, kind: str, place: str, changes: Sequence[Order]) -> float:
        """Centres count for less the more of the power's other units already bear on them."""
        now, atlas = self.now, self.atlas
        units = [
            (unit.kind, unit.place)
            for unit in (*now.at.values(), *now.aboard.values())
            if unit.power == self.power
        ]
        units += [(order.kind, order.place) for order in changes if order.verb == BUILD]
        gone = {(kind, place), *((o.kind, o.place) for o in changes if o.verb != BUILD)}
        others = [atlas.pulls(*unit) for unit in units if unit not in gone]
        crowds = map(sum, zip([1.0] * len(self._wants), *others, strict=True))
        need = sum(map(_share, self._wants, atlas.pulls(kind, place), crowds))
        if kind == ARMY:
            return need
        fleets = sum(other == FLEET for other, _ in units)
        return need * _FLEET_BUILD + _FERRY * (len(self.stranded) > fleets)


def _share(want: float, pull: float, crowd: float) -> float:
    return want * pull / crowd


@cache
def _odds(
    fights: float, stays: float, defenders: int, rivals: tuple[int, ...], lately: int, habit: float
) -> Odds:
    def at_most(strength: int, units: int) -> float:
        counts = range(min(strength, units) + 1)
        return sum(comb(units, n) * fights**n * (1 - fights) ** (units - n) for n in counts)

    odds = []
    for strength in range(MOST_STRENGTH + 2):
        chance = stays * at_most(strength - 1, defenders)
        chance += (1 - stays) * at_most(strength, defenders)
        for units in rivals:
            chance *= at_most(strength, units)
        odds.append(chance + habit * ((strength >= lately) - chance) if lately else chance)
    return tuple(odds)


def chance_at(odds: Odds, strength: float) -> float:
    """A support that may be cut adds only a part of one to the strength."""
    if strength >= MOST_STRENGTH:
        return odds[MOST_STRENGTH]
    whole = int(strength)
    return odds[whole] + (odds[whole + 1] - odds[whole]) * (strength - whole)
