import pytest

from tests.workshop.psionics.adepts import adept, after, recruit, refusal

DAY = 86_400


@pytest.mark.parametrize(("age", "rating"), [(12, 9), (21, 9), (22, 8), (34, 5), (90, 0)])
def test_the_rating_is_two_dice_less_one_for_each_whole_four_years_past_18(age, rating):
    view = recruit("test rolled 4 5", age=age).view()
    assert (view["rating"], view["points"]) == (rating, rating)


def test_the_institute_takes_time_and_money_once():
    sheet = recruit("test rolled 4 5")
    assert (sheet.view()["second"], sheet.view()["credits_spent"]) == (14 * DAY, 5000)
    sheet.do("train")
    assert (sheet.view()["second"], sheet.view()["credits_spent"]) == (194 * DAY, 105_000)
    assert "already known" in refusal(sheet, "test")
    assert "given once" in refusal(sheet, "train")
    assert "Test first" in refusal(recruit(), "train")
    assert "nothing to train" in refusal(recruit(rating=0), "train")


def test_only_an_untrained_rating_fades():
    late = recruit("test rolled 4 5", "wait 8 years", "train telepathy rolled 6 6")
    assert late.view()["rating"] == 7
    assert after(late, "wait 20 years").view()["rating"] == 7


@pytest.mark.parametrize(
    ("talent", "needed", "level"),
    [
        ("telepathy", 5, 1),
        ("clairvoyance", 6, 1),
        ("telekinesis", 6, 1),
        ("awareness", 7, 1),
        ("teleportation", 9, 5),
        ("special", 9, 1),
    ],
)
def test_the_first_roll_for_a_talent_is_at_minus_one(talent, needed, level):
    for total, talents in ((needed + 1, {talent: level}), (needed, {})):
        sheet = recruit(rating=9)
        sheet.do(f"train {talent}", rolls=[total // 2, total - total // 2])
        assert sheet.view()["talents"] == talents


def test_each_later_roll_is_one_worse_and_every_die_is_shown():
    notes = recruit(rating=9).do("train awareness, telekinesis, telepathy", [4, 4, 4, 3, 4, 4])
    assert notes[:3] == [
        "Awareness on 7+: [4] [4] - 1 = 7. Gained, at level 1.",
        "Telekinesis on 6+: [4] [3] - 2 = 5. Not gained.",
        "Telepathy on 5+: [4] [4] - 3 = 5. Gained, at level 1.",
    ]
    assert "named twice" in refusal(recruit(rating=9), "train special special")


def test_burkes_teleporter_begins_at_level_one():
    sheet = recruit("train teleportation rolled 6 6", rating=9, rules="burke")
    assert sheet.view()["talents"] == {"teleportation": 1}


@pytest.mark.parametrize(("rules", "too_low"), [("base", 4), ("burke", 6)])
def test_a_teleporter_whose_rating_is_too_low_is_warned(rules, too_low):
    for rating in (too_low, too_low + 1):
        sheet = recruit("train teleportation rolled 6 6", rating=rating, rules=rules)
        assert bool(sheet.view()["warnings"]) == (rating == too_low)


@pytest.mark.parametrize(
    ("rules", "talent", "needed"),
    [
        ("base", "telepathy", 8),
        ("base", "clairvoyance", 8),
        ("base", "telekinesis", 8),
        ("base", "awareness", 10),
        ("base", "teleportation", 12),
        ("burke", "teleportation", 8),
    ],
)
def test_a_month_of_practice_brings_one_roll(rules, talent, needed):
    sheet = recruit(rules=rules, rating=9, **{talent: 5})
    sheet.do("practise 2 months", [6, needed - 7, 6, needed - 6])
    assert (sheet.view()["talents"], sheet.view()["second"]) == ({talent: 6}, 60 * DAY)


def test_months_that_have_gone_by_are_not_waited_for_again():
    sheet = recruit("wait 100 days", "practice 3", rating=9, telepathy=1)
    assert sheet.view()["second"] == 100 * DAY
    assert after(sheet, "practise").view()["second"] == 120 * DAY


def test_no_level_passes_the_rating():
    sheet = recruit("practise 120", rating=6, telepathy=1, special=2)
    assert sheet.view()["talents"] == {"telepathy": 6, "special": 2}
    assert "above the rating" in refusal(sheet, "set telepathy 7")
    assert after(sheet, "set rating 4").view()["talents"]["telepathy"] == 4


@pytest.mark.parametrize(("dice", "rating"), [("5 5", 13), ("5 4", 12)])
def test_mastery_is_a_yearly_roll_for_one_at_his_limit(dice, rating):
    sheet = recruit("practise 11", f"practise rolled {dice}", rating=12, telepathy=12, mastery=True)
    assert sheet.view()["rating"] == rating


@pytest.mark.parametrize(
    "known",
    [
        {"rating": 12, "telepathy": 12},
        {"rating": 15, "telepathy": 15, "mastery": True},
        {"rating": 12, "special": 3, "mastery": True},
    ],
)
def test_mastery_is_optional_stops_at_15_and_needs_a_talent_at_the_limit(known):
    assert "no dice" in refusal(recruit(**known), "practise 12 rolled 6 6")


@pytest.mark.parametrize(("die", "level"), [(1, 7), (2, 7), (3, 8), (4, 8), (5, 9), (6, 9)])
def test_an_adult_of_unknown_weight_first_jumps_at_level_seven_to_nine(die, level):
    sheet = adept(weight=None, teleportation=level)
    assert "own weight counts" in refusal(sheet, "use teleport")
    assert after(sheet, f"weigh rolled {die}").check("teleport").allowed
    assert not after(sheet, f"set teleportation {level - 1}").check("teleport").allowed


@pytest.mark.parametrize(
    ("dice", "words"),
    [("4", "Roll 1 more die, for the test"), ("4 5 6", "only 2"), ("9", "each die by itself")],
)
def test_a_players_dice_must_be_just_enough(dice, words):
    assert words in refusal(recruit(), f"test rolled {dice}")


def test_the_seed_fixes_the_dice_and_undo_does_not_change_them():
    sheet = recruit("test", "train")
    first = sheet.text()
    assert (sheet.undo(), sheet.view()["talents"]) == ("train", {})
    assert after(sheet, "train").text() == first == recruit("test", "train").text()
    assert recruit("test", "train", seed=2).entries != sheet.entries
