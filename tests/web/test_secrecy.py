"""Every route, walked by everybody. No secret comes out before the end, by any of them."""

import re
from contextlib import contextmanager

import pytest
from django.db import transaction
from django.test import Client

from grognard.engine import opening
from grognard.host import press, seating, storage, tokens
from grognard.host.models import Dispatch, DispatchCopy, Notice, Seat, StoredStep, Table
from tests.clubhouse import DAILY
from tests.web.routes import routes

pytestmark = pytest.mark.usefixtures("auction")

OWNER = "keeper-of-secrets"
WHISPER = "Meet me behind the third stall"
# All that a page or a body could ask for at once, and then each button of a table's forms.
FIELDS = {"version": 0, "to_bot": True, "motion": "draw", "agree": True, "name": "Mine"}
FIELDS |= {"action": "ready", "read": True, "to": ["all"], "text": "Hello", "phrase": "Luck"}
BUTTONS = ("resign", "join", "rematch", "draw", "pause", "takeback", "delete", "unread")


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Walker:
    def __init__(self, club, name):
        self.name, self.client, self.headers = name, Client(), {}
        if name:
            self.client = club.browser(name)
            self.headers = {"authorization": f"Bearer {tokens.issue(club.member(name), 'Walk')}"}

    def walk(self, game, seats, *, everywhere=False):
        """Each request by its description, with the answer and whether it changed the table."""
        dispatch = Dispatch.objects.filter(table=game.id).first()
        parts = {"table_id": game.id, "id": game.id, "press_id": dispatch.key, "name": "ogre"}
        parts |= {"letter_id": 1, "member_id": game.table.owner_id}
        parts |= dict.fromkeys(("key", "uidb64", "token"), "guess")
        versions = {seat: game.match.version(seat) for seat in (None, *seats)}
        before, answers = stored(), {}
        for route in routes():
            if not (route.is_a_tables or everywhere or route.pattern in LISTS):
                continue
            for seat in (None, *seats) if route.is_a_tables else (None,):
                for number, sent in enumerate(_requests(route, seat, versions[seat], dispatch)):
                    cookies = {name: each.value for name, each in self.client.cookies.items()}
                    with undone():
                        answer = self._ask(route, route.path(**parts), *sent)
                        changed = route.method != "GET" and stored() != before
                        if changed and Table.objects.filter(pk=game.id, stage="over").exists():
                            answer = "He has ended the game, and may know all."
                    self.client.cookies.clear()
                    self.client.cookies.load(cookies)
                    answers[route.method, route.pattern, seat, number] = answer, changed
        return answers

    def _ask(self, route, path, query, body):
        send = getattr(self.client, route.method.lower())
        more = {"content_type": "application/json"} if route.takes_json and body else {}
        answer = send(path, body, query_params=query, headers=self.headers, **more)
        assert answer.status_code < 500
        headers = {
            k: v for k, v in answer.headers.items() if k not in ("Expires", "Content-Length")
        }
        text = re.sub(r'((middlewaretoken|key)" value|data-csrf)="\w+"', r"\1", answer.text)
        return f"{answer.status_code}\n{headers}\n{text}"


LISTS = ("/", "/lobby/", "/api/v1/tables", "/mail/", "/account/statement/")


def _requests(route, seat, version, dispatch):
    named = {"seat": seat} if seat else {}
    query = {**named, "since": 0, "first": 0, "last": 59, "with": dispatch.circle}
    if route.method == "GET":
        return [(query, None)]
    body = {**FIELDS, **named, "version": version, "sender": seat or "moderator"}
    if route.pattern.endswith("/seats/"):
        return [(query, {**named, button: seat or "yes"}) for button in BUTTONS[:6]]
    if route.pattern.endswith("/press/"):
        return [(query, body), *((query, {button: dispatch.key}) for button in BUTTONS[6:])]
    if route.pattern.endswith("/desk/"):
        return [(query, {"act": "end", "end-reason": "Because"})]
    return [(query, body)]


def stored():
    seats = Seat.objects.values_list("name", "user", "invited", "bot", "moved")
    copies = DispatchCopy.objects.order_by("pk").values_list("seat", "deleted")
    return list(Table.objects.values()), list(seats), list(copies), StoredStep.objects.count()


def duel(club, table="1 12 123 1234 12345"):
    """The owner attacks, and has been fired at. The leaver had his seat before him."""
    game = club.ogre("hidden-duel", "leaver", "rival", moderator="gm", **HOUSE)
    game.rule("replace", "attacker", None)
    seating.join(game.id, club.member(OWNER), "attacker")
    game.play("attacker", f"table {table}")
    for _ in range(30):
        with storage.changing(game.id) as hosted:
            if "On the attacker's table" in str(hosted.match.log("attacker")):
                break
            hosted.match.delegate(hosted.match.to_move[0], "greedy")
    assert "On the attacker's table" in game.told("attacker")
    press.send(game.table, club.member(OWNER), "attacker", ["moderator"], WHISPER)
    return game


def sale(club, bids=("bid 1",), whisper=WHISPER):
    """The owner has a purse, a draft and a friend. The leaver had his seat before him."""
    others = {"birch": "rival", "cedar": "friend", "ash": "leaver"}
    game = club.auction(others | dict.fromkeys(("elm", "fir", "oak", "yew"), "bot:random"), **HOUSE)
    seating.resign(game.id, club.member("leaver"), "ash")
    seating.join(game.id, club.member(OWNER), "ash")
    club.work()
    game.play("ash", *bids)
    press.send(game.table, club.member(OWNER), "ash", ["cedar"], whisper)
    return game


