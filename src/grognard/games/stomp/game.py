"""Stomp! as the registry finds it: its scenarios, options, bots and table."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from grognard.engine.bot import Bot
from grognard.engine.codec import Json
from grognard.engine.game import Scenario, Terms
from grognard.engine.options import Option
from grognard.engine.registry import default_terms
from grognard.games.stomp import bots, study
from grognard.games.stomp.bots.chances import elves_chance
from grognard.games.stomp.data import built_in_scenarios
from grognard.games.stomp.rules import StompRules
from grognard.games.stomp.setting import options_for, read_data
from grognard.games.stomp.state import ELVES, GIANT, View
from grognard.games.stomp.table.cover import cover
from grognard.games.stomp.table.scene import scene
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame


class StompGame(TableGame):
    name = "stomp"
    title = "Stomp!"
    summary = "Eighteen elves against a giant's feet. Chaosium's game of 1978, reconstructed."
    own_bots: ClassVar[Mapping[str, type[Bot]]] = bots.ROSTER
    stand_in = "recruit"
    precedence = 5
    keys = (
        ("E", "End the turn, or show your fingers"),
        ("C", "Swing the club"),
        ("X", "Fire the cannon"),
        ("G", "Send many elves"),
        ("M", "Switch an elf between moving, throwing and digging"),
        ("R", "Show where the giant's feet can reach"),
    )
    example_action = "step left H6 H5"
    scenario_notes = study.SCENARIO_NOTES

    @cached_property
    def scenarios(self) -> Mapping[str, Scenario]:
        return built_in_scenarios()

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        return options_for(read_data(scenario_data))

    def rules(self, terms: Terms) -> StompRules:
        return StompRules(terms)

    def scene(self, rules: StompRules, view: View) -> Scene:
        return scene(rules, view)

    def cover(self) -> Scene:
        return cover(self.rules(default_terms(self, self.scenarios["basic"])))

    def chances(self, rules: StompRules, view: View) -> dict[str, float]:
        elves = elves_chance(rules.setting, view)
        return {GIANT: 1 - elves, ELVES: elves}

    def tallies(self, rules: StompRules, view: View) -> dict[str, int]:
        return study.tallies(rules.setting, view)


GAME = StompGame()
