"""The game's picture on the home page: an opening turn, with a bounce in Burgundy."""

from dataclasses import replace

from grognard.games.diplomacy.position import Position
from grognard.games.diplomacy.table.scene import result_picture
from grognard.kit.scene import Scene

_ORDERS = {
    "Austria": ["A vie - tyr", "F tri - adr"],
    "England": ["F lon - eng", "F edi - nth", "A lvp - wal"],
    "France": ["A par - bur", "A mar - pie", "F bre - pic"],
    "Germany": ["A mun - bur", "F kie - hol", "A ber - kie"],
    "Italy": ["A ven H", "A rom S A ven"],
}


def cover() -> Scene:
    return replace(result_picture(Position.start().adjudicate(_ORDERS)), focus=("bur",))
