"""Reading text as people save it, and writing it without ever leaving half a file."""

import codecs
import errno
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)


def decode_text(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or failing those Windows-1252, with plain line ends."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = content.decode(encoding or "cp1252", errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_up_to(file: IO[bytes], limit: int) -> bytes | None:
    """None if it is larger. An ordinary file is then not read at all, but a pipe has no size."""
    if os.fstat(file.fileno()).st_size > limit:
        return None
    content = file.read(limit + 1)
    return content if len(content) <= limit else None


def write_text(path: Path, text: str) -> None:
    """The same bytes on every system: UTF-8, and the line ends that the text has."""
    with whole_file(path) as file:
        file.write(text.encode())


@contextmanager
def whole_file(path: Path, *, private: bool = False) -> Iterator[IO[bytes]]:
    """It appears whole or not at all. If it is private, only its owner can ever read it."""
    path, mode = Path(os.path.realpath(path)), 0o600 if private else 0o666
    if path.exists() and not path.is_file():  # such as a pipe, or Windows's NUL
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    draft = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while any program has either open, as a virus scanner does for a moment."""
    for pause in _PAUSES:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def is_same_file(one: Path, other: Path) -> bool:
    """Of two that are yet to be made, names that differ only in case count as one."""
    try:
        return one.samefile(other)
    except OSError:
        if os.access(one, os.F_OK) or os.access(other, os.F_OK):
            return False
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
