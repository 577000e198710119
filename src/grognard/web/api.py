"""The public JSON API. docs/http.md describes it, and says what is promised."""

from typing import Any, Literal

from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja import NinjaAPI, Query, Router
from ninja.errors import HttpError
from ninja.security import HttpBearer
from ninja.utils import check_csrf

from grognard.engine.codec import Json, decode, encode
from grognard.engine.errors import SetupError, quoted
from grognard.engine.registry import default_rules, describe, find_game, game_names
from grognard.engine.scenario_file import built_in
from grognard.host import bots, lobby, moves, reports, seating, tables, tokens, votes
from grognard.host.config import club
from grognard.host.hosted import Hosted, open_table
from grognard.host.house_rules import HouseRules
from grognard.host.models import Table
from grognard.web import access, schemas
from grognard.web.access import seat_or_spectator, table_key, user_of
from grognard.web.errors import explain_refusals
from grognard.web.mail.api import router as mail
from grognard.web.schemas import REFUSALS


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        user = tokens.bearer(token) if club() else None
        if user:
            request.user = user
        return user


def _the_local_user(request: HttpRequest) -> User | None:
    if club():
        return None
    if check_csrf(request):
        raise HttpError(403, "Local play takes changes only from its own pages.")
    return user_of(request)


def _nobody_local(request: HttpRequest) -> None:
    if not club():
        raise Http404


api = NinjaAPI(
    title="Grognard",
    version="1",
    auth=[Bearer(), _the_local_user],
    docs_url=None,
    urls_namespace="api",
)
explain_refusals(api)
router = Router(tags=["tables"])
api.add_router("", router)
api.add_router("", mail, auth=[Bearer(), _nobody_local])

_VIEW = {200: schemas.View, **REFUSALS}


@router.get("/games", response={200: list[dict[str, Any]], **REFUSALS})
def games(request: HttpRequest) -> Json:
    """The games that are installed, as `grognard games --json` lists them."""
    return [describe(find_game(name)) for name in game_names()]


@router.get("/tables", response={200: list[schemas.TableSummary], **REFUSALS})
def list_tables(
    request: HttpRequest,
    show: Literal["mine", "finished", "open", "watch"] = "mine",
    page: int = Query(1, ge=1, lt=10**6),  # type: ignore[type-arg]
) -> HttpResponse:
    """Your unfinished games, most urgent first; or a page of finished ones, or of the lobby."""
    user = user_of(request)
    if show == "mine":
        found = lobby.my_games(user) if page == 1 else []
    elif show == "finished":
        found = lobby.my_finished_games(user, page).summaries
    else:
        found = lobby.in_the_lobby(Table.Lobby(show), user, page).summaries
    return JsonResponse([_summary(each) for each in found], safe=False)


@router.post("/tables", response={200: schemas.Created, **REFUSALS})
def open_a_table(request: HttpRequest, new: schemas.NewTable) -> Json:
    user, game = user_of(request), find_game(new.game)
    scenario = built_in(game, new.scenario or next(iter(game.scenarios)))
    players: dict[str, tables.Player] = dict.fromkeys(default_rules(game, scenario).seats)
    players |= {seat.strip().lower(): _player(user, who) for seat, who in new.seats.items()}
    house = decode(HouseRules, new.house_rules.model_dump())
    table = tables.start(
        user,
        game.name,
        scenario,
        new.options,
        players,
        house=house,
        moderated=new.moderate,
        phrase=new.phrase,
    )
    if not club():
        bots.play_out(table.pk)
    return {"id": table.pk, "invitation": table.invitation_key}


@router.get("/tables/{id}", response={200: schemas.TableSummary, **REFUSALS})
def show_table(request: HttpRequest, id: str) -> HttpResponse:
    table = access.known_table(request, id)
    return JsonResponse(_summary(lobby.summarise(table, user_of(request))))


@router.post("/tables/{id}/join", response=_VIEW)
def join(request: HttpRequest, id: str, joining: schemas.Joining) -> HttpResponse:
    user, key, phrase = user_of(request), joining.invitation, joining.phrase
    return _view(*seating.join(table_key(id), user, joining.seat, key=key, phrase=phrase))


@router.get("/tables/{id}/view", response=_VIEW)
def view(request: HttpRequest, id: str, seat: str | None = None) -> HttpResponse:
    """What your seat knows and may do. With no seat, what a spectator knows."""
    hosted, own = seat_or_spectator(request, id, seat)
    return _view(hosted, own.name if own else None)


