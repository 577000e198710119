"""The panels: programs, the complexes' records, and the printed tables."""

from collections.abc import Iterator

from grognard.games.rivets import combat, economy
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.state import SIDES, Complex, View
from grognard.games.rivets.table.board import inside, prey, short_name
from grognard.kit.scene import Meter, Note, Panel, Table, Tick, Track, Widget
from grognard.kit.words import count, listed

_READING = Note("On a counter, 5\u203aJB is strength 5, and attacks only Jack Boppers.")


def panels(setting: Setting, view: View) -> Iterator[Panel]:
    yield _catalogue(setting, view) if view.phase == "setup" else _programs(setting, view)
    if view.phase != "setup":
        for site in sorted(view.complexes.values(), key=lambda site: site.id != view.seat):
            yield _record(setting, view, site)
    table = setting.table
    rows = tuple((roll, *row) for roll, row in zip(table.row_names(), table.rows, strict=True))
    key = Note(", ".join(f"{code} {meaning}" for code, meaning in combat.MEANINGS.items()) + ".")
    yield Panel("Combat", (Table(("Die", *table.columns), rows, "odds"), key), reference=True)
    grounds = tuple(
        (t.name, str(t.cost or "barred"), str(t.light_cost or "barred"), f"\u00d7{t.defence}")
        for t in setting.data.terrain.values()
    )
    head = ("Terrain", "Cost", "LB's cost", "Defence")
    yield Panel("Terrain", (Table(head, grounds),), reference=True)


def _catalogue(setting: Setting, view: View) -> Panel:
    rows = []
    for kind in setting.kinds:
        bopper, number = (
            setting.data.boppers[kind],
            sum(u.kind == kind for u in view.units.values()),
        )
        figures = (str(bopper.strength), str(bopper.move), str(number or ""))
        rows.append((f"{kind} {short_name(setting, kind)}", *figures))
    head = ("Type", "Strength", "Move", "Yours")
    return Panel("Boppers", (Table(head, tuple(rows)), _READING))


def _programs(setting: Setting, view: View) -> Panel:
    rows = []
    for kind in setting.kinds:
        cells = []
        for side in SIDES:
            number = sum(unit.kind == kind for unit in view.army(side))
            known = " (seen)" * (side == view.seat and kind in view.shown[side])
            cells.append(f"{number} vs {prey(setting, view, side, kind)}{known}" * bool(number))
        rows.append((f"{kind} {short_name(setting, kind)}", *cells))
    return Panel("Forces and programs", (Table(("Type", "Red", "Blue"), tuple(rows)), _READING))


def _record(setting: Setting, view: View, site: Complex) -> Panel:
    most = setting.grade(site.id).integrity
    boxes: tuple[Tick, ...] = tuple("whole" if n < site.integrity else "lost" for n in range(most))
    per_line = 2 * setting.house.integrity_per_point
    risk = f"hit on {combat.assault_roll(setting, view, site)}+" if site.side else "unclaimed"
    widgets: list[Widget] = [Track("Integrity", risk, boxes, per_line=min(per_line, 18))]
    if site.integrity and site.id == site.side:
        used = economy.strength_of(setting, view, site.side)
        widgets.append(Meter("Control", used, economy.control(setting, view, site.side)))
    if not site.integrity:
        widgets.append(Note("Destroyed."))
    elif not site.side:
        widgets.append(Note("It belongs to the first side whose ground unit enters it."))
    else:
        start = setting.data.build_from
        income = f"{count(setting.income(site), 'build point')} a turn"
        when = f" from turn {start}" if view.turn < start else f", {site.points} in store"
        widgets.append(Note(f"{income}{when}."))
    if held := inside(view, site):
        widgets.append(Note(f"Inside: {listed(held)}."))
    return Panel(f"{site.id.title()} complex", tuple(widgets), site.at, site.side, "complex")
