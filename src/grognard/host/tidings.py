"""What members are told about their tables. A notice says no more than a spectator may know."""

from collections.abc import Iterable
from datetime import timedelta

from grognard.host import notices
from grognard.host.hosted import Hosted
from grognard.host.models import Notice, Table
from grognard.host.schedule import stamp
from grognard.kit.words import sentence

# Somebody who is at the board will have moved by then, and need not be told.
TURN_NOTICE_DELAY = timedelta(minutes=3)
_MOST_LINES = 80


def your_turn(hosted: Hosted, but: set[int]) -> None:
    table = hosted.table
    due = [name for name in hosted.waiting_for if hosted.seats[name].moved != table.call]
    text = f"It is your move: {hosted.match.turn}.{_due(table)}"
    users, about = hosted.user_ids(due), _about(table)
    for user in users:
        notices.withdraw(user, about)
    kind, delay = Notice.Kind.TURN, TURN_NOTICE_DELAY
    _post(table, users - but, kind, "Your move", text, about=about, delay=delay)


def answered(table: Table, user_id: int) -> None:
    notices.withdraw(user_id, _about(table))


def deadline_near(hosted: Hosted) -> None:
    table = hosted.table
    text = f"You have not finished {hosted.match.turn}.{_due(table)}"
    users = hosted.user_ids(hosted.waiting_for)
    _post(table, users, Notice.Kind.DEADLINE, "Deadline near", text, about=_about(table))


def deadline_missed(hosted: Hosted, late: list[str]) -> None:
    table = hosted.table
    text = (
        f"You have missed the deadline for {hosted.match.turn}, and are in the time of grace."
        f"{_due(table)} Default orders will be played after that."
    )
    users = hosted.user_ids(late)
    _post(table, users, Notice.Kind.DEADLINE, "Deadline missed", text, about=_about(table))


def results(hosted: Hosted) -> set[int]:
    """After secret orders are carried out. Gives those told, who need no other word of the turn."""
    match, found = hosted.match, hosted.found.game
    steps = match.journal.fresh() if match.rules.is_simultaneous(found) else []
    played = [step for step in steps if step.kind in ("action", "timeout", "release")]
    lines = [event.text for step in played for event in step.events if event.audience is None]
    if not lines or match.rules.turn(found) == match.turn:
        return set()
    table, waiting = hosted.table, hosted.waiting_for
    whose = f" {sentence(hosted.sides(waiting))} to move." if waiting else ""
    text = "\n".join([*lines[:_MOST_LINES], "", f"Next: {match.turn}.{whose}{_due(table)}"])
    subject = f"Results of {match.rules.turn(found)}"
    return _post(table, hosted.user_ids(), Notice.Kind.RESULTS, subject, text, page="report/")


def game_over(hosted: Hosted) -> None:
    table, outcome = hosted.table, hosted.match.outcome
    assert outcome is not None
    for user in hosted.user_ids():
        answered(table, user)
    users = [*hosted.user_ids(), table.moderator_id]
    _post(table, users, Notice.Kind.RESULTS, "Game over", outcome.summary)


def ruling(hosted: Hosted, text: str) -> None:
    _post(hosted.table, hosted.user_ids(), Notice.Kind.RESULTS, "From the moderator", text)


def held(hosted: Hosted) -> None:
    table, text = hosted.table, "A turn is waiting for your review."
    _post(table, [table.moderator_id], Notice.Kind.TURN, "For review", text, page="desk/")


def proposed(hosted: Hosted, voters: list[str], proposal: str) -> None:
    """A proposal that is made and withdrawn over and over is told of once."""
    table, users = hosted.table, hosted.user_ids(voters)
    about = f"vote/{table.pk}"
    for user in users:
        notices.withdraw(user, about)
    kind, delay = Notice.Kind.TURN, TURN_NOTICE_DELAY
    _post(table, users, kind, "A vote", proposal, page="seats/", about=about, delay=delay)


def invited(table: Table, user_id: int) -> None:
    text = "A seat is being kept for you."
    _post(table, [user_id], Notice.Kind.TURN, "An invitation", text, page="seats/")


def unseated(hosted: Hosted, user_id: int, seat: str) -> None:
    answered(hosted.table, user_id)
    text = f"You no longer play {hosted.sides([seat])}."
    _post(hosted.table, [user_id], Notice.Kind.DEADLINE, "Your seat is open", text, page="seats/")


def _about(table: Table) -> str:
    return f"turn/{table.pk}"


def _due(table: Table) -> str:
    zone = table.house_rules.schedule.zone
    return f" Orders are due by {stamp(table.deadline, zone)}." if table.deadline else ""


def _post(
    table: Table,
    users: Iterable[int | None],
    kind: Notice.Kind,
    subject: str,
    text: str,
    *,
    page: str = "",
    about: str = "",
    delay: timedelta = timedelta(0),
) -> set[int]:
    found = [user for user in users if user is not None]
    subject, path = f"{subject} ({table.title})", table.get_absolute_url() + page
    return notices.post(found, kind, subject, text, path, about=about, delay=delay)
