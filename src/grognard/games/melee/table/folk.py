"""People seen from above and facing east, with what they wear and hold."""

from functools import lru_cache

from grognard.games.melee.data import Shield, Weapon
from grognard.games.melee.table.strokes import Drawing, both, hide, moved, oval
from grognard.kit.scene import Mark

_LONG_EARS = both("M3 4L-5 12L-2 3Z")
_HEAD = oval(1, 5.4)
_HAIR = "M3 -5C-7 -8 -7 8 3 5C0 2 0 -2 3 -5Z"
_HEADS: dict[str, Drawing] = {
    "human": (hide(_HEAD, "flesh"), hide(_HAIR, "bark")),
    "elf": (hide(_LONG_EARS, "flesh"), hide(_HEAD, "flesh"), hide(_HAIR, "straw")),
    "dwarf": (hide("M2 -6Q11 -5 14 0Q11 5 2 6Z", "rust"), hide(_HEAD, "straw")),
    "halfling": (hide(_HEAD, "flesh"), hide(both(oval(-1 + 2.6j, 3)) + oval(-3, 3), "rust")),
    "orc": (
        hide(both("M5 1.5L10 4L4 4Z"), "ivory"),
        hide(_HEAD, "olive"),
        hide(oval(-2, 4, 1.6), "soot"),
    ),
    "hobgoblin": (hide(_LONG_EARS, "amber"), hide(_HEAD, "amber")),
    "goblin": (hide(both("M4 3L-1 14L-2 3Z") + "M5 -2L11 0L5 2Z", "jade"), hide(_HEAD, "jade")),
}
_STATURES = {"halfling": 0.85, "goblin": 0.9}


def _haft(start: float, end: float) -> Mark:
    return hide(f"M{start} -1.1L{end} -1.1L{end} 1.1L{start} 1.1Z", "oak")


def _blade(length: float) -> Drawing:
    edge = f"M3 -1.9L{length - 4} -1.9L{length} 0L{length - 4} 1.9L3 1.9Z"
    return Mark(edge, "steel"), hide("M2 -4L4 -4L4 4L2 4Z", "straw")


def weapon(arm: Weapon) -> Drawing:
    """With its grip at the origin, pointing east."""
    is_great = arm.hands == 2
    if arm.sort == "axe":
        bit = "M11 0L9 -7Q15 -10 20 -6L16 0Z"
        return _haft(-3, 18), Mark(both(bit) if is_great else bit, "steel")
    if arm.sort == "club":
        return _haft(-3, 13), hide(oval(14, 4.6, 3.8), "slate")
    if arm.sort == "pole":
        bit = "M11 0L10 -7L17 -7L15 0Z" * (not arm.thrown)
        return _haft(-22 if is_great else -12, 16), Mark(f"{bit}M14 0L17 -3L25 0L17 3Z", "steel")
    if arm.sort == "bow":
        stave = hide("M2 -15Q18 0 2 15Q12 0 2 -15Z", "oak")
        return Mark("M2 -15L-3 0L2 15M-3 0L17 0M14 -2L17 0L14 2", "fine"), stave
    if arm.sort == "crossbow":
        prod = Mark("M7 -10Q19 0 7 10Q13 0 7 -10Z", "steel")
        return Mark("M7 -10L1 0L7 10", "fine"), _haft(-4, 16), prod
    if arm.is_missile:
        return Mark("M0 0Q5 -5 10 0Q5 5 0 0" * (arm.sort == "sling"), "fine"), hide(
            oval(9, 3), "slate"
        )
    return _blade(13 if arm.is_knife else 25 if is_great else 20)


def shield(board: Shield) -> Drawing:
    reach = 6.5 if board.stops < 2 else 9.5
    return Mark(oval(0, 4.2, reach), "buckler"), hide(oval(0.5, 1.8), "straw")


def item(thing: Weapon | Shield) -> Drawing:
    return weapon(thing) if isinstance(thing, Weapon) else shield(thing)


@lru_cache(maxsize=256)
def person(
    kind: str, armour: int, right: Weapon | None, left: Weapon | Shield | None, is_down: bool
) -> Drawing:
    """`armour` is the hits that it stops. One who is down lies at full length."""
    coat = ("linen", "oak", "oak", "slate", "slate", "silver")[min(armour, 5)]
    head = _HEADS.get(kind, _HEADS["human"])
    if is_down:
        legs, arms = both("M-5 1L-20 3L-19 8L-3 6Z"), both("M7 5L2 15L-1 13L2 4Z")
        body = hide(legs, "bark"), hide(arms, "flesh"), hide(oval(1, 9, 7), coat)
        held = moved(weapon(right), 14j, 0.8) if right else ()
        return *held, *body, *moved(head, 12)
    is_aimed = bool(right and right.sort in ("bow", "crossbow"))
    grip = 7 + 1j if is_aimed else 3 + 9j
    marks = (
        hide(oval(-4, 6.5, 12.5), coat),
        *(moved(weapon(right), grip, turn=0 if is_aimed else -14) if right else ()),
        hide(oval(grip, 2.5) + oval(3 - 9j, 2.5), "flesh"),
        *(moved(shield(left), 6 - 10j, turn=-32) if isinstance(left, Shield) else ()),
        *(moved(weapon(left), 3 - 9j, turn=10) if isinstance(left, Weapon) else ()),
        *moved(head, -4),
    )
    return moved(marks, scale=_STATURES.get(kind, 1))
