"""The public API."""

import pytest
from django.test import Client

import grognard
from grognard.host.models import Table, Token
from tests.auction import SEATS
from tests.clubhouse import Program

pytestmark = pytest.mark.usefixtures("auction")


@pytest.fixture
def ann(club):
    return club.program("ann")


@pytest.fixture
def dev(club):
    return club.program("dev")


@pytest.fixture
def path(ann, dev):
    seats = {"attacker": "me", "defender": "open"}
    path = f"tables/{ann.post('tables', game='ogre', scenario='basic', seats=seats).json()['id']}"
    assert dev.post(f"{path}/join", seat="defender").json()["seat"] == "defender"
    return path


def test_a_move_gives_the_new_view(path, dev):
    view = dev.get(f"{path}/view", seat="defender").json()
    assert (view["version"], view["to_move"], view["outcome"]) == (0, ["defender"], None)
    after = dev.post(
        f"{path}/actions", seat="defender", version=0, action=view["actions"][0]
    ).json()
    assert after == dev.get(f"{path}/view", seat="defender").json()
    assert (after["version"], len(after["view"]["units"]) > 0) == (1, True)


@pytest.mark.parametrize(
    ("change", "status", "why"),
    [
        ({"version": 3}, 409, "at version 0"),
        ({"version": -1}, 409, "at version 0"),
        ({"action": "place cp 0107"}, 422, "crater"),
        ({"action": "x" * 10_001}, 422, "at most"),
        ({"action": None}, 422, "action: "),
        ({"seat": "attacker"}, 403, "not yours"),
        ({"seat": "umpire"}, 403, "not yours"),
    ],
    ids=range(7),
)
def test_each_refusal_has_its_status_and_stores_nothing(path, dev, change, status, why):
    move = {"seat": "defender", "version": 0, "action": "place cp 0801"}
    response = dev.post(f"{path}/actions", **move | change)
    assert (response.status_code, Table.objects.get().step_count) == (status, 0)
    assert why in response.json()["detail"]


def test_without_a_live_token_every_route_is_401_even_with_a_session(club, path, dev):
    Token.objects.all().delete()
    anonymous, signed_in = Program(""), Program("")
    anonymous.client, signed_in.client = Client(enforce_csrf_checks=True), club.browser("dev")
    for caller in (anonymous, signed_in, dev, Program("made up")):
        assert caller.get(f"{path}/view", seat="defender").status_code == 401
        assert caller.post(f"{path}/actions", seat="defender", version=0).status_code == 401
        assert caller.post("tables", game="ogre").status_code == 401


def test_the_description_of_the_api_is_open_to_all(club):
    paths = Client().get("/api/v1/openapi.json").json()["paths"]
    assert {"/api/v1/tables", "/api/v1/tables/{id}/actions"} <= paths.keys()
    assert not [path for path in paths if "sitting" in path]


def test_another_seats_secret_orders_never_make_a_version_stale(club):
    game = club.auction()
    players = {seat: club.program(seat) for seat in SEATS}
    path = f"tables/{game.id}"
    seen = {seat: each.get(f"{path}/view", seat=seat).json() for seat, each in players.items()}
    for action in ("bid 2", "bid 1", "ready"):
        for seat, player in players.items():
            move = {"seat": seat, "version": seen[seat]["version"], "action": action}
            seen[seat] = player.post(f"{path}/actions", **move).json()
    assert (seen["ash"]["draft"], seen["yew"]["turn"]) == (["bid 1"], "Round 2")


