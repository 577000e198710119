"""A variant as its file gives it, and the checks that it must pass."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated

from grognard.engine.codec import Between, Json, Matching, decode
from grognard.engine.errors import DataError, quoted

NEUTRAL = "Neutral"
MOST_PROVINCES = 400
_NAME = r"(?!.*  )[^\W\d_][\w .'-]{0,38}[\w.']"

Code = Annotated[str, Matching("[a-z][a-z0-9]{1,7}", "two to eight small letters")]
Coast = Annotated[str, Matching("[nsew]c", "nc, sc, ec or wc")]
Name = Annotated[str, Matching(_NAME, "a name of 2 to 40 letters, with single spaces")]
# Provinces' codes, with spaces between.
Codes = Annotated[str, Between(0, 2000)]
Point = Annotated[tuple[Annotated[int, Between(-10_000, 10_000)], ...], Between(2, 2)]
Aliases = Annotated[tuple[Name, ...], Between(0, 20)]


@dataclass(frozen=True)
class ProvinceData:
    name: Name
    sea: bool = False
    centre: bool = False
    army: Codes = ""
    fleet: Codes = ""
    coasts: dict[Coast, Codes] = field(default_factory=dict)
    aliases: Aliases = ()
    at: Point | None = None
    """Where it is drawn, in a variant with no picture."""


@dataclass(frozen=True)
class PowerData:
    letter: Annotated[str, Matching("[A-Z]", "one capital letter")]
    homes: Codes
    units: Annotated[tuple[str, ...], Between(1, MOST_PROVINCES)]
    lands: Codes = ""
    """Its other provinces, which only colour the map."""
    aliases: Aliases = ()
    article: bool = False
    """Whether its name takes "the"."""


@dataclass(frozen=True)
class SpecialRules:
    army_fleets: bool = False
    """In place of convoys."""
    garrisons: bool = False
    """Each neutral centre begins with an army that only holds."""
    years_to_adopt_neutral: Annotated[int, Between(0, 20)] = 0
    years_to_adopt_home: Annotated[int, Between(0, 20)] = 0
    """How long a centre must be occupied to become a home centre. 0 is never."""
    victory_after_any_move: bool = False


@dataclass(frozen=True)
class Variant:
    first_year: Annotated[int, Between(1, 9000)]
    victory: Annotated[int, Between(1, MOST_PROVINCES)]
    powers: Annotated[dict[Name, PowerData], Between(2, 7)]
    provinces: Annotated[dict[Code, ProvinceData], Between(2, MOST_PROVINCES)]
    rules: SpecialRules = SpecialRules()
    picture: str = ""


def read_variant(data: dict[str, Json]) -> Variant:
    """Raises DataError, which names the key at fault."""
    variant = _tidied(decode(Variant, data))
    _check_provinces(variant)
    _check_borders(variant)
    _check_powers(variant)
    centres = sum(province.centre for province in variant.provinces.values())
    if variant.victory > centres:
        raise DataError(f"is more than the map's {centres} centres", "victory")
    return variant


def fleet_borders(variant: Variant) -> Iterator[tuple[str, list[str], tuple[str, ...]]]:
    """Each place where a fleet can stand, where it can go from there, and the key that says so."""
    for code, province in variant.provinces.items():
        if province.fleet:
            yield code, province.fleet.split(), ("provinces", code, "fleet")
        for coast, places in province.coasts.items():
            yield f"{code}/{coast}", places.split(), ("provinces", code, "coasts", coast)


def _tidied(variant: Variant) -> Variant:
    """Codes may be typed in any letter case, and with commas between."""

    def codes(text: str) -> str:
        return " ".join(text.lower().replace(",", " ").split())

    def unit(text: str) -> str:
        kind, space, place = " ".join(text.split()).partition(" ")
        return f"{kind.upper()} {place.lower()}" if space else text

    provinces = {
        code: replace(
            each,
            army=codes(each.army),
            fleet=codes(each.fleet),
            coasts={coast: codes(places) for coast, places in each.coasts.items()},
        )
        for code, each in variant.provinces.items()
    }
    powers = {
        name: replace(
            each,
            homes=codes(each.homes),
            lands=codes(each.lands),
            units=tuple(map(unit, each.units)),
        )
        for name, each in variant.powers.items()
    }
    return replace(variant, provinces=provinces, powers=powers)


def _check_provinces(variant: Variant) -> None:
    named: dict[str, str] = {code: code for code in variant.provinces}
    for code, province in variant.provinces.items():
        if province.sea and (province.army or province.coasts or province.centre):
            raise DataError("is a sea, so it has no army, coasts or centre", "provinces", code)
        if province.fleet and province.coasts:
            raise DataError("has coasts, so its fleets' borders go under those", "provinces", code)
        if not (province.army or province.fleet or province.coasts):
            raise DataError("borders nothing", "provinces", code)
        for name in (province.name, *province.aliases):
            if (other := named.setdefault(name.lower(), code)) != code:
                raise DataError(f"shares the name {quoted(name)} with {other}", "provinces", code)


def _check_borders(variant: Variant) -> None:
    lands = [
        (code, province.army.split(), ("provinces", code, "army"))
        for code, province in variant.provinces.items()
        if not province.sea
    ]
    for who, borders in (("an army", lands), ("a fleet", list(fleet_borders(variant)))):
        reach = {place: others for place, others, _ in borders}
        for place, others, key in borders:
            for other in others:
                if other not in reach:
                    raise DataError(_nowhere(variant, other, who), *key)
                if other.partition("/")[0] == place.partition("/")[0]:
                    raise DataError("names its own province", *key)
                if place not in reach[other]:
                    raise DataError(f"names {other}, but {other} does not name {place}", *key)


def _check_powers(variant: Variant) -> None:
    fleets = {place for place, _, _ in fleet_borders(variant)}
    armies = {code for code, province in variant.provinces.items() if not province.sea}
    taken: dict[str, set[str]] = {"letter": set(), "home": set(), "unit": set()}
    taken["power"] = {NEUTRAL.lower(), "all", "moderator"}

    def claim(kind: str, name: str, *key: str) -> None:
        if name in taken[kind]:
            raise DataError(f"gives {quoted(name)}, which is already taken", "powers", *key)
        taken[kind].add(name)

    for name, power in variant.powers.items():
        for each in {spelling.lower() for spelling in (name, *power.aliases)}:
            claim("power", each, name)
        claim("letter", power.letter, name, "letter")
        for code in power.homes.split():
            if code not in variant.provinces or not variant.provinces[code].centre:
                raise DataError(f"names {quoted(code)}, not a centre", "powers", name, "homes")
            claim("home", code, name, "homes")
        for code in power.lands.split():
            if code not in armies:
                raise DataError(_nowhere(variant, code, "an army"), "powers", name, "lands")
        for unit in power.units:
            kind, _, place = unit.partition(" ")
            if kind not in ("A", "F"):
                problem = f'has {quoted(unit)}, but a unit is written like "A par" or "F stp/sc"'
                raise DataError(problem, "powers", name, "units")
            if place not in (armies if kind == "A" else fleets):
                who = "an army" if kind == "A" else "a fleet"
                raise DataError(_nowhere(variant, place, who), "powers", name, "units")
            claim("unit", place.partition("/")[0], name, "units")


def _nowhere(variant: Variant, place: str, who: str) -> str:
    province = variant.provinces.get(place)
    if province is None and place.partition("/")[0] not in variant.provinces:
        return f"names {quoted(place)}, which is no province"
    if province and province.coasts and who == "a fleet":
        return f"names {place} without a coast, such as {place}/{next(iter(province.coasts))}"
    return f"names {place}, where {who} cannot stand"
