"""Rivets at a club, where forces and programs are secret."""

from grognard.host import seating


def test_two_members_prepare_in_secret_and_programs_stay_secret_until_the_end(club):
    game = club.open("rivets", "learning", {"red": "ann", "blue": "dev"})

    def known_to_blue():
        return club.program("dev").get(f"tables/{game.id}/view").content.decode() + game.told(
            "blue"
        )

    game.play("red", "muster 2 BB", "program BB against LB", "ready")
    assert game.table.waiting_for == ["blue"]
    assert "BB1" not in known_to_blue()
    game.play("blue", "muster 3 LB", "ready")
    assert "BB1" in known_to_blue()
    for _ in range(2):
        game.play(game.table.waiting_for[0], "send all towards 0611", "end")
    assert game.match.view("blue")["programs"]["red"] == {}
    assert "Red programs" not in known_to_blue()
    seating.resign(game.id, club.member("dev"), "blue")
    assert game.match.outcome.winners == ("red",)
    assert "Red programs Big Boppers against Light Boppers" in known_to_blue()
    assert game.audit().replayed
