"""Rivets as the registry finds it: its scenarios, options, bots and table."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from grognard.engine.bot import Bot
from grognard.engine.codec import Json
from grognard.engine.game import Scenario, Terms
from grognard.engine.options import Option
from grognard.engine.registry import default_terms
from grognard.games.rivets import bots, study
from grognard.games.rivets.bots import worth
from grognard.games.rivets.data import built_in_scenarios
from grognard.games.rivets.rules import RivetsRules
from grognard.games.rivets.setting import options_for, read_data
from grognard.games.rivets.state import View
from grognard.games.rivets.table.cover import cover
from grognard.games.rivets.table.scene import scene
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame


class RivetsGame(TableGame):
    name = "rivets"
    title = "Rivets"
    summary = "Program an army of very stupid robots, in secret. Robert Taylor's game of 1977."
    own_bots: ClassVar[Mapping[str, type[Bot]]] = bots.ROSTER
    stand_in = "recruit"
    precedence = 4
    example_action = "move JB1 0607"
    scenario_notes = study.SCENARIO_NOTES

    @cached_property
    def scenarios(self) -> Mapping[str, Scenario]:
        return built_in_scenarios()

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        return options_for(read_data(scenario_data))

    def rules(self, terms: Terms) -> RivetsRules:
        return RivetsRules(terms)

    def scene(self, rules: RivetsRules, view: View) -> Scene:
        return scene(rules, view)

    def cover(self) -> Scene:
        return cover(self.rules(default_terms(self, self.scenarios["basic"])))

    def tallies(self, rules: RivetsRules, view: View) -> dict[str, int]:
        return study.tallies(view)

    def chances(self, rules: RivetsRules, view: View) -> dict[str, float]:
        return worth.chances(rules.setting, view)


GAME = RivetsGame()