def test_a_whole_game_against_a_bot_and_then_its_record(club, dev, tmp_path):
    seats = {"attacker": "bot:collins", "defender": "me"}
    path = f"tables/{dev.post('tables', game='ogre', seats=seats).json()['id']}"
    assert dev.get(f"{path}/record").status_code == 403
    action = "place cp 0810"
    while not (view := dev.get(f"{path}/view", seat="defender").json())["outcome"]:
        assert view["seed"] is None
        move = {"seat": "defender", "version": view["version"], "action": action}
        assert dev.post(f"{path}/actions", **move).status_code == 200
        action = "end"
        club.work()
    (tmp_path / "game.json").write_bytes(dev.get(f"{path}/record").content)
    assert grognard.verify(tmp_path / "game.json").outcome.summary == view["outcome"]["summary"]
    assert [each["id"] for each in dev.get("tables", show="finished").json()] == [view["id"]]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"game": "ogr"}, "Did you mean ogre?"),
        ({"scenario": "/etc/passwd"}, "no scenario"),
        ({"seats": {"attacker": "you"}}, "me, open or bot:NAME"),
        ({"seats": {"attacker": "bot:os:system"}}, "no bot"),
        ({"seats": {"defender": "bot:collins"}}, "cannot play"),
        ({"seats": {"umpire": "me"}}, "no seat 'umpire'"),
        ({"seats": {"attacker": "me"}, "moderate": True}, "takes no seat"),
        ({"options": {"mark": "IX"}}, "no mark"),
        ({"seed": 7}, "seed: Extra inputs"),
        ({"house_rules": {"schedule": {"zone": "Mars"}}}, "no time zone"),
        ({"house_rules": {"anonymus": True}}, "house_rules.anonymus"),
        ({"seats": {"attacker": "me"}, "phrase": "a\0b"}, "one line"),
    ],
    ids=range(12),
)
def test_a_table_that_cannot_be_opened_says_why(ann, change, why):
    response = ann.post("tables", **{"game": "ogre"} | change)
    assert (response.status_code, Table.objects.count()) == (422, 0)
    assert why in response.json()["detail"]


def test_house_rules_votes_reports_and_resigning(club, ann, dev):
    house = {"schedule": {"days": ["tue", "fri"], "zone": "Europe/Paris"}, "private": True}
    made = ann.post("tables", game="ogre", seats={"defender": "me"}, house_rules=house).json()
    path = f"tables/{made['id']}"
    assert [dev.get(path).status_code, dev.post(f"{path}/join").status_code] == [404, 403]
    assert dev.post(f"{path}/join", invitation=made["invitation"]).json()["deadline"] == (
        "2027-02-05T19:00:00Z"
    )
    ann.post(f"{path}/actions", seat="defender", version=0, action="place cp 0801")
    assert ann.post(f"{path}/preview", seat="defender", action="end").json()["legal"]
    reports = [dev.get(f"{path}/report", seat="attacker").json()["text"] for _ in range(2)]
    assert ["Nothing has happened" in text for text in reports] == [False, True]
    assert len(dev.get(f"{path}/log", seat="attacker").json()) == 1
    dev.post(f"{path}/votes", seat="attacker", motion="draw")
    assert ann.get("tables").json()[0]["votes"] == {"draw": ["attacker"]}
    assert ann.post(f"{path}/resign", seat="defender").json()["outcome"]["winners"] == ["attacker"]


def test_a_taken_seat_is_409_and_an_unknown_table_404(club, path):
    late = club.program("late")
    assert late.post(f"{path}/join", seat="defender").status_code == 409
    for table in ("0" * 12, "nonsense", "%00"):
        assert late.get(f"tables/{table}/view").status_code == 404
        assert late.post(f"tables/{table}/join", seat="defender").status_code == 404


def test_in_local_play_the_bots_move_within_the_request(client, db):
    seats = {"defender": "bot:greedy", "attacker": "me"}
    body = {"game": "ogre", "seats": seats}
    made = client.post("/api/v1/tables", body, "application/json").json()
    assert client.get(f"/api/v1/tables/{made['id']}/view").json()["to_move"] == ["attacker"]
    assert client.post("/api/v1/tables", {"game": "ogre"}, "application/json").status_code == 422
    assert client.get("/api/v1/mail").status_code == 404
