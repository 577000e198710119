"""`grognard worker`, and the one that `serve` keeps beside it."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from grognard.cli.options import Data, Database

_SECONDS_TO_FINISH = 5
_LONGEST_REST = 30
_log = logging.getLogger(__name__)


def worker(
    data: Data = None,
    database: Database = None,
    attached: Annotated[bool, typer.Option("--attached", hidden=True)] = False,
) -> None:
    """Keep a club's deadlines, play its bots and send its notices."""
    stop = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        # From a thread, because the signal may find this one holding the event's lock.
        signal.signal(each, lambda *_: threading.Thread(target=stop.set).start())
    threading.Thread(target=_leave_soon_after, args=(stop,), daemon=True).start()
    if attached:
        threading.Thread(target=_stop_with_server, args=(_take_input(), stop), daemon=True).start()
        if hasattr(os, "nice"):
            os.nice(5)
    from grognard.web.opening import club_folder, open_club

    open_club(club_folder(data), database)
    from grognard.host.worker import run  # only once Django has started

    _log.info("The worker has started")
    run(stop)


def _take_input() -> int:
    """On Windows, loading a library can hang while another thread waits on standard input."""
    taken = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return taken


def _stop_with_server(lifeline: int, stop: threading.Event) -> None:
    """The server holds the other end, which closes however the server ends."""
    while os.read(lifeline, 1):
        pass
    stop.set()


def _leave_soon_after(stop: threading.Event) -> None:
    """Work that is dropped is taken up again when its lease runs out."""
    stop.wait()
    time.sleep(_SECONDS_TO_FINISH)
    os._exit(0)


@contextmanager
def own_worker(settings: dict[str, str]) -> Iterator[None]:
    """Keep a worker running. Settings go by the environment, which other users cannot list."""
    stop = threading.Event()
    keeper = threading.Thread(target=_keep, args=(settings, stop), daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stop.set()
        keeper.join()


def _keep(settings: dict[str, str], stop: threading.Event) -> None:
    rest = 0.25
    while not stop.is_set():
        began = time.monotonic()
        try:
            ending = f"ended with status {_watch(settings, stop)}"
        except OSError as error:
            ending = f"could not be started: {error.strerror}"
        rest = min(2 * rest, _LONGEST_REST) if time.monotonic() - began < 1 + rest else 0.25
        if not stop.wait(rest):
            _log.warning("The worker %s. Starting another", ending)


def _watch(settings: dict[str, str], stop: threading.Event) -> int:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "grognard", "worker", "--attached"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        env=os.environ | settings,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    ) as process:
        while process.poll() is None and not stop.wait(0.2):
            pass
        with suppress(subprocess.TimeoutExpired):
            process.communicate(timeout=_SECONDS_TO_FINISH + 2)
        process.kill()
    return process.returncode
