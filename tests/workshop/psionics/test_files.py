"""Sheets and tables as files, and that no run of entries breaks a sheet."""

import random
from contextlib import suppress

import pytest

from grognard.engine.errors import GrognardError
from grognard.workshop.psionics import load_sheet, report
from grognard.workshop.psionics import sheet as sheets
from grognard.workshop.psionics.tables import ours
from grognard.workshop.psionics.tables_file import tables_csv, tables_from
from tests.workshop.psionics.adepts import adept, after, coming, points, refusal

HEAD = "grognard psionics 1\nname: Bo\nrules: base\nseed: 1\n"
COLUMNS = "item,figure,value,source\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_is_read_as_an_editor_saves_it(tmp_path, encoding):
    text = f"# Friday\n{HEAD.replace('Bo', 'Zoë')}\n  TEST  rolled 4, 5\ntrain\n"
    (tmp_path / "a").write_text(text, encoding, newline="\r\n")
    sheet = load_sheet(tmp_path / "a")
    assert (sheet.view()["name"], sheet.view()["rating"]) == ("Zoë", 9)
    sheet.save(tmp_path / "b")
    assert load_sheet(tmp_path / "b").view() == sheet.view()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "line 1: a psionic's sheet begins"),
        ("grognard psionics 2", "line 1: this Grognard reads version 1"),
        ("grognard psionics 1\nname: Bo\ntest", "line 3: the heading has no line 'rules"),
        (HEAD + "age: old", "line 5: Age must be a whole number"),
        (HEAD + "name: Al", "line 5: The heading gives name twice"),
        (HEAD + "raiting: 9", "line 5: .* Did you mean rating"),
        (HEAD + "telepathy: 9\nrating: 8", "line 5: No talent can stand above"),
        (HEAD + "\ntest\nuse probe", "line 7: Refused"),
        (HEAD + "wait 99 years\nwait 2 years", "line 6: The clock runs for 100 years"),
        (HEAD + "tables probe, cost = x", "line 5: probe, cost must be"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_line(text, words):
    with pytest.raises(GrognardError, match=f"^a.psi, {words}"):
        sheets.sheet_from(text, "a.psi")


@pytest.mark.parametrize("limit", [("MOST_ENTRIES", 1), ("LARGEST_SHEET", 170)])
def test_a_sheet_never_grows_past_what_can_be_read(monkeypatch, limit):
    sheet = adept("wait 1 h")
    monkeypatch.setattr(sheets, *limit)
    assert "A sheet holds" in refusal(sheet, "wait 1 hour and 30 minutes")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("use prob", "Did you mean probe"),
        ("use probe at 30", "not a distance"),
        ("use probe at 1,5 km", "not a distance"),
        ("use probe at short at long", "twice"),
        ("use probe carrying 3 kg", "no use for 'carrying'"),
        ("use probe on sleeping frozen", "one target"),
        ("use mind transfer host 77", "S, D and E"),
        ("use shield", "always on"),
        ("wait until 25:00", "time of day"),
        ("wait", "Nothing is on the clock"),
        ("wound -1", "whole number"),
        ("set points 16", "0 to 15"),
        ("set distance 5 km", "no host"),
        ("end probe", "Nothing of that name is at work"),
        ("rest a while", "stands alone"),
    ],
)
def test_a_bad_entry_names_its_fault(entry, words):
    assert words in refusal(adept(), entry)


def test_the_exported_tables_read_back_alike():
    assert tables_from(tables_csv(ours()), "t.csv") == ours()


