"""Each rule of the method, with loaded dice."""

from collections import Counter

import pytest

from grognard.workshop.dungeon import arrivals
from grognard.workshop.dungeon.colony import Colony
from grognard.workshop.dungeon.parties import Factions, Party, outcome
from grognard.workshop.dungeon.rolls import Rolls
from grognard.workshop.dungeon.site import Site
from grognard.workshop.dungeon.walking import Walk
from tests.workshop.dungeon.samples import CHAIN, monsters, plan

MONSTERS = monsters()
CROSSROADS = "..#.#\n....#\n###.#\nE......\n###.#\n###.#"
ROOMY = "\n".join(["#" * 24] * 8 + CHAIN.splitlines()[1:] + ["#" * 24] * 8)


class Loaded(Rolls):
    """Sixes, once the given throws of a six-sided die are spent."""

    def __init__(self, *throws):
        super().__init__("loaded", "")
        self.throws = list(throws)

    def roll(self, sides=6):
        if sides != 6:
            return super().roll(sides)
        return self.throws.pop(0) if self.throws else 6


def colony_of(*throws, text=CHAIN):
    return Colony(plan(text), MONSTERS, Loaded(*throws))


def walker(colony, heads, name, motive="lair"):
    party = colony.muster({MONSTERS.kind(name): heads}, motive)
    colony.chronicle.arrived(party, "A")
    return party


def resident(colony, room, heads, name, placed=False):
    party = walker(colony, heads, name)
    party.placed = placed
    colony.move_in(party, room)
    colony.clear_ways(party)
    return party


def test_at_a_fresh_crossroads_it_goes_straight_on_three_times_in_five():
    site, rolls, ends = Site.of(plan(CROSSROADS)), Rolls("1", ""), Counter()
    for _ in range(6000):
        walk = Walk(site, rolls, (3, 3), (1, 0))
        walk.go_on()
        ends[walk.square] += 1 / 6000
    assert ends == pytest.approx({(6, 3): 0.6, (3, 1): 0.2, (3, 5): 0.2}, abs=0.02)


def test_a_way_already_taken_has_half_the_weight():
    site, rolls, ends = Site.of(plan(CROSSROADS)), Rolls("2", ""), Counter()
    for _ in range(6000):
        walk = Walk(site, rolls, (0, 3))
        for _ in range(3):
            walk.go_on()
        if walk.heading == (-1, 0):  # back from the dead end that lay straight on
            walk.go_on()
            ends[walk.square] += 1
    assert ends[0, 3] / ends.total() == pytest.approx(3 / 7, abs=0.03)
    assert (6, 3) not in ends


def test_motives_follow_the_table_unless_the_kind_prefers_one():
    rolls = Rolls("3", "")
    elves, wolves = (
        Counter(arrivals.motive_of(MONSTERS.kind(name), rolls) for _ in range(6000))
        for name in ("elf", "wolf")
    )
    table = {"lair": 2000, "water": 500, "food": 500, "prey": 1000, "treasure": 1000}
    assert elves == pytest.approx(table | {"refuge": 1000}, abs=120)
    assert wolves["prey"] == pytest.approx(4333, abs=120)


@pytest.mark.parametrize(
    ("motive", "heads", "key", "throw", "rooms"),
    [
        ("lair", 9, "", 3, [1, 2, 3, 4]),
        ("lair", 9, "", 4, [4]),
        ("lair", 10, "", 1, []),
        ("water", 1, "1: water", 1, [1, 2]),
        ("food", 1, "3: food\n1: water", 1, [2, 3, 4]),
        ("treasure", 1, "2: treasure", 1, [2]),
        ("refuge", 1, "", 1, [3, 4]),
        ("prey", 1, "", 1, []),
    ],
)
def test_which_empty_rooms_satisfy_a_motive(motive, heads, key, throw, rooms):
    def settles(room):
        colony = colony_of(throw, text=CHAIN + key)
        return arrivals.enter(colony, walker(colony, heads, "orc", motive), room) == "stop"

    assert list(filter(settles, range(1, 5))) == rooms


@pytest.mark.parametrize(
    ("name", "heads", "deeds"),
    [
        ("wolf", 4, "merged merged merged passed passed passed"),
        ("wolf", 5, "passed passed passed passed passed passed"),
        ("bear", 1, "fought repelled repelled passed passed passed"),
        ("elf", 1, "fought fought fought fought fought fought"),
    ],
)
def test_the_meeting_table(name, heads, deeds):
    def deed(throw):
        colony = colony_of(throw)
        resident(colony, 2, 5, "orc")
        arrivals.enter(colony, walker(colony, heads, name), 2)
        return colony.chronicle.events[2].deed

    assert list(map(deed, range(1, 7))) == deeds.split()


