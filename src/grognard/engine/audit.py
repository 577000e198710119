"""Checking a record: its dice against the seed, and its steps against the rules."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from grognard.engine.codec import Json, encode
from grognard.engine.errors import DataError, GrognardError, IllegalAction, RecordError, dotted
from grognard.engine.journal import Step
from grognard.engine.match import Match
from grognard.engine.patch import first_difference
from grognard.engine.record import Record, blaming, step_error
from grognard.engine.rules import Outcome
from grognard.engine.standing import Standing

MOST_RETRACED = 1_000_000


@dataclass(frozen=True)
class Audit:
    """What was checked in a record that passed."""

    game: str
    scenario: str
    steps: int
    rolls: int
    replayed: bool
    """False if the rules have changed since, so that only dice and patches could be audited."""
    interventions: tuple[str, ...]
    """Every step that was not an action."""
    outcome: Outcome | None


def verify(path: str | PathLike[str]) -> Audit:
    """Audit a record file. Raises RecordError, which says where the first fault is."""
    with blaming(path):
        return audit(Record.read(Path(path)))


def audit(record: Record) -> Audit:
    match = Match(record.terms, record.seed)
    record.check_dice()
    replayed = record.terms.rules_version == match.game.rules_version
    if replayed:
        _replay(record, match)
    stored = Match.from_record(record)
    if not replayed:
        _check_past(record, stored)
    return Audit(
        record.terms.game,
        record.terms.scenario,
        steps=len(record.steps),
        rolls=sum(len(step.rolls) for step in record.steps),
        replayed=replayed,
        interventions=tuple(
            f"Step {number} ({step.turn}): {step.events[0].text if step.events else step.kind}"
            for number, step in enumerate(record.steps, 1)
            if step.kind not in ("action", "timeout")
        ),
        outcome=stored.outcome,
    )


def _check_past(record: Record, match: Match) -> None:
    """With no replay to vouch for them, every state that a review could show must be sound."""
    for number, state in enumerate(record.states()):
        try:
            Standing.from_json(match.rules, state)
        except DataError as error:
            raise RecordError(f"The state after step {number} is damaged: {error}.") from None


def _replay(record: Record, match: Match) -> None:
    if difference := first_difference(record.start, match.standing.to_json()):
        raise RecordError(f"The scenario does not start like this: {difference.under('start')}.")
    # Going back undoes each later step in turn, so a short file could ask for hours of it.
    returns = ((n, step.back_to) for n, step in enumerate(record.steps) if step.back_to is not None)
    if sum(abs(number - back_to) for number, back_to in returns) > MOST_RETRACED:
        raise RecordError(f"An audit goes back over {MOST_RETRACED:,} steps at most, in all.")
    for number, step in enumerate(record.steps, 1):
        try:
            _repeat(match, step)
        except GrognardError as refusal:
            raise step_error(number, step, f"the rules refuse it: {refusal}") from None
        # What a bot rolled and said while choosing is its own affair; the dice audit covers it.
        thinking = tuple(roll for roll in step.rolls if roll.is_a_bots)
        again = match.journal.fresh()[-1]
        again = replace(again, by=step.by, reason=step.reason, rolls=thinking + again.rolls)
        if difference := first_difference(_comparable(step), _comparable(again)):
            raise step_error(number, step, f"it does not replay as recorded: {difference}")


def _comparable(step: Step) -> dict[str, Json]:
    """The step with its patch first and keyed by path, so that a complaint names the state."""
    fields = encode(step)
    changes = {
        dotted(change["path"]) if isinstance(change.get("path"), list) else "?": change
        for change in fields.pop("patch")
    }
    return {"patch": changes, **fields}


def _repeat(match: Match, step: Step) -> None:
    if step.kind == "draw":
        match.draw()
    elif step.kind == "ruling":
        match.ruling(step.reason, step.back_to)
    elif step.kind == "note":
        match.note(step.reason, step.back_to)
    elif step.kind == "hold":
        match.hold()
    elif step.kind == "release":
        match.release()
    elif step.kind == "ending":
        match.end(step.reason, step.text.split(",") if step.text else ())
    elif step.seat is None:
        raise IllegalAction("it names no seat")
    elif step.kind == "resignation":
        match.resign(step.seat)
    elif step.kind == "takeback":
        match.undo(step.seat)
    elif step.kind == "handover":
        match.note_handover(step.seat, step.text)
    elif step.kind == "phrase":
        match.add_phrase(step.seat, step.text)
    else:
        match.act(step.kind, step.seat, step.text)
