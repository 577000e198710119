"""Maps and monster tables as people write them, and the command that reads them."""

import json
import re

import pytest
from typer.testing import CliRunner

from grognard.cli import app
from grognard.engine.errors import GrognardError
from grognard.workshop.dungeon import read_map
from tests.workshop.dungeon.samples import CHAIN, MINE, TABLE, monsters, plan


def test_a_map_is_read_with_its_key():
    mine = plan(MINE)
    assert mine.title == "The Old Mine"
    assert [(room.number, len(room.squares), room.tags) for room in mine.rooms] == [
        (1, 15, ()),
        (2, 15, ("treasure",)),
        (3, 12, ("water", "food")),
        (4, 20, ("dark",)),
    ]
    assert (mine.rooms[2].name, mine.rooms[2].notes) == ("Sump", "The ladder is rotten.")
    assert read_map(MINE.replace("\n", " \r\n").encode("utf-16"), name="m.map") == mine


def test_an_alcove_is_part_of_its_room_a_closet_needs_a_number_and_the_rest_are_numbered():
    rooms = plan("#$#####\nE..+1.+..\n#..####..").rooms
    assert [(room.number, len(room.squares)) for room in rooms] == [(1, 2), (2, 5), (3, 4)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "m.map: there is no map here"),
        (CHAIN.replace("E", "#"), "line 3, column 2: the map has no entrance"),
        ("E....", "line 1, column 1: the map has no room"),
        (CHAIN.replace("3", "?"), "line 4, column 11: '?' means nothing"),
        (CHAIN.replace("E", "\tE"), "line 4, column 1: '\\t' means nothing"),
        (CHAIN.replace("3.+", "3.#"), "line 3, column 14: no way leads here"),
        (CHAIN.replace("4.#", "4.+"), "line 4, column 17: a door needs"),
        (CHAIN.replace("4", "2"), "line 4, column 15: there is already a room 2"),
        (CHAIN.replace("4", "0"), "line 4, column 15: a room's number must be"),
        (CHAIN.replace(".4.", "4.5"), "line 4, column 16: this room is already number 4"),
        (CHAIN + "E", "line 7, column 1: this entrance leads nowhere"),
        ("E.$...\n####..", "line 1, column 3: $ belongs in a room"),
        (CHAIN + "\n9: Crypt", "line 8: the map has no room 9"),
        (CHAIN + "1: " + "x" * 81, "line 7: a name may have at most 80"),
        (CHAIN + "." * 801, "line 7, column 1: a map may be at most 800"),
        ("\0\0\0\0", "m.map: this is not a text file"),
    ],
)
def test_a_bad_map_is_refused_with_its_line(text, message):
    with pytest.raises(GrognardError, match=re.escape(message)):
        plan(text)


def test_a_table_is_read_with_its_factions():
    table = monsters()
    assert [kind.plural for kind in table.kinds] == ["orcs", "wolves", "elves", "moles", "bears"]
    assert table.friends == (("Horde", "Wolves"),)
    assert table.enemies == (("Elves", "Horde"), ("Elves", "Moles"), ("Moles", "Wolves"))


def test_a_table_is_read_as_a_spreadsheet_saves_it():
    saved = TABLE.replace("; ", " and ").replace(",", ";").replace("1.5", "1,5")
    saved = saved.replace(";6;", ";6,0E+00;").replace("enemies", "enemies;Move")
    saved = saved.replace("name;", "Monster;").replace("number", "No. appearing")
    assert monsters("Level one;;\n\n" + saved.replace("1d6+2", "1D6 + 2")) == monsters()


def test_a_named_friend_outranks_enmity_to_all():
    table = monsters("name,number,power,friends,enemies\na,2-8,1/2,c,all\nb,1,1\nc,1,1")
    assert (table.friends, table.enemies) == ((("a", "c"),), (("a", "b"),))
    assert (table.kinds[0].number, table.kinds[0].power) == ("1d7+1", 0.5)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("power", "might", "line 1: the headings lack power"),
        ("enemies", "enemys", "line 1: there is no column 'enemys'. Did you mean enemies?"),
        ("plural", "monster", "line 1: two columns give the name"),
        ("2d6+3", "2-Jun", "line 5: the number must be like"),
        ("2d6+3", "99d99", "line 5: the number must be like"),
        ("1.5", "1.500", "line 3: the power must be"),
        ("1.5", "0", "line 3: the power must be"),
        ("orc,,3", "orc,,often", "line 2: the frequency must be"),
        ("yes", "maybe", "line 5: digs must be yes or no"),
        ("prey", "pray", "line 3: There is no motive 'pray'. Did you mean prey?"),
        ("Wolves,Elves", "Wolves,Elfs", "line 2: There is no faction 'elfs'"),
        ("Elves; Wolves", "Moles", "line 5: Moles cannot be its own enemy"),
        ("prey,,", "prey,,orc", "line 3: Wolves and Horde are enemies here, but friends on line 2"),
        ("bear,", "Orc,", "line 6: Orc is already on line 2"),
        ("bear,", ",", "line 6: the monster has no name"),
        ("Elves; Wolves", "Elves, Wolves", "line 5: there are more cells than headings"),
        (TABLE, "name,number,power", "t.csv: the table needs a monster"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(old, new, message):
    with pytest.raises(GrognardError, match=re.escape(message)):
        monsters(TABLE.replace(old, new))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.map").write_text(MINE)
    (tmp_path / "t.csv").write_text(TABLE)
    own = ["dungeon", "--map", "m.map", "--monsters", "t.csv", "--seed", "1"]
    return lambda *more: CliRunner().invoke(app, [*own, *more], catch_exceptions=False).stdout


def test_the_command_prints_and_writes_the_same_dungeon(run, tmp_path):
    printed = run("--place", "1=3 moles")
    run("--place", "1=3 moles", "--output", "a.txt", "--output", "a.HTML", "--players", "p.svg")
    assert (tmp_path / "a.txt").read_text() == printed
    assert "Three moles were in room 1 from the first." in (tmp_path / "a.HTML").read_text("utf-8")
    assert "moles" not in (tmp_path / "p.svg").read_text("utf-8")
    assert json.loads(run("--json"))["key"][1]["residents"] == "2 elves"


@pytest.mark.parametrize(
    "fault",
    [
        ("--output", "m.map"),
        ("--output", "a.pdf"),
        ("--output", "nowhere/a.svg"),
        ("--players", "a.html"),
        ("--players", "a.svg"),
        ("--place", "first=1 orc"),
    ],
)
def test_one_fault_leaves_no_file(run, tmp_path, fault):
    with pytest.raises(GrognardError):
        run("--output", "a.svg", *fault)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.map", "t.csv"]
    assert (tmp_path / "m.map").read_text() == MINE
