import pytest
from django.contrib.auth.hashers import identify_hasher
from django.contrib.auth.models import User

from grognard.engine.errors import GrognardError
from grognard.host import invitations, members
from grognard.host.models import Invitation, Notice

PASSWORD = "ogre eats howitzers"


@pytest.fixture
def quick(club, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def test_a_password_is_kept_by_argon2(club):
    alice = members.add("alice", password=PASSWORD)
    assert identify_hasher(alice.password).algorithm == "argon2"
    assert alice.check_password(PASSWORD)


def test_a_member_has_no_password_and_no_powers_unless_given_them(club):
    alice = members.add("alice")
    assert not (alice.has_usable_password())
    assert not (alice.is_staff)
    assert not (members.has_moderator())
    assert not members.add("gm", moderator=True).is_superuser
    assert members.has_moderator()


def test_ordinary_names_in_any_alphabet_are_accepted(club):
    names = "alice Bob p1 user_2 mod admin gm j.r-r Zoë Иван 信長 अर्जुन botha ally spectator 7"
    assert [members.add(name).username for name in names.split()] == names.split()


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "a b",
        "<b>",
        "a,b",
        "-a",
        "a" * 33,
        "a\0",
        "a\ud800",
        "a\u202eb",
        "a\u3164",
        "a\ufe0f",
    ],
    ids=ascii,
)
def test_a_name_is_short_and_plain(club, name):
    with pytest.raises(GrognardError, match="A name is 1 to 32"):
        members.add(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Moderator", "the_m0derator", "modérator", "ALL", "a11", "aII", "local", "Bot"),
        *("bot-veteran", "veteran", "\u0412\u041e\u0422", "\uff41\uff4c\uff4c"),
    ],
)
def test_a_name_cannot_pass_for_the_house(club, name):
    with pytest.raises(GrognardError, match="could be taken for"):
        members.add(name)


def test_a_name_cannot_hide_a_cyrillic_letter_among_latin_ones(club):
    with pytest.raises(GrognardError, match="one alphabet"):
        members.add("\u0430lice")


@pytest.mark.parametrize("variant", ["ZOË", "zoe\u0308", "\uff3aoë", " zoë "])
def test_every_spelling_of_a_name_is_the_same_member(club, variant):
    zoe = members.add("Zoë")
    assert members.find(variant) == zoe
    with pytest.raises(GrognardError, match="is taken"):
        members.add(variant)


def test_of_two_who_both_found_a_name_free_only_one_gets_it(club):
    first, second = (members.prepared(name, "", None) for name in ("Zoë", "ZOË"))
    members.enrol(first)
    with pytest.raises(GrognardError, match="is taken"):
        members.enrol(second)
    assert list(User.objects.all()) == [first]


@pytest.mark.parametrize("name", ["nobody", "", "%", "a\0", "\ud800"], ids=ascii)
def test_an_unknown_name_is_refused_in_words(club, name):
    members.add("alice")
    with pytest.raises(GrognardError, match="There is no member called"):
        members.find(name)


@pytest.mark.parametrize(
    "email",
    [
        *("alice", "a@example.org\nBcc: b@example.org", '"a,b"@example.org', "a@\ud800.org"),
        *("=?utf-8?q?b=40c?=@example.org", "a" * 250 + "@example.org", "a\0@example.org"),
    ],
    ids=range(7),
)
def test_an_address_is_one_plain_address(club, email):
    with pytest.raises(GrognardError, match="not an e-mail address"):
        members.add("alice", email=email)


@pytest.mark.parametrize(
    ("password", "why"),
    [
        ("", "too short"),
        ("password123", "too common"),
        ("83749201745", "entirely numeric"),
        ("alexandra1", "too similar"),
        ("x" * 257, "at most 256"),
        ("long enough \ud800", "plain text"),
        ("long enough \0", "plain text"),
    ],
    ids=range(7),
)
def test_a_poor_password_is_refused_and_changes_nothing(quick, password, why):
    user = members.add("alexandra", password=PASSWORD)
    with pytest.raises(GrognardError, match=why):
        members.set_password(user, password)
    with pytest.raises(GrognardError, match=why):
        members.add("alexandra2", password=password)
    assert User.objects.get().check_password(PASSWORD)


def test_the_last_moderator_who_can_sign_in_stays(club):
    ann, ben = members.add("ann", moderator=True), members.add("ben", moderator=True)
    members.set_suspended(ben, True)
    with pytest.raises(GrognardError, match="only moderator"):
        members.set_moderator(ann, False)
    with pytest.raises(GrognardError, match="only moderator"):
        members.set_suspended(ann, True)
    members.set_suspended(ben, False)
    members.set_moderator(ann, False)
    assert list(User.objects.filter(is_staff=True)) == [ben]


def test_an_address_gets_few_password_links_however_many_accounts_claim_it(club):
    club.configure(sends_email=True)
    for number in range(6):
        members.add(f"p{number}", email="victim@example.org")
    for _ in range(3):
        members.mail_password_links("VICTIM@example.org")
        club.skip(minutes=25)
    assert Notice.objects.count() == 3
    members.mail_password_links("victim@example.org")
    assert Notice.objects.count() == 6


def test_an_invitation_is_stored_hashed_and_admits_one(quick):
    link = invitations.invite(None, "for Alice")
    key = link.removeprefix("http://testserver/account/register/?invitation=")
    assert key not in str(Invitation.objects.values().get())
    alice = invitations.register("alice", "", PASSWORD, key)
    with pytest.raises(GrognardError, match="used or out of date"):
        invitations.register("bob", "", PASSWORD, key)
    assert list(User.objects.all()) == [alice] == [Invitation.objects.get().used_by]


def test_an_invitation_outlasts_a_refused_name_but_not_a_fortnight(club, quick):
    link = invitations.invite(None)
    with pytest.raises(GrognardError, match="could be taken for"):
        invitations.register("all", "", PASSWORD, link)
    club.skip(days=13, hours=23)
    assert invitations.is_good(link)
    club.skip(hours=1)
    with pytest.raises(GrognardError, match="out of date"):
        invitations.register("alice", "", PASSWORD, link)
