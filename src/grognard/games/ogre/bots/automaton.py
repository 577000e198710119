"""What the two magazine Ogres share: what they will ram, and the direct route."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeVar

from grognard.engine.bot import Bot, Briefing, Decision
from grognard.engine.codec import Json, decode
from grognard.engine.errors import DataError
from grognard.engine.rules import AnyRules
from grognard.games.ogre import movement
from grognard.games.ogre.actions import End, Leave, Move, Ram
from grognard.games.ogre.data import INFANTRY, POST
from grognard.games.ogre.rules import OgreRules
from grognard.games.ogre.setting import RAMS_A_TURN, Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, OGRE, POST_ID, Unit, View

T = TypeVar("T")

# With this many treads or fewer, the Ogre rams no tank or GEV that it can go round.
LOW_TREADS = 5


@dataclass(frozen=True)
class _TurnNotes:
    card: str = ""
    start: int | None = None
    quarry: str = ""
    veered: tuple[int, ...] = ()
    rammed: tuple[str, ...] = ()
    just_rammed: bool = False
    looked_back: bool = False
    missile: bool = False


@dataclass(frozen=True)
class _Memory:
    """All that either automaton may note down. It comes back from a file, so it is vetted."""

    turn: int
    this_turn: _TurnNotes
    mode: Literal["wander", "charge", "withdraw", "run"] = "wander"
    removed: str = ""


class Automaton(Bot):
    """Neither author says what to do about an enemy Ogre, so neither bot will face one."""

    @classmethod
    def can_play(cls, rules: AnyRules, seat: str) -> bool:
        assert isinstance(rules, OgreRules)
        return seat == ATTACKER and DEFENDER not in rules.setting.marks


def setting_of(briefing: Briefing) -> Setting:
    assert isinstance(briefing.rules, OgreRules)
    return briefing.rules.setting


def rank(setting: Setting, unit: Unit) -> int:
    """Collins's order of targets: the post, howitzers, other armour, infantry."""
    if unit.kind == POST:
        return 0
    return 3 if unit.kind == INFANTRY else 1 if setting.is_howitzer(unit.kind) else 2


def foremost(scored: Iterable[tuple[tuple[int, ...], T]]) -> list[T]:
    """The items that tie for the lowest score."""
    pairs = list(scored)
    best = min((score for score, _ in pairs), default=None)
    return [item for score, item in pairs if score == best]


class Driver:
    """The attacking Ogre's situation, as it decides how to spend one movement point."""

    def __init__(self, briefing: Briefing) -> None:
        self.setting = setting = setting_of(briefing)
        self.view: View = briefing.position
        self.dice = briefing.dice
        self.board = setting.board
        self.ogre = self.view.ogres[ATTACKER]
        self.here = movement.hex_of(self.view, OGRE)
        self.points = movement.points_left(setting, self.view, OGRE)
        self.enemies = {unit.hex: unit for unit in self.view.units.values()}
        post = self.view.units.get(POST_ID)
        self.post = post.hex if post else None
        self.goals = (self.post,) if self.post else self.board.south_edge
        self.memory = briefing.memory
        try:
            decode(_Memory, self.memory)
        except DataError:
            self.memory.clear()
        if self.memory.get("turn") != self.view.turn:
            self.memory.update(turn=self.view.turn, this_turn={})
        self.this_turn: dict[str, Json] = self.memory["this_turn"]

    def is_barred(self, place: str) -> bool:
        """Whether the rules keep it out of the hex."""
        unit = self.enemies.get(place)
        return unit is not None and unit.kind != INFANTRY and self.view.rams >= RAMS_A_TURN

    def is_shunned(self, place: str) -> bool:
        """Whether it would rather keep its last treads than ram what is there."""
        unit = self.enemies.get(place)
        return unit is not None and self.ogre.treads <= LOW_TREADS and rank(self.setting, unit) == 2

    def will_enter(self, place: str) -> bool:
        return place not in self.board.craters and not (
            self.is_barred(place) or self.is_shunned(place)
        )

    def step(self, place: str, reason: str) -> Decision:
        return Decision(Ram(OGRE, place) if place in self.enemies else Move((OGRE,), place), reason)

    def enter(self, column: int, reason: str) -> Decision:
        door = min(self.board.south_edge, key=lambda name: abs(self.board.hexes[name].q - column))
        return self.step(door, reason)

    def must_force_a_way(self) -> bool:
        """Whether every route to its goal leads through armour that it would rather not ram."""
        shunned = tuple(place for place in self.enemies if self.is_shunned(place))
        return bool(shunned) and not self._first_steps(self.goals, shunned)

    def direct_steps(self, goals: Sequence[str], *, force: bool = True) -> list[str]:
        """The first hexes of the shortest routes round whatever it cannot or will not ram."""
        barred = tuple(place for place in self.enemies if self.is_barred(place))
        shunned = tuple(place for place in self.enemies if self.is_shunned(place))
        steps = self._first_steps(goals, barred + shunned)
        if not steps and shunned and force:
            steps = self._first_steps(goals, barred)
        return steps

    def go_direct(self, reason: str) -> Decision:
        """Straight for the command post or, once that is gone, for the south edge."""
        if not self.post and self.here in self.board.south_edge:
            return Decision(Leave(), reason)
        if steps := self.direct_steps(self.goals):
            return self.step(self.dice.choice(steps), reason)
        return Decision(End(), "The way is blocked, and it may not ram again")

    def _first_steps(self, goals: Sequence[str], avoid: tuple[str, ...]) -> list[str]:
        homeward = goals is self.board.south_edge
        if homeward:
            goals = [goal for goal in goals if goal not in avoid or goal == self.here]
            if self.here in goals:
                return [self.here]
        walks = self.board.walks(tuple(goals), True, tuple(p for p in avoid if p != self.here))

        def onward(place: str) -> list[str]:
            return [step for step in self.board.links[place] if walks.get(step) == walks[place] - 1]

        @cache
        def rams(place: str) -> int:
            own = place in self.enemies and self.enemies[place].kind != INFANTRY
            return own + min(map(rams, onward(place)), default=0)

        steps = (
            [step for step in onward(self.here) if step not in avoid] if self.here in walks else []
        )
        return foremost(((rams(step),), step) for step in steps) if homeward else steps
