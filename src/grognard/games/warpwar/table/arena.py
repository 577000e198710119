"""The battle picture. All the ships share one hex, so they are drawn up facing each other."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import lru_cache

from grognard.games.warpwar.orders import GUNS, Order, Plan
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.state import ELDON, ENEMY, RESERVE, View, in_order
from grognard.games.warpwar.table import counters, sky
from grognard.games.warpwar.table.icons import ICONS
from grognard.kit.scene import Caption, Cell, Chart, Mark, Piece, Scene
from grognard.kit.svg import circle, polyline
from grognard.kit.words import count

EXPOSED, HIDDEN, MISSILES = "exposed-guns", "hidden-guns", "silos"

_ACROSS, _DOWN, _FEWEST_COLUMNS = 68, 86, 6
_GULF, _PLANET = 84, 112
_SCALE, _CLEAR = 1.15, 32
_MOST_TURRETS, _DUST = 44, 420


@dataclass(frozen=True)
class _Muster:
    """How many stand in each band of the picture, from the top down."""

    reserve: int
    far: int
    near: int
    has_planet: bool


@lru_cache(maxsize=64)
def _chart(muster: _Muster) -> Chart:
    ships = muster.reserve + muster.far + muster.near
    columns = max(_FEWEST_COLUMNS, math.ceil(math.sqrt(ships * 3.5)))
    width, y = columns * _ACROSS + 28, 26.0
    cells, captions = [], []
    for band, number in (("reserve", muster.reserve), ("far", muster.far), ("near", muster.near)):
        if band == "reserve" and not number:
            continue
        rows = max(1, math.ceil(number / columns))
        if band == "near":
            y += _GULF if muster.has_planet else 1.9 * _GULF
        gulf = y - _GULF
        across = math.ceil(number / rows)
        for n in range(number):
            row, column = divmod(n, across)
            x = (column - (min(across, number - row * across) - 1) / 2) * _ACROSS
            cells.append(_berth(f"{band}-{n}", x, y + row * _DOWN + 26))
        if band == "reserve":
            captions.append(Caption(0, y - 6, "IN RESERVE", size=9, ink="sky"))
        y += rows * _DOWN + 14 * (band == "reserve")
    height = y + (_PLANET if muster.has_planet else 18)
    box = -width / 2, 0, width, height
    marks = [sky.dust((-width, -height / 4, 2 * width, 1.5 * height), _DUST)]
    if muster.has_planet:
        marks += _planet(width, height)
        sites = ((HIDDEN, -1), (GUNS, 0), (MISSILES, 1))
        cells += [_berth(_site(name), 84 * side, height - 54) for name, side in sites]
    else:
        marks += sky.star(complex(-width / 2 + 62, gulf), 17, 0)
    return Chart(box, "", 0, tuple(cells), tuple(marks), tuple(captions), ICONS, ground="space")


def _site(name: str) -> str:
    """Events name the guns' place as they would a ship."""
    return GUNS if name in (GUNS, EXPOSED) else f"{name}-site"


def _berth(name: str, x: float, y: float) -> Cell:
    return Cell(name, x, y, "berth", "", shape=circle(complex(x, y), 33))


def _globe(width: float, height: float) -> tuple[complex, float]:
    """The centre and radius of a planet whose limb just reaches the picture's lower corners."""
    rise, half = _PLANET - 22, width / 2 - 16
    radius = (half**2 + rise**2) / (2 * rise)
    return complex(0, height - rise + radius), radius


def _planet(width: float, height: float) -> list[Mark]:
    centre, radius = _globe(width, height)
    layers = ((9, "air"), (4, "air"), (0, "planet"), (-14, "lowland"), (-44, "lowland"))
    return [Mark(circle(centre, round(radius + lift, 1)), ink) for lift, ink in layers]


