"""The Third Catalogue of Nearby Stars (CNS3), read by the byte positions in its ReadMe."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files
from math import cos, dist, radians, sin

from grognard.engine.errors import GrognardError
from grognard.workshop.stars import catalog, names
from grognard.workshop.stars.astrometry import limits
from grognard.workshop.stars.catalog import Catalog, Entry

SOURCE = "Third Catalogue of Nearby Stars (CNS3)"
CREDIT = "W. Gliese and H. Jahreiss 1991, Astronomisches Rechen-Institut; CDS V/70A; NASA ADC"
ROW = re.compile(r"(Gl|GJ|Wo|NN) [ \d.]{5}.{3} [ \d]\d [ \d]\d [ \d]\d [-+][ \d]\d [ \d]\d\.")
_COMPANIONS = 0.1  # parsecs, at most, between lettered stars of one system that differ in number


@cache
def built_in() -> Catalog:
    return read(files(__package__).joinpath("cns3", "catalog.dat").read_text("ascii"), SOURCE)


def read(text: str, source: str) -> Catalog:
    entries = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                entries.append(catalog.SUN if line[:8].strip() == "Sun" else _entry(line))
        except ValueError as error:
            raise GrognardError(f"{source}, line {number}: {error}.") from None
    return Catalog(SOURCE, CREDIT, "b1950", _named(_joined(entries)))


def _entry(line: str) -> Entry:
    def text(first: int, last: int) -> str:
        return " ".join(line[first - 1 : last].split())

    def number(what: str, first: int, last: int, low: float, high: float) -> float:
        cell = text(first, last)
        if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", cell) or not low <= float(cell) <= high:
            raise ValueError(f"{what} should be from {low} to {high}, not {cell!r}")
        return float(cell)

    if len(line) < 119 or line[21] not in "+-":
        raise ValueError("this is not a whole row of CNS3")
    ra = radians(
        number("the hour of right ascension", 13, 14, 0, 23) * 15
        + number("the minute of right ascension", 16, 17, 0, 59) / 4
        + number("the second of right ascension", 19, 20, 0, 60) / 240
    )
    dec = number("the declination", 23, 24, 0, 89) + number("its minutes", 26, 29, 0, 60) / 60
    dec = radians(-dec if line[21] == "-" else dec)
    parallax = number("the parallax", 109, 114, -999, 1000) / 1000 if text(109, 114) else 0
    error = number("the parallax's error", 115, 119, 0, 999) / 1000 if text(115, 119) else 0
    system, component = text(1, 8), text(9, 10)
    id_ = f"{system} {component}".strip()
    if parallax <= 0:
        return Entry(id_, id_, "no usable parallax")
    warnings = {
        catalog.SMALL_PARALLAX: parallax < 0.05,
        catalog.ESTIMATED: text(120, 120),
        catalog.DISPUTED: text(11, 11),
    }
    numbers = {"HD ": text(147, 152), "": text(154, 165), "LHS ": text(177, 181)}
    near, far = limits(parallax, error) if error else (None, None)
    known_as = names.in_remarks(text(189, 257))
    return Entry(
        known_as[0] if known_as else "",
        id_,
        (cos(dec) * cos(ra) / parallax, cos(dec) * sin(ra) / parallax, sin(dec) / parallax),
        near,
        far,
        text(55, 66),
        number("the magnitude", 68, 73, -30, 30) if text(68, 73) else None,
        system,
        component,
        tuple(warning for warning, applies in warnings.items() if applies),
        (*known_as, *(prefix + cell for prefix, cell in numbers.items() if cell)),
    )


def _joined(entries: list[Entry]) -> list[Entry]:
    """The stars that were new in 1991 were numbered row by row, companions and all."""
    joined = list(entries)
    for place, entry in enumerate(entries):
        if entry.component[:1] in ("", "A") or isinstance(entry.position, str):
            continue
        primaries = [
            other
            for other in entries[max(0, place - 6) : place + 7]
            if other.component.startswith("A") and not isinstance(other.position, str)
        ]
        if any(other.system == entry.system for other in primaries):
            continue
        for other in primaries:
            assert not isinstance(other.position, str)
            if dist(other.position, entry.position) < _COMPANIONS:
                joined[place] = entry._replace(system=other.system)
    return joined


def _named(entries: list[Entry]) -> list[Entry]:
    """Every member takes its system's name and its own letter: Sirius A, Sirius B."""
    members = Counter(entry.system for entry in entries)
    titles: dict[str, str] = {}
    for entry in sorted(entries, key=lambda entry: entry.component):
        titles.setdefault(entry.system, names.common_name(entry.system) or entry.name)
    shared = Counter(titles.values())

    def name(entry: Entry) -> str:
        title = titles[entry.system]
        if not entry.system:
            return entry.name
        if not title or (shared[title] > 1 and not names.common_name(entry.system)):
            return entry.id
        return f"{title} {entry.component}".strip() if members[entry.system] > 1 else title

    return [entry._replace(name=name(entry)) for entry in entries]
