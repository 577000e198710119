"""Playing the batches on a Dask cluster."""

import logging
import pickle
import sys
import time
from concurrent.futures import CancelledError
from typing import Any

from grognard.engine.errors import GrognardError, SetupError, quoted
from grognard.engine.registry import find_game
from grognard.workshop.balance.playing import Batch, Played, play_batch
from grognard.workshop.balance.workers import Claim, Workers, WorkersGone

CONNECT_SECONDS = 10
PATIENCE = 60.0
"""How long a cluster may be without workers."""


class Cluster(Workers):
    batch_seconds = 1

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise SetupError("A cluster needs Dask. In a clone: pip install '.[cluster]'") from None
        self._dask: Any = distributed
        self._address = address
        try:  # a client that is given nonsense hangs as it closes
            self._dask.comm.get_address_host_port(address)
        except (ValueError, NotImplementedError):
            raise SetupError(
                f"A Dask scheduler's address is like tcp://HOST:8786, not {quoted(address)}."
            ) from None
        # Dask logs a traceback for each of the failures that are put into words here.
        logs = map(logging.getLogger, ("distributed", "distributed.client"))
        self._log_levels = {log: log.level for log in logs}
        for log in self._log_levels:
            log.setLevel(logging.CRITICAL)
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # its kind depends on the address's protocol
            self._restore_logs()
            raise SetupError(f"No Dask scheduler answers at {quoted(address)}: {error}") from None
        self._counted = 0.0
        self._manned = time.monotonic()

    def submit(self, batch: Batch) -> Claim:
        parcel = _pack(batch)
        try:
            future = self._client.submit(_play_parcel, parcel, pure=False)
        except Exception as error:
            raise self._gone(error) from None
        return lambda: self._result(future)

    def close(self) -> None:
        self._client.close()
        self._restore_logs()

    def _restore_logs(self) -> None:
        for log, level in self._log_levels.items():
            log.setLevel(level)

    def _result(self, future: Any) -> list[Played] | None:
        """Dask itself gives a dead worker's batches to another, and gives up after several."""
        try:
            while True:
                self._count_workers()
                try:
                    games: list[Played] = future.result(timeout=1)
                except TimeoutError:
                    continue
                return games
        except self._dask.KilledWorker:
            return None
        except WorkersGone:
            raise
        except Exception as error:  # a game's own crash never comes this way
            raise self._gone(error) from None

    def _count_workers(self) -> None:
        """Workers come and go, so the amount of work in hand follows them."""
        now = time.monotonic()
        if now - self._counted < 1:
            return
        self._counted, threads = now, sum(self._client.nthreads().values())
        if threads:
            self._manned, self.size, self.backlog = now, threads, 4 * threads
        elif now - self._manned > PATIENCE:
            raise WorkersGone(
                f"The cluster at {self._address} has had no workers for {PATIENCE:g} seconds."
            )

    def _gone(self, error: Exception) -> WorkersGone:
        if isinstance(error, CancelledError) or self._client.status != "running":
            return WorkersGone(f"The scheduler at {self._address} has stopped answering.")
        why = " ".join(f"{type(error).__name__}: {error}".split())[:200].rstrip(".")
        return WorkersGone(f"The cluster at {self._address} cannot play the games ({why}).")


def _pack(batch: Batch) -> bytes:
    """An author's bot travels with the batch, since its module is not on the other machines."""
    import cloudpickle  # type: ignore[import-untyped,unused-ignore]

    names = {bot.__module__ for bot in batch.trial.bots.values() if isinstance(bot, type)}
    names &= sys.modules.keys() - cloudpickle.list_registry_pickle_by_value()
    modules = [sys.modules[name] for name in names if not name.startswith("grognard.")]
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(batch))
    except (pickle.PicklingError, TypeError) as error:
        raise SetupError(f"A bot cannot be sent to the cluster: {error}.") from None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _play_parcel(parcel: bytes) -> list[Played]:
    batch: Batch = pickle.loads(parcel)
    terms = batch.trial.terms
    if find_game(terms.game).rules_version != terms.rules_version:
        raise GrognardError(f"a worker has another version of the rules of {terms.game}")
    return play_batch(batch)
