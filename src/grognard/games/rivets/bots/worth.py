"""What things are worth, in points of strength, and who is ahead."""

from grognard.games.rivets import economy
from grognard.games.rivets.data import DIVE
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import BLUE, ENEMY, RED, Position, Unit

_RETREAT = 0.15  # of a kill
_OBSTACLE = 3  # for a guard, or for a raider at the gates


def of_unit(setting: Setting, unit: Unit) -> float:
    """To the side that destroys it."""
    own, theirs = (
        setting.distance(setting.homes[s], unit.at) for s in (unit.side, ENEMY[unit.side])
    )
    is_guard = own == 1 and setting.house.guard_bonus > 0
    is_in_the_way = unit.kind != DIVE and (is_guard or theirs <= 3)
    return setting.strength(unit) * (1 + setting.house.backlash) + _OBSTACLE * is_in_the_way


def of_attack(setting: Setting, attack: int, defence: int) -> float:
    """As a share of the target's worth."""
    if not attack:
        return 0
    odds = setting.table.column(attack, defence)
    return odds.chance("DE") + _RETREAT * odds.chance("DR") - odds.chance("AE") / 2


def chances(setting: Setting, position: Position) -> dict[str, float]:
    """A rough guess, from how hard each side hits and how long its complex can last."""
    red, blue = (
        (economy.strength_of(setting, position, side) + 10) * position.complexes[side].integrity
        for side in (RED, BLUE)
    )
    if position.phase == "setup":
        red = blue = 1
    elif position.phase == "over":
        lead = position.complexes[RED].integrity - position.complexes[BLUE].integrity
        red, blue = int(lead >= 0), int(lead <= 0)
    share = red**2 / (red**2 + blue**2)
    return {RED: share, BLUE: 1 - share}
