"""Moving the defender's units: weighing a shot now against the Ogre's reply and later shots."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from grognard.engine.bot import Decision
from grognard.games.ogre import movement
from grognard.games.ogre.actions import Move, Names
from grognard.games.ogre.bots.player import weights
from grognard.games.ogre.bots.player.race import Race
from grognard.games.ogre.data import INFANTRY
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import OGRE, View, code_of

# Attack strength for each point of defence that makes a kill all but certain.
_OVERKILL = 3.3
_TURNS_FORESEEN = 4
# How much it heeds the risk to each unit, from wary to all in. The Ogre can kill only so many in a
# turn, so a rush that would be folly for one unit may be right for all of them together.
STANCES = (1.0, 0.45, 0.15)


class Prospect(NamedTuple):
    """What a hex offers a unit of some kind, for each point of its attack strength."""

    fires: bool
    later: float
    danger: float
    rests: str
    """Where it would end the turn, after any second move."""


class Manoeuvre:
    def __init__(self, setting: Setting, view: View, judgement: weights.Defence) -> None:
        self.setting, self.view, self.judgement = setting, view, judgement
        self.board = board = setting.board
        self.race = race = Race(setting, view)
        self.ranges = board.ranges(race.here)
        self.stands = [(board.ranges(end), p) for end, p in race.stands(judgement.directness)]
        self.rammable = board.routes(race.here, race.speed, True, ())
        turns = max(2, min(_TURNS_FORESEEN, math.ceil(race.turns)))
        self.course = race.course(race.here, turns)
        self.shot = 1 + judgement.urgency / (1 + race.turns)
        # With little time left, a unit has few shots to lose; against a wreck, none that matter.
        self.loss = judgement.loss * race.turns / (race.turns + judgement.loss_horizon)
        self.loss *= 1 if race.speed else 0.3
        self.weapons = [setting.weapons[name] for name in race.ogre.weapons]
        self._prospects: dict[tuple[str, str, bool], Prospect] = {}
        self._harm: dict[str, list[float]] = {}
        names = [name for name in movement.movers(setting, view) if name != OGRE]
        self.groups = sorted(
            movement.groups(setting, view, names),
            key=lambda group: self.ranges[view.units[group[0]].hex],
        )
        self._reach = {g: [*movement.destinations(setting, view, g, {})] for g in self.groups}

    def plans(self, stances: tuple[float, ...] = STANCES) -> list[list[Decision]]:
        """A plan for each stance that leads to a different one, the best first."""
        found: dict[tuple[str, ...], tuple[float, list[Decision]]] = {}
        for stance in stances if self.view.phase == "movement" else (1.0,):
            ends, plan = self._plan(stance)
            if (key := tuple(ends.values())) not in found:
                found[key] = self._merit(ends), plan
        return [plan for _, plan in sorted(found.values(), key=lambda entry: -entry[0])]

    def _plan(self, stance: float) -> tuple[dict[Names, str], list[Decision]]:
        stacks, plan = movement.friendly_stacks(self.view), []
        ends = {group: self.view.units[group[0]].hex for group in self.groups}
        waiting = self.groups
        for _ in range(2):  # those that found no better hex try again once the rest have moved
            for group in waiting:
                start, code = ends[group], code_of(group[0])
                risk = stance * self.loss * self._worth(code)
                best, most = start, -math.inf
                for end in (start, *self._reach[group]):
                    if end == start or end not in stacks or movement.has_room(stacks, group, end):
                        fires, later, danger, _ = self._prospect(code, end)
                        merit = self.shot * fires + later - risk * danger
                        if merit > most + 1e-9:
                            best, most = end, merit
                if best != start:
                    movement.shift(stacks, group, start, best)
                    plan.append(Decision(Move(group, best), self._reason(code, start, best)))
                    ends[group] = best
            waiting = [g for g in waiting if ends[g] == self.view.units[g[0]].hex]
        return ends, plan

    def _merit(self, ends: Mapping[Names, str]) -> float:
        """The whole plan's gain, less what the Ogre's limited guns could take in reply."""
        gain, exposed = 0.0, []
        for group, end in ends.items():
            code = code_of(group[0])
            kind, prospect = self.setting.kinds[code], self._prospect(code, end)
            attack = kind.attack * len(group)
            gain += attack * (self.shot * prospect.fires + prospect.later)
            effort = max(1, kind.defence * len(group)) * _OVERKILL
            exposed.append((attack * self._worth(code) / effort, effort, code, prospect.danger))
        guns: float = sum(w.attack for w in self.weapons if not (w.antipersonnel or w.one_shot))
        guns += _OVERKILL * min(2, self.race.speed)  # rams
        small_arms: float = sum(weapon.attack for weapon in self.weapons if weapon.antipersonnel)
        lost = 0.0
        for rate, effort, code, danger in sorted(exposed, reverse=True):
            wanted = effort * danger
            light = min(small_arms, wanted) if code == INFANTRY else 0
            heavy = min(guns, wanted - light)
            small_arms, guns, lost = small_arms - light, guns - heavy, lost + rate * (light + heavy)
        return gain - self.loss * lost

    def _worth(self, code: str) -> float:
        kind, judgement = self.setting.kinds[code], self.judgement
        return (
            1
            + judgement.range_worth * (kind.range - 1)
            + judgement.escape_worth * kind.second_move / 3
        )

    def _prospect(self, code: str, place: str, *, final: bool = False) -> Prospect:
        key = code, place, final
        if key not in self._prospects:
            kind, first = self.setting.kinds[code], self.view.phase == "movement" and not final
            fires = first and self.ranges[place] <= kind.range
            if fires and kind.second_move:
                ways = self.board.routes(place, kind.second_move, False, (self.race.here,))
                furthest = sorted(ways, key=lambda end: -self.ranges[end])[:6]
                risk = self.loss * self._worth(code)
                away = (self._prospect(code, end, final=True) for end in (place, *furthest))
                found = max(away, key=lambda end: end.later - risk * end.danger)._replace(
                    fires=True
                )
            elif first and kind.second_move:
                # It will move again, so all that matters is not to be left too near or too far.
                slack = abs(self.ranges[place] - self.race.speed - kind.move - 1)
                found = self._prospect(code, place, final=True)
                found = found._replace(danger=found.danger * (slack > kind.second_move))
            else:
                found = Prospect(fires, self._later(code, place), self._danger(code, place), place)
            self._prospects[key] = found
        return self._prospects[key]

    def _later(self, code: str, place: str) -> float:
        """The shots that it can hope for in the turns to come."""
        kind, judgement = self.setting.kinds[code], self.judgement
        reach, pace = kind.move + kind.range, kind.move + kind.second_move
        weight = judgement.next_turn
        total = weight * sum(chance for ranges, chance in self.stands if ranges[place] <= reach)
        for ahead, there in enumerate(self.course):
            distance = self.board.walks((there,), code == INFANTRY).get(place, 99)
            slack = (reach + pace * ahead - distance) / (judgement.spread * (ahead + 1))
            total += weight * (0.25 if not ahead else 1) * (0.5 + slack / (2 + 2 * abs(slack)))
            weight *= judgement.later_turns
        return total

    def _danger(self, code: str, place: str) -> float:
        """Its chance of being lost next turn, if the Ogre had nothing else to shoot at."""
        harm, nearest = self._harm_by_range(code), max(1, self.ranges[place] - self.race.speed)
        if nearest >= len(harm):
            return 0
        likely = sum(p * harm[r[place]] for r, p in self.stands if r[place] < len(harm))
        caution = self.judgement.caution
        shot = (likely + caution * harm[nearest]) / (1 + caution)
        rammed = min(1, self.judgement.ram_fear) * (place in self.rammable and code != INFANTRY)
        return shot + (1 - shot) * rammed

    def _harm_by_range(self, code: str) -> list[float]:
        if code not in self._harm:
            defence = self.setting.kinds[code].defence * (3 if code == INFANTRY else 1)
            able = [w for w in self.weapons if code == INFANTRY or not w.antipersonnel]
            fear = 0 if code == INFANTRY else self.judgement.missile_fear
            self._harm[code] = [
                min(
                    1,
                    sum(w.attack * (fear if w.one_shot else 1) for w in able if w.range >= distance)
                    / (_OVERKILL * max(1, defence)),
                )
                for distance in range(max((w.range for w in able), default=0) + 1)
            ]
        return self._harm[code]

    def _reason(self, code: str, start: str, end: str) -> str:
        before, after = self._prospect(code, start), self._prospect(code, end)
        if after.fires:
            escapes = after.rests != end
            return "It can fire from there" + (", and then get away" if escapes else "")
        if after.danger < before.danger - 0.05:
            return "Out of the Ogre's reach" if after.danger < 0.1 else "As safe as it can get"
        return "In the Ogre's path, ready to fire when it comes"
