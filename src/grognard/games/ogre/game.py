"""Ogre as the registry finds it: its scenarios, options, bots and table."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from grognard.engine.bot import Bot
from grognard.engine.codec import Json
from grognard.engine.game import Scenario, Shelf, Terms
from grognard.engine.options import Option, Value
from grognard.engine.registry import default_terms
from grognard.engine.rules import Outcome
from grognard.games.ogre import bots, ladder, study
from grognard.games.ogre.bots.player.chances import defenders_chance
from grognard.games.ogre.bots.player.weights import tuned
from grognard.games.ogre.data import built_in_scenarios
from grognard.games.ogre.features import features
from grognard.games.ogre.rules import OgreRules
from grognard.games.ogre.setting import options_for, read_data
from grognard.games.ogre.state import ATTACKER, DEFENDER, View
from grognard.games.ogre.table.cover import cover
from grognard.games.ogre.table.scene import scene
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame


class OgreGame(TableGame):
    name = "ogre"
    title = "Ogre"
    summary = "One cybernetic tank against an army. Steve Jackson's game of 1977."
    own_bots: ClassVar[Mapping[str, type[Bot]]] = bots.ROSTER
    stand_in = "recruit"
    precedence = 1
    example_action = "move HVY1 0812"
    scenario_notes = study.SCENARIO_NOTES

    @cached_property
    def scenarios(self) -> Mapping[str, Scenario]:
        return built_in_scenarios()

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        return options_for(read_data(scenario_data))

    def rules(self, terms: Terms) -> OgreRules:
        return OgreRules(terms)

    def scene(self, rules: OgreRules, view: View) -> Scene:
        return scene(rules, view)

    def cover(self) -> Scene:
        return cover(self.rules(default_terms(self, self.scenarios["basic"])))

    def tallies(self, rules: OgreRules, view: View) -> dict[str, int]:
        return study.tallies(rules.setting, view)

    def chances(self, rules: OgreRules, view: View) -> dict[str, float]:
        defender = defenders_chance(rules.setting, view, tuned())
        return {ATTACKER: 1 - defender, DEFENDER: defender}

    def features(self, rules: OgreRules, view: View) -> list[float]:
        return features(rules.setting, view)

    def take_from_shelf(
        self, shelf: Shelf, scenario: str, options: Mapping[str, Value], bots: Mapping[str, str]
    ) -> dict[str, Json]:
        return ladder.take(shelf, scenario, options, bots)

    def shelve(self, shelf: Shelf, terms: Terms, seat: str, outcome: Outcome) -> Shelf:
        return ladder.climb(shelf, terms, seat, outcome)


GAME = OgreGame()
