"""The table, and the rules page."""

import re
from itertools import product

import pytest

import grognard
from grognard.games.rivets.game import GAME
from grognard.kit import scene_text
from grognard.kit.table_game import scene_of
from tests.games.rivets.positions import opening, position

PAGE = " ".join(GAME.rules_page().split())
SETTING = grognard.new_match("rivets", "basic").rules.setting
DATA = SETTING.data


def clicked(match, verb):
    """Every action of a kind that some path of clicks makes, with its tone."""
    return {
        choice.action.format(*spots): choice.tone
        for choice in scene_of(match, match.to_move[0]).choices
        if choice.action.startswith(verb)
        for spots in product(*choice.path)
    }


def test_every_move_can_be_clicked_and_those_with_a_target_are_marked():
    match = position("move", "JB1 0305 >LB, RB1 0602, LB21 0307, BB21 0205")
    moves = clicked(match, "move")
    assert moves.keys() == set(match.offered("move"))
    marked = {move for move, tone in moves.items() if tone == "strike"}
    assert marked == {f"move JB1 {at}" for at in SETTING.map.neighbours["0307"]}


@pytest.mark.parametrize("verb", ["shell", "launch"])
def test_every_shot_can_be_clicked(verb):
    match = position("combat", "DB1 0715, LB21 0603, DB21 0605")
    assert clicked(match, verb).keys() == set(match.offered(verb)) != set()


def test_a_counter_shows_its_program_only_to_those_who_know_it():
    match = position("move", "BB1 0305 >JB, TB1 0306")
    for seat, prey in (("red", "JB"), ("blue", "?"), (None, "?")):
        factors = {piece.id: piece.factors for piece in scene_of(match, seat).pieces}
        assert (factors["BB1"], factors["TB1"]) == (f"5\u203a{prey}", "1\u203aany")


def test_the_text_map_shows_units_and_terrain():
    text = scene_text.map_text(scene_of(position("move", "BB1 0305, LB21 0310"), "red"))
    assert all(sign in text for sign in ("BB1", "LB21", "RC", "BC", "^^^", "~~~"))


def test_reprogramming_is_offered_once_it_could_matter():
    def buttons(units, turn):
        return [
            choice.button for choice in scene_of(position("move", units, turn=turn), "red").choices
        ]

    assert "Reprogram" not in buttons("JB1 0305", 4)
    assert "Reprogram" in buttons("JB1 0602", 4)
    assert "Reprogram" in buttons("JB1 0305", 5)


def test_the_table_closes_in_on_a_fight_without_giving_it_away():
    match = position("combat", "JB1 0306, JB21 0307, TB21 1321")
    assert {"0306", "0307"} < set(scene_of(match, "red").focus)
    assert "1321" not in scene_of(match, "red").focus
    assert scene_of(match, "blue").focus == ()


def test_a_retreat_is_headed_with_the_side_that_makes_it():
    match = position("combat", "JB1 0306, JB21 0307").do("attack JB21 with JB1", dice=[4])
    assert scene_of(match, "blue").title.endswith("Blue's retreat")
    assert clicked(match, "retreat").keys() == set(match.offered(""))


def row(*cells):
    words = ({True: "yes", False: "no"}[c] if isinstance(c, bool) else str(c) for c in cells)
    return f"| {' | '.join(words)} |"


def test_the_rules_pages_tables_agree_with_the_data():
    house, missiles = DATA.house, DATA.missiles
    rows = [row(k, b.name, b.strength, b.move, b.counters) for k, b in DATA.boppers.items()]
    for scenario in GAME.scenarios.values():
        keys = ("points", "home", "dive_boppers", "neutral", "build_from")
        rows.append(row(scenario.title, *(scenario.data[key] for key in keys)))
        assert scenario.data["house"] == GAME.scenarios["basic"].data["house"]
    for sign, t in DATA.terrain.items():
        costs = (t.cost or "barred", t.light_cost or "barred")
        rows.append(row(t.name, f"`{sign}`", *costs, f"\u00d7{t.defence}"))
    rows.append(row("Die", *DATA.combat.columns))
    rows += [row(die, *results) for die, results in enumerate(DATA.combat.rows, 1)]
    for name, g in DATA.complexes.items():
        control, income = g.integrity * house.control, g.integrity // house.integrity_per_point
        rows.append(row(name, g.integrity, control, income, g.gun, g.missiles))
    for name in ("air_to_ground", "anti_aircraft", "anti_missile"):
        kind = getattr(missiles, name)
        rows.append(row(name.replace("_", "-"), kind.range, kind.hits_on))
    assert [each for each in rows if each not in PAGE] == []


def test_the_rules_page_gives_every_house_number():
    phrases = {
        "assault_on": "on {} or more does damage",
        "guard_bonus": "adds {} to the roll needed",
        "backlash": "its home complex {} integrity",
        "control": "control factor is {} for each point",
        "integrity_per_point": "a build point for every {}.",
        "store": "stores up to {} points",
        "dive_defence": "defends with {} anywhere",
        "deploy_within": "within {} hexes of it",
        "opening_move": "have {}% of their move",
        "reprogram_from": "first program until turn {},",
        "last_turn": "after turn {} the home",
    }
    wanted = [phrases[key].format(number) for key, number in vars(DATA.house).items()]
    wanted += [
        f"carries {DATA.missiles.carried} missiles",
        f"does {DATA.missiles.damage} damage",
        f"flies {DATA.missiles.speed} hexes",
        f"complex at {' or '.join(DATA.map.neutral)}",
    ]
    assert [each for each in wanted if each not in PAGE] == []


def test_the_rules_pages_actions_are_written_as_the_referee_writes_them():
    match = grognard.new_match("rivets", "basic")
    view = match.rules.view(opening().state, "red")
    examples = re.findall(r"^\| `(.+?)` \|", GAME.rules_page(), re.M)
    actions = [match.rules.parse(view, text) for text in examples]
    assert list(map(str, actions)) == examples
    assert len(set(map(type, actions))) == 14
