"""Lists of tables. None of them opens a match, or slows as finished games pile up."""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

from django.contrib.auth.models import User
from django.db.models import QuerySet

from grognard.engine.registry import find_game, game_names
from grognard.host.hosted import halt_of
from grognard.host.models import Listing, Seat, Table
from grognard.kit.words import count

PAGE = 20
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Place:
    """A seat, as one reader may know it."""

    seat: str
    kind: str
    """`you`, `person`, `bot`, `invited` or `open`."""
    name: str
    """Of the member or the bot. Empty where names are hidden."""


@dataclass(frozen=True)
class Summary:
    table: Table
    places: list[Place]
    wanted: str
    """What the reader is being waited for, if anything."""

    @property
    def named_places(self) -> list[Place]:
        """Among many seats, a list has room only for the people."""
        return [p for p in self.places if len(self.places) <= 2 or p.kind not in ("bot", "open")]

    @property
    def other_places(self) -> str:
        rest = Counter(place.kind for place in self.places if place not in self.named_places)
        nouns = {"bot": "bot", "open": "open seat"}
        return ", ".join(count(rest[kind], noun) for kind, noun in nouns.items() if rest[kind])

    @property
    def halt(self) -> str:
        return "" if self.table.is_over else halt_of(self.table)


@dataclass(frozen=True)
class Page:
    summaries: list[Summary]
    number: int
    has_more: bool


def my_games(user: User) -> list[Summary]:
    """Unfinished, the most urgent first: those that wait for him, by their deadlines."""
    ids = Listing.objects.filter(user=user, ended=None).values_list("table_id", flat=True)

    def urgency(each: Summary) -> tuple[bool, datetime, float]:
        return not each.wanted, each.table.deadline or _NEVER, -each.table.updated.timestamp()

    return sorted(_summaries(list(ids), user), key=urgency)


def my_finished_games(user: User, page: int) -> Page:
    ended = Listing.objects.filter(user=user, ended__isnull=False).order_by("-ended")
    return _page(ended.values_list("table_id", flat=True), user, page)


def in_the_lobby(kind: Table.Lobby, user: User, page: int) -> Page:
    tables = Table.objects.filter(lobby=kind).order_by("-opened")
    return _page(tables.values_list("id", flat=True), user, page)


def summarise(table: Table, reader: User) -> Summary:
    return _summary(table, list(_seats_with_names([table.pk])), reader)


def _summary(table: Table, seats: list[Seat], reader: User) -> Summary:
    named = not table.hides_names or table.moderator_id == reader.pk
    places = [_place(table, seat, reader, named=named) for seat in seats]
    wanted = ""
    if any(seat.user_id == reader.pk and seat.name in table.waiting_for for seat in seats):
        wanted = "Overdue" if table.in_grace else "Your move"
    elif table.held and table.moderator_id == reader.pk:
        wanted = "For your review"
    elif any(seat.invited_id == reader.pk for seat in seats):
        wanted = "You are invited"
    elif any(
        seat.user_id == reader.pk and seat.name not in ayes
        for ayes in table.votes.values()
        for seat in seats
    ):
        wanted = "Your vote"
    return Summary(table, places, wanted)


def _seats_with_names(table_ids: list[str]) -> QuerySet[Seat]:
    return Seat.objects.filter(table_id__in=table_ids).select_related("user", "invited")


def _place(table: Table, seat: Seat, reader: User, *, named: bool) -> Place:
    if seat.bot:
        bot = find_game(table.game).bots.get(seat.bot) if table.game in game_names() else None
        return Place(seat.name, "bot", (bot and bot.title) or seat.bot)
    if seat.user_id == reader.pk:
        return Place(seat.name, "you", reader.username)
    member = seat.user or seat.invited
    if member is None:
        return Place(seat.name, "open", "")
    shown = member.username if named or member == reader else ""
    return Place(seat.name, "person" if seat.user else "invited", shown)


def _page(ids: "QuerySet[Table, str] | QuerySet[Listing, str]", user: User, number: int) -> Page:
    """Without counting them all."""
    found = list(ids[(number - 1) * PAGE : number * PAGE + 1])
    return Page(_summaries(found[:PAGE], user), number, len(found) > PAGE)


def _summaries(ids: list[str], reader: User) -> list[Summary]:
    tables = Table.objects.defer("terms", "head", "seed").in_bulk(ids)
    seats: dict[str, list[Seat]] = {table_id: [] for table_id in tables}
    for seat in _seats_with_names(list(tables)):
        seats[seat.table_id].append(seat)
    return [_summary(tables[each], seats[each], reader) for each in ids if each in tables]
