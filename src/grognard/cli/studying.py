"""Running a study from the command line: reading what is asked, stopping, and writing reports."""

import json
import os
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import typer

from grognard.cli.options import bot_choice, pairs
from grognard.cli.output import as_typed, printable, say, say_json, write_file
from grognard.cli.progress import progress
from grognard.engine.errors import GrognardError, SetupError, quoted
from grognard.engine.files import is_same_file
from grognard.engine.registry import find_game, game_names
from grognard.engine.scenario_file import find_scenario
from grognard.workshop.balance import saved
from grognard.workshop.balance.cluster import Cluster
from grognard.workshop.balance.design import Design, Sweep, fresh_seed
from grognard.workshop.balance.records import RecordFolder
from grognard.workshop.balance.report import as_page
from grognard.workshop.balance.results import findings
from grognard.workshop.balance.spreadsheet import as_csv
from grognard.workshop.balance.study import Study
from grognard.workshop.balance.summary import as_text
from grognard.workshop.balance.sweep import split_values, with_value
from grognard.workshop.balance.workers import Workers, local_workers, usable_cores

INTERRUPTED = 130
_REPORTS: dict[str, Callable[[Study], str]] = {
    ".html": as_page,
    ".htm": as_page,
    ".csv": lambda study: as_csv(findings(study)),
    ".json": lambda study: json.dumps(findings(study), indent=2) + "\n",
}


@dataclass(frozen=True)
class Asked:
    """The options that decide the counts, as they were typed."""

    game: str | None
    scenario: str | None
    seats: list[str] | None
    options: list[str] | None
    games: int | None
    seed: str | None
    precision: str | None
    sweep: list[str] | None
    compare: str | None
    compare_games: int | None
    shelf: list[str] | None


@dataclass(frozen=True)
class Run:
    """The options that say where the games are played and what is kept."""

    workers: int | None
    cluster: str | None
    time_limit: int
    reports: list[Path]
    records: Path | None
    resume: Path | None
    as_json: bool


def conduct(asked: Asked, run: Run) -> int:
    """Returns the exit status."""
    status = 0
    with redirect_stdout(sys.stderr):  # a bot's prints must not get into the results
        study = _study(asked, run.resume)
        for path in run.reports:
            _check_report(path, run.resume)
        with closing(_workers(run, study)) as workers, _stopping_as_for_ctrl_c():
            folder = RecordFolder(run.records, resuming=bool(run.resume)) if run.records else None
            try:
                with progress(study) as watch:
                    study.run(workers, records=folder, time_limit=run.time_limit, watch=watch)
            except KeyboardInterrupt:
                signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second press must not lose it all
                status = INTERRUPTED
            except GrognardError as error:
                if not any(series.counts.tried for series in study.series):
                    raise
                _tell(str(error))
                status = 1
            kept = _put_aside(study, run.resume) if status or run.resume else None
    found = findings(study)
    if run.as_json:
        say_json(found)
        for warning in found["warnings"]:
            _tell(f"Warning: {warning}")
    else:
        say(as_text(found))
    if status and kept:
        _tell(f"Stopped. To go on, repeat the command with: --resume {as_typed(kept)}")
    for path in run.reports:
        write_file(path, _REPORTS[path.suffix.lower()](study))
    if run.records:
        _tell(f"The records are in {run.records}. Watch one with: grognard replay FILE")
    return status or int(any(series.counts.crashes for series in study.series))


def _study(asked: Asked, resume: Path | None) -> Study:
    earlier = saved.load(resume) if resume else None
    name = asked.game or (earlier and earlier.design.game)
    if not name:
        raise SetupError(f"Name a game ({', '.join(game_names())}), or give --resume FILE.")
    game = find_game(name)
    shelf: dict[str, Any] = {}
    for key, value in pairs("--shelf", "KEY=VALUE", asked.shelf).items():
        shelf = with_value(shelf, key, value, anywhere=True)
    fields: dict[str, Any] = {
        "game": game.name,
        "scenario": find_scenario(game, asked.scenario) if asked.scenario or not earlier else None,
        "seed": asked.seed,
        "options": pairs("--option", "KEY=VALUE", asked.options) or None,
        "shelf": shelf or None,
        "games": asked.games,
        "precision": None if asked.precision is None else _precision(asked.precision),
        "sweep": _sweep(asked.sweep) if asked.sweep else None,
        "compare": asked.compare,
        "compare_games": asked.compare_games,
    }
    given = {key: value for key, value in fields.items() if value is not None}
    bots = {s: bot_choice(bot) for s, bot in pairs("--seat", "SEAT=BOT", asked.seats).items()}
    if earlier:
        return saved.resume(earlier, given, bots)
    return Study(Design(**{"seed": fresh_seed(), **given}), bots)


def _precision(text: str) -> float:
    """3%, 3 and 0.03 all mean three points."""
    found = re.fullmatch(r"\s*±?\s*([0-9]*[.,]?[0-9]+)\s*(%?)\s*", text)
    if not found:
        raise SetupError(f"--precision takes a percentage such as 3%, not {quoted(text)}.")
    number = float(found[1].replace(",", "."))
    return number / 100 if found[2] or number >= 1 else number


def _sweep(given: list[str]) -> Sweep:
    if len(given) > 1:
        raise SetupError("A study sweeps one key, so give --sweep once.")
    pairs("--sweep", "KEY=A,B,C", given)
    key, _, values = given[0].partition("=")
    return Sweep(key.strip(), tuple(split_values(values)))


def _workers(run: Run, study: Study) -> Workers:
    if run.cluster is None:
        games = study.design.most_games * len(study.settings)
        return local_workers(min(usable_cores(), games) if run.workers is None else run.workers)
    if run.workers is not None:
        raise SetupError("A cluster has its own workers, so give --workers or --cluster.")
    return Cluster(run.cluster)


def _check_report(path: Path, resume: Path | None) -> None:
    """Now, and not after an hour of games."""
    if path.suffix.lower() not in _REPORTS:
        raise SetupError(f"{path}: a report's name must end in .html, .csv or .json.")
    if resume and is_same_file(path, resume):
        raise SetupError(f"{path} is the saved study. Choose another name for the report.")
    try:
        if path.is_dir():
            raise SetupError(f"{path}: cannot be written: it is a folder.")
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}.") from None


@contextmanager
def _stopping_as_for_ctrl_c() -> Iterator[None]:
    """A batch system or a shutdown asks with SIGTERM."""
    handlers = {each: signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)}
    for each in handlers:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)


def _put_aside(study: Study, resumed: Path | None) -> Path | None:
    """In the file that it came from, or else the working folder, or else anywhere at all."""
    names = (f"{study.game.name}-study-{number}.json" for number in count(1))
    folders = (Path(), Path(tempfile.gettempdir()))
    name = next(n for n in names if not any(os.path.lexists(f / n) for f in folders))
    for path in (*([resumed] if resumed else ()), *(folder / name for folder in folders)):
        with suppress(OSError):
            saved.save(study, path)
            return path
    _tell("The study could not be saved anywhere.")
    return None


def _tell(text: str) -> None:
    typer.echo(printable(text), err=True)
