"""The rules of Melee as the engine calls them. Each rule lives in the module of its subject."""

from collections.abc import Iterator, Mapping

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.game import Terms
from grognard.engine.rules import Outcome, Preview, Rules
from grognard.games.melee import (
    mounts,
    movement,
    muster,
    notation,
    phantoms,
    previews,
    sequence,
    soundness,
    verbs,
    victory,
    wording,
)
from grognard.games.melee.actions import END, FIRST, SECOND, Action, Build, Deed
from grognard.games.melee.bout import Bout
from grognard.games.melee.setting import Setting
from grognard.games.melee.state import State, View
from grognard.kit.words import sentence

_ALLOWED: Mapping[str, tuple[tuple[str, ...], str]] = {
    "muster": (("build", *muster.VERBS, "end"), "The sides are still being chosen."),
    "initiative": (("first", "second"), "Say whether you move first or second."),
    "move": ((*verbs.MOVES, *verbs.OPTIONS, "end"), "Your figures now move, and declare options."),
    "act": ((*verbs.OPTIONS, "pass"), "Movement is over, and figures now act in order of adjDX."),
    "retreat": ((*verbs.RETREATS, "pass"), "You may now force a retreat, or pass."),
    "fall": (("land",), "Say where the rider comes down."),
}


class MeleeRules(Rules[State, View, Action]):
    state_type = State

    def __init__(self, terms: Terms) -> None:
        self.setting = Setting(terms)
        self.seats = self.setting.seats
        self.has_secrets = bool(self.setting.conjurers)

    def bout(self, state: State) -> Bout:
        return Bout(self.setting, state)

    def side(self, seat: str) -> str:
        return self.setting.title(seat)

    def start(self) -> State:
        return muster.start(self.setting)

    def restore(self, state: State) -> State:
        soundness.check(self.bout(state))
        # Their order settles ties, so it must not depend on how the state was come by.
        figures = sorted(self.bout(state), key=lambda e: (self.seats.index(e.side), e.number))
        state.figures = {each.name: each for each in figures}
        return state

    def to_move(self, state: State) -> tuple[str, ...]:
        asked = mounts.falling(self.bout(state)) or state.figures.get(state.actor)
        return (asked.side if asked else state.active,)

    def turn(self, state: State) -> str:
        return f"Turn {state.turn}" if state.turn else "Muster"

    def phase(self, state: State) -> str:
        return "fall" if mounts.falling(self.bout(state)) else state.phase

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(self.bout(state))

    def view(self, state: State, seat: str | None) -> View:
        view = self.open_view(state, seat)
        if self.has_secrets:
            view.figures = phantoms.masked(state, seat)
        return view

    def open_view(self, state: State, seat: str | None) -> View:
        view = View.of(state)
        view.seat = seat
        return view

    def sample(self, view: View, dice: Dice) -> State:
        """An enemy is taken at its face value."""
        return State.of(view)

    def parse(self, view: View, text: str) -> Action:
        return notation.parse(self.bout(view), text)

    def actions(self, view: View) -> Iterator[Action]:
        bout, phase = self.bout(view), self.phase(view)
        if phase == "muster":
            yield from muster.offered(bout, view.active)
        elif phase == "initiative":
            yield from (FIRST, SECOND)
        elif phase == "move":
            for figure in bout.friends(view.active):
                declarable = (
                    verb for verb, option in verbs.OPTIONS.items() if not option.is_pressing
                )
                deeds = verbs.open_to(bout, figure, (*verbs.MOVES, *declarable))
                yield from (deed for deed in deeds if deed != figure.turn.intent)
        elif rider := mounts.falling(bout):
            yield from verbs.open_to(bout, rider, verbs.LANDING)
        else:
            open_now = verbs.OPTIONS if phase == "act" else verbs.RETREATS
            yield from verbs.open_to(bout, bout[view.actor], open_now)
            yield Deed("pass", view.actor)
        if phase in ("muster", "move"):
            yield END

    def default_orders(self, view: View) -> list[Action]:
        """Stand still, and strike at whoever is there."""
        if self.phase(view) in ("initiative", "fall"):
            return [list(self.actions(view))[-1]]
        if view.phase == "act":
            blows = verbs.open_to(self.bout(view), view.figures[view.actor], ["attack"])
            return [next(blows, Deed("pass", view.actor))]
        return [Deed("pass", view.actor) if view.actor else END]

    def check(self, view: View, action: Action) -> None:
        bout, phase = self.bout(view), self.phase(view)
        allowed, refusal = _ALLOWED[phase]
        if ("build" if isinstance(action, Build) else action.verb) not in allowed:
            raise IllegalAction(refusal)
        if action in (END, FIRST, SECOND):
            return
        if isinstance(action, Build) or phase == "muster":
            muster.after(bout, view.active, action)
            return
        figure, asked = view.figures.get(action.figure), mounts.falling(bout)
        asked = asked or view.figures.get(view.actor)
        if asked and action.figure != asked.name:
            raise IllegalAction(f"It is for {asked.name} to act now.")
        if not asked and not (figure and figure.side == view.active and figure.is_active):
            raise IllegalAction(f"{action.figure} is not one of your figures in the fight.")
        if action.verb != "pass" and (refusal := verbs.bar(bout, action)):
            raise IllegalAction(refusal)

    def preview(self, view: View, action: Action) -> Preview:
        return previews.preview(self.bout(view), view.active, action)

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        bout = Bout(self.setting, state, referee)
        if action == END and state.phase == "muster":
            self._end_muster(bout, seat)
        elif isinstance(action, Build) or state.phase == "muster":
            state.figures = muster.after(bout, seat, action).figures
            referee.announce(
                "muster", sentence(f"{self.side(seat)} {wording.mustered(action)}."), side=seat
            )
        elif action == END:
            sequence.end_movement(bout)
        elif action in (FIRST, SECOND):
            sequence.choose_order(bout, action == FIRST)
        elif action.verb == "pass":
            sequence.let_pass(bout, bout[action.figure])
        elif self._is_declaration(bout, action):
            figure = bout.note(movement.settle(bout, bout[action.figure]), intent=action)
            bout.say("declare", figure, f"{figure.name} means to {wording.meaning(action)}.")
        else:
            verbs.carry_out(bout, action)
        sequence.proceed(bout)

    def _is_declaration(self, bout: Bout, deed: Deed) -> bool:
        is_option = deed.verb in verbs.OPTIONS and bout.state.phase == "move"
        return is_option and not verbs.is_free_doubt(bout, bout[deed.figure], deed.verb)

    def _end_muster(self, bout: Bout, seat: str) -> None:
        bout.referee.announce("muster", f"{self.subject(seat)} is ready.", side=seat)
        if seat == muster.mustering(self.setting)[-1]:
            sequence.begin_turn(bout)
        else:
            bout.state.active = self.setting.enemy(seat)

    def reveals_nothing(self, action: Action) -> bool:
        """A move is not among these, because it might push into an image."""
        return isinstance(action, Deed) and action.verb in ("face", "welcome", "dodge", "defend")
