"""Recovery, drugs, the powers that last, and the mind away from home."""

import pytest

from tests.workshop.psionics.adepts import adept, after, coming, points, refusal, scores

HOUR = 3600
IN_A_HOST = ("use mind transfer host 9a8", "wait 11 s")
PROJECTED = ("use astral projection", "wait 1 round")


def test_recovery_begins_with_the_fourth_hour():
    sheet = adept("wait until 12:00", "use life detection at planetary", rating=9)
    times = ("15:59", "16:00", "21:59", "22:00", "12:00")
    assert [points(after(sheet, f"wait until {time}")) for time in times] == [2, 3, 8, 9, 9]


def test_any_use_restarts_the_wait_and_a_rest_sees_it_out():
    sheet = adept("use probe", "wait 3 h 59 min", "use direction")
    assert coming(sheet) == {"A point returns": 4 * HOUR}
    full_at = sheet.view()["full_at"]
    assert (points(after(sheet, "rest")), sheet.view()["second"]) == (15, full_at)
    assert full_at == 15 * HOUR - 60


@pytest.mark.parametrize(("drug", "lent", "price"), [("booster", 3, 1000), ("double", 6, 4000)])
def test_a_drug_lends_points_for_an_hour_and_a_second_does_nothing(drug, lent, price):
    sheet = adept(f"take {drug}", rating=9)
    assert (points(sheet), sheet.view()["credits_spent"]) == (9 + lent, price)
    assert points(after(sheet, "use see", "wait 59 min", "take double")) == 7 + lent
    assert (points(after(sheet, "wait 1 min")), sheet.view()["rating"]) == (9, 9)


@pytest.mark.parametrize(("dice", "rating"), [("5 5", 12), ("5 6", 11)])
def test_the_special_drug_rises_holds_and_drains(dice, rating):
    sheet = adept(f"take special rolled {dice}", rating=12)
    hourly = [points(after(sheet, "wait 1 h")) for _ in range(26)]
    assert hourly == [13, 14, *[15] * 5, *range(14, -1, -1), 0, 0, 0, 1]
    assert sheet.view()["rating"] == sheet.view()["talents"]["telepathy"] == rating


def test_a_power_used_again_is_renewed():
    sheet = adept("use life detection", "wait 45 s", "use life detection")
    assert [event["second"] for event in sheet.view()["coming"]] == [105, 45 + 4 * HOUR]


def test_a_raised_score_holds_an_hour_and_drops_by_the_minute():
    sheet = adept("use raise strength by 3", awareness=4)
    assert "at most 4" in refusal(sheet, "use raise strength by 2")
    waits = ("1 h", "1 min", "1 min", "1 min", "1 min")
    assert [scores(after(sheet, f"wait {wait}"))[0] for wait in waits] == [10, 9, 8, 7, 7]
    assert "above 15" in refusal(adept(), "use raise endurance by 9")


def test_regeneration_mends_only_what_is_hurt():
    sheet = adept("wound dexterity 3", "wound strength 1", "use regeneration by 2 on dexterity")
    assert (scores(sheet), points(sheet)) == ((6, 6, 7), 13)
    assert "come to 2" in refusal(sheet, "use regeneration by 3")


@pytest.mark.parametrize(
    ("power", "start", "minutes"), [("Body control", 5, 55), ("Inner strength", 10, 110)]
)
def test_the_new_powers_take_seconds_to_start_and_last_by_level(power, start, minutes):
    sheet = adept(f"use {power}", awareness=11)
    assert coming(sheet)[f"{power} takes hold"] == start
    assert f"{start} more seconds" in refusal(sheet, "use sense")
    assert coming(after(sheet, "wait"))[f"{power} ends"] == minutes * 60
    assert "already at work" in refusal(sheet, f"use {power}")


@pytest.mark.parametrize("ending", ["wait 110 min", "end inner strength"])
def test_inner_strength_doubles_and_then_halves_what_is_left(ending):
    sheet = adept("use inner strength", "wait", strength=8, awareness=11)
    assert scores(sheet) == (16, 14, 14)
    assert scores(after(sheet, "wound strength 7")) == (9, 14, 14)
    assert scores(after(sheet, ending)) == (5, 7, 7)


def test_inner_strength_puts_off_unconsciousness_but_not_death():
    sheet = adept("use inner strength", "wait", "wound strength 14", "wound dexterity 14")
    assert sheet.check("sense").allowed
    assert after(sheet, "end inner strength").view()["body"]["condition"] == "seriously wounded"
    sheet.undo()
    assert after(sheet, "wound 14").view()["mind"] == "dead"


def test_inner_strength_does_not_go_with_a_raised_score():
    assert "together" in refusal(adept("use raise strength"), "use inner strength")
    assert "together" in refusal(adept("use inner strength", "wait"), "use raise endurance")


