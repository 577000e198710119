"""A folder with the record of each game of a study."""

import re
from pathlib import Path

from grognard.engine.errors import RecordError
from grognard.engine.files import write_text
from grognard.workshop.balance.playing import Played


class RecordFolder:
    def __init__(self, path: Path, *, resuming: bool = False) -> None:
        self.path = path
        try:
            path.mkdir(parents=True, exist_ok=True)
            used = any(path.glob("game-[0-9]*.json")) or any(path.glob("*/game-[0-9]*.json"))
        except OSError as error:
            raise RecordError(f"{path}: cannot hold records: {error.strerror}.") from None
        if used and not resuming:
            raise RecordError(f"{path} holds the records of another study. Choose another folder.")

    def keep(self, group: str, number: int, played: Played) -> None:
        """The name says how the game ended, so that one worth watching is easy to find."""
        ending = "crashed" if played.fault else f"{played.winner or 'draw'} {played.level}"
        path = self.path / _slug(group) / f"game-{number:04}-{_slug(ending)}.json"
        try:
            path.parent.mkdir(exist_ok=True)
            write_text(path, played.record)
        except OSError as error:
            raise RecordError(f"{path}: cannot be written: {error.strerror}.") from None


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))[:60]
