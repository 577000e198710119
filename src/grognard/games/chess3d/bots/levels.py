"""The real player, at three levels."""

import random
from collections.abc import Sequence
from typing import ClassVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.games.chess3d import notation
from grognard.games.chess3d.bots import worth
from grognard.games.chess3d.bots.mates import mating_move
from grognard.games.chess3d.bots.search import MATE, Search, Verdict
from grognard.games.chess3d.cells import PAWN
from grognard.games.chess3d.endings import is_bare
from grognard.games.chess3d.moves import legal_moves
from grognard.games.chess3d.position import Move
from grognard.games.chess3d.rules import ChessRules
from grognard.games.chess3d.setting import Setting, Study
from grognard.kit.words import count

_WHIM = 8
"""Chance adds up to this to a move's score, so that no two games are alike."""
_FLIGHT = 9
"""What a hunter gives to take one cell from the enemy king."""


class Recruit(Bot):
    title = "Recruit"
    summary = "Looks at each move and the captures that follow, and sees a mate in one."
    nodes: ClassVar[int] = 300
    mates: ClassVar[int] = 1
    """It never misses a mate in so many."""

    def decide(self, briefing: Briefing) -> Sequence[Decision]:
        assert isinstance(briefing.rules, ChessRules)
        setting, view = briefing.rules.setting, briefing.position
        study = setting.study(view.position)
        position = study.position
        most_quiet = 2 * setting.data.quiet_moves
        for moves in range(1, self.mates + 1):
            is_in_time = position.quiet + 2 * (moves - 1) < most_quiet
            if is_in_time and (mate := mating_move(position, moves)):
                return [Decision(notation.written(position, mate), f"Mate in {moves}.")]
        earlier = [int(key, 16) for key in view.earlier]
        table = worth.table_for(setting, position)
        search = Search(table, earlier, most_quiet)
        leanings = _leanings(setting, study, briefing.dice.generator())
        verdict = search.best(position, leanings, self.nodes)
        return [Decision(notation.written(position, verdict.move), _reason(setting, verdict))]


class Regular(Recruit):
    title = "Regular"
    summary = "Searches two or three single moves ahead, and the captures that follow."
    nodes = 5_000


class Veteran(Recruit):
    title = "Veteran"
    summary = "Searches three or four single moves ahead, and never misses a mate in two."
    nodes = 20_000
    mates = 2


def _leanings(setting: Setting, study: Study, chance: random.Random) -> dict[Move, int]:
    """What costs too much to judge at every node: the net round the king, and dead draws."""
    position = study.position
    leanings = {move: chance.randrange(_WHIM) for move in study.moves}
    if worth.is_hunting(setting, position, position.side):
        for move in leanings:
            after = position.after(move)
            flights = worth.flights(after)
            is_drawn = is_bare(after) or not (flights or legal_moves(after))
            leanings[move] -= MATE // 10 if is_drawn else _FLIGHT * flights
    return leanings


def _reason(setting: Setting, verdict: Verdict) -> str:
    to_mate = MATE - abs(verdict.score)
    if to_mate < 100:
        return f"{'Mate' if verdict.score > 0 else 'Mated'} in {(to_mate + 1) // 2}."
    pawns = round(verdict.score / setting.worth[PAWN], 1) or 0.0
    depth = count(verdict.depth, "single move")
    return f"Looks up to {depth} ahead, and stands at {pawns:+.1f} pawns."
