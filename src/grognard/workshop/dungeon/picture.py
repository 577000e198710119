"""The referee's map and the players', as SVG for the screen and for print."""

from collections.abc import Iterator
from html import escape

from grognard.workshop.dungeon import ink, map_text, model
from grognard.workshop.dungeon.ink import SIDE
from grognard.workshop.dungeon.model import Dungeon, Group, Room, Square
from grognard.workshop.dungeon.site import beside, open_squares
from grognard.workshop.stars.labels import shortened, text_width

_TINTS = ("#f2eaa2", "#c9e4c0", "#f3c6c2", "#d9cdee", "#bfe3e0", "#fbcf9a", "#efcbe3", "#d3d8de")
_MARGIN, _HEAD, _LINE, _NARROWEST = 50, 84, 22, 620
_SMALL = 11  # the type of the residents
_MIDDLE = 'text-anchor="middle"'
_HALO = f'stroke="{ink.FLOOR}" stroke-width="2.5" stroke-linejoin="round" paint-order="stroke"'
_Marks = dict[Square, str]


def referees_map(dungeon: Dungeon) -> str:
    plan, marks = dungeon.plan, open_squares(dungeon.plan.rows)
    groups = {group.room: group for group in dungeon.groups}
    factions = {room: dungeon.monsters.kind(g.bands[0].kind).faction for room, g in groups.items()}
    tints = {name: _TINTS[n % len(_TINTS)] for n, name in enumerate(sorted(set(factions.values())))}
    dug = [(x, y) for x, y in marks if dungeon.built.rows[y][x] == model.ROCK]
    washes = [ink.wash(dug, ink.EARTH)]
    washes += (
        ink.wash(r.squares, tints[factions[r.number]]) for r in plan.rooms if r.number in groups
    )
    labels = [
        part
        for room in plan.rooms
        for part in _label(room, groups.get(room.number), dungeon, marks)
    ]
    labels += (_letter(each.letter, each.square, marks) for each in plan.entrances)
    signs = ["door", "secret door", "stairs", "water", "food", "treasure", "dark", "remains"]
    legend = [(ink.SIGNS[name], "entrance" if name == "stairs" else name) for name in signs]
    swatches = {"dug since": ink.EARTH} if dug else {}
    for name, tint in [*swatches.items(), *tints.items()]:
        swatch = f'<path d="M-7-7h14v14h-14z" fill="{tint}" stroke="{ink.INK}"/>'
        legend.append((swatch, shortened(name, 24)))
    drawing = _ground("referee", marks, "".join(washes)) + "".join(labels)
    return _sheet(dungeon.title, f"Referee's map · seed {dungeon.seed}", marks, drawing, legend)


def players_map(dungeon: Dungeon) -> str:
    """Nothing here gives away a secret: not the sheet's size, and not the seed."""
    marks = map_text.players_ground(dungeon.plan)
    legend = [(ink.SIGNS["door"], "door"), (ink.SIGNS["stairs"], "entrance")]
    letters = "".join(_letter(each.letter, each.square, marks) for each in dungeon.plan.entrances)
    drawing = _ground("players", marks, "") + letters
    return _sheet(dungeon.title, "Players' map", marks, drawing, legend)


def _ground(name: str, marks: _Marks, washes: str) -> str:
    pool = (square for square, mark in marks.items() if mark == model.WATER)
    use = f'<use href="#{name}-walls"'
    return (
        f'<defs>{ink.patterns(name)}<path id="{name}-walls" d="{ink.outline(marks)}"/></defs>'
        f'{use} fill="none" stroke="url(#{name}-rock)" stroke-width="28" stroke-linejoin="round"/>'
        f'{use} fill="{ink.FLOOR}"/>{washes}'
        + ink.wash(pool, ink.POOL, f'stroke="{ink.SHORE}" stroke-width="2" stroke-linejoin="round"')
        + f'{use} fill="url(#{name}-grid)" stroke="{ink.INK}" stroke-width="3"/>'
        + "".join(_fixtures(marks))
    )


def _fixtures(marks: _Marks) -> Iterator[str]:
    for square, mark in marks.items():
        if mark == model.FLOOR:
            continue
        at, sides = ink.centre(square), [marks.get(other) for other in beside(square)]
        is_open = [side not in (None, mark) for side in sides]
        # One of a pair of doors has its fellow to one side.
        is_across = bool(sides[1] and sides[3]) and not (is_open[0] and is_open[2])
        turn = 90 if is_across else 0
        if mark == model.DOOR:
            yield ink.sign("door", *at, turn)
        elif mark == model.SECRET_DOOR:
            yield ink.sign("secret wall", *at, turn) + ink.sign("secret door", *at)
        elif mark == model.ENTRANCE:
            yield ink.sign("stairs", *at, 90 * is_open.index(True) if any(is_open) else 0)
        elif mark == model.PILLAR:
            yield ink.sign("pillar", *at)


