"""Pieces that are drawings of their own, and may cover several cells."""

from grognard.kit import scene_text, svg
from grognard.kit.scene import Caption, Cell, Chart, Figure, Mark, Piece, Scene

CELLS = tuple(Cell(name, 0, 50 * row, "clear", "grass") for row, name in enumerate("abc"))
CHART = Chart((0, 0, 100, 200), "M0 0h1v1z", 10, CELLS)


def serpent(**figure):
    drawing = Figure((Mark("M0 0h9", "scales"),), (Caption(0, 0, "<S>"),), **figure)
    piece = Piece("S", "a", "red", "", "S", "A serpent", figure=drawing, covers=("b", "c"))
    return Scene(CHART, ("red",), "", "", (piece,))


def test_a_figure_lies_amid_its_cells_and_along_them_with_its_words_upright():
    drawn = svg.piece_layer(serpent())
    assert "translate(0 50)" in drawn
    assert '<g transform="rotate(90)"><path class="ink-scales" d="M0 0h9"/></g>' in drawn
    assert 'rotate(0)">&lt;S&gt;' in drawn


def test_a_figure_may_face_a_way_of_its_own():
    assert "rotate(-30)" in svg.piece_layer(serpent(facing=-30))


def test_in_text_a_figure_is_in_each_of_its_cells():
    assert scene_text.map_text(serpent()).split() == ["S", "S", "S"]
    assert scene_text.map_text(serpent(signs=("tail", "S", "head"))).split()[::2] == [
        "tail",
        "head",
    ]
    assert "a-b-c  A serpent" in scene_text.describe(serpent())
