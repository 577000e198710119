"""The build step: ready-made forces and designs, the designer, ground defences and repair."""

from collections.abc import Iterator
from dataclasses import asdict

from grognard.games.warpwar import ground, shipyard
from grognard.games.warpwar.actions import Build, Buy, End, Muster, Repair
from grognard.games.warpwar.data import Force
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.setting import Setting, side_name
from grognard.games.warpwar.ships import MISSILES_A_POINT, PARTS, Part, Parts
from grognard.games.warpwar.state import ELDON, View
from grognard.games.warpwar.table.icons import icon_of
from grognard.games.warpwar.table.sheets import PART_NAMES
from grognard.kit.scene import Budget, Choice, Field, Filling, Item, Keepsake, OneOf, Stepper
from grognard.kit.words import count, listed

_POINTS = "Build points"


def prompt(setting: Setting, view: View) -> str:
    points = view.points[view.side]
    if not points:
        return "Your build points are spent."
    if shipyard.has_nothing(view) and view.turn == 1:
        is_match = not (setting.on_map or setting.is_solitaire)
        role = f"For game {view.game}, as {side_name(view.side)}, you" if is_match else "You"
        why = "The second game's forces are built first. " * (is_match and view.game == 2)
        ways = "Take a ready-made force, or make up your own."
        return f"{why}{role} have {points} build points. {ways}"
    fate = "is saved" if shipyard.saves(setting, view.side) else "is lost"
    return f"You have {count(points, 'build point')}. What you do not spend {fate}."


def keepsake(view: View) -> Keepsake | None:
    """The designer keeps any design. Outside it, the newest ship's is offered, if that is plain."""
    if not shipyard.may_build_ships(view):
        return None
    fleet = view.fleet(view.side)
    kinds = {view.ships[name].is_warpship for name in fleet}
    newest = str(Build(kinds.pop(), view.records[fleet[-1]].built)) if len(kinds) == 1 else ""
    return Keepsake("design", "design", newest)


