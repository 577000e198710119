"""Destroyed Boppers and damaged complexes."""

from dataclasses import replace

from grognard.engine.events import Referee
from grognard.engine.luck import Luck
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import NEUTRAL, State, Unit


def luck_of_roll(side: str, hit: bool, hits_on: int) -> tuple[Luck, ...]:
    return (Luck(side, "hits", int(hit), (hits_on - 1, 7 - hits_on)),)


def destroy(setting: Setting, state: State, unit: Unit, referee: Referee, how: str = "") -> None:
    del state.units[unit.id]
    state.lost[unit.side] += setting.strength(unit)
    home = state.complexes[unit.side]
    text = f"{unit.id} is destroyed{how}."
    if backlash := min(setting.house.backlash * setting.strength(unit), home.integrity - 1):
        state.complexes[home.id] = replace(home, integrity=home.integrity - backlash)
        text += f" The backlash costs the {home.id} complex {backlash}."
    referee.announce("loss", text, at=unit.at, lost=[unit.kind], flash="Destroyed", effect="kill")


def harm(setting: Setting, state: State, complex_id: str, damage: int, referee: Referee) -> None:
    site = state.complexes[complex_id]
    state.complexes[site.id] = replace(site, integrity=max(0, site.integrity - damage))
    if site.integrity > damage:
        return
    text = f"The {site.id} complex is destroyed."
    referee.announce("ruin", text, at=site.at, lost=["complex"], flash="Destroyed", effect="kill")
    if site.id != NEUTRAL:
        state.phase = "over"
        return
    del state.complexes[NEUTRAL]
    state.missiles = {key: each for key, each in state.missiles.items() if each.target != NEUTRAL}
    for unit in [unit for unit in state.units.values() if unit.at == site.at]:
        destroy(setting, state, unit, referee, " with it")
