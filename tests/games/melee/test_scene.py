"""Melee's scene: what is drawn, and that what is offered is exactly what is legal."""

import itertools
import random
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import grognard
from grognard.games.melee.game import GAME
from grognard.games.melee.table import stands
from grognard.kit import scene_text, svg
from grognard.kit.table_game import scene_of

OPEN_FLOOR = ["1........", *["........."] * 11, "........2"]
SWORDSMAN = {"name": "Ann", "st": 12, "weapon": "broadsword", "place": "E3", "facing": "south"}
ORC = {"name": "Orc", "kind": "orc", "weapon": "club", "place": "E8", "facing": "north"}


def bout(north, south, **data):
    """With North about to move, and South to follow."""
    arena = GAME.scenarios["arena"]
    sides = [{"name": "north", "figures": north}, {"name": "south", "figures": south}]
    data = {**arena.data, "floor": OPEN_FLOOR, "sides": sides, **data}
    match = grognard.new_match("melee", replace(arena, data=data), seed=1)
    match.play("north", "end")
    (seat,) = match.to_move
    match.play(seat, "first" if seat == "north" else "second")
    return match


def play(match, *actions):
    for action in actions:
        match.play(match.to_move[0], action)
    return scene_of(match, match.to_move[0])


def piece(scene, name):
    return next(each for each in scene.pieces if each.id == name)


def words_on(scene, name):
    return [caption.text for caption in piece(scene, name).figure.captions]


def modes(scene, name):
    own = (each for each in scene.choices if each.path and name in each.path[0])
    return list(dict.fromkeys(each.mode for each in own))


def lit(scene, mode):
    return {at: each.tone for each in scene.choices if each.mode == mode for at in each.path[-1]}


def clickable(choice):
    return (choice.action.format(*spots) for spots in itertools.product(*choice.path))


@pytest.mark.parametrize(
    ("size", "front", "flank", "rear"), [(1, 3, 2, 1), (2, 3, 6, 1), (3, 6, 4, 2)]
)
def test_a_stand_has_a_rim_for_each_part_and_is_shaded_behind(size, front, flank, rear):
    wedges = {m.ink: m.path.count("Z") for m in stands.stand(size, True, False)}
    assert (wedges["flank-shade"], wedges["rear-shade"]) == (flank, rear)

    def sides(marks):
        return {m.ink: m.path.count("M") for m in marks if m.ink in ("front", "flank", "rear")}

    assert sides(stands.stand(size, True, False)) == {"front": front, "flank": flank, "rear": rear}
    assert sides(stands.stand(size, False, False)) == {"rear": front + flank + rear}


def test_every_kind_has_a_drawing_of_its_own_and_a_users_kind_has_one_too():
    kinds = {**GAME.scenarios["arena"].data["kinds"]}
    kinds["ooze"] = {"family": "beast", "st": 9, "dx": 9, "size": 2, "damage": "1d"}
    figures = [{"name": kind.title().replace(" ", ""), "kind": kind} for kind in kinds]
    for each in figures:
        each["facing"] = "north"
    scene = play(bout(figures[:11], figures[11:], kinds=kinds))
    likenesses = {
        tuple(m for m in each.figure.marks if not m.ink.startswith("tag")) for each in scene.pieces
    }
    assert len(likenesses) == len(kinds)
    assert len({each.caption for each in scene.pieces}) == len(kinds)
    assert [len(piece(scene, name).cells) for name in ("Basic", "Ooze", "Gantua")] == [1, 2, 3]
    styles = svg.stylesheet()
    for mark in (mark for each in scene.pieces for mark in each.figure.marks):
        assert f".ink-{mark.ink.split()[0]}" in styles


def test_the_lights_show_how_far_a_figure_can_go_and_still_attack():
    scene = play(bout([SWORDSMAN], [ORC]))
    lights = lit(scene, "Move")
    assert (lights["E6"], lights["E7"], lights["A10"]) == ("primary", "strike", "plain")
    assert piece(scene, "Ann").status == "waiting"
    assert "E7" in scene.overlays[0].zones[0].cells
    assert scene.overlays[0].zones[2].cells == ("E9",)


def test_an_archer_can_still_shoot_only_from_the_next_hex():
    lights = lit(play(bout([{**SWORDSMAN, "weapon": "longbow"}], [ORC])), "Move")
    assert (lights["E4"], lights["E5"], lights["E7"]) == ("primary", "plain", "plain")


