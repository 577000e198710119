"""Schemathesis calls the API from its description: no 500, and no answer that it does not give."""

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from grognard.host import mail, press, seating, tokens
from tests.clubhouse import DAILY

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def schema(club):
    """The test's transaction must outlast each request, as it does with Django's own client."""
    hooks = (signals.request_started, signals.request_finished)
    for signal in hooks:
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", WSGIHandler())
    for signal in hooks:
        signal.connect(close_old_connections)


class Pilot:
    """Puts real names into a generated request, so that it gets past 404 and 422."""

    def __init__(self, club):
        ann, dev = club.member("ann"), club.member("dev")
        self.headers = {"Authorization": f"Bearer {tokens.issue(ann, 'Schemathesis')}"}
        self.letter = mail.send(dev, ["ann"], "Hello", "A game?").pk
        playing = club.auction({"ash": "ann"}, schedule=DAILY)
        over = club.ogre("hidden-duel")
        seating.resign(over.id, dev, "defender")
        self.places = [
            (playing, "ash"),
            (club.ogre(attacker="dev", defender="ann"), "defender"),
            (club.ogre("duel", attacker=None), "attacker"),
            (over, "attacker"),
        ]
        self.press = press.send(playing.table, ann, "ash", ["all"], "Hello").key

    def steer(self, case, place, *, but=None):
        game, seat = place
        real = {
            "id": game.id,
            "table_id": game.id,
            "press_id": self.press,
            "letter_id": self.letter,
            "seat": seat,
            "sender": seat,
            "since": 0,
            "offset": 0,
            "version": game.match.version(seat),
            "action": [*game.match.actions(seat), ""][0],
            "game": "ogre",
            "scenario": "duel",
            "seats": {"attacker": "me"},
            "options": {},
            "to": ["dev" if "mail" in case.path else "all"],
            "subject": "Hi",
            "text": "Hello",
            "house_rules": {},
            "moderate": False,
            "phrase": "Luck",
        }
        parts = [
            each for each in (case.path_parameters, case.query, case.body) if type(each) is dict
        ]
        places = [(part, name) for part in parts for name in sorted(part) if name in real]
        for number, (part, name) in enumerate(places):
            if but is None or number != but % len(places):
                part[name] = real[name]


@pytest.mark.usefixtures("auction")
@pytest.mark.parametrize("examples", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_every_answer_is_one_that_the_description_promises(club, schema, examples):
    pilot, answered = Pilot(club), set()
    operations = [each.ok() for each in schema.get_all_operations()]

    def call(case):
        with transaction.atomic():
            response = case.call_and_validate(headers=pilot.headers, checks=CHECKS)
            transaction.set_rollback(True)
        if response.status_code < 300:
            answered.add(case.operation.label)

    def explore(operation, mode):
        @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(mode), st.integers(0, 3), st.integers(0, 7))
        def attempt(case, place, wild):
            pilot.steer(case, pilot.places[place], but=wild)
            call(case)
            if operation.label not in answered:
                for each in pilot.places:
                    pilot.steer(case, each)
                    call(case)

        attempt()

    for operation in operations:
        explore(operation, GenerationMode.POSITIVE)
        if operation.body or operation.query or operation.path_parameters:
            explore(operation, GenerationMode.NEGATIVE)
    assert answered == {operation.label for operation in operations}
