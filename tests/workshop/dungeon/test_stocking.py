"""What holds of every stocked dungeon."""

import hashlib
import json
import math
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from grognard.engine.codec import decode
from grognard.engine.errors import GrognardError
from grognard.workshop.dungeon import Dungeon, builder, formats, key, render, stock
from grognard.workshop.dungeon.colony import Colony
from grognard.workshop.dungeon.model import Band
from grognard.workshop.dungeon.site import Site
from tests.workshop.dungeon.checker import cut_off
from tests.workshop.dungeon.samples import CHAIN, MINE, monsters, plan

TABLE = monsters()


def crowded(seeds):
    """Full dungeons with few ways out, where being cut off is common."""
    for seed in seeds:
        place = {seed % 4 + 1: "2 orcs"} if seed % 3 == 0 else None
        yield stock(plan(CHAIN), TABLE, seed=seed, fill=100, residents=place)
        yield stock(None, TABLE, seed=seed, rooms=8 + seed % 8, fill=90, residents=place)


def check(dungeon):
    assert cut_off(dungeon) == [], dungeon.seed
    assert all(band.heads > 0 for group in dungeon.groups for band in group.bands)
    placed = [(group.room, group.bands) for group in dungeon.groups if group.placed]
    assert placed == [(each.room, (Band("orc", 2),)) for each in dungeon.built.placements]
    # What was dug reads back as the same rooms, so no tunnel has broken through a wall.
    redrawn = plan("\n".join(dungeon.plan.rows))
    floors = [sorted(sorted(r.squares) for r in each.rooms) for each in (redrawn, dungeon.plan)]
    assert floors[0] == floors[1], dungeon.seed
    hoards = [hoard for room in dungeon.plan.rooms for hoard in room.hoards]
    assert len(hoards) == len(set(hoards))


def test_no_group_is_left_whose_only_way_out_leads_through_its_enemies():
    deeds = Counter()
    for dungeon in crowded(range(30)):
        check(dungeon)
        deeds.update(event.deed for event in dungeon.history)
    assert min(deeds[deed] for deed in ("trapped", "dug", "barred", "merged", "left")) >= 5


@pytest.mark.slow
def test_nor_in_many_more():
    for dungeon in crowded(range(30, 400)):
        check(dungeon)
    for seed in range(40):
        check(stock(seed=seed, rooms=60, fill=70))


def test_the_checker_notices_when_the_rule_is_left_out(monkeypatch):
    monkeypatch.setattr(Colony, "clear_ways", lambda *_: None)
    assert any(map(cut_off, crowded(range(5))))


def test_it_stops_at_a_third_or_after_five_arrivals_a_room():
    usual = stock(seed=1)
    assert (len(usual.built.rooms), usual.wanted) == (30, 10)
    assert len(usual.groups) in (10, 11)
    hopeless = stock(
        plan(CHAIN), monsters("name,number,power,motives\nox,50,1,lair"), seed=1, fill=100
    )
    assert hopeless.arrivals == 20
    assert "short of the 4 asked for" in key.summary(hopeless)


@pytest.mark.parametrize(("rooms", "season"), [(50, 5), (51, 10)])
def test_a_season_follows_five_arrivals_for_every_fifty_rooms(rooms, season):
    ends = [e.arrival for e in stock(seed=4, rooms=rooms).history if e.deed == "rested"]
    assert math.gcd(*ends) == season


def test_a_seed_gives_the_same_files_on_every_machine():
    dungeon = stock(seed=1981)
    text = "".join(render(dungeon, form) for form in ("json", "svg", "txt"))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "5a654292a5d01b86"
    assert stock(seed=1982).plan.rows != dungeon.plan.rows


def test_the_map_and_table_that_it_writes_give_the_same_dungeon_again():
    for seed in range(5):
        first = stock(seed=seed, residents={3: "2 sootbacks"})
        again = stock(plan(render(first, "map")), monsters(render(first, "csv")), seed=seed)
        assert again.history == first.history


