"""Who plays the batches: this process, or a pool of others."""

import multiprocessing
import os
import signal
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from pickle import PicklingError, dumps

from grognard.engine.errors import GrognardError, SetupError
from grognard.workshop.balance.playing import Batch, Played, play_batch

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

MOST_WORKERS = 61  # all that a pool can have on Windows
DIED = "the worker that was playing it died"

# Waits for a batch's games. None means that a worker died before they were all played.
Claim = Callable[[], list[Played] | None]


class WorkersGone(GrognardError):
    """No more games can be played, through no fault of theirs."""


class Workers(ABC):
    size = 1
    backlog = 1
    """How many batches to hand out at once, so that nobody waits for work."""
    batch_seconds = 0.25

    @abstractmethod
    def submit(self, batch: Batch) -> Claim: ...

    @abstractmethod
    def close(self) -> None: ...

    def salvage(self, batch: Batch) -> list[Played]:
        """Play a lost batch a game at a time, so that only a game that kills is blamed."""
        return [
            played
            for single in batch.singly()
            for played in self.submit(single)() or [Played(single.seeds[0], DIED)]
        ]


class Here(Workers):
    batch_seconds = 0

    def submit(self, batch: Batch) -> Claim:
        return lambda: play_batch(batch)

    def close(self) -> None:
        """There is nothing to stop."""


class Processes(Workers):
    def __init__(self, size: int) -> None:
        self.size, self.backlog = size, 4 * size
        self._pool: _Pool | None = None

    def submit(self, batch: Batch) -> Claim:
        self._pool = pool = self._pool or _Pool(self.size)
        claim = pool.submit(batch)

        def claim_or_restart() -> list[Played] | None:
            games = claim()
            if games is None and self._pool is pool:  # one death breaks the whole pool
                self.close()
            return games

        return claim_or_restart

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close()

    def salvage(self, batch: Batch) -> list[Played]:
        """Apart from the other batches, any of which might break the pool again."""
        apart = Processes(1)
        try:
            if apart.submit(Batch(batch.trial, ()))() is None:
                raise WorkersGone(
                    "The worker processes cannot start. A bot's class must be importable, and a "
                    "script must start its study under `if __name__ == '__main__'`."
                )
            return Workers.salvage(apart, batch)
        finally:
            apart.close()


class _Pool:
    def __init__(self, size: int) -> None:
        # Spawned everywhere: forking a process that has threads is unsafe, and Windows cannot.
        context = multiprocessing.get_context("spawn")
        self._theirs, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(size, context, _settle_in, (self._theirs,))
        self._unborn = size

    def submit(self, batch: Batch) -> Claim:
        try:
            if self._unborn:
                self._unborn -= 1
                _check_portable(batch)
                with _deaf_to_ctrl_c():
                    future = self._executor.submit(play_batch, batch)
            else:
                future = self._executor.submit(play_batch, batch)
        except BrokenProcessPool:
            return lambda: None
        return lambda: _result(future)

    def close(self) -> None:
        self._lifeline.close()
        self._executor.shutdown()
        self._theirs.close()


def local_workers(size: int) -> Workers:
    if not (type(size) is int and 1 <= size <= MOST_WORKERS):
        raise SetupError(f"A study takes 1 to {MOST_WORKERS} workers, not {size}.")
    return Here() if size == 1 else Processes(size)


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_WORKERS)


def _check_portable(batch: Batch) -> None:
    try:
        dumps(batch)
    except (PicklingError, AttributeError):
        raise SetupError(
            "For several workers, a bot's class must be at the top level of a module."
        ) from None


def _result(future: Future[list[Played]]) -> list[Played] | None:
    while not future.done():
        wait([future], timeout=0.5)  # on Windows, Ctrl-C cannot break into an endless wait
    try:
        return future.result()
    except BrokenProcessPool:
        return None


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile is born deaf, so Ctrl-C cannot catch it half awake."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _settle_in(lifeline: "Connection[None, None]") -> None:
    """Ctrl-C is the study's business. A worker goes when the study does, however that ends."""

    def leave_with_the_study() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # a bot's prints must not get into the results
    threading.Thread(target=leave_with_the_study, daemon=True).start()
