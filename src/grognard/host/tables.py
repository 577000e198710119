"""Starting, opening and storing matches."""

import json
from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from grognard.engine.audit import audit
from grognard.engine.codec import decode, encode
from grognard.engine.errors import GrognardError
from grognard.engine.game import Scenario, Terms
from grognard.engine.journal import Step
from grognard.engine.match import Head, Match
from grognard.engine.opening import new_match
from grognard.engine.record import Record, blaming
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import built_in
from grognard.host import shelves
from grognard.host.models import StoredStep, Table


class Stale(GrognardError):
    """The match moved on while this request was being made."""

    def __init__(self) -> None:
        super().__init__("The game has moved on, perhaps in another tab. Here is how it stands.")


def start(
    owner: User,
    game: str,
    scenario: str | Scenario,
    options: Mapping[str, object],
    bots: Mapping[str, str],
    seed: str | None = None,
) -> Table:
    if isinstance(scenario, str):  # it may come from a form, and must never be taken for a path
        scenario = built_in(find_game(game), scenario)
    shelf = shelves.shelf_of(owner, game)
    return _create(owner, new_match(game, scenario, options, seed, bots, shelf=shelf))


def import_record(owner: User, name: str, content: bytes) -> Table:
    """Only a record that passes its audit is stored."""
    with blaming(name):
        record = Record.from_bytes(content)
        audit(record)
        return _create(owner, Match.from_record(record))


def open_match(table: Table) -> Match:
    """Reads no steps. The journal fetches the few that it is asked for."""

    def archive(first: int, last: int) -> list[Step]:
        rows = table.steps.filter(number__range=(first, last)).order_by("number")
        return [decode(Step, json.loads(body)) for body in rows.values_list("body", flat=True)]

    with blaming(f"Table {table.id}"):
        terms, head = decode(Terms, json.loads(table.terms)), decode(Head, json.loads(table.head))
        return Match(terms, table.seed, head=head, archive=archive)


def store(table: Table, match: Match) -> None:
    """Write the match's new steps, unless somebody else has written first.

    Nothing is locked while a person or a bot thinks: the step count is the whole guard.
    """
    known = table.step_count
    if match.journal.tally.steps == known:
        return
    rows, columns = _rows(table, match, known), _columns(match, table.people)
    to_shelve = match.outcome is not None and not table.shelved
    columns["shelved"] = table.shelved or to_shelve
    with transaction.atomic():
        if not Table.objects.filter(pk=table.pk, step_count=known).update(**columns):
            raise Stale
        StoredStep.objects.bulk_create(rows)
        if to_shelve:
            shelves.shelve_result(table.owner, match, table.people)
    for name, value in columns.items():
        setattr(table, name, value)


@transaction.atomic
def _create(owner: User, match: Match) -> Table:
    scenario = match.game.scenarios.get(match.terms.scenario)
    people = [seat for seat in match.seats if seat not in match.bots]
    table = Table.objects.create(
        owner=owner,
        terms=_text(match.terms),
        seed=match.secret_seed,
        people=people,
        shelved=match.outcome is not None,
        game=match.game.name,
        title=f"{match.game.title}: {scenario.title if scenario else match.terms.scenario}",
        **_columns(match, people),
    )
    StoredStep.objects.bulk_create(_rows(table, match, 0))
    return table


def _rows(table: Table, match: Match, known: int) -> list[StoredStep]:
    fresh = match.journal.fresh()
    first = match.journal.tally.steps - len(fresh) + 1
    return [
        StoredStep(table=table, number=number, body=_text(step))
        for number, step in enumerate(fresh, first)
        if number > known
    ]


def _columns(match: Match, people: list[str]) -> dict[str, Any]:
    outcome = match.outcome
    return {
        "head": _text(match.head()),
        "step_count": match.journal.tally.steps,
        "players": ", ".join(f"{seat}: {_player(match, seat, people)}" for seat in match.seats),
        "status": outcome.summary if outcome else match.turn,
        "finished": outcome is not None,
        "updated": timezone.now(),
    }


def _player(match: Match, seat: str, people: list[str]) -> str:
    name = match.bots.get(seat)
    if name is None:
        return "you"
    title = match.game.bots[name].title or name
    return f"you, then {title}" if seat in people else title


def _text(value: object) -> str:
    return json.dumps(encode(value, sparse=True), separators=(",", ":"))