@pytest.mark.parametrize(
    ("motive", "orcs", "key", "takes"),
    [
        ("prey", 5, "", True),
        ("prey", 6, "", False),
        ("treasure", 5, "2: treasure", True),
        ("treasure", 5, "", False),
    ],
)
def test_seekers_fight_neutrals_who_have_what_they_want(motive, orcs, key, takes):
    colony = colony_of(6, 6, 1, text=CHAIN + key)
    resident(colony, 2, orcs, "orc")
    bear = walker(colony, 1, "bear", motive)
    arrivals.enter(colony, bear, 2)
    assert (colony.residents[2] is bear) == takes


@pytest.mark.parametrize(
    ("attackers", "throws", "result"),
    [
        (10, (3, 2), ("resident", 5, 5)),  # 30 to 30
        (10, (4, 2), ("attacker", 3, 5)),  # 40 to 30
        (10, (6, 2), ("attacker", 2, 10)),  # 60 to 30
        (7, (5, 3), ("resident", 3, 4)),  # 35 to 45
        (1, (1, 1), ("resident", 0, 1)),
    ],
)
def test_a_fight(attackers, throws, result):
    orc = MONSTERS.kind("orc")
    attacker, defender = Party(1, {orc: attackers}, "lair"), Party(2, {orc: 10}, "lair")
    winner, _, *losses = outcome(attacker, throws[0], defender, throws[1])
    assert ("attacker" if winner is attacker else "resident", *losses) == result


def test_the_winner_takes_the_treasure_the_dead_remain_and_the_rest_seek_refuge():
    colony = colony_of(4, 4, text=CHAIN + "2: treasure")
    orcs, elves = resident(colony, 2, 5, "orc"), walker(colony, 5, "elf")
    assert colony.fight(elves, orcs)
    assert (elves.hoards, orcs.motive, list(colony.fugitives)) == ([2], "refuge", [(orcs, 2)])
    room = colony.final_rooms()[1]
    assert {band.kind: band.heads for band in room.remains} == {"elf": 1, "orc": 3}
    assert room.tags == ()


def test_one_feud_makes_mixed_groups_hostile():
    between = Factions(MONSTERS).between
    assert between({"Horde", "Wolves"}, {"Moles"}) == "hostile"
    assert between({"Horde"}, {"Moles"}) == "neutral"
    assert between({"Horde"}, {"Horde", "Wolves"}) == "friendly"


def test_after_twenty_choices_it_wants_a_lair_and_after_forty_it_leaves(monkeypatch):
    colony, motives = colony_of(), []
    party, go_on = walker(colony, 10, "orc", "prey"), Walk.go_on
    monkeypatch.setattr(Walk, "go_on", lambda walk: (motives.append(party.motive), go_on(walk)))
    arrivals.wander(colony, party, (0, 2))
    assert motives == ["prey"] * 20 + ["lair"] * 20
    assert colony.chronicle.events[-1].deed == "left"


@pytest.mark.parametrize(
    ("heads", "throw", "after"), [(3, 2, 4), (3, 3, 3), (20, 1, 22), (24, 1, 25)]
)
def test_growth(heads, throw, after):
    colony = colony_of(throw, text="E.....\n" + "#.....\n" * 4)
    orcs = resident(colony, 1, heads, "orc")
    colony.pass_season()
    assert orcs.heads == after


def test_only_diggers_in_a_full_room_dig_and_half_move_in():
    colony = colony_of(6, 6, 6, 1, text=ROOMY)
    for room, heads, name in ((1, 9, "orc"), (2, 8, "mole"), (4, 9, "mole")):
        resident(colony, room, heads, name)
    colony.pass_season()
    assert {room: each.heads for room, each in colony.residents.items()} == {1: 9, 2: 8, 4: 5, 5: 4}
    assert colony.rooms[5].dug_by == "moles"


def test_a_group_that_is_cut_off_digs_a_way_round_if_it_can():
    colony = colony_of(text=ROOMY)
    resident(colony, 4, 3, "mole")
    resident(colony, 2, 3, "elf")
    assert [event.deed for event in colony.chronicle.events[2:]] == ["trapped", "dug"]
    assert [group.way_out for group in colony.final_groups()] == [(1,), (1,)]


@pytest.mark.parametrize("name", ["mole", "orc"])
def test_otherwise_it_fights_the_blocker(name):
    colony = colony_of(6, 1)
    trapped = resident(colony, 4, 9, name)
    resident(colony, 2, 3, "elf")
    assert colony.residents == {4: trapped}


def test_nobody_settles_or_merges_across_the_path_of_the_placed():
    colony = colony_of(1, 1)
    resident(colony, 4, 1, "mole", placed=True)
    resident(colony, 1, 1, "orc")
    assert arrivals.enter(colony, walker(colony, 2, "elf"), 2) == "on"
    assert arrivals.enter(colony, walker(colony, 2, "wolf"), 1) == "on"
    assert [event.deed for event in colony.chronicle.events[3::2]] == ["barred", "passed"]
