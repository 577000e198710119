"""Harm to units and Ogres, whether it comes by fire or by ramming."""

from dataclasses import replace

from grognard.engine.events import Referee
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import Seat, State, Unit
from grognard.kit.words import sentence

# A unit is disabled in the enemy's turn, misses its next one, and recovers as the one after begins.
_TURNS_TO_RECOVER = 2


def destroy_unit(state: State, name: str) -> None:
    kind = state.units.pop(name).kind
    state.losses[kind] = state.losses.get(kind, 0) + 1
    state.last_stir = state.turn


def disable_unit(state: State, name: str) -> None:
    unit = state.units[name]
    state.units[name] = Unit(unit.kind, unit.hex, _TURNS_TO_RECOVER)
    state.last_stir = state.turn


def destroy_weapon(state: State, seat: Seat, name: str) -> None:
    ogre = state.ogres[seat]
    state.ogres[seat] = replace(ogre, weapons=tuple(w for w in ogre.weapons if w != name))
    state.last_stir = state.turn


def lose_treads(setting: Setting, state: State, seat: Seat, treads: int, referee: Referee) -> None:
    before = state.ogres[seat]
    if not (treads and before.treads):
        return
    state.ogres[seat] = after = replace(before, treads=max(0, before.treads - treads))
    state.last_stir = state.turn
    speed = setting.allowance(after)
    if speed < setting.allowance(before):
        news = f"slows to {speed}" if speed else "can no longer move"
        text = f"{sentence(setting.ogre_name(seat))} {news}."
        if setting.is_hidden:
            referee.confide((seat,), "slowed", text)
        else:
            referee.announce("slowed", text)


def mark_wrecks(setting: Setting, state: State, referee: Referee) -> None:
    """An Ogre with no treads and nothing left to fire is destroyed."""
    for seat, ogre in list(state.ogres.items()):
        if not ogre.treads and not ogre.weapons and ogre.status == "active":
            state.ogres[seat] = replace(ogre, status="destroyed")
            text = f"{sentence(setting.ogre_name(seat))} is destroyed."
            referee.announce(
                "wreck", text, at=ogre.hex, flash="Destroyed", effect="kill", lost=["ogre"]
            )
