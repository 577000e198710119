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
    table = replace(table, prompt=prompt, choices=tuple(offered))
    is_fighting = view.phase in ("combat", "retreat")
    return replace(table, focus=_fighting(setting, table)) if is_fighting else table


def _title(setting: Setting, view: View) -> str:
    if view.phase == "setup":
        return "Set-up"
    if view.phase == "over":
        return f"Turn {view.turn} · The battle is over"
    phase = _PHASES.get(view.phase, view.phase)
    return f"Turn {view.turn} of {setting.house.last_turn} · {view.deciding.title()}'s {phase}"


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
    return _around(setting, [setting.homes[view.seat]], setting.house.deploy_within + 2)


def _fighting(setting: Setting, table: Scene) -> tuple[str, ...]:
    """The targets or the refuges, which are too small to tap with the whole map on a phone."""
    cells = {piece.id: piece.cell for piece in table.pieces}
    spots = (spot for choice in table.choices for step in choice.path for spot in step)
    return _around(setting, [cells.get(spot, spot) for spot in spots], 2)


def _around(setting: Setting, centres: list[str], steps: int) -> tuple[str, ...]:
    near = (setting.map.ranges(centre).items() for centre in centres)
    return tuple(sorted({at for ranges in near for at, far in ranges if far <= steps}))
