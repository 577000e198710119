"""Three-board chess as the registry finds it: its scenarios, options, bots and table."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from grognard.engine.bot import Bot
from grognard.engine.codec import Json
from grognard.engine.game import Scenario, Terms
from grognard.engine.options import Option
from grognard.engine.registry import default_terms
from grognard.games.chess3d import bots
from grognard.games.chess3d.bots import worth
from grognard.games.chess3d.cells import SEATS
from grognard.games.chess3d.data import SCENARIO_NOTES, built_in_scenarios
from grognard.games.chess3d.rules import ChessRules
from grognard.games.chess3d.setting import FORTY_NINE
from grognard.games.chess3d.state import State, View
from grognard.games.chess3d.table.scene import scene
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame

_COVER = "8/8/8/8/8/8/8/4K3|3r4/2p1k3/1p2np2/3q4/2B1P3/2N2Q2/1P4P1/4R3|8/8/8/8/8/8/8/8 b"


class ChessGame(TableGame):
    name = "chess3d"
    title = "Three-board chess"
    summary = (
        "Chess on three boards, one above another. Lynn Johnson's game of 1967, reconstructed."
    )
    own_bots: ClassVar[Mapping[str, type[Bot]]] = bots.ROSTER
    stand_in = "recruit"
    has_dice = False
    precedence = 7
    keys = (("M", "Choose what a pawn becomes"), ("R", "Show every cell that the enemy attacks"))
    example_action = "Ie2-IIe3"
    scenario_notes = SCENARIO_NOTES

    @cached_property
    def scenarios(self) -> Mapping[str, Scenario]:
        return built_in_scenarios()

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        return (FORTY_NINE,)

    def rules(self, terms: Terms) -> ChessRules:
        return ChessRules(terms)

    def scene(self, rules: ChessRules, view: View) -> Scene:
        return scene(rules, view)

    def cover(self) -> Scene:
        rules = self.rules(default_terms(self, self.scenarios["standard"]))
        return replace(scene(rules, rules.view(State(_COVER), None)), focus=("IIb2", "IIg7"))

    def chances(self, rules: ChessRules, view: View) -> dict[str, float]:
        position = rules.setting.study(view.position).position
        return {seat: worth.chance(rules.setting, position, side) for side, seat in SEATS.items()}

    def tallies(self, rules: ChessRules, view: View) -> dict[str, int]:
        return {"moves": rules.setting.study(view.position).number, "men taken": len(view.taken)}


GAME = ChessGame()
