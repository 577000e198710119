"""A rough estimate of who is winning."""

from math import exp

from grognard.games.stomp import victory
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, Position

_WEIGHTS = (-2.0, 4.0, 3.0, 1.0, 1.0, 3.0, 1.0)


def signs(setting: Setting, position: Position) -> tuple[float, ...]:
    data, elves = setting.data, position.elves
    spears = sum(name not in setting.dwarves for name in elves)
    stuck = len(position.pinned) + (
        position.phase in ("march", "attack", "contest", "dodge")
    ) * bool(position.pinned)
    through = sum(position.walls.values()) / setting.wall_turns if data.camp else 0
    return (
        1,
        1 - position.crushed / data.victory.crushed,
        (min(stuck, 4) / 4) ** 2,
        spears / setting.spear_fingers / 6,
        min(data.victory.last_turn - position.turn, 8) / 8,
        position.escaped / data.camp.escapes if data.camp else 0,
        through,
    )


def elves_chance(setting: Setting, position: Position) -> float:
    if outcome := victory.outcome(setting, position):
        return float(ELVES in outcome.winners)
    lead = sum(w * sign for w, sign in zip(_WEIGHTS, signs(setting, position), strict=True))
    return 1 / (1 + exp(-lead))
