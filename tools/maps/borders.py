"""The borders that a picture shows, beside those that its variant file gives."""

import json
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import shapely
from shapely import Point
from shapely.geometry.base import BaseGeometry

from tools.maps.regions import Regions, Shapes, contact

# A player could not tell whether a shorter border was there.
SHORTEST_BORDER = 6

# ("army" or "fleet", a place, a place later in the alphabet)
Border = tuple[str, str, str]


def drawn(regions: Regions, coasts: dict[str, Point]) -> set[Border]:
    found = set()
    for kind, shapes in (("army", regions.lands), ("fleet", regions.seas)):
        found |= {(kind, a, b) for a, b, length in _contacts(shapes) if length}
    shores = _shores(regions, coasts)
    for place, shore in shores.items():
        for code, sea in regions.seas.items():
            if shore.intersects(sea) and (shore & sea.boundary).length:
                found.add(("fleet", min(place, code), max(place, code)))
    for a, b in combinations(sorted(shores), 2):
        if shores[a].intersects(shores[b]):
            found.add(("fleet", a, b))
    return found


def written(provinces: dict[str, Any]) -> set[Border]:
    found = set()
    for code, province in provinces.items():
        lists = [(kind, code, province.get(kind, "")) for kind in ("army", "fleet")]
        lists += [("fleet", f"{code}/{c}", to) for c, to in province.get("coasts", {}).items()]
        for kind, place, others in lists:
            found |= {(kind, min(place, other), max(place, other)) for other in others.split()}
    return found


def faults(regions: Regions, picture: set[Border], rules: set[Border]) -> Iterator[str]:
    for kind, a, b in sorted(rules - picture):
        yield f"{a} - {b} ({kind}) is in the rules but not in the picture"
    for kind, a, b in sorted(picture - rules):
        yield f"{a} - {b} ({kind}) is in the picture but not in the rules"
    for a, b, length in _contacts(regions.lands | regions.seas):
        if length < SHORTEST_BORDER:
            yield f"{a} - {b} is too short to see: {length:.1f} of {SHORTEST_BORDER}"


def rewrite(path: Path, borders: set[Border]) -> None:
    """Replaces the borders under [provinces], which is last in a variant file."""
    reach: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for kind, a, b in borders:
        reach[kind, a].append(b)
        reach[kind, b].append(a)
    lists = {key: " ".join(sorted(others)) for key, others in sorted(reach.items())}
    text = path.read_text("utf-8")
    lines = [text.partition("[provinces]\n")[0] + "[provinces]"]
    for code, old in sorted(tomllib.loads(text)["provinces"].items()):
        new = {key: old.get(key) for key in ("name", "sea", "centre")}
        new |= {kind: lists.get((kind, code)) for kind in ("army", "fleet")}
        new["coasts"] = {at[-2:]: to for (_, at), to in lists.items() if at.startswith(f"{code}/")}
        new["aliases"] = old.get("aliases")
        lines.append(f"{code} = {_inline(new)}")
    path.write_text("\n".join(lines) + "\n", "utf-8")


def _inline(value: Any) -> str:
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    return "{ " + ", ".join(f"{k} = {_inline(each)}" for k, each in value.items() if each) + " }"


def _contacts(shapes: Shapes) -> Iterator[tuple[str, str, float]]:
    for a, b in combinations(sorted(shapes), 2):
        if shapes[a].intersects(shapes[b]):
            yield a, b, contact(shapes[a], shapes[b])


def _shores(regions: Regions, coasts: dict[str, Point]) -> Shapes:
    """The shore of each place where a fleet can stand."""
    water = shapely.union_all(list(regions.seas.values())).boundary
    stretches: defaultdict[str, list[BaseGeometry]] = defaultdict(list)
    for code, land in regions.lands.items():
        named = [place for place in coasts if place.startswith(f"{code}/")]
        for stretch in shapely.get_parts(shapely.line_merge(land.boundary & water)):
            distances = {place: coasts[place].distance(stretch) for place in named}
            stretches[min(distances, key=distances.__getitem__, default=code)].append(stretch)
    return {place: shapely.union_all(each) for place, each in stretches.items()}
