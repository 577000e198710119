"""All that a game in another package may import. docs/new-game.md builds one with it."""

from grognard.engine.codec import Between, decode
from grognard.engine.dice import Dice
from grognard.engine.errors import DataError
from grognard.engine.events import Referee
from grognard.engine.game import Scenario, Terms
from grognard.engine.options import Option
from grognard.engine.rules import Preview, Rules
from grognard.kit.hexes import ColumnRow, HexMap
from grognard.kit.playouts import PlayoutBot
from grognard.kit.scene import Cell, Chart, Choice, Meter, Note, Panel, Piece, Scene, Table
from grognard.kit.table_game import TableGame
from grognard.kit.terrain import Ground
from grognard.kit.terrain import chart as hex_chart

__all__ = [
    "Between",
    "Cell",
    "Chart",
    "Choice",
    "ColumnRow",
    "DataError",
    "Dice",
    "Ground",
    "HexMap",
    "Meter",
    "Note",
    "Option",
    "Panel",
    "Piece",
    "PlayoutBot",
    "Preview",
    "Referee",
    "Rules",
    "Scenario",
    "Scene",
    "Table",
    "TableGame",
    "Terms",
    "decode",
    "hex_chart",
]