def test_a_transfer_takes_eleven_seconds_and_gives_the_hosts_body():
    sheet = adept("use mind transfer host 9a8", "wait 10 s")
    assert sheet.view()["host"] is None
    after(sheet, "wait 1 s", "wound 1")
    assert (scores(sheet, "host"), scores(sheet)) == ((9, 9, 8), (7, 7, 7))
    assert sheet.check("sense").allowed


def test_a_rating_of_14_must_touch_and_15_reaches_short_range_without_drugs():
    def reach(sheet):
        bands = ("close", "short", "medium")
        return [sheet.check(f"mind transfer at {band}").allowed for band in bands]

    assert reach(adept(rating=14)) == [True, False, False]
    assert reach(adept()) == [True, True, False]
    assert reach(adept("take booster", rating=14)) == [True, True, True]


@pytest.mark.parametrize(
    "entries",
    [
        ["use mind transfer on psionic"],
        ["use mind transfer on sleeping helmet"],
        ["use mind transfer", "wait 10 s", "foil"],
        ["use mind transfer", "wound strength 7"],
    ],
)
def test_a_failed_transfer_spends_points_that_then_recover(entries):
    sheet = adept(*entries)
    assert points(sheet) == 1
    assert (points(after(sheet, "wait 17 h")), sheet.view()["host"]) == (15, None)


def test_the_points_of_a_transfer_are_held_until_three_hours_after_the_return():
    sheet = adept(*IN_A_HOST, "use sense", "wait 20 h")
    assert (points(sheet), sheet.view()["locked"]) == (1, 14)
    after(sheet, "return", "wait")
    assert (sheet.view()["locked"], coming(sheet)["A point returns"]) == (0, 4 * HOUR)


def test_points_that_a_drug_spared_can_be_spent_in_the_host_but_do_not_return_there():
    sheet = adept("take booster", *IN_A_HOST, rating=14)
    assert points(sheet) == 3
    assert points(after(sheet, "use see", "wait 20 h")) == 1


def test_a_further_transfer_costs_only_range_and_the_old_host_sleeps():
    sheet = adept(*IN_A_HOST, "use mind transfer at short host 555", "wait 11 s rolled 6")
    assert (points(sheet), sheet.view()["locked"], scores(sheet, "host")) == (0, 15, (5, 5, 5))
    assert coming(sheet) == {
        "The abandoned host wakes as itself": 7 * HOUR,
        "The empty body takes 4 wounds": 24 * HOUR - 11,
    }


def test_the_empty_body_declines_until_it_pulls_the_mind_home():
    sheet = adept(*IN_A_HOST, "set distance 5,000 km", "wait 23 h 59 min")
    assert scores(sheet) == (7, 7, 7)
    assert "within 50,000 km" in refusal(sheet, "set distance 50001 km")
    assert scores(after(sheet, "wait 1 min")) == (5, 6, 6)
    assert scores(after(sheet, "wait 1 day rolled 1")) == (4, 4, 5)
    assert coming(sheet)["The mind is back in the body"] == 50
    assert coming(sheet)["The abandoned host wakes as itself"] == 2 * HOUR
    assert "on its way back" in refusal(sheet, "use direction")
    assert scores(after(sheet, "wait 9 days")) == (4, 4, 5)
    assert (sheet.view()["mind"], points(sheet)) == ("in its own body", 15)


def test_every_wound_counts_towards_the_third():
    sheet = adept("wound 3", *IN_A_HOST, "wound body 3")
    assert sheet.view()["host"]
    assert after(sheet, "wound body 1").view()["mind"] == "on its way back"
    assert adept("wound 7", *IN_A_HOST).view()["mind"] == "on its way back"


def test_the_mind_outlives_its_host_but_not_its_body():
    assert adept(*IN_A_HOST, "wound 27", "wait").view()["mind"] == "in its own body"
    assert adept(*IN_A_HOST, "wound body 21").view()["mind"] == "dead"


def test_a_body_that_is_left_loses_what_awareness_lent_it():
    assert scores(adept("use raise strength", *IN_A_HOST)) == (7, 7, 7)


def test_an_astral_form_flies_and_holds_its_points_but_its_body_does_not_decline():
    sheet = adept(*PROJECTED, "fly to 3000 km")
    assert sheet.view()["second"] == 15 + 30
    assert (points(after(sheet, "wait 9 days")), scores(sheet)) == (0, (7, 7, 7))
    assert "stays on its world" in refusal(sheet, "fly to 60000 km")
    assert after(sheet, "take booster").check("see at short").allowed
    assert "no body" in refusal(sheet, "use teleport")


@pytest.mark.parametrize("recall", ["wound 1", "return", "end astral projection"])
def test_a_wound_or_a_wish_brings_the_astral_form_back(recall):
    sheet = adept(*PROJECTED, "fly to 3000 km", recall)
    assert coming(sheet) == {"The mind is back in the body": 30}
    assert coming(after(sheet, "wait")) == {"A point returns": 4 * HOUR}
