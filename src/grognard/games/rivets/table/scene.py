"""A view of Rivets as a scene."""

from collections.abc import Iterable
from dataclasses import replace

from grognard.games.rivets import economy
from grognard.games.rivets.rules import RivetsRules
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import SIDES, View
from grognard.games.rivets.table import board, choices, sheets
from grognard.kit.scene import Arrow, Choice, Scene
from grognard.kit.words import count

_PHASES = {"scrap": "control", "move": "movement"}


def scene(rules: RivetsRules, view: View) -> Scene:
    setting = rules.setting
    flights = ((each.at, view.complexes[each.target].at) for each in view.missiles.values())
    table = Scene(
        board.chart(setting),
        SIDES,
        _title(setting, view),
        "",
        tuple(board.pieces(setting, view)),
        tuple(Arrow(flight, "danger") for flight in flights),
        panels=tuple(sheets.panels(setting, view)),
        focus=_focus(setting, view),
        sides=tuple(map(rules.side, SIDES)),
    )
    if not view.seat or view.phase == "over" or (view.turn and view.seat != view.deciding):
        return table
    prompt, offered = _offer(setting, view, view.seat)
    return replace(table, prompt=prompt, choices=tuple(offered))


def _title(setting: Setting, view: View) -> str:
    if view.phase == "setup":
        return "Setup"
    if view.phase == "over":
        return f"Turn {view.turn} · The battle is over"
    phase = _PHASES.get(view.phase, view.phase)
    return f"Turn {view.turn} of {setting.house.last_turn} · {view.active.title()}'s {phase}"


def _offer(setting: Setting, view: View, side: str) -> tuple[str, Iterable[Choice]]:
    match view.phase:
        case "setup":
            prompt = (
                "Choose a force, and program each type against one that you expect to meet. "
                "To place a counter, click it. All is secret until both sides are ready."
            )
            return prompt, choices.preparing(setting, view, side)
        case "scrap":
            excess = count(economy.excess(setting, view, side), "point")
            prompt = f"Your force is {excess} over your control factor. Click a unit to scrap it."
            return prompt, choices.scrapping(view)
        case "move":
            prompt = "Click a counter and then a hex, or move a group. You attack after moving."
            if all(unit.id in view.moved for unit in view.army(side)):
                prompt = "Nothing more can move. Build if you can, and end movement."
            return prompt, choices.moving(setting, view)
        case "retreat":
            prompt = f"{view.routs[0].unit} must retreat. Click a lit hex."
            return prompt, [choices.retreating(setting, view)]
    offered = choices.fighting(setting, view)
    if len(offered) > 1:
        return "Click a lit enemy to see the odds of attacking it.", offered
    return "Your programs allow no attack here. End the turn.", offered


def _focus(setting: Setting, view: View) -> tuple[str, ...]:
    if view.phase != "setup" or not view.seat:
        return ()
    ranges = setting.map.ranges(setting.homes[view.seat])
    return tuple(at for at, steps in ranges.items() if steps <= setting.house.deploy_within + 2)
