import re

import pytest
from axes.models import AccessAttempt, AccessLog
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client

from grognard.host import invitations, members
from grognard.host.models import Notice

PASSWORD, NEW = "ogre eats howitzers", "treads are for losing"
TABLE = "/tables/0123456789ab/?key=a1&seat=b2"


@pytest.fixture(autouse=True)
def alice(club, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    monkeypatch.setattr("axes.handlers.proxy.now", lambda: club.now)
    return members.add("Alice", email="alice@example.org", password=PASSWORD)


def sign_in(name="alice", password=PASSWORD, address="192.0.2.1", **more):
    form = {"username": name, "password": password, **more}
    return Client().post("/account/sign-in/", form, REMOTE_ADDR=address)


def register(name="bob", **more):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **more}
    return Client().post("/account/register/", form)


def choose(link, password=NEW):
    client = Client()
    page = client.get(link, follow=True).request["PATH_INFO"]
    return client.post(page, {"new_password1": password, "new_password2": password})


def who(response):
    return get_user(response.client).get_username()


def test_a_member_signs_in_by_his_name_in_any_case_and_out_by_a_post():
    response = sign_in(" aLICE ")
    assert (response.url, who(response)) == ("/", "Alice")
    assert response.client.get("/account/sign-out/").status_code == 405
    assert who(response.client.post("/account/sign-out/")) == ""
    assert response.client.post("/account/sign-out/").url == "/account/sign-in/"


@pytest.mark.parametrize("name", ["alice", "nobody"])
def test_a_refusal_keeps_the_name_and_does_not_say_whether_it_is_known(name):
    page = sign_in(name, "wrong").text
    assert "That name and password do not go together." in page
    assert f'value="{name}"' in page


def test_only_the_right_password_learns_of_a_suspension(alice):
    members.set_suspended(alice, True)
    assert "suspended" in sign_in().text
    assert "suspended" not in sign_in(password="wrong").text


@pytest.mark.parametrize("name", ['"><script>', "a\0", "x" * 5000, "\ufdfa" * 100], ids=range(4))
def test_a_hostile_name_is_refused_and_stays_text(club, name):
    club.configure(registration="open")
    for response in (sign_in(name), register(name)):
        assert (response.status_code, who(response)) == (200, "")
        assert "<script>" not in response.text


def test_the_first_run_says_how_to_make_a_moderator_and_registering_makes_none(club, client):
    club.configure(registration="open")
    User.objects.all().delete()
    assert who(register(is_staff="on")) == "bob"
    assert "grognard admin add-user NAME --moderator" in client.get("/account/sign-in/").text
    members.add("gm", moderator=True)
    assert "add-user" not in client.get("/account/sign-in/").text


def test_five_wrong_passwords_lock_a_name_in_any_case_for_a_quarter_of_an_hour(club):
    tries = [sign_in(name, "wrong") for name in ("alice", "ALICE", "Alice", "\uff41lice", "alicE")]
    assert [each.status_code for each in tries] == [200, 200, 200, 200, 429]
    club.skip(minutes=10)
    locked = sign_in()
    assert (locked.status_code, locked["Retry-After"], who(locked)) == (429, "300", "")
    assert "Try again in 5 minutes." in locked.text
    club.skip(minutes=5, seconds=1)
    assert who(sign_in()) == "Alice"


def test_a_lock_spares_other_addresses_and_other_members():
    members.add("bob", password=PASSWORD)
    for _ in range(20):
        sign_in(password="wrong")
    assert who(sign_in(address="192.0.2.2")) == "Alice"
    assert who(sign_in("bob")) == "bob"
    assert sign_in().status_code == 429


def test_new_headers_or_a_new_address_in_one_ipv6_network_buy_no_more_guesses():
    for number in range(5):
        Client().post(
            "/account/sign-in/",
            {"username": "alice", "password": "wrong"},
            REMOTE_ADDR=f"2001:db8::{number}",
            headers={"User-Agent": f"b{number}", "X-Forwarded-For": f"192.0.2.{number}"},
        )
    assert sign_in(address="2001:db8::99").status_code == 429
    assert who(sign_in(address="2001:db8:0:1::1")) == "Alice"


def test_signing_in_forgets_earlier_slips():
    for _ in range(2):
        assert {sign_in(password="wrong").status_code for _ in range(4)} == {200}
        assert who(sign_in()) == "Alice"


