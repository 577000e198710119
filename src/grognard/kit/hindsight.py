"""Looking back on a finished game: who was winning when, what turned it, and how the dice fell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from grognard.engine import review
from grognard.engine.codec import Json
from grognard.engine.errors import IllegalAction
from grognard.engine.luck import Luck, added
from grognard.engine.match import Match
from grognard.engine.standing import Standing
from grognard.kit.words import percent

Chances = dict[str, float]

_TURNING_POINTS = 3
_LEAST_SWING = 0.05
_STEPS_TOLD = 3


@dataclass(frozen=True)
class Moment:
    """The chances as a turn began or, last of all, the result."""

    turn: str
    version: int
    chances: Chances


@dataclass(frozen=True)
class TurningPoint:
    turn: str
    moment: int
    """Which of the moments it led to."""
    seat: str
    subject: str
    """The seat's name, to begin a sentence."""
    before: float
    after: float
    story: tuple[str, ...]
    version: int
    """The step that mattered most."""

    @property
    def swing(self) -> str:
        change = f"from {percent(self.before)} to {percent(self.after)}"
        return f"{self.subject}'s chances rose {change}."


@dataclass(frozen=True)
class Fortune:
    """All of one seat's rolls for one measure."""

    seat: str
    measure: str
    rolls: int
    gain: int
    expected: float
    deviation: float
    rank: float
    """The share of games with these same rolls to make that go worse, with half of the ties."""

    def __str__(self) -> str:
        share = percent(min(0.99, max(self.rank, 1 - self.rank)))
        verdict = f"{'luckier' if self.rank > 0.5 else 'unluckier'} than {share} of games"
        return (
            f"{self.measure.capitalize()}: {self.gain} where {self.expected:.1f} were expected; "
            f"{'about par' if abs(self.rank - 0.5) < 0.05 else verdict}."
        )


@dataclass(frozen=True)
class Hindsight:
    moments: tuple[Moment, ...]
    """Empty if the game cannot estimate its chances."""
    turning_points: tuple[TurningPoint, ...]
    fortunes: tuple[Fortune, ...]


def look_back(match: Match, seat: str | None = None) -> Hindsight:
    """Versions and events are those of the seat, so that they match its replay."""
    if not match.outcome:
        raise IllegalAction("The review opens when the game is over.")
    past = _Past(match, seat)
    moments = past.moments()
    return Hindsight(moments, past.turning_points(moments), _fortunes(match))


class _Past:
    def __init__(self, match: Match, seat: str | None) -> None:
        self.match = match
        self.log = match.log(seat)
        self.states = dict(review.past_states(match.journal, match.standing, seat))
        self.in_play = review.versions_in_play(match.journal, seat)
        self.chances = cache(self._chances)

    def _chances(self, version: int) -> Chances | None:
        match = self.match
        standing = Standing.from_json(match.rules, self.states[version])
        if standing.outcome:
            return {seat: standing.outcome.share(seat, match.seats) for seat in match.seats}
        found = match.game.chances(match.rules, standing.view(match.rules, None, opened=True))
        return found and {seat: found.get(seat, 0) for seat in match.seats}

    def moments(self) -> tuple[Moment, ...]:
        """The first turn is left out: in most games it is spent setting up an empty board.

        Turns whose names agree up to a comma, such as "Turn 3, defender", count as one. Then the
        same side is to move at every moment, and having the move does not look like a swing.
        """
        turns = [entry["turn"].partition(",")[0] for entry in self.log]
        moments = [
            Moment(turn, version, chances)
            for version, (before, turn) in enumerate(pairwise(turns), 1)
            if turn not in (before, turns[0]) and version in self.in_play
            if (chances := self.chances(version))
        ]
        if not moments:
            return ()
        return *moments, Moment("The end", len(self.log), self.chances(len(self.log)) or {})

    def turning_points(self, moments: Sequence[Moment]) -> tuple[TurningPoint, ...]:
        # To resign or agree a draw admits how things stand; it does not turn them.
        conceded = bool(moments) and self.log[-1]["kind"] not in ("action", "timeout")
        swings = [
            (after.chances[seat] - before.chances[seat], number, seat)
            for number, (before, after) in enumerate(pairwise(moments[: -1 if conceded else None]))
            for seat in [max(after.chances, key=lambda s: after.chances[s] - before.chances[s])]
        ]
        largest = sorted(swings, reverse=True)[:_TURNING_POINTS]
        return tuple(
            self._turning_point(moments, number, seat)
            for swing, number, seat in sorted(largest, key=lambda each: each[1])
            if swing >= _LEAST_SWING
        )

    def _turning_point(self, moments: Sequence[Moment], number: int, seat: str) -> TurningPoint:
        start, end = moments[number], moments[number + 1]
        chance, gains = start.chances[seat], {}
        for version in range(start.version + 1, end.version + 1):
            if version not in self.in_play:
                continue
            now = (self.chances(version) or {}).get(seat, chance)
            if self.log[version - 1]["events"]:
                gains[version] = now - chance
            chance = now
        ranked = sorted(gains, key=gains.__getitem__, reverse=True)
        runners_up = ranked[1:_STEPS_TOLD]
        telling = ranked[:1] + [each for each in runners_up if gains[each] > gains[ranked[0]] / 3]
        story = tuple(_told(self.log[version - 1], seat) for version in sorted(telling))
        return TurningPoint(
            start.turn,
            number + 1,
            seat,
            self.match.rules.subject(seat),
            start.chances[seat],
            end.chances[seat],
            story or ("The turn passed with nothing done.",),
            ranked[0] if ranked else end.version,
        )


def _told(entry: dict[str, Json], seat: str) -> str:
    """A long step is told by its blows that landed, or if it is everybody's by the seat's own."""
    events = entry["events"]
    if any("succeeded" in event for event in events):
        own = [event for event in events if event.get("side") == seat]
        gains = [event for event in own if "succeeded" not in event]
        events = gains or [event for event in own if event["succeeded"]] or events
    if len(events) <= _STEPS_TOLD + 1:
        return " ".join(event["text"] for event in events)
    landed = [event for event in events[1:] if event.get("effect") in ("hit", "kill")]
    shown = [events[0], *(landed or events[1:])[:_STEPS_TOLD]]
    return " ".join(
        [*(event["text"] for event in shown), f"(And {len(events) - len(shown)} more.)"]
    )


def _fortunes(match: Match) -> tuple[Fortune, ...]:
    rolls: dict[tuple[str, str], list[Luck]] = {}
    for step in match.journal.backwards(patched=False):
        for event in step.events:
            for luck in event.luck:
                if luck.variance:  # a sure thing is nobody's luck
                    rolls.setdefault((luck.seat, luck.measure), []).append(luck)
    return tuple(
        _fortune(rolls[key]) for seat in match.seats for key in sorted(rolls) if key[0] == seat
    )


def _fortune(rolls: Sequence[Luck]) -> Fortune:
    gain, spread = sum(luck.gain for luck in rolls), added(luck.chances for luck in rolls)
    return Fortune(
        rolls[0].seat,
        rolls[0].measure,
        len(rolls),
        gain,
        sum(luck.expected for luck in rolls),
        sum(luck.variance for luck in rolls) ** 0.5,
        sum(spread[:gain]) + spread[gain] / 2,
    )
