"""Who somebody is at a table, for its press, and whom the house rules let him write to."""

from collections.abc import Iterable
from functools import cached_property

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from grognard.engine.errors import pick
from grognard.host.models import Dispatch, DispatchCopy, Seat, Table
from grognard.host.writing import ALL, MODERATOR

_JOIN = ","


def members_of(circle: str) -> list[str]:
    return circle.split(_JOIN)


class Correspondent:
    """A party is a seat's name or "moderator". A circle is "all", or parties joined by commas."""

    def __init__(self, table: Table, user: User, *, watching: bool = True) -> None:
        """The club's moderator may be written to from a table that he has no leave to watch."""
        self.watching = watching
        self.table = table
        self.user = user
        self.seats: dict[str, Seat] = {
            seat.name: seat for seat in Seat.objects.filter(table=table).select_related("user")
        }
        self.runs_table = table.moderator_id == user.pk
        self.answers_for_club = table.moderator_id is None and user.is_staff
        self.own_seats = [name for name, seat in self.seats.items() if seat.user_id == user.pk]

    @cached_property
    def voices(self) -> list[str]:
        """The parties that he reads and writes as. A spectator has none."""
        return [*self.own_seats, MODERATOR] if self.runs_table or self.appeals else self.own_seats

    @cached_property
    def appeals(self) -> set[str]:
        """The conversations that players have begun with him as the club's moderator."""
        if not self.answers_for_club:
            return set()
        theirs = DispatchCopy.objects.filter(dispatch__table=self.table, seat=None)
        return set(theirs.values_list("dispatch__circle", flat=True))

    def copies(self) -> QuerySet[DispatchCopy]:
        his = Q(seat__user=self.user)
        if self.runs_table or self.answers_for_club:
            his |= Q(seat=None)
        return DispatchCopy.objects.filter(his, dispatch__table=self.table)

    def circle(self, parties: Iterable[str]) -> str:
        """The one name of a conversation, however its parties were spelt and ordered."""
        order = [*self.seats, MODERATOR]
        named = {pick("seat", party, [*order, ALL]) for party in parties}
        return ALL if ALL in named else _JOIN.join(each for each in order if each in named)

    def refusal(self, sender: str, circle: str) -> str:
        """Why such press may not be sent, or nothing if it may."""
        to = [party for party in members_of(circle) if party != sender]
        seats = [name for name in to if name in self.seats]
        if not to:
            return "Say whom the press is for."
        if bot := next((name for name in seats if self.seats[name].bot), None):
            return f"A bot plays {bot}, and bots take no press."
        if sender == MODERATOR:
            if self.runs_table or circle in self.appeals:
                return ""
            return "The club's moderator can only answer those who have written to him."
        if self.table.is_over or not (seats or ALL in to):
            return ""
        allowed = self.table.house_rules.press
        if allowed == "none":
            return "This table has no press until the game is over, except with the moderator."
        if seats and allowed == "public":
            return "Until the game is over, press at this table goes to all or to the moderator."
        if seats and self.table.stage == Table.Stage.GATHERING:
            return "Until the game begins, press goes only to all or to the moderator."
        return ""

    def holder(self, party: str) -> str | None:
        """The name of whoever is that party now, if this reader may know it."""
        user = self.table.moderator if party == MODERATOR else self.seats[party].user
        return user.username if user and self._knows_names else None

    def signature(self, dispatch: Dispatch) -> str | None:
        """The author's name, which is only ever that of the present holder."""
        return None if self.by_predecessor(dispatch) else self.holder(dispatch.sender)

    def by_predecessor(self, dispatch: Dispatch) -> bool:
        """Even this is hidden with the names, or it would tell whom a random deal had moved."""
        seat = self.seats.get(dispatch.sender)
        if seat is None or not (self._knows_names or seat.name in self.own_seats):
            return False
        return seat.user_id != dispatch.author_id

    @property
    def _knows_names(self) -> bool:
        return self.runs_table or not self.table.hides_names
