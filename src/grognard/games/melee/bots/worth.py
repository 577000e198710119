"""What a blow is worth, counted in fighters put out of the fight."""

from functools import lru_cache

from grognard.games.melee import blows, dice, hands, missiles
from grognard.games.melee.bout import Bout
from grognard.games.melee.state import Figure
from grognard.games.melee.strikes import Manner, Strike, strike


def value(bout: Bout, figure: Figure) -> float:
    """How much its side would miss it."""
    kind, rider = bout.kind(figure), bout.rider(figure)
    if kind.commands:
        led = sum(bool(bout.kind(each).disrupted) for each in bout.friends(figure.side))
        return 0.6 + 0.35 * led
    if kind.laden:
        return 0.7 + 0.7 * len(figure.load) if bout.setting.bout == "raid" else 0.3
    if not bout.fights(figure):
        return 0.5 if rider else 0.3
    return max(0.7, figure.design.st / 12)


def harm(bout: Bout, plan: Strike, target: Figure) -> float:
    kind = bout.kind(target)
    plain = plan._replace(dx=plan.needed, modifiers=())
    thresholds = kind.staggered_by - target.turn.hits, kind.felled_by - target.turn.hits
    return value(bout, target) * _share(plain, target.st, *thresholds)


@lru_cache(maxsize=20_000)
def _share(plan: Strike, st: int, staggered_by: int, felled_by: int) -> float:
    def share(hits: int) -> float:
        if hits >= st - 1:
            return 1
        return (
            0.65 * hits / (st - 1)
            + 0.08 * (0 < staggered_by <= hits)
            + 0.2 * (0 < felled_by <= hits)
        )

    return sum(chance * share(hits) for hits, chance in plan.spread().items())


def blow(bout: Bout, attacker: Figure, target: Figure, manner: Manner = "blow") -> float:
    """Less what a miss into a brawl may do to a friend."""
    plan = strike(bout, attacker, target, manner)
    friends = () if attacker.brawl else bout.brawlers(target)
    risk = sum(_mishit(bout, attacker, e, manner)[1] for e in friends if e.side == attacker.side)
    return harm(bout, plan, target) - (1 - plan.chance) * risk


def shot(bout: Bout, attacker: Figure, target: Figure, manner: Manner = "shot") -> float:
    """With everybody whom it would pass, before the target and after."""
    worth, flying = 0.0, 1.0
    for each in missiles.in_the_way(bout, attacker, target, manner):
        if each.side == attacker.side:
            chance, loss = _mishit(bout, attacker, each, manner)
            worth -= flying * loss
        else:
            plan = strike(bout, attacker, each, manner)
            chance, heap = plan.chance, bout.brawlers(each) or [each]
            sides = sum(-1 if one.side == attacker.side else 1 for one in heap)
            worth += flying * harm(bout, plan, each) * sides / len(heap)
        flying *= 1 - chance
    return worth


def _mishit(bout: Bout, attacker: Figure, friend: Figure, manner: Manner) -> tuple[float, float]:
    """The chance of failing to miss a friend, and the loss to be expected."""
    plan = strike(bout, attacker, friend, manner)
    chance = 1 - dice.chance_within(3, min(13, plan.needed))
    return chance, 2.5 * chance * harm(bout, plan._replace(dx=15, modifiers=(), dice=3), friend)


def grapple(bout: Bout, figure: Figure, target: Figure) -> float:
    """What a turn on the ground would gain. It is not worth a sword, or a blow in the back."""
    is_mobbed = any(
        each.name != target.name and not each.brawl and bout.fights(each)
        for each in bout.enemies(figure.side)
        if bout.gap(figure, each) <= 2
    )
    is_armed = blows.is_armed(bout, figure)
    if is_armed and (is_mobbed or (figure.weapon and not hands.knife(bout, figure.weapon))):
        return 0
    before = blow(bout, target, figure) if can_strike(bout, target) and target.is_upright else 0
    heap = Bout(bout.setting, bout.state.copy())
    for each in (figure, target):
        knife = hands.knife(bout, each.weapon, *(each.slung if each is target else ()))
        heap.change(
            each, brawl=target.brawl or target.place, posture="prone", weapon=knife, shield=""
        )
    one, other = heap[figure.name], heap[target.name]
    gain = blow(heap, one, other) + (0 if target.brawl else before - blow(heap, other, one))
    return max(gain * (1 if target.brawl else 0.6), 0 if is_armed else 0.01)


def can_strike(bout: Bout, figure: Figure) -> bool:
    return bout.fights(figure) and blows.is_armed(bout, figure)


def is_archer(bout: Bout, figure: Figure) -> bool:
    return bool((weapon := bout.weapon(figure)) and weapon.is_missile)


def has_a_pole(bout: Bout, figure: Figure) -> bool:
    return bool((weapon := bout.weapon(figure)) and weapon.sort == "pole")
