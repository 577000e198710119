"""The worker: deadlines, bots' turns and notices, each in a thread so that none delays another."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from django.db import close_old_connections, connection

from grognard.host import jobs, outbox
from grognard.host.models import Notice

IDLE_SECONDS = 0.25
_REST_AFTER_FAULT = 2

_log = logging.getLogger(__name__)

# Does one piece of work, and says whether there was any.
Chore = Callable[[], bool]
CHORES: dict[str, Chore] = {
    "clocks": jobs.tend_a_clock,
    "bots": jobs.move_some_bots,
    **{f"{way} notices": partial(outbox.send_next, way) for way in Notice.Channel},
}


def run(stop: threading.Event) -> None:
    """Work until told to stop, finishing what is in hand."""
    threads = [
        threading.Thread(target=_keep_at, args=(chore, stop), name=name, daemon=True)
        for name, chore in CHORES.items()
    ]
    for thread in threads:
        thread.start()
    while not stop.wait(1):  # on Windows, a wait with no end would not hear Ctrl-C
        pass
    for thread in threads:
        thread.join()


def _keep_at(chore: Chore, stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            close_old_connections()
            if not chore():
                stop.wait(IDLE_SECONDS)
        except Exception:
            _log.exception("The worker's %s failed", threading.current_thread().name)
            stop.wait(_REST_AFTER_FAULT)
    connection.close()
