"""Choosing each side's bases among real stars, so that neither end of the board is better."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from grognard.kit.hexes import HexMap, flood

BASES = 3
_CANDIDATES = 13
# On the printed board, in movement points: to the nearest enemy base, and between one's own.
_USUAL_REACH, _USUAL_SPREAD = 9, 4
_LEAST_REACH = 6

Steps = dict[str, dict[str, int]]


class _End(NamedTuple):
    bases: tuple[str, ...]
    spread: list[int]
    """The distances between them, which a defender must cover."""


def fairest(
    board: HexMap, stars: Sequence[str], warplines: Sequence[tuple[str, str]]
) -> tuple[list[str], list[str]]:
    """Northern and southern bases, each with the one nearest to the enemy first.

    The ends are fair when each base has a counterpart that is as far from the enemy's three, and
    each side's are as far apart. Among the fairest, the most like the printed board is taken.
    """
    links = {place: list(near) for place, near in board.neighbours.items()}
    for one, other in warplines:
        links[one].append(other)
        links[other].append(one)
    steps = {star: flood(links, [star]) for star in stars}
    southward = sorted(stars, key=lambda star: (board.hexes[star].southing, star))
    each = min(_CANDIDATES, len(stars) // 2)
    pairs = list(product(_ends(southward[:each], steps), _ends(southward[-each:], steps)))
    alike = [(north, south) for north, south in pairs if north.spread == south.spread]
    north, south = min(alike or pairs, key=lambda ends: _faults(ends[0], ends[1], steps))
    return (
        sorted(north.bases, key=lambda base: _reach(base, south, steps)),
        sorted(south.bases, key=lambda base: _reach(base, north, steps)),
    )


def _ends(stars: Sequence[str], steps: Steps) -> Iterator[_End]:
    for bases in combinations(stars, BASES):
        yield _End(bases, sorted(steps[a][b] for a, b in combinations(bases, 2)))


def _reach(base: str, enemy: _End, steps: Steps) -> list[int]:
    return sorted(steps[base][other] for other in enemy.bases)


def _faults(north: _End, south: _End, steps: Steps) -> tuple[int, int]:
    """How unlike each other the ends are, and how unlike the printed ones."""
    own, other = (
        sorted(_reach(base, enemy, steps) for base in end.bases)
        for end, enemy in ((north, south), (south, north))
    )
    rows = zip([*own, north.spread], [*other, south.spread], strict=True)
    unfair = sum(abs(a - b) for one, two in rows for a, b in zip(one, two, strict=True))
    unfair += 2 * max(0, _LEAST_REACH - own[0][0])  # or whoever moves first would be upon the other
    reach = sum(abs(row[0] - _USUAL_REACH) for row in (*own, *other))
    return unfair, 2 * reach + sum(abs(n - _USUAL_SPREAD) for n in (*north.spread, *south.spread))
