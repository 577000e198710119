"""The errors that a user's input can cause. Each message is fit to show as it stands."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

LONGEST_MESSAGE = 2000
_UNFIT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class GrognardError(ValueError):
    """Something was asked for that cannot be done. Nothing has changed."""

    def __str__(self) -> str:
        return _fit_to_show(super().__str__())


class IllegalAction(GrognardError):
    """An action that cannot be read, or that the rules forbid."""


class SetupError(GrognardError):
    """An unknown game, scenario, seat, bot or option, or a bad value for one."""


class RecordError(GrognardError):
    """A record that cannot be read or written, or that fails its audit."""


class DataError(GrognardError):
    """Data of the wrong shape, with the path to the part that is wrong."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem, *path)
        self.problem = problem
        self.path = path

    def under(self, *keys: str | int) -> "DataError":
        return DataError(self.problem, *keys, *self.path)

    def __str__(self) -> str:
        return _fit_to_show(f"{dotted(self.path)}: {self.problem}" if self.path else self.problem)


def _fit_to_show(message: str) -> str:
    """A message may repeat any part of a file. It begins with the place and ends with the cause."""
    if len(message) > LONGEST_MESSAGE:
        half = (LONGEST_MESSAGE - 3) // 2
        message = f"{message[:half]}...{message[-half:]}"
    return _UNFIT.sub("?", message)


def dotted(path: Iterable[str | int]) -> str:
    parts = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in path)
    return "".join(parts).removeprefix(".")


def quoted(value: object, limit: int = 60) -> str:
    """A user's value, cut to a length that suits a one-line message."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def pick(kind: str, name: object, names: Iterable[str]) -> str:
    """The one of `names` that the user means, in any letter case."""
    known = list(names)
    wanted = str(name).strip().lower()
    for candidate in known:
        if candidate.lower() == wanted:
            return candidate
    close = get_close_matches(wanted[:80], known, n=1)
    guess = f" Did you mean {close[0]}?" if close else ""
    raise SetupError(
        f"There is no {kind} {quoted(name)}.{guess} Choose from: {', '.join(known) or 'none'}."
    )
