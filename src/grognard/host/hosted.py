"""A table that has been opened: its row, its seats and its match, and how they stand together."""

import json
from functools import lru_cache

from django.contrib.auth.models import User

from grognard.engine.codec import decode
from grognard.engine.errors import GrognardError
from grognard.engine.game import Game, Terms
from grognard.engine.journal import Step
from grognard.engine.match import Head, Match
from grognard.engine.record import blaming
from grognard.engine.registry import find_game
from grognard.host.models import Seat, StoredStep, Table
from grognard.host.prepared import Prepared
from grognard.kit.words import listed

_PAUSES = {
    Table.Pause.CONSENT: "The game is paused, by consent.",
    Table.Pause.MODERATOR: "The moderator has paused the game.",
    Table.Pause.VACANCY: "The game is paused until a replacement comes.",
}
_seats = Prepared(lambda table_id: Seat.objects.filter(table_id=table_id))


class Forbidden(GrognardError):
    """It is not this user's to see or to do."""


class Stale(GrognardError):
    """Somebody else got there first."""


class Hosted:
    def __init__(self, table: Table, seats: list[Seat], match: Match) -> None:
        self.table, self.match = table, match
        self.seats = {seat.name: seat for seat in seats}
        self.found = match.standing
        """How the match stood when the table was opened."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.user_id is not None]

    @property
    def survivors(self) -> tuple[str, ...]:
        return self.match.rules.survivors(self.match.standing.game)

    @property
    def surviving_people(self) -> list[str]:
        return [name for name in self.survivors if self.seats[name].user_id is not None]

    @property
    def open_seats(self) -> list[Seat]:
        """A seat that is out of the game needs nobody."""
        return [s for s in self.seats.values() if s.is_open and s.name in self.survivors]

    def user_ids(self, names: list[str] | None = None) -> set[int]:
        seats = self.seats.values() if names is None else map(self.seats.__getitem__, names)
        return {seat.user_id for seat in seats if seat.user_id is not None}

    def seats_of(self, user: User) -> list[str]:
        return [seat.name for seat in self.people if seat.user_id == user.pk]

    def own_seat(self, user: User, name: str | None) -> Seat:
        if name is None:
            raise Forbidden("A spectator cannot do that.")
        seat = self.seats.get(name.strip().lower())
        if seat is None or seat.user_id != user.pk:
            raise Forbidden("That seat is not yours.")
        return seat

    def sides(self, names: list[str]) -> str:
        return listed(map(self.match.rules.side, names))

    @property
    def is_simultaneous(self) -> bool:
        return self.match.rules.is_simultaneous(self.match.standing.game)

    @property
    def is_running(self) -> bool:
        table = self.table
        return table.stage == Table.Stage.PLAYING and not (table.pause or table.held)

    @property
    def waiting_for(self) -> list[str]:
        """The seats whose people must move."""
        bots = self.match.bots_to_move
        return [
            name for name in self.match.to_move if name not in bots and self.seats[name].user_id
        ]

    @property
    def unattended(self) -> list[str]:
        """The seats that must move now, and that the worker moves: by a bot, or by default."""
        if not self.is_running:
            return []
        people = self.waiting_for
        return [name for name in self.match.to_move if name not in people]

    @property
    def halt(self) -> str:
        """Why an unfinished game is not going on, if it is not."""
        return "" if self.table.is_over else halt_of(self.table)


def halt_of(table: Table) -> str:
    if table.stage == Table.Stage.GATHERING:
        return "The game begins when every seat is taken."
    if table.held:
        return "The turn is with the moderator, for review."
    return _PAUSES[Table.Pause(table.pause)] if table.pause else ""


def open_table(table: Table) -> Hosted:
    """The seats are read after the row, so a leaver never sees what came after he left."""
    return Hosted(table, _seats(table.pk), open_match(table))


def open_match(table: Table) -> Match:
    """Reads no steps. The journal fetches the few that it is asked for."""

    def archive(first: int, last: int) -> list[Step]:
        rows = StoredStep.objects.filter(table_id=table.pk, number__range=(first, last))
        bodies = rows.order_by("number").values_list("body", flat=True)
        return [decode(Step, json.loads(body)) for body in bodies]

    with blaming(f"Table {table.id}"):
        terms, head = _terms(table.terms), decode(Head, json.loads(table.head))
        like = _unplayed(find_game(terms.game), table.terms)
        return Match(terms, table.seed, head=head, archive=archive, like=like)


@lru_cache(maxsize=32)  # most tables play one of a few scenarios
def _terms(text: str) -> Terms:
    return decode(Terms, json.loads(text))


@lru_cache(maxsize=32)
def _unplayed(game: Game, terms: str) -> Match:
    """Kept for its rules, which are pure, and so can serve every table with the same terms."""
    return Match(_terms(terms), seed="0" * 64)
