"""For work that makes a great many tuples."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY = 20_000


@contextmanager
def uncollected() -> Iterator[None]:
    """They hold no cycles, yet the collector would search them again and again as they grow."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on and gc.get_count()[0] > _MANY and not gc.get_freeze_count():
            gc.freeze()  # with the thaw, this files them as old without searching them
            gc.unfreeze()
        if was_on:
            gc.enable()
