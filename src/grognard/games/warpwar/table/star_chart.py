"""The star map, with its bases and the ships on it."""

import cmath
import math
from dataclasses import replace
from functools import lru_cache

from grognard.games.warpwar import aftermath, campaign, movement
from grognard.games.warpwar.actions import Escape
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.starmap import StarMap
from grognard.games.warpwar.state import View
from grognard.games.warpwar.table import counters, sky
from grognard.games.warpwar.table.icons import ICONS
from grognard.kit.scene import Caption, Cell, Chart, Mark, Piece, Scene
from grognard.kit.svg import circle, polyline
from grognard.kit.words import listed

_SIDE, _MARGIN = 30, 56
_NAME_SIZE, _LONG_NAME = 18, 9
# However many ships share a hex, the middles of the hexes round it stay clear to be clicked.
_WIDEST_STACK, _PITCH = 78, 42


def _centre(stars: StarMap, place: str) -> complex:
    return complex(*stars.hexes[place].centre(_SIDE))


@lru_cache(maxsize=8)
def chart(stars: StarMap) -> Chart:
    cells = tuple(_cell(stars, place) for place in stars.hexes)
    left, top = min(c.x for c in cells) - _MARGIN, min(c.y for c in cells) - _MARGIN
    right, bottom = max(c.x for c in cells) + _MARGIN, max(c.y for c in cells) + _MARGIN
    box = left, top, right - left, bottom - top
    lines = "".join(polyline(_centre(stars, end) for end in line) for line in stars.warplines)
    marks = [sky.dust(box, len(cells)), Mark(lines, "warp-glow"), Mark(lines, "warpline")]
    for place, name in stars.stars.items():
        marks += sky.star(_centre(stars, place), 7, sum(map(ord, name)))
    outline = polyline(cmath.rect(_SIDE, n * math.pi / 3) for n in range(6))
    return Chart(box, f"{outline}Z", 17, cells, tuple(marks), icons=ICONS, ground="space")


def _cell(stars: StarMap, place: str) -> Cell:
    x, y = (round(each, 1) for each in stars.hexes[place].centre(_SIDE))
    if place not in stars.stars:
        return Cell(place, x, y, "space", "empty space")
    name, joined = stars.stars[place], sorted(map(stars.called, far_ends(stars, place)))
    lines = f", with warplines to {listed(joined)}" if joined else ", with no warpline"
    return Cell(place, x, y, "space", name + lines, glyph=name[:4])


def far_ends(stars: StarMap, place: str) -> list[str]:
    return [end for line in stars.warplines if place in line for end in line if end != place]


def draw(setting: Setting, view: View, blank: Scene) -> Scene:
    stars = setting.map
    stacks: dict[str, list[str]] = {}
    for name, ship in view.ships.items():
        if ship.at:
            stacks.setdefault(ship.at, []).append(name)
    owners = {at: side for side in setting.sides for at in setting.bases(view, side)}
    if view.phase == "home":
        owners = dict.fromkeys(owners, "")
    marks = [
        Mark(circle(_centre(stars, at), 42 if at in stacks else 22), "base", side)
        for at, side in owners.items()
    ]
    marks += [
        Mark(circle(_centre(stars, at), 48), "fray") for at in campaign.contested(setting, view)
    ]
    for name, to in escapes(setting, view).items():
        start = _centre(stars, view.ships[name].at)
        heading = _centre(stars, to) - start
        marks += sky.arrow(start + heading / 2, start + heading * 1.2, "beam", view.side, 0)
    return replace(
        blank,
        chart=chart(stars),
        pieces=tuple(p for at, names in stacks.items() for p in _stack(setting, view, at, names)),
        tints={at: side for at, side in owners.items() if side},
        marks=tuple(marks),
        captions=tuple(star_name(stars, at, len(stacks.get(at, ()))) for at in stars.stars),
        focus=(view.battle.at, *stars.neighbours[view.battle.at])
        if escapes(setting, view) and view.battle
        else (),
    )


def escapes(setting: Setting, view: View) -> dict[str, str]:
    """Where each of the seat's ships that must leave the battle will go, as things stand."""
    if view.phase != "damage":
        return {}
    chosen = {each.ship: each.to for each in view.draft if isinstance(each, Escape)}
    return {
        name: chosen.get(name) or movement.refuges(setting, view, name)[0]
        for name in aftermath.leaving(view, view.side)
    }


def _spread(ships: int) -> tuple[int, int, float]:
    """A stack's columns, rows and scale. No counter covers another."""
    columns = math.ceil(math.sqrt(ships))
    scale = min(1.25 if ships == 1 else 0.93, _WIDEST_STACK / _PITCH / columns)
    return columns, math.ceil(ships / columns), round(scale, 2)


def _stack(setting: Setting, view: View, at: str, names: list[str]) -> list[Piece]:
    columns, rows, scale = _spread(len(names))
    pieces = []
    for n, name in enumerate(names):
        row, column = divmod(n, columns)
        across = min(columns, len(names) - row * columns)
        dx, dy = column - (across - 1) / 2, row - (rows - 1) / 2
        piece = counters.counter(setting, view, name, at)
        if view.phase == "move" and view.side == view.active == view.ships[name].side:
            if not movement.points_left(view, name) or movement.is_stopped(setting, view, name):
                piece = replace(piece, status="spent" if name in view.moved else "")
            elif name not in view.moved:
                piece = replace(piece, status="waiting")
        pieces.append(replace(piece, place=(dx * _PITCH * scale, dy * _PITCH * scale, scale)))
    return pieces


def star_name(stars: StarMap, at: str, ships: int) -> Caption:
    """Under the star, or under the ships that hide it, and never off the board."""
    name, centre = stars.stars[at], _centre(stars, at)
    _, rows, scale = _spread(ships or 1)
    size = max(10, round(_NAME_SIZE * min(1, _LONG_NAME / len(name)), 1))
    left, _, width, _ = chart(stars).box
    half = 0.28 * size * len(name)
    x = max(left + half, min(left + width - half, centre.real))
    drop = rows * _PITCH * scale / 2 + 15 if ships else 28
    return Caption(round(x, 1), round(centre.imag + drop, 1), name, size=size, ink="star")
