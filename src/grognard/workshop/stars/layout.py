"""Which columns of a table matter, and in what units and frame. Nothing is guessed."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from grognard.engine.errors import GrognardError
from grognard.workshop.stars.astrometry import FRAMES
from grognard.workshop.stars.headings import frame_named, unit_named
from grognard.workshop.stars.sheet import ANGLES, LENGTHS, PARALLAXES, Columns, Sheet


@dataclass(frozen=True)
class Survey:
    """A catalogue whose files are known by their headings, and whose units are published."""

    title: str
    credit: str
    units: dict[str, str] = field(default_factory=dict)


GAIA = Survey("Gaia", "ESA/Gaia/DPAC", {"ra": "degrees", "parallax": "mas"})
HYG = Survey("HYG", "David Nash, CC BY-SA 4.0", {"ra": "hours", "distance": "pc"})
EXOCAT = Survey("ExoCat-1", "NASA Exoplanet Archive", {"ra": "degrees", "distance": "pc"})


class Told(NamedTuple):
    """What the user says of a file."""

    ra: str | None = None
    parallax: str | None = None
    distance: str | None = None
    frame: str | None = None


_MEASURES = {
    "ra": (ANGLES, "--ra-unit"),
    "parallax": (PARALLAXES, "--parallax-unit"),
    "distance": (LENGTHS, "--distance-unit"),
}
_DESCRIPTIONS = ("name", "id", "system", "component", "class", "magnitude")
_OF_OUR_CSV = ("frame", "warnings", "catalog", "credit")
_OF_HYG = ("ra", "dec", "hip", "hd", "gl", "bf", "compprimary")


class Layout:
    def __init__(self, sheet: Sheet, told: Told) -> None:
        self.sheet, self.told = sheet, told
        self._written = {
            re.sub("[-_ ]", "", each.text.lower()): place
            for place, each in enumerate(sheet.headings)
        }
        self._roles = {each.role for each in sheet.headings}
        self.survey = self._survey()
        self.depth = next((role for role in ("parallax", "distance") if role in self._roles), "")
        self.axes = self._axes()

    @property
    def lacks(self) -> str:
        """Why the table cannot make a map, if it cannot."""
        if self.axes:
            return ""
        if not self.depth:
            return "no column of parallax or distance, so nothing says how far away the stars are"
        return "no columns of RA and Dec, of GLON and GLAT, or of x, y and z"

    def columns(self) -> Columns:
        if self.depth == "parallax" and "x" not in self.axes:
            errors: tuple[str, ...] = ("parallax", "parallax error", "parallax over error")
        else:
            errors = ("distance", "distance error", "plus", "minus", "near", "far")
        places: dict[str, int] = {}
        for role in (*self.axes, *errors, "error", *_DESCRIPTIONS, *_OF_OUR_CSV):
            if role in self._roles and not (role == "distance" and "x" in self.axes):
                places[role] = self._best(role, places.get("ra"))
        if "parallax error" in places:
            places.pop("parallax over error", None)
        if {"parallax", "distance"} <= self._roles and "x" not in self.axes:
            places.pop("error", None)  # it could be of either
        if self.survey is GAIA and {"sourceid", "designation"} <= self._written.keys():
            places = {"name": self._written["designation"], **places}
            places["id"] = self._written["sourceid"]
        if self.survey is HYG:
            places |= {name: self._written[name] for name in _OF_HYG if name in self._written}
        return Columns(self.sheet, places)

    def unit(self, columns: Columns, role: str, measure: str) -> tuple[dict[str, float], str, str]:
        """A measure's units, the one of this column if it is known, and how to ask for it."""
        units, flag = _MEASURES[measure]
        title = columns.headings[role].text
        said = columns.headings[role].unit or (
            self.survey.units.get(measure) if self.survey else ""
        )
        given = getattr(self.told, measure)
        if given and unit_named(given) not in units:
            raise GrognardError(f"{flag} is {_either(units)}, not {given[:40]!r}.")
        told = unit_named(given or "")
        if said and said not in units and not told:
            raise self._fault(f"{title} is in {said!r}, but should be in {_either(units)}")
        if said in units and told and said != told:
            raise self._fault(f"{title} is in {said}, but {flag} says {told}")
        ask = self._fault(
            f"nothing says whether {title} is in {_either(units)}. Give {flag}, "
            f"or put the unit in the heading, as in '{title} ({next(iter(units))})'"
        )
        return units, told or said or "", str(ask)

    def frame(self, columns: Columns) -> str:
        given = self.told.frame
        if given and not frame_named(given):
            raise GrognardError(f"--catalog-frame is j2000, b1950 or galactic, not {given[:40]!r}.")
        named = {columns.headings[axis].frame for axis in self.axes}
        named |= {frame_named(cell) or cell for cell in set(columns.texts("frame"))}
        named.discard("")
        if len(named) > 1:
            raise self._fault(f"the positions are in different frames: {_either(sorted(named))}")
        said = min(named, default=self.sheet.frame or ("equatorial" if self.survey else ""))
        told = frame_named(given or "")
        if said and said not in FRAMES:
            raise self._fault(
                f"the frame is {said[:40]!r}. Only J2000, B1950 and galactic are read"
            )
        if said and told and said != told:
            raise self._fault(f"the frame is {said}, but --catalog-frame says {told}")
        if not (said or told):
            example = "j2000, b1950 or galactic" if "x" in self.axes else "j2000 or b1950"
            raise self._fault(
                f"nothing says which frame the positions are in. Give --catalog-frame {example}, "
                f"or put it in the heading, as in '{columns.headings[self.axes[0]].text} J2000'"
            )
        if "ra" in self.axes and (said or told) == "galactic":
            raise self._fault("RA and Dec are not galactic. Head galactic columns GLON and GLAT")
        return said or told

    def _survey(self) -> Survey | None:
        written = self._written.keys()
        if {"proper", "ra", "dec", "dist"} <= written and written & {"rarad", "compprimary", "bf"}:
            return HYG
        if {"stexocatflag", "stdist"} <= written:
            return EXOCAT
        gaia = {"sourceid", "photgmeanmag", "parallaxovererror", "ruwe", "bprp"}
        return GAIA if {"ra", "dec", "parallax"} <= written and written & gaia else None

    def _axes(self) -> tuple[str, ...]:
        choices = [("ra", "dec"), ("l", "b")] if self.depth else []
        return next((axes for axes in (*choices, ("x", "y", "z")) if set(axes) <= self._roles), ())

    def _best(self, role: str, ra: int | None) -> int:
        """Of several columns for one thing, the one that says most, and for Dec that of its RA."""
        headings = self.sheet.headings
        frame = headings[ra].frame if role == "dec" and ra is not None else None

        def merit(place: int) -> tuple[bool, int, bool, bool]:
            each = headings[place]
            elsewhere = each.frame not in FRAMES if frame is None else each.frame != frame
            return elsewhere, each.rank, not unit_named(each.unit), each.frame != "equatorial"

        places = [place for place, each in enumerate(headings) if each.role == role]
        best = min(places, key=merit)
        if [headings[place].text.lower() for place in places].count(
            headings[best].text.lower()
        ) > 1:
            raise self._fault(f"two columns are headed {headings[best].text}")
        return best

    def _fault(self, problem: str) -> GrognardError:
        return GrognardError(f"{self.sheet.source}: {problem}.")


def _either(words: Collection[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}"