def test_json_holds_all_of_it():
    dungeon = stock(plan(MINE), TABLE, seed=1)
    assert decode(Dungeon, json.loads(render(dungeon, "json"))["dungeon"]) == dungeon


@pytest.mark.parametrize("rooms", [3, 4, 9, 30, 120])
def test_a_made_map_has_the_rooms_asked_for_and_several_entrances(rooms):
    for seed in range(1 + 60 // rooms):
        made = builder.build(rooms, str(seed))
        assert len(made.rooms) == rooms
        assert len(made.entrances) >= max(2, rooms // 25)


def test_a_made_map_has_loops_dead_ends_and_varied_rooms():
    for seed in "abc":
        made = builder.build(30, seed)
        site = Site.of(made)
        assert sum(map(len, site.links.values())) // 2 - len(site.links) + 1 >= 2
        assert any(len(site.exits[room.number]) == 1 for room in made.rooms)
        assert len({len(room.squares) for room in made.rooms}) >= 10


def test_the_players_map_is_the_same_whatever_the_secrets():
    bare = MINE.replace("S", "#").replace("$", ".").split("2: ")[0]
    bare = re.sub(r"(?m)#[.4*]{5}#$", lambda m: "#######" if m.start() > 95 else m[0], bare)
    one, other = stock(plan(MINE), TABLE, seed=1, fill=0), stock(plan(bare), TABLE, seed=2, fill=0)
    assert (len(one.plan.rooms), len(other.plan.rooms)) == (4, 3)
    for form in formats.PLAYERS_FORMS:
        assert render(one, form, players=True) == render(other, form, players=True)


def test_the_key_tells_who_lives_where_and_the_ways_out():
    entries = key.entries(stock(plan(MINE), TABLE, seed=1, fill=0))
    assert entries[1] == (
        2,
        "Pay office",
        "5 by 3",
        "2 elves",
        "Elves, power 4. They lived here from the first, and their way out leads through room 1 "
        "to entrance A. Treasure lies here.",
        "South, secret door to 4; west, door to the passages.",
    )
    assert entries[2].measure == "4 by 3, water, food"


def test_a_referees_words_stay_text():
    odd = '<b x="1">&'
    table = monsters(f"name,number,power,faction,notes\n{odd}\x1b,2,1,={odd},{odd}")
    dungeon = stock(plan(f"{CHAIN}title: {odd}\n1: {odd}; {odd}"), table, seed=odd, fill=100)
    assert "<b x" not in render(dungeon, "html")
    assert odd in "".join(ElementTree.fromstring(render(dungeon, "svg")).itertext())
    assert "'=" in render(dungeon, "csv")


def test_placed_enemies_that_block_each_other_dig_or_are_refused():
    with pytest.raises(
        GrognardError, match=r"m\.map, line 8: the only way out of room 3 .* room 1"
    ):
        stock(plan(CHAIN + "1: 2 elves\n3: 1d4 moles"), TABLE)
    rock = plan("#################\n" * 4 + CHAIN + "2: 2 elves\n4: 1d4 moles")
    assert cut_off(stock(rock, TABLE, seed=1, fill=0)) == []


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"rooms": 2}, "from 3 to 2,000 rooms"),
        ({"fill": float("nan")}, "from 0 to 100 percent"),
        ({"seed": " "}, "from 1 to 100 characters"),
        ({"plan": plan(CHAIN), "rooms": 5}, "not both"),
        ({"residents": {99: "1 orc"}}, "no room 99"),
        ({"residents": {1: "orcs"}}, "a number and a kind"),
        ({"residents": {1: "3 orks"}}, "no 'orks'. Did you mean orcs"),
        ({"residents": {1: "3 orcs and 1 elf"}}, "enemies cannot share room 1"),
    ],
)
def test_what_cannot_be_done_is_refused(asked, message):
    with pytest.raises(GrognardError, match=message):
        stock(monsters=TABLE, **asked)
