"""The real player, at three levels."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.procedure import READY
from grognard.games.rivets import movement, retreats, setup
from grognard.games.rivets.actions import End, Muster, Retreat, Scrap
from grognard.games.rivets.bots import gunnery, programming
from grognard.games.rivets.bots.manoeuvre import Manoeuvre
from grognard.games.rivets.data import KINDS, Kind
from grognard.games.rivets.rules import RivetsRules
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import View


class Recruit(Bot):
    title = "Recruit"
    summary = "Keeps a guard at home, hunts what it is programmed for, and marches on your complex."
    plans: ClassVar[int] = 1
    """How many orders of moving its units it tries."""
    caution: ClassVar[float] = 0
    """How much it minds where the enemy could strike next."""

    def army(self, setting: Setting, chance: random.Random) -> dict[Kind, int]:
        return chance.choice(setting.data.forces).units

    def expected_enemy(self, setting: Setting) -> programming.Numbers:
        return programming.likely_enemy(setting)

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        assert isinstance(briefing.rules, RivetsRules)
        setting, view = briefing.rules.setting, briefing.position
        match view.phase:
            case "setup" if view == setup.with_draft(setting, view, ()):
                return self._prepare(setting, briefing.dice.generator())
            case "setup":
                return self._finish(setting, view, briefing.seat)
            case "scrap":
                ranges = setting.map.ranges(setting.homes[view.active])
                army = view.army(view.active)
                unit = min(army, key=lambda u: (ranges[u.at] == 1, setting.strength(u)))
                return [Decision(Scrap(unit.id), "It is the least loss.")]
            case "retreat":
                return [_retreat(setting, view)]
            case "combat":
                return [gunnery.next_blow(setting, view)]
        if chore := next(programming.at_home(setting, view), None):
            return [chore]
        return [*self._moves(setting, view, briefing), Decision(End(), "All are in place.")]

    def _prepare(self, setting: Setting, chance: random.Random) -> list[Decision]:
        army = self.army(setting, chance)
        muster = Muster(tuple((kind, army[kind]) for kind in KINDS if army.get(kind)))
        targets = programming.best_programs(setting, army, self.expected_enemy(setting), chance)
        is_new = dict(muster.units) != setting.data.forces[0].units
        return [
            *[Decision(muster, "A force drawn by lot cannot be foreseen.")] * is_new,
            Decision(targets, "These are the best prey in the force that I expect."),
            Decision(READY),
        ]

    def _finish(self, setting: Setting, view: View, seat: str) -> list[Decision]:
        """A player's force is kept. With no lots drawn, one hint does not undo the last."""
        army = Counter(unit.kind for unit in view.army(seat))
        enemy = self.expected_enemy(setting)
        targets = programming.best_programs(setting, army, enemy, random.Random(0))
        is_done = dict(targets.targets) == view.programs.get(seat)
        reason = "These are the best prey in the force that I expect."
        return [*[Decision(targets, reason)] * (not is_done), Decision(READY)]

    def _moves(self, setting: Setting, view: View, briefing: Briefing) -> list[Decision]:
        ranges = setting.map.ranges(setting.homes[view.active])
        order = sorted(movement.unmoved(view), key=lambda unit: -ranges[unit.at])
        chance = briefing.dice.generator() if self.plans > 1 else None
        plans = []
        for _ in range(self.plans):
            plans.append(plan := Manoeuvre(setting, view, self.caution))
            plan.carry_out(order)
            if chance:
                chance.shuffle(order)
        return max(plans, key=lambda plan: plan.value).decisions


class Regular(Recruit):
    title = "Regular"
    summary = "Compares several plans, and is wary of the Boppers that may be hunting its own."
    plans = 4
    caution = 0.1


class Veteran(Regular):
    title = "Veteran"
    summary = "Compares the most plans for each turn."
    plans = 12


def _retreat(setting: Setting, view: View) -> Decision:
    rout = view.routs[0]
    sites = [setting.map.ranges(home) for home in setting.homes.values()]
    to = min(retreats.refuges(setting, view, rout), key=lambda at: min(r[at] for r in sites))
    return Decision(Retreat(rout.unit, to), "It stays near the complex that is at stake.")
