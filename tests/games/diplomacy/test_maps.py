"""The committed pictures, held against the rules of their variants."""

import json
import re
import tomllib
from collections import Counter
from functools import cache, reduce
from importlib.resources import files
from itertools import combinations

import pytest
import shapely
from shapely import Point, Polygon, affinity

from grognard.games.diplomacy.variant import fleet_borders, read_variant

GAME = files("grognard.games.diplomacy")
both_maps = pytest.mark.parametrize("name", ["standard", "crusadomacy"])

VISIBLE = 5
MARK = {"standard": 6, "crusadomacy": 8}
# Armies or fleets pass through these, so their separate shores count as one.
STRAITS = {"standard": "con den kie swe", "crusadomacy": "cons denm lein scot swed"}

HOMES = {
    "England": "A Yorkshire, A Cornwall, F London, A Normandy",
    "France": "A Flanders, A Paris, A Burgundy, A Aquitaine, F Toulouse",
    "Holy Roman Empire": "F Netherlands, A Bremen, A Cologne, A Vienna, A Bavaria, A Bohemia, "
    "A Provence, F Rome",
    "Hungary": "A Moravia, A Ruthenia, A Budapest, A Croatia",
    "Byzantium": "A Macedonia, F Constantinople, A Trebizond, A Antioch",
    "Zangid Sultanate": "F Alexandria, A Cairo, A Damascus, A Aleppo",
    "Muwahid Caliphate": "A Cordoba, A Valencia, F Fez, F Mahdia",
}
LANDS = {
    "England": "Chester, Marches, Brittany",
    "France": "Anjou, Dauphine, Guinne",
    "Holy Roman Empire": "Silesia, Styria, Tyrolia, Piedmont, Ravenna, Pomerania",
    "Hungary": "Carpathia, Transylvania, Bosnia",
    "Byzantium": "Achiea, Pontus, Asia",
    "Zangid Sultanate": "Cyrennica, Sinai, Syria",
    "Muwahid Caliphate": "Granada, Algiers, Tripoli",
}
NEUTRALS = """Aragon, Bagdad, Bulgaria, Castile, Cracow, Crimea, Denmark, Guzz, Hammadan Sultanate,
    Jerusalem, Leinster, Naples, Novgorod, Portugal, Russian Principalities, Sardinia, Serbia,
    Sicily, Sweden, Venice"""
OTHER_LANDS = """Norway, Alans, Albania, Finland, Ireland, Lapland, Leon, Lithuania, Prussia,
    Shirvan, Siberia, Vladimir, Warsaw, Steppes, Volga Bulgars, Cumans, Azerbaijan"""
SEAS = """Gulf of Bothnia, Gulf of Lyon, North Atlantic Ocean, North Sea, Norwegian Sea,
    Adriatic Sea, Barents Sea, Bay of Tripoli, Black Sea, Caspian Sea, Eastern Med, English Channel,
    Ionian Sea, Irish Sea, Mid Atlantic Ocean, South Atlantic Ocean, Western Med"""
EXCEPTIONS = {
    "Gulf of Bothnia": "gbot",
    "Gulf of Lyon": "glys",
    "Normandy": "nmdy",
    "North Atlantic Ocean": "nato",
    "North Sea": "nors",
    "Norway": "nory",
    "Norwegian Sea": "nwgs",
}


@cache
def variant(name):
    data = tomllib.loads((GAME / "variants" / f"{name}.toml").read_text("utf-8"))
    return read_variant({key: data[key] for key in data.keys() - {"title", "summary"}})


@cache
def picture(name):
    return json.loads((GAME / "pictures" / f"{variant(name).picture}.json").read_text("utf-8"))


def filled(path):
    assert re.fullmatch(r"(M[\d. L]+Z)+", path)
    rings = [
        Polygon([tuple(map(float, point.split())) for point in ring.split("L")])
        for ring in re.findall("M(.*?)Z", path)
    ]
    return reduce(shapely.symmetric_difference, rings)


@cache
def shapes(name):
    return {code: filled(each["shape"]) for code, each in picture(name)["provinces"].items()}


def pair(a, b):
    return min(a, b), max(a, b)


def disagreements(name, drawn):
    ruled = {
        pair(code, place.partition("/")[0])
        for code, province in variant(name).provinces.items()
        for place in " ".join([province.army, province.fleet, *province.coasts.values()]).split()
    }
    lengths = {
        (a, b): (drawn[a].boundary & drawn[b].boundary).length
        for a, b in combinations(sorted(drawn), 2)
        if drawn[a].distance(drawn[b]) < 1
    }
    visible = {border for border, length in lengths.items() if length >= VISIBLE}
    return {"missing": ruled - visible, "extra": lengths.keys() - ruled}


