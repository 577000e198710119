"""Crusadomacy's case file, and its reader."""

from pathlib import Path

import pytest

from tests.games.diplomacy.cases import CaseError, play, read_cases

CASES = read_cases(Path(__file__).with_name("crusadomacy_cases.txt"))
SOUND = """case: 1 A march
units: England A york
phase: S1161M
England: A york - lond = works
then units: England A lond
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.number)
def test_a_case_turns_out_as_it_says_whichever_way_its_orders_are_read(case):
    play(case)
    play(case, backwards=True)


def run(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "mine.txt"
    path.write_bytes(text.encode(encoding))
    (case,) = read_cases(path)
    play(case)
    return case


def test_a_case_saved_on_windows_is_read(tmp_path):
    assert run(tmp_path, SOUND.replace("\n", "\r\n"), "utf-16").number == "1"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("case: 1 A march\n", "", "line 1: The first line is 'case:'"),
        ("units: England A york", "units England", "line 2: A line is a key, a colon"),
        ("units: England A york", "unit: England A york", "line 2: 'unit:' is not one of"),
        ("England A york", "England york", "line 2: Write units like"),
        ("England A york", "England A yolk", "line 2: There is no province or coast 'yolk'"),
        ("England A york", "England A york, A york", "line 1: There are too many units"),
        ("S1161M", "Spring", "line 3: A phase is written like"),
        ("England: A", "Wessex: A", "line 4: .*Wessex"),
        (" = works", "", "line 4: An order ends with"),
        ("york - lond", "york to lond", "line 4: .* is not the exact spelling"),
        ("then units", "then armies", "line 5: 'then' is followed by one of"),
        ("then units", "units", "line 5: 'units:' comes once"),
        ("then units: England A lond", "case: 1 Again", "line 5: There is a case 1 already"),
        ("then units: England A lond", "case: 2 Empty", "line 5: This case expects nothing"),
        ("york - lond", "york - pari", "line 4: .*not 'refused': .*does not border Paris"),
        ("= works", "= works: bounced", "line 4: .*moved"),
        ("England A lond", "England A corn", "line 5: .*A corn, but found England A lond"),
        ("then units: England A lond", "phase: S1161R", "line 5: S1161R is not played"),
    ],
)
def test_a_wrong_case_is_reported_by_line(tmp_path, old, new, message):
    with pytest.raises(CaseError, match=f"mine.txt, {message}"):
        run(tmp_path, SOUND.replace(old, new, 1))
