"""The name of a phase, as people write it."""

import re

from grognard.games.diplomacy.situation import ADJUSTMENT, MOVEMENT, RETREAT, WINTER

_SEASONS = {"spring": "S", "fall": "F", "autumn": "F", "winter": "W", "s": "S", "f": "F", "w": "W"}
_PHASE = re.compile(
    rf"\b(?P<season>{'|'.join(_SEASONS)})(?: of)?\W{{0,3}}(?P<year>[1-9][0-9]{{0,3}})(?![0-9])"
    r"\W{0,3}(?:(?P<retreat>r|retreats?)|(?P<winter>a|adjustments?|builds?)|m|moves|movement)?"
    r"(?: phase)?",
    re.IGNORECASE | re.ASCII,
)


def read_phase(text: str) -> str:
    """Such as S1901M, or nothing if the text is no phase."""
    found = _PHASE.fullmatch(" ".join(text.split()).strip(".)*\"'"))
    if not found:
        return ""
    season = WINTER if found["winter"] else _SEASONS[found["season"].lower()]
    if found["winter"] and found["season"][0] in "sS":
        return ""
    if season == WINTER:
        return "" if found["retreat"] else f"{season}{found['year']}{ADJUSTMENT}"
    return f"{season}{found['year']}{RETREAT if found['retreat'] else MOVEMENT}"


def names_another_season(text: str, phase: str) -> bool:
    """Whether a heading such as "Orders for Fall 1902" is at odds with the phase."""
    found = _PHASE.search(text)
    if not found:
        return False
    season, year = _SEASONS[found["season"].lower()], found["year"]
    is_same_season = season == phase[0] or (season, phase[0]) == ("F", WINTER)
    return not (is_same_season and phase[1:-1].endswith(year))
