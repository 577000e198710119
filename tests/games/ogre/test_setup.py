"""Setting up the defence."""

import pytest

import grognard
from tests.games.ogre.positions import opening

# Biggar and Lang's game, posted to net.games in December 1983.
PLAYED_IN_1983 = {
    "original": """cp 0701, hwz 0606, hwz 1006, msl 0602, msl 1003, hvy 1317, hvy 1612, hvy 1616,
        gev 1818, gev 1916, gev 2115, 3 inf 0507, 3 inf 1009, 3 inf 1208, 3 inf 1306,
        2 inf 0807, 2 inf 1106, inf 0709, inf 0811, inf 1017, inf 1116""",
    "modern": """cp 1401, hwz 0803, hwz 1205, msl 1201, msl 1503, hvy 0412, hvy 1211, hvy 0813,
        gev 0815, gev 1114, gev 1415, 3 inf 0603, 3 inf 0906, 3 inf 1207, 3 inf 1506,
        2 inf 0904, 2 inf 1305, inf 0605, inf 0506, inf 0110, inf 0310""",
}
LIMITS = pytest.mark.parametrize(
    ("scenario", "armour", "squads", "central"),
    [("basic", 12, 20, 20), ("advanced", 20, 30, 40), ("ogre-defending", 12, 15, 40)],
)


def line_up(kind, how_many, rows=("01", "02")):
    places = [f"{column:02}{row}" for row in rows for column in range(1, 16)]
    return ", ".join(f"{kind} {place}" for place in places[:how_many])


@pytest.mark.parametrize("numbering", PLAYED_IN_1983)
def test_a_real_defence_fills_every_limit_exactly(numbering):
    match, order = opening(numbering=numbering), f"deploy {PLAYED_IN_1983[numbering]}"
    assert match.peek(order)["text"] == (
        "Armour 12 of 12, squads 20 of 20, Central strength 20 of 20."
    )
    match.do(order)
    assert match.offers() == ["end"]


def test_that_defence_stands_on_the_same_hexes_in_both_numberings():
    found = []
    for numbering, defence in PLAYED_IN_1983.items():
        match = opening(numbering=numbering)
        match.do(f"deploy {defence}")
        found.append({name: match.rules.setting.board.hexes[n] for name, n in match.units.items()})
    assert found[0] == found[1]


@LIMITS
def test_the_defence_has_its_budget_and_no_more(scenario, armour, squads, central):
    match = opening(scenario)
    match.do(f"deploy {line_up('hvy', armour)}")
    assert f"0 left of {armour}" in match.refusal("place gev 0805")
    match.do(f"deploy {line_up('inf', squads)}")
    assert match.refusal("place inf 0805") == f"The defence has only {squads} squads."
    match.do(f"deploy {line_up('hvy', central // 4, rows=['10'])}")
    assert f"At most {central} attack strength" in match.refusal("place inf 0808")
    assert match.allows("place inf 0807")


@LIMITS
def test_every_ready_made_defence_spends_the_whole_budget(scenario, armour, squads, central):
    match = opening(scenario)
    previews = [match.peek(order) for order in match.offers("deploy")]
    assert [(each["armour"], each["squads"]) for each in previews] == [(armour, squads)] * 3
    assert all(each["central"] <= central for each in previews)


def test_a_howitzer_costs_two_armour_units():
    match = opening()
    match.do(f"deploy {line_up('hwz', 5)}, gev 0805")
    assert match.refusal("place hwz 0806") == (
        "A howitzer costs 2 armour units, and you have 1 left of 12."
    )
    assert match.allows("place msl 0806")


@pytest.mark.parametrize("kind", ["cp", "hvy", "inf"])
def test_nothing_sets_up_in_the_south_or_in_a_crater(kind):
    match = opening()
    assert match.allows(f"place {kind} 0816")
    assert "South area" in match.refusal(f"place {kind} 0817")
    assert "crater" in match.refusal(f"place {kind} 0303")


def test_the_command_post_may_stand_anywhere_north_or_central():
    assert len(opening().offers("place cp")) == 96 + 127


