"""A study's progress and the time left, on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from grognard.workshop.balance.study import Study

# A log cannot be drawn over, so it gets a line this often.
SECONDS_BETWEEN_LINES = 10.0


class Pace:
    """The time left, from the games played since this run, or its comparison, began."""

    def __init__(self, study: Study) -> None:
        self._stage = ""
        self._began, self._before = 0.0, 0
        self.read(study)

    def read(self, study: Study) -> tuple[str, int, int, str]:
        """What is being played, how many games are done and expected, and the time left."""
        stage = "Comparing" if study.comparison else "Playing"
        series = [study.comparison] if study.comparison else study.settings
        done = sum(each.counts.tried for each in series)
        expected = sum(each.expected for each in series)
        if stage != self._stage:
            self._stage, self._began, self._before = stage, time.monotonic(), done
        if done == self._before:
            return stage, done, expected, ""
        seconds = (time.monotonic() - self._began) * (expected - done) / (done - self._before)
        minutes, seconds = divmod(round(seconds), 60)
        return stage, done, expected, f"{minutes // 60}:{minutes % 60:02}:{seconds:02} left"


@contextmanager
def progress(study: Study) -> Iterator[Callable[[Study], None]]:
    console, pace, said = Console(stderr=True), Pace(study), time.monotonic()

    def log(study: Study) -> None:
        nonlocal said
        stage, done, expected, left = pace.read(study)
        if left and time.monotonic() - said >= SECONDS_BETWEEN_LINES:
            said = time.monotonic()
            console.print(f"{stage}: {done} of {expected} games, {left}", highlight=False)

    def draw(study: Study) -> None:
        stage, done, expected, left = pace.read(study)
        bar.update(task, description=stage, completed=done, total=expected, left=left)

    if not console.is_interactive:
        yield log
        return
    figures = TextColumn("{task.completed} of {task.total} games  {task.fields[left]}")
    columns = (TextColumn("{task.description}"), BarColumn(), figures)
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", left="")
        draw(study)
        yield draw
