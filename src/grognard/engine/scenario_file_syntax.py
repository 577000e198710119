"""TOML as people type it, and the line on which each value stands."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

KeyPath = tuple[str | int, ...]

MOST_KEY_PARTS, MOST_DOTS = 20, 20_000

DASHES = "\u2010-\u2015\u2212"
_DOUBLE, _SINGLE = "\u201c\u201d\u201e\u00ab\u00bb", "\u2018\u2019\u201a"
# A quote that is never closed takes the rest with it, or each later one would be searched again.
_STRING = (
    r'"""(?:\\[\s\S]|[^\\"]|"(?!""))*+"{0,5}|'
    r"'''[\s\S]*?(?:'{3,5}|\Z)|"
    r'"(?:\\.|[^"\\\n])*+"?|'
    r"'[^'\n]*'?"
)
# A curly quote ends a text only where a text can end, so that one inside it stays as it is.
_ENDS = r"(?=[^\S\n]*(?:[,\]}#=]|$))"
_ACCIDENT = re.compile(
    rf"#.*|{_STRING}"
    rf'|[{_DOUBLE}](?P<double>.*?)[{_DOUBLE}"]{_ENDS}'
    rf"|[{_SINGLE}](?P<single>.*?)[{_SINGLE}']{_ENDS}"
    rf"|[{_DOUBLE}{_SINGLE}].*"
    rf"|(?P<switch>(?<![\w.-])(?i:true|false)(?![\w-]|\s*[=.]))"
    rf"|(?P<dash>[{DASHES}])|(?P<space>[^\S\n\t ])|(?P<unseen>^```\w*$|[\u200b-\u200f\ufeff])",
    re.MULTILINE,
)
_TOKEN = re.compile(rf"""#.*|{_STRING}|[\[\]{{}}=,.\n]|[^\s\[\]{{}}=,.#"']+""")


def mended(text: str) -> str:
    """Without what a word processor or a web page does to it. Sound TOML is left as it is."""
    return _ACCIDENT.sub(_mend, text)


def read_toml(text: str) -> dict[str, Any]:
    """As tomllib, which raises RecursionError for deep lists but has no limit for dotted keys.

    Its memory grows as the square of a key's parts, and by a kilobyte for each table.
    """
    dots = in_key = 0
    for token in _TOKEN.finditer(text):
        if token[0] == ".":
            dots, in_key = dots + 1, in_key + 1
            if in_key >= MOST_KEY_PARTS or dots > MOST_DOTS:
                raise RecursionError("it is nested too deeply")
        elif token[0] in "=,\n":
            in_key = 0
    return tomllib.loads(text)


def _mend(found: re.Match[str]) -> str:
    kind = found.lastgroup
    if kind in ("double", "single"):
        return '"' + re.sub(r'(?<!\\)"', r'\\"', found[kind]) + '"'
    if kind == "switch":
        return found[0].lower()
    return {"dash": "-", "space": " ", "unseen": ""}.get(kind or "", found[0])


class Lines:
    """Where things are in a text that tomllib has accepted. tomllib itself does not say."""

    def __init__(self, text: str) -> None:
        self.of: dict[KeyPath, int] = {}
        self._tokens = _tokens(text)
        self._token, self._line = "", 1
        self._entries: dict[KeyPath, int] = {}
        table: KeyPath = ()
        self._take()
        while self._skip("\n"):
            if self._token == "[":
                table = self._header()
            else:
                self._pair(table)

    def _take(self) -> str:
        taken = self._token
        self._token, self._line = next(self._tokens, ("", self._line))
        return taken

    def _skip(self, *tokens: str) -> str:
        while self._token in tokens:
            self._take()
        return self._token

    def _key(self, path: KeyPath) -> KeyPath:
        while True:
            if path in self._entries:
                path = (*path, self._entries[path])
            line, (name,) = self._line, tomllib.loads(f"{self._take()} = 0")
            path = (*path, name)
            self.of.setdefault(path, line)
            if self._token != ".":
                return path
            self._take()

    def _header(self) -> KeyPath:
        self._take()
        is_entry = self._token == "["
        self._skip("[")
        path = self._key(())
        if is_entry:
            self._entries[path] = self._entries.get(path, -1) + 1
            path = (*path, self._entries[path])
        self.of[path] = self._line
        self._skip("]")
        return path

    def _pair(self, table: KeyPath) -> None:
        path = self._key(table)
        self._take()
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        self.of.setdefault(path, self._line)
        opening, index = self._take(), 0
        if opening not in ("[", "{"):
            while self._token not in (",", "]", "}", "\n", ""):  # the rest of 1.5, or of a date
                self._take()
            return
        while self._skip(",", "\n") not in ("]", "}", ""):
            if opening == "{":
                self._pair(path)
            else:
                self._value((*path, index))
                index += 1
        self._take()


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for token in _TOKEN.findall(text):
        if not token.startswith("#"):
            yield token, line
        line += token.count("\n")
