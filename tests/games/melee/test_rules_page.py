"""The rules page says what the data and the notation say."""

import re
from functools import cache
from importlib.resources import files

import pytest
from markdown_it import MarkdownIt

import grognard
from grognard.engine.scenario_file import read_text
from grognard.games.melee import muster, verbs
from grognard.games.melee.game import GAME
from tests.games.melee.positions import (
    MISS,
    ann,
    body,
    duel,
    figure,
    opening,
    position,
    three,
    two,
    zed,
)

PAGE = (files("grognard.games.melee") / "rules.md").read_text(encoding="utf-8")
SCENARIO = PAGE.split("```toml\n")[1].split("```")[0]
DATA = opening(ann(), zed()).rules.setting.data


def table(first_heading):
    """The rows of the table whose first column has this heading."""
    (found,) = re.findall(rf"^\| {first_heading} \|.*?(?=\n\n|\Z)", PAGE, re.MULTILINE | re.DOTALL)
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in found.splitlines()[2:]]


def figures(first_heading, columns):
    return {name.lower(): row[:columns] for name, *row in table(first_heading)}


def kinds(family, *keys):
    return {
        name: [str(getattr(kind, key)) for key in keys]
        for name, kind in DATA.kinds.items()
        if kind.family == family
    }


def test_the_page_is_plain_commonmark_with_no_links_and_has_its_rulings():
    blocks = MarkdownIt().enable("table").parse(PAGE)
    found = {token.type for block in blocks for token in (block, *(block.children or ()))}
    assert PAGE.startswith("# Melee\n")
    assert "\n## Our rulings\n" in PAGE
    assert not found & {"html_block", "html_inline", "link_open", "image"}


def test_the_tables_of_kinds():
    assert figures("Folk", 4) == kinds("folk", "points", "st", "dx", "ma")
    fighting = "ma", "stops", "damage", "hand_to_hand"
    assert figures("Beast", 7) == kinds("beast", "size", "st", "dx", *fighting)
    hive = kinds("hive", "size", "st", "dx", "iq", *fighting, "disrupted")
    hive["myrmidon"][6] = DATA.weapons[DATA.kinds["myrmidon"].weapon].damage
    hive["worker"][6] = hive["spyder"][8] = "none"
    assert figures("Type", 9) == {name: [*row[:8], row[8] or "never"] for name, row in hive.items()}


def test_the_tables_of_arms():
    def row(weapon):
        more = [str(weapon.reload), str(weapon.quicker_at or "never")]
        more = more if weapon.is_missile else ["yes" if weapon.thrown else "no"]
        return [weapon.damage, str(weapon.st or "any"), str(weapon.hands), *more]

    shown = figures("Weapon", 4) | figures("Missile weapon", 5)
    assert shown == {name: row(weapon) for name, weapon in DATA.weapons.items()}
    assert figures("Protection", 3) == {
        name: [str(each.stops), str(each.dx), str(getattr(each, "ma", ""))]
        for name, each in (DATA.armour | DATA.shields).items()
    }


def test_every_option_is_described():
    labels = {o.label for each in GAME.scenarios.values() for o in GAME.options(each.data)}
    assert [label for label in labels if f"**{label}**" not in PAGE] == []


def test_the_scenario_on_the_page_is_played_to_its_end():
    scenario = read_text(GAME, SCENARIO, "mine.toml")
    bots = {"conjurer": "recruit", "lancer": "recruit"}
    match = grognard.new_match("melee", scenario, seed=1, bots=bots)
    assert match.view("conjurer")["figures"]["Oswin"]["mount"] == "Spyder"
    match.advance()
    assert match.outcome


@cache
def moments():
    def aldric(where="F7 n", weapon="club", **more):
        return ann(where, weapon, "Aldric", **more)

    def ruk(where="F6 s", **more):
        return zed(where, "Ruk", st=20, **more)

    far, spyder = ruk("A1 n"), figure("Spyder F7 n", "spyder")
    riding = [spyder, figure("Basic", "basic", mount="Spyder")]
    swarm = [figure("Phlanx F9 n", "phlanx"), figure("Plunge E6 n", "plunge")]
    party = [aldric("", experience=100), ann("", name="Berit")]
    brawl = duel(aldric("F8 n", slung=["dagger"]), ruk("F7 n")).do("grapple Ruk", 1, MISS)
    return [
        opening(party, far, places=3, ready_made=[{"name": "Eskil"}]),
        opening(aldric(), far, places=1),
        opening(aldric(), far).do("end"),
        position([aldric("F7 s"), *swarm, figure("Basic K9 n", "basic")], far),
        position(aldric(posture="prone"), far),
        position([spyder, figure("Basic G7 n", "basic")], far),
        position(riding, far),
        duel(aldric(shield="main-gauche"), [ruk("F6 n"), zed("A1 n", nature="image")]),
        duel(aldric(shield="small shield", slung=["dagger"]), ruk()),
        duel(aldric("F5 n"), ruk("F4 s")),
        duel(aldric(weapon="longbow"), ruk()),
        duel(aldric(weapon="light crossbow", reload=1), far),
        duel(aldric(weapon="spear"), ruk()).do("attack Ruk", three(17)).next_turn().moved(),
        brawl.next_turn().moved(),
        duel(figure("Worker F9 n", "worker"), [far, body("F8", "Aldric")]),
        duel(aldric("F8 n"), ruk("F7 s")).do("attack Ruk; pass", three(9), 1),
        duel(aldric("F9 n", "mace"), riding).do("attack Basic", three(9), two(6)),
    ]


EXAMPLES = [each for row in table("Action") for each in re.findall("`([^`]+)`", row[0])]


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_typed_example_is_a_legal_action(example):
    previews = [match.peek(example) for match in moments()]
    assert any(preview["legal"] for preview in previews), previews


def test_every_verb_has_an_example():
    assert {*verbs.VERBS, *muster.VERBS} <= {example.split()[0] for example in EXAMPLES}
