"""Designing ships, and spending each turn's build points."""

from collections.abc import Iterator
from random import Random

from grognard.engine.bot import Decision
from grognard.games.warpwar import shipyard
from grognard.games.warpwar.actions import Build, Repair
from grognard.games.warpwar.bots.player import Turn
from grognard.games.warpwar.bots.strategy import Strategy
from grognard.games.warpwar.setting import MOST_SHIPS
from grognard.games.warpwar.ships import MISSILES_A_POINT, Parts

_BEAM_SHIP, _CARRIER_GROUP, _PAIR = 0.4, 0.35, 0.06
"""How often each is chosen. In self-play a pair did worst, having two generators to pay for."""
_SMALLEST = 4


def missile_ship(points: int, least_pd: int, chance: Random, racks: int = 0) -> Parts:
    """About three rounds of missiles, power to spare, and a small beam for afterwards."""
    points -= racks
    pd = min(points, max(least_pd, round(points * chance.uniform(0.4, 0.5))))
    beam = (points - pd + 3) // 9
    left = points - pd - beam
    if left < 2:
        return Parts(pd, left, racks=racks)
    rounds = chance.uniform(2.5, 3.5)
    tubes = max(1, min(pd, left - 1, round(left / (1 + rounds / MISSILES_A_POINT))))
    return Parts(pd, beam, 0, tubes, (left - tubes) * MISSILES_A_POINT, racks)


def beam_ship(points: int, least_pd: int, chance: Random) -> Parts:
    pd = min(points, max(least_pd, round(points * chance.uniform(0.52, 0.58))))
    screen = int((points - pd) * chance.uniform(0.15, 0.4))
    return Parts(pd, points - pd - screen, screen)


def purchases(turn: Turn) -> Iterator[Decision]:
    setting, view = turn.setting, turn.view
    if turn.rules.allows(view, Repair()):
        yield Decision(Repair(), "Mending and rearming is cheaper than a new warp generator.")
    elif view.points[view.side] and shipyard.free_bases(setting, view):
        wishes = _reinforcements(turn) if view.turn > 1 else _opening(turn)
        if wishes and all(turn.rules.allows(view, wish.action) for wish in wishes):
            yield from wishes[: MOST_SHIPS - len(view.fleet(view.side))]


def _cruising(turn: Turn) -> int:
    """The power that reaches an enemy base in two turns."""
    setting, view = turn.setting, turn.view
    steps = setting.map.steps(shipyard.free_bases(setting, view)[0])
    return -(-min(steps[base] for base in setting.bases(view, view.enemy)) // 2)


def _warpship(turn: Turn, cost: int, at: str = "") -> Decision:
    chance, size = turn.chance, cost - turn.setting.data.costs.generator
    least_pd = min(_cruising(turn), max(1, size * 2 // 3))
    if chance.random() < _BEAM_SHIP:
        return Decision(
            Build(True, beam_ship(size, least_pd, chance), at), "A beam never runs out."
        )
    parts = missile_ship(size, least_pd, chance)
    return Decision(Build(True, parts, at), "Missiles hit hardest for their cost, at any drive.")


def _opening(turn: Turn) -> list[Decision]:
    """A carrier group, a pair of warpships, or one great ship."""
    setting, view, chance = turn.setting, turn.view, turn.chance
    points, generator = view.points[view.side], setting.data.costs.generator
    if points <= generator:
        return []
    size = points - generator
    if setting.campaign.systemships and size >= 30 and chance.random() < _CARRIER_GROUP:
        boats = chance.randint(1, 2)
        each = round(size * chance.uniform(0.8, 1) / (boats + 1.3))
        carrier = missile_ship(size - boats * each, _cruising(turn) + boats, chance, boats)
        boat = Decision(Build(False, missile_ship(each, 1, chance)), "It needs no warp generator.")
        return [
            Decision(Build(True, carrier), "A carrier, for its missile boats."),
            *[boat] * boats,
        ]
    if size >= 6 * generator + 2 and chance.random() < _PAIR:
        first = round(points * chance.uniform(0.5, 0.62))
        return [_warpship(turn, first), _warpship(turn, points - first)]
    return [_warpship(turn, points)]


def _reinforcements(turn: Turn) -> list[Decision]:
    """Save for a ship that is worth its generator, unless a base cannot wait."""
    setting, view = turn.setting, turn.view
    campaign, points = setting.campaign, view.points[view.side]
    strategy, free = Strategy(turn), shipyard.free_bases(setting, view)
    generator = setting.data.costs.generator
    lost = [at for at in strategy.ours if at not in free]
    goals = [strategy.near[at] for at in lost or strategy.theirs]
    yard = min(free, key=lambda at: min(steps[at] for steps in goals))
    is_last_chance = view.scores[view.enemy] + len(lost) >= campaign.to_win
    if is_last_chance and points >= generator + _SMALLEST:
        size, way = points - generator, min(steps[yard] for steps in goals)
        parts = missile_ship(size, min(way, size - 1), turn.chance)
        return [Decision(Build(True, parts, yard), "The base must be won back now.")]
    is_tech_due = setting.tech(view.turn + 1) > setting.tech(view.turn) and not lost
    enough = 4 * max(generator, 2) + campaign.income * is_tech_due
    if points >= enough or (lost and points >= 3 * generator + _SMALLEST):
        return [_warpship(turn, points, yard)]
    bare = [at for at in free if strategy.threat(at) and not view.fleet(view.side, at)]
    is_pressed = view.scores[view.enemy] + len(lost) + 1 >= campaign.to_win
    if bare and is_pressed and campaign.systemships and points >= _SMALLEST:
        guard = Build(False, missile_ship(points, 1, turn.chance), max(bare, key=strategy.threat))
        return [Decision(guard, "A guard for a base that he can reach.")]
    return []
