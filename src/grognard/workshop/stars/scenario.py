"""A scenario of WarpWar on real stars: its advanced game, on a board made from a star map."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from grognard.engine.codec import Json
from grognard.engine.errors import GrognardError
from grognard.engine.registry import find_game
from grognard.engine.scenario_file_writer import scenario_text
from grognard.kit.hexes import Diagonals, Hex, HexMap, routes
from grognard.kit.words import count
from grognard.workshop.stars.model import StarMap, System
from grognard.workshop.stars.scenario_bases import BASES, fairest

FEWEST_STARS, MOST_STARS = 2 * BASES, 36
# The printed board's proportions: 28 stars with 24 warplines, and at most 4 at one star.
_LINES_A_STAR, _MOST_AT_A_STAR = 24 / 28, 4
_SMALL_LOOP = 4
_HALF_WIDTH, _TOP, _BOTTOM = 11, 12, 52
_LONGEST_NAME = 32


def toml_text(star_map: StarMap) -> str:
    game, systems = find_game("warpwar"), _chosen(star_map)
    model = game.scenarios["advanced"]
    which = "" if len(systems) == len(star_map.systems) else " brightest"
    summary = (
        f"{model.summary} The board holds the {len(systems)}{which} of "
        f"{count(len(star_map.systems), 'real system')}, seen from {star_map.frame} north. "
        f"Source: {star_map.source}. {star_map.credit}"
    )
    data = {**model.data, "map": board_data(star_map, systems)}
    title, summary = _one_line(star_map.title, 100), _one_line(summary, 1000)
    return scenario_text(game, replace(model, title=title, summary=summary, data=data))


def board_data(star_map: StarMap, systems: Sequence[System]) -> dict[str, Json]:
    board = HexMap(_hexes(), Diagonals(0, 0))
    places = _placed(systems, board)
    names = dict(zip(places, _names(systems), strict=True))
    lines = _warplines(dict(zip(places, systems, strict=True)), board, star_map.jump)
    north, south = fairest(board, places, lines)
    return {
        "half_width": _HALF_WIDTH,
        "top": _TOP,
        "bottom": _BOTTOM,
        "north": [names[place] for place in north],
        "south": [names[place] for place in south],
        "warplines": [[names[end] for end in line] for line in lines],
        "stars": {name: place for place, name in names.items()},
    }


def _chosen(star_map: StarMap) -> list[System]:
    """The one at the centre, and the brightest of the rest."""
    if len(star_map.systems) < FEWEST_STARS:
        raise GrognardError(
            f"A board needs {FEWEST_STARS} star systems, and this map has "
            f"{len(star_map.systems)}. Give a larger radius."
        )

    def dimness(system: System) -> float:
        star = system.primary
        if not star.distance:
            return -math.inf
        return (
            math.inf if star.magnitude is None else star.magnitude - 5 * math.log10(star.distance)
        )

    centre, *rest = star_map.systems
    return [centre, *sorted(rest, key=dimness)[: MOST_STARS - 1]]


def _hexes() -> Iterator[Hex]:
    for height in range(_TOP, _BOTTOM + 1):
        for column in range(-_HALF_WIDTH, _HALF_WIDTH + 1):
            if (height - column) % 2 == 0:
                yield Hex(column, (height - column) // 2)


def _placed(systems: Sequence[System], board: HexMap) -> list[str]:
    """Each in the hex nearest its true place that touches no other star, so names stay legible."""
    centres = {name: complex(*place.centre()) for name, place in board.hexes.items()}
    points = [complex(system.position[0], -system.position[1]) for system in systems]
    (middle, size), (origin, spread) = _extent(list(centres.values())), _extent(points)
    scale = min(size.real / (spread.real or 1e-9), size.imag / (spread.imag or 1e-9)) * 0.92
    places = []
    for point in points:
        wanted = middle + (point - origin) * scale
        places.append(min(centres, key=lambda name: abs(centres[name] - wanted)))
        for taken in (places[-1], *board.neighbours[places[-1]]):
            centres.pop(taken, None)
    return places


def _extent(points: Sequence[complex]) -> tuple[complex, complex]:
    """The middle of the box round them, and its width and height."""
    low = complex(min(p.real for p in points), min(p.imag for p in points))
    high = complex(max(p.real for p in points), max(p.imag for p in points))
    return (low + high) / 2, high - low


def _warplines(
    stars: dict[str, System], board: HexMap, jump: float | None
) -> list[tuple[str, str]]:
    """Between the nearest neighbours in three dimensions, and within any jump range.

    None closes a small loop or runs through a third star, which would make the board hard to read.
    """
    pairs = combinations(stars, 2)
    lengths = sorted((math.dist(stars[a].position, stars[b].position), a, b) for a, b in pairs)
    centres = {place: complex(*board.hexes[place].centre()) for place in stars}
    joined: dict[str, list[str]] = {place: [] for place in stars}
    lines: list[tuple[str, str]] = []
    for length, a, b in lengths:
        if length > jump if jump else len(lines) >= _LINES_A_STAR * len(stars):
            break
        is_crowded = max(len(joined[a]), len(joined[b])) >= _MOST_AT_A_STAR
        is_blocked = any(_is_between(centres[a], each, centres[b]) for each in centres.values())
        if not (is_crowded or is_blocked or b in routes(joined, a, _SMALL_LOOP - 1)):
            lines.append((a, b))
            joined[a].append(b)
            joined[b].append(a)
    return lines


def _is_between(start: complex, point: complex, end: complex) -> bool:
    along = (point - start) / (end - start)
    return 0.01 < along.real < 0.99 and abs(along.imag * (end - start)) < 0.5


def _names(systems: Sequence[System]) -> Iterator[str]:
    """A player must be able to tell them apart by typing them."""
    seen = Counter[str]()
    for system in systems:
        name = _one_line(system.name, _LONGEST_NAME) or "Star"
        typed = "".join(filter(str.isalnum, name.casefold()))
        seen[typed] += 1
        yield name if seen[typed] == 1 else f"{name} ({seen[typed]})"


def _one_line(text: str, longest: int) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:longest].strip()
