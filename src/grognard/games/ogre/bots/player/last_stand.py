"""Ramming the Ogre with armour, when only that might save the command post."""

from grognard.engine.bot import Decision
from grognard.games.ogre import ramming, targeting
from grognard.games.ogre.bots.player.allotment import tread_losses
from grognard.games.ogre.bots.player.race import Race
from grognard.games.ogre.data import DESTROYED
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import OGRE, View, code_of
from grognard.kit.words import percent

_WORTH_A_UNIT = 0.08


def next_ram(setting: Setting, view: View) -> Decision | None:
    race = Race(setting, view)
    if not (race.post and 0 < race.turns <= 1):
        return None
    treads, steps = race.ogre.treads, race.steps_to_go(race.reach(race.ogre.weapons))
    needed = next(n for n in range(treads + 1) if race.turns_at(treads - n, steps) > 1)
    rams = [ram for ram in ramming.offered(setting, view) if ram.unit != OGRE]
    kinds = {ram.unit: setting.kinds[code_of(ram.unit)] for ram in rams}
    rams.sort(key=lambda ram: kinds[ram.unit].attack / 3 - kinds[ram.unit].ram_damage)
    ranges, hit = setting.board.ranges(race.here), setting.combat.column(1, 1).chance(DESTROYED)
    guns = [
        gun
        for gun in targeting.ready_guns(setting, view).values()
        if gun.name in view.units
        and ranges[gun.hex] <= gun.range + setting.kinds[code_of(gun.name)].move
    ]

    def saved(how_many: int) -> float:
        rammers = {ram.unit for ram in rams[:how_many]}
        sure = sum(kinds[name].ram_damage for name in rammers)
        volleys = targeting.volleys(gun for gun in guns if gun.name not in rammers)
        losses = tread_losses(tuple(sorted(map(targeting.strength, volleys))), hit)
        return sum(losses[max(0, needed - sure) :])

    best = max(range(len(rams) + 1), key=lambda n: saved(n) - _WORTH_A_UNIT * n / 2)
    if not best or saved(best) < saved(0) + _WORTH_A_UNIT:
        return None
    odds = f"{percent(saved(best))} instead of {percent(saved(0))}"
    return Decision(rams[0], f"Ramming makes the chance of stopping it in time {odds}")
