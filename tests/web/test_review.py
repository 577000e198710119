"""The review page."""

import grognard
from grognard.host import tables
from grognard.host.users import local_user


def review_of(client, match):
    table = tables.import_record(local_user(), "game", match.record().to_text().encode())
    return client.get(f"/tables/{table.pk}/review/")


def test_there_is_no_review_before_the_end(client, table):
    response = client.get(f"/tables/{table.pk}/review/")
    assert response.status_code == 409
    assert b"when the game is over" in response.content


def test_a_game_with_no_estimate_and_no_luck_shows_what_it_can(client, db, auction):
    match = grognard.new_match("auction", seed=1)
    match.draw()
    page = review_of(client, match).text
    assert "agree to a draw" in page
    assert "no estimate" in page
    assert "The dice" not in page


def test_a_game_with_no_estimate_is_told_by_its_losses(client, db):
    match = grognard.new_match("warpwar", "eldon", {"last_turn": 6}, seed=1)
    while not match.outcome:
        match.delegate("eldon")
    step = next(e for e in match.log("eldon") if "kill" in [n.get("effect") for n in e["events"]])
    page = review_of(client, match).text
    assert f'#step-{step["version"]}">{step["turn"]}</a>' in page
    assert "is destroyed." in page


def test_seven_seats_get_seven_bands_and_a_table(client, db, auction, monkeypatch):
    monkeypatch.setattr(auction, "chances", lambda rules, view: dict.fromkeys(rules.seats, 1 / 7))
    match = grognard.new_match("auction", seed=1)
    while not match.outcome:
        match.delegate(match.to_move[0])
    page = review_of(client, match).text
    assert page.count('class="band side-6"') == 2
    assert '<th scope="row">Round 1</th>' + "<td>14%</td>" * 7 in page
    assert "#step-" in page.partition("Turning points")[2]
