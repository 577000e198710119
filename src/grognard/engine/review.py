"""Looking back over a match from one seat. It uses the stored patches and never the rules."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from grognard.engine.codec import Json
from grognard.engine.events import hears
from grognard.engine.journal import Journal, Step
from grognard.engine.patch import revert
from grognard.engine.standing import Standing


def log(journal: Journal, seat: str | None, since: int, *, candid: bool) -> list[dict[str, Json]]:
    """The steps that took the seat from version `since` to the present.

    Unless `candid`, other seats' actions and sealed events, and all bots' reasons, are left out.
    """
    entries = []
    version = journal.tally.version(seat)
    steps = (step for step in journal.backwards(patched=False) if hears(step.audience, seat))
    for number, step in zip(range(version, since, -1), steps, strict=False):
        entries.append(
            {
                "version": number,
                "kind": step.kind,
                "turn": step.turn,
                "seat": step.seat,
                "by": step.by,
                "action": step.text if candid or step.seat == seat else "",
                "reason": step.reason if candid and step.by else "",
                "events": events_for(step, seat, candid=candid),
            }
        )
    return entries[::-1]


def events_for(step: Step, seat: str | None, *, candid: bool = False) -> list[dict[str, Json]]:
    return [
        event.to_json()
        for event in step.events
        if hears(event.audience, seat) or (candid and event.sealed)
    ]


def news(journal: Journal, seat: str) -> list[dict[str, Json]]:
    """The seat's events from its own last step onwards."""
    steps = []
    for step in journal.backwards(patched=False):
        steps.append(step)
        if step.seat == seat:
            break
    return [event for step in reversed(steps) for event in events_for(step, seat)]


class PlayedTurn(NamedTuple):
    name: str
    first: int
    last: int
    """The numbers of its first and its latest step."""
    seats: frozenset[str]
    """Those that acted in it."""


def played_turns(journal: Journal) -> Iterator[PlayedTurn]:
    """The turns that led to the present, newest first, without any that were taken back."""
    for name, group in groupby(_line_of_play(journal), lambda numbered: numbered[1].turn):
        steps = list(group)
        seats = frozenset(step.seat for _, step in steps if step.seat)
        yield PlayedTurn(name, steps[-1][0], steps[0][0], seats)


def versions_in_play(journal: Journal, seat: str | None) -> set[int]:
    """The seat's versions that are actions, and have not been taken back."""
    standing = {number for number, _ in _line_of_play(journal)}
    heard = (n for n, step in enumerate(journal.steps(), 1) if hears(step.audience, seat))
    return {version for version, number in enumerate(heard, 1) if number in standing}


def _line_of_play(journal: Journal) -> Iterator[tuple[int, Step]]:
    counts_from = journal.tally.steps
    numbers = range(counts_from, 0, -1)
    for number, step in zip(numbers, journal.backwards(patched=False), strict=True):
        if number > counts_from:
            continue
        if step.back_to is not None:
            counts_from = step.back_to
        elif step.kind in ("action", "timeout", "release"):
            yield number, step


def state_after(journal: Journal, standing: Standing, steps: int) -> dict[str, Json]:
    """The state as it was when that many steps had been taken."""
    state = standing.to_json()
    for _, step in zip(range(journal.tally.steps - steps), journal.backwards(), strict=False):
        state = revert(state, step.patch)
    return state


def past_states(
    journal: Journal, standing: Standing, seat: str | None
) -> Iterator[tuple[int, dict[str, Json]]]:
    """The state at each of the seat's versions, from the present back to the start."""
    state, version = standing.to_json(), journal.tally.version(seat)
    for step in journal.backwards():
        if hears(step.audience, seat):
            yield version, state
            version -= 1
        state = revert(state, step.patch)
    yield 0, state
