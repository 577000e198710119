"""What stands and lies in the garden, and the diggings under it."""

from collections.abc import Iterator

from grognard.games.stomp import attacks, marching
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, FEET, GIANT, WALL, Foot, View, number_of
from grognard.games.stomp.table import art
from grognard.games.stomp.table.garden import centre
from grognard.kit.scene import Caption, Mark, Piece
from grognard.kit.svg import circle, polyline
from grognard.kit.words import count, percent

# On the text map. No letter will do, since E7 is a hex.
_SIGNS = {"elf": "#", "gunner": "*", "dwarf": "&"}


def foot_spot(foot: Foot) -> str:
    return f"{foot}-foot"


def pieces(setting: Setting, view: View, waiting: set[str]) -> Iterator[Piece]:
    """The lowest first. `waiting` holds the spots of those who have yet to act."""
    for foot, (heel, toe) in FEET.items():
        pins = "".join(f", {h.split()[1]} pinned" for h in (heel, toe) if h in view.pinned)
        yield Piece(
            foot_spot(foot),
            view.feet[heel],
            GIANT,
            "",
            foot,
            f"The {foot} foot: heel {view.feet[heel]}, toe {view.feet[toe]}{pins}",
            status="waiting" if foot_spot(foot) in waiting else "",
            figure=art.sandal(foot, heel in view.pinned, toe in view.pinned),
            covers=(view.feet[toe],),
        )
    if view.club:
        yield Piece("club", view.club, GIANT, "", "club", "The club", figure=art.CLUB)
    taken = {*view.obstacles(), *view.standing(), *view.underground()}
    for number, place in enumerate(view.loose_ropes, 1):
        aside = (-15, 14, 0.7) if place in taken else None
        yield Piece(f"rope{number}", place, "", "", "rope", "A rope", place=aside, figure=art.ROPE)
    for name in sorted(view.elves, key=lambda name: not view.elves[name].below):
        yield _elf(setting, view, name, name in waiting)


def _elf(setting: Setting, view: View, name: str, is_waiting: bool) -> Piece:
    elf, move = view.elves[name], setting.moves[name]
    kind = "dwarf" if name in setting.dwarves else "gunner" if name in setting.gunners else "elf"
    left = marching.points_left(setting, view, name)
    notes = [
        f"{name}, move {move}",
        f"{left} left" * (name in view.moved),
        "laser" * (kind == "gunner"),
        "with a rope" * elf.rope,
        "below ground" * elf.below,
        elf.digs and f"digging at {'the wall' if elf.digs == WALL else elf.digs}",
        f"attacking the {view.attacks[name]}" if name in view.attacks else "",
    ]
    is_covered = elf.below and elf.hex in {*view.standing(), *view.obstacles()}
    is_spent = not left and not attacks.targets(setting, view, name)
    sign = f"{_SIGNS[kind]}{number_of(name)}{'@' * elf.rope}"
    return Piece(
        name,
        elf.hex,
        ELVES,
        "",
        f"({number_of(name)})" if elf.below else sign,
        ", ".join(filter(None, notes)),
        status="waiting" if is_waiting else "spent" if is_spent else "",
        place=(17, 15, 0.6) if is_covered else (0, 0, 0.8) if elf.below else None,
        figure=art.elf(kind, number_of(name), move, elf.rope, elf.below),
    )


def progress(setting: Setting, view: View) -> Iterator[tuple[str, str, str]]:
    """Each work in hand: its hex, what it is, and how far it has got."""
    camp = setting.data.camp
    for place, done in view.pits.items():
        yield place, "Entrance", percent(done / setting.whole_pit)
    for place, done in view.faces.items():
        yield place, "Extension", f"{done} of {count(camp.extension if camp else 0, 'turn')}"
    for place, done in view.walls.items():
        turns = f"{done} of {count(setting.wall_turns, 'turn')}"
        yield place, "Wall", "through" if done >= setting.wall_turns else turns


def diggings(setting: Setting, view: View) -> tuple[tuple[Mark, ...], tuple[Caption, ...]]:
    garden, dug = setting.garden, sorted(view.tunnels)

    def at(place: str) -> complex:
        return centre(garden, place)

    links = [polyline([at(a), at(b)]) for a in dug for b in (a, *garden.neighbours[a]) if b in dug]
    for place, done in view.walls.items():
        inward = sum(at(near) - at(place) for near in garden.neighbours[place])
        length = 52 * done / setting.wall_turns
        links.append(polyline([at(place), at(place) - inward / abs(inward) * length]))
    begun = sorted({*view.pits, *view.faces})
    picks = (
        polyline([at(elf.hex), at(elf.digs)])
        for elf in view.elves.values()
        if elf.digs not in ("", WALL)
    )
    layers = {
        "tunnel": "".join(links),
        "spoil": "".join(circle(at(place), 21) for place in (*begun, *sorted(view.entrances))),
        "pit": "".join(circle(at(place), 8) for place in begun),
        "pit-deep": "".join(circle(at(place), 16) for place in sorted(view.entrances)),
        "shaft": "".join(picks),
    }
    captions = tuple(
        Caption(round(at(place).real), round(at(place).imag) + 27, done, size=11, ink="land")
        for place, _, done in progress(setting, view)
    )
    return tuple(Mark(path, ink) for ink, path in layers.items() if path), captions