HOUSE = {"schedule": DAILY, "anonymous": True}
SEATS = {duel: ("attacker", "defender"), sale: ("ash", "birch")}
OTHERS = ("rival", "spectator", None, "leaver", "chief")
QUICK = {(duel, "rival"), (sale, None)}
WALKS = [
    pytest.param(begin, name, marks=() if (begin, name) in QUICK else pytest.mark.slow)
    for begin in SEATS
    for name in OTHERS
]


@pytest.fixture(autouse=True)
def _members(club):
    club.configure(sends_email=True, accounting=True, set_up_fee=0)
    club.member("chief", is_staff=True)
    for name in ("rival", "leaver", "friend", OWNER):
        club.member(name, email=f"member{len(name)}@example.org")


def secrets_of(game, seat):
    """What the seat alone has been told, as it would be found in any page or JSON."""
    steps = game.match.journal.steps()
    told = {event.text for step in steps for event in step.events if event.audience == (seat,)}
    common = {e.text for step in steps for e in step.events if e.audience != (seat,)}
    return {max(text.split("'"), key=len) for text in told - common} | {WHISPER}


def thoughts(game):
    return {max(step.reason.split("'"), key=len) for step in game.match.journal.steps() if step.by}


def found_in(answers, secrets):
    return {
        (request, secret)
        for request, (answer, _) in answers.items()
        for secret in secrets - {""}
        if secret in answer
    }


@pytest.mark.parametrize(("begin", "name"), WALKS)
def test_nobody_else_reads_a_secret_or_changes_what_is_not_his(club, begin, name):
    game, (owners, rivals) = begin(club), SEATS[begin]
    secrets = {game.table.seed, *secrets_of(game, owners), *thoughts(game)}
    if name != "rival":
        secrets.add(game.table.invitation_key)
    answers = Walker(club, name).walk(game, SEATS[begin], everywhere=True)
    assert len(answers) > 150
    assert found_in(answers, secrets) == set()
    # The office lists the members, but must not say where they sit.
    at_table = {key: answer for key, answer in answers.items() if "/office/" not in key[1]}
    assert found_in(at_table, {OWNER}) == set()
    for (method, pattern, seat, _), (answer, changed) in answers.items():
        is_his = name == "rival" and (seat == rivals or pattern.endswith("/dice/"))
        assert is_his or not changed, (method, pattern, seat)
        if name is None and not re.search("/account/|/rules/|openapi", pattern):
            assert answer.startswith("401") or "/account/sign-in/" in answer, pattern
    notices = Notice.objects.exclude(user__username=OWNER).values_list("subject", "text")
    assert notices
    assert not any(secret in str(list(notices)) for secret in (secrets | {OWNER}) - {""})


@pytest.mark.parametrize("begin", [pytest.param(duel, marks=pytest.mark.slow), sale])
def test_the_owner_reads_his_own_secrets_and_neither_the_seed_nor_anothers(club, begin):
    game, (owners, rivals) = begin(club), SEATS[begin]
    answers = Walker(club, OWNER).walk(game, SEATS[begin])
    own = secrets_of(game, owners)
    assert {secret for _, secret in found_in(answers, own)} == own
    others = secrets_of(game, rivals) - {WHISPER}
    assert found_in(answers, {game.table.seed, *others, *thoughts(game)}) == set()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rival", "spectator", "leaver", "chief"])
@pytest.mark.parametrize(
    ("begin", "otherwise"),
    [
        (duel, {"table": "6 56 456 3456 23456"}),
        (sale, {"bids": ("bid 1", "ready", "unready", "bid 2"), "whisper": "Something else"}),
    ],
)
def test_games_that_differ_only_in_secrets_look_the_same_to_others(
    club, monkeypatch, begin, otherwise, name
):
    monkeypatch.setattr(opening, "new_seed", lambda: "5eed" * 16)
    walker, seen = Walker(club, name), []
    for secrets in ({}, otherwise):
        with undone():
            game = begin(club, **secrets)
            key = game.table.invitation_key
            answers = walker.walk(game, SEATS[begin])
            seen.append(
                {k: _without(a, game.id, key) for k, (a, changed) in answers.items() if not changed}
            )
    assert seen[0].keys() == seen[1].keys()
    for request, answer in seen[0].items():
        assert answer == seen[1][request], request


def _without(answer, *names):
    for name in names:
        answer = answer.replace(name, "")
    return answer


def test_a_private_table_shows_an_outsider_nothing_at_all(club):
    game = club.ogre("hidden-duel", OWNER, None, private=True)
    press.send(game.table, club.member(OWNER), "attacker", ["all"], WHISPER)
    answers = Walker(club, "spectator").walk(game, SEATS[duel])
    table = game.table
    assert found_in(answers, {table.invitation_key, table.seed, OWNER, WHISPER}) == set()
    assert not any(changed for _, changed in answers.values())
    assert not any(
        answer.startswith("200") for key, (answer, _) in answers.items() if key[1] not in LISTS
    )


def test_at_the_end_the_seed_and_the_record_come_out_but_not_private_press(club):
    game = duel(club)
    seating.resign(game.id, club.member("rival"), "defender")
    answers = Walker(club, "spectator").walk(game, ())
    telling = {request[1] for request, _ in found_in(answers, {game.table.seed})}
    assert {each.rstrip("/").rpartition("/")[2] for each in telling} >= {"record", "dice", "view"}
    assert found_in(answers, {OWNER})
    assert found_in(answers, secrets_of(game, "attacker") - {WHISPER})
    assert not found_in(answers, {WHISPER})
