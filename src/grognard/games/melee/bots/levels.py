"""The players: the hive of the article, and the three levels that take any side."""

from collections.abc import Sequence
from typing import ClassVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.rules import AnyRules
from grognard.games.melee.bots import foresight
from grognard.games.melee.bots.field import Temper, is_close
from grognard.games.melee.bots.plans import plan
from grognard.games.melee.bots.stances import PATIENCE
from grognard.games.melee.rules import MeleeRules

SINGLE_MINDED = Temper(caution=0.4, stand_off=3, hang_back=7, waits=0, is_hive=True)
_TEMPERS = (
    Temper(),
    Temper(caution=0.1, eagerness=1, guard=0, shuffle=1),
    Temper(caution=1.6, guard=1.5),
    Temper(caution=2, eagerness=-1, stand_off=4, hang_back=7, guard=0),
    Temper(stand_off=1, hang_back=1, keeps_line=False, waits=0, guard=2),
)


class Hive(Bot):
    title = "Hive"
    summary = "Fights as the article says that Hymenopterans do: for food, together, and no longer."

    @classmethod
    def can_play(cls, rules: AnyRules, seat: str) -> bool:
        return isinstance(rules, MeleeRules) and rules.setting.is_hive(seat)

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        assert isinstance(briefing.rules, MeleeRules)
        return plan(briefing.rules, briefing.position, SINGLE_MINDED)


class Recruit(Bot):
    title = "Recruit"
    summary = "Takes the best blow that each figure can reach, and minds its flanks."
    tempers: ClassVar[Sequence[Temper]] = ()
    """The ways of moving that it looks through, the usual one first."""

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        rules, view = briefing.rules, briefing.position
        assert isinstance(rules, MeleeRules)
        phase, bout = rules.phase(view), rules.bout(view)
        if not (self.tempers and phase in ("initiative", "move") and is_close(bout, briefing.seat)):
            return plan(rules, view, Temper())
        if phase == "initiative":
            return [foresight.choose_order(rules, view, *plan(rules, view, Temper()))]
        # Many figures, or large ones, are slow to think for. And a long wait must end in a fight.
        bulk = sum(bout.kind(each).size ** 2 for each in bout if each.is_active)
        most = max(3, len(self.tempers) * 8 // bulk)
        tempers = [e for e in self.tempers if e.eagerness > 0 or view.turn < PATIENCE // 2]
        return foresight.choose_moves(rules, view, tempers[:most])


class Regular(Recruit):
    title = "Regular"
    summary = "Tries a few ways of moving, bold and careful, against your likely reply."
    tempers = _TEMPERS[:4]


class Veteran(Recruit):
    title = "Veteran"
    summary = "Tries many ways of moving against your likely reply."
    tempers = tuple(each._replace(shuffle=n) for n in range(4) for each in _TEMPERS)
