"""From a view to the next decisions, by rule of thumb, whatever the phase."""

from grognard.engine.bot import Decision
from grognard.engine.dice import Cup
from grognard.engine.events import Referee
from grognard.games.melee import mounts, muster
from grognard.games.melee.actions import END, FIRST, SECOND, Deed
from grognard.games.melee.bots import deeds, foraging, moves
from grognard.games.melee.bots.field import Temper, order, walks_to
from grognard.games.melee.bout import Bout
from grognard.games.melee.rules import MeleeRules
from grognard.games.melee.state import State, View
from grognard.games.melee.strikes import adjusted_dx

_SURE_HAND = 14
"""The adjDX above which another point adds little."""


def plan(rules: MeleeRules, view: View, temper: Temper) -> list[Decision]:
    bout, side = rules.bout(view), rules.to_move(view)[0]
    if rider := mounts.falling(bout):
        walks = walks_to(bout, bout.enemies(side))
        place = max(bout.empty_around(rider), key=walks.__getitem__)
        return [order("land", rider, "As far from the enemy as can be.", place)]
    match view.phase:
        case "muster":
            return [_muster(bout, side)]
        case "initiative":
            return [_initiative(bout, side, temper)]
        case "act":
            return [deeds.act(bout, bout[view.actor], temper)]
        case "retreat":
            return [deeds.force_back(bout, bout[view.actor], temper)]
    return rehearse(rules, State.of(view), temper)


def stand_in_referee() -> Referee:
    """For imagined moves. Its dice are not the game's."""
    return Referee(Cup(b"", {}))


def rehearse(rules: MeleeRules, state: State, temper: Temper) -> list[Decision]:
    """Make the side's moves, as far as the first that needs a die: the rest would depend on it."""
    referee, side, decisions = stand_in_referee(), state.active, []
    for decision in moves.orders(rules.bout(state), side, temper):
        decisions.append(decision)
        if decision.action == END:
            break
        rules.apply(state, side, decision.action, referee)
        if referee.cup.rolls or state.ending:
            break
    return decisions


def _muster(bout: Bout, side: str) -> Decision:
    for figure in muster.party(bout, side):
        if (
            figure.design.experience >= muster.PRICE
            and max(figure.design.st, figure.design.dx, figure.design.gained) < 99
        ):
            if adjusted_dx(bout, figure) < _SURE_HAND:
                return order("train", figure, "More DX is more hits, and the first blow.", "dx")
            return order("train", figure, "It seldom misses, so ST will do more good.", "st")
    for action in muster.offered(bout, side):
        if isinstance(action, Deed) and action.verb == "enlist":
            return Decision(action, "There is a place to fill.")
    return Decision(END, "The side is as strong as it can be made.")


def _initiative(bout: Bout, side: str, temper: Temper) -> Decision:
    if leaving := foraging.withdrawal(bout, side, temper):
        return Decision(FIRST, f"Moves first to get away, since {leaving}.")
    walks = walks_to(bout, bout.enemies(side))
    for figure in foraging.warriors(bout, side):
        is_ready = figure.place and not figure.is_disrupted and not bout.engagers(figure)
        if is_ready and walks[figure.place] < bout.kind(figure).charge:
            return Decision(
                FIRST, f"Moves first, so that {figure.name} can charge before it is engaged."
            )
    return Decision(SECOND, "Who moves second sees where the enemy stands, and can take his flank.")
