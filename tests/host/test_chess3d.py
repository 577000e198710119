"""Three-board chess at a club."""

from grognard.host import seating


def test_two_members_play_until_the_position_comes_a_third_time(club):
    game = club.open("chess3d", "standard", {"white": "ann", "black": "dev"})
    for _ in range(2):
        for out_or_back in (("NIb1-IIb3", "NIIIb8-IIb6"), ("NIIb3-Ib1", "NIIb6-IIIb8")):
            for seat, move in zip(("white", "black"), out_or_back, strict=True):
                assert game.table.waiting_for == [seat]
                game.play(seat, move)
    assert game.match.outcome.winners == ()
    assert "three times" in game.match.outcome.summary
    assert game.audit().replayed


def test_a_typed_move_is_told_in_full_and_a_member_may_resign(club):
    game = club.open("chess3d", "standard", {"white": "ann", "black": "dev"})
    game.play("white", "1e2 2e3")
    assert "Ie2-IIe3: The pawn on Ie2 climbs to IIe3." in game.told("black")
    assert game.match.view("black")["men"]["IIe3"] == "P"
    seating.resign(game.id, club.member("dev"), "black")
    assert game.match.outcome.winners == ("white",)
    assert game.audit().replayed
