"""A view of WarpWar as a scene."""

from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.state import View
from grognard.kit.scene import Chart, Choice, Scene

_CHART = Chart((0, 0, 1, 1), "", 0, ())


def scene(rules: WarpWarRules, view: View) -> Scene:
    choices = (
        [Choice(str(action), str(action)) for action in rules.actions(view)]
        if view.side == view.active or (view.side and view.battle)
        else []
    )
    return Scene(_CHART, rules.seats, view.phase, view.phase, choices=tuple(choices))