def test_a_referees_figures_hold_from_then_on_and_lose_their_marks(tmp_path):
    edited = tables_csv(ours()).replace("probe,cost,8", "probe,cost,15")
    edited = edited.replace(
        "close,telepathy,0,points,unconfirmed", "close,telepathy,0,points,referee"
    )
    (tmp_path / "t.csv").write_text(edited.replace(",", ";"), "utf-16")
    sheet = adept("use probe")
    assert "probe, cost" in sheet.check("probe").unconfirmed
    sheet.use_tables(tmp_path / "t.csv")
    sheet = sheets.sheet_from(sheet.text(), "a.psi")
    verdict = sheet.check("probe")
    assert (points(sheet), verdict.cost, "†" in verdict.working) == (7, 15, False)
    assert after(sheet, "tables ours").check("probe").cost == 8


def test_a_referee_adds_a_power_of_his_own(tmp_path):
    rows = "Fire,talent,special\nfire,level,2\nfire,cost,3\nfire,lasts,30\nlong,special,4"
    (tmp_path / "t.csv").write_text(f"House rules\n\n{COLUMNS}{rows}")
    sheet = adept(special=2)
    sheet.use_tables(tmp_path / "t.csv")
    assert (points(after(sheet, "use fire at long")), coming(sheet)["Fire ends"]) == (8, 30)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("", "line 1: no figures follow"),
        ("prob,cost,8", "line 2: .* Did you mean probe"),
        ("probe,price,8", "line 2: There is no figure of probe"),
        ("probe,cost,-1", "line 2: probe, cost must be a whole number from 0 to 30"),
        ("probe,cost,no", "line 2: probe, cost must be"),
        ("probe,cost,", "line 2: probe, cost must be"),
        ("long,metres,1.000", "line 2: long, metres must be"),
        ("distant,metres,5,000", "line 2: There is no source"),
        ("recovery,interval,0", "line 2: recovery, interval must be"),
        ("probe,cost,8\nprobe,cost,7", "line 3: probe, cost was already given"),
        ("probe,cost,8\nshort,metres,60", "line 3: medium range .* must reach farther"),
        ("fire,talent,special", "line 2: fire needs a row for its level"),
        ("walk on air,talent,special", "line 2: A power's name"),
    ],
)
def test_bad_tables_are_refused_with_the_line(rows, words):
    with pytest.raises(GrognardError, match=f"^t.csv, {words}"):
        tables_from(COLUMNS + rows, "t.csv")


ENTRIES = (
    *(f"use {power}" for power in ours().powers("burke")),
    *["use mind transfer at short", "use astral projection", "wait", "set points 15"] * 4,
    *("take booster", "take double", "take special", "foil", "return", "rest", "practise"),
    *("wait 1 round", "wait 3 h", "wait 1 day", "fly to 900 km", "set distance 4000 km"),
    *("wound 2", "wound strength 7", "wound body 5", "heal all", "heal body all"),
    *("end inner strength", "end raise strength", "end suspended animation", "end mind transfer"),
    *("set rating 15", "set rating 14", "set strength 3", "set telepathy 14", "set awareness 15"),
    "tables mind transfer, cost = 2; astral projection, cost = 1; inner strength, cost = 1",
)


def play_at_random(seed, steps=50):
    dice, sheet = random.Random(seed), adept()
    for _ in range(steps):
        with suppress(GrognardError):
            sheet.do(dice.choice(ENTRIES))
        psionic = sheet.psionic
        assert 0 <= psionic.points <= (15 if psionic.coming(drug="special") else psionic.rating)
        assert all(0 <= n <= psionic.worn.most(name) for name, n in psionic.worn.now.items())
        assert psionic.worn.is_doubled == psionic.is_using("inner strength") or psionic.body.is_dead
    assert sheets.sheet_from(sheet.text(), "a").view() == sheet.view()
    assert "Anya" in report.sheet_text(sheet.view(), sheet.psionic.tables)
    if not sheet.psionic.body.is_dead:
        after(sheet, "wait 30 days")
        assert coming(sheet) == {}
        assert points(sheet) >= sheet.psionic.ceiling or sheet.psionic.body.is_dead
        assert not sheet.psionic.host


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_entries_stays_in_bounds_reads_back_and_comes_to_rest(seed):
    play_at_random(seed)
