"""The printed combat table, cell by cell."""

import pytest

from tests.games.warpwar.positions import battle, opening

# The firer, the least and greatest difference, and the result against attack, dodge and retreat.
PRINTED = """\
attack  -30 -3  miss  miss  escapes
attack   -2 -1  hit   miss  escapes
attack    0  1  hit+2 miss  miss
attack    2  2  hit+1 hit+1 miss
attack    3  4  miss  hit   hit
attack    5 30  miss  miss  miss
dodge   -30 -4  miss  miss  escapes
dodge    -3 -2  miss  hit   escapes
dodge    -1  0  hit   hit   escapes
dodge     1  2  hit   miss  escapes
dodge     3 30  miss  miss  escapes
retreat -30 -2  miss  miss  escapes
retreat  -1  0  hit   miss  escapes
retreat   1 30  miss  miss  escapes"""
CELLS = [
    (firer, int(low), int(high), target, result)
    for firer, low, high, *results in map(str.split, PRINTED.splitlines())
    for target, result in zip(("attack", "dodge", "retreat"), results, strict=True)
]


def exchange(firer, difference, target):
    return battle("RW1 PD99 B4, BW1 PD99").round(
        f"RW1 {firer} drive {40 + difference} beam 4 at BW1", f"BW1 {target} drive 40"
    )


@pytest.mark.parametrize(("firer", "low", "high", "target", "result"), CELLS)
def test_each_of_the_42_cells_is_read_and_carried_out(firer, low, high, target, result):
    table = opening("learning").rules.setting.table
    assert {table.result(firer, n, target) for n in range(low, high + 1)} == {result}
    match = exchange(firer, min(low, high, key=abs), target)
    assert match.damage("BW1") == {"hit": 4, "hit+1": 5, "hit+2": 6}.get(result, 0)
    assert (match.at("BW1") != "Umma") == (result == "escapes")


def test_a_dodging_firer_hits_an_attacker_only_from_minus_one_to_plus_two():
    hits = [n for n in range(-4, 6) if exchange("dodge", n, "attack").damage("BW1")]
    assert hits == [-1, 0, 1, 2]


def test_the_rulebooks_examples():
    ships = "RW1 PD9 B2, BW1 PD9"
    assert battle(ships).round("RW1 dodge d3 b2", "BW1 attack d2").damage("BW1") == 2
    assert battle(ships).round("RW1 attack d2 b2", "BW1 dodge d4").damage("BW1") == 0


@pytest.mark.parametrize("tactic", ["attack", "dodge", "retreat"])
def test_a_missile_attacks_at_its_own_speed_whatever_its_ship_does(tactic):
    match = battle("RW1 PD9 T1 M3, BW1 PD9")
    match.round(f"RW1 {tactic} drive 8 missiles 3 at BW1", "BW1 attack drive 2")
    assert match.damage("BW1") == 4