def test_options_shrink_as_a_figure_moves_and_turning_never_lights_a_friend():
    friend = {**SWORDSMAN, "name": "Bea", "place": "A9"}
    match = bout([SWORDSMAN, friend], [ORC])
    assert {"Move", "Dodge"} <= set(modes(play(match), "Ann"))
    scene = play(match, "move Ann A10 south")
    assert modes(scene, "Ann")[0] == "Face"
    assert not {"Move", "Dodge", "Defend"} & set(modes(scene, "Ann"))
    assert piece(scene, "Ann").status == ""
    (turn,) = (each for each in scene.choices if each.action.startswith("face Ann"))
    assert "A9" not in turn.path[1]
    assert match.preview("north", "face Ann A8")["action"] == "face Ann north"
    assert "A8" in turn.path[1]


def test_an_attack_is_one_click_and_its_working_is_on_a_button():
    match = bout([{**SWORDSMAN, "armour": "leather"}], [{**ORC, "facing": "south"}])
    scene = play(match, "move Ann E6", "end", "move Orc E7 south", "end")
    while "Ann" not in scene.title:
        scene = play(match, "pass")
    assert [c.action for c in scene.choices if c.path == (("Orc",),)] == ["attack Ann Orc"]
    (note,) = (each.note for each in scene.choices if each.button == "Attack Orc · 91%")
    assert note.startswith("Needing 14 on 3 dice (DX 12, leather -2, rear +4). Damage 2d")
    assert "91%" in words_on(scene, "Orc")
    assert "91%" not in words_on(scene_of(match, "south"), "Orc")


def action_of(match, name):
    scene = play(match, "end", "end")
    while name not in scene.title:
        scene = play(match, "pass")
    return scene


def test_a_shot_that_may_hit_a_friend_is_marked_and_is_not_the_first_offered():
    archer, friend = {**SWORDSMAN, "weapon": "longbow"}, {**SWORDSMAN, "name": "Bea", "place": "E5"}
    other = {**ORC, "name": "Urk", "place": "I11"}
    scene = action_of(bout([archer, friend], [ORC, other]), "Ann")
    assert words_on(scene, "Orc")[-1].endswith("%!")
    assert words_on(scene, "Urk")[-1].endswith("%")
    assert "a friend may be hit" in scene.prompt
    assert [each.action for each in scene.choices if each.key == "a"] == ["shoot Ann Urk"]


def test_one_throw_is_spelled_out_and_the_rest_are_aimed_by_a_click():
    orcs = [{**ORC, "name": f"Orc{n}", "place": f"E{n}"} for n in (6, 8, 10)]
    scene = action_of(bout([{**SWORDSMAN, "weapon": "spear"}], orcs), "Ann")
    best, rest = (each for each in scene.choices if each.action.startswith("throw"))
    assert (best.action, rest.path) == ("throw Ann Orc6", (("Orc6", "Orc8", "Orc10"),))
    assert rest.submit
    assert {"E3", "E10"} <= set(scene.focus)


def test_once_figures_meet_the_view_leaves_out_a_distant_enemy():
    far = {**ORC, "name": "Urk", "place": "I13"}
    assert "I13" in play(bout([SWORDSMAN], [ORC, far])).focus
    assert play(bout([SWORDSMAN], [{**ORC, "place": "E4"}, far])).focus == ("D4", "E3", "E4", "F4")


def test_a_long_name_is_written_whole_and_smaller():
    scene = play(bout([{**SWORDSMAN, "name": "Wolfgangamus"}], [ORC]))
    (long,), (short,) = (piece(scene, name).figure.captions for name in ("Wolfgangamus", "Orc"))
    assert long.text == "Wolfgangamus·12"
    assert long.size < short.size


@pytest.mark.parametrize("light", ["shadow", "darkness"])
def test_gloom_is_on_the_floor_and_on_the_sheets(light):
    scene = play(bout([SWORDSMAN], [ORC], light=light))
    assert f".{scene.chart.ground.split()[-1]})" in svg.stylesheet()
    assert scene.panels[0].subtitle == f"in {light}"


def test_the_cards_say_what_each_survivor_has_earned():
    match = bout([{**SWORDSMAN, "experience": 80}], [{**ORC, "place": "I12"}])
    play(match, "end")
    match.play("south", "leave Orc")
    text = scene_text.describe(scene_of(match, "north"))
    assert "Earns 30 experience, and has 110." in text
    assert "Orc 12/12 (has left) Loses 10 experience." in text


