"""What follows from any change to a table: its beginning, each call for orders, and its end."""

import secrets

from grognard.host import clock, ledger, press, shelves, tidings
from grognard.host.hosted import Hosted
from grognard.host.models import Seat, Table


def settle(hosted: Hosted) -> None:
    table, match = hosted.table, hosted.match
    if table.is_over:
        return
    if match.outcome:
        _finish(hosted)
        return
    if table.stage == Table.Stage.GATHERING:
        if hosted.open_seats:
            return
        _begin(hosted)
    _mind_vacancies(hosted)
    is_new = call_of(hosted) != table.called
    if is_new:
        _call(hosted)
    if "takeback" in table.votes and (is_new or _has_played(hosted, table.votes["takeback"][0])):
        table.votes = {motion: ayes for motion, ayes in table.votes.items() if motion != "takeback"}
    if not match.to_move and not table.held:
        _hold(hosted)
    was_stopped = not table.waiting_for
    clock.keep(hosted)
    told = tidings.results(hosted) if is_new else set()
    if hosted.is_running and (is_new or was_stopped):
        tidings.your_turn(hosted, but=told)


def call_of(hosted: Hosted) -> str:
    """Changes when the turn does, or when the move passes to other seats within it."""
    match = hosted.match
    return f"{match.turn}: {' '.join(match.rules.to_move(match.standing.game))}"


def call_again(hosted: Hosted) -> None:
    """Have the present turn count as a new one, with a clock of its own."""
    hosted.table.called = ""


def answer(hosted: Hosted, seat: Seat, turn: str) -> None:
    """The seat's player has moved in this turn."""
    table = hosted.table
    if seat.moved != table.call and seat.user_id is not None:
        seat.moved, seat.misses = table.call, 0
        ledger.charge_turn(seat.user_id, table, turn)
        tidings.answered(table, seat.user_id)


def deal(hosted: Hosted) -> None:
    """Shuffle the people among the seats that are not bots'. The game's dice are not used."""
    seats = [seat for seat in hosted.seats.values() if not seat.bot]
    holders = [(seat.user_id, seat.invited_id) for seat in seats]
    secrets.SystemRandom().shuffle(holders)
    for seat, holder in zip(seats, holders, strict=True):
        seat.user_id, seat.invited_id = holder
        press.hand_down(seat)
    hosted.table.votes = {}  # they are kept by seat, and would pass for another's


def _begin(hosted: Hosted) -> None:
    table = hosted.table
    table.stage = Table.Stage.PLAYING
    if table.house_rules.random_seats:
        deal(hosted)
        hosted.match.note("The seats are dealt at random.")
    for user_id in hosted.user_ids():
        ledger.charge_set_up(user_id, table)


def _mind_vacancies(hosted: Hosted) -> None:
    """A game that everybody has left waits, whatever the house rules, or it would race away."""
    table = hosted.table
    must_wait = bool(hosted.open_seats) and (
        table.house_rules.meanwhile == "pause" or not hosted.surviving_people
    )
    if must_wait and table.pause != Table.Pause.MODERATOR:
        table.pause = Table.Pause.VACANCY
    elif table.pause == Table.Pause.VACANCY:
        table.pause = Table.Pause.NONE


def _call(hosted: Hosted) -> None:
    table, match, found = hosted.table, hosted.match, hosted.found
    turn_ended = table.called and match.rules.turn(found.game) != match.turn
    table.call, table.called = table.call + 1, call_of(hosted)
    if match.rules.survivors(found.game) != hosted.survivors:
        table.votes = {}  # they were cast among other players
    clock.reset(table)
    if table.review:
        if turn_ended and not match.rules.is_simultaneous(found.game):
            _hold(hosted)
        if hosted.is_simultaneous and not match.standing.held:
            match.hold()


def _has_played(hosted: Hosted, seat: str) -> bool:
    """By a move or an undo, either of which may change which turn was his last."""
    match = hosted.match
    is_changed = match.standing.game is not hosted.found.game
    return is_changed and any(step.seat == seat for step in match.journal.fresh())


def _hold(hosted: Hosted) -> None:
    if not hosted.table.held:
        hosted.table.held = True
        tidings.held(hosted)


def _finish(hosted: Hosted) -> None:
    table = hosted.table
    table.stage, table.pause, table.held, table.votes = Table.Stage.OVER, "", False, {}
    clock.reset(table)
    for seat in sorted(hosted.people, key=lambda seat: seat.user_id or 0):  # one order of locks
        assert seat.user is not None
        shelves.shelve_result(seat.user, hosted.match, seat.name)
    for seat in hosted.open_seats:
        seat.invited_id = None
    tidings.game_over(hosted)
