"""What an action would cost or do, in words and in facts for the table."""

from dataclasses import replace

from grognard.engine.rules import Preview
from grognard.games.warpwar import damage, movement, shipyard, standing_orders, telling
from grognard.games.warpwar.actions import (
    Action,
    Build,
    Buy,
    Damage,
    Drop,
    End,
    Enter,
    Escape,
    Fight,
    Home,
    Load,
    Move,
    Muster,
    Repair,
)
from grognard.games.warpwar.orders import Guns, Launch, Order, Plan
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import View
from grognard.games.warpwar.table import outlook
from grognard.kit.words import count, listed, sentence


def preview(setting: Setting, view: View, action: Action) -> Preview:
    match action:
        case Build() | Muster() | Buy() | Repair():
            cost = shipyard.cost(setting, view, action)
            left = view.points[view.side] - cost
            text = f"{_purchase(setting, view, action)}: {cost} BP, leaving {left}."
            design = {"keepsake": str(replace(action, at=""))} if isinstance(action, Build) else {}
            return Preview(sentence(text), facts={"cost": cost, **design})
        case Move():
            return _move(setting, view, action)
        case Order():
            return _order(setting, view, action)
        case Guns():
            idle = view.ground.guns - action.count
            text = telling.guns_in_words(action, view.fighting(view.side))
            text += f", with {idle} idle" * bool(idle and action.count)
            return Preview(
                f"{text}.",
                facts=outlook.of_ground(
                    setting, view, standing_orders.plan(setting, view, view.side, [action])
                ),
            )
        case Launch():
            facts = outlook.of_ground(setting, view, Plan({}, launches=(action,)))
            return Preview(f"{telling.launch_in_words(action)}.", facts=facts)
        case Damage():
            return _damage(view, action)
        case Escape(name, to):
            text = f"{name} falls back to {setting.map.called(to)}."
            return Preview(text, facts={"paths": [[view.ships[name].at, to]]})
        case Load() | Drop():
            cost_of_it = "It takes a movement point" if view.phase == "move" else "It is free now"
            deed = f"goes aboard {action.carrier}" if isinstance(action, Load) else "is dropped"
            return Preview(f"{action.ship} {deed}. {cost_of_it}.")
        case Home(end):
            return Preview(
                f"Your home is {listed(map(setting.map.called, setting.map.bases[end]))}."
            )
        case Fight(at):
            return Preview(f"The battle at {setting.map.called(at)} is fought next.")
        case Enter(names):
            return Preview(f"Brings in {listed(names)}. A ship that has entered never leaves.")
        case End():
            return Preview(_end(setting, view))


def _purchase(setting: Setting, view: View, action: shipyard.Purchase) -> str:
    match action:
        case Build(is_warpship, parts):
            return f"a {'warpship' if is_warpship else 'systemship'} of {parts.shorthand}"
        case Buy():
            return shipyard.ground_defences(action)
        case Muster():
            items = shipyard.items(setting, view, action)
            return listed([_purchase(setting, view, each) for each in items] or ["nothing"])
        case Repair():
            given = shipyard.repairs(setting, view, action)
            return listed(f"{parts.shorthand} for {name}" for name, parts in given.items())


def _move(setting: Setting, view: View, move: Move) -> Preview:
    path = movement.destinations(setting, view, move.ships)[move.to]
    left = min(movement.points_left(view, name) for name in move.ships) - len(path)
    is_battle = move.to in movement.held_stars(setting, view, view.enemy)
    then = (
        f"and a battle with {listed(view.fleet(view.enemy, move.to))}"
        if is_battle
        else f"leaving {left}"
    )
    text = f"To {setting.map.called(move.to)}: {count(len(path), 'movement point')}, {then}."
    return Preview(
        text, facts={"cost": len(path), "paths": [[view.ships[move.ships[0]].at, *path]]}
    )


def _order(setting: Setting, view: View, order: Order) -> Preview:
    guns = standing_orders.guns_order(view, view.side, view.draft)
    order = standing_orders.fitted(setting, view, order, guns)
    spare = standing_orders.power(view, order.ship, guns) - order.power
    text = f"{telling.order_in_words(order)}.{f' {spare} power unused.' * bool(spare)}"
    return Preview(text, facts=outlook.of_ship(setting, view, order))


def _damage(view: View, placed: Damage) -> Preview:
    whole = damage.completed(view, placed.ship, [placed])
    results = [
        f"{name} is left with {view.records[name].now.after(points).shorthand or 'nothing'}"
        for name, points in damage.shares_of(whole).items()
    ]
    rest = whole.total - placed.total
    how = f"With the other {rest} placed for you, " if rest and placed.total else ""
    return Preview(f"{how}{listed(results)}.")


def _end(setting: Setting, view: View) -> str:
    if view.phase == "entry":
        return "The other ships stay in reserve."
    if view.phase != "build":
        return "Ends your movement." if view.phase == "move" else "Ends your turn."
    if not (points := view.points[view.side]):
        return "Ends the build step."
    fate = "saving" if shipyard.saves(setting, view.side) else "losing"
    return f"Ends the build step, {fate} {points} BP."
