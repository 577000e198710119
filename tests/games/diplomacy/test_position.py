"""The judge's public names, and the words of its reasons."""

import pytest

from grognard.engine.errors import SetupError
from grognard.games.diplomacy import Position


def judged(units, orders, phase="S1901M", **keywords):
    units = [unit.split() for unit in units]
    return Position.from_units(units, phase=phase, **keywords).adjudicate(orders)


def reasons(result):
    return {report.order: report.reason for report in result.reports}


def test_the_standard_game_starts_with_22_units_on_their_home_centres():
    start = Position.start()
    assert (start.phase, len(start.units), len(start.powers)) == ("S1901M", 22, 7)
    assert ("Russia", "F", "stp/sc") in start.units
    assert start.centers["England"] == ["edi", "lon", "lvp"]
    assert (start.homes, start.winner) == (start.centers, None)


def test_crusadomacy_starts_with_33_units_and_20_garrisons():
    start = Position.start("crusadomacy")
    garrisons = [unit for unit in start.units if unit[0] == "Neutral"]
    assert (start.phase, len(start.units), len(garrisons)) == ("S1161M", 53, 20)
    assert sorted(map(len, start.centers.values())) == [4, 4, 4, 4, 4, 5, 8]
    assert sum(kind == "F" for _, kind, _ in start.units) == 8


def test_a_bad_order_is_reported_and_ignored():
    before = Position.from_units([("England", "F", "nth")], {"England": ["lon"]}, "S1901M")
    result = before.adjudicate({"England": ["F nth - pic"]})
    (refused,) = result.refused
    assert "cannot reach Picardy" in refused.reason
    assert refused in result.reports
    assert (result.position.units, result.dislodged) == ([("England", "F", "nth")], [])
    assert (result.position.centers, result.position.phase) == ({"England": ["lon"]}, "F1901M")
    assert before.phase == "S1901M"


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ({"Narnia": ["F lon - nth"]}, "Narnia"),
        ({"France": ["F lon - nth"]}, "belongs to England"),
        ({"England": ["A wal - yor"]}, "no unit in Wales"),
        ({"England": ["Build A lon"]}, "only in winter"),
        ({"England": ["F lon form"]}, "no army/fleets"),
        ({"England": [42]}, "ignored"),
        ({"England": ["F lon - nth", "F lon - eng"]}, "more than one order"),
    ],
)
def test_an_order_that_cannot_be_obeyed_moves_nothing(orders, why):
    result = Position.start().adjudicate(orders)
    assert result.refused
    assert all(why in report.reason for report in result.refused)
    assert result.position.units == Position.start().units


def test_orders_may_be_one_text_or_none_and_a_power_is_named_in_any_case():
    result = Position.start().adjudicate({"ENGLAND": "F lon - nth", "france": None})
    assert (result.refused, ("England", "F", "nth") in result.position.units) == ([], True)


def test_the_same_order_twice_is_one_order_and_a_wrong_letter_is_corrected():
    result = Position.start().adjudicate({"England": ["F lon - nth", "A lon - nth"]})
    assert (result.refused, reasons(result)["F Lon - NTH"]) == ([], "moved")


def test_a_standoff_gives_its_odds():
    result = judged(
        ["France A par", "France A mar", "Germany A mun", "Germany A ruh"],
        {
            "France": ["A par - bur", "A mar S A par - bur"],
            "Germany": ["A mun - bur", "A ruh S A mun - bur"],
        },
    )
    assert reasons(result)["A Par - Bur"] == "bounced, 2 against 2, with A Mun"


def test_a_cut_support_names_who_cut_it():
    result = judged(
        ["France A bur", "France A pic", "Germany A mun", "Germany A bel"],
        {"France": ["A pic - bel", "A bur S A pic - bel"], "Germany": ["A mun - bur"]},
    )
    assert reasons(result)["A Bur S A Pic - Bel"] == "support cut by A Mun"
    assert reasons(result)["A Bel H"] == "no order: held, 1 against 1"


def test_the_dislodged_wait_apart_from_the_units():
    result = judged(
        ["France A bur", "Germany A mun", "Germany A ruh"],
        {"Germany": ["A mun - bur", "A ruh S A mun - bur"]},
    )
    after = result.position
    assert result.dislodged == [("France", "A", "bur")]
    assert after.units == [("Germany", "A", "bur"), ("Germany", "A", "ruh")]
    assert (after.phase, after.legal_orders("Germany")) == ("S1901R", [])
    ways = [f"A bur - {to}" for to in ("bel", "gas", "mar", "par", "pic")]
    assert after.legal_orders("France") == [*ways, "Disband A bur"]


