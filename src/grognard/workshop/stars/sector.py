"""A map as a Traveller sector, in the tab-delimited T5 format that Traveller Map reads."""

import math
import re
from typing import NamedTuple

from grognard.kit.hexes import ColumnRow, Direction, Hex
from grognard.kit.words import count
from grognard.workshop.spreadsheet import inert
from grognard.workshop.stars import astrometry
from grognard.workshop.stars.labels import shortened
from grognard.workshop.stars.model import Star, StarMap, System

COLUMNS, ROWS = 32, 40
_NUMBERING = ColumnRow("even")
_MIDDLE = _NUMBERING.at(16, 20)
_SIDE = 1 / math.sqrt(3)  # so that neighbours are one parsec apart
_FIELDS = (
    "Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars",
    "{Ix}", "(Ex)", "[Cx]", "Nobility", "W", "Height", "Catalogue", "Note", "Source",
)  # fmt: skip
_UNKNOWN = {"UWP": "???????-?", "PBG": "???", "Allegiance": "--"}
_CLASS = re.compile(r"[ (]*(?P<before>[a-z]*)[OBAFGKM] ?(?P<digit>\d)(?P<after>.*)")
_LUMINOSITY = re.compile(r"VI|IV|V|III|II|Ib|I")
_PREFIXES = {"sd": "VI", "esd": "VI", "usd": "VI", "sg": "IV", "g": "III", "c": "Ib"}


class Sector(NamedTuple):
    systems: dict[str, System]  # by hex
    moved: int
    crowded_out: int
    beyond: int

    @property
    def account(self) -> str:
        return (
            f"The sector holds {count(len(self.systems), 'system')}, {self.moved} of them moved "
            f"to a neighbouring hex. Left out: {self.crowded_out} with no free hex beside their "
            f"own, and {self.beyond} beyond the sector's edge."
        )


def lay_out(star_map: StarMap) -> Sector:
    """Nearest the centre first, each takes its own hex, or else the nearest free neighbour."""
    taken: dict[Hex, System] = {}
    waiting, beyond = [], 0
    for system in star_map.systems:
        coreward, spinward, _ = _galactic(star_map, system)
        spot = complex(*_MIDDLE.centre(_SIDE)) - complex(spinward, coreward)
        own = _hex_at(spot)
        if not _is_inside(own):
            beyond += 1
        elif own in taken:
            waiting.append((system, own, spot))
        else:
            taken[own] = system
    at_home = len(taken)
    # Only now, so that one that is moved never drives another from its own hex.
    for system, own, spot in waiting:
        free = [each for each in map(own.step, Direction) if each not in taken and _is_inside(each)]
        if free:
            taken[_nearest(free, spot)] = system
    moved = len(taken) - at_home
    named = sorted((_NUMBERING.name(place), system) for place, system in taken.items())
    return Sector(dict(named), moved, len(waiting) - moved, beyond)


def t5(star_map: StarMap) -> str:
    """The format has no comments, so the source and what was left out are in columns too."""
    source = _text(". ".join(filter(None, (star_map.source, star_map.credit))), 300)
    lines, sector = ["\t".join(_FIELDS)], lay_out(star_map)
    for place, system in sector.systems.items():
        row = _UNKNOWN | {
            "Hex": place,
            "Name": _text(system.name, 60),
            "Stars": " ".join(filter(None, map(stellar, system.stars))),
            "Height": f"{round(_galactic(star_map, system)[2], 2) + 0.0:.2f}",
            "Catalogue": _text(system.id, 60),
            "Note": sector.account if len(lines) == 1 else "",
            "Source": source,
        }
        lines.append("\t".join(row.get(field, "") for field in _FIELDS))
    return "\n".join(lines) + "\n"


def stellar(star: Star) -> str:
    """T5's spelling, or nothing if the catalogue gives no numbered class."""
    letter = star.class_letter
    if letter in ("D", "L", "T", "Y"):
        return "D" if letter == "D" else "BD"
    found = _CLASS.match(star.spectral_class)
    if not found or not letter:
        return ""
    stated = _LUMINOSITY.search(found["after"].partition("+")[0])
    size = stated[0] if stated else _PREFIXES.get(found["before"], "V")
    return f"{letter}{int(found['digit'])} {'Ia' if size == 'I' else size}"


def _galactic(star_map: StarMap, system: System) -> astrometry.Point:
    x, y, z = (a - b for a, b in zip(system.position, star_map.centre, strict=True))
    return astrometry.turned((x, y, z), astrometry.rotation(star_map.frame, "galactic"))


def _hex_at(spot: complex) -> Hex:
    column = round(spot.real / (1.5 * _SIDE))
    guess = Hex(column, round(spot.imag - column / 2))
    return _nearest([guess, *map(guess.step, Direction)], spot)


def _nearest(places: list[Hex], spot: complex) -> Hex:
    return min(places, key=lambda place: abs(complex(*place.centre(_SIDE)) - spot))


def _is_inside(place: Hex) -> bool:
    return 1 <= place.q <= COLUMNS and 1 <= _NUMBERING.row(place) <= ROWS


def _text(text: str, most: int) -> str:
    """There is no escaping, and referees open these files in spreadsheets."""
    return str(inert(shortened(text, most).replace('"', "'")))
