"""A study under way. Games are counted in the order of their seeds, whoever plays them and
whenever they finish, so that the counts and the stopping place depend on the seed alone."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from grognard.engine.bot import BotChoice
from grognard.engine.registry import find_game
from grognard.workshop.balance.counts import Counts
from grognard.workshop.balance.design import Design, second_opinion, trials
from grognard.workshop.balance.intervals import games_for, half_width
from grognard.workshop.balance.playing import TIME_LIMIT, Batch, Played, Trial
from grognard.workshop.balance.records import RecordFolder
from grognard.workshop.balance.workers import Claim, Workers

# A trial whose first games all crash is given up.
HOPELESS = 10
_FEWEST_FOR_PRECISION = 30
_LARGEST_BATCH = 50


@dataclass
class Series:
    """The games of one trial."""

    trial: Trial
    name: str
    """Unique in the study. It names the series in a saved study, and its folder of records."""
    seats: tuple[str, ...]
    most_games: int
    precision: float | None
    counts: Counts
    handed_out: int = 0
    pace: float = 0
    """Seconds that a game has lately taken."""

    def is_done(self, counts: Counts | None = None) -> bool:
        counts = counts or self.counts
        hopeless = counts.crashes >= HOPELESS and not counts.games
        return counts.tried >= self.most_games or hopeless or self.is_precise(counts)

    def is_precise(self, counts: Counts) -> bool:
        return (
            self.precision is not None
            and counts.games >= _FEWEST_FOR_PRECISION
            and all(
                half_width(counts.wins.get(seat, 0), counts.games) <= self.precision
                for seat in self.seats
            )
        )

    @property
    def expected(self) -> int:
        """How many games it looks like taking in all."""
        counts = self.counts
        if self.is_done():
            return counts.tried
        if self.precision is None:
            return self.most_games
        rates = [(counts.wins.get(seat, 0) + 1) / (counts.games + 2) for seat in self.seats]
        needed = max(_FEWEST_FOR_PRECISION, *(games_for(self.precision, rate) for rate in rates))
        return min(self.most_games, max(needed, counts.tried + 1))

    @property
    def gap(self) -> float:
        """Between the best seat's win rate and the worst's. A lone seat plays against the rules."""
        wins = [self.counts.wins.get(seat, 0) for seat in self.seats]
        if len(wins) == 1:
            wins.append(self.counts.games - wins[0])
        return (max(wins) - min(wins)) / self.counts.games


class Study:
    def __init__(
        self,
        design: Design,
        bots: Mapping[str, BotChoice],
        kept: Mapping[str, Counts] | None = None,
        seconds: float = 0,
    ) -> None:
        self.design, self.game, self.seconds = design, find_game(design.game), seconds
        self._kept = kept or {}
        self.settings = [
            self._series(trial, f"{n} {trial.setting}" if design.sweep else "", design.most_games)
            for n, trial in enumerate(trials(design, bots), 1)
        ]
        self.comparison: Series | None = None
        second_opinion(design, self.settings[0].trial, design.most_games)  # to refuse it early
        self._plan_comparison()

    @property
    def series(self) -> list[Series]:
        return [*self.settings, *([self.comparison] if self.comparison else ())]

    @property
    def is_done(self) -> bool:
        return all(series.is_done() for series in self.series)

    @property
    def most_even(self) -> Series | None:
        played = [series for series in self.settings if series.counts.games]
        return min(played, key=lambda series: series.gap, default=None)

    def run(
        self,
        workers: Workers,
        *,
        records: RecordFolder | None = None,
        time_limit: float = TIME_LIMIT,
        watch: Callable[["Study"], object] | None = None,
    ) -> None:
        """Whatever interrupts it, the counts are sound and the study can be run on."""
        began = time.perf_counter() - self.seconds
        waiting: deque[tuple[Series, Batch, Claim]] = deque()
        for each in self.series:
            each.handed_out = each.counts.tried
        try:
            while not self.is_done:
                while len(waiting) < workers.backlog and (series := self._next()):
                    seeds = self._deal(series, workers)
                    batch = Batch(series.trial, seeds, records is not None, time_limit)
                    waiting.append((series, batch, workers.submit(batch)))
                series, batch, claim = waiting.popleft()
                if not series.is_done():
                    self._count(series, claim() or workers.salvage(batch), records)
                    self._plan_comparison()
                    if watch:
                        watch(self)
        finally:
            self.seconds = time.perf_counter() - began
            self._plan_comparison()

    def _series(self, trial: Trial, name: str, games: int) -> Series:
        counts = self._kept.get(name) or Counts()
        seats = tuple(trial.bots)
        return Series(trial, name, seats, games, self.design.precision, counts, counts.tried)

    def _plan_comparison(self) -> None:
        """It waits for the settings, because only the most even one is worth a second opinion."""
        if self.comparison or not self.is_done or not (best := self.most_even):
            return
        if opinion := second_opinion(self.design, best.trial, best.counts.games):
            self.comparison = self._series(opinion[0], f"compared {best.name}".strip(), opinion[1])

    def _next(self) -> Series | None:
        """The settings advance together, so that a study cut short has something on each."""
        open_ = [s for s in self.series if s.handed_out < s.most_games and not s.is_done()]
        return min(open_, key=lambda series: series.handed_out, default=None)

    def _deal(self, series: Series, workers: Workers) -> tuple[str, ...]:
        """Batches shrink towards the end, so that the workers finish together."""
        worth_sending = int(workers.batch_seconds / series.pace) if series.pace else 1
        share = (series.expected - series.handed_out) // (2 * workers.size)
        first = series.handed_out + 1
        series.handed_out += max(1, min(worth_sending, share, _LARGEST_BATCH))
        return tuple(map(self.design.seed_of, range(first, series.handed_out + 1)))

    def _count(self, series: Series, games: list[Played], records: RecordFolder | None) -> None:
        counts = series.counts.copy()  # and put back in one step, which Ctrl-C cannot split
        for played in games:
            if series.is_done(counts):
                break
            counts.add(played)
            if records and played.record:
                records.keep(series.name, counts.tried, played)
        series.counts = counts
        series.pace = sum(played.seconds for played in games) / len(games)
