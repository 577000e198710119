"""Each side's chance to win from a position: a logistic fit to games of self-play."""

import math

from grognard.games.ogre import belief
from grognard.games.ogre.bots.player.race import NEVER, Race
from grognard.games.ogre.bots.player.weights import Weights
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, POST_ID, Seat, View

# Beyond this many turns, more make no difference.
_LONGEST_RACE = 12


def defenders_chance(setting: Setting, view: View, weights: Weights) -> float:
    if (settled := foregone(setting, view)) is not None:
        return settled
    fitted = weights.duel_chances if setting.is_duel else weights.post_chances
    total = sum(w * sign for w, sign in zip(fitted, signs(setting, view), strict=True))
    return 1 / (1 + math.exp(-max(-30, min(30, total))))


def foregone(setting: Setting, view: View) -> float | None:
    """The defender's chance, where nothing can change it any more."""
    if setting.is_duel:
        alive = [seat for seat, ogre in view.ogres.items() if ogre.status != "destroyed"]
        return None if len(alive) == 2 else alive.count(DEFENDER) if alive else 0.5
    if POST_ID not in view.units:
        return 0 if view.turn else None
    if view.ogres[ATTACKER].status in ("destroyed", "escaped"):
        return 1
    race = Race(setting, view)
    return 1 if not race.speed and race.turns == NEVER else None


def signs(setting: Setting, view: View) -> list[float]:
    """The figures that the fit weighs. They are ratios, so that they carry over to other forces."""
    defending = view.active == DEFENDER and view.phase != "second move"
    if setting.is_duel:
        own, other = (_armament(setting, view, seat) for seat in (DEFENDER, ATTACKER))
        leads = [math.log((a + 1) / (b + 1)) for a, b in zip(own, other, strict=True)]
        engaged = None not in (view.ogre_hex(ATTACKER), view.ogre_hex(DEFENDER))
        return [*leads, engaged * (1 if view.active == DEFENDER else -1)]
    race = Race(setting, view)
    guns, missiles, treads, _ = _armament(setting, view, ATTACKER)
    turns = min(race.turns, _LONGEST_RACE)
    ranges = setting.board.ranges(race.ogre.hex) if race.ogre.hex else None
    lead = race.to_goal.get(race.here, 999)
    strength = in_time = at_hand = toughness = 0.0
    for unit in view.units.values():
        kind = setting.kinds[unit.kind]
        attack, pace = kind.attack * (0.5 if unit.disabled else 1), kind.move + kind.second_move
        strength += attack
        toughness += kind.defence * (attack > 0) * (1 + kind.second_move / 3)
        if pace > race.speed or race.to_goal[unit.hex] <= lead + kind.range + pace - race.speed:
            in_time += attack
        if ranges and unit.disabled < 2 - defending and ranges[unit.hex] <= kind.move + kind.range:
            at_hand += kind.attack
    if view.ogre_on_map(DEFENDER):
        guard = _armament(setting, view, DEFENDER)
        firepower = guard[0] + guard[1] / 3 + 8 * bool(guard[2])
        strength, in_time, toughness = strength + firepower, in_time + firepower, toughness + 30

    def ratio(more: float, less: float) -> float:
        return math.log((more + 1) / (less + 1))

    return [
        1,
        ratio(strength, treads),
        ratio(in_time, treads),
        ratio(at_hand, treads) * defending,
        ratio(at_hand, treads) * (not defending),
        ratio(toughness, guns),
        math.log(turns + 0.5),
        ratio(race.steps_to_go(race.reach(race.ogre.weapons)), treads),
        (turns <= 1) * (not defending),
        (turns <= 1) * defending,
        defending,
        missiles / (missiles + 12),
        guns / (guns + toughness + 1),
    ]


def _armament(setting: Setting, view: View, seat: Seat) -> tuple[float, float, float, float]:
    """Attack strength in batteries and in missiles, treads, and the batteries' longest range."""
    guns = missiles = reach = 0.0
    for name, chance in belief.intact(setting, view, seat).items():
        weapon = setting.weapons[name]
        if weapon.one_shot:
            missiles += chance * weapon.attack
        elif not weapon.antipersonnel:
            guns, reach = guns + chance * weapon.attack, max(reach, chance * weapon.range)
    return guns, missiles, belief.expected_treads(setting, view, seat), reach
