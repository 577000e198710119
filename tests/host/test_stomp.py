"""Stomp! at a club, where fingers are shown in secret."""

import json

from grognard.host import seating


def test_two_members_show_fingers_and_neither_sees_the_others_first(club):
    game = club.open("stomp", "basic", {"giant": "ann", "elves": "dev"})
    game.play("elves", "place ELF15 H15", "end")
    for elves in (["send ELF15 H9"], ["send ELF15 H9"], []):
        game.play("giant", "end")
        game.play("elves", *elves, "end")
    assert set(game.table.waiting_for) == {"giant", "elves"}

    def known_to_the_giant():
        view = club.program("ann").get(f"tables/{game.id}/view?seat=giant").content.decode()
        assert json.loads(view)["seat"] == "giant"
        return view + game.told("giant")

    game.play("elves", "show 2", "ready")
    assert game.table.waiting_for == ["giant"]
    assert "show 2" not in known_to_the_giant().lower()
    assert game.match.view("giant")["shown"] is None
    game.play("giant", "show 2", "ready")
    assert "the elves show 2 and the giant 2. Pinned." in known_to_the_giant()
    seating.resign(game.id, club.member("ann"), "giant")
    assert game.match.outcome.winners == ("elves",)
    assert game.audit().replayed
