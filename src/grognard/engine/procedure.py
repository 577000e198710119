"""How one action takes a match from one standing to the next, in turn or by secret drafts."""

from dataclasses import dataclass, replace
from typing import Any

from grognard.engine.errors import IllegalAction, quoted
from grognard.engine.events import Referee
from grognard.engine.rules import AnyRules, Outcome, Preview
from grognard.engine.standing import Standing

LONGEST_ACTION = 10_000
LONGEST_DRAFT = 1_000


@dataclass(frozen=True, slots=True)
class Clerical:
    """An action on the draft itself, which the rules never see."""

    verb: str
    order: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.order}".rstrip()


READY, UNREADY = Clerical("ready"), Clerical("unready")
_CLERICAL_PREVIEWS = {
    "ready": "Hands in your orders.",
    "unready": "Takes your orders back, to be changed.",
    "erase": "Strikes the order out.",
}


def offered(rules: AnyRules, standing: Standing, seat: str) -> list[str]:
    if seat not in standing.to_move(rules):
        return [str(UNREADY)] if seat in standing.ready and not standing.outcome else []
    view = standing.view(rules, seat)
    texts = [str(action) for action in rules.actions(view)]
    if not rules.is_simultaneous(standing.game):
        return texts
    try:
        rules.check_ready(view)
    except IllegalAction:
        return texts
    return [str(READY), *texts]


def admit(rules: AnyRules, standing: Standing, seat: str, action: Any) -> Any:
    """The action as a record, if the seat may take it now; otherwise IllegalAction."""
    if standing.outcome:
        raise IllegalAction("The game is over.")
    waiting = rules.to_move(standing.game)
    if seat not in waiting:
        others = ", ".join(map(rules.side, waiting))
        raise IllegalAction(f"It is not {rules.side(seat)}'s move: waiting for {others}.")
    if isinstance(action, str) and len(action) > LONGEST_ACTION:
        raise IllegalAction(f"An action may be at most {LONGEST_ACTION:,} characters long.")
    view = standing.view(rules, seat)
    if rules.is_simultaneous(standing.game):
        if clerical := _admit_clerical(rules, standing, seat, view, str(action)):
            return clerical
        if len(standing.drafts.get(seat, ())) >= LONGEST_DRAFT:
            raise IllegalAction(f"A draft holds at most {LONGEST_DRAFT:,} orders.")
    if isinstance(action, str):
        action = rules.parse(view, action)
    rules.check(view, action)
    return action


def _admit_clerical(
    rules: AnyRules, standing: Standing, seat: str, view: Any, text: str
) -> Clerical | None:
    verb, _, rest = text.strip().partition(" ")
    verb = verb.lower()
    if verb == UNREADY.verb and not rest:
        if seat not in standing.ready:
            raise IllegalAction("You have not handed in your orders.")
        return UNREADY
    if seat in standing.ready:
        raise IllegalAction("You have handed in your orders. Say “unready” to change them.")
    if verb == READY.verb and not rest:
        rules.check_ready(view)
        return READY
    if verb == "erase":
        order = str(rules.parse(view, rest))
        if order not in standing.drafts.get(seat, ()):
            raise IllegalAction(f"{quoted(order)} is not among your orders.")
        return Clerical(verb, order)
    return None


def preview(rules: AnyRules, standing: Standing, seat: str, action: Any) -> Preview:
    if isinstance(action, Clerical):
        return Preview(_CLERICAL_PREVIEWS[action.verb])
    return rules.preview(standing.view(rules, seat), action)


def carry_out(
    rules: AnyRules, standing: Standing, seat: str, action: Any, referee: Referee
) -> Standing:
    """The standing after an admitted action."""
    if rules.is_simultaneous(standing.game):
        return _write_draft(rules, standing, seat, action, referee)
    state = standing.game.copy()
    rules.apply(state, seat, action, referee)
    return _conclude(rules, standing, state, referee)


def _write_draft(
    rules: AnyRules, standing: Standing, seat: str, action: Any, referee: Referee
) -> Standing:
    if action == UNREADY:
        return replace(standing, ready=tuple(other for other in standing.ready if other != seat))
    if action == READY:
        return _resolve_if_due(rules, replace(standing, ready=(*standing.ready, seat)), referee)
    if isinstance(action, Clerical):
        draft = tuple(order for order in standing.drafts[seat] if order != action.order)
    else:
        draft = tuple(map(str, rules.amend(standing.draft(rules, seat), action)))
    return replace(standing, drafts={**standing.drafts, seat: draft})


def _resolve_if_due(rules: AnyRules, standing: Standing, referee: Referee) -> Standing:
    if standing.held or standing.to_move(rules):
        return standing
    drafts = {seat: standing.draft(rules, seat) for seat in rules.to_move(standing.game)}
    state = standing.game.copy()
    rules.resolve(state, drafts, referee)
    return _conclude(rules, standing, state, referee)


def _conclude(rules: AnyRules, standing: Standing, state: Any, referee: Referee) -> Standing:
    outcome = rules.outcome(state)
    if outcome:
        referee.announce("outcome", outcome.summary)
    return Standing(state, resigned=standing.resigned, outcome=outcome)


def resign(rules: AnyRules, standing: Standing, seat: str, referee: Referee) -> Standing:
    """The last seat left wins. Until then, a resigned seat follows its default orders."""
    if seat in standing.resigned:
        raise IllegalAction(f"{rules.subject(seat)} has already resigned.")
    resigned = (*standing.resigned, seat)
    left = tuple(other for other in rules.survivors(standing.game) if other not in resigned)
    text = f"{rules.subject(seat)} resigns."
    outcome = Outcome(left, "resignation", text, is_defeat=not left) if len(left) <= 1 else None
    referee.announce("outcome" if outcome else "resignation", text)
    return replace(standing, resigned=resigned, outcome=outcome)


def end(standing: Standing, outcome: Outcome, referee: Referee) -> Standing:
    referee.announce("outcome", outcome.summary)
    return replace(standing, outcome=outcome)


def hold(rules: AnyRules, standing: Standing, referee: Referee) -> Standing:
    if standing.held or not rules.is_simultaneous(standing.game):
        raise IllegalAction("There are no secret orders left to hold.")
    referee.announce("hold", "The results of this turn will wait for the moderator.")
    return replace(standing, held=True)


def release(rules: AnyRules, standing: Standing, referee: Referee) -> Standing:
    if not standing.held:
        raise IllegalAction("Nothing is being held.")
    referee.announce("release", "The results are no longer held.")
    return _resolve_if_due(rules, replace(standing, held=False), referee)
