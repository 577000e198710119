"""What a table's moderator can do. Each act is announced with its reason, and recorded."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice

from django.contrib.auth.models import User
from django.utils import timezone

from grognard.engine import procedure, review
from grognard.engine.errors import GrognardError, IllegalAction, pick, quoted
from grognard.engine.match import Match
from grognard.host import clock, deadlines, seating, storage, tidings, turns
from grognard.host.hosted import Forbidden, Hosted
from grognard.host.models import Seat, Table
from grognard.host.moves import check_went_no_further
from grognard.host.schedule import span
from grognard.host.writing import ALL
from grognard.kit.words import sentence

LONGEST_REASON = 500
MOST_ORDERS = 200
TURNS_BACK = 4


class Chair:
    """The moderator at his table, about to do one thing for one reason."""

    def __init__(self, hosted: Hosted, reason: str) -> None:
        self.hosted, self.table, self.match = hosted, hosted.table, hosted.match
        self.reason = " ".join(reason.split())
        if not (0 < len(self.reason) <= LONGEST_REASON and self.reason.isprintable()):
            raise GrognardError(f"Give the players a reason, in 1 to {LONGEST_REASON} characters.")

    def note(self) -> None:
        self._tell(self.reason)

    def take_over(self, user: User) -> None:
        table = self.table
        if not can_take_the_chair(self.hosted, user):
            raise Forbidden("Only a club moderator with no place at this table can take it over.")
        if table.moderator_id is not None:
            table.note_leaver(table.moderator_id, "", may_return=False)
        table.moderator_id = user.pk
        self._announce(f"{user.username} now moderates this table")

    def deal(self) -> None:
        if has_begun(self.hosted):
            raise GrognardError(
                "The seats cannot be dealt once anybody has moved or sent private press."
            )
        turns.deal(self.hosted)
        turns.call_again(self.hosted)
        self._announce("The seats are dealt at random")

    def enter_orders(self, name: str, text: str, *, afresh: bool, ready: bool) -> None:
        """An order to a line, all or none. Secret ones may replace those already written."""
        seat, match = self._seat(name), self.match
        name, turn = seat.name, match.turn
        lines = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
        if len(lines) > MOST_ORDERS or not (lines or afresh or ready):
            raise GrognardError(f"Give 1 to {MOST_ORDERS} orders, one to a line.")
        if self.table.stage == Table.Stage.GATHERING:
            raise GrognardError(self.hosted.halt)
        self._announce(f"The moderator enters orders for {self.hosted.sides([name])}")
        secret, was_ready = self.hosted.is_simultaneous, name in match.standing.ready
        if was_ready:
            match.play(name, str(procedure.UNREADY))
        for order in match.draft(name) if afresh else ():
            match.play(name, f"erase {order}")
        for number, line in lines:
            try:
                match.play(name, line)
            except IllegalAction as refusal:
                raise IllegalAction(f"Line {number}, {quoted(line)}: {refusal}") from None
        if secret and (ready or was_ready) and match.turn == turn and name in match.to_move:
            match.play(name, str(procedure.READY))
        if not self.table.held:
            check_went_no_further(self.hosted)
            turns.answer(self.hosted, seat, turn)

    def extend(self, length: timedelta) -> None:
        """With no deadline running, this sets one."""
        table = self._in_play()
        table.in_grace = False
        if self.hosted.is_running:
            clock.set_deadline(table, timezone.now() + clock.time_left(table) + length)
        elif table.time_left is not None:
            table.time_left += length
        else:
            raise GrognardError(f"{self.hosted.halt} There is no deadline to extend.")
        self._announce(f"The players have {span(length)} more")

    def pause(self) -> None:
        if self._in_play().pause == Table.Pause.MODERATOR:
            raise GrognardError("The game is already paused.")
        self.table.pause = Table.Pause.MODERATOR
        self._announce("The game is paused")

    def resume(self) -> None:
        if self._in_play().pause not in (Table.Pause.MODERATOR, Table.Pause.CONSENT):
            raise GrognardError(self.hosted.halt or "The game is not paused.")
        self.table.pause = Table.Pause.NONE
        self._announce("The pause is over")

    def replace(self, name: str, successor: User | str | None) -> None:
        """Give the seat to a bot, keep it for a member, or open it to anybody."""
        seat, side = self._seat(name), self.hosted.sides([self._seat(name).name])
        if isinstance(successor, User):
            self._check_could_sit(successor, seat)
        self._announce(f"The seat of {side} changes hands")
        seating.vacate(self.hosted, seat, may_return=False)
        if isinstance(successor, User):
            seating.invite(self.hosted, seat, successor)
        elif successor:
            seat.bot = self.match.game.pick_bot(self.match.rules, seat.name, successor)
            if self.match.bots.get(seat.name) != seat.bot:
                self.match.hand_over(seat.name, seat.bot)

    def process(self) -> None:
        """As if the deadline and its grace had passed, but with no miss counted."""
        if not (self.hosted.is_running and self.hosted.waiting_for):
            raise GrognardError(self.hosted.halt or "Nobody is being waited for.")
        self._announce("The turn is processed now, with default orders for any that are missing")
        deadlines.play_defaults(self.hosted)

    def start_review(self) -> None:
        self.table.review = True
        self._announce("Turns are now held for review")
        if self.hosted.is_simultaneous and not self.match.standing.held:
            self.match.hold()

    def stop_review(self) -> None:
        """A turn that is already waiting still has to be released."""
        self.table.review = False
        self._announce("Turns are no longer held for review")
        if self.match.standing.held and self.match.to_move:
            self.match.release()

    def release(self) -> None:
        self._check_held()
        self._announce("The turn is released")
        self.table.held = False
        if self.match.standing.held and not self.match.to_move:
            self.match.release()

    def reopen(self) -> None:
        """Give held orders back to their players, to be changed."""
        self._check_held()
        if self.match.to_move:
            raise GrognardError("No secret orders are being held. Release the turn instead.")
        self._announce("The orders go back to the players")
        for seat in self.match.standing.ready:
            if self.hosted.seats[seat].user_id and seat not in self.match.bots:
                self.match.act("timeout", seat, procedure.UNREADY)
        self.table.held = False
        turns.call_again(self.hosted)
        if not self.table.review:
            self.match.release()

    def roll_back(self, step: int) -> None:
        """To one of `roll_back_points`. The table is then held, for orders to be corrected."""
        self._in_play()
        if step not in (points := roll_back_points(self.match)):
            raise GrognardError("Play cannot go back to there. Choose one of the latest turns.")
        self._announce(f"{sentence(points[step].name)} is rolled back", back_to=step)
        if step >= points[step].first:
            if not self.match.standing.held:
                self.match.hold()
            for seat in self.match.to_move:
                self.match.act("timeout", seat, procedure.READY)
        self.table.held = True
        turns.call_again(self.hosted)

    def end(self, winners: Sequence[str]) -> None:
        names = list(dict.fromkeys(self._seat(name).name for name in winners))
        result = f"in favour of {self.hosted.sides(names)}" if names else "with no winner"
        self.match.end(f"The moderator ends the game {result}. Reason: {self.reason}", names)

    def _announce(self, act: str, back_to: int | None = None) -> None:
        stop = "" if self.reason[-1] in ".!?" else "."
        self._tell(f"{act}. Reason: {self.reason}{stop}", back_to)

    def _tell(self, text: str, back_to: int | None = None) -> None:
        self.match.ruling(text, back_to)
        tidings.ruling(self.hosted, text)

    def _seat(self, name: str) -> Seat:
        return self.hosted.seats[pick("seat", name, self.hosted.seats)]

    def _in_play(self) -> Table:
        if self.table.stage != Table.Stage.PLAYING:
            raise GrognardError(self.hosted.halt)
        return self.table

    def _check_held(self) -> None:
        if not self.table.held:
            raise GrognardError("Nothing is being held for review.")

    def _check_could_sit(self, user: User, seat: Seat) -> None:
        elsewhere = [each for each in self.hosted.seats.values() if each is not seat]
        if (
            user.pk == self.table.moderator_id
            or self.table.former_seat(user.pk) not in (None, seat.name)
            or any(user.pk in (each.user_id, each.invited_id) for each in elsewhere)
        ):
            raise GrognardError(f"{user.username} has, or had, another place at this table.")


@contextmanager
def in_the_chair(table_id: str, user: User, reason: str) -> Iterator[Chair]:
    with storage.changing(table_id) as hosted:
        check_moderates(hosted.table, user)
        if hosted.table.is_over:
            raise GrognardError("The game is over, and its seed is known. Nothing can change now.")
        yield Chair(hosted, reason)


def check_moderates(table: Table, user: User) -> None:
    if table.moderator_id != user.pk:
        raise Forbidden("Only the table's moderator can do that.")


def can_take_the_chair(hosted: Hosted, user: User) -> bool:
    """The club's moderator may step in at any table where he has never had a place."""
    table = hosted.table
    involved = {each for seat in hosted.seats.values() for each in (seat.user_id, seat.invited_id)}
    has_a_place = user.pk in involved | {table.moderator_id} or table.former_seat(user.pk)
    return user.is_staff and not (table.is_over or has_a_place)


