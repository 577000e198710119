"""The drawings: sandalled feet, the club, elves and dwarves, and their gear."""

import re
from functools import cache

from grognard.games.stomp.state import Foot
from grognard.kit.scene import Caption, Figure, Mark
from grognard.kit.svg import circle

# A left foot, with its heel in the hex to the west and its toes in the hex to the east.
_SOLE = (
    "M-50 0C-50 -13 -42 -19 -30 -19C-12 -19 4 -25 22 -25C42 -25 54 -12 54 5C54 18 44 24 28 24"
    "C10 24 0 17 -12 17C-20 17 -24 19 -31 19C-43 19 -50 12 -50 0Z"
)
_INSTEP = (
    "M-45 0C-45 -10 -39 -14 -30 -14C-12 -14 4 -20 20 -20C28 -18 34 -6 35 6C35 14 32 19 24 19"
    "C10 19 2 11 -11 11C-19 11 -24 14 -31 14C-40 14 -45 9 -45 0Z"
)
_STRAPS = "M33 4Q14 -2 2 -21M33 4Q16 7 4 18M-9 -19Q-3 0 -9 16M20 3L-6 0"
_HAIRS = "M-32 -6L-28 -3M-33 3L-29 5M-25 -8L-22 -4M-26 1L-22 2M-25 8L-21 7"
_TOES = ((28, -17.5, 6, 3), (34, -12.6, 7, 3.3), (38, -6.4, 8, 3.7), (40, 0.6, 8.6, 4))
_BIG_TOE = (39, 12, 10.5, 7)
_HALF_WAY = 26


def _oval(x: float, y: float, long: float, short: float) -> str:
    west, east, north, south = x - long, x + long, y - 1.33 * short, y + 1.33 * short
    return (
        f"M{west:g} {y:g}C{west:g} {north:g} {east:g} {north:g} {east:g} {y:g}"
        f"C{east:g} {south:g} {west:g} {south:g} {west:g} {y:g}Z"
    )


def _mirrored(path: str) -> str:
    """For a path of absolute points."""
    return re.sub(r"(-?[\d.]+) (-?[\d.]+)", lambda xy: f"{xy[1]} {-float(xy[2]):g}", path)


def _spear(x: float) -> list[Mark]:
    """Standing aslant in a sandal, with a pennant."""
    return [
        Mark(circle(x, 7.5), "wound"),
        Mark(f"M{x} 0l17 -25", "shaft-edge"),
        Mark(f"M{x} 0l17 -25", "shaft"),
        Mark(f"M{x + 17} -25l13 8l-20 2z", "pennant", "elves"),
    ]


@cache
def sandal(foot: Foot, heel_pinned: bool, toe_pinned: bool) -> Figure:
    toes = (*_TOES, _BIG_TOE)
    nails = (_oval(x + long / 2, y, long / 3.2, short / 1.7) for x, y, long, short in toes)
    layers = [
        (_SOLE, "sole face"),
        *((_oval(*toe), "skin") for toe in toes),
        ("".join(nails), "nail"),
        (_INSTEP, "skin"),
        (_oval(-27, 0, 14, 12), "ankle"),
        (_HAIRS, "fine"),
        (_STRAPS, "strap"),
    ]
    marks = [Mark(path if foot == "left" else _mirrored(path), ink) for path, ink in layers]
    marks.append(Mark(circle(0, 8), "brass"))
    marks += _spear(-_HALF_WAY) * heel_pinned + _spear(_HALF_WAY) * toe_pinned
    letter = foot[0].upper()
    signs = f"{letter}h{'!' * heel_pinned}", f"{letter}t{'!' * toe_pinned}"
    return Figure(tuple(marks), (Caption(0, 4, letter, size=11, ink="stamped"),), signs=signs)


CLUB = Figure(
    (
        Mark("M6 -9l2 -9l5 8zM17 -10l6 -7l0 10zM8 9l3 9l4 -8zM19 10l7 5l-2 -9z", "steel"),
        Mark("M-27 -4Q-8 -3 8 -11C32 -17 32 17 8 11Q-8 3 -27 4Q-32 0 -27 -4Z", "timber face"),
        Mark("M-23 -3v6M-19 -3v6M-15 -3v6M-4 -1l12 -3M2 4l14 2M14 -3q5 -2 6 2", "fine"),
    ),
    facing=-35,
)


def _coil(centre: complex, radius: float) -> list[Mark]:
    turns = circle(centre, radius) + circle(centre + 0.5, radius * 0.55)
    path = f"{turns}M{centre.real:g} {centre.imag + radius:g}q{radius:g} 3 {radius * 1.4:g} -2"
    return [Mark(path, "shaft-edge"), Mark(path, "rope")]


ROPE = Figure(tuple(_coil(0, 10)))

_EARS = "M-6 -4L-16 -9L-7 3ZM6 -4L16 -9L7 3Z"
_HEAD = (Mark(_EARS, "skin"), Mark(circle(-2j, 8), "skin"))
_EYES = Mark(circle(-3 - 2j, 1.1) + circle(3 - 2j, 1.1), "eyes")
_SMILE = Mark("M-3 2q3 2.5 6 0", "fine")
_LOOKS = {
    "elf": (*_HEAD, _EYES, _SMILE, Mark("M-9 -5Q-5 -22 9 -23Q4 -17 9 -5Q0 -9 -9 -5Z", "cap")),
    "gunner": (
        *_HEAD,
        _SMILE,
        Mark("M-9 -4C-9 -19 9 -19 9 -4ZM-1 -15v-7h2v7z", "steel"),
        Mark("M-7 -5h14v4h-14z", "glow"),
    ),
    "dwarf": (
        Mark(circle(-3j, 8.5), "skin"),
        Mark("M-10 -3Q0 3 10 -3Q9 7 0 10Q-9 7 -10 -3Z", "beard"),
        Mark(circle(-3 - 3.5j, 1.1) + circle(3 - 3.5j, 1.1), "eyes"),
        Mark("M-12 -6h3C-9 -19 9 -19 9 -7h3v2h-24z", "brass"),
    ),
}
_SHAFT = "M-17 13v-24"
_GEAR = {
    "elf": (Mark(_SHAFT, "shaft"), Mark("M-17 -22l3.5 11h-7z", "steel")),
    "gunner": (Mark("M-20 10v-20h6v20z", "steel"), Mark(circle(-17 - 12j, 3.6), "glow")),
    "dwarf": (Mark(_SHAFT, "shaft"), Mark("M-26 -8q9 -11 18 0q-9 -4 -18 0z", "steel")),
}


@cache
def elf(kind: str, number: int, move: int, has_rope: bool, is_below: bool) -> Figure:
    """His number is on his chest, and his move on the badge beside it."""
    marks = (
        Mark(circle(1.2 + 1.8j, 18), "tunic shade"),
        Mark(circle(0, 18), "burrow face" if is_below else "tunic face"),
        *_LOOKS[kind],
        *(_coil(-15 + 5j, 7) if has_rope else _GEAR[kind]),
        Mark(circle(15 + 11j, 6.5), "nail"),
    )
    captions = (
        Caption(0, 16.4, str(number), size=10),
        Caption(15, 14.8, str(move), size=10.5, ink="stamped"),
    )
    return Figure(marks, captions)
