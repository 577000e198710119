"""A view of WarpWar as a scene."""

from collections.abc import Iterable
from dataclasses import replace

from grognard.games.warpwar import standing_orders
from grognard.games.warpwar.orders import Plan
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, KCHUL, View
from grognard.games.warpwar.table import (
    arena,
    damage_choices,
    map_choices,
    order_choices,
    sheets,
    star_chart,
    yard_choices,
)
from grognard.kit.scene import Chart, Choice, Scene

KEYS = (
    ("D", "Design a ship"),
    ("R", "Repair all that can be paid for"),
    ("G", "Order the guns, move a stack, or bring in the reserves"),
    ("F", "Send the form that is open"),
    ("E", "End the step, or say Ready"),
    ("U", "Undo a purchase or a move"),
)

_NO_CHART = Chart((0, 0, 1, 1), "", 0, ())
_STEPS = {"build": "build", "move": "movement", "battles": "battles", "transfer": "transfers"}


def scene(rules: WarpWarRules, view: View) -> Scene:
    setting = rules.setting
    is_ordering = view.phase == "orders" and (view.side == ELDON or bool(view.fighting(view.side)))
    plan = standing_orders.plan(setting, view, view.side, view.draft) if is_ordering else None
    blank = Scene(
        _NO_CHART,
        (ELDON, KCHUL) if setting.is_solitaire else rules.seats,
        _title(setting, view),
        "",
        panels=sheets.panels(setting, view, plan),
        sides=("Eldon", "the Kchul fleet")
        if setting.is_solitaire
        else tuple(map(rules.side, rules.seats)),
    )
    if setting.on_map and (not view.battle or star_chart.escapes(setting, view)):
        table = star_chart.draw(setting, view, blank)
    else:
        table = arena.draw(setting, view, blank, plan)
    if not (plan or (view.side and view.phase == "damage") or view.side == view.active):
        return table
    prompt, choices = _offer(rules, view, plan)
    keepsake = yard_choices.keepsake(view) if view.phase == "build" else None
    return replace(table, prompt=prompt, choices=tuple(choices), keepsake=keepsake)


def _offer(rules: WarpWarRules, view: View, plan: Plan | None) -> tuple[str, Iterable[Choice]]:
    match view.phase:
        case "home":
            return "Choose your end of the map. Red moves first.", map_choices.homes(rules, view)
        case "build":
            return yard_choices.prompt(rules.setting, view), yard_choices.choices(rules, view)
        case "move":
            prompt = "Click a warpship, and then a lit hex. An enemy at a star must be fought."
            return prompt, map_choices.moving(rules, view)
        case "transfer":
            return "Load or drop systemships at stars. It is free now.", map_choices.moving(
                rules, view
            )
        case "battles":
            return "Click the star whose battle is to be fought next.", map_choices.battles(
                rules, view
            )
        case "entry":
            prompt = "Click a ship in reserve to bring it in. Once in, it never leaves."
            return prompt, map_choices.reserves(rules, view)
        case "damage":
            return damage_choices.prompt(view), damage_choices.choices(rules, view)
        case "orders" if plan:
            prompt = "Ready carries out the orders shown. To change one, click its counter."
            if not view.fighting(view.enemy) and view.side == ELDON:
                prompt = "The sky is clear. Say Ready, and the turn counts all the same."
            return prompt, order_choices.choices(rules, view, plan)
    return "", ()


def _title(setting: Setting, view: View) -> str:
    if view.phase == "home":
        return "Set-up"
    if setting.on_map:
        if not view.battle:
            return f"Turn {view.turn} · {view.active.title()}'s {_STEPS.get(view.phase, 'turn')}"
        title = f"{setting.map.called(view.battle.at)} · round {view.battle.round}"
    elif view.phase == "build":
        title = f"Strategic turn {view.turn}"
    else:
        title = f"Battle turn {view.battle_turn}"
    title += {"damage": " · damage", "entry": " · reserves"}.get(view.phase, "")
    if setting.on_map or setting.is_solitaire:
        return title
    return f"{view.side.title() or f'Game {view.game}'} · {title.lower()}"