def draw(setting: Setting, view: View, blank: Scene, plan: Plan | None) -> Scene:
    """`plan` is what the seat's side will do in this round, if it is giving orders."""
    near = (view.side or view.active) if setting.on_map else ELDON
    here = view.battle.at if setting.on_map and view.battle else None
    ships = view.ships | view.wrecks
    names = [n for n in sorted(ships, key=in_order) if here in (None, ships[n].at)]
    far = [name for name in names if ships[name].side == ENEMY[near]]
    bands = {
        "reserve": [name for name in far if ships[name].at == RESERVE],
        "far": [name for name in far if ships[name].at != RESERVE],
        "near": [name for name in names if ships[name].side == near],
    }
    sizes = {band: len(each) for band, each in bands.items()}
    chart = _chart(_Muster(has_planet=not setting.on_map, **sizes))
    points = {cell.id: complex(cell.x, cell.y) for cell in chart.cells}
    written = {each.ship for each in view.draft if isinstance(each, Order)}
    pieces, captions, marks = [], [], []
    for band, members in bands.items():
        for n, name in enumerate(members):
            piece = counters.counter(setting, view, name, f"{band}-{n}")
            points[name], order = points[piece.cell], plan and plan.ships.get(name)
            if order and name not in written:
                piece = replace(piece, status="waiting")
            pieces.append(replace(piece, place=(0, 0, _SCALE)))
            captions += _legend(view, name, points[name], plan)
    if not setting.on_map:
        for piece, label in _defences(setting, view):
            pieces.append(piece)
            point = points[piece.cell]
            captions.append(Caption(point.real, point.imag + 35, label, size=9.5, ink="site"))
        marks += _turrets(view, chart)
    if plan:
        marks += _aims(plan, points, counters.colour(setting, view, view.side))
    return replace(
        blank, chart=chart, pieces=tuple(pieces), marks=tuple(marks), captions=tuple(captions)
    )


def _legend(view: View, name: str, point: complex, plan: Plan | None) -> list[Caption]:
    """Under a ship: its order for this round, or else the damage that it owes, or what it did."""
    ship, battle = view.ships.get(name), view.battle
    lines = []
    if not ship:
        lines = [(name, "sky"), ("destroyed", "sky")]
    elif order := plan and plan.ships.get(name):
        lines = [(counters.manoeuvre(order), "order"), (counters.settings(order), "order")]
    elif battle and name in battle.owed:
        lines = [(f"{battle.owed[name]} damage", "harm")]
    elif ship.last and battle and (battle.round > 1 or view.phase == "damage"):
        lines = [
            (f"was {counters.manoeuvre(ship.last)}", "sky"),
            (counters.settings(ship.last), "sky"),
        ]
    if plan:
        lines.append((_from_the_ground(plan, name), "order"))
    return [
        Caption(point.real, point.imag + 35 + 10 * n, text, size=9.5, ink=f"{ink} passing")
        for n, (text, ink) in enumerate(line for line in lines if line[0])
    ]


def _defences(setting: Setting, view: View) -> list[tuple[Piece, str]]:
    ground, seat = view.ground, setting.seat_of(view, ELDON)
    stocks = (
        (HIDDEN, "bunker", ground.guns - ground.in_sight, "hidden gun"),
        (EXPOSED, "gun", ground.in_sight, "exposed gun"),
        (MISSILES, "missile", sum(ground.missiles), "ground missile"),
    )
    return [
        (
            Piece(name, _site(name), seat, icon, "", count(n, noun), str(n), place=(0, 0, _SCALE)),
            f"{noun}s",
        )
        for name, icon, n, noun in stocks
        if n
    ]


def _turrets(view: View, chart: Chart) -> list[Mark]:
    """A barrel on the skyline for each gun that can be seen, and a dome for each that cannot."""
    centre, radius = _globe(*chart.box[2:])
    guns = min(view.ground.guns, _MOST_TURRETS)
    marks = []
    for n in range(guns):
        up = cmath.rect(1, -math.pi / 2 + (n + 1) // 2 * (-1) ** n * 8 / radius)
        foot, is_seen = centre + up * radius, n < view.ground.in_sight
        barrel = polyline([foot, foot + up * 7]) * is_seen
        marks.append(Mark(circle(foot, 2.4) + barrel, "turret" if is_seen else "turret hidden"))
    return marks


def _aims(plan: Plan, points: dict[str, complex], seat: str) -> list[Mark]:
    """An arrow for each firer and target."""
    aims = []
    for name, order in plan.ships.items():
        aims += [(name, order.target, "beam")] * bool(order.target)
        aims += [(name, at, "missile") for at in dict.fromkeys(s.target for s in order.salvos)]
    aims += [(GUNS, each.target, "ground") for each in plan.guns.batteries]
    aims += [(_site(MISSILES), each.target, "missile") for each in plan.launches]
    marks = []
    for firer, target, ink in aims:
        start, end = points[firer], points[target]
        # It keeps clear of the words under the upper counter.
        start, end = (start, end + 30j) if start.imag > end.imag else (start + 20j, end)
        marks += sky.arrow(start, end, f"{ink} passing", seat, _CLEAR)
    return marks


def _from_the_ground(plan: Plan, name: str) -> str:
    missiles = sum(each.missiles for each in plan.launches if each.target == name)
    amounts = ((plan.guns.fed_to(name), "gun"), (missiles, "missile"))
    return ", ".join(count(number, noun) for number, noun in amounts if number)
