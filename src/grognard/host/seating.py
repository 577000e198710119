"""Taking a seat, leaving it, and being replaced."""

import secrets

from django.contrib.auth.models import User

from grognard.engine import procedure
from grognard.engine.errors import GrognardError, pick
from grognard.host import clock, ledger, press, storage, tidings
from grognard.host.config import club
from grognard.host.hosted import Forbidden, Hosted, Stale
from grognard.host.models import Listing, Seat, Table


def check_room_for(user: User) -> None:
    found = club()
    if found and Listing.objects.filter(user=user, ended=None).count() >= found.most_tables:
        raise GrognardError(f"You have {found.most_tables} unfinished tables, which is the limit.")


def is_invitation(table: Table, key: str) -> bool:
    return key.isascii() and secrets.compare_digest(key, table.invitation_key)


def seats_for(hosted: Hosted, user: User) -> list[Seat]:
    """The seats that the user could take. Nobody may learn the secrets of a second one."""
    table = hosted.table
    if table.is_over or table.moderator_id == user.pk:
        return []
    if reserved := [seat for seat in hosted.open_seats if seat.invited_id == user.pk]:
        return reserved
    if hosted.seats_of(user):
        return []
    free = [seat for seat in hosted.open_seats if seat.invited_id is None]
    return [seat for seat in free if table.may_return(user.pk, seat.name)]


def join(
    table_id: str, user: User, name: str | None, *, key: str = "", phrase: str = ""
) -> tuple[Hosted, str]:
    """Take the named seat, or any. Gives the seat that he has once any deal is done."""
    with storage.changing(table_id) as hosted:
        table, match = hosted.table, hosted.match
        is_listed = Listing.objects.filter(table=table, user=user).exists()
        is_back = table.former_seat(user.pk) is not None
        if table.house_rules.private and not (is_listed or is_back or is_invitation(table, key)):
            raise Forbidden("This table is private. It takes an invitation link to join.")
        seat = _seat_to_take(hosted, user, name)
        if not is_listed:
            check_room_for(user)
        if table.stage == Table.Stage.GATHERING:
            ledger.check_can_sit(user)
        else:
            _replace(hosted, seat, is_back=is_back and seat.invited_id is None)
        seat.user_id, seat.invited_id, seat.misses, seat.seen = user.pk, None, 0, 0
        table.former = {who: was for who, was in table.former.items() if who != str(user.pk)}
        press.hand_down(seat)
        if phrase:
            match.add_phrase(seat.name, phrase)
    return hosted, seat.name if seat.user_id == user.pk else hosted.seats_of(user)[0]


def invite(hosted: Hosted, seat: Seat, guest: User) -> None:
    """Keep an open seat for a member, who must still take it himself."""
    seat.invited_id = guest.pk
    tidings.invited(hosted.table, guest.pk)


def decline(table_id: str, user: User) -> None:
    with storage.changing(table_id) as hosted:
        for seat in hosted.open_seats:
            if seat.invited_id == user.pk:
                seat.invited_id = None


def resign(table_id: str, user: User, name: str | None) -> Hosted:
    """At a club, a game of many seats goes on, and the seat is offered to a replacement."""
    with storage.changing(table_id) as hosted:
        table, match, seat = hosted.table, hosted.match, hosted.own_seat(user, name)
        if table.stage == Table.Stage.GATHERING:
            vacate(hosted, seat, may_return=True)
        elif table.is_over or len(match.seats) <= 2 or not club():
            match.resign(seat.name)
        elif seat.name not in hosted.survivors:
            raise GrognardError(f"{match.rules.subject(seat.name)} is out of the game already.")
        elif hosted.surviving_people == [seat.name] and table.moderator_id is None:
            match.end("The last player has resigned, and the game is abandoned.")
        else:
            match.note(f"{match.rules.subject(seat.name)} resigns. The seat is open.")
            vacate(hosted, seat, may_return=True)
    return hosted


def vacate(hosted: Hosted, seat: Seat, *, may_return: bool) -> None:
    """Open the seat. Its player loses it at once, with its reports and its press."""
    table, match = hosted.table, hosted.match
    playing = table.stage == Table.Stage.PLAYING
    if seat.user_id is not None:
        if playing or seat.moved is not None or not may_return:
            table.note_leaver(seat.user_id, seat.name, may_return=may_return)
        tidings.unseated(hosted, seat.user_id, seat.name)
    press.hand_down(seat)
    seat.user_id, seat.invited_id, seat.bot, seat.misses = None, None, "", 0
    table.votes = {}  # they were cast among other players
    stand_in = match.game.stand_in if playing and table.house_rules.meanwhile == "bot" else None
    if match.bots.get(seat.name) != stand_in:
        match.hand_over(seat.name, stand_in)


def _seat_to_take(hosted: Hosted, user: User, name: str | None) -> Seat:
    table, mine = hosted.table, seats_for(hosted, user)
    named = None if name is None else hosted.seats[pick("seat", name, hosted.seats)]
    if named in mine or (mine and named is None):
        return named or mine[0]
    if table.is_over:
        raise Stale("This game is over.")
    if not (named.is_open if named else hosted.open_seats):
        raise Stale("That seat is taken." if named else "Every seat is taken.")
    if table.moderator_id == user.pk:
        raise Forbidden("A moderator takes no seat at his own table.")
    if hosted.seats_of(user):
        raise Forbidden("You already have a seat at this table.")
    if table.former_seat(user.pk) is not None:
        raise Forbidden("You have had a place at this table, and cannot take that one.")
    raise Forbidden("That seat is being kept for somebody else.")


def _replace(hosted: Hosted, seat: Seat, *, is_back: bool) -> None:
    """Whoever comes back unasked gets no more time, or he could leave whenever he was late."""
    match = hosted.match
    match.note(f"A new player takes over {hosted.sides([seat.name])}.")
    if seat.name in match.bots:
        match.hand_over(seat.name, None)
    seat.moved = None
    if not is_back and seat.name in match.rules.to_move(match.standing.game):
        clock.give_a_full_turn(hosted)
    if seat.name in match.standing.ready and not (hosted.table.held or hosted.table.in_grace):
        match.act("timeout", seat.name, procedure.UNREADY)  # what stood in is his to change
