"""One plan for a turn's moves. Each unit takes its best hex, given those that went before."""

from collections import Counter
from dataclasses import replace

from grognard.engine.bot import Decision
from grognard.games.rivets import combat, movement, programs
from grognard.games.rivets.actions import Move
from grognard.games.rivets.bots import worth
from grognard.games.rivets.data import DIVE
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import ENEMY, NEUTRAL, Unit, View

_TEMPO = 0.3  # what a turn's march is worth, for each point of strength
_ON_GUARD = 3
_CAPTURE = 4
_GUARDING = 1 / 3  # the most of an army that stays at home
_HELP = 0.6  # the trust put in a friend who could still join an attack


class Manoeuvre:
    def __init__(self, setting: Setting, view: View, caution: float) -> None:
        self.setting, self.caution, self.side = setting, caution, view.active
        self.view = replace(view, units=dict(view.units), complexes=dict(view.complexes))
        self.home, self.goal = view.complexes[self.side], view.complexes[ENEMY[self.side]]
        self.enemies = combat.targets(view)
        self.guards = self._guards()
        self.runner = self._runner()
        self.waiting = {unit.id: unit for unit in movement.unmoved(view)}
        self.committed = Counter[str]()
        self.decisions: list[Decision] = []
        self.value = 0.0

    def carry_out(self, order: list[Unit]) -> None:
        for unit in order:
            del self.waiting[unit.id]
            strikes, places = self._strikes(unit), self._places(unit)
            to = max(places, key=lambda at: places[at] + (strikes[at][0] if at in strikes else 0))
            _, gain, prey, reason = strikes.get(to) or (0, 0, "", self._errand(unit)[1])
            self.committed[prey] += self.setting.strength(unit)
            self.value += places[to] + gain
            if to != unit.at:
                self.view.units[unit.id] = replace(unit, at=to)
                self.decisions.append(Decision(Move(unit.id, to), reason))
                if site := self.view.complex_at(to):
                    self.view.complexes[site.id] = replace(site, side=self.side)

    def _guards(self) -> set[str]:
        """The cheapest units near home, as many as still make a difference."""
        setting, house = self.setting, self.setting.house
        wanted = -((house.assault_on - 6) // house.guard_bonus) if house.guard_bonus else 0
        army = [unit for unit in self.view.army(self.side) if unit.kind != DIVE]
        spare, ranges = (
            _GUARDING * sum(map(setting.strength, army)),
            setting.map.ranges(self.home.at),
        )
        chosen = set[str]()
        for unit in sorted(army, key=lambda unit: 2 * setting.strength(unit) + ranges[unit.at]):
            if len(chosen) < wanted and spare > 0 and ranges[unit.at] <= 6:
                chosen.add(unit.id)
                spare -= setting.strength(unit)
        return chosen

    def _runner(self) -> str:
        """The unit that goes for the neutral complex, while it is there for the taking."""
        site, setting = self.view.complexes.get(NEUTRAL), self.setting
        if (
            not site
            or site.side == self.side
            or any(u.at == site.at for u in self.view.units.values())
        ):
            return ""
        turns = {
            unit.id: setting.march(unit.kind, site.at)[unit.at]
            / setting.data.boppers[unit.kind].move
            for unit in self.view.army(self.side)
            if unit.kind != DIVE and unit.id not in self.guards
        }
        return min(turns, key=turns.__getitem__, default="")

    def _errand(self, unit: Unit) -> tuple[str, str]:
        if unit.id in self.guards:
            return self.home.at, "It guards my complex."
        if unit.id == self.runner:
            return self.view.complexes[NEUTRAL].at, "It makes for the neutral complex."
        if unit.kind == DIVE and not unit.missiles:
            return self.home.at, "It goes home for more missiles."
        return self.goal.at, "It advances on the enemy's complex."

    def _places(self, unit: Unit) -> dict[str, float]:
        """What it is worth to stand in each hex within reach, apart from attacking."""
        setting, errand = self.setting, self._errand(unit)[0]
        strength, left = setting.strength(unit), setting.march(unit.kind, errand)
        pace = _TEMPO * strength / setting.data.boppers[unit.kind].move
        hexes = (unit.at, *movement.reach(setting, self.view, unit))
        values = {at: pace * (left[unit.at] - left[at]) for at in hexes}
        if unit.id in self.guards:
            for at in values.keys() & setting.map.neighbours[errand]:
                values[at] += _ON_GUARD
        elif unit.id == self.runner and errand in values:
            values[errand] += _CAPTURE
        elif unit.kind == DIVE:
            flak, ranges = setting.data.missiles.anti_aircraft, setting.map.ranges(self.goal.at)
            for at in hexes:
                values[at] -= strength * (7 - flak.hits_on) / 6 * (ranges[at] <= flak.range)
        if self.caution:
            for at, risk in self._risks(unit, hexes).items():
                values[at] -= self.caution * risk
        return values

    def _risks(self, unit: Unit, hexes: tuple[str, ...]) -> dict[str, float]:
        """From the enemies that are known to hunt its type, and half of those that might."""
        setting, known = self.setting, self.view.programs[self.goal.side]
        threat = dict.fromkeys(hexes, 0.0)
        for enemy in self.enemies:
            hunts = programs.may_attack(setting, self.view, enemy, unit.kind)
            if hunts or enemy.kind not in known:
                ranges, move = setting.map.ranges(enemy.at), setting.data.boppers[enemy.kind].move
                for at in hexes:
                    if ranges[at] <= move:
                        threat[at] += setting.strength(enemy) * (1 if hunts else 0.5)
        stake = setting.strength(unit) * (1 + setting.house.backlash)
        return {
            at: stake
            * worth.of_attack(setting, int(t), combat.defence(setting, replace(unit, at=at)))
            for at, t in threat.items()
            if t
        }

    def _strikes(self, unit: Unit) -> dict[str, tuple[float, float, str, str]]:
        """From each hex, its best blow: what it hopes for, what it adds alone, at whom, and why."""
        setting, strength = self.setting, self.setting.strength(unit)
        near, found = setting.map.neighbours, dict[str, tuple[float, float, str, str]]()
        if unit.missiles:
            data = setting.data.missiles
            gain = data.damage * (7 - data.air_to_ground.hits_on) / 6
            for at, distance in setting.map.ranges(self.goal.at).items():
                if distance <= data.air_to_ground.range:
                    found[at] = (gain, gain, "", "It comes within missile range.")
        for site in self.view.owned(self.goal.side) if unit.kind != DIVE else ():
            gain = strength * (7 - combat.assault_roll(setting, self.view, site)) / 6
            gain *= 0.3 if site.id == NEUTRAL else 1
            found |= dict.fromkeys(near[site.at], (gain, gain, "", "It closes in on the complex."))
        for enemy in self.enemies:
            if self._could_attack(unit, enemy):
                hope, gain = self._gains(unit, enemy)
                for at in near[enemy.at]:
                    if hope > (found[at][0] if at in found else 0):
                        found[at] = (hope, gain, enemy.id, f"It goes for {enemy.id}.")
        for site in self.view.complexes.values():
            found.pop(site.at, None)
        return found

    def _could_attack(self, unit: Unit, enemy: Unit) -> bool:
        setting = self.setting
        is_near = setting.distance(enemy.at, unit.at) <= setting.data.boppers[unit.kind].move + 1
        return is_near and programs.may_attack(setting, self.view, unit, enemy.kind)

    def _gains(self, unit: Unit, enemy: Unit) -> tuple[float, float]:
        setting, before = self.setting, self.committed[enemy.id]
        prize, defence = worth.of_unit(setting, enemy), combat.defence(setting, enemy)

        def added(strength: int) -> float:
            now = worth.of_attack(setting, before + strength, defence)
            return prize * (now - max(0, worth.of_attack(setting, before, defence)))

        hope = gain = added(total := setting.strength(unit))
        friends = [friend for friend in self.waiting.values() if self._could_attack(friend, enemy)]
        for number, friend in enumerate(friends[:2], 2):
            total += setting.strength(friend)
            hope = max(hope, (1 + _HELP) / 2 * added(total) / number)
        return hope, gain
