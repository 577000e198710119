"""The random player. It draws a unit and then its move, which is quicker than listing them all."""

from collections.abc import Sequence

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.procedure import READY
from grognard.games.rivets import economy, movement
from grognard.games.rivets.actions import Build, Choose, End, Move, Program
from grognard.games.rivets.rules import RivetsRules


class Aimless(Bot):
    title = "Random"
    summary = "Programs, builds, moves and attacks at random."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        assert isinstance(briefing.rules, RivetsRules)
        setting, view, dice = briefing.rules.setting, briefing.position, briefing.dice
        if view.phase == "setup":
            force = Choose(dice.choice(setting.data.forces).name)
            targets = tuple((kind, dice.choice(setting.kinds)) for kind in setting.programmed)
            return [Decision(force), Decision(Program(targets)), Decision(READY)]
        if view.phase != "move":
            return [Decision(dice.choice(briefing.actions()))]
        for site in view.owned(view.active):
            if kinds := economy.buildable(setting, view, site):
                return [Decision(Build(dice.choice(kinds), site.id))]
        for unit in movement.unmoved(view):
            if hexes := list(movement.reach(setting, view, unit)):
                return [Decision(Move(unit.id, dice.choice(hexes)))]
        return [Decision(End())]
