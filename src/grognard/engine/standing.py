"""How a match stands: the game's own state, and what the engine keeps beside it."""

from dataclasses import dataclass, field
from typing import Any

from grognard.engine.codec import Json, decode, encode
from grognard.engine.errors import DataError, GrognardError, quoted
from grognard.engine.rules import AnyRules, Outcome


@dataclass(slots=True)
class Standing:
    """Never changed once made, so the journal and copies of a match can share it."""

    game: Any
    drafts: dict[str, tuple[str, ...]] = field(default_factory=dict)
    ready: tuple[str, ...] = ()
    resigned: tuple[str, ...] = ()
    outcome: Outcome | None = None
    held: bool = False
    """These drafts wait for a moderator's word, even when every seat is ready."""

    def to_json(self) -> dict[str, Json]:
        document: dict[str, Json] = encode(self, sparse=True)
        return document

    @staticmethod
    def from_json(rules: AnyRules, data: Json) -> "Standing":
        standing = decode(Standing, data)
        try:
            standing.game = rules.restore(decode(rules.state_type, standing.game))
        except DataError as error:
            raise error.under("game") from None
        winners = standing.outcome.winners if standing.outcome else ()
        for seat in (*standing.drafts, *standing.ready, *standing.resigned, *winners):
            if seat not in rules.seats:
                raise DataError(f"names {quoted(seat)}, which is not a seat in this game")
        for seat in standing.drafts:
            try:
                rules.vet_draft(rules.view(standing.game, seat), standing.draft(rules, seat))
            except GrognardError as error:
                raise DataError(str(error), "drafts", seat) from None
        if standing.held and not rules.is_simultaneous(standing.game):
            raise DataError("holds orders, though none are secret")
        can_move = rules.to_move(standing.game) if standing.held else standing.to_move(rules)
        if not standing.outcome and (rules.outcome(standing.game) or not can_move):
            raise DataError("has no outcome, though nobody can move")
        return standing

    def to_move(self, rules: AnyRules) -> tuple[str, ...]:
        if self.outcome:
            return ()
        seats = rules.to_move(self.game)
        return tuple(seat for seat in seats if seat not in self.ready) if self.ready else seats

    def draft(self, rules: AnyRules, seat: str) -> tuple[Any, ...]:
        view = rules.view(self.game, seat)
        return tuple(rules.parse(view, text) for text in self.drafts.get(seat, ()))

    def view(self, rules: AnyRules, seat: str | None, *, opened: bool = False) -> Any:
        """`opened` is for a past standing of a game that has since ended."""
        look = rules.open_view if opened or self.outcome else rules.view
        view = look(self.game, seat)
        if seat is not None and seat in self.drafts:
            return rules.with_draft(view, self.draft(rules, seat))
        return view
