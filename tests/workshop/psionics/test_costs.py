import pytest

from tests.workshop.psionics.adepts import adept, after, coming, points, refusal, scores

LIMITS = [1, 5, 50, 250, 500, 5000, 50_000, 500_000, 5_000_000, 50_000_000]


@pytest.mark.parametrize(
    ("rules", "power", "own", "costs"),
    [
        ("base", "telempathy", 1, [0, 1, 2, 3, 3, 3, 4, 4, 5, 6]),
        ("base", "direction", 0, [0, 1, 1, 2, 2, 3, 3, 3, 4, 4]),
        ("base", "move 1 g", 1, [0, 1, 2, 4, 9, *[None] * 5]),
        ("base", "teleport", 0, [1, 2, 3, 3, 3, 3, 4, 4, 5, 5]),
        ("burke", "teleport", 0, [1, 2, 4, 5, 7, 8, 10, 11, 13, 14]),
    ],
)
def test_range_adds_to_the_cost_and_a_limit_is_in_the_nearer_band(rules, power, own, costs):
    sheet = adept(rules=rules)
    totals = [None if cost is None else cost + own for cost in costs]
    assert [sheet.check(f"{power} at {far} m").cost for far in LIMITS] == totals
    assert [sheet.check(f"{power} at {far + 1} m").cost for far in LIMITS] == [*totals[1:], None]
    assert "out of reach" in refusal(sheet, f"use {power} at 50,001 km")


@pytest.mark.parametrize(
    ("talent", "power", "level", "cost", "lasts"),
    [
        ("telepathy", "life detection", 1, 1, 60),
        ("telepathy", "telempathy", 2, 1, None),
        ("telepathy", "read thoughts", 4, 2, 60),
        ("telepathy", "send thoughts", 5, 2, 120),
        ("telepathy", "probe", 9, 8, 600),
        ("telepathy", "assault", 10, 10, None),
        ("telepathy", "mind transfer", 14, 14, None),
        ("clairvoyance", "sense", 2, 1, None),
        ("clairvoyance", "direction", 3, 0, None),
        ("clairvoyance", "see", 5, 2, None),
        ("clairvoyance", "hear", 5, 2, None),
        ("clairvoyance", "see and hear", 9, 2, None),
        ("telekinesis", "move 1 g", 1, 1, 60),
        ("telekinesis", "move 10 g", 2, 2, 60),
        ("telekinesis", "move 100 g", 3, 3, 60),
        ("telekinesis", "move 1 kg", 5, 5, 60),
        ("telekinesis", "move 10 kg", 8, 8, 60),
        ("telekinesis", "move 100 kg", 10, 10, 60),
        ("awareness", "suspended animation", 2, 3, 7 * 86_400),
        ("awareness", "raise strength", 4, 1, None),
        ("awareness", "raise endurance", 5, 1, None),
        ("awareness", "regeneration", 9, 1, None),
        ("awareness", "body control", 6, 4, None),
        ("awareness", "inner strength", 11, 10, None),
        ("awareness", "astral projection", 15, 15, None),
    ],
)
def test_a_power_has_its_level_cost_and_duration(talent, power, level, cost, lasts):
    sheet = adept("wound 1", **{talent: level - 1})
    assert talent in refusal(sheet, f"use {power}")
    after(sheet, f"set {talent} {level}", f"use {power}")
    assert points(sheet) == 15 - cost
    assert coming(sheet).get(f"{power.capitalize()} ends") == lasts


def test_what_cannot_be_paid_for_is_refused_with_the_sum():
    assert refusal(adept("set points 9"), "use probe at 30 m") == (
        "Refused. It needs 10 points, and there are 9. "
        "Probe at medium range costs 10 points†: 8† for the power and 2† for range."
    )


def test_the_table_shows_what_can_be_had_now():
    rows = adept("set points 9", telepathy=9, telekinesis=1).view()["costs"]
    standing = {row["power"]: [cost["standing"] for cost in row["costs"]] for row in rows}
    assert standing["probe"] == ["now"] * 2 + ["short"] * 8
    assert standing["assault"] == ["barred"] * 10
    assert standing["move 1 g"] == ["now"] * 4 + ["short"] + ["none"] * 5


def test_a_mass_chooses_the_least_power_that_moves_it():
    assert adept().check("move 1.5 kg").power == "move 10 kg"
    assert "at most 100 kg" in refusal(adept(), "use move 101 kg")


def test_the_base_rules_lack_burkes_powers():
    assert "is Burke's" in refusal(adept(rules="base"), "use inner strength")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("set helmet yes", "helmet"),
        ("set asleep yes", "asleep"),
        ("wound strength 7", "unconscious"),
        ("use suspended animation", "suspended"),
    ],
)
def test_some_states_bar_every_power(entry, words):
    assert words in refusal(adept(entry), "use sense")


