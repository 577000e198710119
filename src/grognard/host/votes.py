"""What the players can do if they all agree: draw, pause, or take a turn back."""

from dataclasses import dataclass
from typing import Literal

from django.contrib.auth.models import User

from grognard.engine import review
from grognard.engine.errors import GrognardError
from grognard.engine.review import PlayedTurn
from grognard.host import storage, tidings, turns
from grognard.host.hosted import Hosted
from grognard.host.models import Table

Motion = Literal["draw", "pause", "takeback"]


@dataclass(frozen=True)
class Proposal:
    motion: str
    text: str
    ayes: list[str]
    agreed: bool


def vote(table_id: str, user: User, name: str | None, motion: Motion, *, agree: bool) -> Hosted:
    """The first to agree proposes the motion, and one refusal ends it. Surviving people vote.

    A pause lasts only while everybody consents, so that nobody can hold a game hostage.
    """
    with storage.changing(table_id) as hosted:
        table, seat = hosted.table, hosted.own_seat(user, name).name
        if table.stage != Table.Stage.PLAYING:
            raise GrognardError(hosted.halt or "The game is over.")
        if seat not in hosted.surviving_people:
            raise GrognardError("You are out of the game, and have no vote.")
        ayes = table.votes.get(motion, [])
        table.votes = {other: seats for other, seats in table.votes.items() if other != motion}
        if agree:
            everyone = list(dict.fromkeys([*ayes, seat, *hosted.seats_of(user)]))
            if (motion == "pause" and table.pause) or (motion == "takeback" and table.held):
                raise GrognardError(hosted.halt)
            proposal = _describe(hosted, motion, everyone[0])
            if set(hosted.surviving_people) <= set(everyone):
                _carry(hosted, motion, everyone[0])
            else:
                table.votes = {**table.votes, motion: everyone}
                if not ayes:
                    others = [each for each in hosted.surviving_people if each not in everyone]
                    tidings.proposed(hosted, others, proposal)
        elif motion == "pause" and table.pause == Table.Pause.CONSENT:
            table.pause = Table.Pause.NONE
            hosted.match.note(f"{hosted.match.rules.subject(seat)} ends the pause.")
    return hosted


def proposals(hosted: Hosted, seats: list[str]) -> list[Proposal]:
    """The motions before the table, for the player of these seats."""
    return [
        Proposal(motion, _describe(hosted, motion, ayes[0]), ayes, any(s in ayes for s in seats))
        for motion, ayes in hosted.table.votes.items()
    ]


def _describe(hosted: Hosted, motion: str, proposer: str) -> str:
    who = hosted.match.rules.subject(proposer)
    if motion == "draw":
        return f"{who} offers a draw."
    if motion == "pause":
        return f"{who} asks for a pause."
    return f"{who} asks to go back to the start of {_last_turn(hosted, proposer).name}."


def _last_turn(hosted: Hosted, seat: str) -> PlayedTurn:
    """Orders that are still secret can simply be changed, so their turn does not count."""
    for turn in review.played_turns(hosted.match.journal):
        if seat in turn.seats and not (hosted.is_simultaneous and turn.name == hosted.match.turn):
            return turn
    raise GrognardError("You have no turn to take back.")


def _carry(hosted: Hosted, motion: Motion, proposer: str) -> None:
    table, match = hosted.table, hosted.match
    if motion == "draw":
        match.draw()
    elif motion == "pause":
        table.pause = Table.Pause.CONSENT
        match.note("The players agree to a pause.")
    else:
        text = f"The players agree that {hosted.sides([proposer])} may take a turn back."
        match.note(text, _last_turn(hosted, proposer).first - 1)
        turns.call_again(hosted)
