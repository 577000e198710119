"""A rule-of-thumb player for either seat. It weighs this turn and looks no further."""

from collections.abc import Sequence

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.games.ogre.actions import End, MakeTable, Roll
from grognard.games.ogre.bots import greedy_fire, greedy_moves
from grognard.games.ogre.bots.automaton import setting_of
from grognard.games.ogre.defences import completed
from grognard.games.ogre.state import DEFENDER


class Greedy(Bot):
    title = "Greedy"
    summary = "A sound rule-of-thumb player that takes the best it can see this turn."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        setting, view = setting_of(briefing), briefing.position
        if view.phase == "secret table":
            return [Decision(MakeTable(), "A shuffled table cannot be guessed")]
        if view.phase == "initiative":
            return [Decision(Roll())]
        if view.phase == "set-up":
            defence = briefing.dice.choice(setting.data.defences)
            deploy = completed(setting, view, defence, briefing.dice.choice)
            return [Decision(deploy, f"Ready-made defence: {defence.name}"), Decision(End())]
        if view.phase == "fire":
            return [greedy_fire.next_attack(setting, view) or Decision(End())]
        if step := greedy_moves.next_ogre_move(setting, view, briefing.dice):
            return [step]
        plan = greedy_moves.move_units(setting, view) if view.active == DEFENDER else []
        return [*plan, Decision(End())]