def test_iq_can_be_bought_only_where_there_are_illusions():
    def form(orc):
        sides = [
            {"name": "north", "places": 2, "figures": [SWORDSMAN]},
            {"name": "south", "figures": [ORC, {**orc, "name": "Urk", "place": "A9"}]},
        ]
        arena = GAME.scenarios["arena"]
        match = grognard.new_match("melee", replace(arena, data={**arena.data, "sides": sides}))
        (choice,) = (each for each in play(match).choices if each.button == "Build a fighter")
        return match, choice

    assert "iq" not in [field.name for field in form(ORC)[1].fields]
    match, choice = form({**ORC, "nature": "illusion"})
    fields = tuple(replace(f, value=10) if f.name == "iq" else f for f in choice.fields)
    play(match, replace(choice, fields=fields).example())
    hero = match.standing.game.figures["Hero"].design
    assert (hero.st, hero.dx, hero.iq) == (12, 10, 10)


def test_states_are_written_on_the_figure_and_on_the_text_map():
    hive = [
        {"name": "Phlanx", "kind": "phlanx", "place": "B10", "facing": "north"},
        {"name": "Plunge", "kind": "plunge", "place": "H10", "facing": "north"},
    ]
    scene = play(bout([SWORDSMAN], hive), "lie Ann", "end", "fly Plunge H9 nw", "end")
    states = [words_on(scene, name)[-1] for name in ("Ann", "Phlanx", "Plunge")]
    assert states == ["PRONE", "DISRUPTED", "FLYING"]
    words = set(scene_text.map_text(scene).split())
    assert {"AN_", "PHn", "(PH)", "PLnw", "AN=Ann:E3", "PL=Plunge:H9"} <= words


def test_a_click_on_a_rider_moves_his_mount():
    riding = [
        {"name": "Spyder", "kind": "spyder", "place": "E3", "facing": "south"},
        {"name": "Basic", "kind": "basic", "mount": "Spyder"},
    ]
    scene = play(bout(riding, [ORC]))
    assert modes(scene, "Basic")[:2] == ["Move", "Move and face"]
    assert "Dismount" in modes(scene, "Basic")
    assert piece(scene, "Basic").cell == piece(scene, "Spyder").covers[0]


def test_a_fighters_form_opens_as_he_is_and_a_full_party_has_no_room():
    match = grognard.new_match("melee", "arena", seed=1)
    scene, before = play(match), match.view("north")["figures"]
    assert not any(each.button == "Build a fighter" for each in scene.choices)
    forms = [each for each in scene.choices if each.mode == "Refit"]
    assert len(forms) == 3
    play(match, *(form.example() for form in forms))
    assert match.view("north")["figures"] == before
    scene = play(match, f"dismiss {forms[0].button}")
    (form,) = (each for each in scene.choices if each.button == "Build a fighter")
    assert piece(play(match, form.example()), "Hero").seat == "north"


@pytest.mark.parametrize("seed", range(4))
def test_clicks_make_only_legal_actions_and_reach_every_verb(seed):
    north = [SWORDSMAN, {"name": "Bow", "st": 12, "weapon": "light crossbow", "slung": ["dagger"]}]
    south = [{"name": kind.title(), "kind": kind} for kind in ("phlanx", "plunge", "spyder")]
    south.append({"name": "Basic", "kind": "basic", "mount": "Spyder"})
    floor = ["1....", *["....."] * 4, "....2"]
    match, chance = bout(north, south, floor=floor, bout="death"), random.Random(seed)
    for _ in range(35):
        if match.outcome:
            break
        (seat,) = match.to_move
        by_verb = {}
        for choice in scene_of(match, seat).choices:
            text = chance.choice(list(clickable(choice)))
            by_verb.setdefault(text.split()[0], []).append(text)
        state = match.standing.game
        by_passing = {state.figures[state.actor].option} if state.actor else set()
        assert set(by_verb) | by_passing >= {text.split()[0] for text in match.actions(seat)}
        for texts in by_verb.values():
            assert match.preview(seat, chance.choice(texts))["legal"]
        match.play(seat, chance.choice(chance.choice(list(by_verb.values()))))


def test_the_cover_is_a_picture_in_which_nobody_overlaps():
    cover = GAME.cover()
    ElementTree.fromstring(svg.picture(cover))
    cells = [cell for each in cover.pieces if not each.place for cell in each.cells]
    assert len(cells) == len(set(cells)) > 8
