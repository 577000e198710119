"""A scenario's data and options, made ready for play."""

from functools import lru_cache
from typing import NamedTuple

from grognard.engine.errors import DataError
from grognard.engine.game import Terms
from grognard.engine.options import Option
from grognard.games.chess3d import fen
from grognard.games.chess3d.cells import KINDS
from grognard.games.chess3d.data import ScenarioData
from grognard.games.chess3d.geometry import Geometry, geometry_of
from grognard.games.chess3d.moves import legal_moves
from grognard.games.chess3d.position import Move, Position
from grognard.kit import scenario_data

FORTY_NINE = Option(
    "forty_nine",
    "Forty-nine squares",
    "Levels wrap round, and a queen in the centre reaches the 49 squares that the article claims.",
    False,
)


class Study(NamedTuple):
    """A position that has been read, and its moves in a fixed order."""

    position: Position
    number: int
    moves: tuple[Move, ...]


class Setting:
    def __init__(self, terms: Terms) -> None:
        self.data = data = scenario_data.read(ScenarioData, terms.scenario_data)
        self.wraps = bool(terms.options.get(FORTY_NINE.name))
        steps = data.forty_nine if self.wraps else data.steps
        self.geometry = geometry_of(steps, data.home, self.wraps)
        self.worth: list[int] = [0] + [getattr(data.worth, name, 0) for name in KINDS.values()]
        """By kind. Kings are never taken, so they count for nothing."""
        try:
            self.start = self.study(data.start)
        except DataError as error:
            raise error.under("start") from None

    def study(self, text: str) -> Study:
        return _study(self.geometry, text)


@lru_cache(maxsize=128)
def _study(geometry: Geometry, text: str) -> Study:
    position, number = fen.read(geometry, text)
    return Study(position, number, tuple(sorted(legal_moves(position))))
