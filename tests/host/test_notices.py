"""Which notices are written, and which chat URLs are taken."""

import sys

import pytest
from django.db import transaction

from grognard.engine.errors import GrognardError
from grognard.host import by_chat, notices
from grognard.host.models import Notice

CHAT = "json://127.0.0.1:9/hunter2"


@pytest.fixture
def ann(club):
    club.configure(sends_email=True, chat_services=("json", "discord", "https"))
    return club.member("ann", email="ann@club.test")


def post(*users, kind=Notice.Kind.TURN):
    notices.post([user.pk for user in users], kind, "Subject", "Text", "/", about="it")
    return sorted(Notice.objects.filter(kind=kind).values_list("user__username", "channel"))


def test_a_club_that_cannot_send_spends_no_query(club, django_assert_num_queries):
    ann = club.member("ann", email="ann@club.test")
    with django_assert_num_queries(0):
        notices.post([ann.pk], Notice.Kind.TURN, "Subject", "Text", "/")
        notices.withdraw(ann.pk, "it")


def test_rows_are_written_only_for_channels_had_and_wanted(club, ann, django_assert_num_queries):
    notices.choose(ann, chat_url=CHAT)
    deaf, bare = club.member("deaf", email="d@club.test"), club.member("bare")
    notices.choose(deaf, unwanted=["turn"])
    gone = club.member("gone", email="g@club.test", is_active=False)
    with django_assert_num_queries(3):  # the third is the test's own
        assert post(ann, deaf, bare, gone) == [("ann", "chat"), ("ann", "email")]


def test_account_notices_always_go_and_only_by_email(ann):
    notices.choose(ann, chat_url=CHAT, by_email=False, unwanted=list(notices.OPTIONAL))
    assert post(ann, kind=Notice.Kind.ACCOUNT) == [("ann", "email")]


def test_a_notice_falls_with_its_transaction(ann):
    with transaction.atomic():
        assert post(ann)
        transaction.set_rollback(True)
    assert not Notice.objects.exists()


def test_withdrawing_takes_only_that_members_notice(club, ann):
    post(ann, club.member("bob", email="bob@club.test"))
    notices.withdraw(ann.pk, "it")
    assert post() == [("bob", "email")]


def test_mail_left_unread_is_told_of_again_only_after_some_hours(club, ann):
    for hours, count in ((0, 1), (5, 1), (2, 2)):
        club.skip(hours=hours)
        notices.post_mail([ann.pk], "Mail", "Text", "/", "mail")
        assert Notice.objects.update(state=Notice.State.SENT) == count


def test_tests_are_rationed(club, ann):
    for _ in range(notices.TESTS_AN_HOUR):
        notices.post_test(ann)
    with pytest.raises(GrognardError, match="tests an hour"):
        notices.post_test(ann)
    with pytest.raises(GrognardError, match="nowhere to send"):
        notices.post_test(club.member("bare"))


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("form://127.0.0.1/hunter2", "begins with json://"),
        ("hunter2", "begins with json://"),
        (f"{CHAT},form://127.0.0.1/", "one chat URL"),
        (f"{CHAT} {CHAT}", "one chat URL"),
        (f"{CHAT}\n", "one chat URL"),
        (f"{CHAT}\0", "one chat URL"),
        (f"{CHAT}?template=file.json", "no options"),
        (f"{CHAT}%3Ftemplate=file.json", "no options"),
        (CHAT + "x" * 500, "at most 500"),
        ("discord://hunter2", "not a complete"),
        ("json://[hunter2", "not a complete"),
        ("https://discord.com/api/webhooks/1234567890/hunter2hunter2", "not a complete"),
    ],
    ids=range(12),
)
def test_a_chat_url_that_could_do_more_is_refused_and_never_repeated(ann, caplog, url, complaint):
    with pytest.raises(GrognardError, match=complaint) as refusal:
        by_chat.check(url)
    assert "hunter2" not in str(refusal.value) + caplog.text


def test_without_apprise_there_is_a_hint(ann, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(GrognardError, match=r"pip install '\.\[chat\]'"):
        by_chat.check(CHAT)
