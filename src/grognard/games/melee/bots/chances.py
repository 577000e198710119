"""An estimate of who is winning: logistic curves, fitted to bouts between the bots."""

from math import exp, log, sqrt

from grognard.games.melee import dice, hive, victory
from grognard.games.melee.bots.foraging import is_staff
from grognard.games.melee.bout import Bout
from grognard.games.melee.dice import Damage
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import adjusted_dx, damage_of

# One for each of the signs, as `python -m benchmarks.melee` prints them.
FIGHT_WEIGHTS = (4.36,)
RAID_WEIGHTS = (3.26, 0.28, 0.79, 0.95, -0.94)


def might(bout: Bout, figure: Figure) -> float:
    """The mean of what it deals and what it can take. By Lanchester's law these add up."""
    if not bout.fights(figure) or is_staff(bout, figure):
        return 0
    data, damage = bout.data, damage_of(bout, figure).mean
    spares = (Damage.read(data.weapons[i].damage).mean for i in figure.slung if i in data.weapons)
    damage = max(1.5, damage, 0.8 * max(spares, default=0))
    worn = data.armour.get(figure.design.armour), data.shields.get(figure.shield)
    stops = bout.kind(figure).stops + sum(each.stops for each in worn if each)
    chance = dice.hitting_ways(adjusted_dx(bout, figure) + 1) / 216
    is_down = not bout.body(figure).is_upright and not figure.brawl
    return sqrt(chance * (damage - 1) * figure.st * (1 + stops / 4)) * (0.55 if is_down else 1)


def raider(bout: Bout) -> str | None:
    """The side that is after bodies, if just one is."""
    hives = [seat for seat in bout.setting.seats if bout.setting.is_hive(seat)]
    return hives[0] if bout.setting.bout == "raid" and len(hives) == 1 else None


def signs(bout: Bout, seat: str) -> tuple[float, ...]:
    own, other = bout.friends(seat), bout.enemies(seat)
    ours, theirs = (1 + sum(might(bout, each) for each in side) for side in (own, other))
    if seat != raider(bout):
        return (log(ours / theirs),)
    points = victory.scores(bout)
    lead = points[seat] - points[bout.setting.enemy(seat)]
    room = hive.MOST_BODIES * sum(bool(bout.kind(each).laden) for each in own)
    in_hand = sum(len(each.load) for each in own)
    return log(ours / theirs), 1, lead + in_hand, min(0, lead + room), lead + room < 0


def chance(bout: Bout, seat: str) -> float:
    """A draw counts as half."""
    if outcome := victory.outcome(bout):
        return outcome.share(seat, bout.setting.seats)
    side = raider(bout) or seat
    weights = RAID_WEIGHTS if raider(bout) else FIGHT_WEIGHTS
    lead = sum(w * sign for w, sign in zip(weights, signs(bout, side), strict=True))
    return 1 / (1 + exp(-lead if side == seat else lead))
