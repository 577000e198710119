"""The game's move generator against the naive one."""

import random
from collections import Counter

import pytest

from grognard.games.chess3d import fen
from grognard.games.chess3d.cells import LETTERS, NAMES
from grognard.games.chess3d.moves import legal_moves, perft
from grognard.games.chess3d.position import is_castling, is_en_passant, promotion_of
from tests.games.chess3d import naive
from tests.games.chess3d.positions import plainly, scattered, setting

COUNTS = {1: 84, 2: 7_048, 3: 645_641}
both_rules = pytest.mark.parametrize("forty_nine", [False, True])
quick_and_long = pytest.mark.parametrize("times", [1, pytest.param(10, marks=pytest.mark.slow)])


@pytest.mark.parametrize("depth", COUNTS)
def test_the_counts_from_the_start(depth):
    assert perft(setting().start.position, depth) == COUNTS[depth]


@pytest.mark.parametrize("depth", [1, 2, pytest.param(3, marks=pytest.mark.slow)])
def test_the_naive_generator_confirms_the_counts(depth):
    assert naive.perft(naive.read(naive.START), depth) == COUNTS[depth]


def compare(position, board):
    assert sorted(map(plainly, legal_moves(position))) == sorted(naive.moves(board))
    men = {naive.CELLS[NAMES[c]]: LETTERS[man] for c, man in enumerate(position.cells) if man}
    assert (men, position.rights) == (board.men, board.rights)
    assert position.is_check() == naive.in_check(board, board.white_to_move)
    violent = [
        move for move in legal_moves(position) if position.victim(move) or promotion_of(move)
    ]
    assert sorted(legal_moves(position, only_captures=True)) == sorted(violent)

    afresh, number = fen.read(position.geometry, fen.write(position, 7))
    assert number == 7
    for part in position.__slots__:  # the key among them
        assert getattr(afresh, part) == getattr(position, part), part


def kind_of(position, move):
    if is_castling(move) or is_en_passant(move) or promotion_of(move):
        return "castling" if is_castling(move) else "promotion" if promotion_of(move) else "passing"
    after = position.after(move)
    return "double step" if after.passing else "check" if after.is_check() else "plain"


def walk(text, forty_nine, chance, length):
    """Compare the two along a random game in which rare kinds of move are as likely as plain."""
    position, board = setting(forty_nine).study(text).position, naive.read(text, forty_nine)
    played = Counter()
    for _ in range(length):
        compare(position, board)
        kinds = {}
        for move in sorted(legal_moves(position)):
            kinds.setdefault(kind_of(position, move), []).append(move)
        if not kinds:
            break
        kind = chance.choice(list(kinds))
        move = chance.choice(kinds[kind])
        position, board = position.after(move), naive.after(board, plainly(move))
        played[kind] += 1
    return played


@both_rules
@quick_and_long
def test_they_agree_along_random_games(forty_nine, times):
    chance = random.Random(times)
    for _ in range(times):
        assert walk(naive.START, forty_nine, chance, 70)["check"]


@both_rules
@quick_and_long
def test_they_agree_on_sparse_positions(forty_nine, times):
    chance, played = random.Random(times), Counter()
    for _ in range(20 * times):
        side = chance.choice("wb")
        men = "Kk" + "".join(chance.choices("QRBNPPqrbnpp", k=chance.randrange(2, 12)))
        played += walk(scattered(chance, men, forty_nine, "cdef", "", side), forty_nine, chance, 3)
        home = "KIe1 RIa1 RIh1 kIIIe8 rIIIa8 rIIIh8"
        text = scattered(chance, "QBNqbn", forty_nine, fixed=home, fields=f"{side} KQkq")
        played += walk(text, forty_nine, chance, 3)
        pawns = "PIId2 PIe2 PIIIe2 pIId4 pIe4 PIId5 PIIIe5 pIId7 pIIIe7 pIe7"
        text = scattered(chance, "KRBkrb", forty_nine, "bcdefg", pawns, side)
        played += walk(text, forty_nine, chance, 4)
    assert all(played[kind] for kind in ("castling", "promotion", "passing", "check"))
