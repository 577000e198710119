"""Every parser that is fuzzed. A new one is one entry, and a new game needs none."""

from grognard.engine.registry import game_names
from tests.fuzz import forms, games, workshop

PARSERS = {
    **{f"{game}-actions": games.actions(game) for game in game_names()},
    **{f"{game}-scenarios": games.scenarios(game) for game in game_names()},
    **{f"{game}-records": games.records(game) for game in game_names()},
    "chess3d-positions": games.CHESS_POSITIONS,
    "judge-orders": workshop.ORDERS,
    "judge-positions": workshop.POSITIONS,
    "combat-sheets": workshop.COMBAT_SHEETS,
    "combat-files": workshop.COMBAT_FILES,
    "stars-catalogues": workshop.CATALOGUES,
    "stars-observatory": workshop.OBSERVATORY_FILES,
    "dungeon-maps": workshop.DUNGEON_MAPS,
    "dungeon-monsters": workshop.MONSTER_TABLES,
    "dungeon-files": workshop.DUNGEON_FILES,
    "time-charts": workshop.TIME_CHARTS,
    "psionic-sheets": workshop.PSIONIC_SHEETS,
    "psionic-entries": workshop.PSIONIC_ENTRIES,
    "psionic-tables": workshop.PSIONIC_TABLES,
    "saved-studies": workshop.SAVED_STUDIES,
    "combat-form": forms.COMBAT_TABLES,
    "stars-form": forms.STAR_MAPS,
    "dungeon-form": forms.DUNGEONS,
    "time-form": forms.TIME_CHARTS,
    "lab-form": forms.SWEEPS,
}
