"""A rule-of-thumb player for either seat. It weighs this turn and looks no further."""

from collections.abc import Sequence

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.games.ogre import setup
from grognard.games.ogre.actions import End, Roll
from grognard.games.ogre.bots import greedy_fire, greedy_moves
from grognard.games.ogre.bots.automaton import setting_of
from grognard.games.ogre.defences import ready_made
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import DEFENDER, POST_ID, View


class Greedy(Bot):
    title = "Greedy"
    summary = "A sound rule-of-thumb player that takes the best it can see this turn."

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        setting, view = setting_of(briefing), briefing.position
        if view.phase == "initiative":
            return [Decision(Roll())]
        if view.phase == "set-up":
            return [*_set_up(setting, view, briefing), Decision(End())]
        if view.phase == "fire":
            return [greedy_fire.next_attack(setting, view) or Decision(End())]
        if step := greedy_moves.next_ogre_move(setting, view, briefing.dice):
            return [step]
        plan = greedy_moves.move_units(setting, view) if view.active == DEFENDER else []
        return [*plan, Decision(End())]


def _set_up(setting: Setting, view: View, briefing: Briefing) -> list[Decision]:
    """A defence that a person has begun is completed, not thrown away."""
    defence = briefing.dice.choice(setting.data.defences)
    begun = setup.placements(view)
    if POST_ID in view.units:
        post = view.units[POST_ID].hex
    else:
        free = [place for place in setting.post_hexes if all(p.hex != place for p in begun)]
        begun = begun if free else []
        free = free or list(setting.post_hexes)
        back = min(setting.board.rows[place] for place in free)
        post = briefing.dice.choice([place for place in free if setting.board.rows[place] == back])
    return [Decision(ready_made(setting, defence, post, begun), f"{defence.name} defence")]