def _letter(letter: str, square: Square, marks: _Marks) -> str:
    """In the rock beyond the stairs, if there is any."""
    around = beside(square)
    spots = [around[side - 2] for side in range(4) if around[side] in marks] + list(around)
    x, y = ink.centre(next((spot for spot in spots if spot not in marks), square))
    return (
        f'<rect x="{x - 8}" y="{y - 8}" width="16" height="16" rx="2" fill="{ink.RED}"/>'
        + ink.words(
            x,
            y + 4,
            letter,
            12 if len(letter) == 1 else 9,
            f'{_MIDDLE} fill="#fff" font-weight="700"',
        )
    )


def _label(room: Room, group: Group | None, dungeon: Dungeon, marks: _Marks) -> Iterator[str]:
    x, y = _centre(room)
    has_pool = any(marks[square] == model.WATER for square in room.squares)
    signs = [tag for tag in room.tags if not (tag == "water" and has_pool)]
    names = [*signs, *(["remains"] if room.remains else [])]
    lines = [dungeon.monsters.kind(b.kind).counted(b.heads) for b in group.bands] if group else []
    across = sum(square[1] == y // SIDE for square in room.squares) * SIDE
    if len(lines) == 1 and text_width(lines[0], _SMALL) > across + 4:
        lines = lines[0].rsplit(" ", 1)
    lines = lines if len(lines) <= 2 else [lines[0], "and others"]
    top = y - (18 + _SMALL * len(lines) + 12 * bool(names)) / 2
    for index, name in enumerate(names):
        yield ink.sign(name, x + (index - (len(names) - 1) / 2) * 12, top + 6)
    top += 12 * bool(names)
    yield ink.words(x, top + 15, str(room.number), 18, f'{_MIDDLE} font-weight="700" {_HALO}')
    for index, line in enumerate(lines):
        yield ink.words(
            x, top + 26 + _SMALL * index, shortened(line, 24), _SMALL, f"{_MIDDLE} {_HALO}"
        )


def _centre(room: Room) -> tuple[int, int]:
    """The true centre if the floor is wide there, and else the best square."""
    x, y = (
        sum(each) * SIDE // len(room.squares) + SIDE // 2
        for each in zip(*room.squares, strict=True)
    )
    squares = set(room.squares)
    corners = [((x + dx) // SIDE, (y + dy) // SIDE) for dx in (-19, 19) for dy in (-19, 19)]
    return (x, y) if squares.issuperset(corners) else ink.centre(map_text.middle(room))


def _sheet(
    title: str, line: str, marks: _Marks, drawing: str, legend: list[tuple[str, str]]
) -> str:
    columns, rows = (sorted(set(each)) for each in zip(*marks, strict=True))
    across, down = (columns[-1] + 1 - columns[0]) * SIDE, (rows[-1] + 1 - rows[0]) * SIDE
    width = max(_NARROWEST, across + 2 * _MARGIN)
    # The heading and the legend grow with the sheet, to be read when it is printed small.
    scale = max(1.0, round(width / 900, 2))
    inner, top = width / scale, round(_HEAD * scale) + 24
    footing, depth = _legend(legend, inner)
    bottom = top + down + 30
    height = bottom + round((depth + 22) * scale)
    size = min(28, round(28 * (inner - 190) / text_width(title, 28), 1))
    name = escape(f"{title}: {line}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{name}" font-family="{ink.SERIF}" '
        f'fill="{ink.INK}"><title>{name}</title>'
        f'<rect width="{width}" height="{height}" fill="{ink.PAPER}"/>'
        f'<g fill="none" stroke="{ink.INK}"><rect x="7" y="7" width="{width - 14}" '
        f'height="{height - 14}" stroke-width="2"/><rect x="11" y="11" width="{width - 22}" '
        f'height="{height - 22}" stroke-width=".6"/></g><g transform="scale({scale:g})">'
        + ink.words(inner / 2, 52, title, size, f'{_MIDDLE} font-weight="700"')
        + ink.words(inner / 2, 73, shortened(line, 60), 14, f'{_MIDDLE} font-style="italic"')
        + f'<g transform="translate({inner - 50:g} 58)"><path d="M0-18l7 32l-7-7l-7 7z" '
        f'fill="{ink.FLOOR}" stroke="{ink.INK}"/><path d="M0-18l7 32l-7-7z"/>'
        + ink.words(0, -22, "N", 12, _MIDDLE)
        + f'</g></g><g transform="translate({(width - across) // 2 - columns[0] * SIDE} '
        f'{top - rows[0] * SIDE})">{drawing}</g>'
        f'<g transform="translate(0 {bottom}) scale({scale:g})">{footing}</g></svg>\n'
    )


def _legend(items: list[tuple[str, str]], width: float) -> tuple[str, int]:
    lines: list[list[tuple[str, str, int]]] = [[]]
    for mark, name in items:
        length = round(text_width(name, 12)) + 40
        if sum(each[2] for each in lines[-1]) + length > width - 2 * _MARGIN:
            lines.append([])
        lines[-1].append((mark, name, length))
    parts: list[str] = []
    for row, line in enumerate(lines):
        x, y = round(width - sum(each[2] for each in line)) // 2 + 18, row * _LINE + 10
        for mark, name, length in line:
            parts += (
                f'<g transform="translate({x} {y})">{mark}</g>',
                ink.words(x + 14, y + 4, name, 12),
            )
            x += length
    return "".join(parts), len(lines) * _LINE
