"""The rules page says what the data and the notation say."""

import re
from functools import cache
from importlib.resources import files

import pytest
from markdown_it import MarkdownIt

from grognard.games.warpwar.game import GAME
from tests.games.warpwar.positions import battle, opening, position, siege

PAGE = (files("grognard.games.warpwar") / "rules.md").read_text(encoding="utf-8")
DATA = opening("eldon").rules.setting.data


def table(first_heading):
    """The rows of the table whose first column has this heading."""
    (found,) = re.findall(rf"^\| {first_heading} \|.*?(?=\n\n|\Z)", PAGE, re.MULTILINE | re.DOTALL)
    lines = found.splitlines()[2:]
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]


def examples(text):
    return re.findall("`([^`]+)`", text)


def entry(arrival):
    return " ".join(arrival.ships) + f" + {arrival.repair} RP" * bool(arrival.repair)


def test_the_page_is_plain_commonmark_with_no_links_and_has_its_rulings():
    blocks = MarkdownIt().enable("table").parse(PAGE)
    kinds = {token.type for block in blocks for token in (block, *(block.children or ()))}
    assert PAGE.startswith("# WarpWar\n")
    assert "\n## Our rulings\n" in PAGE
    assert not kinds & {"html_block", "html_inline", "link_open", "image"}


def test_the_combat_table():
    rows = table("Firer")
    assert len(rows) == 14
    for firer, differences, *results in rows:
        for difference in map(int, re.findall(r"[-+]?\d", differences)):
            against = ("attack", "dodge", "retreat")
            assert [DATA.combat.result(firer, difference, each) for each in against] == results


def test_the_worked_example():
    match = battle("RW1 PD7 B3, BW1 PD5 S3").round("RW1 attack d4 b3", "BW1 dodge d2 s3")
    assert match.damage("BW1") == 1


def test_the_table_of_scenarios():
    for name, *figures, _ in table("Scenario"):
        terms = opening(name.strip("`")).rules.setting.campaign
        expected = terms.points, terms.income, terms.bases, terms.to_win, terms.last_turn
        assert tuple(map(int, figures)) == expected


def test_the_kchul_ships():
    assert {name: [int(n or 0) for n in figures] for name, *figures in table("Ship")} == {
        name: [*list(parts)[:5], parts.points] for name, parts in DATA.computer.ships.items()
    }


def test_the_chart_and_its_corrections():
    computer = DATA.computer
    assert {
        f"{first}{second}": text
        for first, *row in table("First die")
        for second, text in enumerate(row, 1)
    } == {throw: entry(arrival) for throw, arrival in computer.chart.items()}
    totals = {
        throw: arrival.repair + sum(computer.ships[name].points for name in arrival.ships)
        for throw, arrival in computer.chart.items()
    }
    assert table("Dice") == [
        [", ".join(throw), str(totals[throw]), entry(arrival)]
        for throw, arrival in sorted(computer.corrections.items())
    ]


def test_the_verdicts():
    assert [(int(turns.split()[0]), level.lower()) for turns, level in table("Battle turns")] == [
        (verdict.from_turn, verdict.level.lower()) for verdict in DATA.siege.verdicts
    ]


def test_every_scenario_option_and_bot_is_described():
    assert {row[0].strip("`") for row in table("Option")} == set(opening("eldon").terms.options)
    assert {*GAME.scenarios, *GAME.bots} <= set(examples(PAGE))


@cache
def moments():
    ships = "RW1 PD9 B3 S2 T3 M9 SR2, RW2 PD9, RS1 PD2 B1 on RW1, RS2 PD3"
    return [
        opening("advanced"),
        opening("eldon"),
        opening("eldon-match").do("end", "end", "muster missile boats", "end", "end"),
        position("RW1 PD1 of PD5 at Ur", "build", points=20),
        position(ships),
        battle("RW1 PD1, BW1 PD1, RW2 PD1 at Ur, BW2 PD1 at Ur"),
        battle(f"{ships}, BW1 PD9"),
        battle(f"{ships}, BW1 PD9 T1 M1").ready("RW1 retreat", "BW1 dodge missiles 3 at RW1"),
        siege("E1 PD9 B1, K1 PD9", 17, alone=True, hidden=(3, 2), missiles=9, ramming=True),
    ]


@pytest.mark.parametrize(
    "example",
    [
        each
        for heading in ("Building", "Moving", "Fighting")
        for row in table(heading)
        for each in examples(row[0])
    ],
)
def test_each_typed_example_is_a_legal_action(example):
    previews = [match.preview(match.to_move[0], example) for match in moments()]
    assert any(preview["legal"] for preview in previews), previews


def test_every_verb_that_a_refusal_names_has_an_example():
    verbs = re.search("one of (.*), but", opening("eldon").refusal("xyzzy"))[1].split(", ")
    assert set(verbs) <= {example.split()[0] for example in examples(PAGE)}
