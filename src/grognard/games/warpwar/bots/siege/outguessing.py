"""Either side of a match: each round's orders are drawn from the solution of its matrix game."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from operator import sub
from random import Random
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.engine.codec import Json
from grognard.games.warpwar import ground
from grognard.games.warpwar.actions import End, Enter
from grognard.games.warpwar.bots import matrix
from grognard.games.warpwar.bots.siege import guesses, schemes
from grognard.games.warpwar.bots.siege.odds import Sights, sights_of
from grognard.games.warpwar.bots.siege.schemes import Force, Hull, Play, Scheme
from grognard.games.warpwar.gunnery import MISSILE_STRENGTH
from grognard.games.warpwar.orders import Guns, Launch, Order
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, KCHUL, RESERVE, View
from grognard.kit.words import percent

_HIS_SHIP = 1.5
"""Eldon cannot replace a ship, so damage to his counts for more."""
_MISSILES_FEARED = 16
_MARGIN = 3.5
"""How many times his screen a salvo must be, to wreck his ship before he can mend it."""
_RARE = 0.02


class Effort(NamedTuple):
    step: int
    """The gap between the drives and speeds that are tried."""
    iterations: int


def entry(setting: Setting, view: View, memory: Mapping[str, Json]) -> Decision:
    """Ships that came in one by one would be picked off, or do only what Eldon can repair."""
    everyone = Decision(Enter(tuple(view.fleet(KCHUL, RESERVE))))
    if setting.last_turn - view.battle_turn < setting.siege.battle_turns:
        return everyone._replace(reason="Time is short, and only ships in the battle count.")
    eldon = _force(setting, view, ELDON, memory)
    if view.ground.is_bare or not eldon.hulls:
        return everyone._replace(reason="His guns are in sight, and cannot hit a dodging ship.")
    hits = 0
    for name in view.fleet(KCHUL):
        now, tech = view.records[name].now, view.ships[name].tech
        hits += max(now.beam, min(now.tubes, now.missiles) * (MISSILE_STRENGTH + tech + 1))
    if view.fighting(KCHUL) or hits >= _MARGIN * eldon.hulls[0].now.screen:
        return everyone._replace(reason="Together they can overwhelm his screen.")
    return Decision(End(), "They cannot yet overwhelm his screen, so they wait for more.")


def orders(
    setting: Setting, view: View, memory: Mapping[str, Json], effort: Effort, chance: Random
) -> Iterator[Decision]:
    sights = sights_of(setting)
    own, enemy = (_force(setting, view, side, memory) for side in (view.side, view.enemy))
    mix = _mix(sights, own, enemy, effort)
    (scheme,) = chance.choices(list(mix), list(mix.values()))
    share = sum(p for each, p in mix.items() if each.stance == scheme.stance) / sum(mix.values())
    reason = f"To keep the enemy guessing, it takes this stance {percent(share)} of the time."
    written = {each.ship: each for each in view.draft if isinstance(each, Order)}
    is_fed = any(order.power > view.records[name].now.pd for name, order in written.items())
    has_order = any(isinstance(each, Guns) for each in view.draft)
    if view.side == ELDON and view.ground.guns and not has_order and not is_fed:
        order = ground.spread(view.ground.in_sight, [hull.name for hull in enemy.hulls])
        yield Decision(order, "Guns in sight have nothing to lose. Hidden ones are safer silent.")
    for hull in own.hulls:
        if hull.name in written:
            continue
        if not scheme.target:
            yield Decision(Order(hull.name, "dodge"), "With no enemy to fight, it shows nothing.")
        elif (given := schemes.order(sights, hull, scheme)).tactic == "ram":
            yield Decision(replace(given, drive=0), reason)
        else:
            yield Decision(given, reason)
    if not any(isinstance(each, Launch) for each in view.draft):
        for salvo in schemes.volleys(own, enemy, scheme.launch):
            yield Decision(Launch(salvo.target, (salvo,)), "It may be slow enough to be caught.")


def _force(setting: Setting, view: View, side: str, memory: Mapping[str, Json]) -> Force:
    hulls = [
        Hull(name, guesses.parts_of(setting, view, name, memory), view.ships[name].tech)
        for name in view.fighting(side)
    ]
    hulls.sort(key=_danger, reverse=True)
    force = Force(tuple(hulls), side in setting.rammers)
    if side == KCHUL:
        return force
    stock = ground.levels(view.ground.missiles)
    return replace(
        force,
        # Once his ships have no firepower, only the guns stand between him and defeat.
        hulls=() if view.ground.is_bare and view.side == KCHUL else force.hulls,
        worth=_HIS_SHIP,
        guns=view.ground.in_sight,
        missiles=len(stock) if view.side == ELDON else _MISSILES_FEARED,
        missile_tech=min(stock, default=0),
    )


def _danger(hull: Hull) -> float:
    """Its firepower, for the trouble of destroying it."""
    now = hull.now
    return (now.beam + (MISSILE_STRENGTH + hull.tech) * now.tubes) / (now.points + now.screen + 1)


@lru_cache(512)
def _mix(sights: Sights, own: Force, enemy: Force, effort: Effort) -> dict[Scheme, float]:
    """The chance that each scheme should have."""
    rows, columns = _plays(sights, own, enemy, effort), _plays(sights, enemy, own, effort)

    dealt, taken = _gains(sights, rows, enemy, columns), _gains(sights, columns, own, rows)
    payoffs = [
        list(map(sub, ours, his)) for ours, his in zip(dealt, zip(*taken, strict=True), strict=True)
    ]
    mix, _ = matrix.solve(payoffs, effort.iterations)
    least = _RARE * max(mix)
    return {scheme: p for scheme, p in zip(rows.values(), mix, strict=True) if p > least}


def _plays(sights: Sights, own: Force, enemy: Force, effort: Effort) -> dict[Play, Scheme]:
    """Schemes that come to the same thing count once."""
    found = reversed(schemes.schemes(sights, own, enemy, effort.step))
    return {schemes.play(sights, own, enemy, scheme): scheme for scheme in found}


def _gains(
    sights: Sights, plays: Collection[Play], enemy: Force, replies: Collection[Play]
) -> list[list[float]]:
    """Each play's harm less its cost, against each reply. Many replies stand alike."""
    stands = list(dict.fromkeys(reply.guards for reply in replies))
    places = [stands.index(reply.guards) for reply in replies]
    harms = {
        blows: schemes.harms(sights, blows, enemy, stands) for blows in {p.blows for p in plays}
    }
    return [[row[n] - play.cost for n in places] for play in plays for row in [harms[play.blows]]]
