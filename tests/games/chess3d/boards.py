"""Scenarios that start from a few men, each named by cell."""

import re
from dataclasses import replace

from grognard.games.chess3d.game import GAME


def arranged(men, rest="w"):
    boards = "|".join(
        "/".join(
            "".join(men.get(f"{level}{file}{rank}", ".") for file in "abcdefgh")
            for rank in range(8, 0, -1)
        )
        for level in ("I", "II", "III")
    )
    start = re.sub(r"\.+", lambda gap: str(len(gap[0])), boards)
    standard = GAME.scenarios["standard"]
    return replace(standard, data={**standard.data, "start": f"{start} {rest}"})
