"""The one kind of ship that each side builds, to any price."""

from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.ships import MISSILES_A_POINT, Parts
from grognard.games.warpwar.state import ELDON, KCHUL

_VOLLEYS = 3
_BEAM = {True: 0.2, False: 0.35}
_SLACK = 0


def cruising_drive(setting: Setting, side: str) -> int:
    """The Kchul's is the least at which a dodger outruns every ground missile."""
    if side == KCHUL:
        return setting.siege.missile_speed - 1
    return min(6, setting.drive_limit(ELDON) or 6)


def fortress(setting: Setting, points: int) -> Parts:
    """Just enough power to work the beam and the screen together, at cruising drive."""
    arms = max(2, points - cruising_drive(setting, ELDON) + _SLACK) // 2
    beam = max(1, round(arms * _BEAM[setting.is_solitaire]))
    return Parts(max(0, points - arms), beam, arms - beam)


def raider(setting: Setting, points: int) -> Parts:
    """As many tubes as it can power at cruising drive, and missiles for them."""
    a_tube = 2 + _VOLLEYS / MISSILES_A_POINT
    tubes = max(1, int((points - cruising_drive(setting, KCHUL)) / a_tube))
    arms = Parts(tubes=tubes, missiles=tubes * _VOLLEYS)
    return arms.plus("pd", max(1, points - arms.points))
