"""Three-board chess: its move generator beside python-chess's, and the strength of its bots."""

import os
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from statistics import median

import grognard
from grognard.engine.match import Match
from grognard.engine.registry import default_terms
from grognard.games.chess3d.game import GAME
from grognard.games.chess3d.moves import legal_moves, perft
from grognard.games.chess3d.position import Position
from grognard.workshop.balance import simulate

SEED = "measured"
ROUNDS = 5
ENEMY = {"white": "black", "black": "white"}
_CORES = os.cpu_count() or 1

# Both trees are of about the same size: three plies here, and four on one board.
_OUR_DEPTH, _OUR_LEAVES, _THEIR_LEAVES = 3, 645_641, 197_281
_PEER = f"""
import time, chess

def in_bulk(board, depth):
    if depth == 1:
        return board.legal_moves.count()
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += in_bulk(board, depth - 1)
        board.pop()
    return leaves

def leaf_by_leaf(board, depth):
    if depth == 0:
        return 1
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += leaf_by_leaf(board, depth - 1)
        board.pop()
    return leaves

for count in (in_bulk, leaf_by_leaf):
    began = time.process_time()
    assert count(chess.Board(), 4) == {_THEIR_LEAVES}
    print({_THEIR_LEAVES} / (time.process_time() - began))
"""


def _leaf_by_leaf(position: Position, depth: int) -> int:
    if depth == 0:
        return 1
    return sum(_leaf_by_leaf(position.after(move), depth - 1) for move in legal_moves(position))


def _rate(count: Callable[[Position, int], int]) -> float:
    start = GAME.rules(default_terms(GAME, GAME.scenarios["standard"])).setting.start.position
    began = time.process_time()
    assert count(start, _OUR_DEPTH) == _OUR_LEAVES
    return _OUR_LEAVES / (time.process_time() - began)


def speed(peer_python: str) -> None:
    ways = {"the last ply counted in bulk": perft, "every leaf move made": _leaf_by_leaf}
    rates: dict[str, list[tuple[float, float]]] = {way: [] for way in ways}
    for _ in range(ROUNDS):  # in turns, so that a busy spell slows both
        answers = subprocess.check_output([peer_python, "-c", _PEER]).split()
        for (way, count), answer in zip(ways.items(), answers, strict=True):
            rates[way].append((_rate(count), float(answer)))
    for way, pairs in rates.items():
        ours, theirs = map(median, zip(*pairs, strict=True))
        ratios = [own / other for own, other in pairs]
        print(
            f"  {way}: {ours:,.0f} nodes a second, python-chess {theirs:,.0f}; ratio "
            f"{median(ratios):.1f}, from {min(ratios):.1f} to {max(ratios):.1f} (target: 1.5)"
        )


def recruit(workers: int = _CORES) -> None:
    for seat, enemy in ENEMY.items():
        bots = {seat: "recruit", enemy: "random"}
        found = simulate(
            "chess3d", "standard", {}, SEED, bots, games=200, compare="none", workers=workers
        )
        print(f"  recruit as {seat} beats random in {found['wins'][seat]} of 200", flush=True)


def _game(seed: str, bots: dict[str, str]) -> Match:
    return grognard.new_match("chess3d", "standard", {}, seed, bots)


def veteran() -> None:
    """Twenty games with each colour. They are long, so the score is given after each."""
    score: Counter[str] = Counter()
    for number in range(40):
        seat = list(ENEMY)[number % 2]
        match = _game(f"{SEED} {number}", {seat: "veteran", ENEMY[seat]: "recruit"})
        while not (outcome := match.outcome):
            match.advance(one_turn=True)
        score["won" if seat in outcome.winners else "lost" if outcome.winners else "drawn"] += 1
        print(
            f"  veteran has won {score['won']}, drawn {score['drawn']} and lost {score['lost']} "
            f"against recruit. {outcome.summary}",
            flush=True,
        )


def thinking() -> None:
    """Each level plans every fifth position of a game between recruits."""
    times: dict[str, list[float]] = {level: [] for level in GAME.own_bots}
    match = _game(SEED, dict.fromkeys(ENEMY, "recruit"))
    while not match.outcome:
        for level, own in times.items():
            began = time.process_time()
            match.hint(match.to_move[0], level)
            own.append(time.process_time() - began)
        for _ in range(5):
            match.advance(one_turn=True)
    for level, own in times.items():
        ratio = median(own) / median(times["recruit"])
        print(
            f"  {level}: {median(own):.3f} s a move, at most {max(own):.2f} in {len(own)} "
            f"positions; ratio {ratio:.0f}"
        )
