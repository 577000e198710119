from ipaddress import ip_network
from types import SimpleNamespace

import pytest

from grognard.host import tokens
from grognard.host.environment import Rates
from grognard.web import limits


@pytest.fixture(autouse=True)
def clock(club, settings, monkeypatch):
    settings.RATES = Rates(sign_in=2, stranger=3, member=10)
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def call(client, token):
    return client.get("/api/v1/tables/none/view", headers={"Authorization": f"Bearer {token}"})


def test_made_up_tokens_share_one_allowance_which_comes_back(client, clock):
    replies = [call(client, number) for number in range(4)]
    assert [each.status_code for each in replies] == [401, 401, 401, 429]
    assert "20 seconds" in replies[-1].json()["detail"]
    clock.now += int(replies[-1]["Retry-After"])
    assert call(client, 5).status_code == 401


def test_members_at_one_address_each_have_their_own_allowance(club, client):
    for name in "abcde":
        token = tokens.issue(club.member(name), "Test")
        assert [call(client, token).status_code for _ in range(12)] == [404] * 11 + [429]


def test_a_signed_in_browser_is_no_stranger_but_gets_no_more_guesses(club):
    browser = club.browser("ann")
    assert {browser.get("/account/").status_code for _ in range(6)} == {200}
    assert [browser.post("/account/sign-in/").status_code == 429 for _ in range(3)] == [0, 0, 1]


@pytest.mark.parametrize(("proxy", "refused"), [("127.0.0.1", False), ("10.0.0.1", True)])
def test_only_the_proxy_may_say_who_is_calling(client, settings, proxy, refused):
    settings.TRUSTED_PROXIES = [ip_network(proxy)]
    for number in range(3):
        reply = client.post("/account/sign-in/", HTTP_X_FORWARDED_FOR=f"::1, 192.0.2.{number}")
    assert (reply.status_code == 429) == refused


def test_too_large_a_body_is_refused(client):
    reply = client.post("/api/v1/tables", "x" * (limits.LARGEST_BODY + 1), "application/json")
    assert reply.status_code == 413
    assert "private" in reply["Cache-Control"]
