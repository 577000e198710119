"""A position, with the variant and the options under which it is played."""

from collections.abc import Mapping
from dataclasses import dataclass

from grognard.engine.game import Scenario
from grognard.engine.options import resolve
from grognard.games.diplomacy.board import Board, board_of
from grognard.games.diplomacy.game import GAME
from grognard.games.diplomacy.position import opening
from grognard.games.diplomacy.situation import Situation, phase_name
from grognard.games.diplomacy.table.scene import picture
from grognard.kit.scene import Scene

ELIMINATE_AT_SEA = "eliminate_at_sea"


@dataclass(frozen=True)
class Setting:
    scenario: Scenario
    now: Situation

    @property
    def turn(self) -> str:
        return phase_name(self.now.phase)

    def scene(self) -> Scene:
        return picture(self.now)


def board_for(scenario: Scenario, options: Mapping[str, object]) -> Board:
    """Of a table's options, only one bears on how a phase is judged."""
    known = [each for each in GAME.options(scenario.data) if each.name == ELIMINATE_AT_SEA]
    may_eliminate = bool(resolve(known, options).get(ELIMINATE_AT_SEA))
    return board_of(scenario.data, may_eliminate=may_eliminate)


def start(scenario: Scenario, options: Mapping[str, object] | None = None) -> Setting:
    return Setting(scenario, opening(board_for(scenario, options or {})))