@cache
def shores(name):
    """The stretches of shore of each place. A named coast has those nearest to its fleet."""
    provinces, drawn = variant(name).provinces, shapes(name)
    water = shapely.union_all([drawn[code] for code in drawn if provinces[code].sea]).boundary
    found = {}
    for code in (code for code in drawn if not provinces[code].sea):
        coasts = [f"{code}/{coast}" for coast in provinces[code].coasts]
        for stretch in shapely.get_parts(shapely.line_merge(drawn[code].boundary & water)):
            far = {
                coast: stretch.distance(Point(picture(name)["coasts"][coast])) for coast in coasts
            }
            found.setdefault(min(far, key=far.get, default=code), []).append(stretch)
    return found


def label_box(label):
    """Sized for a condensed face. The drawing allows for a wider one."""
    x, y, size = label["x"], label["y"], label["size"]
    half = 0.2 * size * max(map(len, label["lines"]))
    bottom = y + size * (1.05 * (len(label["lines"]) - 1) + 0.2)
    box = shapely.box(x - half, y - 0.75 * size, x + half, bottom)
    return affinity.rotate(box, label["angle"], origin=(x, y))


def furniture(name):
    """Everything that is drawn on the provinces, with a unit wherever one can be."""
    rules, things = variant(name), {}
    afloat = {place for place, _, _ in fleet_borders(rules)} if rules.rules.army_fleets else ()
    units = {code: each["unit"] for code, each in picture(name)["provinces"].items()}
    for place, (x, y) in (units | picture(name)["coasts"]).items():
        army_fleet = shapely.box(x - 15, y - 19, x + 15, y + 19)
        things[place, "unit"] = army_fleet if place in afloat else Point(x, y).buffer(13)
    for code, each in picture(name)["provinces"].items():
        things[code, "dislodged"] = Point(each["dislodged"]).buffer(10)
        things[code, "label"] = label_box(each["label"])
        if "centre" in each:
            things[code, "centre"] = Point(each["centre"]).buffer(MARK[name])
    return things


@both_maps
def test_provinces_touch_exactly_where_the_rules_say(name):
    assert shapes(name).keys() == variant(name).provinces.keys()
    assert disagreements(name, shapes(name)) == {"missing": set(), "extra": set()}


def test_a_wrong_picture_is_caught():
    drawn = shapes("standard")
    swapped = drawn | {"lon": drawn["wal"], "wal": drawn["lon"]}
    assert disagreements("standard", swapped) == {
        "missing": {("lon", "nth"), ("iri", "wal"), ("lvp", "wal")},
        "extra": {("nth", "wal"), ("iri", "lon"), ("lon", "lvp")},
    }


@both_maps
def test_fleets_move_exactly_where_shores_meet_seas_or_each_other(name):
    rules = variant(name)
    seas = {
        code: shape.boundary for code, shape in shapes(name).items() if rules.provinces[code].sea
    }
    edges = seas | {place: shapely.union_all(each) for place, each in shores(name).items()}
    drawn = {
        (a, b)
        for a, b in combinations(sorted(edges), 2)
        if edges[a].intersects(edges[b])
        and (not seas.keys() & {a, b} or (edges[a] & edges[b]).length >= VISIBLE)
    }
    assert drawn == {pair(a, b) for a, others, _ in fleet_borders(rules) for b in others}


@both_maps
def test_only_a_strait_has_two_shores_without_naming_them(name):
    split = set()
    for place, stretches in shores(name).items():
        mainland = [each.buffer(1) for each in stretches if not each.is_closed and each.length > 15]
        if shapely.get_num_geometries(shapely.union_all(mainland)) > 1:
            split.add(place)
    assert split <= set(STRAITS[name].split())


@both_maps
def test_the_shapes_fill_the_picture_without_overlapping(name):
    parts = [*shapes(name).values(), *(filled(picture(name)[k]) for k in ("impassable", "lakes"))]
    _, _, width, height = picture(name)["box"]
    assert sum(part.area for part in parts) == pytest.approx(width * height, abs=1)
    assert shapely.union_all(parts).area == pytest.approx(width * height, abs=1)


@both_maps
def test_units_and_marks_lie_in_their_provinces_and_names_touch_them(name):
    for code, each in picture(name)["provinces"].items():
        province, shape = variant(name).provinces[code], shapes(name)[code]
        points = [each["unit"], *(picture(name)["coasts"][f"{code}/{c}"] for c in province.coasts)]
        assert ("centre" in each) == province.centre, code
        points += [each["centre"]] if province.centre else []
        assert all(shape.contains(Point(point)) for point in points), code
        assert shape.intersects(label_box(each["label"])), code
        assert shape.distance(Point(each["dislodged"])) < 25, code


