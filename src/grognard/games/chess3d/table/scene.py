"""The position as a seat sees it, and its moves as two clicks each."""

from collections.abc import Iterator

from grognard.games.chess3d.cells import (
    BLACK,
    FILES,
    KIND,
    KINDS,
    LETTERS,
    LEVELS,
    MEN,
    NAMES,
    NUMBERS,
    PROMOTIONS,
    SEATS,
    cell_at,
    man_in_words,
)
from grognard.games.chess3d.position import Position, origin_of, promotion_of, target_of
from grognard.games.chess3d.rules import ChessRules
from grognard.games.chess3d.setting import Study
from grognard.games.chess3d.state import View
from grognard.games.chess3d.table import boards, men
from grognard.games.chess3d.telling import men_on
from grognard.kit.scene import Arrow, Choice, Mark, Note, Overlay, Panel, Piece, Scene, Tone, Zone
from grognard.kit.words import count, listed, sentence


def scene(rules: ChessRules, view: View) -> Scene:
    study = rules.setting.study(view.position)
    position, is_black = study.position, view.seat == SEATS[BLACK]
    side = BLACK if is_black else position.side if view.seat is None else 0
    checkers = position.attackers(position.king, position.side ^ BLACK)
    own = position.friends if side == position.side else position.enemies
    attacked = _attacked(position, (position.friends | position.enemies) - own)
    marks = [Mark(boards.square(NUMBERS[name], is_black), "last-move") for name in view.last]
    marks += [Mark(boards.square(cell, is_black), "en-prise") for cell in sorted(attacked & own)]
    zones = (
        Zone("Men under attack", tuple(NAMES[cell] for cell in sorted(attacked & own))),
        Zone("Cells under attack", tuple(NAMES[cell] for cell in sorted(attacked - own))),
    )
    check = f"Check, from {men_on(position, checkers)}. " if checkers else ""
    return Scene(
        boards.chart(is_black),
        rules.seats,
        rules.turn(view),
        f"{check}Click a man, and then where he goes.",
        pieces=tuple(_pieces(position, is_black)),
        arrows=tuple(Arrow((NAMES[cell], NAMES[position.king]), "strike") for cell in checkers),
        overlays=(Overlay("Threats", zones),),
        panels=(*(_losses(view, each) for each in SEATS), _position(view)),
        choices=tuple(_choices(study)),
        sides=tuple(map(rules.side, rules.seats)),
        marks=tuple(marks),
        diagram=_diagram(position),
    )


def _attacked(position: Position, enemies: set[int]) -> set[int]:
    return {cell for origin in enemies for cell in position.attacked_from(origin)} - enemies


def _man_id(cell: int) -> str:
    return f"man-{NAMES[cell]}"


def _pieces(position: Position, is_black: bool) -> Iterator[Piece]:
    """The farthest first, since a man stands in front of those behind him."""
    for cell in sorted(position.friends | position.enemies, reverse=not is_black):
        man = position.cells[cell]
        seat, kind, words = SEATS[man & BLACK], KINDS[man & KIND], sentence(man_in_words(man))
        yield Piece(_man_id(cell), NAMES[cell], seat, kind, "", words, figure=men.figure(man))


def _choices(study: Study) -> Iterator[Choice]:
    position = study.position
    ways: dict[tuple[int, int, Tone], list[str]] = {}
    for move in sorted(study.moves, key=lambda move: -promotion_of(move)):
        is_exposed = position.after(move).is_attacked(target_of(move), position.side ^ BLACK)
        tone: Tone = "strike" if position.victim(move) else "danger" if is_exposed else "plain"
        way = origin_of(move), promotion_of(move), tone
        ways.setdefault(way, []).append(NAMES[target_of(move)])
    for (origin, promotion, tone), targets in ways.items():
        becomes = f"={LETTERS[promotion]}" if promotion else ""
        yield Choice(
            f"{{0}}-{{1}}{becomes}",
            path=((NAMES[origin],), tuple(targets)),
            mode=KINDS[promotion].title() if promotion in PROMOTIONS else "",
            prompt=f"Click where {men_on(position, [origin])} goes. Red cells are under attack.",
            tone=tone,
        )


def _losses(view: View, side: int) -> Panel:
    taken = [MEN[letter] & KIND for letter in view.taken if MEN[letter] & BLACK != side]
    kinds = [count(taken.count(kind), KINDS[kind]) for kind in sorted(set(taken), reverse=True)]
    note = Note(f"Has taken {listed(kinds) if kinds else 'nothing'}.")
    return Panel(SEATS[side].title(), (note,), seat=SEATS[side])


def _position(view: View) -> Panel:
    # With a space after each bar, the line can break there, and still be read back.
    notes = view.position.replace("|", "| "), "A scenario file can start a game from this."
    return Panel("The position as text", tuple(map(Note, notes)), reference=True)


def _diagram(position: Position) -> tuple[str, ...]:
    def row(rank: int, level: int) -> str:
        return " ".join(LETTERS.get(position.cells[cell_at(f, rank, level)], ".") for f in range(8))

    levels = range(len(LEVELS))
    return (
        "     ".join(f"  Level {level:<9}" for level in LEVELS).rstrip(),
        *("     ".join(f"{r + 1} {row(r, level)}" for level in levels) for r in range(7, -1, -1)),
        "     ".join(f"  {' '.join(FILES)}" for _ in levels),
    )
