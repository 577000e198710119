"""A log that can be shown to anybody who is asked for help."""

import logging
import re

_LONG_WORD = re.compile(r"[A-Za-z0-9_-]{20,}")
_NAME_IN_CODE = re.compile(r"[a-z_-]+|[A-Z_]+|_?(?:[A-Z]{1,5}[a-z]{2,})+")


class Discreet(logging.Formatter):
    """Hides whatever looks random. Tokens, keys and seeds turn up in paths and in exceptions."""

    def format(self, record: logging.LogRecord) -> str:
        return _LONG_WORD.sub(_unless_random, super().format(record))


def _unless_random(word: re.Match[str]) -> str:
    return word[0] if _NAME_IN_CODE.fullmatch(word[0]) else "[hidden]"
