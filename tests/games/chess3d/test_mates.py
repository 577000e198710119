"""A set of mates in two: the naive generator proves each, and `veteran` finds each."""

from pathlib import Path

import pytest

from tests.games.chess3d import naive
from tests.games.chess3d.positions import opening, plainly

LINES = Path(__file__).with_name("mates_in_two.txt").read_text(encoding="utf-8").splitlines()
PROBLEMS = [line.split(maxsplit=2) for line in LINES if line and not line.startswith("#")]
each_problem = pytest.mark.parametrize(
    ("rules", "key", "text"), PROBLEMS, ids=[key for _, key, _ in PROBLEMS]
)


def naively(match, action):
    return plainly(match.rules.parse(match.rules.view(match.state, None), action).move)


def test_the_set_is_varied():
    assert len({text for _, _, text in PROBLEMS}) >= 30
    sides = {(rules, text.split()[1]) for rules, _, text in PROBLEMS}
    assert sides == {(rules, side) for rules in ("standard", "forty-nine") for side in "wb"}
    assert sum("=" in key for _, key, _ in PROBLEMS) >= 3
    quiet = crowded = 0
    for rules, key, text in PROBLEMS:
        match = opening(rules == "forty-nine", start=text)
        crowded += len(match.men) >= 16
        quiet += "x" not in key and not match.do(key).view(None)["is_check"]
    assert quiet >= 10
    assert crowded >= 4


@each_problem
def test_veteran_finds_the_key(rules, key, text):
    match = opening(rules == "forty-nine", start=text)
    assert match.hint(match.to_move[0], "veteran") == {"action": key, "reason": "Mate in 2."}


@pytest.mark.slow
@each_problem
def test_the_naive_generator_proves_a_mate_in_exactly_two(rules, key, text):
    board = naive.read(text, rules == "forty-nine")
    move = naively(opening(board.forty_nine, start=text), key)
    assert move in naive.moves(board)
    assert not naive.can_mate(board)
    assert naive.mates_in_two(board, move)
