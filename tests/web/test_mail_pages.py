"""The mailbox, press and notices pages."""

import pytest

from grognard.host import mail, notices, press, seating, tables
from grognard.host.house_rules import HouseRules
from grognard.host.models import Dispatch, Letter, NoticeChoices

HOSTILE = "<script>alert(1)</script>"


@pytest.fixture
def sit(club, auction):
    def start(**house):
        players = dict.fromkeys(("elm", "fir", "oak", "yew"), "random")
        named = {"ash": "annabel", "birch": "roberta", "cedar": "cyprian"}
        players |= {seat: club.member(name) for seat, name in named.items()}
        return tables.start(
            players["ash"], "auction", "plain", {}, players, house=HouseRules(**house)
        )

    return start


def test_a_letter_is_sent_once_read_answered_marked_and_deleted(club):
    ann, bob, _ = club.browser("ann"), club.browser("bob"), club.member("cy")
    typed = {"to": "bob, cy", "subject": HOSTILE, "text": HOSTILE, "key": "k"}
    assert [ann.post("/mail/write/", typed).status_code for _ in range(2)] == [302, 302]
    url = f"/mail/{Letter.objects.get().pk}/"
    for page in (ann.get("/mail/sent/"), bob.get("/mail/"), bob.get(url)):
        assert "&lt;script&gt;" in page.text
        assert HOSTILE not in page.text
    assert mail.unread(club.member("bob")) == 0
    assert bob.get(url + "?reply=one").context["form"]["to"].value() == "ann"
    assert bob.get(url + "?reply=all").context["form"]["to"].value() == "ann, cy"
    bob.post(url, {"unread": ""})
    assert mail.unread(club.member("bob")) == 1
    assert club.browser("zed").post(url, {"delete": ""}).status_code == 404
    bob.post(url, {"delete": ""})
    assert (bob.get(url).status_code, ann.get(url).status_code) == (404, 200)


def test_a_refused_letter_keeps_its_draft(club):
    typed = {"to": "nemo", "subject": "Saturday", "text": "A long draft"}
    page = club.browser("ann").post("/mail/write/", typed).text
    assert "no member called" in page
    assert "A long draft" in page


def test_the_mailbox_has_pages(club):
    bob = club.browser("bob")
    for number in range(26):
        mail.send(club.member("ann"), ["bob"], f"Number {number}.", "t")
    assert "Number 0." not in bob.get("/mail/?page=x").text
    assert "Number 0." in bob.get("/mail/?page=" + "9" * 30).text


def test_a_group_talks_and_an_anonymous_table_names_nobody(club, sit):
    table = sit(anonymous=True)
    url = f"/tables/{table.pk}/press/"
    typed = {"sender": "ash", "text": HOSTILE, "key": "k"}
    for _ in range(2):
        club.browser("annabel").post(url + "?with=birch&with=cedar", typed)
    assert Dispatch.objects.get().circle == "ash,birch,cedar"
    roberta = club.browser("roberta")
    assert "1 unread" in roberta.get(url).text
    page = roberta.get(url + "?with=ash,cedar").text
    assert "&lt;script&gt;" in page
    assert not any(word in page for word in (HOSTILE, "annabel", "cyprian", "1 unread"))
    assert "alert" not in club.browser("onlooker").get(url + "?with=ash,birch,cedar").text

    key = Dispatch.objects.get().key
    assert "1 unread" in roberta.post(url + "?with=ash,cedar", {"unread": key}, follow=True).text
    assert "alert" not in roberta.post(url + "?with=ash,cedar", {"delete": key}, follow=True).text


def test_press_from_a_seat_just_lost_is_refused_with_the_draft_kept(club, sit):
    table = sit()
    seating.resign(table.pk, club.member("roberta"), "birch")
    typed = {"sender": "birch", "text": "A long draft"}
    page = club.browser("roberta").post(f"/tables/{table.pk}/press/?with=ash,birch", typed).text
    assert "cannot write as birch" in page
    assert "A long draft" in page


def test_the_clubs_moderator_sees_only_his_own_press_at_a_closed_table(club, sit):
    club.member("boss", is_staff=True)
    table, boss = sit(private=True, spectators=False), club.browser("boss")
    url = f"/tables/{table.pk}/press/"
    assert "may be a player at this table" in club.browser("annabel").get(url).text
    assert boss.get(url).status_code == 404
    press.send(table, club.member("annabel"), "ash", ["all"], "Table talk")
    press.send(table, club.member("annabel"), "ash", ["moderator"], "A ruling, please")
    assert url in boss.get("/mail/").text
    assert "Table talk" not in boss.get(url + "?with=all").text
    answer = boss.post(url + "?with=ash", {"sender": "moderator", "text": "No."}, follow=True)
    assert "A ruling, please" in answer.text
    assert press.unread_at(table, club.member("annabel")) == 1


@pytest.mark.parametrize("query", ["with=%00", "with=", "as=ash", "with=ash", "with=all&page=-1"])
def test_an_odd_address_is_no_fault(club, sit, query):
    url = f"/tables/{sit().pk}/press/?{query}"
    annabel = club.browser("annabel")
    for typed in ({}, {"text": "\0"}, {"delete": "\0"}, {"text": "t", "sender": "\0"}):
        assert annabel.post(url, typed).status_code in (200, 404)
    assert not Dispatch.objects.exists()


def test_the_notices_page_says_when_the_club_cannot_send(club):
    assert "cannot send notices" in club.browser("ann").get("/account/notices/").text


def test_choices_are_saved_and_the_chat_url_is_never_shown_again(club):
    club.configure(chat_services=("json",))
    ann, url = club.browser("ann"), "/account/notices/"
    assert "begins with json://" in ann.post(url, {"chat_url": "form://127.0.0.1/"}).text
    ann.post(url, {"chat_url": "json://127.0.0.1:9/hunter2"})
    page = ann.post(url, {"wanted": ["turn"], "test": ""}, follow=True).text
    assert "A test is on its way" in page
    assert "hunter2" not in page
    assert NoticeChoices.objects.get().unwanted == ["deadline", "results", "mail"]
    ann.post(url, {"forget_chat_url": "on"})
    assert notices.choices_of(club.member("ann")).chat_url == ""
