"""WarpWar as a scene: what is drawn, and what the forms offer."""

from dataclasses import replace
from itertools import combinations

import pytest

import grognard
from grognard.games.warpwar.game import GAME
from grognard.games.warpwar.starmap import MapData, StarMap
from grognard.games.warpwar.table import star_chart
from grognard.kit import conformance, scene_text, svg
from grognard.kit.scene import Budget, Table, Track
from grognard.kit.table_game import scene_of


def played(scenario, *actions, **options):
    """Each action is for the first seat that is to move."""
    match = grognard.new_match("warpwar", scenario, options, seed=1)
    for action in actions:
        match.play(match.to_move[0], action)
    return match


def stand(*actions, **options):
    return played("eldon", "muster Monitor and guns", "end", *actions, **options)


def battle(red, blue, *actions):
    """At Khafa, with red to give his orders."""
    builds = [f"build {design}" for design in red], [f"build {design}" for design in blue]
    match = played("basic", "home south", *builds[0], "end", "move RW1 Khafa", "end")
    while match.phase != "build":
        match.play("red", "end")
    for action in (*builds[1], "end", "move BW1 Khafa", "end", *actions):
        match.play(match.to_move[0], action)
    return match


def forms(match, seat, button):
    return [choice for choice in scene_of(match, seat).choices if choice.button == button]


def ticks(match, spot):
    widgets = (w for panel in scene_of(match, "eldon").panels for w in panel.widgets)
    return next(w.boxes for w in widgets if isinstance(w, Track) and w.spot == spot)


@pytest.mark.parametrize(
    "order",
    ["RW1 dodge drive 3 beam 2 at BW1 screen 1", "RW1 retreat drive 1 missiles 2x4,11 at BW1"],
)
def test_a_form_opens_with_the_order_that_stands(order):
    red = "warpship pd 8 beam 3 screen 2 tubes 3 missiles 9"
    match = battle([red], ["warpship pd 9 beam 1"], order)
    assert match.preview("red", forms(match, "red", "RW1")[0].example())["action"] == order


def test_the_grid_reads_the_combat_table_for_every_answer():
    match = battle(["Cruiser"], ["Cruiser"])
    grid = match.preview("red", "RW1 attack drive 4 beam 4")["grid"]
    assert scene_text.grid_lines(grid)[1:] == [
        "Drive    0  1  2  3  4  5  6  7  8  9",
        "Attack   .  .  5  6  6  4  4  .  .  .",
        "Dodge    4  4  5  .  .  .  .  .  .  .",
        "Retreat  4  4  .  .  .  ↗  ↗  ↗  ↗  ↗",
    ]


def test_an_enemy_is_drawn_only_as_far_as_it_has_shown():
    orders = "RW1 dodge drive 8", "ready", "BW1 attack drive 2 beam 1", "ready"
    match = battle(["Cruiser"], ["Dreadnought"], *orders)
    scene = scene_of(match, "red")
    assert [piece.factors for piece in scene.pieces if piece.id == "BW1"] == ["3·1·0?"]
    assert "19" not in scene_text.describe(scene)
    match.resign("red")
    assert "Power 19/19" in scene_text.describe(scene_of(match, "red"))


def test_a_ship_that_gets_away_chooses_its_hex_on_the_map():
    orders = "RW1 retreat drive 8", "ready", "BW1 attack drive 0 beam 1", "ready"
    match = battle(["Cruiser"], ["Cruiser"], *orders)
    (escape,) = (choice for choice in scene_of(match, "red").choices if choice.path)
    assert set(escape.path[0]) == {"1212", "1213", "1312", "1314", "1413", "1414"}
    assert not scene_of(match, "blue").chart.cell_shape


def test_the_sheet_shows_where_damage_would_fall_and_a_click_moves_a_point():
    match = stand("ready")
    assert ticks(match, "E1-screen").count("threatened") == 4
    (click,) = (c for c in scene_of(match, "eldon").choices if c.path == (("E1-pd",),))
    match.play("eldon", click.action)
    assert ticks(match, "E1-pd")[-1] == "struck"
    assert ticks(match, "E1-screen").count("threatened") == 3


def test_the_paper_kchul_have_a_colour_and_the_seats_of_a_match_keep_theirs():
    assert "no-side" not in svg.piece_layer(scene_of(stand(), None))
    match = played("eldon-match")
    assert match.to_move == ("red",)
    match.play("red", "muster Monitor")
    scene = scene_of(match, "red")
    assert (scene.title, scene.pieces[0].seat) == ("Kchul · strategic turn 1", "red")


def test_no_counter_of_a_stack_covers_another():
    match = played("basic", "home south", *["build systemship pd 1"] * 23)
    places = [piece.place for piece in scene_of(match, "red").pieces]
    assert len(places) == 23
    for (x, y, scale), (other_x, other_y, _) in combinations(places, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= 40 * scale


def test_a_star_name_stays_text_and_stays_on_the_board():
    name = "<b>Gliese 832 & Lacaille 9352 Companion"
    stars = StarMap(MapData(3, 3, 12, {name: "0104", "Sol": "0505"}, (), (name,), ("Sol",)), 1)
    chart = star_chart.chart(stars)
    caption = star_chart.star_name(stars, "0104", 0)
    assert caption.x - 0.25 * caption.size * len(name) > chart.box[0]
    picture = svg.picture(replace(GAME.cover(), chart=chart, pieces=(), captions=(caption,)))
    assert "<b>" not in picture


def test_the_verdict_comes_with_the_place_of_this_game_among_the_best():
    match = stand("ready", "ready", last_turn=1)
    setting = match.rules.setting
    setting.from_shelf = {"best": [17, 1]}
    (table,) = scene_of(match, "eldon").panels[0].widgets
    assert isinstance(table, Table)
    assert [row[:2] for row in table.rows] == [("1", "17"), ("2", "1"), ("3", "1")]
    assert table.rows[2][2] == "this game"


def test_conformance_finds_a_budget_that_lets_too_much_through(monkeypatch):
    honest = GAME.scene

    def generous(rules, view):
        scene = honest(rules, view)
        choices = [
            replace(c, budgets=tuple(Budget(b.label, 999, b.prices) for b in c.budgets))
            for c in scene.choices
        ]
        return replace(scene, choices=tuple(choices))

    monkeypatch.setattr(GAME, "scene", generous)
    with pytest.raises(conformance.NonconformingGame, match="budgets allow"):
        conformance.check("warpwar", "eldon", {}, every=1)
