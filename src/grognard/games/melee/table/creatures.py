"""The nine Hymenopterans and the beasts, seen from above and facing east."""

from functools import lru_cache

from grognard.games.melee.data import Kind, Weapon
from grognard.games.melee.table import folk
from grognard.games.melee.table.strokes import Drawing, both, hide, limbs, moved, oval
from grognard.kit.scene import Mark

_LEGS = "M3 2L8 10L13 12M0 2L0 11L-3 16M-2 2L-9 9L-15 12"
_LONG_LEGS = "M10 4L18 15L27 18M4 4L3 16L8 20M-2 4L-10 17L-20 20"


def _head(x: float, size: float, hue: str) -> Drawing:
    feelers = limbs("M3 2L8 4L11 2")
    marks = feelers, hide(oval(0, 5, 4.6), hue), Mark(both(oval(1.8 + 2.6j, 1.5)), "eyes")
    return moved(marks, x, size)


def _bands(*places: tuple[float, float]) -> Mark:
    return Mark("".join(f"M{x} {-y}Q{x - 4} 0 {x} {y}" for x, y in places), "limb")


def _ant(hue: str) -> Drawing:
    return limbs(_LEGS), hide(oval(-11, 8, 6), hue), hide(oval(0, 5.5, 4), hue), *_head(8, 1, hue)


