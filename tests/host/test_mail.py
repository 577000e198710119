"""Letters between members."""

import pytest

from grognard.engine.errors import GrognardError
from grognard.host import mail
from grognard.host.models import Letter, Notice


@pytest.fixture
def people(club):
    ann, bob, cy = (club.member(name, email=f"{name}@club.test") for name in ("ann", "bob", "cy"))
    return ann, bob, cy, club.member("boss", is_staff=True)


@pytest.mark.parametrize(
    ("to", "counts"),
    [
        (["BOB"], [0, 1, 0, 0]),
        (["bob", "cy", " bob ", "ann"], [0, 1, 1, 0]),
        (["Moderator"], [0, 0, 0, 1]),
        (["moderator", "boss", "cy"], [0, 0, 1, 1]),
        (["all"], [0, 1, 1, 1]),
    ],
)
def test_a_letter_reaches_those_it_names_once_each(people, to, counts):
    mail.send(people[0], to, "Saturday", "Who is in?")
    assert [mail.unread(each) for each in people] == counts


@pytest.mark.parametrize(
    ("to", "subject", "text", "complaint"),
    [
        (["bob", "nemo"], "s", "t", "no member called 'nemo'"),
        (["b\0b"], "s", "t", "no member called"),
        (["b\ud800"], "s", "t", "no member called"),
        ([" "], "s", "t", "Say whom"),
        (["ann"], "s", "t", "nobody but you"),
        ([f"m{n}" for n in range(21)], "s", "t", "may name 20"),
        (["bob"], "s" * 121, "t", "limit is 120"),
        (["bob"], "s", "t" * 10_001, "limit is 10,000"),
        (["bob"], "s", " \n", "letter is empty"),
        (["bob"], "s", "a\0", r"U\+0000"),
        (["bob"], "\ud800", "t", r"U\+D800"),
    ],
    ids=range(11),
)
def test_a_bad_letter_is_refused_whole(people, to, subject, text, complaint):
    with pytest.raises(GrognardError, match=complaint):
        mail.send(people[0], to, subject, text)
    assert not Letter.objects.exists()


def test_deleting_takes_one_copy_and_the_words_go_with_the_last(people):
    ann, bob, *_ = people
    mail.send(ann, ["bob"], "Saturday", "Who is in?")
    mail.delete(mail.copies(ann).get())
    assert mail.copies(bob).get().letter.text == "Who is in?"
    mail.delete(mail.copies(bob).get())
    assert Letter.objects.values_list("subject", "text").get() == ("", "")


def test_a_key_stops_a_repeat_but_not_a_new_letter(people):
    for text in ("once", "once", "more"):
        mail.send(people[0], ["bob"], "s", text, key="k")
    assert mail.unread(people[1]) == 2


@pytest.mark.parametrize(("to", "most"), [("bob", 30), ("all", 2)])
def test_the_hourly_limit_counts_deleted_letters_and_then_lifts(club, people, to, most):
    for _ in range(most):
        mail.send(people[0], [to], "s", "t")
        mail.delete(mail.copies(people[0]).get())
    with pytest.raises(GrognardError, match=f"may send {most} letters"):
        mail.send(people[0], [to], "s", "t")
    club.skip(minutes=61)
    assert mail.send(people[0], [to], "s", "t")


def test_a_burst_makes_one_notice_that_quotes_nothing_and_goes_when_all_is_read(club, people):
    club.configure(sends_email=True)
    ann, bob, *_ = people
    for _ in range(2):
        mail.send(ann, ["bob"], "Treason", "Treason")
    notice = Notice.objects.get()
    assert "Treason" not in notice.subject + notice.text
    first, second = mail.copies(bob)
    mail.mark(first, read=True)
    assert Notice.objects.exists()
    mail.mark(second, read=True)
    assert not Notice.objects.exists()


def test_the_badge_is_one_query(people, django_assert_num_queries):
    with django_assert_num_queries(1):
        mail.unread(people[0])
