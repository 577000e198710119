"""Moving the seats that no person is moving. Nothing is locked while a bot thinks."""

import time

from grognard.host import storage
from grognard.host.hosted import Hosted
from grognard.workshop.balance.time_limit import OutOfTime, time_limit

LONGEST_THOUGHT = 120


def play(table_id: str, *, seconds: float | None = None) -> Hosted:
    """For a turn or, if that comes sooner, until so long has passed."""
    began, hosted = time.monotonic(), storage.look(table_id)
    turn = hosted.match.turn
    while hosted.unattended and hosted.match.turn == turn:
        hosted = _play_once(hosted)
        if seconds is not None and time.monotonic() - began > seconds:
            break
    return hosted


def play_out(table_id: str) -> Hosted:
    """Until a person must move. For local play, which has no worker."""
    while (hosted := play(table_id)).unattended:
        pass
    return hosted


def give_up(table_id: str) -> None:
    """A bot that keeps failing must not stop the game."""
    with storage.changing(table_id) as hosted:
        for seat in hosted.unattended[:1]:
            side = hosted.sides([seat])
            hosted.match.note(f"The bot that plays {side} has failed. Default orders are played.")
            hosted.match.time_out(seat)


def _play_once(seen: Hosted) -> Hosted:
    """Other seats' secret orders may come in meanwhile. They spoil no plan, as no bot sees them."""
    seat = seen.unattended[0]
    version, plan = seen.match.version(seat), None
    if seat in seen.match.bots:
        try:
            with time_limit(LONGEST_THOUGHT):
                plan = seen.match.plan(seat)
        except OutOfTime:
            raise TimeoutError(f"The bot thought for over {LONGEST_THOUGHT} seconds") from None
    with storage.changing(seen.table.pk) as hosted:
        if seat in hosted.unattended and hosted.match.version(seat) == version:
            if plan:
                hosted.match.follow(plan)
            else:
                hosted.match.time_out(seat)
    return hosted
