"""The picture on the home page: two armies meet at the river."""

from dataclasses import replace

from grognard.games.rivets.data import Kind
from grognard.games.rivets.rules import RivetsRules
from grognard.games.rivets.state import BLUE, RED, Unit
from grognard.games.rivets.table.scene import scene
from grognard.kit.scene import Scene

# Each unit's side, type, number, hex and prey.
_UNITS: tuple[tuple[str, Kind, int, str, Kind], ...] = (
    (RED, "BB", 1, "0709", "JB"),
    (RED, "RB", 1, "0509", "LB"),
    (RED, "JB", 1, "0910", "RB"),
    (RED, "TB", 1, "0809", "TB"),
    (BLUE, "JB", 21, "0710", "BB"),
    (BLUE, "LB", 21, "0510", "TB"),
    (BLUE, "DB", 21, "0811", "JB"),
    (BLUE, "BB", 21, "0611", "RB"),
)


def cover(rules: RivetsRules) -> Scene:
    state = rules.start()
    state.phase, state.turn, state.active, state.first = "combat", 3, RED, RED
    for side, kind, number, at, prey in _UNITS:
        state.units[f"{kind}{number}"] = Unit(f"{kind}{number}", side, kind, at)
        state.shown[side][kind] = prey
    return replace(scene(rules, rules.view(state, None)), focus=("0610", "0810"))
