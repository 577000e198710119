"""A game that can be sat down to: it turns a view into a scene, and has a rules page."""

import sys
from abc import abstractmethod
from dataclasses import replace
from importlib.resources import files
from typing import Any, ClassVar

from grognard.engine import procedure
from grognard.engine.game import Game
from grognard.engine.match import Match
from grognard.engine.standing import Standing
from grognard.kit.scene import Choice, Note, Panel, Scene
from grognard.kit.words import listed, sentence


class TableGame(Game):
    precedence: ClassVar[int] = 100
    """Its place among the games on a page, the lowest first."""
    keys: ClassVar[tuple[tuple[str, str], ...]] = ()
    """For the table's help: the keys whose meaning is the game's own, and what they do."""

    @abstractmethod
    def scene(self, rules: Any, view: Any) -> Scene:
        """What the view's seat sees and can do."""

    def cover(self) -> Scene | None:
        """A position that shows the game at its best, if the opening one does not."""
        return None

    def rules_page(self) -> str:
        """The Markdown of `rules.md` in the game's package."""
        package = sys.modules[type(self).__module__].__package__ or ""
        return (files(package) / "rules.md").read_text(encoding="utf-8")


def scene_of(match: Match, seat: str | None, past: Standing | None = None) -> Scene:
    """The game's scene with what only the engine knows: who is ready, and how it all ended."""
    assert isinstance(match.game, TableGame)
    standing, rules = past or match.standing, match.rules
    scene = match.game.scene(rules, standing.view(rules, seat, opened=bool(match.outcome)))
    waiting = standing.to_move(rules)
    if past is None and seat in waiting and seat not in match.bots:
        return replace(scene, choices=scene.choices + _clerical_choices(match, seat, scene))
    pieces = tuple(replace(p, status="") if p.status == "waiting" else p for p in scene.pieces)
    idle = replace(scene, pieces=pieces, choices=(), keepsake=None, foregone="")
    if standing.outcome:
        return replace(idle, title="Game over", prompt=standing.outcome.summary, overlays=())
    is_ready = past is None and seat in standing.ready
    if seat and is_ready:
        idle = replace(idle, panels=(_handed_in(match, seat), *idle.panels))
    if not waiting:
        return replace(idle, prompt="Every order is in. The results wait for the moderator.")
    others = listed(map(rules.side, waiting))
    if is_ready:
        unready = Choice(str(procedure.UNREADY), "Change my orders")
        prompt = f"Your orders are in. Waiting for {others}."
        return replace(idle, prompt=prompt, choices=(unready,))
    return replace(idle, prompt=sentence(f"{others} to move."))


def _clerical_choices(match: Match, seat: str, scene: Scene) -> tuple[Choice, ...]:
    if not match.rules.is_simultaneous(match.standing.game):
        return ()
    erasers = [_eraser(match, seat, order) for order in match.draft(seat)]
    if match.preview(seat, str(procedure.READY))["legal"]:
        ready = Choice(
            str(procedure.READY), "Ready", tone="primary", confirm=scene.unfinished, key="e"
        )
        return (*erasers, ready)
    return tuple(erasers)


def _handed_in(match: Match, seat: str) -> Panel:
    return Panel("Your orders", tuple(map(Note, match.draft(seat) or ["None."])), seat=seat)


def _eraser(match: Match, seat: str, order: str) -> Choice:
    """An order as it was understood. Its preview may give a `label` and a `warning` for it."""
    facts = match.preview(seat, order)
    label, note = facts.get("label", order), facts.get("warning", "")
    return Choice(_literal(f"erase {order}"), label, group="Your orders", note=note, erases=True)


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
