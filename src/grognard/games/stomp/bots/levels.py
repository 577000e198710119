"""The real player, at three levels. The higher two play their best few plans out."""

import random
from collections.abc import Sequence
from statistics import fmean
from typing import ClassVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.dice import Cup
from grognard.engine.events import Referee
from grognard.engine.procedure import READY
from grognard.games.stomp import giant
from grognard.games.stomp.actions import Deploy, Dodge, End, Show
from grognard.games.stomp.bots import assault, diggers, footwork, swings
from grognard.games.stomp.bots.assault import Temper
from grognard.games.stomp.bots.chances import elves_chance
from grognard.games.stomp.bots.field import Field
from grognard.games.stomp.bots.rehearsal import Rehearsal
from grognard.games.stomp.rules import StompRules
from grognard.games.stomp.state import ELVES, Position

_TEMPERS = (Temper(), Temper(0, 0.02), Temper(2.4, 0.3), Temper(1, 0.3), Temper(3.2, 0.05))
# What a plan must gain on the first, which the trials might otherwise lose to by luck.
_DOUBT = 0.02


def plans(
    rules: StompRules, position: Position, chance: random.Random, most: int
) -> list[Rehearsal]:
    """Ways to play the phase, the likeliest first."""
    first = Rehearsal(rules, position, chance)
    match position.phase:
        case "set-up":
            _set_up(first)
        case "dodge":
            _dodge(first)
        case "pull":
            swings.finish(first)
        case "stomp":
            stances = footwork.Footwork(first).stances()
            found = []
            for stance in stances[: 2 * most : 2]:  # neighbours in the list are much alike
                found.append(plan := Rehearsal(rules, position, chance))
                footwork.take(plan, stance)
                swings.finish(plan)
            return found
        case _:
            found = [Rehearsal(rules, position, chance) for _ in _TEMPERS[:most]]
            for plan, temper in zip(found, _TEMPERS, strict=False):
                assault.play(plan, temper)
            return [p for n, p in enumerate(found) if all(p.state != q.state for q in found[:n])]
    return [first]


def _set_up(rehearsal: Rehearsal) -> None:
    placing = rehearsal.chance.choice(rehearsal.setting.data.placings)
    rehearsal.do(Deploy(placing.name), "One of the ready-made placings.")
    diggers.place(rehearsal)
    rehearsal.do(End(), "The elves are ready.")


def _dodge(rehearsal: Rehearsal) -> None:
    field, state = Field(rehearsal), rehearsal.state
    ways = giant.dodges(rehearsal.setting, state, state.club or "")
    best = min(ways, key=lambda place: field.gaps[place] + (place in field.danger) / 2)
    rehearsal.do(Dodge(best), "Stays as near to the feet as he can.")


def _played_on(plan: Rehearsal, seed: int, turns: int) -> float:
    """The elves' chance once recruits have gone on to the giant's move, so many turns later."""
    rules, state, chance = plan.rules, plan.state.copy(), random.Random(seed)
    referee, until = Referee(Cup(str(seed).encode(), {})), state.turn + turns
    while not rules.outcome(state) and (state.turn < until or state.phase == "stomp"):
        if state.phase == "contest":
            rules.resolve(state, dict.fromkeys(rules.seats, (Show(),)), referee)
        else:
            state = plans(rules, state, chance, 1)[0].state
    return elves_chance(rules.setting, state)


class Recruit(Bot):
    title = "Recruit"
    summary = "Plays by rule of thumb: the giant minds his feet, and the elves rush in together."
    breadth: ClassVar[int] = 1
    """The plans that it weighs."""
    trials: ClassVar[int] = 0
    """How many times it plays each of them out."""

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, position = briefing.rules, briefing.position
        assert isinstance(rules, StompRules)
        if position.phase == "contest":
            return [Decision(READY, "Fingers shown at random cannot be outguessed.")]
        chance = briefing.dice.generator()
        found = plans(rules, position, chance, self.breadth)
        if len(found) == 1:
            return found[0].decisions
        seeds = [chance.getrandbits(32) for _ in range(self.trials)]
        sign = 1 if briefing.seat == ELVES else -1
        worths = [sign * fmean(_played_on(plan, seed, 1) for seed in seeds) for plan in found]
        worths[0] += _DOUBT
        return found[worths.index(max(worths))].decisions


class Regular(Recruit):
    title = "Regular"
    summary = "Plays three plans a turn ahead, and takes the one that comes out best."
    breadth = 3
    trials = 6


class Veteran(Recruit):
    title = "Veteran"
    summary = "Plays five plans a turn ahead, many times each."
    breadth = 5
    trials = 14
