"""WarpWar as the registry finds it: its scenarios, options, bots and table."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from grognard.engine.bot import Bot
from grognard.engine.codec import Json
from grognard.engine.game import Scenario, Shelf, Terms
from grognard.engine.options import Option, Value
from grognard.engine.registry import default_terms
from grognard.engine.rules import Outcome
from grognard.games.warpwar import bots, scores, study
from grognard.games.warpwar.bots import outlook
from grognard.games.warpwar.data import built_in_scenarios
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import options_for, read_data
from grognard.games.warpwar.state import View
from grognard.games.warpwar.table.cover import cover
from grognard.games.warpwar.table.scene import KEYS, scene
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame


class WarpWarGame(TableGame):
    name = "warpwar"
    title = "WarpWar"
    summary = (
        "Design starships, and outguess the enemy without dice. Howard Thompson's game of 1977."
    )
    own_bots: ClassVar[Mapping[str, type[Bot]]] = bots.ROSTER
    stand_in = "recruit"
    precedence = 3
    keys = KEYS
    example_action = "E1 attack drive 3 beam 4 at K1 screen 2"
    brief_turns = "Damage and reserves"
    scenario_notes = study.SCENARIO_NOTES

    @cached_property
    def scenarios(self) -> Mapping[str, Scenario]:
        return built_in_scenarios()

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        return options_for(read_data(scenario_data))

    def rules(self, terms: Terms) -> WarpWarRules:
        return WarpWarRules(terms)

    def scene(self, rules: WarpWarRules, view: View) -> Scene:
        return scene(rules, view)

    def cover(self) -> Scene:
        return cover(self.rules(default_terms(self, self.scenarios["eldon"])))

    def tallies(self, rules: WarpWarRules, view: View) -> dict[str, int]:
        return study.tallies(rules.setting, view)

    def chances(self, rules: WarpWarRules, view: View) -> dict[str, float] | None:
        return outlook.chances(rules.setting, view)

    def features(self, rules: WarpWarRules, view: View) -> list[float]:
        return outlook.features(rules.setting, view)

    def take_from_shelf(
        self, shelf: Shelf, scenario: str, options: Mapping[str, Value], bots: Mapping[str, str]
    ) -> dict[str, Json]:
        return scores.take(shelf, scenario, options)

    def shelve(self, shelf: Shelf, terms: Terms, seat: str, outcome: Outcome) -> Shelf:
        return scores.enter(shelf, terms, outcome)


GAME = WarpWarGame()
