import copy
import random
from collections import Counter
from contextlib import suppress

import pytest

from grognard.engine.codec import encode
from grognard.engine.errors import GrognardError
from grognard.workshop.dungeon.stocking import stock
from grognard.workshop.time_chart import new_chart, report, svg, view
from grognard.workshop.time_chart.chart import MOST_STEPS
from grognard.workshop.time_chart.files import from_text, to_text
from tests.workshop.time_chart.charts import dungeon, group, haunted, met


def arrivals(events):
    return [(event.box, event.data) for event in events if event.kind == "arrival"]


@pytest.mark.parametrize(
    ("box", "a_turn"), [("melee", 120), ("Traveller", 40), ("minute", 10), ("6 s", 100), (7, 86)]
)
def test_an_exploring_turn_is_ten_minutes_of_boxes(box, a_turn):
    assert new_chart(box=box).tick("1 turn").passed == a_turn


def test_a_run_is_given_in_rounds_turns_or_words():
    chart = new_chart(box="melee")
    lengths = (3, "3", "3 rounds", "2 turns 1 round", "1 min")
    assert [chart.tick(each).passed for each in lengths] == [3, 3, 3, 241, 12]


def test_an_interrupted_run_is_resumed_to_its_end_even_after_a_fight():
    chart = new_chart(box="melee")
    chart.begin("Light", 45)
    assert (chart.tick("1 turn").passed, chart.left) == (45, 75)
    chart.tick(5)
    assert (chart.resume().passed, chart.clock.now, chart.left) == (70, 120, 0)


def test_like_effects_are_numbered_and_one_may_be_ended_early():
    chart = new_chart()
    assert [chart.begin(name, 6).label for name in ("Torch", "torch")] == ["Torch", "torch 2"]
    chart.end("TORCH")
    assert [event.label for event in chart.next_event().events] == ["torch 2"]
    assert [mark.news for mark in view(chart).past] == ["Torch is ended early", "torch 2 ends"]


