"""The shapes of the public API's requests and answers."""

from datetime import datetime
from typing import Annotated, Any, Literal

from ninja import Field, Schema
from pydantic import ConfigDict

from grognard.engine.match import LONGEST_REMARK
from grognard.host import house_rules
from grognard.host.schedule import LONGEST_TURN, TIME_OF_DAY, Weekday
from grognard.host.votes import Motion

Name = Annotated[str, Field(max_length=100)]
Phrase = Annotated[str, Field(max_length=LONGEST_REMARK, description="Stirred into the dice.")]
Version = Annotated[int, Field(ge=0, lt=2**31)]
_USUAL = house_rules.HouseRules()


class Refusal(Schema):
    detail: str


REFUSALS: dict[Any, Any] = {frozenset({400, 401, 403, 404, 409, 413, 422, 429}): Refusal}


class Strict(Schema):
    """A misspelt house rule must not be passed over in silence."""

    model_config = ConfigDict(extra="forbid")


class Schedule(Strict):
    minutes: int = Field(0, ge=0, le=LONGEST_TURN, description="The time for each turn.")
    days: list[Weekday] = Field([], max_length=7, description="Or the days when turns are due.")
    at: str = Field(_USUAL.schedule.at, pattern=f"^{TIME_OF_DAY}$")
    zone: Name = _USUAL.schedule.zone
    brief_minutes: int = Field(
        0, ge=0, le=LONGEST_TURN, description="For retreats and the like. 0 is a quarter of a turn."
    )


class HouseRules(Strict):
    schedule: Schedule = Schedule()  # type: ignore[call-arg]
    grace_minutes: int = Field(_USUAL.grace_minutes, ge=0, le=house_rules.LONGEST_GRACE)
    misses: int = Field(_USUAL.misses, ge=1, le=house_rules.MOST_MISSES)
    meanwhile: house_rules.Meanwhile = _USUAL.meanwhile
    press: house_rules.Press = _USUAL.press
    anonymous: bool = _USUAL.anonymous
    private: bool = _USUAL.private
    spectators: bool = _USUAL.spectators
    random_seats: bool = _USUAL.random_seats


class NewTable(Strict):
    game: Name
    scenario: Name | None = None
    seats: dict[Name, Name] = Field(
        {}, max_length=100, description="`me`, `open` or `bot:NAME`. A seat left out is open."
    )
    options: dict[Name, bool | Version | Name | None] = Field({}, max_length=100)
    house_rules: HouseRules = HouseRules()  # type: ignore[call-arg]
    moderate: bool = Field(False, description="Be the table's moderator, and take no seat.")
    phrase: Phrase = ""


class Joining(Schema):
    seat: Name | None = Field(None, description="By default, any that is open.")
    invitation: Name = Field("", description="For a private table, the key from its link.")
    phrase: Phrase = ""


class AtSeat(Schema):
    seat: Name


class Attempt(AtSeat):
    action: str


class Move(Attempt):
    version: int = Field(description="From the view that the action was chosen in.")


class Ballot(AtSeat):
    motion: Motion
    agree: bool = True


class Created(Schema):
    id: str
    invitation: str


class Place(Schema):
    seat: str
    kind: Literal["you", "person", "bot", "invited", "open"]
    name: str


class TableSummary(Schema):
    id: str
    game: str
    title: str
    stage: Literal["gathering", "playing", "over"]
    status: str
    halt: str = Field(description="Why play has stopped, if it has.")
    waiting_for: list[str]
    deadline: datetime | None
    seats: list[Place]
    votes: dict[str, list[str]]
    house_rules: HouseRules


class Outcome(Schema):
    winners: list[str]
    drawn: bool
    is_defeat: bool
    level: str
    summary: str
    scores: dict[str, int]


class View(Schema):
    id: str
    seat: str | None
    version: int
    turn: str
    phase: str
    to_move: list[str]
    actions: list[str]
    draft: list[str] = Field(description="The seat's secret orders, as they were understood.")
    view: dict[str, Any]
    outcome: Outcome | None
    halt: str = Field(description="Why play has stopped, if it has.")
    deadline: datetime | None
    commitment: str
    seed: str | None = Field(description="Once the game is over.")


class Report(Schema):
    version: int
    text: str
