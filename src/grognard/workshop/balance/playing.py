"""What a worker does: play a batch of games, and say briefly how each went."""

import time
import traceback
from dataclasses import dataclass, field, replace
from pathlib import Path

from grognard.engine.bot import BotChoice, guest_name
from grognard.engine.game import Terms
from grognard.engine.journal import Journal, Step, Tally
from grognard.engine.match import Match
from grognard.workshop.balance.time_limit import OutOfTime, time_limit

MOST_STEPS = 20_000
TIME_LIMIT = 600.0
_LONGEST_FAULT = 300


@dataclass(frozen=True)
class Trial:
    """One setting with one cast of bots. Its games differ only in their seeds."""

    setting: str
    """The value that a sweep gives it, if there is one."""
    terms: Terms
    bots: dict[str, BotChoice]

    @property
    def players(self) -> dict[str, str]:
        return {s: bot if isinstance(bot, str) else guest_name(bot) for s, bot in self.bots.items()}


@dataclass(frozen=True)
class Batch:
    trial: Trial
    seeds: tuple[str, ...]
    with_records: bool = False
    time_limit: float = TIME_LIMIT

    def singly(self) -> list["Batch"]:
        return [replace(self, seeds=(seed,)) for seed in self.seeds]


@dataclass
class Played:
    seed: str
    fault: str = ""
    """Why the game did not finish, if it did not."""
    winner: str | None = None
    level: str = ""
    turns: int = 0
    tallies: dict[str, int] = field(default_factory=dict)
    losses: list[tuple[str, str]] = field(default_factory=list)
    """The kind of each unit lost, and the cell."""
    record: str = ""
    seconds: float = 0


class _Endless(Exception):
    pass


class _TooSlow(OutOfTime):
    """One game's time has run out, as opposed to the whole study's."""


class _Watch(Journal):
    """Sees every step, so it can end a game that goes round in circles within one turn."""

    def __init__(self, played: Played) -> None:
        super().__init__(Tally())
        self._played = played
        self._turn: str | None = None

    def append(self, step: Step) -> None:
        if self.tally.steps >= MOST_STEPS:
            raise _Endless
        super().append(step)
        self._played.turns += step.turn != self._turn
        self._turn = step.turn
        for event in step.events:
            for kind in event.facts.get("lost", ()):
                self._played.losses.append((str(kind), str(event.facts.get("at") or "")))


def play_batch(batch: Batch) -> list[Played]:
    return [_play(batch, seed) for seed in batch.seeds]


def _play(batch: Batch, seed: str) -> Played:
    began, played = time.perf_counter(), Played(seed)
    try:
        match = Match(batch.trial.terms, seed, bots=batch.trial.bots)
        match.journal = _Watch(played)
        try:
            with time_limit(batch.time_limit, _TooSlow):
                match.advance()
        except Exception:
            if batch.with_records and match.journal.tally.steps < MOST_STEPS:
                played.record = match.record().to_text()  # the way to the crash is worth seeing
            raise
        if match.outcome is None:
            raise RuntimeError("nobody is to move, yet the game has no outcome")
        played.winner = None if match.outcome.drawn else next(iter(match.outcome.winners), None)
        played.level = match.outcome.level
        played.tallies = match.game.tallies(match.rules, match.standing.view(match.rules, None))
        if batch.with_records:
            played.record = match.record().to_text()
    except _Endless:
        played.fault = f"had not ended after {MOST_STEPS:,} steps"
    except _TooSlow:
        played.fault = f"had not ended after {batch.time_limit:g} seconds"
    except (Exception, SystemExit) as error:  # whatever a game or somebody's bot can do
        played.fault = _describe(error)
    played.seconds = time.perf_counter() - began
    return played


def _describe(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    what = " ".join(f"{type(error).__name__}: {error}".split())[:_LONGEST_FAULT]
    return f"{what} ({Path(frame.filename).name}, line {frame.lineno})"
