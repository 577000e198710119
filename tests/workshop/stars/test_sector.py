"""The Traveller sector."""

import csv
import re

import pytest

from grognard.workshop.stars import Star, make_map, sector
from grognard.workshop.stars.catalog import Catalog, Entry

T5_FIELDS = "Hex Name UWP Bases Remarks Zone PBG Allegiance Stars {Ix} (Ex) [Cx] Nobility W"
A_STAR = r"(D|BD|[OBAFGKM]\d (Ia|Ib|II|III|IV|V|VI))"


def rows(star_map):
    lines = sector.t5(star_map).splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def own_map(**places):
    entries = [Entry(name, name, at) for name, at in places.items()]
    return make_map(Catalog("My stars", "", "galactic", entries), radius=50)


def hexes(star_map):
    return {row["Name"]: row["Hex"] for row in rows(star_map)}


def test_every_row_is_sound_and_every_system_is_placed_or_counted():
    star_map = make_map(radius=25)
    worlds, laid = rows(star_map), sector.lay_out(star_map)
    assert list(worlds[0])[:14] == T5_FIELDS.split()
    assert len({world["Hex"] for world in worlds}) == len(worlds) > 1000
    for world in worlds:
        assert None not in (*world, *world.values())
        assert 1 <= int(world["Hex"][:2]) <= 32
        assert 1 <= int(world["Hex"][2:]) <= 40
        assert (world["UWP"], world["PBG"]) == ("???????-?", "???")
        assert re.fullmatch(f"({A_STAR}( {A_STAR})*)?", world["Stars"])
        assert "CNS3" in world["Source"]
    assert f"{laid.beyond} beyond" in worlds[0]["Note"]
    assert min(laid.crowded_out, laid.beyond) > 0
    assert len(worlds) + laid.crowded_out + laid.beyond == len(star_map.systems)


def test_coreward_is_up_spinward_is_left_and_a_hex_is_a_parsec():
    places = own_map(Core=(3, 0, 4), Spin=(0, 3.46, 0), Near=(0.5, -0.87, 0), Far=(21, 0, 0))
    assert hexes(places) == {"Sun": "1620", "Core": "1617", "Spin": "1220", "Near": "1720"}
    assert sector.lay_out(places).beyond == 1


def test_the_sector_is_galactic_whatever_the_maps_frame():
    assert hexes(make_map(frame="equatorial")) == hexes(make_map())


def test_a_second_system_in_a_hex_moves_next_door_but_drives_no_other_from_its_own():
    column = {f"Above{height}": (0.1, 0, height) for height in range(1, 8)}
    star_map = own_map(**column, Owner=(1, 0, 20))
    laid = sector.lay_out(star_map)
    assert (laid.moved, laid.crowded_out) == (5, 2)
    assert hexes(star_map)["Owner"] == "1619"
    assert set(laid.systems) == {"1620", "1619", "1621", "1520", "1521", "1720", "1721"}


@pytest.mark.parametrize(
    ("spectrum", "spelt"),
    [
        ("G2V", "G2 V"), ("dM5.5e", "M5 V"), ("K0 IIIb", "K0 III"), ("F5 IV-V", "F5 IV"),
        ("sdM1", "M1 VI"), ("M2 Iab", "M2 Ia"), ("F7 Ib", "F7 Ib"), ("DA2", "D"), ("T6", "BD"),
        ("M3+K0III", "M3 V"), ("k-m", ""), ("", ""),
    ],
)  # fmt: skip
def test_a_class_is_spelt_as_t5_spells_it(spectrum, spelt):
    assert sector.stellar(Star("", "", 0, 0, 0, 0, spectral_class=spectrum)) == spelt


def test_a_name_breaks_no_row_and_is_no_formula():
    assert hexes(own_map(**{"=1+1\tx\ny": (2, 0, 0)}))["'=1+1 x y"] == "1618"
