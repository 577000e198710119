"""After the fire: placing damage, and leaving the battle."""

from collections.abc import Iterator

from grognard.games.warpwar import aftermath, damage, movement
from grognard.games.warpwar.actions import Load
from grognard.games.warpwar.rules import WarpWarRules
from grognard.games.warpwar.ships import NOTHING, PARTS
from grognard.games.warpwar.state import View
from grognard.games.warpwar.table import counters
from grognard.games.warpwar.table.sheets import PART_NAMES, track_spot, written
from grognard.kit.scene import Budget, Choice, Stepper
from grognard.kit.words import listed


def prompt(view: View) -> str:
    sentences = []
    if debts := damage.owed(view, view.side):
        taken = listed(f"{name} takes {points}" for name, points in debts.items())
        sentences.append(
            f"{taken}. Ready puts it on the marked boxes, or click a track to put a point there."
        )
    if leaving := aftermath.leaving(view, view.side):
        how = "click a lit hex" if len(leaving) == 1 else "click a ship and then a lit hex"
        sentences.append(f"{listed(leaving)} must leave. Ready follows the arrow, or {how}.")
    return " ".join(sentences) or "Say Ready."


def choices(rules: WarpWarRules, view: View) -> Iterator[Choice]:
    for name, points in damage.owed(view, view.side).items():
        yield _form(view, name, points)
        placed = written(view, name)
        shares = damage.shares_of(placed)
        for each, room in damage.room(view, name, shares).items() if placed.total < points else ():
            for part in (part for part in PARTS if room[part] > 0):
                more = {**shares, each: shares.get(each, NOTHING).plus(part, 1)}
                yield Choice(str(damage.as_order(name, more)), path=((track_spot(each, part),),))
    leaving = aftermath.leaving(view, view.side)
    for name in leaving:
        places = tuple(movement.refuges(rules.setting, view, name))
        if len(leaving) == 1:
            yield Choice(f"escape {name} {{0}}", path=(places,))
        else:
            text = f"Click the hex where {name} is to go."
            yield Choice(f"escape {name} {{1}}", path=((name,), places), prompt=text)
        for each in view.fighting(view.side):
            if (load := Load(each, name)) not in view.draft and rules.allows(view, load):
                yield Choice(str(load), f"Load {each} on {name}", group="Systemships")


def _form(view: View, name: str, points: int) -> Choice:
    """For much damage at once. Whatever it leaves out is placed in the usual way."""
    falling, room = (
        damage.completed(view, name, view.draft).points,
        damage.room(view, name, {})[name],
    )
    parts = [part for part in PARTS if room[part] > 0]
    loss = view.records[name].now - view.records[name].now.after(falling)
    return Choice(
        " ".join([f"damage {name}", *(f"{part} {{{part}}}" for part in parts)]),
        name,
        fields=tuple(
            Stepper(p, PART_NAMES[p], min(falling[p], room[p]), 0, min(points, room[p]))
            for p in parts
        ),
        submit="Place it",
        prompt=f"Share out {name}'s damage. A point on the missiles costs three of them.",
        tone="primary",
        group="Place the damage yourself",
        icon=counters.icon(view, name, view.ships[name]),
        note=f"loses {loss.shorthand or 'nothing'}",
        spot="" if name in aftermath.leaving(view, view.side) else name,
        budgets=(Budget("Damage", points, dict.fromkeys(parts, 1)),),
    )
