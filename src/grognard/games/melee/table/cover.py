"""The picture on the home page: the hive has reached the party's line."""

from dataclasses import replace

from grognard.games.melee.arena import Pose
from grognard.games.melee.rules import MeleeRules
from grognard.games.melee.table.scene import scene
from grognard.kit.scene import Scene

_LINES = (
    [
        Pose("F8", "north-east"),
        Pose("G8", "north-east"),
        Pose("E8", "north-east"),
        Pose("F7", "south-east"),
    ],
    [
        Pose("H8", "north-west"),
        Pose("G7", "south-west"),
        Pose("G6", "south-west"),
        Pose("H7", "south-west"),
    ],
)


def cover(rules: MeleeRules) -> Scene:
    state = rules.start()
    state.turn, state.phase = 3, "initiative"
    bout = rules.bout(state)
    for seat, poses in zip(rules.seats, _LINES, strict=True):
        for n, figure in enumerate(each for each in bout.friends(seat) if each.place):
            pose = bout.room_near(figure, poses[n % len(poses)], bout.held(figure)) or figure.pose
            bout.change(figure, place=pose.place, facing=pose.facing)
    return replace(scene(rules, rules.view(state, None)), focus=("F7", "H8"))