@pytest.mark.parametrize("free", [members.unlock, lambda user: choose(members.password_link(user))])
def test_a_moderator_or_a_new_password_lifts_a_lock(alice, free):
    for _ in range(5):
        sign_in(password="wrong")
    free(alice)
    assert sign_in(password="wrong").status_code == 200


def test_nothing_that_was_typed_is_kept_with_a_failure():
    sign_in("hunter2", "hunter2", padding="hunter2" * 1000)
    assert "hunter2" not in str(AccessAttempt.objects.values().get())
    sign_in()
    assert not AccessLog.objects.exists()


def test_a_link_to_a_table_survives_signing_in_and_registering(club, client):
    club.configure(registration="open")
    door = client.get(TABLE, follow=True)
    form = client.get(re.search(r'href="(/account/register/[^"]*)', door.text)[1])
    for page in (door, form):
        assert f'name="next" value="{TABLE.replace("&", "&amp;")}"' in page.text
    assert sign_in(next=TABLE).url == register(next=TABLE).url == TABLE


@pytest.mark.parametrize(
    "target", ["https://example.org/", "//example.org", "/\\example.org", "javascript:alert(1)"]
)
def test_next_never_leads_to_another_site(club, target):
    club.configure(registration="open")
    assert sign_in(next=target).url == register(next=target).url == "/"


def test_a_closed_club_admits_nobody_uninvited_and_does_not_tell_him_its_names():
    for response in (register("alice"), register("alice", invitation="guess"), register("bob")):
        assert who(response) == ""
        assert "is taken" not in response.text
    assert User.objects.count() == 1


def test_an_invitation_is_opened_or_pasted_and_works_once(client):
    link = invitations.invite(None)
    assert 'type="hidden" name="invitation"' in client.get(link).text
    assert who(register(invitation=link)) == "bob"
    assert "used or out of date" in client.get(link).text
    assert "used or out of date" in register("carol", invitation=link).text


def test_a_refused_registration_keeps_what_was_typed_and_its_invitation():
    link = invitations.invite(None)
    page = register("ALICE", invitation=link, email="b@example.org", password1="abc").text
    for words in ("is taken", "too short", "didn\u2019t match", "b@example.org", link):
        assert words in page
    assert invitations.is_good(link)


def test_a_forgotten_password_is_chosen_anew_by_a_link_to_the_clubs_own_address(club, client):
    club.configure(sends_email=True, url="https://club.example.org")
    elsewhere = sign_in()
    client.post("/account/password/forgotten/", {"email": "ALICE@example.org"})
    notice = Notice.objects.get(kind=Notice.Kind.ACCOUNT)
    link = notice.text.split()[-1]
    assert link.startswith("https://club.example.org/account/password/")
    assert "too common" in choose(link, "password1").text
    assert who(choose(link)) == "Alice"
    assert "no longer works" in choose(link, "yet another one").text
    assert (who(elsewhere), who(sign_in()), who(sign_in(password=NEW))) == ("", "", "Alice")


def test_asking_for_a_link_tells_nothing_and_floods_nobody(club, client):
    club.configure(sends_email=True)
    answers = {
        client.post("/account/password/forgotten/", {"email": email}, follow=True).text
        for email in ("alice@example.org", "alice@example.org", "nobody@example.org")
    }
    assert (len(answers), Notice.objects.count()) == (1, 1)


def test_a_club_without_mail_says_to_ask_the_moderator(client):
    assert "This club sends no e-mail" in client.get("/account/password/forgotten/").text
    client.post("/account/password/forgotten/", {"email": "alice@example.org"})
    assert not Notice.objects.exists()


def test_a_member_with_no_password_chooses_his_first_by_a_link():
    assert who(choose(members.password_link(members.add("bob")))) == "bob"


def test_a_link_fails_when_old_or_its_member_is_suspended(alice, settings):
    link = members.password_link(alice)
    members.set_suspended(alice, True)
    assert "no longer works" in choose(link).text
    members.set_suspended(alice, False)
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert "no longer works" in choose(link).text


@pytest.mark.parametrize("path", ["MQ/x-y", "AA/set-password", "_w/x", "OTk5" * 20 + "/x"])
def test_a_made_up_link_says_that_it_does_not_work(path):
    assert "no longer works" in choose(f"/account/password/{path}/").text
