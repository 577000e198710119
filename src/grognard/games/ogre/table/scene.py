"""A view of Ogre as a scene."""

import math
from dataclasses import replace

from grognard.games.ogre import reach, sequence
from grognard.games.ogre.actions import Roll
from grognard.games.ogre.board import SOUTH
from grognard.games.ogre.rules import OgreRules
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, View
from grognard.games.ogre.table import (
    battle_choices,
    counters,
    secret_sheets,
    setup_choices,
    sheets,
    terrain,
)
from grognard.kit.scene import Choice, Overlay, Scene, Zone

_NEAR = 9
_WEIGHTS_OF_FIRE = (("Strength 16+", 16, math.inf), ("7 to 15", 7, 15), ("1 to 6", 1, 6))


def scene(rules: OgreRules, view: View) -> Scene:
    setting = rules.setting
    table = Scene(
        terrain.chart(setting.board, not setting.is_duel),
        rules.seats,
        _title(view),
        "",
        counters.pieces(setting, view),
        overlays=_reach(setting, view),
        panels=sheets.panels(setting, view),
        focus=_focus(setting, view),
    )
    if view.seat != view.active:
        return table
    if view.phase == "secret table":
        return replace(
            table, prompt=secret_sheets.PROMPT, choices=tuple(secret_sheets.choices(setting))
        )
    if view.phase == "initiative":
        roll = Choice(str(Roll()), "Roll for first move", tone="primary", key="e")
        return replace(table, prompt="A die decides which Ogre enters first.", choices=(roll,))
    if view.phase == "set-up":
        return replace(
            table,
            prompt=setup_choices.prompt(setting, view),
            choices=tuple(setup_choices.choices(rules, view)),
            keepsake=setup_choices.keepsake(setting, view),
        )
    offer = battle_choices.firing if view.phase == "fire" else battle_choices.moving
    immobile = view.seat == DEFENDER and not view.ogres[ATTACKER].treads and not setting.is_duel
    return replace(
        table,
        prompt=battle_choices.prompt(setting, view),
        choices=tuple(offer(setting, view)),
        foregone="The Ogre cannot move. What is left is mopping up." if immobile else "",
    )


def _title(view: View) -> str:
    if view.turn:
        return f"Turn {view.turn} · {view.active}'s {view.phase}"
    return f"Set-up · {view.active}'s table" if view.phase == "secret table" else "Set-up"


def _reach(setting: Setting, view: View) -> tuple[Overlay, ...]:
    if not view.turn:
        return ()
    if view.seat == ATTACKER and view.units and not view.ogre_on_map(DEFENDER):
        return (_covering_fire(setting, view),)
    enemy = DEFENDER if view.seat == ATTACKER else ATTACKER
    rams, guns, missiles = reach.next_turn(setting, view, enemy)
    zones = (("Can ram", rams), ("Guns", guns - rams), ("Missiles", missiles - guns - rams))
    if not (rams or guns or missiles):
        return ()
    shown = tuple(Zone(label, tuple(sorted(cells))) for label, cells in zones)
    return (Overlay("Ogre's reach", shown),)


def _covering_fire(setting: Setting, view: View) -> Overlay:
    strength = reach.covering_fire(setting, view)
    zones = (
        Zone(label, tuple(sorted(place for place, n in strength.items() if low <= n <= high)))
        for label, low, high in _WEIGHTS_OF_FIRE
    )
    return Overlay("Defence's reach", tuple(zones))


def _focus(setting: Setting, view: View) -> tuple[str, ...]:
    board = setting.board
    if view.phase == "set-up":
        return tuple(name for name in board.open if board.areas[name] != SOUTH)
    ogres = [ogre.hex for ogre in view.ogres.values() if ogre.hex]
    if len(ogres) < len(view.ogres) and (
        view.ogres[ATTACKER].hex is None or sequence.must_enter(view)
    ):
        return ()
    # Room for an Ogre's whole move, so that every hex it could go to is in sight.
    around = [n for ogre in ogres for n, steps in board.ranges(ogre).items() if steps == 3]
    # A post or howitzer far from the fighting is not worth shrinking everything else for.
    units = [
        unit.hex
        for unit in view.units.values()
        if setting.kinds[unit.kind].move or any(board.ranges(at)[unit.hex] <= _NEAR for at in ogres)
    ]
    return tuple(dict.fromkeys([*units, *ogres, *around]))
