import csv
import re

import pytest
from django.contrib.auth.models import User

from grognard.host import ledger, members, tokens
from grognard.host.models import Token

PASSWORD, NEW = "ogre eats howitzers", "treads are for losing"
HOSTILE = '"><img src=x onerror=alert(1)>'


@pytest.fixture(autouse=True)
def alice(club, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    monkeypatch.setattr("axes.handlers.proxy.now", lambda: club.now)
    return members.add("alice", email="alice@example.org", password=PASSWORD)


@pytest.fixture
def browser(club, alice):
    return club.browser("alice")


def change_password(browser, old):
    form = {"old_password": old, "new_password1": NEW, "new_password2": NEW}
    return browser.post("/account/password/", form)


@pytest.mark.parametrize("path", ["", "password/", "statement/", "statement/csv/"])
def test_a_stranger_is_sent_to_sign_in(client, path):
    assert client.get(f"/account/{path}").url == f"/account/sign-in/?next=/account/{path}"


def test_changing_the_address_needs_the_password(browser):
    page = browser.post("/account/", {"email": "new@example.org", "password": "wrong"}).text
    assert "That is not your password." in page
    assert 'value="new@example.org"' in page
    assert User.objects.get().email == "alice@example.org"
    for email in ("new@example.org", ""):
        browser.post("/account/", {"email": email, "password": PASSWORD})
        assert User.objects.get().email == email


@pytest.mark.parametrize("email", [HOSTILE, '"<img>"@example.org', "a@example.org\r\nBcc: b", "\0"])
def test_a_hostile_address_is_refused_and_stays_text(browser, email):
    response = browser.post("/account/", {"email": email, "password": PASSWORD})
    assert response.context["email_form"].has_error("email")
    assert "<img src=x" not in response.text
    assert "<img>" not in response.text


def test_changing_the_password_signs_out_other_browsers_only(club, browser):
    other = club.browser("alice")
    assert "That is not your password." in change_password(browser, "wrong").text
    assert change_password(browser, PASSWORD).url == "/account/"
    assert User.objects.get().check_password(NEW)
    assert [each.get("/account/").status_code for each in (browser, other)] == [200, 302]


def test_a_browser_left_open_gives_no_more_guesses_than_the_sign_in_page(browser):
    for _ in range(5):
        browser.post("/account/", {"email": "thief@example.org", "password": "guess"})
    assert change_password(browser, PASSWORD).status_code == 429
    assert User.objects.get().check_password(PASSWORD)


def test_a_token_is_shown_once_and_never_cached_and_can_be_revoked(alice, browser):
    made = browser.post("/account/", {"name": HOSTILE})
    key = re.search("grognard_[0-9a-f]{64}", made.text)[0]
    assert "no-store" in made["Cache-Control"]
    assert tokens.bearer(key) == alice
    listed = browser.get("/account/").text
    assert key not in listed
    assert "&lt;img src=x" in listed
    assert "<img src=x" not in listed
    browser.post("/account/", {"revoke": Token.objects.get().pk})
    assert tokens.bearer(key) is None


@pytest.mark.parametrize("row", ["", "x", "²", "9" * 5000], ids=range(4))
def test_revoking_nonsense_does_no_harm(alice, browser, row):
    key = tokens.issue(alice, "my bot")
    assert browser.post("/account/", {"revoke": row}).status_code == 302
    assert tokens.bearer(key) == alice


def test_one_token_too_many_is_refused_on_the_form(alice, browser):
    for _ in range(tokens.MOST_TOKENS):
        tokens.issue(alice, "my bot")
    assert "Revoke one first." in browser.post("/account/", {"name": "another"}).text


def test_there_is_no_statement_unless_the_club_keeps_accounts(browser):
    assert "statement" not in browser.get("/account/").text
    assert browser.get("/account/statement/").status_code == 404
    assert browser.get("/account/statement/csv/").status_code == 404


def test_a_statement_is_paged_with_its_running_balance(club, alice, browser):
    club.configure(accounting=True)
    for _ in range(52):
        ledger.credit(alice, 10, HOSTILE, None)
    last = browser.get("/account/statement/?page=2")
    assert [entry.balance for entry in last.context["page"]] == [20, 10]
    assert "<strong>520</strong>" in last.text
    assert "<img src=x" not in last.text
    assert browser.get("/account/statement/?page=x").context["page"][0].balance == 520


def test_a_statement_opens_safely_in_a_spreadsheet(club, alice, browser):
    club.configure(accounting=True)
    ledger.credit(alice, 10, '=HYPERLINK("x"), é', club.member("gm"))
    ledger.credit(alice, -3, "@SUM(A1)", None)
    text = browser.get("/account/statement/csv/").content.decode("utf-8-sig")
    assert list(csv.reader(text.splitlines())) == [
        ["time (UTC)", "kind", "note", "table", "entered by", "amount", "balance"],
        ["2027-02-01 09:00:00", "credit", '\'=HYPERLINK("x"), é', "", "gm", "10", "10"],
        ["2027-02-01 09:00:00", "credit", "'@SUM(A1)", "", "", "-3", "7"],
    ]
