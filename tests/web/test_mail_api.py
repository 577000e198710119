"""Mail and press through the JSON API."""

import json
from functools import cache

import pytest
from django.test import Client

from grognard.host import tables, tokens
from grognard.host.house_rules import HouseRules


@pytest.fixture
def call(club):
    @cache
    def client(name):
        token = tokens.issue(club.member(name), "tests")
        return Client(headers={"Authorization": f"Bearer {token}"})

    def request(name, method, path, body=None):
        answer = client(name).generic(
            method, f"/api/v1{path}", json.dumps(body), "application/json"
        )
        return answer.status_code, answer.json() if answer.content else None

    return request


@pytest.fixture
def press_path(club, auction):
    players = dict.fromkeys(("cedar", "elm", "fir", "oak", "yew"), "random")
    players["birch"] = club.member("roberta")
    house = HouseRules(anonymous=True)
    table = tables.start(club.member("annabel"), "auction", "plain", {}, players, house=house)
    return f"/tables/{table.pk}/press"


def test_a_letter_is_sent_listed_marked_and_deleted(club, call):
    club.member("bob")
    _, sent = call("ann", "POST", "/mail", {"to": ["bob"], "subject": "<b>", "text": "Hello"})
    inbox = {"count": 1, "unread": 1, "letters": [sent | {"read": False}]}
    assert call("bob", "GET", "/mail") == (200, inbox)
    path = f"/mail/{sent['id']}"
    assert call("bob", "PATCH", path, {"read": True}) == (200, sent)
    assert [call(name, "DELETE", path)[0] for name in ("zed", "bob", "bob")] == [404, 204, 404]
    assert call("ann", "GET", "/mail?box=sent")[1]["letters"] == [sent]


def test_press_is_sent_listed_marked_and_deleted_with_no_names(call, press_path):
    draft = {"sender": "ash", "to": ["birch"], "text": "Hello"}
    assert call("roberta", "POST", press_path, draft)[0] == 403
    _, sent = call("annabel", "POST", press_path, draft)
    assert (sent["author"], sent["to"]) == (None, ["birch"])
    listed = {"count": 1, "unread": 1, "press": [sent | {"read": False}]}
    assert call("roberta", "GET", press_path) == (200, listed)
    assert call("zed", "GET", press_path)[1]["press"] == []
    path = f"{press_path}/{sent['id']}"
    assert call("roberta", "PATCH", path, {"read": True}) == (200, sent)
    assert [call(name, "DELETE", path)[0] for name in ("zed", "roberta")] == [404, 204]


@pytest.mark.parametrize("bad", ["\0", "\ud800", "x" * 10_001, "", None], ids=range(5))
def test_bad_text_in_any_field_is_refused(call, press_path, bad):
    letter = {"to": ["roberta"], "subject": "s", "text": "t"}
    piece = {"to": ["birch"], "sender": "ash", "text": "t"}
    for path, draft in (("/mail", letter), (press_path, piece)):
        for field in draft:
            spoilt = draft | {field: [bad] if field == "to" else bad}
            assert call("annabel", "POST", path, spoilt)[0] == 422


def test_huge_numbers_and_odd_ids_are_refused(call):
    assert call("ann", "GET", f"/mail?offset={10**30}")[0] == 422
    assert call("ann", "DELETE", f"/mail/{10**30}")[0] == 422
    assert call("ann", "GET", "/tables/%00/press")[0] == 422
