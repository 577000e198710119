"""Stopping code that will not stop, on any platform and in any thread."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class OutOfTime(BaseException):
    """Not an Exception, so that a bot's own `except Exception` lets it through."""


@contextmanager
def time_limit(seconds: float, error: type[OutOfTime] = OutOfTime) -> Iterator[None]:
    """Raise the error in the block after so long. A call into C is left to return first.

    Signals would serve only the main thread, and not on Windows.
    """
    thread, turn, running = ctypes.c_ulong(threading.get_ident()), threading.Lock(), True

    def interrupt() -> None:
        with turn:
            if running:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(error))

    timer = threading.Timer(seconds, interrupt)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        with turn:
            running = False
        timer.cancel()
