"""The one kind of ship that each side builds, and the order in which it gives up its parts."""

from collections.abc import Iterator

from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import MISSILES_A_POINT, Part, Parts
from grognard.games.warpwar.state import ELDON, KCHUL

_VOLLEYS = 3
_BEAM_AGAINST_DICE, _BEAM_AGAINST_PLAYER = 0.05, 0.35
"""The share of Eldon's arms. The dice fly into his ground missiles, but a player does not."""


def cruising_drive(setting: Setting, side: str) -> int:
    """The Kchul's is the least at which a dodger outruns every ground missile."""
    if side == KCHUL:
        return setting.siege.missile_speed - 1
    return min(6, setting.drive_limit(ELDON) or 6)


def fortress(setting: Setting, points: int) -> Parts:
    """Just enough power to work the beam and the screen together, at cruising drive."""
    arms = max(2, points - cruising_drive(setting, ELDON)) // 2
    share = _BEAM_AGAINST_DICE if setting.is_solitaire else _BEAM_AGAINST_PLAYER
    beam = max(1, round(arms * share))
    return Parts(max(0, points - arms), beam, arms - beam)


def raider(setting: Setting, points: int) -> Parts:
    """As many tubes as it can power at cruising drive, and missiles for them."""
    a_tube = 2 + _VOLLEYS / MISSILES_A_POINT
    tubes = max(1, int((points - cruising_drive(setting, KCHUL)) / a_tube))
    arms = Parts(tubes=tubes, missiles=tubes * _VOLLEYS)
    return arms.plus("pd", max(1, points - arms.points))


def losses(now: Parts, points: int, cruise: int) -> Parts:
    """Where so much damage is best taken. It must be less than would destroy the ship."""
    left = now.in_points
    for _ in range(points):
        left = left.plus(next(least_missed(left, cruise)), -1)
    return now.in_points - left


def least_missed(left: Parts, cruise: int) -> Iterator[Part]:
    """`left` counts missiles in threes. The last of the power and of a weapon go last."""
    spare = left.pd - cruise
    choices: tuple[tuple[Part, bool], ...] = (
        ("missiles", left.missiles * MISSILES_A_POINT > 2 * left.tubes + 2),
        ("pd", spare > max(left.beam + left.screen, left.tubes)),
        ("beam", left.beam > 1),
        ("tubes", left.tubes > 1),
        ("screen", left.screen > 0),
        ("pd", left.pd > 1),
        *((part, left[part] > 0) for part in ("missiles", "tubes", "beam", "pd")),
    )
    return (part for part, can_spare in choices if can_spare)
