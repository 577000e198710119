import re

import pytest
from django.contrib.auth.models import User

from grognard.host import invitations, ledger, members, tables, tokens
from grognard.host.house_rules import HouseRules
from grognard.host.models import Invitation, LedgerEntry, Notice

HOSTILE = '"><img src=x onerror=alert(1)>'


@pytest.fixture
def boss(club):
    return members.add("boss", moderator=True)


@pytest.fixture
def office(club, boss):
    return club.browser("boss")


@pytest.fixture
def alice(club):
    return members.add("alice", email="alice@example.org")


def page_of(member):
    return f"/office/members/{member.pk}/"


def secret_in(response):
    assert "no-store" in response["Cache-Control"]
    return re.search("<code>(http://testserver/.*)</code>", response.text)[1]


def test_the_office_is_shut_to_members_and_strangers(club, client, alice):
    club.configure(accounting=True)
    member = club.browser("alice")
    for path in ("/office/", "/office/invitations/", page_of(alice), f"{page_of(alice)}csv/"):
        assert client.get(path).url.startswith("/account/sign-in/")
        assert member.get(path).status_code == 403
        assert member.post(path, {"act": "promote"}).status_code == 403
    assert not (members.has_moderator())
    assert not (Invitation.objects.exists())


def test_members_are_paged_and_found_by_name_or_address(office, alice):
    for number in range(51):
        members.add(f"Zoë{number:02}")

    def found(**query):
        return [each.username for each in office.get("/office/", query).context["page"]]

    assert found()[:3] == ["alice", "boss", "Zoë00"]
    assert found(q="ZOË", page=2) == ["Zoë50"]
    assert found(q="@EXAMPLE") == ["alice"]
    assert found(q="%") == found(q="x\0y") == found(q="x" * 5000) == []
    assert "q=zo&amp;page=2" in office.get("/office/?q=zo").text
    assert "<img src=x" not in office.get("/office/", {"q": HOSTILE}).text


def test_a_member_who_does_not_exist_is_not_found(office):
    assert office.get(f"/office/members/{10**30}/").status_code == 404


def test_suspension_stops_sessions_and_tokens_until_reinstatement(club, office, alice):
    browser, key = club.browser("alice"), tokens.issue(alice, "my bot")
    assert "Suspended" in office.post(page_of(alice), {"act": "suspend"}, follow=True).text
    assert (browser.get("/account/").status_code, tokens.bearer(key)) == (302, None)
    assert "cannot choose" in office.post(page_of(alice), {"act": "link"}, follow=True).text
    office.post(page_of(alice), {"act": "reinstate"})
    assert tokens.bearer(key) == alice


def test_a_moderator_can_step_down_only_after_making_another(office, boss, alice):
    assert "only moderator" in office.post(page_of(boss), {"act": "demote"}, follow=True).text
    office.post(page_of(alice), {"act": "promote"})
    assert "suspend yourself" in office.post(page_of(boss), {"act": "suspend"}, follow=True).text
    assert office.post(page_of(boss), {"act": "demote"}).url == "/account/"
    assert office.get("/office/").status_code == 403
    assert User.objects.get(is_staff=True) == alice


def test_a_moderator_lifts_a_lock(club, client, office, alice, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    monkeypatch.setattr("axes.handlers.proxy.now", lambda: club.now)

    def guess():
        return client.post("/account/sign-in/", {"username": "ALICE", "password": "x"}).status_code

    assert [guess() for _ in range(5)][-1] == 429
    office.post(page_of(alice), {"act": "unlock"})
    assert guess() == 200


def test_a_member_is_told_that_a_moderator_made_a_password_link(club, client, office, alice):
    club.configure(sends_email=True)
    link = secret_in(office.post(page_of(alice), {"act": "link"}))
    assert "Choose a password for" in client.get(link, follow=True).text
    notice = Notice.objects.get(user=alice, kind=Notice.Kind.ACCOUNT)
    assert "boss made a link" in notice.text
    assert link not in notice.text
    assert "boss</bdi> made a password link" in club.browser("alice").get("/account/").text


def test_an_invitation_is_shown_once_listed_and_withdrawn(office):
    link = secret_in(office.post("/office/invitations/", {"note": HOSTILE}))
    listed = office.get("/office/invitations/").text
    assert invitations.is_good(link)
    assert link not in listed
    assert "&lt;img src=x" in listed
    assert "<img src=x" not in listed
    withdraw = {"withdraw": Invitation.objects.get().pk}
    office.post("/office/invitations/", withdraw)
    assert not invitations.is_good(link)
    assert "withdrawn already" in office.post("/office/invitations/", withdraw, follow=True).text


def test_no_credit_is_entered_unless_the_club_keeps_accounts(office, alice):
    page = office.post(page_of(alice), {"act": "credit", "slip": "s", "amount": 5}).text
    assert "Credit" not in page
    assert not LedgerEntry.objects.exists()


def test_a_credit_form_sent_twice_enters_once(club, office, boss, alice):
    club.configure(accounting=True)
    for _ in range(2):
        slip = re.search(r'name="slip" value="(\w+)"', office.get(page_of(alice)).text)[1]
        form = {"act": "credit", "slip": slip, "amount": 25, "note": HOSTILE}
        pages = [office.post(page_of(alice), form, follow=True).text for _ in range(2)]
    assert ["sent twice" in page for page in pages] == [False, True]
    assert "<img src=x" not in pages[0]
    assert list(alice.ledger.values_list("amount", "entered_by")) == [(25, boss.pk)] * 2
    assert office.get("/office/").context["rows"] == [(alice, 50), (boss, 0)]


@pytest.mark.parametrize("amount", ["", "0", "1.5", "1000001", "9" * 5000, "NaN"], ids=range(6))
def test_a_bad_amount_is_refused_and_the_note_is_kept(club, office, alice, amount):
    club.configure(accounting=True)
    form = {"act": "credit", "slip": "s", "amount": amount, "note": "March dues"}
    page = office.post(page_of(alice), form).text
    assert 'class="error"' in page
    assert 'value="March dues"' in page
    assert not LedgerEntry.objects.exists()


def test_nothing_in_the_office_changes_when_a_member_pays_at_an_anonymous_table(
    club, office, boss, alice
):
    club.configure(accounting=True, set_up_fee=5)
    for member in (boss, alice):
        ledger.credit(member, 20, "dues", boss)
    house = HouseRules(anonymous=True)
    table = tables.start(boss, "ogre", "basic", {}, {"attacker": None}, house=house)

    def look():
        paths = ("/office/", page_of(alice), f"{page_of(alice)}csv/")
        pages = [office.get(path).text for path in paths]
        return [re.sub('name="(csrfmiddlewaretoken|slip)" value="\\w+"', "", p) for p in pages]

    before = look()
    ledger.charge_set_up(alice.pk, table)
    ledger.charge_turn(alice.pk, table, "Turn 1")
    assert ledger.balance(alice) == 14
    assert look() == before