_DRAWINGS: dict[str, Drawing] = {
    "worker": (
        limbs(_LONG_LEGS),
        hide(oval(-22, 22, 15), "straw"),
        _bands((-10, 12), (-20, 14), (-30, 13)),
        hide(oval(7, 12, 9), "straw"),
        hide(both("M30 4Q42 12 46 3Q39 7 33 1Z"), "ivory"),
        *_head(26, 1.5, "straw"),
    ),
    "low render": (
        limbs(_LEGS),
        hide(both("M5 4Q12 19 22 5L17 8L17 4L13 7L11 2Z"), "ivory"),
        hide(oval(-5, 12, 9), "rust"),
        _bands((-2, 8), (-8, 8)),
        hide(oval(7, 5, 6), "rust"),
        Mark(both(oval(9 + 3j, 1.4)), "eyes"),
    ),
    "phlanx": (
        limbs(_LONG_LEGS),
        hide("M4 -11Q-24 -19 -45 0Q-24 19 4 11Z", "slate"),
        Mark("M2 0L-43 0", "limb"),
        _bands((-12, 13), (-25, 11)),
        hide("M24 -4L50 0L24 4Z" + both("M18 10L39 13L22 5Z"), "ivory"),
        hide("M2 -10L14 -18Q31 0 14 18L2 10Z", "slate"),
        Mark(both(oval(18 + 6j, 2)), "eyes"),
    ),
    "termagant": (
        limbs(_LEGS),
        hide("M-3 0Q-10 -9 -22 0Q-10 9 -3 0Z", "jade"),
        hide("M1 3L6 13Q19 13 25 3Q17 9 8 8L4 2Z", "ivory"),
        hide(oval(0, 6, 3.4), "jade"),
        *_head(8, 0.9, "jade"),
    ),
    "plunge": (
        hide("M-15 -2L-23 0L-15 2Z", "ivory"),
        hide(oval(-9, 8, 5), "straw"),
        _bands((-6, 4.4), (-10, 4.6)),
        Mark(both("M3 2C9 14 -2 24 -8 20C-10 14 -4 6 3 2Z"), "wing"),
        hide(oval(2, 5, 4), "soot"),
        *_head(10, 0.9, "straw"),
    ),
    "myrmidon": (*_ant("violet"), _bands((-8, 5.4), (-13, 5))),
    "basic": (
        limbs("M-3 2L0 10L4 13M-5 2L-7 10L-11 13M-7 2L-13 6L-17 7M12 3L17 9L21 8"),
        hide(oval(-11, 6, 4), "ivory"),
        hide(oval(4, 10, 9), "rose"),
        Mark("M-6 0L10 0" + both("M-2 6Q1 1 3 5Q6 7 7 3"), "fine"),
        Mark(both(oval(11.5 + 3.4j, 1.5)), "eyes"),
    ),
    "spyder": (
        limbs("M22 3L34 16L46 12M18 4L22 19L34 20M12 4L2 18L-10 20M8 3L-18 17L-42 18"),
        hide(oval(-20, 19, 12), "soot"),
        hide("M-34 0L-27 -5L-20 0L-27 5Z", "amber"),
        hide(oval(15, 15, 8), "soot"),
        hide(both("M33 2L42 3L34 6Z"), "ivory"),
        hide(oval(31, 6), "soot"),
        hide(both(oval(33 + 2.6j, 1.7)), "amber"),
    ),
    "gantua": (
        limbs("M8 14L18 27L30 29M-4 18L-4 35L4 40M-16 16L-27 30L-37 33"),
        hide(both("M20 12Q40 24 47 3L41 8L38 4L34 9L26 4Z"), "ivory"),
        hide(oval(-11, 25, 24), "amber"),
        Mark("M10 0L-36 0", "limb"),
        hide(both("M-3 9L-13 12L-4 16ZM-17 7L-27 10L-18 14Z"), "ivory"),
        hide(oval(12, 9, 18), "amber"),
        hide(oval(23, 7, 10), "rust"),
        Mark(both(oval(26 + 5j, 2)), "eyes"),
    ),
    "wolf": (
        hide(
            "M-12 -2Q-19 -5 -23 3Q-17 3 -12 2Z" + both(oval(6 + 6j, 4, 2) + oval(-9 + 6j, 4, 2)),
            "slate",
        ),
        hide(oval(-2, 12, 6), "slate"),
        hide("M8 -4L5 -8L12 -5L22 -1L22 1L12 5L5 8L8 4Z", "silver"),
        Mark(both(oval(14 + 2j, 1)) + oval(21.5, 1.3), "eyes"),
    ),
    "bear": (
        hide(both(oval(9 + 11j, 6, 3.6) + oval(-12 + 11j, 5, 3.6)), "bark"),
        hide(oval(-4, 15, 12) + both(oval(9 + 6j, 2.8)), "bark"),
        hide(oval(12, 7, 6.4), "bark"),
        hide(oval(18, 3.6, 3), "oak"),
        Mark(both(oval(14 + 3j, 1)), "eyes"),
    ),
    "giant snake": (
        Mark(_COILS := "M-19 4C-14 -18 -6 -16 -7 0C-8 18 3 18 3 4C3 -4 7 -2 12 0", "coil"),
        Mark(_COILS, "coil scales"),
        Mark("M18 0L22 0L24 -2M22 0L24 2", "fine"),
        hide(oval(14, 6, 4.4), "jade"),
        Mark(both(oval(16 + 2j, 1)), "eyes"),
    ),
    "gargoyle": (
        hide(both("M3 4L9 19Q2 15 -3 21Q-6 14 -14 15Q-9 9 -7 3Z") + "M-8 -2L-21 0L-8 2Z", "soot"),
        hide(oval(-1, 9, 6), "slate"),
        hide(both("M10 4L19 6L12 1Z"), "ivory"),
        hide(oval(9, 5), "slate"),
    ),
    "giant": (
        hide("M4 21L38 5Q48 9 42 18L5 26Z", "oak"),
        hide(both(oval(3 + 23j, 12, 6)), "flesh"),
        hide(oval(-10, 14, 28), "olive"),
        hide(oval(-4, 12), "flesh"),
        hide("M-2 -12C-22 -15 -22 15 -2 12C-7 5 -7 -5 -2 -12Z", "soot"),
    ),
}
_SIZES = {"worker": 2, "phlanx": 2, "spyder": 2, "gantua": 3, "giant": 3}
_STRANGE_BEAST = (
    hide(both(oval(6 + 9j, 5, 3) + oval(-10 + 9j, 5, 3)) + "M-12 -3L-22 0L-12 3Z", "olive"),
    hide(oval(-3, 13, 9), "olive"),
    hide(oval(12, 7, 5), "olive"),
    Mark(both(oval(14 + 2.4j, 1.2)), "eyes"),
)


@lru_cache(maxsize=128)
def creature(name: str, kind: Kind, held: Weapon | None) -> Drawing:
    """A kind of the user's own is a plain ant or a plain beast, as large as it needs to be."""
    if name in _DRAWINGS and _SIZES.get(name, 1) == kind.size:
        body = _DRAWINGS[name]
    else:
        plain = _ant("oak") if kind.family == "hive" else _STRANGE_BEAST
        body = moved(plain, scale=1 if kind.size == 1 else 1.8)
    return *body, *(moved(folk.weapon(held), 4 + 10j, turn=-14) if held else ())
