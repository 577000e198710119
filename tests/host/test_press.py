"""Press between seats."""

import pytest

from grognard.engine.errors import GrognardError
from grognard.host import press, seating, tables
from grognard.host.correspondent import Correspondent
from grognard.host.hosted import Forbidden
from grognard.host.house_rules import HouseRules
from grognard.host.models import Notice, Table

HOLDERS = {"ash": "ann", "birch": "bob", "cedar": "cy", "elm": "di", "fir": "di", "oak": "ed"}


class Party:
    """Di holds two seats if she may, a bot plays yew, and the umpire moderates if anybody does."""

    def __init__(self, club, *, moderated=True, yew="random", **house):
        self.club = club
        players = {seat: self.member(name) for seat, name in HOLDERS.items()} | {"yew": yew}
        if house.get("anonymous"):
            players["fir"] = "random"
        owner = self.member("umpire" if moderated else "ann")
        self.table = tables.start(
            owner, "auction", "plain", {}, players, house=HouseRules(**house), moderated=moderated
        )

    def member(self, name):
        return self.club.member(name, email=f"{name}@club.test")

    def send(self, sender, to, text="words", by=None, key=""):
        author = self.member(by or HOLDERS.get(sender, "umpire"))
        return press.send(self.table, author, sender, to.split(), text, key)

    def reader(self, name):
        return Correspondent(Table.objects.get(pk=self.table.pk), self.member(name))

    def reads(self, name):
        return {each.text for each in press.readable(self.reader(name))}

    def unread(self, name):
        return press.unread_at(self.table, self.member(name))

    def end(self):
        Table.objects.update(stage=Table.Stage.OVER)


@pytest.fixture
def party(club, auction):
    return lambda **choices: Party(club, **choices)


def test_each_reads_only_what_is_his(club, party):
    club.member("boss", is_staff=True)
    at = party()
    for to in ("birch", "birch cedar", "all", "moderator"):
        at.send("ash", to, text=to)
    assert at.reads("ann") == {"birch", "birch cedar", "all", "moderator"}
    assert at.reads("bob") == {"birch", "birch cedar", "all"}
    assert at.reads("cy") == {"birch cedar", "all"}
    assert at.reads("umpire") == {"all", "moderator"}
    assert at.reads("onlooker") == at.reads("boss") == {"all"}
    counts = [at.unread(name) for name in ("ann", "bob", "di", "umpire", "onlooker", "boss")]
    assert counts == [0, 3, 1, 2, 0, 0]


def test_an_answer_joins_the_conversation_however_it_is_addressed(party):
    at = party()
    assert at.send("ash", "Cedar birch").circle == at.send("cedar", "ash birch cedar").circle
    first, *rest = press.conversations(at.reader("bob"))
    assert (first.circle, first.unread, first.last.sender) == ("ash,birch,cedar", 2, "cedar")
    assert not any(each.last or "yew" in each.circle for each in rest)


@pytest.mark.parametrize(("sender", "by"), [("birch", "ann"), ("moderator", "ann"), ("ash", "zed")])
def test_nobody_writes_as_another(party, sender, by):
    with pytest.raises(Forbidden):
        party().send(sender, "all", by=by)


@pytest.mark.parametrize(
    ("to", "complaint"), [("yew", "bots take no"), ("pine", "no seat 'pine'"), ("ash", "Say whom")]
)
def test_press_needs_a_reader(party, to, complaint):
    with pytest.raises(GrognardError, match=complaint):
        party().send("ash", to)


@pytest.mark.parametrize(
    ("house", "barred"),
    [
        ({"press": "public"}, ["birch", "birch moderator"]),
        ({"press": "none"}, ["birch", "birch moderator", "all"]),
        ({"yew": None}, ["birch", "birch moderator"]),
    ],
)
def test_house_rules_limit_press_until_the_end_but_never_with_the_moderator(party, house, barred):
    at = party(**house)
    for to in barred:
        with pytest.raises(GrognardError, match="ntil the game"):
            at.send("ash", to)
    for to in {"all", "moderator"} - set(barred):
        at.send("ash", to)
    at.send("moderator", "birch cedar")
    at.end()
    at.send("ash", "birch", "at last")
    assert "at last" in at.reads("bob")


def test_a_replacement_inherits_everything_and_the_leaver_keeps_nothing(club, party):
    club.configure(sends_email=True)
    at = party()
    sent, deleted = at.send("birch", "ash", "sent"), at.send("ash", "birch", "deleted")
    press.delete(at.reader("bob"), deleted)
    assert (at.reads("bob"), at.reads("ann")) == ({"sent"}, {"sent", "deleted"})
    at.send("ash", "birch", "unread")
    assert at.reader("ann").signature(sent) == "bob"
    bobs_notices = Notice.objects.filter(user__username="bob", kind="mail")
    assert bobs_notices.exists()

    seating.resign(at.table.pk, at.member("bob"), "birch")
    assert (at.reads("bob"), at.unread("bob"), bobs_notices.exists()) == (set(), 0, False)
    at.send("ash", "birch", "while open")
    seating.join(at.table.pk, at.member("heir"), "birch")
    assert at.reads("heir") == {"sent", "deleted", "unread", "while open"}
    assert at.unread("heir") == 3
    assert at.reader("ann").signature(sent) is None
    with pytest.raises(Forbidden):
        at.send("birch", "ash")


def test_only_the_tables_moderator_knows_names_until_the_end(party):
    at = party(anonymous=True)
    sent = at.send("ash", "all")
    assert [at.reader(name).signature(sent) for name in ("bob", "umpire")] == [None, "ann"]
    at.end()
    assert at.reader("bob").signature(sent) == "ann"


def test_the_clubs_moderator_answers_where_the_table_has_none_and_does_no_more(club, party):
    at = party(moderated=False)
    with pytest.raises(GrognardError, match="Neither this table nor the club"):
        at.send("ash", "moderator")
    boss = club.member("boss", is_staff=True)
    at.send("ash", "moderator", "help")
    at.send("ash", "birch", "plot")
    assert (list(press.appeals(boss)), press.unread(boss)) == ([at.table], {at.table.pk: 1})
    assert at.reads("boss") == {"help"}
    at.send("moderator", "ash", "coming", by="boss")
    assert "coming" in at.reads("ann")
    for to in ("birch", "all"):
        with pytest.raises(GrognardError, match="can only answer"):
            at.send("moderator", to, by="boss")


def test_a_burst_makes_one_notice_a_person_withdrawn_when_he_reads(club, party):
    at = party()
    club.configure(sends_email=True)
    burst = [at.send("ash", "elm fir", "Treason") for _ in range(3)]
    notice = Notice.objects.get()
    assert notice.user.username == "di"
    assert not any(word in notice.subject + notice.text for word in ("Treason", "ann"))
    press.mark(at.reader("di"), burst, read=True)
    assert not Notice.objects.exists()


def test_a_repeat_is_sent_once_and_a_flood_is_stopped(party, monkeypatch):
    monkeypatch.setattr(press, "DISPATCHES_AN_HOUR", 1)
    at = party()
    assert at.send("ash", "all", key="k") == at.send("ash", "all", key="k")
    with pytest.raises(GrognardError, match="an hour"):
        at.send("ash", "all")


def test_unread_press_at_every_table_is_one_query(club, party, django_assert_num_queries):
    one, other, bob = party(), party(), club.member("bob")
    for at in (one, other, other):
        at.send("ash", "birch")
    with django_assert_num_queries(1):
        assert press.unread(bob) == {one.table.pk: 1, other.table.pk: 2}
