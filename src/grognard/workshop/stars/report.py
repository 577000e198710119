"""A map in plain text: a chart, a table, the route, and what was left out."""

from collections import Counter
from textwrap import fill

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.model import Star, StarMap

COORDINATES = {
    "rectangular": ("x", "y", "z"),
    "cylindrical": ("rho", "theta", "z"),
    "spherical": ("r", "longitude", "latitude"),
}
_AXES = {
    "galactic": "x (right) points to the galactic centre, y (up) along the galaxy's rotation",
    "equatorial": "x (right) points to 0h of right ascension (J2000), y (up) to 6h",
    "b1950": "x (right) points to 0h of right ascension (B1950), y (up) to 6h",
}
_WIDTH = 79
_HALF_ACROSS, _HALF_DOWN = 36, 17  # a character is about twice as high as it is wide
_MOST_CHARTED = 400
_LONGEST_NAME = 24


def text(star_map: StarMap, coordinates: str = "rectangular") -> str:
    if coordinates not in COORDINATES:
        raise GrognardError(
            f"Coordinates are rectangular, cylindrical or spherical, not {coordinates[:40]!r}."
        )
    parts = [star_map.title]
    if star_map.stars:
        parts += [_chart(star_map), _table(star_map, coordinates), _warnings(star_map)]
    return "\n\n".join(filter(None, (*parts, summary(star_map))))


def summary(star_map: StarMap) -> str:
    stars = star_map.stars
    systems = len({star.system for star in stars})
    lines = [f"{_count(len(stars), 'star')} in {_count(systems, 'system')}."]
    if doubtful := sum(star.doubtful for star in stars):
        lines[0] += f" {doubtful:,} marked for a distance error above {star_map.mark_above:g}%."
    if star_map.jump:
        links = _count(len(star_map.links), "jump link")
        lines[0] += f" {links} of up to {star_map.length(star_map.jump)}."
    lines += [f"Left out, {reason}: {count:,}" for reason, count in star_map.left_out.items()]
    if not stars and "outside the radius" in star_map.left_out:
        lines.append("Try a larger --radius.")
    source = ". ".join(filter(None, (star_map.source, star_map.credit)))
    lines.append(fill(f"Source: {source}.", _WIDTH))
    return "\n\n".join(filter(None, (_route(star_map), "\n".join(lines))))


def _chart(star_map: StarMap) -> str:
    """From the north. The centre, the route and then the brightest get what room there is."""
    grid = [[" "] * _WIDTH for _ in range(2 * _HALF_DOWN + 2)]
    on_route = {place for link in star_map.route for place in link[:2]}

    def importance(place: int) -> tuple[bool, bool, float]:
        magnitude = star_map.systems[place].primary.magnitude
        return place > 0, place not in on_route, 99 if magnitude is None else magnitude

    spots = []
    for place in sorted(range(len(star_map.systems)), key=importance)[:_MOST_CHARTED]:
        system = star_map.systems[place]
        x, y = ((system.position[i] - star_map.centre[i]) / star_map.radius for i in (0, 1))
        row, column = _HALF_DOWN - round(y * _HALF_DOWN), _WIDTH // 2 + round(x * _HALF_ACROSS)
        if grid[row][column] == " ":
            mark = "?" if system.primary.doubtful else "+" if len(system.stars) > 1 else "*"
            grid[row][column] = "@" if place in on_route else mark
            spots.append((row, column, system.name[:_LONGEST_NAME]))
    for spot in spots:
        _label(grid, *spot)
    key = "* one star, + several, ? a doubtful distance" + (", @ the route" if on_route else "")
    if len(spots) < len(star_map.systems):
        key += f". There is room for {len(spots)} of {len(star_map.systems):,} systems"
    picture = "\n".join("".join(line).replace("\0", " ").rstrip() for line in grid).strip("\n")
    legend = f"Seen from the north: {_AXES[star_map.frame]}. {key}."
    return f"{picture}\n\n{fill(legend, _WIDTH)}"


def _label(grid: list[list[str]], row: int, column: int, name: str) -> None:
    """Beside its mark or pointing up at it, wherever there is first room, with a gap round it."""
    for line, start, label in (
        (grid[row], column + 1, f"{name}  "),
        (grid[row], column - len(name) - 2, f"  {name}"),
        (grid[row + 1], column - 1, f" ^{name} "),
        (grid[row + 1], column - len(name) - 1, f" {name}^ "),
    ):
        if start >= 0 and line[start : start + len(label)] == [" "] * len(label):
            line[start : start + len(label)] = label.replace(" ", "\0")  # taken, though blank
            return


def _table(star_map: StarMap, coordinates: str) -> str:
    def length(parsecs: float) -> str:
        return f"{star_map.in_unit(parsecs):z.2f}"

    def place(star: Star) -> list[str]:
        if coordinates == "cylindrical":
            rho, theta, z = star.cylindrical
            return [length(rho), f"{theta:.2f}", length(z), length(star.distance)]
        if coordinates == "spherical":
            return [length(star.distance), *(f"{angle:z.2f}" for angle in star.spherical[1:])]
        return list(map(length, (*star.position, star.distance)))

    def error(star: Star) -> str:
        if star.error is None:
            return "unknown" if star.near is None else "no limit"
        shown = star_map.in_unit(star.error)
        return "<0.001" if 0 < shown < 0.001 else f"{shown:.3f}"

    axes = [*COORDINATES[coordinates], *([] if coordinates == "spherical" else ["r"])]
    rows = [["Star", "Number", "Class", *axes, "Error", ""]]
    rows += [
        [star.name, star.id, star.spectral_class, *place(star), error(star), "?" * star.doubtful]
        for star in star_map.stars
    ]
    widths = [min(40, max(map(len, column))) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if column < 3 else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )
    note = (
        f"Coordinates are {star_map.frame}, from the Sun, in {star_map.unit}"
        f"{'' if coordinates == 'rectangular' else ' and degrees'}. r is the distance, and the "
        "error is half the span from its near limit to its far one, by the catalogue's own figure."
    )
    return "\n".join(lines) + f"\n\n{fill(note, _WIDTH)}"


def _warnings(star_map: StarMap) -> str:
    counts = Counter(warning for star in star_map.stars for warning in star.warnings)
    return "\n".join(f"{_count(n, 'star')}: {warning}" for warning, n in counts.most_common())


def _route(star_map: StarMap) -> str:
    if not star_map.route:
        return ""
    systems, route = star_map.systems, star_map.route
    total = star_map.length(sum(link.length for link in route))
    heading = f"Shortest route from {systems[route[0].start].name}: {_count(len(route), 'jump')}"
    legs = (f"  {star_map.length(leg.length):>9} to {systems[leg.end].name}" for leg in route)
    return "\n".join((f"{heading}, {total}", *legs))


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
