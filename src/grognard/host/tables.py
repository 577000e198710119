"""Opening a new table, and clearing one away."""

from collections.abc import Mapping

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from grognard.engine.audit import audit
from grognard.engine.errors import GrognardError, SetupError, pick, quoted
from grognard.engine.game import Scenario
from grognard.engine.match import Match
from grognard.engine.opening import new_match, resume
from grognard.engine.record import Record, blaming
from grognard.engine.registry import find_game
from grognard.engine.scenario_file import built_in
from grognard.host import ledger, seating, shelves, storage
from grognard.host.config import club
from grognard.host.hosted import Forbidden, Hosted
from grognard.host.house_rules import HouseRules
from grognard.host.models import Seat, StoredStep, Table

# Who takes a seat: a user, a bot by name, or nobody yet.
Player = User | str | None

_USUAL = HouseRules()


@transaction.atomic
def start(
    owner: User,
    game: str,
    scenario: str | Scenario | None,
    options: Mapping[str, object],
    players: Mapping[str, Player],
    seed: str | None = None,
    *,
    house: HouseRules = _USUAL,
    moderated: bool = False,
    phrase: str = "",
    invited: Mapping[str, User] | None = None,
) -> Table:
    """Seats that `players` does not name are the owner's."""
    if seed is not None and club():
        raise SetupError("At a club nobody may choose the dice's seed.")
    if None in players.values() and not club():
        raise SetupError("Local play has nobody to take an open seat. That needs a club.")
    found = find_game(game)
    if isinstance(scenario, str):  # it may come from a form, and must never be taken for a path
        scenario = built_in(found, scenario)
    if scenario and not scenario.name.isprintable():
        raise SetupError(f"The title {quoted(scenario.name)} holds a character that is not text.")
    bots = {seat: player for seat, player in players.items() if isinstance(player, str)}
    others = {seat: player for seat, player in players.items() if player != owner}
    shelf = {**shelves.shelf_of(owner, found.name), "others": sorted(others)}
    if house.random_seats and others.keys() - bots.keys():
        shelf = {}  # nobody knows yet which seat will be his
    match = new_match(game, scenario, options, seed, bots, shelf=shelf)
    named = {pick("seat", seat, match.seats): player for seat, player in players.items()}
    seated = {seat: named.get(seat, owner) for seat in match.seats}
    own = [seat for seat, player in seated.items() if player == owner]
    if moderated and own:
        raise SetupError("A moderator takes no seat at his own table.")
    if house.anonymous and len(own) > 1:
        raise SetupError("At an anonymous table each member takes one seat at most.")
    seating.check_room_for(owner)
    if own:
        ledger.check_can_sit(owner)
    table = _create(owner, match, seated, house, moderated)
    with storage.changing(table.pk) as hosted:
        if phrase and own:
            hosted.match.add_phrase(own[0], phrase)
        for seat, guest in (invited or {}).items():
            seating.invite(hosted, hosted.seats[seat], guest)
    return hosted.table


def import_record(owner: User, name: str, content: bytes) -> Table:
    """Only a record that passes its audit is stored."""
    if club():
        raise Forbidden("A club imports no games, since their seeds are known.")
    with blaming(name), transaction.atomic():
        record = Record.from_bytes(content)
        audit(record)
        match = resume(record)
        seated = {seat: match.bots.get(seat, owner) for seat in match.seats}
        with storage.changing(_create(owner, match, seated, _USUAL, False).pk) as hosted:
            return hosted.table


def rematch(table_id: str, user: User) -> Table:
    """The same game again, with the seats moved round. Whoever asks second finds it waiting."""
    with storage.changing(table_id) as hosted:
        table, terms = hosted.table, hosted.match.terms
        moderates = table.moderator_id == user.pk
        if not (moderates or hosted.seats_of(user)):
            raise Forbidden("Only the players and the moderator can ask for a rematch.")
        if not table.is_over:
            raise GrognardError("This game is not over yet.")
        if table.rematch:
            return table.rematch
        players = _moved_round(hosted)
        guests = {s: p for s, p in players.items() if isinstance(p, User) and p != user}
        house = table.house_rules
        again = start(
            user,
            terms.game,
            Scenario(terms.scenario, terms.scenario, "", terms.scenario_data),
            terms.options,
            players | dict.fromkeys(guests),
            house=house.dealt_afresh() if house.anonymous else house,
            moderated=moderates,
            invited=guests,
        )
        table.rematch_id = again.pk
    return again


def can_delete(hosted: Hosted, user: User) -> bool:
    """A game that others have played in is theirs too."""
    table = hosted.table
    alone = hosted.user_ids() <= {user.pk} and not table.former
    return table.owner_id == user.pk and (alone or table.stage == Table.Stage.GATHERING)


@transaction.atomic
def delete(table_id: str, user: User) -> None:
    with storage.changing(table_id) as hosted:
        if not can_delete(hosted, user):
            raise Forbidden("Only its owner can delete a table, and not once others have played.")
    hosted.table.delete()


def _moved_round(hosted: Hosted) -> dict[str, Player]:
    """Bots keep their seats, since not every bot can play every seat."""
    seats = [seat for seat in hosted.seats.values() if not seat.bot]
    users = [seat.user if seat.user and seat.user.is_active else None for seat in seats]
    moved = {seat.name: user for seat, user in zip(seats, users[1:] + users[:1], strict=True)}
    return {seat.name: seat.bot or moved[seat.name] for seat in hosted.seats.values()}


def _create(
    owner: User, match: Match, seated: Mapping[str, Player], house: HouseRules, moderated: bool
) -> Table:
    now = timezone.now()
    table = Table.objects.create(
        owner=owner,
        moderator=owner if moderated else None,
        terms=storage.as_text(match.terms),
        house=storage.as_text(house),
        seed=match.secret_seed,
        head=storage.as_text(match.head()),
        step_count=match.journal.tally.steps,
        stage=Table.Stage.OVER if match.outcome else Table.Stage.GATHERING,
        game=match.game.name,
        title=_title(match),
        opened=now,
        updated=now,
    )
    seats = Seat.objects.bulk_create(
        Seat(
            table=table,
            name=name,
            user=player if isinstance(player, User) else None,
            bot=match.bots.get(name, ""),
            seen=match.version(name),
        )
        for name, player in seated.items()
    )
    StoredStep.objects.bulk_create(
        StoredStep(table=table, number=number, body=storage.as_text(step))
        for number, step in enumerate(match.journal.fresh(), 1)
    )
    storage.list_table(Hosted(table, seats, match))
    return table


def _title(match: Match) -> str:
    """A file may not pass itself off as a scenario that is built in."""
    terms = match.terms
    scenario = match.game.scenarios.get(terms.scenario)
    if scenario and scenario.data == terms.scenario_data:
        return f"{match.game.title}: {scenario.title}"
    return f"{match.game.title}: {terms.scenario} (from a file)"