def choices(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    setting = rules.setting
    yield _end(setting, view)
    for is_warpship in (True, False):
        if rules.allows(view, Build(is_warpship, Parts(pd=1))):
            yield _designer(setting, view, is_warpship)
    for force in shipyard.forces(setting, view.side):
        if view.turn == 1 and rules.allows(view, muster := Muster(force.name)):
            yield Choice(
                str(muster),
                force.name + " force" * (force.name in setting.data.designs),
                group="Ready-made forces",
                note=_contents(force),
            )
    yield from _repairs(rules, view)
    if view.side == ELDON:
        yield from _defences(rules, view)
    for name, design in sorted(setting.data.designs.items()):
        if rules.allows(view, build := Build(design.warpship, design.parts)):
            cost = shipyard.cost(setting, view, build)
            note = f"{design.parts.shorthand}, {cost}\N{NO-BREAK SPACE}BP"
            icon = icon_of(design.parts, design.warpship)
            yield Choice(str(build), name, group="Ready-made ships", icon=icon, note=note)


def _end(setting: Setting, view: View) -> Choice:
    points, warning = view.points[view.side], ""
    if shipyard.has_nothing(view) and view.turn == 1:
        warning = "You have nothing to fight with. Go on all the same?"
    elif points and not shipyard.saves(setting, view.side):
        warning = f"You will lose {count(points, 'build point')}. Go on all the same?"
    label = "To battle" if setting.is_solitaire else "End building"
    return Choice(
        str(End()), label, tone="plain" if warning else "primary", confirm=warning, key="e"
    )


def _contents(force: Force) -> str:
    ships = [count(force.ships.count(name), name.lower()) for name in dict.fromkeys(force.ships)]
    stocks = [count(n, noun) for n, noun in ((force.guns, "gun"), (force.missiles, "missile")) if n]
    return listed([*ships, *stocks] or ["nothing"])


def _stepper(part: Part, value: int, most: int, low: int = 0) -> Stepper:
    step = MISSILES_A_POINT if part == "missiles" else 1
    return Stepper(part, PART_NAMES[part], value, low, most, step)


def _designer(setting: Setting, view: View, is_warpship: bool) -> Choice:
    kind = "warpship" if is_warpship else "systemship"
    points, hull = view.points[view.side], setting.cost(Parts(), is_warpship)
    parts = [p for p in PARTS if p != "racks" or (is_warpship and setting.campaign.systemships)]
    room = points - hull
    most, third = Parts(*[room] * len(PARTS)).plus("missiles", 2 * room), min(room, 15) // 5
    start = Parts(pd=max(1, min(room, 15) - 2 * third), beam=third, screen=third)
    fields: list[Field] = [_stepper(p, start[p], most[p], low=int(p == "pd")) for p in parts]
    action = " ".join([f"build {kind}", *(f"{part} {{{part}}}" for part in parts)])
    if setting.on_map and len(bases := shipyard.free_bases(setting, view)) > 1:
        options = tuple(Item(at, setting.map.called(at), spot=at) for at in bases)
        fields, action = (
            [*fields, OneOf("base", "Base", options, bases[0])],
            f"{action} at {{base}}",
        )
    fillings = tuple(
        Filling(name, asdict(design.parts))
        for name, design in sorted(setting.data.designs.items())
        if design.warpship == is_warpship
        and 0 < design.parts.pd <= design.parts.points <= room
        and (not design.parts.racks or "racks" in parts)
    )
    generator = f" The warp generator costs {hull}." * is_warpship
    return Choice(
        action,
        "Design a ship",
        fields=tuple(fields),
        submit="Build it",
        mode=kind.title(),
        prompt="Power drives the ship and feeds its weapons. A point buys one of a part, or three "
        f"missiles.{generator}",
        tone="primary",
        key="d",
        budgets=(Budget(_POINTS, points, dict.fromkeys(parts, 1), hull),),
        fillings=fillings,
        keeps=True,
    )


def _defences(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    costs, points, group = rules.setting.data.costs, view.points[ELDON], "Ground defences"
    guns, spare = divmod(points, costs.gun)
    everything = Buy(guns, spare * costs.ground_missiles)
    if not rules.allows(view, everything):
        return
    yield Choice(
        str(everything),
        f"Buy {shipyard.ground_defences(everything)}".replace("ground ", ""),
        group=group,
    )
    room = ground.MOST_MISSILES - sum(view.ground.missiles)
    most = min(points, room // costs.ground_missiles) * costs.ground_missiles
    half = min(most, (points - guns // 2 * costs.gun) * costs.ground_missiles)
    yield Choice(
        "buy guns {guns} missiles {missiles}",
        "Choose a mix",
        fields=(
            Stepper("guns", "Guns", guns // 2, 0, guns),
            Stepper("missiles", "Missiles", half, 0, most, costs.ground_missiles),
        ),
        submit="Buy them",
        prompt=f"A gun costs {costs.gun}, and can be hit once it has fired. A point buys "
        f"{count(costs.ground_missiles, 'missile')}, which cannot be hit.",
        tone="primary",
        group=group,
        budgets=(Budget(_POINTS, points, {"guns": costs.gun, "missiles": 1}),),
        fillings=(
            Filling("All guns", {"guns": guns}),
            Filling("Half and half", {"guns": guns // 2, "missiles": half}),
            Filling("All missiles", {"missiles": most}),
        ),
    )


def _repairs(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    setting, points = rules.setting, view.points[view.side]
    if not rules.allows(view, Repair()):
        return
    label = f"Repair all ({shipyard.cost(setting, view, Repair())} BP)"
    yield Choice(str(Repair()), label, group="Repair", key="r")
    for name in shipyard.in_dock(setting, view) if points else ():
        record = view.records[name]
        lacks = record.built - record.now
        given = shipyard.repairs(setting, view, Repair(name))[name]
        parts = [part for part in PARTS if lacks[part]]
        paid = given.plus("missiles", -max(0, given.points - points) * MISSILES_A_POINT)
        yield Choice(
            " ".join([f"repair {name}", *(f"{part} {{{part}}}" for part in parts)]),
            f"Repair {name}",
            fields=tuple(_stepper(part, max(0, paid[part]), lacks[part]) for part in parts),
            submit="Repair it",
            prompt=f"Choose what {name} gets back.",
            tone="primary",
            group="Repair",
            budgets=(Budget(_POINTS, points, dict.fromkeys(parts, 1)),),
        )
