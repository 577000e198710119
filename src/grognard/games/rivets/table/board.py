"""The map and what stands on it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from grognard.games.rivets import combat
from grognard.games.rivets.data import Kind, Terrain
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import Complex, Unit, View
from grognard.games.rivets.table.icons import ICONS
from grognard.kit import terrain
from grognard.kit.scene import Chart, Piece, Token
from grognard.kit.words import count


@lru_cache(maxsize=8)
def chart(setting: Setting) -> Chart:
    grounds = {at: terrain.Ground(_look(t), t.name) for at, t in setting.terrain.items()}
    return terrain.chart(setting.map, grounds, ICONS)


def _look(ground: Terrain) -> terrain.Look:
    """By its effects, since a scenario file may name its terrain as it likes."""
    if not ground.cost:
        return "crater"
    if ground.defence > 1:
        return "forest"
    return "clear" if ground.cost == 1 else "marsh" if ground.cost == 2 else "water"


def prey(setting: Setting, view: View, side: str, kind: Kind) -> str:
    """What the type attacks, as far as the seat knows."""
    return view.programs[side].get(kind, "?") if kind in setting.programmed else "any"


def short_name(setting: Setting, kind: Kind) -> str:
    return setting.name(kind).removesuffix(" Bopper")


def inside(view: View, site: Complex) -> list[str]:
    return [unit.id for unit in view.units.values() if unit.at == site.at]


def pieces(setting: Setting, view: View) -> Iterator[Piece]:
    for site in view.complexes.values():
        held, most = inside(view, site), setting.grade(site.id).integrity
        yield Piece(
            site.id,
            site.at,
            site.side,
            "complex",
            site.id[0].upper() + "C",
            f"{site.id.title()} complex, integrity {site.integrity} of {most}"
            + f", holding {', '.join(held)}" * bool(held),
            f"{site.integrity}/{most}",
            f"{len(held)} in" * bool(held),
            "" if site.integrity else "wreck",
            large=True,
            landmark=f"{site.id.title()} complex",
            place=(0, 0, 1),
        )
    for unit in view.afield().values():
        yield _counter(setting, view, unit)
    for number, each in enumerate(view.missiles.values()):
        text = f"{each.side.title()} missile {each.id}, flying at the {each.target} complex"
        token = Token(-14 + 28 * (number % 2), 17, 0.9)
        yield Piece(each.id, each.at, each.side, "missile", each.id, text, token=token)


def _counter(setting: Setting, view: View, unit: Unit) -> Piece:
    bopper, hunts = setting.data.boppers[unit.kind], prey(setting, view, unit.side, unit.kind)
    program = {"?": "program unknown", "any": "attacks any type"}.get(hunts, f"attacks {hunts}")
    notes = [
        f"{unit.side.title()} {bopper.name} {unit.id}",
        f"strength {bopper.strength}",
        f"defence {combat.defence(setting, unit)}",
        f"move {bopper.move}",
        program,
    ]
    return Piece(
        unit.id,
        unit.at,
        unit.side,
        unit.kind,
        unit.id,
        ", ".join(notes + [count(unit.missiles, "missile")] * bool(unit.missiles)),
        f"{bopper.strength}\u203a{hunts}",
        f"M{bopper.move}",
        _status(view, unit),
        place=(0, 0, 1),
    )


def _status(view: View, unit: Unit) -> Literal["", "waiting", "spent"]:
    if view.routs and view.routs[0].unit == unit.id:
        return "waiting"
    if view.phase == "move" and unit.side == view.active:
        return "" if unit.id in view.moved else "waiting"
    return "spent" if unit.id in view.fired and view.phase != "over" else ""
