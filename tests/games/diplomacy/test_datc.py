"""Lucas Kruijswijk's Diplomacy Adjudicator Test Cases, and games that people played."""

import random
from pathlib import Path

import pytest

from grognard.games.diplomacy import Position
from tests.outside_data import found, json_lines

(DATC,) = found("diplomacy/datc.jsonl")
CASES = json_lines(DATC) if isinstance(DATC, Path) else [DATC]
GAMES = found("diplomacy/games/*.jsonl")


def by_power(orders):
    sheet = {}
    for power, order in orders:
        sheet.setdefault(power, []).append(order)
    return sheet


def units(listed):
    return sorted(map(tuple, listed))


def assert_as_expected(result, expected):
    assert result.position.units == units(expected["expect_units"])
    assert result.dislodged == units(expected["expect_dislodged"])
    destroyed = [unit for unit in result.dislodged if unit not in result.position.retreats]
    assert destroyed == units(expected["expect_no_retreat"])
    assert all(report.reason for report in result.reports)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case and case["id"])
def test_a_datc_case_in_any_order_of_writing(case):
    phase = "W1901A" if case["phase"] == "adjustment" else "S1901M"
    position = Position.from_units(case["units"], case.get("centers"), phase)
    if "previous" in case:
        result = position.adjudicate(by_power(case["previous"]))
        assert result.position.units == units(case["after_previous_units"])
        assert result.dislodged == units(case["after_previous_dislodged"])
        position = result.position
    orders = case["orders"] if position.phase != "F1901M" else []
    result = position.adjudicate(by_power(orders))
    assert_as_expected(result, case)
    chance = random.Random(case["id"])
    for _ in range(5 * (case["phase"] != "adjustment")):
        again = position.adjudicate(by_power(chance.sample(orders, len(orders))))
        assert (again.position, again.reports) == (result.position, result.reports)


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path and path.stem)
def test_a_recorded_game_replays_phase_for_phase(path):
    position = Position.start()
    for phase in json_lines(path):
        assert (position.phase, position.winner) == (phase["name"], None)
        result = position.adjudicate(by_power(phase["orders"]))
        assert_as_expected(result, phase)
        position = result.position
        assert position.centers == {p: sorted(c) for p, c in phase["expect_centers"].items()}
    assert len(position.centers[position.winner]) >= 18


@pytest.mark.parametrize("path", [DATC])
def test_none_of_the_data_is_missing(path):
    assert (len(json_lines(path)), len(GAMES)) == (176, 30)
