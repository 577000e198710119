"""Everything on the floor as a piece: figures with their names and states, bodies, and weapons."""

import cmath
import math
from collections.abc import Collection, Iterator, Mapping

from grognard.games.melee.arena import FACINGS
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.table import cards, creatures, folk, stands
from grognard.games.melee.table.floor import centre
from grognard.games.melee.table.strokes import Drawing, moved, oval
from grognard.kit import scene
from grognard.kit.scene import Caption, Mark, Piece

_COMPASS = dict(zip(FACINGS, ("n", "ne", "se", "s", "sw", "nw"), strict=True))
_WIDEST_TAG = 43
"""Any wider, and it would meet the tag of a figure in the next column."""
_CROSS = Mark("M-9 -9L9 9M9 -9L-9 9", "slain")


def pieces(bout: Bout, waiting: Collection[str], odds: Mapping[str, str]) -> Iterator[Piece]:
    """From the bottom up. `odds` are written over the figures that they name."""
    for n, lying in enumerate(bout.state.dropped):
        drawing = scene.Figure(_lying(bout, lying.item), facing=70 * n - 40, signs=("--+",))
        about = f"{lying.item.capitalize()}, dropped"
        yield Piece(f"dropped-{n}", lying.place, "", "", "", about, figure=drawing)
    codes = _codes(bout)
    here = [each for each in bout if not each.gone]
    for each in sorted(
        here, key=lambda e: (bool(e.mount), e.is_active, e.is_upright, -len(bout.hexes(e)))
    ):
        cells, place = _placing(bout, each)
        yield Piece(
            each.name,
            cells[0],
            each.side,
            each.design.kind,
            codes[each.name],
            cards.description(bout, each),
            status="waiting" if each.name in waiting else "" if each.is_active else "wreck",
            place=place,
            figure=_drawn(bout, each, _signs(each, codes[each.name], len(cells)), odds),
            covers=cells[1:],
        )


def _lying(bout: Bout, item: str) -> Drawing:
    return moved(folk.item(bout.data.weapons.get(item) or bout.data.shields[item]), -6)


def _codes(bout: Bout) -> dict[str, str]:
    """Two characters for each figure on a text map, all different."""
    codes: dict[str, str] = {}
    for figure in bout:
        name = figure.name.upper()
        seconds = name[-1] * name[-1].isdigit() + name[1:] + "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        codes[figure.name] = next(c for s in seconds if (c := name[0] + s) not in codes.values())
    return codes


def _signs(figure: Figure, code: str, size: int) -> tuple[str, ...]:
    if figure.mount:
        return (f"+{code}",)
    if not figure.is_active:
        return (f"x{code.lower()}",) * size
    return code + (_COMPASS[figure.facing] if figure.is_upright else "_"), *[f"({code})"] * (
        size - 1
    )


def _placing(
    bout: Bout, figure: Figure
) -> tuple[tuple[str, ...], tuple[float, float, float] | None]:
    """Its cells, and its offset and scale. A rider is clicked in his mount's second hex."""
    hexes = bout.hexes(figure)
    if figure.mount:
        points = [centre(bout.arena.hexes[name]) for name in hexes]
        seat = (
            sum(points) / 2 if len(hexes) == 2 else (2 * points[0] + sum(points)) / (2 + len(hexes))
        )
        return hexes[-1:], ((seat - points[-1]).real, (seat - points[-1]).imag, 0.8)
    crowd = [e for e in bout.on_the_floor() if e.is_active and figure.place in bout.hexes(e)]
    if len(hexes) > 1 or len(crowd) < 2 or figure not in crowd:
        return hexes, None
    shift = cmath.rect(15, math.tau * (crowd.index(figure) / len(crowd) + 0.6))
    return hexes, (shift.real, shift.imag, 0.68)


def _likeness(bout: Bout, figure: Figure) -> Drawing:
    data, kind, name = bout.data, bout.kind(figure), figure.design.kind
    if kind.family != "folk":
        return creatures.creature(name, kind, bout.weapon(figure))
    armour = data.armour.get(figure.design.armour)
    left = data.shields.get(figure.shield) or data.weapons.get(figure.shield)
    is_down = figure.posture == "prone" or not figure.is_active
    return folk.person(name, armour.stops if armour else 0, bout.weapon(figure), left, is_down)


def _drawn(
    bout: Bout, figure: Figure, signs: tuple[str, ...], odds: Mapping[str, str]
) -> scene.Figure:
    kind, angle = bout.kind(figure), 60 * FACINGS.index(bout.body(figure).facing) - 90
    askew = stands.heading(kind.size)[1]
    marks: list[Mark] = []
    if figure.mount:
        marks.append(Mark(oval(0, 18), "stand saddle face"))
    elif figure.is_active:
        rider = bout.rider(figure)
        is_wide = "writhing" in kind.traits or bool(rider and bout.fights(rider))
        marks += stands.stand(kind.size, bout.has_a_front(figure), is_wide)
    marks += [Mark(oval(-3 + 4j, 17), "altitude")] * (figure.posture == "flying")
    # A body of three hexes points at its head's corner of the triangle.
    is_labelled_behind = kind.size == 1 and figure.is_active and not figure.mount
    marks += moved(_likeness(bout, figure), 2 * is_labelled_behind, turn=askew)
    for n, name in enumerate(figure.load):
        marks += moved(_likeness(bout, bout[name]), -8 - 13 * n, 0.8, 90)
    if figure.is_active:
        underfoot = [each.item for each in bout.state.dropped if each.place == figure.place]
        marks += moved(_lying(bout, underfoot[0]), -16, 0.7, 90) if underfoot else ()
    marks += [_CROSS] * (figure.st < 1)
    bars, captions = _tags(bout, figure, angle, odds.get(figure.name, ""))
    return scene.Figure((*marks, *bars), captions, angle, signs)


def _tags(
    bout: Bout, figure: Figure, angle: float, odds: str
) -> tuple[Drawing, tuple[Caption, ...]]:
    """Upright words on bars, inside the rim. The name goes at the back, clear of the weapon."""
    size = bout.kind(figure).size
    tail = cmath.rect(-stands.heading(size)[0], math.radians(angle)) if size == 2 else 0j
    is_southward = 0 < angle < 180 and (figure.is_upright or size == 2)
    back = (-1j if is_southward else 1j) * (24 if size == 3 else 15)
    side = bout.setting.seats.index(figure.side)
    name = f"{figure.name}\N{MIDDLE DOT}{figure.st}" if figure.is_active else figure.name
    tags = [(name, tail + back, 9.0, f"name-{side}")]
    # The other tag goes at the head. A rider's is on his back, clear of his mount's.
    fore = -tail - back * (0.4 if size == 2 else 0.2 if figure.mount else 0.7 if odds else 1)
    if odds:
        tags.append((odds, fore, 12, "odds"))
    elif figure.st > 0 and not figure.brawl and (state := next(cards.badges(bout, figure), "")):
        tags.append((state.upper(), fore, 7.5, "state"))
    bars: list[Mark] = []
    captions = []
    for text, spot, tallest, ink in tags:
        breadth = len(text) * (0.56 if text.isupper() else 0.46)
        height = round(min(tallest, _WIDEST_TAG / breadth), 1)
        half = max(1, breadth * height / 2 - 3)
        bars += moved([Mark(f"M{-half:.1f} 0L{half:.1f} 0", f"tag {ink}")], spot)
        x, y = round(spot.real, 1), round(spot.imag + height * 0.35, 1)
        captions.append(Caption(x, y, text, size=height, ink=f"tag {ink}"))
    return moved(bars, turn=-angle), tuple(captions)