def test_one_two_and_three_zeros_and_no_return():
    sheet, conditions = adept(), []
    for name in ("strength", "dexterity", "endurance"):
        conditions.append(after(sheet, f"wound {name} all").view()["body"]["condition"])
    assert conditions == ["unconscious", "seriously wounded", "dead"]
    assert "is dead" in refusal(sheet, "heal all")
    assert scores(adept("wound strength 9")) == (0, 6, 6)


@pytest.mark.parametrize(
    ("target", "base", "burke"),
    [
        ("person", True, True),
        ("psionic", True, False),
        ("telepath", False, False),
        ("sleeping telepath", False, True),
        ("an unconscious psionic", True, True),
        ("entranced telepath", False, False),
        ("frozen telepath", False, True),
        ("sleeping helmet", False, False),
    ],
)
def test_who_is_open_to_telepathy(target, base, burke):
    verdicts = [adept(rules=rules).check(f"probe on {target}") for rules in ("base", "burke")]
    assert [(v.allowed, v.works) for v in verdicts] == [(True, base), (True, burke)]


@pytest.mark.parametrize(
    ("entries", "known", "shielded"),
    [
        (["set asleep yes"], {"rules": "base"}, "yes"),
        ([], {"rules": "base", "telepathy": 0}, "no"),
        ([], {"telepathy": 0}, "yes"),
        (["set asleep yes"], {}, "no, until awake"),
        (["wound strength 7"], {}, "no, until awake"),
        (["set asleep yes, helmet yes"], {}, "by a helmet"),
        (["use suspended animation", "set asleep yes"], {}, "yes"),
        (["use astral projection", "wait"], {}, "yes"),
    ],
)
def test_his_own_shield(entries, known, shielded):
    assert adept(*entries, **known).view()["shielded"] == shielded


def test_an_assault_wounds_if_it_gets_through():
    assert "[3] [4] + 6 = 13" in adept().do("use assault", [3, 4])[-1]
    assert "[1] [1] + 4 = 6. It holds" in adept().do("use assault on psionic against 11", "11")[-1]
    assert "= 18" in adept().do("use assault on psionic against 10", [1, 1, 6, 6])[-1]
    assert "It fails" in adept().do("use assault on helmet")[-1]
    assert "defender's points" in refusal(adept(), "use assault on psionic")


def test_burkes_jump_takes_ten_kilograms_a_level_with_the_body():
    sheet = adept(teleportation=8, gear=8)
    verdict = sheet.check("teleport at 600 km")
    assert (verdict.allowed, verdict.band, verdict.cost) == (True, "continental", 13)
    assert "81 kg with the body, and needs level 9" in refusal(sheet, "use teleport carrying 9 kg")
    assert "81 kg" in refusal(after(sheet, "set gear 9"), "use teleport")
    assert adept(teleportation=4, weight=38).check("teleport").allowed


def test_a_passenger_is_willing_within_the_load_and_costs_nothing():
    assert points(adept("use teleport with 78 kg")) == 14
    assert "151 kg" in refusal(adept(), "use teleport with 79 kg")
    assert "willing or helpless" in refusal(adept(), "use teleport with unwilling 50 kg")
    assert "no passenger" in refusal(adept(rules="base"), "use teleport with 5 kg")


@pytest.mark.parametrize(("load", "level"), [("0", 5), ("999 g", 7), ("1 kg", 9), ("7 kg", 9)])
def test_a_base_jump_needs_a_level_for_its_gear(load, level):
    for held in (level - 1, level):
        sheet = adept(rules="base", teleportation=held, gear=load)
        assert sheet.check("teleport").allowed == (held == level)


def test_a_base_jump_carries_its_strength_in_kilograms():
    assert "at most 7 kg" in refusal(adept(rules="base"), "use teleport carrying 7.1")


def test_only_the_base_rules_cut_a_jump_short_and_disorient():
    assert "50 km† at most" in refusal(adept(rules="base"), "use teleport at 51 km")
    assert adept(rules="base").check("teleport at 51 km in space").allowed
    dizzy = adept("use teleport at 6 km rolled 6 6", rules="base")
    assert coming(dizzy)["The disorientation passes"] == 120
    assert "no dice" in refusal(adept(rules="base"), "use teleport at 5 km rolled 6 6")
    assert "no dice" in refusal(adept(), "use teleport at 6 km rolled 6 6")


@pytest.mark.parametrize("rules", ["base", "burke"])
def test_height_is_limited_by_the_jump_and_by_the_hour(rules):
    sheet = adept(rules=rules)
    assert "over 400 m" in refusal(sheet, "use teleport at distant down 401 m")
    after(sheet, "use teleport at very long up 400 m", "wait 59 min", "set points 15")
    assert sheet.check("teleport at long up 200 m").allowed
    assert sheet.check("teleport at very long down 400 m").allowed
    assert "601 m" in refusal(sheet, "use teleport at long up 201 m")
    assert after(sheet, "wait 1 min").check("teleport at long up 201 m").allowed


def test_a_jump_cannot_climb_farther_than_it_goes():
    assert "cannot change height by 300 m" in refusal(adept(), "use teleport at short up 300 m")
