"""Positions to test from, written as lists of men such as "KIa1 PIIe4 kIIIh8"."""

import re
from dataclasses import replace
from functools import cache

import grognard
from grognard.games.chess3d import cells
from grognard.games.chess3d.position import origin_of, promotion_of, target_of
from tests.games.chess3d import naive
from tests.games.short_match import ShortMatch

CORNERED = "kIa1 KIIc1 RIIIa2"
"""Black has no move, and is not in check."""


class Table(ShortMatch):
    @property
    def position(self):
        return self.rules.setting.study(self.state.position).position

    @property
    def men(self):
        return self.view(None)["men"]

    def offered(self, start=""):
        return {each for each in self.actions(self.to_move[0]) if each.startswith(start)}

    def reloaded(self, **changes):
        head = self.head()
        state = {**head.state, "game": {**head.state["game"], **changes}}
        return Table(self.terms, self.secret_seed, head=replace(head, state=state), like=self)


@cache
def _terms(forty_nine):
    return grognard.new_match("chess3d", "standard", {"forty_nine": forty_nine}).terms


def opening(forty_nine=False, **data):
    terms = _terms(forty_nine)
    return Table(replace(terms, scenario_data={**terms.scenario_data, **data}), "1")


@cache
def setting(forty_nine=False):
    return opening(forty_nine).rules.setting


def text_of(men, fields="w"):
    signs = {naive.CELLS[man[1:]]: man[0] for man in men.split()}
    boards = "|".join(
        "/".join(
            "".join(signs.get((file, rank, level), ".") for file in range(8))
            for rank in reversed(range(8))
        )
        for level in range(3)
    )
    return re.sub(r"\.+", lambda gap: str(len(gap[0])), boards) + f" {fields}"


def table(men, fields="w", forty_nine=False, **data):
    return opening(forty_nine, start=text_of(men, fields), **data)


def plainly(move):
    """One of the game's moves, as the naive generator would give it."""
    ends = (naive.CELLS[cells.NAMES[end(move)]] for end in (origin_of, target_of))
    return *ends, cells.LETTERS.get(promotion_of(move), "")


def scattered(chance, men, forty_nine=False, files="abcdefgh", fixed="", fields="w"):
    """A legal position with those men anywhere on those files, as text."""
    free = [
        name
        for name in naive.CELLS
        if name[-2] in files and name not in re.findall(r"I+\w\d", fixed)
    ]
    while True:
        placed = [man + name for man, name in zip(men, chance.sample(free, len(men)), strict=True)]
        if any(man[0] in "Pp" and man[-1] in "18" for man in placed):
            continue
        text = text_of(" ".join([*placed, fixed]), fields)
        board = naive.read(text, forty_nine)
        if not naive.in_check(board, not board.white_to_move):
            return text
