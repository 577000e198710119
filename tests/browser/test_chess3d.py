import pytest

import grognard
from tests.games.chess3d.boards import arranged

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def open_position(player, tmp_path, men, **bots):
    grognard.new_match("chess3d", arranged(men), bots=bots).save(tmp_path / "game.json")
    player.open_record(tmp_path / "game.json")


def test_a_queen_lights_her_moves_on_all_three_boards(player, tmp_path):
    open_position(player, tmp_path, {"IId4": "Q", "Ia2": "K", "IIIh7": "k", "IId7": "r"})
    player.click("IId4")
    assert len(player.lit()) == 44  # the rook hides one
    assert player.lit("strike") == ["IId7"]
    assert {"IId6", "IId5"} <= set(player.lit("danger"))
    assert {"Id4", "IIId4"} <= set(player.lit("plain"))
    player.click("IId6")
    assert player.moment == "Move 1, Black"


def test_a_pawn_becomes_what_the_player_chooses(player, tmp_path):
    open_position(player, tmp_path, {"IIb7": "P", "Ia1": "K", "IIIh5": "k", "Ih7": "p"})
    player.click("IIb7")
    player.page.get_by_text("Knight", exact=True).click()
    player.click("IIIb8")
    assert "IIb7-IIIb8=N" in player.text("#log")


@pytest.mark.parametrize(
    ("seat", "enemy", "width"), [("white", "black", 1440), ("black", "white", 390)]
)
def test_a_whole_game_by_clicks(sit, tmp_path, seat, enemy, width):
    player = sit(width=width)
    player.begin("standard", 3, "chess3d", **{seat: "person", enemy: "random"})
    while not (match := grognard.load(player.record(tmp_path / "game.json"))).outcome:
        move = match.hint(seat)["action"]
        match.play(seat, move)
        for cell in match.view(seat)["last"]:
            player.click(cell)
        assert move.partition("=")[0] in player.text("#log")
    assert match.outcome.winners == (seat,)
    assert "mates on move" in player.text("#prompt")
