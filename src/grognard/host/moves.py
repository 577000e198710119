"""A player's own moves."""

from collections.abc import Callable

from django.contrib.auth.models import User

from grognard.engine.errors import IllegalAction
from grognard.engine.match import Match
from grognard.host import storage, turns
from grognard.host.hosted import Hosted, Stale
from grognard.host.models import Seat, Table

_PHRASES_A_SEAT = 3


def move(
    table_id: str, user: User, name: str | None, version: int, act: Callable[[Match, str], object]
) -> tuple[Hosted, str]:
    """Act for a seat, which must have seen all that there is to see."""
    with storage.changing(table_id) as hosted:
        match, seat = hosted.match, current_seat(hosted, user, name, version)
        turn = match.turn
        if refusal := barred(hosted, seat.name):
            raise IllegalAction(refusal)
        act(match, seat.name)
        check_went_no_further(hosted)
        if seat.moved != hosted.table.call:
            seat.seen = max(seat.seen, version)
        turns.answer(hosted, seat, turn)
    return hosted, seat.name


def hand_over(table_id: str, user: User, name: str | None, *, to_bot: bool) -> Hosted:
    """Give the seat to the game's stand-in for the rest of the game, or take it back.

    It takes no version, because the bot may be moving even as its player asks for the seat.
    """
    with storage.changing(table_id) as hosted:
        match, seat = hosted.match, hosted.own_seat(user, name)
        if hosted.table.stage == Table.Stage.GATHERING:
            raise IllegalAction(hosted.halt)
        if to_bot != (seat.name in match.bots):
            match.hand_over(seat.name, match.game.stand_in if to_bot else None)
    return hosted


def add_phrase(table_id: str, user: User, name: str | None, phrase: str) -> Hosted:
    with storage.changing(table_id) as hosted:
        match, seat = hosted.match, hosted.own_seat(user, name)
        if len(match.journal.tally.phrases) >= _PHRASES_A_SEAT * len(match.seats):
            raise IllegalAction("The dice have all the phrases that they can take.")
        match.add_phrase(seat.name, phrase)
    return hosted


def current_seat(hosted: Hosted, user: User, name: str | None, version: int) -> Seat:
    seat = hosted.own_seat(user, name)
    if version != (now := hosted.match.version(seat.name)):
        raise Stale(f"The game has moved on since you last looked: it is at version {now}.")
    return seat


def barred(hosted: Hosted, seat: str) -> str:
    """Why the seat can do nothing at all just now, though the game's rules might let it."""
    table = hosted.table
    if table.held or (table.stage == Table.Stage.GATHERING and table.house_rules.random_seats):
        return hosted.halt
    if table.pause and not hosted.is_simultaneous:
        return hosted.halt
    if table.in_grace and seat in hosted.match.standing.ready:
        return "The deadline has passed, and your orders stand."
    return ""


def check_went_no_further(hosted: Hosted) -> None:
    """Secret orders may be written during a pause, and a side set up before the table is full.

    No die is rolled until then, or a player could open tables until he liked his luck.
    """
    table, match = hosted.table, hosted.match
    if table.stage == Table.Stage.GATHERING:
        if match.journal.tally.rolls or match.outcome:
            raise IllegalAction("No die is rolled until every seat is taken.")
    elif table.pause and match.standing.game is not hosted.found.game:
        raise IllegalAction(hosted.halt)
