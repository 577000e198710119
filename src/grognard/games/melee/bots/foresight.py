"""Looking through to the end of the turn: the enemy's reply, and then the blows, on average.

Nothing is rolled for the blows, since the few trials that there is time for would be mostly noise.
"""

from collections.abc import Iterable, Sequence

from grognard.engine.bot import Decision
from grognard.games.melee import movement, sequence
from grognard.games.melee.actions import END, FIRST, SECOND
from grognard.games.melee.bots import deeds, plans
from grognard.games.melee.bots.field import Temper
from grognard.games.melee.bout import Bout
from grognard.games.melee.rules import MeleeRules
from grognard.games.melee.state import Figure, State, View
from grognard.games.melee.strikes import MANNERS, strike

_MARGIN = 0.04
"""What another plan must gain, in fighters, to displace the first."""


def choose_moves(rules: MeleeRules, view: View, tempers: Sequence[Temper]) -> list[Decision]:
    side, found = view.active, {}
    for temper in tempers:
        state = State.of(view)
        decisions = plans.rehearse(rules, state, temper)
        if (key := frozenset(each.action for each in decisions)) not in found:
            margin = _MARGIN * (temper != tempers[0])
            gain = _prospect(rules, state, side, temper, decisions[-1].action == END)
            found[key] = gain - margin, decisions
    return max(found.values(), key=lambda each: each[0])[1]


def choose_order(rules: MeleeRules, view: View, usual: Decision) -> Decision:
    gains = {}
    for action in (FIRST, SECOND):
        state = State.of(view)
        rules.apply(state, view.active, action, plans.stand_in_referee())
        gains[action] = _prospect(rules, state, view.active, Temper(), has_moved=False)
    best = max(gains, key=gains.__getitem__)
    if gains[best] - gains[usual.action] <= 3 * _MARGIN:
        return usual
    return Decision(best, f"Played through both ways, the turn goes better for moving {best}.")


def _prospect(rules: MeleeRules, state: State, side: str, temper: Temper, has_moved: bool) -> float:
    """Finish the movement, and say what the side stands to gain by the blows."""
    while not state.ending:
        if not has_moved:
            mood = temper if state.active == side else Temper()
            has_moved = plans.rehearse(rules, state, mood)[-1].action == END
        elif state.active == state.first:
            rules.apply(state, state.active, END, plans.stand_in_referee())
            has_moved = False
        else:
            return exchange(rules.bout(state), side)
    return 0


def exchange(bout: Bout, side: str) -> float:
    """The harm done less the harm taken, where a quick blow may rob a slower figure of its own."""
    for figure in bout.friends(bout.state.active):
        movement.settle(bout, figure)
    total, standing = 0.0, dict.fromkeys(bout.state.figures, 1.0)
    for figure in sequence.order_of_action(bout):
        merit, deed = deeds.best(bout, figure)
        if figure.option or not deed or deed.verb not in MANNERS:
            continue
        target, able = bout[deed.words[0]], standing[figure.name]
        # If the target is down already, the blow may yet find another.
        gain = merit * able * (1 + standing[target.name]) / 2
        total += gain if figure.side == side else -gain
        spread = strike(bout, figure, target, MANNERS[deed.verb]).spread()
        standing[target.name] *= 1 - able * _felling(bout, target, spread.items())
    return total


def _felling(bout: Bout, target: Figure, spread: Iterable[tuple[int, float]]) -> float:
    enough = min(target.st - 1, bout.kind(target).felled_by)
    return sum(chance for hits, chance in spread if hits >= enough)
