"""The options of a star map. `make_map` judges them, as it does the command's."""

import math
import re
from typing import Any

from django import forms

from grognard.engine.errors import GrognardError
from grognard.web.workshop.stars_upload import Upload, catalog_of
from grognard.workshop.stars import StarMap, make_map

MOST_STARS, MOST_LINKS = 5000, 20_000
HEADINGS = {
    "rectangular": ("x", "y", "z"),
    "cylindrical": ("Rho", "Theta", "z"),
    "spherical": ("Longitude", "Latitude"),
}
_FRAMES = [("galactic", "Galactic"), ("equatorial", "Equatorial, J2000"), ("b1950", "B1950")]
_LENGTHS = [("pc", "Parsecs"), ("ly", "Light years")]


def _named(*names: str) -> list[tuple[str, str]]:
    return [(name, name.capitalize()) for name in names]


def _typed(label: str, hint: str, initial: str = "") -> forms.CharField:
    box = forms.TextInput({"placeholder": hint, "spellcheck": "false", "autocomplete": "off"})
    return forms.CharField(label=label, initial=initial, required=False, max_length=80, widget=box)


def _limit(label: str, initial: int) -> forms.FloatField:
    box = forms.NumberInput({"placeholder": "No limit"})
    return forms.FloatField(label=label, initial=initial, min_value=0, required=False, widget=box)


def _unless_stated(label: str, choices: list[tuple[str, str]]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=[("", "As it says"), *choices], required=False)


class StarsForm(forms.Form):
    centre = _typed("Centre", "A star, or x, y, z", "Sun")
    radius = _typed("Radius", "5 pc", "5")
    unit = forms.ChoiceField(label="Unit", choices=_LENGTHS, initial="pc")
    frame = forms.ChoiceField(label="Frame", choices=_FRAMES, initial="galactic")
    classes = _typed("Classes", "All, or FGK")
    mark_above = _limit("Mark errors over %", 20)
    drop_above = _limit("Drop errors over %", 50)
    jump = _typed("Jump range", "Such as 2.4")
    coordinates = forms.ChoiceField(
        label="Coordinates listed", choices=_named(*HEADINGS), initial="rectangular"
    )
    start = _typed("Route from", "The centre")
    end = _typed("Route to", "A star")
    ra_unit = _unless_stated("Right ascension in", _named("hours", "degrees", "radians"))
    parallax_unit = _unless_stated(
        "Parallax in", [("mas", "Milliarcseconds"), ("arcsec", "Arcseconds")]
    )
    distance_unit = _unless_stated("Distance in", [*_LENGTHS, ("kpc", "Kiloparsecs")])
    catalog_frame = _unless_stated("Its frame", _FRAMES)
    table = _typed("Its table", "If it has several")

    @classmethod
    def opening(cls) -> "StarsForm":
        return cls({name: field.initial or "" for name, field in cls.base_fields.items()})

    @property
    def map_fields(self) -> list[forms.BoundField]:
        return list(self)[:-5]

    @property
    def catalog_fields(self) -> list[forms.BoundField]:
        return list(self)[-5:]

    def in_own_words(self, error: GrognardError) -> str:
        """The readers name the command's options, which are fields here."""

        def label(option: re.Match[str]) -> str:
            field = self.fields.get(option[1].replace("-", "_"))
            return f"“{field.label}”" if field else option[0]

        return re.sub(r"(?<!\S)--([a-z]+(?:-[a-z]+)?)", label, str(error))

    def star_map(self, upload: Upload | None) -> StarMap:
        if not self.is_valid():
            field = next(field for field in self if field.errors)
            raise GrognardError(f"{field.label}: {field.errors[0]}")
        asked: dict[str, Any] = self.cleaned_data
        centre = asked["centre"] or "Sun"
        if asked["end"] and not asked["jump"]:
            raise GrognardError("A route needs a jump range.")
        units = (asked[field.name] for field in self.catalog_fields)
        star_map = make_map(
            catalog_of(upload, *units) if upload else None,
            centre=centre,
            radius=asked["radius"] or None,
            jump=asked["jump"] or None,
            route=(asked["start"] or centre, asked["end"]) if asked["end"] else None,
            max_links=MOST_LINKS,
            unit=asked["unit"],
            frame=asked["frame"],
            classes=asked["classes"],
            mark_above=math.inf if asked["mark_above"] is None else asked["mark_above"],
            drop_above=math.inf if asked["drop_above"] is None else asked["drop_above"],
        )
        if len(star_map.stars) > MOST_STARS:
            raise GrognardError(
                f"That is {len(star_map.stars):,} stars, and this page shows at most "
                f"{MOST_STARS:,}. Shorten the radius, or use the command grognard stars."
            )
        return star_map
