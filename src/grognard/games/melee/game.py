"""Melee as the registry finds it: its scenarios, options, bots and table."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from grognard.engine.bot import Bot
from grognard.engine.codec import Json
from grognard.engine.game import Scenario, Shelf, Terms
from grognard.engine.options import Option, Value
from grognard.engine.registry import default_terms
from grognard.engine.rules import Outcome
from grognard.games.melee import bots, roster, study
from grognard.games.melee.bots.chances import chance
from grognard.games.melee.data import built_in_scenarios
from grognard.games.melee.rules import MeleeRules
from grognard.games.melee.setting import options_for, read_data
from grognard.games.melee.state import View
from grognard.games.melee.table.cover import cover
from grognard.games.melee.table.scene import scene
from grognard.kit.scene import Scene
from grognard.kit.table_game import TableGame


class MeleeGame(TableGame):
    name = "melee"
    title = "Melee"
    summary = "Swords, bows and giant insects, man to man. Steve Jackson's game of 1977."
    precedence = 6
    own_bots: ClassVar[Mapping[str, type[Bot]]] = bots.ROSTER
    stand_in = "recruit"
    keys = (
        ("E", "Take the field, end movement, or pass"),
        ("1, 2", "Move first, or second"),
        ("M", "Go through the picked figure's options; F takes one"),
        ("A", "Make the attack that is likeliest to hit"),
        ("D", "Defend or dodge, at a figure's action"),
        ("G", "Disengage"),
        ("O", "Reload"),
        ("P", "Force a retreat and follow"),
        ("R", "Show the enemy's front, side and rear hexes"),
    )
    example_action = "move Aldric F6"
    scenario_notes = study.SCENARIO_NOTES

    @cached_property
    def scenarios(self) -> Mapping[str, Scenario]:
        return built_in_scenarios()

    def options(self, scenario_data: dict[str, Json]) -> tuple[Option, ...]:
        return options_for(read_data(scenario_data))

    def rules(self, terms: Terms) -> MeleeRules:
        return MeleeRules(terms)

    def scene(self, rules: MeleeRules, view: View) -> Scene:
        return scene(rules, view)

    def cover(self) -> Scene:
        return cover(self.rules(default_terms(self, self.scenarios["hive-raid"])))

    def chances(self, rules: MeleeRules, view: View) -> dict[str, float]:
        first = chance(rules.bout(view), rules.seats[0])
        return dict(zip(rules.seats, (first, 1 - first), strict=True))

    def tallies(self, rules: MeleeRules, view: View) -> dict[str, int]:
        return study.tallies(rules.bout(view))

    def take_from_shelf(
        self, shelf: Shelf, scenario: str, options: Mapping[str, Value], bots: Mapping[str, str]
    ) -> dict[str, Json]:
        return roster.take(shelf, bots)

    def shelve(self, shelf: Shelf, terms: Terms, seat: str, outcome: Outcome) -> Shelf:
        return roster.enter(shelf, seat, outcome)


GAME = MeleeGame()
