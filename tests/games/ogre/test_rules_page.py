"""The rules page says what the data and the notation say."""

import re
from importlib.resources import files

import pytest
from markdown_it import MarkdownIt

from grognard.games.ogre import notation
from grognard.games.ogre.game import GAME
from tests.games.ogre.positions import opening, position

PAGE = (files("grognard.games.ogre") / "rules.md").read_text(encoding="utf-8")
DATA = opening().rules.setting.data


def table(first_heading):
    """The headings and rows of the table whose first column has this heading."""
    (found,) = re.findall(rf"^\| {first_heading} \|.*?(?=\n\n|\Z)", PAGE, re.MULTILINE | re.DOTALL)
    headings, _, *rows = (
        [cell.strip() for cell in line.strip("|").split("|")] for line in found.splitlines()
    )
    return headings, rows


def cells(*values):
    return [str(value) for value in values]


def examples(text):
    return re.findall("`([^`]+)`", text)


def test_the_page_is_plain_commonmark_with_no_links():
    blocks = MarkdownIt().enable("table").parse(PAGE)
    kinds = {token.type for block in blocks for token in (block, *(block.children or ()))}
    assert PAGE.startswith("# Ogre\n")
    assert not kinds & {"html_block", "html_inline", "link_open", "image"}


def test_the_table_of_units():
    assert [[name.lower(), *rest] for name, *rest in table("Unit")[1]] == [
        cells(
            unit.name.lower(),
            f"`{code}`",
            unit.attack,
            unit.range,
            unit.defence,
            f"{unit.move}, then {unit.second_move}" if unit.second_move else unit.move,
            unit.cost or "",
            unit.ram_damage or "",
        )
        for code, unit in DATA.units.items()
    ]


def test_the_table_of_weapons():
    assert table("Weapon")[1] == [
        cells(weapon.name.capitalize(), f"`{code}`", weapon.attack, weapon.range, weapon.defence)
        for code, weapon in DATA.weapons.items()
    ]


def test_the_table_of_marks():
    assert table("Mark")[1] == [
        cells(
            name,
            *(mark.weapons.get(code, 0) for code in DATA.weapons),
            *(mark.treads, mark.move, mark.size, mark.ram_dice),
        )
        for name, mark in DATA.marks.items()
    ]


def test_the_combat_table():
    headings, rows = table("Die")
    assert tuple(headings[1:]) == DATA.combat.columns
    assert rows == [cells(die, *row) for die, row in enumerate(DATA.combat.rows, 1)]


def test_the_table_of_scenarios():
    expected = []
    for name in GAME.scenarios:
        data = opening(name).rules.setting.data
        force = data.defender
        figures = force.armour, force.squads, force.central_strength, data.victory.complete_strength
        marks = (f"Mark {mark}" if mark else "" for mark in (data.attacker.mark, force.mark))
        expected.append(cells(f"`{name}`", *marks, *(figure or "" for figure in figures)))
    assert table("Scenario")[1] == expected


def test_every_option_and_every_bot_is_described():
    assert {row[0] for row in table("Option")[1]} == {f"`{n}`" for n in opening().terms.options}
    assert set(GAME.bots) <= set(examples(PAGE))


def test_the_craters():
    listed = re.search(r"craters are at ([0-9,and \n]+)", PAGE)[1]
    assert tuple(re.findall(r"\d{4}", listed)) == DATA.map.craters


def setting_up():
    match = opening("ogre-defending")
    match.do("deploy cp 0801, ogre 0802, hvy 0805, 2 inf 0806")
    return match


BATTLE = "ogre 0820, hvy 0818, hvy 0822, msl 0816, gev 0718, 3 inf 0819, inf 0919"
# An example in each table must be legal at one of these moments.
MOMENTS = {
    "Setting up": [setting_up(), opening(), opening("duel"), opening("hidden-duel")],
    "Moving": [position(BATTLE, f"{side} movement") for side in ("attacker", "defender")]
    + [position("ogre 0822")],
    "Firing": [position(BATTLE, f"{side} fire") for side in ("attacker", "defender")],
}


@pytest.mark.parametrize(
    ("heading", "example"),
    [
        (heading, each)
        for heading in MOMENTS
        for row in table(heading)[1]
        for each in examples(row[0])
    ],
)
def test_each_typed_example_is_a_legal_action(heading, example):
    previews = [match.peek(example) for match in MOMENTS[heading]]
    assert any(preview["legal"] for preview in previews), previews


def test_every_word_of_the_notation_is_listed():
    section = PAGE.split("## Typing actions")[1].split("\n## ")[0]
    listed = {example.split()[0] for example in examples(section)}
    words = {*notation._EXAMPLES, *notation._BARE, *notation._SYNONYMS, *notation._FILLERS}
    assert words <= listed
