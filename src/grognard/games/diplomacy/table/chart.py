"""The printed map: one of our pictures or, for a variant with none, a diagram of its borders."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from grognard.engine.codec import Json
from grognard.engine.errors import DataError, quoted
from grognard.games.diplomacy.board import ARMY, BUILT_IN, FLEET, Board, built_in
from grognard.games.diplomacy.table.diagram import diagram
from grognard.kit.scene import Caption, Cell, Chart, Mark
from grognard.kit.svg import circle

# Each within a circle of radius 13: a shield, and a ship under sail.
_TOKENS = {
    ARMY: "M-9.5-9Q0-13 9.5-9V0Q9.5 8 0 12.5Q-9.5 8-9.5 0Z",
    FLEET: "M-13-3H-6L0-13L6-3H13Q12 7 7 9.5H-7Q-12 7-13-3Z",
}
_COAST_RADIUS = 12
_LEADING = 1.05


class Atlas(NamedTuple):
    chart: Chart
    units: dict[str, complex]
    """By place."""
    dislodged: dict[str, complex]
    centres: dict[str, complex]


def check(board: Board) -> None:
    name = board.variant.picture
    if name and name not in BUILT_IN:
        raise DataError(f'must be {", ".join(BUILT_IN)} or "", not {quoted(name)}', "picture")
    if name and (odd := board.province_of.keys() ^ built_in(name).province_of.keys()):
        problem = f'does not fit the provinces, at {min(odd)}. Make it "" to have a diagram drawn'
        raise DataError(problem, "picture")


@lru_cache(maxsize=16)
def atlas(board: Board) -> Atlas:
    picture = _picture(board.variant.picture) if board.variant.picture else diagram(board)
    provinces = picture["provinces"]
    units = {code: complex(*each["unit"]) for code, each in provinces.items()}
    units |= {place: complex(*point) for place, point in picture["coasts"].items()}
    dislodged = {code: complex(*each["dislodged"]) for code, each in provinces.items()}
    # A centre that a variant has added to one of our pictures borrows the dislodged unit's place.
    centres = {
        c: complex(*provinces[c].get("centre", provinces[c]["dislodged"])) for c in board.centres
    }
    cells = [
        Cell(
            code,
            units[code].real,
            units[code].imag,
            "sea" if code in board.seas else "land",
            board.name(code) + ", a supply centre" * (code in centres),
            shape=each["shape"],
        )
        for code, each in sorted(provinces.items(), key=lambda item: item[0] not in board.seas)
    ]
    for place in picture["coasts"]:
        at, province = units[place], board.province_of[place]
        shape = circle(at, _COAST_RADIUS)
        cells.append(
            Cell(place, at.real, at.imag, "coast", board.name(place), shape=shape, within=province)
        )
    inks = ("routes", "impassable", "lakes", "shore")
    marks = tuple(Mark(picture[ink], ink) for ink in inks if picture.get(ink))
    captions = [
        c for code, each in provinces.items() for c in _label(each["label"], code in board.seas)
    ]
    captions += [
        Caption(units[place].real, units[place].imag + 3, place[-2:], size=9, ink="coast")
        for place in picture["coasts"]
    ]
    x, y, width, height = picture["box"]
    chart = Chart((x, y, width, height), "", 0, tuple(cells), marks, tuple(captions), _TOKENS)
    return Atlas(chart, units, dislodged, centres)


@cache
def _picture(name: str) -> dict[str, Json]:
    path = files("grognard.games.diplomacy") / "pictures" / f"{name}.json"
    picture: dict[str, Json] = json.loads(path.read_text(encoding="utf-8"))
    return picture


def _label(label: dict[str, Json], is_sea: bool) -> list[Caption]:
    size, angle = label["size"], label.get("angle", 0)
    first, down = complex(label["x"], label["y"]), 1j ** (1 + angle / 90) * size * _LEADING
    points = (first + number * down for number in range(len(label["lines"])))
    return [
        Caption(
            round(at.real, 1), round(at.imag, 1), line, angle, size, "sea" if is_sea else "land"
        )
        for at, line in zip(points, label["lines"], strict=True)
    ]
