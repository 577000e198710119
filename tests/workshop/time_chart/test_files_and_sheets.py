import random
import re
from xml.etree import ElementTree

import pytest

from grognard.engine.errors import GrognardError
from grognard.workshop.time_chart import new_chart, read_chart, save_chart, svg, view
from grognard.workshop.time_chart.files import LARGEST_CHART, from_text, to_text
from tests.workshop.time_chart.charts import haunted, met

OWN_LAIRS = """format = "grognard time chart"
version = 1
title = "Our own"
[clock]
box_seconds = 60
[wandering]
seed = "x"
chance = 6
lairs = [{ kind = "elf", plural = "elves", party = "2-4", power = 1 }]
"""


@pytest.fixture
def chart():
    chart = haunted(chance=3)
    chart.begin('<Éowyn\'s> "light" & \\ \u201cco\u201d, #1', "2 hours")
    chart.next_event()
    return chart


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_chart_is_saved_and_read_however_an_editor_saves_it(chart, tmp_path, encoding):
    path = tmp_path / "pit.toml"
    save_chart(chart, path)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert read_chart(path) == chart


def test_names_may_hold_hard_spaces_and_joined_emoji():
    wizard = "\U0001f9d9\u200d\u2642\ufe0f"
    chart = from_text(OWN_LAIRS.replace("Our own", f"Our\xa0{wizard}"), "own")
    chart.begin(wizard, 3)
    assert {f"Our\xa0{wizard}", f"{wizard} ends"} <= set(words(svg(from_text(to_text(chart), ""))))


def test_a_referee_may_write_his_own_lairs():
    assert {mark.wanderers.name for mark in view(from_text(OWN_LAIRS, "own")).coming} == {"elves"}


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("version = 1", "version = 2", "reads version 1, not 2"),
        ("box_seconds = 60", "box_seconds = 0", "must be from 1 to 86400"),
        ("box_seconds = 60", "box_seconds = 3600", "at most 600"),
        ("chance = 3", "chance = three", "not a time chart's TOML"),
        ("chance = 3", "chance = 1981-01-01", "must be text or a number"),
        ("chance = 3", "chanse = 3", "has no field 'chanse'"),
        ("power = 0.5", "power = nan", "must be text or a number"),
        ('party = "1d5"', 'party = "some"', "must be dice"),
        ('"The Pit"', '"The\\u001bPit"', "printable"),
        ("box = 120,", "box = 0,", "must be later than now"),
        ('kind = "expiry"', 'kind = "spell"', "must be expiry or arrival"),
        ("hits = [", "hits = [true, ", "must be a whole number"),
        ('#1", now = 0', '#1", now = 99', "does not fit the chart"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(chart, good, bad, message):
    text = to_text(chart)
    line = text[: text.index(good)].count("\n") + 1
    with pytest.raises(GrognardError, match=rf"^pit.toml, line {line}: .*{message}"):
        from_text(text.replace(good, bad, 1), "pit.toml")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1: a time chart has the line format"),
        (b"PNG\0\0", "not a text file"),
        (b"a = " + b"[" * 9000, "nested too deeply"),
        (b" " * (LARGEST_CHART + 1), "at most 900 kB"),
    ],
    ids=["empty", "binary", "deep", "large"],
)
def test_what_is_no_chart_is_refused(tmp_path, content, message):
    (tmp_path / "x").write_bytes(content)
    with pytest.raises(GrognardError, match=message):
        read_chart(tmp_path / "x")


def test_a_chart_with_any_number_changed_is_refused_or_can_be_played(chart):
    text, dice, played = to_text(chart), random.Random(1), 0
    numbers = list(re.finditer(r"(?<== )[0-9.]+", text))
    for found in dice.sample(numbers, 60):
        value = dice.choice(["0", "1", "-1", "77", "3000000000", "1.5", '"x"', "[]"])
        try:
            changed = from_text(text[: found.start()] + value + text[found.end() :], "pit")
        except GrognardError as error:
            refusal = str(error)
        else:
            refusal, played = "pit, line", played + bool(svg(changed))
            changed.tick("1 turn")
            from_text(to_text(changed), "pit")
        assert refusal.startswith("pit, line")
    assert 5 < played < 55


def words(sheet):
    return [each.text or "" for each in ElementTree.fromstring(sheet).findall("{*}text")]


@pytest.mark.parametrize(("box", "boxes"), [(5, 720), (15, 600), (60, 360), (7, 600), (600, 72)])
def test_a_sheet_has_its_boxes_and_those_gone_are_struck_out(box, boxes):
    chart = new_chart(box=box)
    chart.tick(boxes + 13)
    assert svg(chart).count('stroke-width=".7"') == boxes
    assert len(re.findall(r'd="M[0-9. ]+L', svg(chart))) == 13
    assert "Sheet 2" in words(svg(chart))


def test_a_later_sheet_foretells_just_those_who_come(chart):
    before = to_text(chart)
    printed = [each for each in words(svg(chart, sheet=3)) if each.startswith("Wanderers")]
    assert to_text(chart) == before
    came = [event for event in met(chart, 1080) if 720 <= event.box < 1080]
    assert printed == [f"Wanderers: {event.label}" for event in came] != []


def test_a_name_stays_text_on_the_sheet(chart):
    assert f"{view(chart).running[0].name} ends" in words(svg(chart))
