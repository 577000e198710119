import csv
import io
from xml.etree import ElementTree

import pytest

import grognard
from grognard.engine.errors import GrognardError
from grognard.workshop.tables import build, ogre_scenario, read, render, study
from tests.workshop.tables import published
from tests.workshop.tables.published import pasted

ODD = """2d6,-2,0,3
2-6,=1+1,1/2,-/1
7,<b>&,"a, ""b""\",Zurück
8 to 12,-,2,'2-Jan
key,Zurück,DR2
no attack,forbidden
above,1/2
above at,+9
"""
DESIGNS = [
    *map(pasted, [*published.ALL, ODD]),
    build("1-4..12-1", 2, "d100", results="double", rows="-9..110", below="forbidden"),
    build("+1..+5", dice="2d6", best="low", no_defence="X", exchange="half"),
    build(columns="6-1", dice="d100"),
]


@pytest.mark.parametrize("kind", ["csv", "json", "toml"])
@pytest.mark.parametrize("design", DESIGNS)
def test_a_table_reads_back_as_it_was_written(design, kind, tmp_path):
    path = tmp_path / f"table.{kind}"
    path.write_text(render(study(design, men=700), kind), "utf-8")
    assert read(path).table == design.table


def test_a_sheet_holds_nothing_that_a_spreadsheet_would_change():
    rows = list(csv.reader(io.StringIO(render(study(pasted(ODD)), "csv").lstrip("\ufeff"))))
    assert rows[:2] == [
        ["Roll", "diff -2", "diff 0", "diff +3"],
        ["2 to 6", "'=1+1", "'1/2", "'-/1"],
    ]
    assert render(study(build()), "csv").startswith("Roll,1 to 2,1 to 1,")


@pytest.mark.parametrize(
    "text",
    [
        "Die,1:02,01:01:00,2:01:00 AM\n1,A1,NE,X\n2,NE,X,X",
        "My table,,\n\n,,1\u20132,1 to 1,2:1+\n,2,NE,X,X\n,1,A1,NE,X\n,Notes follow",
        "Version,2\nDice,1-2,1-1,2-1,Remarks\n1,A1,NE,X,rare\n2,NE,X,X",
        "Roll\t2/1\t1/1\t1/2\n1\tX\tNE\tA1\n2\tX\tX\tNE",
    ],
)
def test_a_sheet_is_read_as_people_leave_it(text):
    table = pasted(text, dice="d2").table
    assert table.columns == ("1-2", "1-1", "2-1")
    assert table.rows == (("A1", "NE", "X"), ("NE", "X", "X"))


def test_differentials_are_read_without_their_plus_signs():
    assert pasted("d2,-1,0,1,2-3,4\n1,X,X,X,X,X\n2,X,X,X,X,X").table.columns[2:] == (
        "+1",
        "+2",
        "+4",
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "t.csv: there is no table"),
        ("d2,1-Jan,1-Feb\n1,X,X\n2,X,X", "line 1: '1-Jan' .* into a date"),
        ("d2,1/1/2026,2/1/2026\n1,X,X\n2,X,X", "line 1: .* into a date"),
        ("d2,46023,46054\n1,X,X\n2,X,X", "line 1: .* into a date"),
        ("d6,1-1,2-1\n3-Jan,X,X\n4-6,X,X", "line 2: .* into a date"),
        ("d2,1-1,2-1\n1,X,X\n2,X,2-Jan", "line 3: .* into a date"),
        ("d2,1-1,2-1\n#N/A,X,X\n2,X,X", "line 2: '#N/A' is neither"),
        ("d2,1,2\n1,X,X\n2,X,X", "line 1: bare numbers"),
        ("d2,²\n1,X\n2,X", "line 1: bare numbers"),
        ("d2,1-1,2-1\n1,X,X\n2,X", "line 3: this row needs 2"),
        ("d6,1-1,2-1\n1-3,X,X\n5-6,X,X", "line 3: a roll of 4 has no row"),
        ("d6,1-1,2-1\n1-3,X,X\n3-6,X,X", "line 3: a roll of 3 has two rows"),
        ("d6,1-1,2-1\n1,X,X\n2,X,X", "line 3: .*d6 also rolls 3"),
        ("Die,1-1,2-1\n4,X,X\n5,X,X", "line 1: which dice"),
        ("d2,1-1,3-1,2-1\n1,X,X,X\n2,X,X,X", "line 1: columns: must rise"),
        ("d2,1-1,2-1\n1,X,X\n2,X,X\nexchange,odd", "line 4: exchange: must be one of"),
        ("d2,1-1,2-1\n1,X,X\n2,X,X\nbelwo,NE", "line 4: 'belwo' is neither"),
        ('[combat]\ncolumns = ["1-1"]\nrows = [\n["X"],\n[]]', r"line 5: combat.rows\[1\]"),
        ('{"columns":\n}', "line 2: not JSON"),
        ('{"table": 3}', "table: must be"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(GrognardError, match=message):
        pasted(text)


@pytest.mark.parametrize("design", DESIGNS)
def test_the_printed_sheet_holds_every_result_as_text(design):
    picture = ElementTree.fromstring(render(study(design, compare=read("ogre"), attack=9), "svg"))
    texts = {each.text for each in picture.iter("{http://www.w3.org/2000/svg}text")}
    assert {code for row in design.table.rows for code in row} <= texts


@pytest.mark.parametrize(
    "design",
    [
        build(dice="2d6", curve=2, rows="0..13", below="forbidden"),
        build("-3..+6", dice="d100", results="DE,DD,NE", best="low", above="DE"),
        build(curve=3),
    ],
)
def test_ogre_is_played_on_a_new_table(design):
    bots = {"attacker": "recruit", "defender": "recruit"}
    match = grognard.new_match("ogre", ogre_scenario(design), seed=1, bots=bots)
    match.advance()
    events = [event for step in match.log(None) for event in step["events"]]
    assert match.outcome
    table = match.rules.setting.combat
    shots = [e for e in events if e["kind"] == "fire" and e["dice"]]
    assert shots
    for shot in shots:
        dice, column = shot["dice"], table.columns.index(shot["odds"])
        assert len(dice) == (2 if table.dice == "2d6" else 1)
        result = table.rows[table.row_of(sum(dice))][column]
        assert result == "D" or (result == "NE") == ("no effect" in shot["text"])


def test_ogre_refuses_what_it_cannot_play():
    with pytest.raises(GrognardError, match=r"cannot play 'AE' \(the attacker is eliminated\)"):
        ogre_scenario(build(results="classic"))
    with pytest.raises(GrognardError, match="for hidden damage, must have one die"):
        ogre_scenario(build(dice="2d6"), "hidden-duel")
    assert ogre_scenario(build("0..+6"), "hidden-duel").data["combat"]["columns"][0] == "0"
