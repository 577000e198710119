"""The Diplomacy judge beside the `diplomacy` package, on thirty games that people played."""

import json
import os
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import Any

from grognard.games.diplomacy import Position

ROUNDS = 5
_DATA = Path(os.environ.get("GROGNARD_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")

# It gets the orders in its own spelling, which is not timed, and must end each game as recorded.
_PEER = """
import json, sys, time
from diplomacy import Game

def spelt(order, phase):
    order = order.upper().replace(" VIA CONVOY", " VIA")
    verb, _, unit = order.partition(" ")
    if verb in ("BUILD", "DISBAND"):
        return f"{unit} {verb[0]}"
    return order.replace(" - ", " R ") if phase.endswith("R") else order

judging = listing = 0
for phases in json.load(sys.stdin):
    game = Game()
    for phase in phases:
        name = phase["name"]
        orders = {p.upper(): [spelt(o, name) for o in own] for p, own in phase["orders"].items()}
        while game.get_current_phase() != name:  # it stops for some retreats that are impossible
            game.process()
        began = time.perf_counter()
        game.get_all_possible_orders()
        listed = time.perf_counter()
        for power, given in orders.items():
            game.set_orders(power, given)
        game.process()
        listing, judging = listing + listed - began, judging + time.perf_counter() - listed
    owned = {p: sorted(c) for p, c in game.get_centers().items() if c}
    assert owned == {p.upper(): sorted(map(str.upper, c)) for p, c in phase["centers"].items()}
print(judging, listing)
"""

Games = list[list[dict[str, Any]]]


def _games() -> Games:
    games = []
    for path in sorted((_DATA / "diplomacy" / "games").glob("*.jsonl")):
        phases = []
        for phase in map(json.loads, path.read_text("ascii").splitlines()):
            orders: dict[str, list[str]] = {}
            for power, order in phase["orders"]:
                orders.setdefault(power, []).append(order)
            phases.append(
                {"name": phase["name"], "orders": orders, "centers": phase["expect_centers"]}
            )
        games.append(phases)
    if not games:
        raise SystemExit(f"There are no games in {_DATA}. Set GROGNARD_TEST_DATA.")
    return games


def _judging(games: Games, *, reasons: bool) -> float:
    began = time.perf_counter()
    for phases in games:
        position = Position.start()
        for phase in phases:
            result = position.adjudicate(phase["orders"])
            position = result.position
            if reasons:
                len(result.reports)
        assert position.centers == {p: sorted(c) for p, c in phases[-1]["centers"].items()}
    return time.perf_counter() - began


def _listing(games: Games) -> float:
    """In a replay of its own, so that neither job finds anything worked out by the other."""
    spent = 0.0
    for phases in games:
        position = Position.start()
        for phase in phases:
            began = time.perf_counter()
            for power in position.powers:
                position.legal_orders(power)
            spent += time.perf_counter() - began
            position = position.adjudicate(phase["orders"]).position
    return spent


def run(peer_python: str) -> None:
    games, rounds = _games(), []
    for _ in range(ROUNDS):  # in turns, so that a busy spell slows both
        answer = subprocess.check_output(
            [peer_python, "-c", _PEER], input=json.dumps(games).encode()
        )
        judging, listing = map(float, answer.split())
        rounds.append(
            {
                "order text to next position (target: 10)": (
                    _judging(games, reasons=False),
                    judging,
                ),
                "the same, with every reason in words": (_judging(games, reasons=True), judging),
                "listing every power's legal orders (target: 3)": (_listing(games), listing),
            }
        )
    phases = sum(map(len, games))
    print(f"  {len(games)} games, {phases} phases; the median of {ROUNDS} rounds")
    for job in rounds[0]:
        ours, theirs = (median(each[job][side] for each in rounds) for side in (0, 1))
        print(
            f"  {job}: {1e3 * ours / phases:.3f} ms a phase against {1e3 * theirs / phases:.2f}; "
            f"{theirs / ours:.1f} times as fast"
        )
