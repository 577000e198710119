"""What comes with orders that are pasted from a mail, a chat or an earlier report."""

import re

from grognard.games.diplomacy.reading.words import RESULTS

_HEADER = re.compile(
    r"[\s>*_]*+(?:(?:from|to|cc|bcc|date|sent|subject|reply-to|message-id|mime-version"
    r"|content-[a-z-]{1,30}|x-[a-z-]{1,30})[*_]*:|on\b.{1,200}\bwrote:|sent from my\b"
    r"|-*+ ?(?:original|forwarded) message|begin forwarded message|```)",
    re.IGNORECASE,
)
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?"
_STAMP = re.compile(
    rf"[\s>]*+(?:[\[(][^\[\]()]{{0,30}}?{_CLOCK}[\])]|(?:[\d/.-]{{6,10}},?\s)?{_CLOCK})?"
    r"\s*+(?:<[@+]?\w[^<>]{0,40}>)?",
    re.IGNORECASE,
)
_BYLINE = re.compile(rf".{{1,80}}\s[\[(]?{_CLOCK}[\])]?\s*", re.IGNORECASE)
_STRUCK = re.compile("~~[^~]*+~~")
_COMMENT = re.compile(r"(?:^|\s)(?:#++(?!\d)|//)")
_RESULT = re.compile(
    rf"[\W_]*+(?:{'|'.join(sorted(RESULTS))}|no order|no fleet|no convoy|support (?:given|cut)"
    r"|convoyed(?! by| via)|the convoy|its|not needed|drowned|disbanded|waived"
    r"|\d+ builds? not made|.{1,60} army is eliminated)\b",
    re.IGNORECASE,
)
_OPENINGS = "hi hello hey hiya dear greetings good morning evening"
_CLOSINGS = "thanks thank thx cheers regards best kind yours sincerely love bye"
OPENINGS, CLOSINGS = frozenset(_OPENINGS.split()), frozenset(_CLOSINGS.split())
_TITLES = (
    "spring summer fall autumn winter order orders moves movement retreats adjustment adjustments "
    "phase turn results here are is my our the for of these this follow follows below as please "
    "and no revised final new ps"
)
TITLE_WORDS = frozenset(_TITLES.split())
"""All that "Here are my orders for Spring 1901" and its like are made of."""
DATE = re.compile(r"\d+|[sfw]\d{2,4}[mra]?")
_DOUBTS = "if unless not dont never else otherwise or cancel ignore old instead maybe except"
DOUBTS = frozenset(_DOUBTS.split())
"""An order that comes after one of these may not be meant."""


def is_header(line: str) -> bool:
    """A line that a mail or chat program wrote."""
    return bool(_HEADER.match(line) or _BYLINE.fullmatch(line))


def is_signature_rule(line: str) -> bool:
    return line.strip(" >") == "--"


def without_stamp(line: str) -> str:
    stamp = _STAMP.match(line)
    return line[stamp.end() :] if stamp else line


def without_struck(line: str) -> tuple[str, list[str]]:
    """And what was struck out, as Markdown does it."""
    return _STRUCK.sub(";", line), _STRUCK.findall(line)


def split_comment(line: str) -> tuple[str, str]:
    found = _COMMENT.search(line)
    return (line[: found.start()], line[found.start() :].strip()) if found else (line, "")


def without_results(line: str) -> str:
    """Such as "(bounced, 1 against 1)". Whatever else is in brackets is left to be read."""
    kept, copied, opened, depth = [], 0, 0, 0
    for bracket in re.finditer(r"[()\[\]]", line):
        if bracket[0] in "([":
            opened, depth = opened if depth else bracket.start(), depth + 1
        elif depth:
            depth -= 1
            if not depth and _RESULT.match(line, opened + 1, bracket.start()):
                kept.append(line[copied:opened])
                copied = bracket.end()
    return ";".join([*kept, line[copied:]])