def take_the_chair(table_id: str, user: User, reason: str) -> None:
    with storage.changing(table_id) as hosted:
        Chair(hosted, reason).take_over(user)


def has_begun(hosted: Hosted) -> bool:
    """Whether any person has moved, or could have been told a secret."""
    table = hosted.table
    people = {seat.name for seat in hosted.seats.values() if not seat.bot}
    if table.former or any(
        turn.seats & people for turn in review.played_turns(hosted.match.journal)
    ):
        return True
    return table.stage != Table.Stage.GATHERING and table.press.exclude(circle=ALL).exists()


def roll_back_points(match: Match) -> dict[int, review.PlayedTurn]:
    """The latest turns, by the step to go back to.

    That is the start of the turn or, if its orders were secret, the moment before they were
    carried out, so that they can be corrected and need not be written again.
    """
    points, rules = {}, match.rules
    secret = rules.is_simultaneous(match.standing.game)
    played = review.played_turns(match.journal)
    for turn in islice((t for t in played if not (secret and t.name == match.turn)), TURNS_BACK):
        was_secret = rules.is_simultaneous(match.standing_after(turn.last - 1).game)
        points[turn.last - 1 if was_secret else turn.first - 1] = turn
    return points


def held_results(match: Match) -> Match | None:
    """The match as it will be if the held orders are released as they stand."""
    if match.to_move or match.outcome:
        return None
    twin = match.copy()
    twin.release()
    return twin
