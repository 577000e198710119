"""What to believe about an Ogre, taking every secret table that fits the view as equally likely.

`seat` is always the Ogre's owner. Where the view hides nothing of it, the answers are the truth.
"""

from collections import Counter
from dataclasses import replace

from grognard.engine.dice import Dice
from grognard.games.ogre import evidence, secrecy
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import Book, Papers, Position, Seat, State, View, code_of


def _evidence(setting: Setting, view: Position, seat: Seat) -> evidence.Evidence | None:
    if not secrecy.is_veiled(view, seat) or view.ogres[seat].status != "active":
        return None
    assert isinstance(view, View)
    return evidence.about(setting, view, seat)


def intact(setting: Setting, view: Position, seat: Seat) -> dict[str, float]:
    """For each weapon that the Ogre was built with, the chance that it can still fire."""
    known = _evidence(setting, view, seat)
    if known is None:
        weapons = view.ogres[seat].weapons
        return {name: float(name in weapons) for name in setting.new_ogre(seat).weapons}
    chances = {name: known.chance(tables) for name, tables in known.unhit.items()}
    for code in known.stock:
        # Nobody is told which missile was launched, so they share the doubt.
        names = known.kinds[code]
        left = sum(map(known.chance, known.at_least(code)[1:]))
        unhit = sum(chances[name] for name in names)
        chances |= {name: chances[name] * min(1, left / unhit) for name in names if unhit}
    return chances


def treads(setting: Setting, view: Position, seat: Seat) -> dict[int, float]:
    """The chance of each number of treads that the Ogre could have."""
    known = _evidence(setting, view, seat)
    if known is None:
        return {view.ogres[seat].treads: 1.0}
    return {left: p for left, tables in sorted(known.treads.items()) if (p := known.chance(tables))}


def expected_treads(setting: Setting, view: Position, seat: Seat) -> float:
    return sum(left * chance for left, chance in treads(setting, view, seat).items())


def fill_in(setting: Setting, view: View, state: State, dice: Dice) -> None:
    """Give a copy of the view a table, and the damage that follows, for each Ogre that it veils."""
    tables, books = tables_for(setting.combat), dict(view.books or {})
    for seat in secrecy.seats_with_tables(view):
        if seat in books:
            continue
        known = evidence.about(setting, view, seat)
        number = tables.one_of(known.possible, dice)
        table = tables.numbered(number)
        ogre = replace(view.ogres[seat], launched=_launched(known, number))
        reckoned, damage = secrecy.reckon(setting, ogre, seat, view.shots, table)
        books[seat] = Book(table, damage)
        if ogre.status != "destroyed":
            state.ogres[seat] = reckoned
        if seat == view.active and view.phase == "fire":
            state.fired = _fired(known, view, reckoned.weapons)
    shots = {str(number): shot for number, shot in enumerate(view.shots, 1)}
    state.papers = Papers(shots, view.paces or {}, books)


def _launched(known: evidence.Evidence, table: int) -> tuple[str, ...]:
    launched: list[str] = []
    for code in known.stock:
        left = sum(tables >> table & 1 for tables in known.at_least(code)[1:])
        unhit = [name for name in known.kinds[code] if known.unhit[name] >> table & 1]
        launched += unhit[: len(unhit) - left]
    return tuple(launched)


def _fired(known: evidence.Evidence, view: View, weapons: tuple[str, ...]) -> frozenset[str]:
    """Guns enough to have made this turn's attacks, with as few missiles as may be."""
    guns = {
        code: [name for name in names if name in weapons]
        for code, names in known.kinds.items()
        if code not in known.stock
    }
    have = Counter(map(code_of, weapons))
    salvos = known.salvos(evidence.last_salvo(view.shots, known.seat, view.turn))
    needs = [dict(zip(known.kinds, salvo, strict=True)) for salvo in salvos]
    fitting = [need for need in needs if all(need[code] <= have[code] for code in guns)]
    need = min(fitting, key=lambda need: sum(need[code] for code in known.stock), default={})
    return frozenset(name for code, names in guns.items() for name in names[: need.get(code, 0)])
