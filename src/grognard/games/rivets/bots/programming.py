"""Choosing programs, and what to build."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping

from grognard.engine.bot import Decision
from grognard.games.rivets import economy, programs
from grognard.games.rivets.actions import Build, Program
from grognard.games.rivets.bots import worth
from grognard.games.rivets.data import DIVE, Kind
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, View

Numbers = Mapping[Kind, float]


def likely_enemy(setting: Setting) -> Numbers:
    """The average of the ready-made forces."""
    forces = setting.data.forces
    return {k: sum(f.units.get(k, 0) for f in forces) / len(forces) for k in setting.kinds}


def promise(setting: Setting, kind: Kind, prey: Kind, number: float) -> float:
    """What one or two of a type can hope for against so many of another."""
    own, other = (setting.data.boppers[each].strength for each in (kind, prey))
    defence = setting.house.dive_defence if prey == DIVE else other
    share = sum(worth.of_attack(setting, own * together, defence) for together in (1, 2)) / 2
    return max(share, 0.01) * (other * (1 + setting.house.backlash) + 1) * float(number**0.7)


def best_programs(
    setting: Setting, own: Mapping[Kind, int], enemy: Numbers, chance: random.Random
) -> Program:
    """The strongest types choose first, and prey that is already hunted counts for less."""
    appeal = {prey: chance.uniform(0.85, 1.15) for prey in setting.kinds}
    targets: dict[Kind, Kind] = {}
    for kind in sorted(setting.programmed, key=lambda k: -setting.data.cost({k: own.get(k, 0)})):
        hopes = {p: appeal[p] * promise(setting, kind, p, enemy.get(p, 0)) for p in appeal}
        targets[kind] = prey = max(hopes, key=hopes.__getitem__)
        appeal[prey] *= 0.6 if own.get(kind) else 1
    return Program(tuple((kind, targets[kind]) for kind in setting.programmed))


def at_home(setting: Setting, view: View) -> Iterator[Decision]:
    """Whatever is worth building or reprogramming, the first thing first."""
    side = view.active
    enemy = Counter(unit.kind for unit in view.army(ENEMY[side]))
    fielded = {unit.kind for unit in view.army(side)}

    def hope(kind: Kind, prey: Kind) -> float:
        return promise(setting, kind, prey, enemy[prey])

    def best_prey(kind: Kind) -> Kind:
        is_free = kind not in setting.programmed or programs.can_reprogram(setting, view, kind)
        current = view.programs[side].get(kind, kind)
        return max((current, *setting.kinds), key=lambda p: hope(kind, p)) if is_free else current

    for kind in setting.programmed:
        if kind in fielded and (prey := best_prey(kind)) != view.programs[side][kind]:
            yield Decision(
                Program(((kind, prey),)), f"{setting.name(prey)}s are the best prey now."
            )
    for site in view.owned(side):
        if kinds := [kind for kind in economy.buildable(setting, view, site) if kind != DIVE]:
            kind = max(kinds, key=lambda kind: hope(kind, best_prey(kind)))
            yield Decision(Build(kind, site.id), "Of what I can afford, it has the most to hunt.")
