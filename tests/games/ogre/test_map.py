"""The map, its two numberings, and its terrain."""

from collections import Counter

import pytest

from grognard.kit.hexes import Direction
from tests.games.ogre.positions import opening

MODERN = opening().rules.setting.board
ORIGINAL = opening(numbering="original").rules.setting.board
CRATERS = """
    0107=0714 0209=0915 0303=0409 0312=1318 0505=0710 0608=1012 0611=1315 0711=1415 0907=1110
    0913=1716 1004=0806 1303=0904 1309=1510 1403=0903 1406=1206 1413=1913 1507=1407
"""
RIDGES = """
    0102-0203 0103-0203 0207-0307 0210-0310 0211-0311 0212-0311 0304-0405 0306-0307 0308-0409
    0309-0410 0310-0311 0311-0411 0315-0316 0315-0416 0404-0405 0404-0504 0408-0508 0502-0602
    0513-0614 0514-0614 0602-0603 0603-0702 0607-0706 0607-0707 0613-0614 0707-0708 0713-0813
    0713-0814 0715-0816 0801-0901 0808-0908 0812-0911 0812-0912 0815-0816 0816-0915 0903-0904
    0903-1003 0904-0905 0904-1005 0906-1007 0910-1010 0915-0916 1008-1107 1012-1013 1012-1111
    1012-1112 1015-1115 1106-1207 1107-1108 1107-1207 1107-1208 1111-1112 1111-1212 1204-1205
    1205-1304 1206-1207 1315-1316 1315-1416 1408-1409 1415-1416
"""


def original(name):
    return ORIGINAL.map.name(MODERN.hexes[name])


def around(board, name):
    """The neighbours, clockwise from the north."""
    return " ".join(board.map.step(name, way) for way in Direction)


def test_odd_columns_have_21_hexes_and_even_columns_22():
    assert len(MODERN.hexes) == 322
    assert set(MODERN.hexes) == {
        f"{column:02}{row:02}" for column in range(1, 16) for row in range(1, 23 - column % 2)
    }


def test_an_even_column_sits_half_a_hex_north_of_its_neighbours():
    assert around(MODERN, "0810") == "0809 0909 0910 0811 0710 0709"
    assert around(MODERN, "0710") == "0709 0810 0811 0711 0611 0610"


def test_original_numbers_run_along_two_diagonals():
    assert around(ORIGINAL, "1515") == "1414 1514 1615 1616 1516 1415"
    assert {int(name[:2]) for name in ORIGINAL.hexes} == set(range(1, 29))
    assert {int(name[2:]) for name in ORIGINAL.hexes} == set(range(1, 29))


def test_known_hexes_have_their_known_original_numbers():
    pairs = """
        0822=2525 0721=2425 0821=2424 0921=2524 0101=0108 0201=0107 0801=0404
        1401=0701 1501=0801 0121=2128 0222=2228 1422=2822 1521=2821
    """
    for pair in pairs.split():
        assert original(pair[:4]) == pair[5:]


def test_every_original_number_converts_by_the_formula():
    for name in MODERN.hexes:
        a, b = divmod(int(original(name)), 100)
        assert name == f"{a - b + 8:02}{(a + b - 6) // 2:02}"


@pytest.mark.parametrize(
    ("start", "end", "distance"), [("0822", "0801", 21), ("0107", "1507", 14), ("0101", "1521", 27)]
)
def test_distances_across_the_map(start, end, distance):
    assert MODERN.ranges(start)[end] == distance


def test_distance_follows_from_the_original_numbers():
    for name, distance in ORIGINAL.ranges("1715").items():
        da, db = int(name[:2]) - 17, int(name[2:]) - 15
        assert distance == max(abs(da), abs(db), abs(da - db))


def test_the_seventeen_craters_in_both_numberings():
    assert {pair[:4] for pair in CRATERS.split()} == MODERN.craters
    assert {pair[5:] for pair in CRATERS.split()} == ORIGINAL.craters
    assert len(MODERN.craters) == 17


def test_the_sixty_ridges_are_the_same_hexsides_in_both_numberings():
    assert ["-".join(side) for side in MODERN.ridges] == RIDGES.split()
    assert [tuple(map(original, side)) for side in MODERN.ridges] == list(ORIGINAL.ridges)
    assert len(set(MODERN.ridges)) == 60


def test_the_ridges_join_up_into_29_pieces():
    pieces = []
    for one, other in MODERN.ridges:
        here, there = MODERN.hexes[one], MODERN.hexes[other]
        thirds = {here.step(way) for way in Direction} & {there.step(way) for way in Direction}
        corners = {frozenset((here, there, third)) for third in thirds}
        touching = [piece for piece in pieces if piece & corners]
        pieces = [piece for piece in pieces if piece not in touching] + [corners.union(*touching)]
    assert len(pieces) == 29


def test_armour_can_reach_all_305_open_hexes():
    assert set(MODERN.walks(("0822",), False)) == set(MODERN.open)
    assert len(MODERN.open) == 305


def test_ridges_make_the_length_of_the_map_one_step_longer_for_a_tank():
    assert MODERN.walks(("0822",), True)["0801"] == 21
    assert MODERN.walks(("0822",), False)["0801"] == 22


@pytest.mark.parametrize("board", [MODERN, ORIGINAL], ids=["modern", "original"])
def test_the_open_hexes_of_each_area(board):
    assert Counter(board.areas[name] for name in board.open) == {
        "North": 96,
        "Central": 127,
        "South": 82,
    }


def test_the_areas_change_after_rows_7_and_16():
    areas = [MODERN.areas[name] for name in ("0807", "0808", "0816", "0817")]
    assert areas == ["North", "Central", "Central", "South"]


def test_the_south_edge_is_the_last_hex_of_every_column():
    assert set(MODERN.south_edge) == {f"{c:02}{22 - c % 2}" for c in range(1, 16)}


def test_the_centre_line_has_no_craters():
    assert MODERN.centre_column == 8
    assert not [name for name in MODERN.craters if name.startswith("08")]


def test_a_match_reads_and_writes_only_the_numbering_that_it_was_given():
    match = opening(numbering="original")
    assert "original numbers" in match.refusal("place cp 0101")
    match.do("place cp 0404", "end")
    assert match.do("move 2525", "move 2424") == "The Ogre enters at 2525. The Ogre moves to 2424."
