"""Which blow to strike next."""

from itertools import combinations

from grognard.engine.bot import Decision
from grognard.games.rivets import combat, missiles
from grognard.games.rivets.actions import Attack, End
from grognard.games.rivets.bots import worth
from grognard.games.rivets.data import DIVE
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, View
from grognard.kit.words import percent


def next_blow(setting: Setting, view: View) -> Decision:
    """Boppers first, since a guard that is driven off makes the assault easier."""
    if attack := _best_attack(setting, view):
        odds = combat.column(setting, view, attack)
        return Decision(attack, f"At {odds.odds} it is destroyed {percent(odds.chance('DE'))}.")
    if shells := list(combat.shellings(setting, view)):
        shell = max(
            shells,
            key=lambda shell: (
                (combat.column(setting, view, shell).chance("DE") + 0.1)
                * worth.of_unit(setting, view.units[shell.target])
            ),
        )
        return Decision(shell, "The gun risks nothing.")
    if launches := list(missiles.launches(setting, view)):
        launch = min(launches, key=lambda launch: launch.target in view.missiles)
        return Decision(launch, "It is in range.")
    if assault := next(combat.assaults(setting, view), None):
        return Decision(assault, "Wrecking complexes wins the game.")
    return Decision(End(), "No attack is worth its risk.")


def _best_attack(setting: Setting, view: View) -> Attack | None:
    """Each attacker is charged what it could do to the enemy's complex instead."""
    goal = view.complexes[ENEMY[view.active]]
    hitting = (7 - combat.assault_roll(setting, view, goal)) / 6
    best, most = None, 0.0
    for target in combat.targets(view):
        if not (able := combat.able(setting, view, target)):
            continue
        prize, defence = worth.of_unit(setting, target), combat.defence(setting, target)
        besieging = {u.id for u in able if u.kind != DIVE and setting.distance(goal.at, u.at) == 1}
        for size in range(1, len(able) + 1):
            for group in combinations(able, size):
                strength = sum(map(setting.strength, group))
                gain = prize * worth.of_attack(setting, strength, defence) - 0.01 * strength
                gain -= hitting * sum(setting.strength(u) for u in group if u.id in besieging)
                if gain > most:
                    best, most = Attack(target.id, tuple(unit.id for unit in group)), gain
    return best