def test_there_must_be_exactly_one_command_post():
    match = opening()
    assert match.refusal("end") == "Place your command post first."
    assert "end" not in match.offers()
    match.do("place cp 0801")
    assert match.refusal("place cp 0802") == "The defence has only one command post."


@pytest.mark.parametrize(
    ("first", "second", "rule"),
    [
        ("hvy", "gev", "one vehicle or up to three squads"),
        ("cp", "inf", "one vehicle or up to three squads"),
        ("inf", "hwz", "one vehicle or up to three squads"),
        ("2 inf", "2 inf", "at most three squads"),
        ("inf", "2 hvy", "only one vehicle"),
    ],
)
def test_stacking_limits_hold_at_set_up(first, second, rule):
    match = opening()
    match.do(f"place {first} 0805")
    assert rule in match.refusal(f"place {second} 0805")


def test_each_squad_is_a_unit_with_its_own_number():
    match = opening()
    match.do("place 2 inf 0805", "place inf 0805", "place inf 0806")
    assert match.units == {"INF1": "0805", "INF2": "0805", "INF3": "0805", "INF4": "0806"}


def test_a_removed_unit_gives_back_its_cost_and_its_number():
    match = opening()
    match.do(f"deploy {line_up('hwz', 6)}", "remove HWZ2", "place hwz 0805")
    assert match.units["HWZ2"] == "0805"
    assert match.refusal("remove HVY1") == "HVY1 is not on the map."


def test_a_unit_may_be_shifted_any_distance_within_the_limits():
    match = opening()
    match.do(f"deploy {line_up('hvy', 5, rows=['10'])}, hwz 0101")
    match.do("move HWZ1 1506", "move HVY1 1516")
    assert (match.units["HWZ1"], match.units["HVY1"]) == ("1506", "1516")
    assert "would make 26" in match.refusal("move HWZ1 0808")


def test_deploying_replaces_what_was_there_and_clear_empties_the_map():
    match = opening()
    match.do("place hvy 0805", "deploy cp 0801, gev 0805")
    assert match.units == {"CP": "0801", "GEV1": "0805"}
    assert "crater" in match.refusal("deploy cp 0802, gev 0303")
    match.do("clear")
    assert match.units == {}


def test_set_up_and_play_do_not_mix():
    match = opening()
    match.do("deploy cp 0801, hvy 0805")
    assert match.refusal("send HVY1 0810") == "The defence is still setting up."
    match.do("end", "move OGRE 0822", "end")
    assert match.refusal("place gev 0806") == "The game has begun: set-up is over."


def test_the_defending_ogre_must_set_up_and_in_the_north():
    match = opening("ogre-defending")
    match.do("place cp 0801")
    assert match.refusal("end") == "Place your Ogre first."
    assert "North area" in match.refusal("place ogre 0808")
    match.do("place ogre 0807")
    assert match.refusal("place ogre 0806") == "The defence has only one Ogre."
    assert "is taken" in match.refusal("place inf 0807")
    match.do("move OGRE 0207")
    assert match.defending_ogre["hex"] == "0207"
    match.do("remove OGRE")
    assert not match.allows("end")


def test_the_standard_defence_has_no_ogre():
    assert opening().refusal("place ogre 0805") == "The defence has no Ogre in this scenario."


def test_a_skilled_defender_may_take_fewer_armour_units():
    match = opening(fewer_armour=2)
    match.do(f"deploy {line_up('gev', 10)}")
    assert "0 left of 10" in match.refusal("place gev 0805")


@pytest.mark.parametrize("cap", [0, 2])
def test_howitzers_may_be_capped(cap):
    match = opening(howitzer_cap=cap)
    assert max(order.count("hwz") for order in match.offers("deploy")) == cap
    match.do(f"deploy cp 0805, {line_up('hwz', cap)}")
    assert match.refusal("place hwz 0806") == f"This game allows at most {cap} howitzers."
    assert match.allows("place hvy 0806")


def test_both_handicaps_are_off_unless_chosen():
    options = opening().terms.options
    assert (options["fewer_armour"], options["howitzer_cap"]) == (0, None)


def test_a_handicap_cannot_exceed_the_budget():
    with pytest.raises(grognard.SetupError, match="from 0 to 12"):
        opening(fewer_armour=13)