def test_one_turn_in_six_brings_wanderers_in_any_of_its_boxes_from_the_lairs():
    found = arrivals(met(haunted(seed=1), "3000 turns"))
    assert 440 < len(found) < 560
    assert len({box // 10 for box, _ in found}) == len(found)
    boxes = Counter(box % 10 for box, _ in found)
    assert len(boxes) == 10
    assert min(boxes.values()) > 25
    assert [data["number"] for _, data in found] == list(range(1, len(found) + 1))
    sizes = {(data["room"], data["name"], len(data["hits"])) for _, data in found}
    assert sizes == {
        (3, "ogre", 1),
        (3, "goblin", 1),
        (7, "rat", 1),
        *((3, "goblins", heads) for heads in (2, 3, 4)),
        *((7, "rats", heads) for heads in (2, 3, 4, 5)),
    }
    assert 0.43 < sum(data["room"] == 7 for _, data in found) / len(found) < 0.57


def test_each_head_has_a_die_of_hits_for_each_point_of_power():
    hits = {"gob": set(), "ogr": set(), "rat": set()}
    for _, data in arrivals(met(haunted(chance=6), "300 turns")):
        hits[data["name"][:3]].update(data["hits"])
    assert (hits["gob"], hits["rat"]) == ({1, 2, 3, 4, 5, 6}, {1, 2, 3})
    assert 4 <= min(hits["ogr"]) < 14 < max(hits["ogr"]) <= 24


@pytest.mark.parametrize(("chance", "groups"), [(0, 0), (6, 50)])
@pytest.mark.parametrize("box", [1, 7, 60])
def test_the_chance_may_be_none_or_certain(chance, groups, box):
    found = arrivals(met(haunted(chance=chance, box=box), "51 turns"))
    assert sum(data["number"] <= 50 for _, data in found) == groups


def test_with_no_lair_to_send_them_they_come_from_outside():
    chart = new_chart(dungeon((group(9, placed=True, dragon=1),)), chance=6)
    found = {(data["room"], data["name"]) for _, data in arrivals(met(chart, "50 turns"))}
    assert found == {(0, "goblins"), (0, "ogre")}


def test_a_stocked_dungeon_sends_only_its_own_residents():
    stocked = stock(seed=3)
    kinds = stocked.monsters
    homes = {
        (each.room, name)
        for each in stocked.groups
        for band in each.bands
        for name in (band.kind, kinds.kind(band.kind).plural)
    }
    found = arrivals(met(new_chart(stocked, chance=6), "60 turns"))
    assert len(found) >= 60
    assert {(data["room"], data["name"]) for _, data in found} <= homes


def test_the_seed_alone_settles_the_wanderers_however_time_is_ticked_off():
    whole = arrivals(met(haunted(seed=5), "1 day"))
    chart, dice, piecemeal = haunted(seed=5), random.Random(1), []
    while chart.clock.now < 1440:
        chart = from_text(to_text(chart), "kept") if dice.random() < 0.03 else chart
        chart.begin("Light", dice.randint(1, 50))
        piecemeal += chart.tick(min(dice.randint(1, 90), 1440 - chart.clock.now)).events
    assert arrivals(piecemeal) == whole != arrivals(met(haunted(seed=6), "1 day"))


def test_the_next_event_is_found_beyond_what_was_rolled():
    chart = next(each for seed in range(999) if not (each := haunted(seed=seed)).clock.events)
    assert [event.data["number"] for event in chart.next_event().events] == [1]
    assert (chart.clock.now >= 250, chart.left) == (True, 0)


def test_a_party_that_is_away_meets_nobody_but_its_spells_still_end():
    chart = haunted(chance=6)
    chart.begin("Curse", "3 days")
    assert [event.label for event in chart.tick("1 year", away=True).events] == ["Curse"]
    assert (chart.resume().events, view(chart).time) == ((), "day 366, 0:00:00")
    assert chart.tick("1 hour").events[0].kind == "arrival"


def test_a_cleared_lair_sends_no_more_and_the_others_come_as_they_would_have():
    chart, all_of_them = haunted(chance=3), arrivals(met(haunted(chance=3), "1 day"))
    chart.clear(7)
    assert arrivals(met(chart, "1 day")) == [each for each in all_of_them if each[1]["room"] == 3]
    chart.clear(3)
    assert chart.tick("50 years").left == 0


def test_the_players_are_shown_nothing_that_depends_on_the_future():
    def shown(chart):
        seen = view(chart, players=True)
        return encode(seen), report.text(seen), svg(chart, players=True)

    quiet, busy = haunted(chance=0), haunted(chance=6)
    for name in ("Flood", "Light"):
        busy.begin(name, 3, secret=True)
    for chart in (quiet, busy):
        chart.begin("Light", 9)
    assert shown(quiet) == shown(busy)
    assert busy.end("flood").label == "Flood (secret)"
    met(busy, 30)
    past = view(busy, players=True).past
    assert {mark.kind for mark in past} == {"arrival", "expiry"}
    assert not any(mark.wanderers or "secret" in mark.name for mark in past)


@pytest.mark.parametrize("seed", range(6))
def test_undo_retraces_any_evening_and_every_chart_on_the_way_is_saved_whole(seed):
    dice = random.Random(seed)
    chart, before = haunted(seed=seed, box=dice.choice([5, 7, 60, 600]), chance=2), []
    deeds = [
        lambda: chart.tick(dice.choice([1, 4, "1 turn", "9 hours"])),
        lambda: chart.tick(dice.choice([2, "2 days"]), away=True),
        lambda: chart.begin(dice.choice("AB"), dice.randint(1, 40), secret=dice.random() < 0.3),
        lambda: chart.end(dice.choice("AB")),
        lambda: chart.clear(dice.choice([3, 7, 1, 1, 1, 1])),
        lambda: chart.next_event(),
        lambda: chart.resume(),
    ]
    while len(before) < 25:
        was = copy.deepcopy(chart)
        with suppress(GrognardError):
            dice.choice(deeds)()
            before.append(was)
            continue
        assert chart == was
    while before:
        assert from_text(to_text(chart), "kept") == chart
        chart.undo()
        assert chart == before.pop()


def test_undo_says_what_it_took_back_and_reaches_fifty_steps():
    chart = new_chart()
    for _ in range(60):
        chart.tick(2)
    assert {chart.undo() for _ in range(MOST_STEPS)} == {"ticking off 2 minutes"}
    assert (chart.clock.now, chart.steps) == (20, [])


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: new_chart(box="round"), "A box is melee, traveller, minute, or"),
        (lambda: new_chart(box="2 days"), "1 second to 1 day"),
        (lambda: haunted(box="1 hour"), "at most 10 minutes"),
        (lambda: haunted(chance=7), "0 to 6"),
        (lambda: haunted(seed=""), "A seed is"),
        (lambda: haunted().tick("31 days"), "must be away"),
        (lambda: haunted().tick(0), "more than nothing"),
        (lambda: haunted().tick(-1), "not a length of time"),
        (lambda: haunted().clear(9), "No wanderers come from room 9"),
        (lambda: new_chart().end("Light"), "not running"),
        (lambda: new_chart().resume(), "No run was interrupted"),
        (lambda: new_chart().next_event(), "Nothing is marked"),
        (lambda: new_chart().undo(), "nothing to undo"),
    ],
)
def test_a_slip_is_refused_with_its_cause(slip, message):
    with pytest.raises(GrognardError, match=message):
        slip()
