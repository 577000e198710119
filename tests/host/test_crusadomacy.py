"""Seven members play Crusadomacy at a club, through its API, on a clock that the test winds."""

from dataclasses import replace
from datetime import timedelta

import pytest

import grognard
from grognard.games.diplomacy.board import scenario
from grognard.host import moderating, seating, votes
from grognard.host.schedule import Schedule
from tests.clubhouse import DAILY, Game

TWICE_A_WEEK = {
    "days": ["tue", "fri"],
    "at": "20:00",
    "zone": "Europe/London",
    "brief_minutes": 720,
}


class Campaign:
    def __init__(self, club):
        self.club, self.gm = club, club.program("gm")
        house = {"schedule": TWICE_A_WEEK, "grace_minutes": 60, "misses": 1}
        made = self.gm.post(
            "tables", game="diplomacy", scenario="crusadomacy", moderate=True, house_rules=house
        )
        self.game = Game(club, made.json()["id"])
        self.path, self.players = f"tables/{self.game.id}", {}
        for number, seat in enumerate(self.game.match.seats):
            self.seat(f"player{number}", seat)

    def seat(self, name, seat):
        self.players[seat] = self.club.program(name)
        assert self.post(seat, "join").status_code == 200

    def get(self, seat, route):
        return self.players[seat].get(f"{self.path}/{route}", seat=seat)

    def post(self, seat, route, /, **body):
        return self.players[seat].post(f"{self.path}/{route}", seat=seat, **body)

    def order(self, seat):
        """A bot's advice stands in for the player's own thinking."""
        for action in dict.fromkeys([self.game.match.hint(seat)["action"], "ready"]):
            version = self.get(seat, "view").json()["version"]
            assert self.post(seat, "actions", version=version, action=action).status_code == 200

    def play_turn(self, absent=None):
        self.club.wait(hours=3)
        for seat in self.game.table.waiting_for:
            if seat != absent:
                self.order(seat)

    def play_until(self, turn):
        for _ in range(30):
            if self.game.match.turn == turn:
                return
            table = self.game.table
            left = table.deadline - self.club.now
            if self.game.match.phase == "movement":
                assert (f"{table.deadline:%a}" in ("Tue", "Fri"), left >= timedelta(hours=36)) == (
                    True,
                    True,
                )
            else:
                assert left == timedelta(hours=12)
                assert all(self.game.match.actions(seat)[1:] for seat in table.waiting_for)
            self.play_turn()
        raise AssertionError(f"{turn} never came")

    def press(self, seat):
        return [
            each["text"] for each in self.players[seat].get(f"{self.path}/press").json()["press"]
        ]


@pytest.mark.slow
def test_five_years_with_press_a_missed_deadline_a_replacement_a_ruling_and_a_draw(club, tmp_path):
    campaign = Campaign(club)
    game, england = campaign.game, campaign.players["england"]
    letter = {"sender": "england", "to": ["hungary"], "text": "Shall we carve up the Empire?"}
    assert england.post(f"{campaign.path}/press", **letter).status_code in (200, 201)
    assert (campaign.press("hungary"), campaign.press("france")) == ([letter["text"]], [])
    campaign.play_until("Spring 1162")

    campaign.play_turn(absent="hungary")
    club.wait(seconds=(game.table.deadline - club.now).total_seconds())
    assert (game.match.turn, game.table.in_grace) == ("Spring 1162", True)
    club.wait(hours=1)
    assert "Time has run out for Hungary" in game.told()
    assert "Hungary has missed 1 deadline. The seat is open." in game.told()
    assert campaign.get("hungary", "view").status_code == 403

    campaign.seat("newcomer", "hungary")
    assert campaign.press("hungary") == [letter["text"]]
    assert "Spring 1161" in campaign.get("hungary", "report").json()["text"]
    while game.match.turn != "Spring 1163":
        campaign.play_turn()

    campaign.play_turn()
    points = moderating.roll_back_points(game.match)
    step = next(step for step, turn in points.items() if turn.name == "Spring 1163")
    game.rule("roll_back", step, reason="France's orders came by post, and in time")
    holds = [
        order
        for order in game.match.rules.position(game.match.standing.game).legal_orders("France")
        if order.endswith(" H")
    ]
    game.rule("enter_orders", "france", holds[0], afresh=True, ready=True, reason="From the letter")
    assert game.match.draft("france") == holds[:1]
    game.rule("release", reason="Corrected")
    campaign.play_until("Spring 1166")

    survivors = game.hosted.surviving_people
    for seat in survivors:
        assert not game.match.outcome
        campaign.post(seat, "votes", motion="draw")
    (path := tmp_path / "game.json").write_bytes(campaign.gm.get(f"{campaign.path}/record").content)
    audit = grognard.verify(path)
    assert (audit.outcome.drawn, list(audit.outcome.winners)) == (True, survivors)
    assert sum(audit.outcome.scores.values()) > 33
    for words in ("Time has run out", "A new player takes over Hungary", "came by post", "a draw"):
        assert words in "\n".join(audit.interventions)


def test_a_power_that_is_out_has_no_vote_and_needs_no_replacement(club):
    usual = scenario("standard")
    powers = {
        "England": usual.data["powers"]["England"],
        "France": {"letter": "F", "homes": "par", "units": ["A gas"]},
        "Germany": {"letter": "G", "homes": "mun", "units": ["A bur"]},
    }
    players = {power.lower(): power.lower() for power in powers}
    small = replace(usual, data=usual.data | {"powers": powers})
    game = club.open("diplomacy", small, players, schedule=DAILY, meanwhile="pause", moderator="gm")
    game.play("germany", "A bur - par")
    for _ in range(3):
        game.rule("process")
    assert (game.match.turn, game.table.waiting_for) == ("Spring 1902", ["england", "germany"])
    with pytest.raises(grognard.GrognardError, match="no vote"):
        votes.vote(game.id, club.member("france"), "france", "draw", agree=True)
    with pytest.raises(grognard.GrognardError, match="out of the game"):
        seating.resign(game.id, club.member("france"), "france")
    game.rule("replace", "france", None)
    assert (game.table.pause, game.table.lobby) == ("", "watch")
    for seat in ("england", "germany"):
        votes.vote(game.id, club.member(seat), seat, "draw", agree=True)
    assert game.match.outcome.winners == ("england", "germany")


def test_a_brief_turn_has_a_quarter_of_the_time_unless_told(club):
    weekly = Schedule(days=("tue", "fri"))
    assert DAILY.deadline(club.now, brief=True) - club.now == timedelta(hours=6)
    assert weekly.deadline(club.now, brief=True) - club.now == timedelta(hours=18)
    assert Schedule(brief_minutes=5).deadline(club.now, brief=True) is None
