"""WarpWar at a club: one seat or two, secret records, and rounds that each have their deadline."""

import json

from grognard.host import seating, shelves
from tests.clubhouse import DAILY


def test_a_member_stands_alone_and_his_score_goes_on_his_shelf(club):
    scores = []
    for last_turn in (2, 2):
        game = club.open("warpwar", "eldon", {"eldon": "ann"}, options={"last_turn": last_turn})
        assert game.match.terms.from_shelf.get("best", []) == scores
        game.play("eldon", "buy guns 25", "end", "ready", "ready")
        assert game.table.is_over
        assert game.audit().replayed
        scores.append(game.match.outcome.scores["eldon"])
    assert list(shelves.shelf_of(club.member("ann"), "warpwar")["best"].values()) == [[2, 2]]


def test_resigning_a_solitaire_game_is_a_defeat_and_no_draw(club):
    game = club.open("warpwar", "eldon", {"eldon": "ann"})
    seating.resign(game.id, club.member("ann"), "eldon")
    outcome = club.program("ann").get(f"tables/{game.id}/view").json()["outcome"]
    assert (outcome["winners"], outcome["drawn"], outcome["is_defeat"]) == ([], False, True)


def test_two_members_fight_by_the_clock_and_learn_each_others_designs_only_at_the_end(club):
    players = {"red": "ann", "blue": "dev"}
    game = club.open("warpwar", "learning", players, schedule=DAILY, misses=9)
    game.play("blue", "home south")
    game.play("red", "build pd 17 beam 11 screen 7", "end", "move RW1 Sumer", "end")
    game.play("blue", "build pd 2 beam 1", "end", "end")
    game.play("red", "move RW1 Babylon", "end")
    assert set(game.table.waiting_for) == {"red", "blue"}

    def known_to_blue():
        view = club.program("dev").get(f"tables/{game.id}/view?seat=blue").content.decode()
        assert json.loads(view)["seat"] == "blue"
        return view + game.told("blue")

    game.play("red", "RW1 attack drive 1 beam 5 at BW1", "ready")
    assert game.table.waiting_for == ["blue"]
    assert "RW1 attack" not in known_to_blue()
    club.wait(days=1, hours=12)  # Blue's ship fights on its standing orders
    assert "BW1 is destroyed" in game.told("blue")
    assert "PD17" not in known_to_blue()
    assert "RW1" not in game.match.view("blue")["records"]
    game.play("red", "ready")
    game.finish_turn("blue")
    assert game.match.outcome.winners == ("red",)
    assert "PD17" in known_to_blue()
    assert game.audit().replayed