def test_phases_in_which_nobody_can_act_are_skipped():
    fall = Position.start().adjudicate({}).position
    assert fall.adjudicate({}).position.phase == "S1902M"
    winter = fall.adjudicate({"France": ["A mar - spa"]}).position
    assert winter.phase == "W1901A"
    assert winter.legal_orders("France") == ["Build A mar", "Build F mar", "Waive"]


def test_a_convoyed_army_that_is_outmatched_early_still_has_its_reason():
    result = judged(
        ["England A lon", "England F nth", "France A bel", "Germany F ska"],
        {
            "England": ["A lon - bel", "F nth C A lon - bel"],
            "Germany": ["F ska - nth"],
        },
    )
    assert reasons(result)["A Lon - Bel"] == "bounced, 1 against 1, with A Bel"
    assert reasons(result)["F NTH C A Lon - Bel"] == "convoyed A Lon, which bounced"


def test_a_support_that_matches_no_order_of_ones_own_is_warned_of():
    result = Position.start().adjudicate({"France": ["A mar S A par - bur"]})
    assert result.refused == []
    assert result.warnings == ["France: A Mar S A Par - Bur: A Par is not ordered to Burgundy."]


def test_the_owner_of_a_fleet_lost_in_a_failed_separation_is_told():
    units = ["England F nmdy", "France A nmdy", "Hungary A pari"]
    result = judged(units, {"France": ["A nmdy - pari"]}, "S1161M", variant="crusadomacy")
    (told,) = (str(report) for report in result.reports if report.power == "England")
    assert told == "England: F Nmdy H (destroyed: its army failed to separate)"


def test_legal_orders_cover_every_kind_of_order():
    units = [("England", "A", "lon"), ("England", "F", "nth"), ("France", "A", "bel")]
    orders = set(Position.from_units(units).legal_orders("england"))
    assert {"A lon H", "A lon - bel", "F nth C A lon - bel", "F nth S A bel - hol"} <= orders
    assert not {"F nth - pic", "F nth S A lon - bel", "A bel H"} & orders


def test_equal_positions_are_equal_and_hash_alike():
    start = Position.start()
    again = Position.from_units(reversed(start.units), start.centers)
    assert len({start, again, start.adjudicate({}).position}) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"units": [("Narnia", "A", "lon")]}, "Narnia"),
        ({"units": [("England", "X", "lon")]}, "type is A or F, not 'X'"),
        ({"units": [("England", "A", "xyz")]}, "no province or coast 'xyz'"),
        ({"units": [("England", "A", "nth")]}, "cannot be alone at sea"),
        ({"units": [("England", "F", "mun")]}, "would be inland"),
        ({"units": [("England", "F", "spa")]}, "spa/nc or spa/sc"),
        ({"units": [("England", "F", "lon"), ("England", "A", "lon")]}, "too many units in London"),
        ({"units": [("England", "lon")]}, "a power, a type and a place"),
        ({"units": ["F lon"]}, "a power, a type and a place"),
        ({"units": [None]}, "a power, a type and a place"),
        ({"centers": {"England": ["wal"]}}, "'wal' is not a supply centre"),
        ({"centers": {"England": ["lon"], "France": ["lon"]}}, "given to two powers"),
        ({"centers": ["lon"]}, "Centres are given by power"),
        ({"phase": "Spring"}, "written like S1901M"),
        ({"phase": "W1901M"}, "written like S1901M"),
        ({"phase": "S1901R"}, "follows from a movement phase"),
        ({"variant": "colonial"}, "standard, crusadomacy"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(arguments, message):
    with pytest.raises(SetupError, match=message):
        Position.from_units(**{"units": [], **arguments})


def test_other_wrong_arguments_are_refused_with_their_cause():
    with pytest.raises(SetupError, match="crusadomacy"):
        Position.start("crusade")
    with pytest.raises(SetupError, match="Narnia"):
        Position.start().legal_orders("Narnia")
    with pytest.raises(SetupError, match="Orders are given by power"):
        Position.start().adjudicate(["F lon - nth"])
