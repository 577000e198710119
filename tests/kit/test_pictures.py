"""A scene as SVG and as text."""

import re
from dataclasses import replace
from xml.etree import ElementTree

from grognard.engine.registry import find_game, game_names
from grognard.kit import scene_text, svg
from grognard.kit.scene import Caption, Cell, Chart, Mark, Piece, Scene

HOSTILE = "\"><script>alert('&')</script>"


def test_users_text_stays_text():
    cell = Cell(HOSTILE, 0, 0, HOSTILE, HOSTILE)
    chart = Chart(
        (0, 0, 9, 9),
        HOSTILE,
        1,
        (cell,),
        (Mark(HOSTILE, HOSTILE),),
        (Caption(0, 0, HOSTILE),),
        {HOSTILE: HOSTILE},
    )
    scene = Scene(chart, (HOSTILE,), HOSTILE, HOSTILE, (Piece(*[HOSTILE] * 8),))
    elements = list(ElementTree.fromstring(svg.picture(scene)).iter())
    assert not [element for element in elements if element.tag.endswith("script")]
    assert sum(element.text == HOSTILE for element in elements) == 5


def test_every_ground_ink_and_icon_that_a_game_uses_exists():
    for scene in filter(None, (find_game(name).cover() for name in game_names())):
        used = set(re.findall(r"(?:ground|ink)-[\w-]+", svg.chart_layer(scene.chart)))
        assert used
        assert used <= set(re.findall(r"(?:ground|ink)-[\w-]+", svg.stylesheet()))
        icons = {piece.icon for piece in scene.pieces if not piece.figure}
        assert icons <= scene.chart.icons.keys()


def test_two_pieces_in_a_cell_are_both_seen():
    scene = find_game("ogre").cover()
    crowded = replace(scene, pieces=tuple(replace(p, cell="0811") for p in scene.pieces[:2]))
    assert (
        len(set(re.findall(r'data-spot="\w+" transform="([^"]+)"', svg.piece_layer(crowded)))) == 2
    )


def test_a_scene_can_be_read_as_text():
    scene = find_game("ogre").cover()
    text = scene_text.describe(scene)
    assert "0811  The Ogre, Mark III: 45 treads, moves 3" in text
    assert "Secondary battery: 4 of 4" in text
    assert re.search("0912  Heavy tank HVY2: .* disabled", text)
    shown = {entry for row in scene_text.map_rows(scene) for entry in row}
    assert {("OGRE", "attacker"), ("hvy2", "defender"), ("(())", None), ("0810", None)} <= shown
    assert {("0808/", None), ("0812>", None), ("====", None)} <= shown
