"""A match: one playing of a game. This is the face that programs and the other layers use."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from grognard.engine import procedure, review
from grognard.engine.bot import Bot, BotChoice, Briefing, Decision, Plan, guest_name
from grognard.engine.codec import Json, encode
from grognard.engine.dice import Cup, Dice, commitment, dice_key
from grognard.engine.errors import DataError, IllegalAction, RecordError, SetupError, pick, quoted
from grognard.engine.events import Audience, Event, Referee
from grognard.engine.game import Game, Terms
from grognard.engine.journal import Archive, Journal, Step, StepKind, Tally
from grognard.engine.options import resolve
from grognard.engine.record import MOST_PHRASES, Record, step_error
from grognard.engine.registry import find_game
from grognard.engine.rules import AnyRules, Outcome
from grognard.engine.standing import Standing

LONGEST_REMARK = 1_000


@dataclass
class Head:
    """The part of a match that changes. With the terms and the seed, it is enough to play on."""

    state: dict[str, Json]
    bots: dict[str, str]
    memory: dict[str, dict[str, Json]]
    tally: Tally


class Match:
    """Made by `new_match` or `load`. docs/api.md says which of its names are public."""

    def __init__(
        self,
        terms: Terms,
        seed: str,
        *,
        bots: Mapping[str, BotChoice] | None = None,
        head: Head | None = None,
        archive: Archive | None = None,
        like: "Match | None" = None,
    ) -> None:
        """`like` is any match under the same terms, whose rules need not be built again."""
        self.game = find_game(terms.game)
        if terms.rules_version > self.game.rules_version:
            raise RecordError(
                f"This game was played under version {terms.rules_version} of the rules, which "
                f"is newer than this Grognard has ({self.game.rules_version}). Upgrade to open it."
            )
        self.terms: Terms = like.terms if like else _with_all_options(self.game, terms)
        self.rules: AnyRules = like.rules if like else self.game.rules(self.terms)
        self.secret_seed = seed
        try:
            self.standing = (
                Standing.from_json(self.rules, head.state) if head else Standing(self.rules.start())
            )
        except DataError as error:
            raise error.under("state") from None
        if head:  # an outside bot's seat falls to a person, since a file may not name code to run
            bots = {seat: name for seat, name in head.bots.items() if ":" not in name}
        self._roster = self.game.bots
        self._bots = self._pick_bots(bots or {})
        self._memory = dict(head.memory) if head else {}
        self.journal = Journal(head.tally if head else Tally(), archive)
        self._key = dice_key(seed, self.journal.tally.phrases)

    # How things stand

    @property
    def seats(self) -> tuple[str, ...]:
        return self.rules.seats

    @property
    def bots(self) -> dict[str, str]:
        return dict(self._bots)

    @property
    def to_move(self) -> tuple[str, ...]:
        return self.standing.to_move(self.rules)

    @property
    def turn(self) -> str:
        return self.rules.turn(self.standing.game)

    @property
    def phase(self) -> str:
        return self.rules.phase(self.standing.game)

    @property
    def outcome(self) -> Outcome | None:
        return self.standing.outcome

    @property
    def holds_secrets(self) -> bool:
        """Even an open game does, while several seats write their orders at once."""
        is_writing = len(self.rules.to_move(self.standing.game)) > 1
        return not self.outcome and (self.rules.has_secrets or is_writing)

    @property
    def commitment(self) -> str:
        return commitment(self.secret_seed)

    @property
    def seed(self) -> str | None:
        """The seed of the dice, once the game is over."""
        return self.secret_seed if self.outcome else None

    def version(self, seat: str | None) -> int:
        """How many steps the seat has seen. It only rises."""
        return self.journal.tally.version(self._onlooker(seat))

    def view(self, seat: str | None) -> Json:
        """What the seat knows, as plain JSON. None is a spectator."""
        return encode(self.standing.view(self.rules, self._onlooker(seat)))

    def log(self, seat: str | None, since: int = 0) -> list[dict[str, Json]]:
        """The steps that the seat has seen after version `since`, with their events."""
        candid = not self.rules.has_secrets or self.outcome is not None
        return review.log(self.journal, self._onlooker(seat), since, candid=candid)

    # Playing

    def actions(self, seat: str) -> list[str]:
        """Legal actions as text. Where they are endless, a useful subset of what `play` takes."""
        return procedure.offered(self.rules, self.standing, self._seat(seat))

    def draft(self, seat: str) -> list[str]:
        """The seat's secret orders, while orders are simultaneous."""
        return list(self.standing.drafts.get(self._seat(seat), ()))

    def preview(self, seat: str, text: str) -> dict[str, Json]:
        """The odds or cost of an action, or why it would be refused. Changes nothing."""
        try:
            seat = self._seat(seat)
            action = procedure.admit(self.rules, self.standing, seat, str(text))
        except IllegalAction as refusal:
            return {"legal": False, "text": str(refusal)}
        preview = procedure.preview(self.rules, self.standing, seat, action)
        answer = {"legal": True, "action": str(action), "text": preview.text}
        return {**encode(preview.facts), **answer, "chances": dict(preview.chances)}

    def play(self, seat: str, text: str) -> list[dict[str, Json]]:
        """Take an action and return the seat's events, or raise IllegalAction."""
        seat = self._seat(seat)
        return review.events_for(self.act("action", seat, str(text)), seat)

    def can_undo(self, seat: str) -> bool:
        tally = self.journal.tally
        return bool(tally.undo) and tally.undo_seat == self._seat(seat)

    def undo(self, seat: str) -> None:
        """Take back the seat's last action."""
        if not self.can_undo(seat):
            raise IllegalAction(
                "There is nothing to take back: a roll of the dice, a secret revealed or "
                "the end of your turn makes what came before it final."
            )
        seat, undone = self._seat(seat), self.journal.tally.undo[-1]
        audience = self.journal.step(undone).audience
        text = f"{self.rules.subject(seat)} takes back an action."
        event = Event("takeback", text, audience=audience)
        step = Step("takeback", self.turn, seat, back_to=undone - 1, audience=audience)
        step.events = (event,)
        self._write(step, self.standing_after(undone - 1))

    def resign(self, seat: str) -> None:
        seat, referee = self._seat(seat), Referee(self._cup())
        after = procedure.resign(self.rules, self._in_play(), seat, referee)
        self._write(Step("resignation", self.turn, seat, events=tuple(referee.events)), after)

    def draw(self) -> None:
        """End the game in a draw that the players have agreed."""
        referee, standing = Referee(self._cup()), self._in_play()
        after = procedure.end(standing, self.rules.agreed_draw(standing.game), referee)
        self._write(Step("draw", self.turn, events=tuple(referee.events)), after)

    def add_phrase(self, seat: str, phrase: str) -> None:
        """Stir a player's words into the dice, so that the seed's maker cannot foresee them."""
        seat, standing = self._seat(seat), self._in_play()
        if self.journal.tally.rolls:
            raise IllegalAction("A phrase can only be added before the first roll.")
        if len(self.journal.tally.phrases) >= MOST_PHRASES:
            raise IllegalAction(f"The dice take {MOST_PHRASES} phrases at most.")
        who = self.rules.subject(seat)
        event = Event("phrase", f"{who} adds a phrase to the dice: {_remark(phrase)}")
        self._write(Step("phrase", self.turn, seat, phrase, events=(event,)), standing)
        self._key = dice_key(self.secret_seed, self.journal.tally.phrases)

    # Refereeing

    def time_out(self, seat: str) -> None:
        """Finish the seat's turn with the game's default orders."""
        seat, turn = self._seat(seat), self.turn
        if seat not in self.to_move:
            raise IllegalAction(f"Nobody is waiting for {self.rules.side(seat)}.")
        while seat in self.to_move and self.turn == turn:
            orders = list(self.rules.default_orders(self.standing.view(self.rules, seat)))
            if self.rules.is_simultaneous(self.standing.game):
                orders.append(procedure.READY)
            for order in orders:
                self.act("timeout", seat, order)

    def ruling(self, reason: str, back_to: int | None = None) -> None:
        """Announce a moderator's ruling, which may restore the position after step `back_to`."""
        self._announce("ruling", f"Ruling: {_remark(reason)}", reason, back_to)

    def note(self, text: str, back_to: int | None = None) -> None:
        """Announce what the host has done by itself, or at the wish of the players."""
        self._announce("note", _remark(text), text, back_to)

    def _announce(self, kind: StepKind, text: str, reason: str, back_to: int | None) -> None:
        after = self.standing
        if back_to is not None:
            if not 0 <= back_to < self.journal.tally.steps:
                raise IllegalAction(f"There is no earlier step {back_to} to go back to.")
            after = self.standing_after(back_to)
            text += f" Play goes back to {self.rules.turn(after.game)}."
            self._memory = {}  # a bot's plans are for a position that is gone
        events = (Event(kind, text),)
        self._write(Step(kind, self.turn, reason=reason, back_to=back_to, events=events), after)

    def hold(self) -> None:
        """Keep this turn's secret orders from being carried out until `release`."""
        referee = Referee(self._cup())
        after = procedure.hold(self.rules, self._in_play(), referee)
        self._write(Step("hold", self.turn, events=tuple(referee.events)), after)

    def release(self) -> None:
        referee = Referee(self._cup())
        after = procedure.release(self.rules, self._in_play(), referee)
        rolls, events = tuple(referee.cup.rolls), tuple(referee.events)
        self._write(Step("release", self.turn, rolls=rolls, events=events), after)

    def end(self, summary: str, winners: Sequence[str] = ()) -> None:
        """End the game from outside its rules, as a moderator may."""
        outcome = Outcome(tuple(map(self._seat, winners)), "ruling", _remark(summary))
        referee = Referee(self._cup())
        after = procedure.end(self._in_play(), outcome, referee)
        step = Step("ending", self.turn, text=",".join(outcome.winners), reason=summary)
        step.events = tuple(referee.events)
        self._write(step, after)

    # Bots

    @property
    def bots_to_move(self) -> list[str]:
        resigned = self.standing.resigned
        return [seat for seat in self.to_move if seat in self._bots or seat in resigned]

    def advance(self, *, one_turn: bool = False) -> None:
        """Let the bots play until a person must move or the game ends, or for just one turn."""
        turn = self.turn
        while (seats := self.bots_to_move) and not (one_turn and self.turn != turn):
            if seats[0] in self._bots:
                self._consult(seats[0], self._bots[seats[0]], self._memory)
            else:
                self.time_out(seats[0])

    def plan(self, seat: str) -> Plan:
        """Let the seat's bot think. Changes nothing, so it can be done with no lock held."""
        return self._plan(seat, self._bots[seat], self._memory)

    def follow(self, plan: Plan) -> None:
        """Carry out a plan made on a copy. The seat must have seen nothing happen since."""
        cup = self._cup()
        for roll in plan.cup.rolls:
            cup.roll(roll.stream, roll.sides)
        self._follow(plan._replace(cup=cup), self._memory)

    def hand_over(self, seat: str, bot: BotChoice | None) -> None:
        """Give the seat to a bot for the rest of the game or, with None, back to a person."""
        seat = self._seat(seat)
        self._in_play()
        others = {other: name for other, name in self._bots.items() if other != seat}
        self._bots = others | self._pick_bots({seat: bot} if bot else {})
        self._memory.pop(seat, None)
        self.note_handover(seat, self._bots.get(seat, ""))

    def note_handover(self, seat: str, bot: str) -> None:
        player = f"The bot {bot}" if bot else "A person"
        event = Event("handover", f"{player} now plays {self.rules.side(seat)}.")
        self._write(Step("handover", self.turn, seat, bot, events=(event,)), self.standing)

    def delegate(self, seat: str, bot: BotChoice | None = None) -> None:
        """Have a bot play the rest of this phase for the seat."""
        seat, name = self._stand_in(seat, bot)
        moment = (self.turn, self.phase)
        memory: dict[str, dict[str, Json]] = {}
        while seat in self.to_move and (self.turn, self.phase) == moment:
            self._consult(seat, name, memory)

    def hint(self, seat: str, bot: BotChoice | None = None) -> dict[str, str]:
        """What a bot would do next in the seat's place, and why. Changes nothing."""
        seat, name = self._stand_in(seat, bot)
        dice = Dice(Cup(self._key, {}), f"hint:{seat}:{self.version(seat)}")
        action, reason = self._ask(seat, name, dice, {})[0]
        return {"action": str(action), "reason": reason}

    # Keeping

    def copy(self) -> "Match":
        """An independent match that will roll the same dice."""
        twin = copy.copy(self)
        twin._memory = dict(self._memory)
        twin.journal = self.journal.copy()
        return twin

    def save(self, path: str | PathLike[str]) -> None:
        self.record().save(Path(path))

    def head(self) -> Head:
        return Head(self.standing.to_json(), self.bots, dict(self._memory), self.journal.tally)

    def record(self) -> Record:
        head, steps = self.head(), self.journal.steps()
        start = review.state_after(self.journal, self.standing, 0)
        seed = self.secret_seed
        return Record(
            self.terms, seed, self.commitment, head.bots, head.memory, start, head.state, steps
        )

    @staticmethod
    def from_record(record: Record) -> "Match":
        """Play goes on from the stored state. The rules are not replayed, so they may differ."""
        head = Head(record.state, record.bots, record.memory, Tally())
        match = Match(record.terms, record.seed, head=head)
        record.check_dice()
        for _ in record.states():
            pass
        for number, step in enumerate(record.steps, 1):
            for seat in (step.seat, *(step.audience or ())):
                if seat is not None and seat not in match.seats:
                    raise step_error(number, step, f"{quoted(seat)} is not a seat in this game")
            match.journal.append(step)
        match._key = dice_key(record.seed, match.journal.tally.phrases)
        return match

    # Steps

    def act(
        self,
        kind: StepKind,
        seat: str,
        action: Any,
        cup: Cup | None = None,
        by: str | None = None,
        reason: str = "",
    ) -> Step:
        """Every action, whoever chose it, passes through here."""
        rules, before, referee = self.rules, self.standing, Referee(cup or self._cup())
        action = procedure.admit(rules, before, seat, action)
        thinking = len(referee.cup.rolls)
        after = procedure.carry_out(rules, before, seat, action, referee)
        rolls, events = tuple(referee.cup.rolls), tuple(referee.events)
        step = Step(kind, self.turn, seat, str(action), by, reason, rolls=rolls, events=events)
        if after.game is before.game:
            step.audience = (seat,)
            return self._write(step, after)
        same_seat = before.to_move(rules) == after.to_move(rules) == (seat,)
        if same_seat and not rules.is_simultaneous(before.game):
            quiet = not rules.has_secrets or rules.reveals_nothing(action)
            step.undoable = quiet and len(rolls) == thinking and kind == "action"
            if rules.has_secrets and events:
                step.audience = _audience(seat, events)
        return self._write(step, after)

    def _write(self, step: Step, after: Standing) -> Step:
        self.journal.write(step, self.standing, after)
        self.standing = after
        return step

    def standing_after(self, steps: int) -> Standing:
        return Standing.from_json(
            self.rules, review.state_after(self.journal, self.standing, steps)
        )

    def _cup(self) -> Cup:
        return Cup(self._key, self.journal.tally.rolls)

    def _consult(self, seat: str, bot: str, memories: dict[str, dict[str, Json]]) -> None:
        self._follow(self._plan(seat, bot, memories), memories)

    def _plan(self, seat: str, bot: str, memories: dict[str, dict[str, Json]]) -> Plan:
        cup, memory = self._cup(), encode(memories.get(seat, {}))
        return Plan(seat, bot, self._ask(seat, bot, Dice(cup, f"bot:{seat}"), memory), cup, memory)

    def _follow(self, plan: Plan, memories: dict[str, dict[str, Json]]) -> None:
        seat, bot, decisions, cup, memory = plan
        for action, reason in decisions:
            self.act("action", seat, action, cup, bot, reason)
            memories[seat], cup = memory, self._cup()
            if seat not in self.to_move:
                break

    def _ask(self, seat: str, bot: str, dice: Dice, memory: dict[str, Json]) -> Sequence[Decision]:
        briefing = Briefing(
            seat,
            self.rules,
            self.standing.view(self.rules, seat),
            dice,
            memory,
            actions=lambda: self.actions(seat),
            preview=lambda text: self.preview(seat, text),
            events=lambda: review.news(self.journal, seat),
        )
        plan = self._roster[bot]().decide(briefing)
        if not plan:
            raise RuntimeError(f"The bot {bot} was to move for the {seat}, but chose nothing")
        return plan

    # Names

    def _seat(self, seat: str) -> str:
        if seat in self.rules.seats:
            return seat
        try:
            return pick("seat", seat, self.seats)
        except SetupError as error:
            raise IllegalAction(str(error)) from None

    def _onlooker(self, seat: str | None) -> str | None:
        return None if seat is None else self._seat(seat)

    def _in_play(self) -> Standing:
        if self.outcome:
            raise IllegalAction("The game is over.")
        return self.standing

    def _stand_in(self, seat: str, bot: BotChoice | None) -> tuple[str, str]:
        seat = self._seat(seat)
        if seat not in self._in_play().to_move(self.rules):
            raise IllegalAction(f"It is not {self.rules.side(seat)}'s move.")
        return seat, self._pick_bots({seat: bot or self.game.stand_in})[seat]

    def _pick_bots(self, bots: Mapping[str, BotChoice]) -> dict[str, str]:
        names = {}
        for given, bot in bots.items():
            seat = pick("seat", given, self.seats)
            if not (isinstance(bot, type) and issubclass(bot, Bot)):
                names[seat] = self.game.pick_bot(self.rules, seat, bot)
            elif bot.can_play(self.rules, seat):
                name = guest_name(bot)
                while self._roster.get(name, bot) is not bot:  # two classes from one factory
                    name += "+"
                names[seat], self._roster = name, {**self._roster, name: bot}
            else:
                raise SetupError(f"The bot {guest_name(bot)} cannot play the {seat} here.")
        return names


def _with_all_options(game: Game, terms: Terms) -> Terms:
    return replace(terms, options=resolve(game.options(terms.scenario_data), terms.options))


def _audience(seat: str, events: Sequence[Event]) -> Audience:
    seats = {seat}
    for event in events:
        if event.audience is None:
            return None
        seats.update(event.audience)
    return tuple(sorted(seats))


def _remark(text: str) -> str:
    if not text.strip() or len(text) > LONGEST_REMARK or not text.isprintable():
        raise IllegalAction(f"Give one line of text, of at most {LONGEST_REMARK:,} characters.")
    return text
