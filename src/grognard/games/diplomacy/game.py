"""The game as it is registered."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from grognard.engine.bot import Bot
from grognard.engine.codec import Json
from grognard.engine.errors import DataError
from grognard.engine.game import Scenario, Terms
from grognard.engine.options import Option, Value
from grognard.games.diplomacy import bots
from grognard.games.diplomacy.board import BUILT_IN, board_of, scenario
from grognard.games.diplomacy.rules import DiplomacyRules
from grognard.games.diplomacy.state import View
from grognard.games.diplomacy.table import chart
from grognard.games.diplomacy.table.cover import cover
from grognard.games.diplomacy.table.scene import scene
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame

LONGEST_GAME, BOTS_GAME = 100, 20
"""In years."""


class DiplomacyGame(TableGame):
    name = "diplomacy"
    title = "Diplomacy"
    summary = "Seven powers, secret orders and no dice. Allan Calhamer's game, and Gygax's variant."
    own_bots: ClassVar[Mapping[str, type[Bot]]] = bots.ROSTER
    stand_in = "recruit"
    precedence = 2
    has_dice = False
    example_action = "A Mar S A Par - Bur"
    brief_turns = "Retreats and builds"
    scenario_notes: ClassVar[Mapping[str, str]] = {
        "victory": "The centres that win the game.",
        "picture": 'A map that is built in, or "" to draw a diagram from the borders.',
        "rules": "Special rules. The rules page explains them.",
        "powers": "Two to seven. A power's seat is its name in small letters.",
        "provinces": "army and fleet list where each can move. A border is named from both sides.",
    }

    @cached_property
    def scenarios(self) -> Mapping[str, Scenario]:
        return {name: scenario(name) for name in BUILT_IN}

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        variant = board_of(scenario_data).variant
        first = variant.first_year
        last_year = Option(
            "last_year",
            "Last year",
            f"The powers are then ranked by centres. A game of bots alone lasts {BOTS_GAME} years.",
            None,
            low=first,
            high=first + LONGEST_GAME - 1,
        )
        treachery = Option(
            "eliminate_at_sea",
            "A fleet may drown a foreign army",
            "The other reading of Gygax's garbled rule 8. As printed, it may not.",
            False,
        )
        return (last_year, treachery) if variant.rules.army_fleets else (last_year,)

    def without_people(
        self, scenario_data: dict[str, Json], options: Mapping[str, Value]
    ) -> dict[str, Value]:
        usual = board_of(scenario_data).variant.first_year + BOTS_GAME - 1
        return {**options, "last_year": options["last_year"] or usual}

    def rules(self, terms: Terms) -> DiplomacyRules:
        may_eliminate = bool(terms.options.get("eliminate_at_sea"))
        try:
            board = board_of(terms.scenario_data, may_eliminate=may_eliminate)
            chart.check(board)
        except DataError as error:
            raise error.under("scenario_data") from None
        latest = board.variant.first_year + LONGEST_GAME - 1
        return DiplomacyRules(board, terms.options["last_year"] or latest)

    def scene(self, rules: DiplomacyRules, view: View) -> Scene:
        return scene(rules, view)

    def cover(self) -> Scene:
        return cover()

    def tallies(self, rules: DiplomacyRules, view: View) -> dict[str, int]:
        held = rules.situation(view).centre_counts
        return {f"{power}'s centres": held[power] for power in rules.board.powers}

    def chances(self, rules: DiplomacyRules, view: View) -> dict[str, float]:
        """By the sum of squares, as tournaments often score an unfinished game."""
        held = rules.situation(view).centre_counts
        squares = {seat: held[power] ** 2 for seat, power in rules.powers.items()}
        total = sum(squares.values())
        return {seat: each / total if total else 1 / len(squares) for seat, each in squares.items()}


GAME = DiplomacyGame()
