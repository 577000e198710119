"""What a seat sees of the garden, and can do there."""

from functools import cache

from grognard.games.stomp.rules import StompRules
from grognard.games.stomp.state import View
from grognard.kit.scene import Cell, Chart, Choice, Piece, Scene


@cache
def _chart(cells: tuple[Cell, ...]) -> Chart:
    return Chart((0, 0, 700, 820), "M-20 -20h40v40h-40z", 12, cells)


def scene(rules: StompRules, view: View) -> Scene:
    hexes = rules.setting.garden.hexes.items()
    cells = tuple(Cell(name, *place.centre(28), "clear", name) for name, place in hexes)
    chart = _chart(cells)
    pieces = tuple(Piece(n, elf.hex, "elves", "", n, n) for n, elf in view.elves.items())
    choices = tuple(Choice(str(a), str(a)) for a in rules.actions(view)) if view.seat else ()
    return Scene(chart, rules.seats, view.phase, "Choose an action.", pieces, choices=choices)
