"""Which secret tables fit all that an Ogre has been seen to suffer and to do.

Sets of tables are bit masks, so all 162,000 are weighed at once. A table is ruled out if on it the
Ogre would have lacked the treads for a move, or the guns for a turn's fire, or would be dead.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, product
from math import prod

from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import TREADS, Seat, Shot, View, code_of

# How many weapons of each kind, in the order of `Evidence.kinds`.
Salvo = tuple[int, ...]

# An Ogre with more ways than this to combine its guns gives nothing away by firing.
_MOST_COMBINATIONS = 1_000


@dataclass
class Evidence:
    setting: Setting
    seat: Seat
    possible: int
    unhit: dict[str, int]
    """For each weapon, the tables on which no shot has hit it."""
    treads: dict[int, int]
    """For each number of treads, the tables that leave so many."""
    kinds: dict[str, list[str]]
    """The weapons that can harm an Ogre, by kind."""
    stock: dict[str, list[int]]
    """For each kind of missile, the tables on which it could still have 0, 1, 2... or more."""

    def chance(self, tables: int) -> float:
        return (tables & self.possible).bit_count() / self.possible.bit_count()

    def at_least(self, code: str) -> list[int]:
        """The tables on which 0, 1, 2... or more weapons of the kind can fire."""
        counts = [self.possible]
        for name in self.kinds[code]:
            whole = self.unhit[name]
            counts = [counts[0]] + [
                more | (fewer & whole) for fewer, more in zip(counts, [*counts[1:], 0], strict=True)
            ]
        if code in self.stock:
            return [a & b for a, b in zip(counts, self.stock[code], strict=True)]
        return counts

    def salvos(self, shots: Iterable[Shot]) -> list[Salvo]:
        """The leanest sets of weapons that could have made these attacks in one turn."""
        calls = tuple((shot.target, shot.odds, shot.strength, shot.range) for shot in shots)
        built = tuple((code, len(names)) for code, names in self.kinds.items())
        return _salvos(self.setting, built, calls)

    def narrow(self, tables: int) -> None:
        # Only a state that no play could reach leaves nothing; it must still be playable.
        self.possible = self.possible & tables or self.possible

    def suffer(self, shot: Shot) -> None:
        hit = tables_for(self.setting.combat).hit_by(shot)
        if shot.target != TREADS:
            self.unhit[shot.target] ^= self.unhit[shot.target] & hit
            return
        after: dict[int, int] = {}
        for left, tables in self.treads.items():
            struck = tables & hit
            for now, some in ((max(0, left - shot.strength), struck), (left, tables ^ struck)):
                if some:
                    after[now] = after[now] | some if now in after else some
        self.treads = after

    def move(self, points: int) -> None:
        mark = self.setting.data.marks[self.setting.marks[self.seat]]
        self.narrow(_any(t for left, t in self.treads.items() if mark.allowance(left) >= points))

    def fire(self, shots: Sequence[Shot]) -> None:
        """A missile is taken to have been spent only where guns could not have done the same."""
        able = [self.at_least(code) for code in self.kinds]
        ways = []
        for salvo in self.salvos(shots):
            tables = self.possible
            for counts, needed in zip(able, salvo, strict=True):
                tables &= counts[needed]
            if tables:
                ways.append((salvo, tables))
        if not ways:
            return
        self.narrow(_any(tables for _, tables in ways))
        for n, code in enumerate(self.kinds):
            if code in self.stock:
                self.stock[code] = [
                    _any(t & able[n][left + s[n]] for s, t in ways if left + s[n] < len(able[n]))
                    for left in range(len(able[n]))
                ]

    def survive(self) -> None:
        armed = (t for name, t in self.unhit.items() if code_of(name) not in self.stock)
        loaded = (self.at_least(code)[1] for code in self.stock)
        self.narrow(_any([*armed, *loaded, *(t for left, t in self.treads.items() if left)]))


def about(setting: Setting, view: View, seat: Seat) -> Evidence:
    """It is shared among callers, and must not be changed."""
    paces = (view.paces or {}).get(seat, {})
    return _weigh(setting, seat, view.shots, frozenset(paces.items()))


@lru_cache(maxsize=8)
def _weigh(
    setting: Setting, seat: Seat, shots: tuple[Shot, ...], paces: frozenset[tuple[str, int]]
) -> Evidence:
    every, new = tables_for(setting.combat).every, setting.new_ogre(seat)
    kinds: dict[str, list[str]] = {}
    for name in new.weapons:
        if not setting.weapons[name].antipersonnel:
            kinds.setdefault(code_of(name), []).append(name)
    stock = {
        code: [every] * (len(names) + 1)
        for code, names in kinds.items()
        if setting.weapon_kinds[code].one_shot
    }
    unhit = dict.fromkeys(new.weapons, every)
    evidence = Evidence(setting, seat, every, unhit, {new.treads: every}, kinds, stock)
    pace_after = dict(paces)
    for number, shot in enumerate(shots, 1):
        if shot.at == seat:
            evidence.suffer(shot)
        elif not shot.is_ram and not _same_salvo(shots, number):
            evidence.fire(last_salvo(shots[:number], seat, shot.turn))
        if points := pace_after.get(str(number)):
            evidence.move(points)
    evidence.survive()
    return evidence


def _same_salvo(shots: Sequence[Shot], number: int) -> bool:
    """Whether the shot with this number is followed by another of the same fire phase."""
    this, following = shots[number - 1], shots[number : number + 1]
    return any(
        (each.turn, each.at, each.is_ram) == (this.turn, this.at, False) for each in following
    )


def last_salvo(shots: Sequence[Shot], seat: Seat, turn: int) -> list[Shot]:
    """The attacks that the seat made in this turn, if they are the last that were called."""
    runs = groupby(reversed(shots), lambda s: s.turn == turn and s.at != seat and not s.is_ram)
    return next((list(run) if own else [] for own, run in runs), [])


def _any(sets: Iterable[int]) -> int:
    union = 0
    for tables in sets:
        union |= tables
    return union


@lru_cache(maxsize=256)
def _salvos(
    setting: Setting,
    built: tuple[tuple[str, int], ...],
    calls: tuple[tuple[str, str, int, int], ...],
) -> list[Salvo]:
    if prod(number + 1 for _, number in built) > _MOST_COMBINATIONS:
        return []
    weapons = [setting.weapon_kinds[code] for code, _ in built]
    limits = [number for _, number in built]
    found: list[Salvo] = [(0,) * len(built)]
    for target, odds, called, distance in calls:
        bearing = (n * (w.range >= distance) for w, n in zip(weapons, limits, strict=True))
        fitting = []
        for guns in product(*(range(number + 1) for number in bearing)):
            attack = sum(w.attack * n for w, n in zip(weapons, guns, strict=True))
            if target == TREADS:
                fits = sum(guns) == 1 and attack == called
            else:
                fits = setting.combat.column(attack, setting.weapons[target].defence).odds == odds
            if fits and attack:
                fitting.append(guns)
        totals = (
            tuple(map(sum, zip(a, b, strict=True))) for a, b in product(found, _lean(fitting))
        )
        found = _lean(total for total in totals if _within(total, limits))
    return found


def _within(salvo: Sequence[int], limits: Sequence[int]) -> bool:
    return all(number <= limit for number, limit in zip(salvo, limits, strict=True))


def _lean(salvos: Iterable[Salvo]) -> list[Salvo]:
    """Those that have no weapon to spare."""
    lean: list[Salvo] = []
    for salvo in sorted(set(salvos)):
        if not any(_within(smaller, salvo) for smaller in lean):
            lean.append(salvo)
    return lean