@both_maps
def test_each_label_is_the_name_or_the_code_at_a_legible_size(name):
    for code, each in picture(name)["provinces"].items():
        text = " ".join(each["label"]["lines"]).replace("- ", "-")
        assert text in (variant(name).provinces[code].name, code.upper())
        assert each["label"]["size"] >= 11


@both_maps
def test_no_token_mark_or_label_overlaps_another_or_leaves_the_picture(name):
    keys, things = zip(*furniture(name).items(), strict=True)
    touching = shapely.STRtree(things).query(things, "intersects").T
    assert [(keys[a], keys[b]) for a, b in touching if a < b] == []
    assert shapely.box(*picture(name)["box"]).contains(shapely.union_all(things))


def abbreviation(name):
    return EXCEPTIONS.get(name, re.sub("[ -]", "", name)[:4].lower())


def listed(names):
    return [name.strip() for name in names.split(",")]


def codes(names):
    return {abbreviation(name) for name in listed(names)}


def test_crusadomacy_has_all_of_gygaxs_names_under_his_abbreviations():
    homes = [unit[2:] for units in HOMES.values() for unit in listed(units)]
    names = homes + listed(",".join([*LANDS.values(), NEUTRALS, OTHER_LANDS, SEAS]))
    assert len(set(names)) == 111
    for name in names:
        province = variant("crusadomacy").provinces[abbreviation(name)]
        spellings = [each.lower().replace("-", " ") for each in (province.name, *province.aliases)]
        assert name.lower() in spellings or f"{name.lower()} ocean" in spellings
        assert province.sea == (name in listed(SEAS))


def test_added_names_keep_to_gygaxs_rule_of_four_letters():
    provinces = variant("crusadomacy").provinces
    short = Counter(abbreviation(province.name) for province in provinces.values())
    assert max(short.values()) == 1
    assert provinces.keys() - short.keys() == {"achi", "bagd", "guin", "hamm"}
    for code in provinces.keys() - short.keys():
        assert abbreviation(provinces[code].name) in provinces[code].aliases


def test_crusadomacy_has_33_units_on_home_centres_and_20_neutrals():
    rules = variant("crusadomacy")
    assert rules.powers.keys() == HOMES.keys()
    for name, power in rules.powers.items():
        units = {f"{unit[0]} {abbreviation(unit[2:])}" for unit in listed(HOMES[name])}
        assert set(power.units) == units
        assert set(power.homes.split()) == {unit[2:] for unit in units}
        assert set(power.lands.split()) == codes(LANDS[name])
    homes = {code for power in rules.powers.values() for code in power.homes.split()}
    centres = {code for code, province in rules.provinces.items() if province.centre}
    assert (len(homes), len(centres)) == (33, 53)
    assert centres - homes == codes(NEUTRALS)


def moves(kind, place):
    rules = variant("crusadomacy")
    if kind == "A":
        return set(rules.provinces[place].army.split())
    return {b for a, others, _ in fleet_borders(rules) if a == place for b in others}


def test_every_province_of_crusadomacy_can_be_reached_from_london():
    rules = variant("crusadomacy")
    reached, queue = set(), [("F", "lond"), ("A", "lond")]
    while queue:
        if (unit := queue.pop()) not in reached:
            reached.add(unit)
            queue += [(unit[0], place) for place in moves(*unit)]
            code = unit[1].partition("/")[0]
            # An army lands with its fleet, and a centre that has become a home builds fleets.
            queue += [("A", code)] if not rules.provinces[code].sea else []
            queue += [("F", code)] if rules.provinces[code].centre else []
    assert {place.partition("/")[0] for _, place in reached} == rules.provinces.keys()


@pytest.mark.parametrize("power", HOMES)
def test_each_power_can_bring_two_units_against_a_neutral_in_its_first_year(power):
    neutrals = codes(NEUTRALS)
    # For each unit: where it can stand after Spring, and a neutral that it borders from there.
    threats = [
        {
            (stand, target)
            for stand in {place} | moves(kind, place) - neutrals
            for target in moves(kind, stand) & neutrals
        }
        for kind, place in map(str.split, variant("crusadomacy").powers[power].units)
    ]
    assert any(
        here != there and target == same
        for one, other in combinations(threats, 2)
        for here, target in one
        for there, same in other
    )