@router.post("/tables/{id}/actions", response=_VIEW)
def act(request: HttpRequest, id: str, move: schemas.Move) -> HttpResponse:
    """Once this is answered with 200, the action is stored."""
    hosted, seat = moves.move(
        table_key(id),
        user_of(request),
        move.seat,
        move.version,
        lambda match, seat: match.play(seat, move.action),
    )
    if hosted.unattended and not club():
        hosted = bots.play_out(id)
    return _view(hosted, seat)


@router.post("/tables/{id}/preview", response={200: dict[str, Any], **REFUSALS})
def preview(request: HttpRequest, id: str, attempt: schemas.Attempt) -> Json:
    """The odds or cost of an action, or why it would be refused. Changes nothing."""
    return seat_or_spectator(request, id, attempt.seat)[0].match.preview(
        attempt.seat, attempt.action
    )


@router.get("/tables/{id}/log", response={200: list[dict[str, Any]], **REFUSALS})
def log(
    request: HttpRequest, id: str, seat: str | None = None, since: schemas.Version = 0
) -> HttpResponse:
    """The steps that the seat has seen after version `since`, with their events."""
    return JsonResponse(seat_or_spectator(request, id, seat)[0].match.log(seat, since), safe=False)


@router.get("/tables/{id}/report", response={200: schemas.Report, **REFUSALS})
def report(
    request: HttpRequest, id: str, seat: str | None = None, since: schemas.Version | None = None
) -> Json:
    """What has happened since the seat last looked, as text. This counts as a look."""
    hosted, own = seat_or_spectator(request, id, seat)
    text = reports.report(hosted, own, since).as_text()
    return {"version": hosted.match.version(seat), "text": text}


@router.post("/tables/{id}/votes", response=_VIEW)
def vote(request: HttpRequest, id: str, ballot: schemas.Ballot) -> HttpResponse:
    """Propose, agree to or refuse a motion. Refusing a pause that is in force ends it."""
    user, motion = user_of(request), ballot.motion
    hosted = votes.vote(table_key(id), user, ballot.seat, motion, agree=ballot.agree)
    return _view(hosted, hosted.own_seat(user, ballot.seat).name)


@router.post("/tables/{id}/resign", response=_VIEW)
def resign(request: HttpRequest, id: str, at: schemas.AtSeat) -> HttpResponse:
    """The answer is a spectator's view."""
    return _view(seating.resign(table_key(id), user_of(request), at.seat), None)


@router.get("/tables/{id}/record", response={200: dict[str, Any], **REFUSALS})
def record(request: HttpRequest, id: str) -> HttpResponse:
    """Once the game is over."""
    text = access.record_text(open_table(access.visible_table(request, id)))
    return HttpResponse(text, content_type="application/json")


def _player(user: User, who: str) -> tables.Player:
    kind, colon, bot = who.strip().lower().partition(":")
    if kind == "bot" and colon:
        return bot
    if kind in ("me", "open") and not colon:
        return user if kind == "me" else None
    raise SetupError(f"A seat is taken by me, open or bot:NAME, not {quoted(who)}.")


def _summary(summary: lobby.Summary) -> Json:
    table = summary.table
    shared = ("id", "game", "title", "stage", "status", "waiting_for", "deadline", "votes")
    return {
        **{name: getattr(table, name) for name in shared},
        "halt": summary.halt,
        "seats": encode(summary.places),
        "house_rules": encode(table.house_rules),
    }


def _view(hosted: Hosted, seat: str | None) -> HttpResponse:
    match, outcome = hosted.match, hosted.match.outcome
    can_act = seat is not None and not moves.barred(hosted, seat)
    return JsonResponse(
        {
            "id": hosted.table.pk,
            "seat": seat,
            "version": match.version(seat),
            "turn": match.turn,
            "phase": match.phase,
            "to_move": match.to_move,
            "actions": match.actions(seat) if seat and can_act else [],
            "draft": match.draft(seat) if seat else [],
            "view": match.view(seat),
            "outcome": outcome and outcome.to_json(),
            "halt": hosted.halt,
            "deadline": hosted.table.deadline,
            "commitment": match.commitment,
            "seed": match.seed,
        }
    )
