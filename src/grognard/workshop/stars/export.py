"""A map as data: JSON, always in parsecs, and CSV in the map's unit."""

from typing import Any

from grognard.workshop.spreadsheet import as_csv
from grognard.workshop.stars.model import Link, StarMap


def to_json(star_map: StarMap) -> dict[str, Any]:
    def jumps(links: tuple[Link, ...]) -> list[dict[str, Any]]:
        systems = star_map.systems
        return [
            {"from": systems[start].id, "to": systems[end].id, "length": length}
            for start, end, length in links
        ]

    return {
        "stars": [star._asdict() | {"warnings": list(star.warnings)} for star in star_map.stars],
        "systems": [
            {
                "name": system.name,
                "id": system.id,
                "position": list(system.position),
                "stars": [star.id for star in system.stars],
            }
            for system in star_map.systems
        ],
        "source": star_map.source,
        "credit": star_map.credit,
        "frame": star_map.frame,
        "unit": "pc",
        "centre": {"name": star_map.centre_name, "position": list(star_map.centre)},
        "radius": star_map.radius,
        "jump": star_map.jump,
        "links": jumps(star_map.links),
        "route": jumps(star_map.route),
        "left_out": dict(star_map.left_out),
    }


def csv_text(star_map: StarMap) -> str:
    """All three kinds of coordinate. Theta is the longitude, and the cylinder's z is z."""

    def lengths(*parsecs: float | None) -> list[float | None]:
        return [None if each is None else round(star_map.in_unit(each), 6) for each in parsecs]

    measured = ("x", "y", "z", "distance", "rho", "error", "near", "far")
    table: list[list[object]] = [
        [
            *("name", "id", "system", "component", "class", "magnitude"),
            *(f"{name}_{star_map.unit}" for name in measured),
            *("longitude_deg", "latitude_deg", "doubtful", "warnings"),
            *("frame", "catalog", "credit"),
        ]
    ]
    for star in star_map.stars:
        _, longitude, latitude = star.spherical
        table.append(
            [
                *(star.name, star.id, star.system, star.component, star.spectral_class),
                star.magnitude,
                *lengths(*star.position, star.distance, star.cylindrical[0]),
                *lengths(star.error, star.near, star.far),
                *(round(longitude, 6), round(latitude, 6)),
                *("yes" if star.doubtful else "no", "; ".join(star.warnings)),
                *(star_map.frame, star_map.source, star_map.credit),
            ]
        )
    return as_csv(table)
