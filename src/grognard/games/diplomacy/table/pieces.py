"""The units, the centres and the powers' colours on the map."""

from collections import Counter
from collections.abc import Iterable, Iterator

from grognard.games.diplomacy.board import ARMY, Unit
from grognard.games.diplomacy.seasons import years_to_adopt
from grognard.games.diplomacy.situation import Situation
from grognard.games.diplomacy.table.chart import atlas
from grognard.games.diplomacy.telling import NOUNS
from grognard.games.diplomacy.variant import NEUTRAL
from grognard.kit.scene import Caption, Mark, Piece, Token
from grognard.kit.svg import circle, polyline

# An army stands on its fleet's deck.
_ABOARD, _BENEATH = -9j, 9j


def seat_of(power: str) -> str:
    return "" if power == NEUTRAL else power.lower()


def spot(unit: Unit, province: str, *, dislodged: bool = False) -> str:
    return f"{'dislodged-' * dislodged}{unit.kind}-{province}"


def pieces(now: Situation, waiting: Iterable[str] = ()) -> Iterator[Piece]:
    """`waiting` holds the provinces whose pieces still need an order."""
    points, due = atlas(now.board), set(waiting)
    for province in sorted(now.at):
        is_due = province in due and not now.retreats
        yield from _stack(now, province, now.units_in(province), 0j, is_due=is_due)
    for province, retreat in sorted(now.retreats.items()):
        aside = points.dislodged[province] - points.units[retreat.place]
        yield from _stack(now, province, retreat.units, aside, is_due=province in due)


def _stack(
    now: Situation, province: str, units: tuple[Unit, ...], aside: complex, *, is_due: bool
) -> Iterator[Piece]:
    board, is_pair = now.board, len(units) > 1
    for unit in reversed(units):
        scale = (0.78 if aside else 1) * (0.9 if is_pair else 1)
        shift = aside + (_ABOARD if unit.kind == ARMY else _BENEATH) * scale * is_pair
        whose = "A neutral" if unit.power == NEUTRAL else f"{unit.power}'s"
        how = ", in an army/fleet" * is_pair + ", dislodged" * bool(aside)
        yield Piece(
            spot(unit, province, dislodged=bool(aside)),
            units[-1].place,
            seat_of(unit.power),
            unit.kind,
            "" if unit.power == NEUTRAL else board.variant.powers[unit.power].letter,
            f"{whose} {NOUNS[unit.kind]} in {board.name(unit.place)}{how}",
            status="waiting" if is_due and unit is units[0] else "",
            token=Token(round(shift.real, 1), round(shift.imag, 1), scale, is_shaken=bool(aside)),
        )


def centres(now: Situation) -> tuple[list[Mark], list[Caption]]:
    """A home centre is a star in its power's colour. One being adopted shows its count of years."""
    marks, counts = [], []
    for centre, at in atlas(now.board).centres.items():
        if tenure := now.tenures.get(centre):
            marks.append(Mark(circle(at, 9), "centre", seat_of(tenure.power)))
            years = f"{tenure.years}/{years_to_adopt(now, centre)}"
            counts.append(Caption(at.real, at.imag + 3.4, years, size=9.5, ink="count"))
        elif centre in now.homes:
            star = (at - 1j * (3.3 if n % 2 else 7.5) * 1j ** (n * 0.4) for n in range(10))
            marks.append(Mark(polyline(star) + "Z", "centre", seat_of(now.homes[centre])))
        else:
            marks.append(Mark(circle(at, 4.5), "centre"))
    return marks, counts


def tints(now: Situation) -> dict[str, str]:
    """A centre has its owner's colour. Other land goes with the centres around it."""
    board, found = now.board, dict(now.owners)
    natives = {land: name for name, p in board.variant.powers.items() for land in p.lands.split()}
    for land in board.army.keys() - set(board.centres):
        around = Counter(now.owners[each] for each in board.army[land] if each in now.owners)
        native = natives.get(land)
        keeps_it = native and (around[native] or (not around and now.centre_counts[native]))
        is_ringed = len(around) == 1 and (native or around.total() > 1)
        if power := now.occupier(land) or (keeps_it and native) or (is_ringed and min(around)):
            found[land] = power
    return {land: seat_of(power) for land, power in sorted(found.items())}
