import grognard
from grognard.games.chess3d.game import GAME
from grognard.kit import scene_text, svg
from grognard.kit.table_game import scene_of
from tests.games.chess3d.boards import arranged


def test_each_seat_sees_its_own_first_rank_nearest():
    match = grognard.new_match("chess3d")
    for seat, near, far in (("white", "Ia1", "Ia8"), ("black", "Ia8", "Ia1")):
        heights = {cell.id: cell.y for cell in scene_of(match, seat).chart.cells}
        assert heights[near] > heights[far] > heights[f"I{near}"]


def test_the_clicks_on_offer_are_exactly_the_legal_moves():
    men = {"Ie1": "K", "Ih1": "R", "IIb7": "P", "IIIa8": "n", "IIIg6": "k"}
    match = grognard.new_match("chess3d", arranged(men, "w K"))
    clicked = [
        match.preview("white", choice.action.format(choice.path[0][0], target))["action"]
        for choice in scene_of(match, "white").choices
        for target in choice.path[1]
    ]
    assert sorted(clicked) == sorted(match.actions("white"))
    assert {"O-O", "IIb7xIIIa8=N"} <= set(clicked)


def test_a_check_from_another_level_is_named_and_drawn():
    match = grognard.new_match("chess3d", arranged({"Ie1": "K", "IIIe3": "r", "IIIa8": "k"}))
    scene = scene_of(match, "white")
    assert scene.prompt.startswith("Check, from the rook on IIIe3.")
    assert [arrow.cells for arrow in scene.arrows] == [("IIIe3", "Ie1")]
    men, cells = (zone.cells for zone in scene.overlays[0].zones)
    assert men == ("Ie1",)
    assert {"IIe2", "Ie3", "IIIh3"} <= set(cells)


def test_a_preview_traces_what_a_move_attacks_and_risks():
    men = {"Ia1": "K", "Id2": "R", "IIIh8": "k", "IIId4": "n", "IIb5": "b"}
    preview = grognard.new_match("chess3d", arranged(men)).preview("white", "Id2-IId3")
    assert preview["text"] == (
        "The rook on Id2 climbs to IId3. It attacks the knight on IIId4. "
        "It is attacked by the bishop on IIb5, and unguarded."
    )
    assert preview["paths"] == [["IId3", "IIId4"], ["IIb5", "IId3"]]


def test_the_terminal_sets_the_boards_side_by_side():
    lines = scene_text.map_text(scene_of(grognard.new_match("chess3d"), None)).splitlines()
    assert lines[1] == "8 . . . . . . . .     8 . . . . . . . .     8 r n b q k b n r"


def test_the_cover_can_be_drawn():
    assert "ink-chessman" in svg.picture(GAME.cover(), standalone=False)
