"""The rules of Stomp! as the engine calls them. Each rule lives in the module of its subject."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.game import Terms
from grognard.engine.rules import Outcome, Preview, Rules
from grognard.games.stomp import (
    attacks,
    contests,
    giant,
    marching,
    notation,
    previews,
    ropes,
    sequence,
    setup,
    soundness,
    tunnels,
    victory,
)
from grognard.games.stomp.actions import (
    Action,
    Arranging,
    Attack,
    Blast,
    Club,
    Deploy,
    Dig,
    Dodge,
    Drop,
    End,
    Escape,
    Hand,
    Marching,
    Move,
    Place,
    Pull,
    Send,
    Show,
    Step,
    Take,
    Throw,
)
from grognard.games.stomp.setting import Setting
from grognard.games.stomp.state import ELVES, GIANT, HALVES, Phase, State, View

_AFTER_MOVING = Throw | Attack | Dig | End
_ALLOWED = {
    "set-up": (Arranging | End, "The elves are still taking their places."),
    "stomp": (Step | Club | Blast | End, "The giant moves his feet, and then swings his club."),
    "pull": (Pull, "The giant must now pull out one spear."),
    "dodge": (Dodge, "The elf under the club must dodge first."),
    "march": (Marching | _AFTER_MOVING, "The elves now move, throw their ropes and attack."),
    "attack": (_AFTER_MOVING, "Movement is over once a rope is thrown or an attack declared."),
    "contest": (Show, "Both sides must now show fingers."),
}
_CHOOSERS: dict[Phase, tuple[str, ...]] = {
    "stomp": (GIANT,),
    "pull": (GIANT,),
    "contest": (GIANT, ELVES),
}


class StompRules(Rules[State, View, Action]):
    seats = (GIANT, ELVES)
    state_type = State

    def __init__(self, terms: Terms) -> None:
        self.setting = Setting(terms)

    def start(self) -> State:
        return setup.start(self.setting)

    def restore(self, state: State) -> State:
        soundness.check(self.setting, state)
        # Their order settles ties, so it must not depend on how the state was come by.
        state.elves = {n: state.elves[n] for n in self.setting.moves if n in state.elves}
        state.feet = {half: state.feet[half] for half in HALVES}
        return state

    def to_move(self, state: State) -> tuple[str, ...]:
        return _CHOOSERS.get(state.phase, (ELVES,))

    def turn(self, state: State) -> str:
        return f"Turn {state.turn}, {state.active}" if state.turn else "Set-up"

    def phase(self, state: State) -> str:
        return state.phase

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(self.setting, state)

    def view(self, state: State, seat: str | None) -> View:
        view = View.of(state)
        view.seat = seat
        return view

    def sample(self, view: View, dice: Dice) -> State:
        return State.of(view)

    def parse(self, view: View, text: str) -> Action:
        return notation.parse(self.setting, view, text)

    def actions(self, view: View) -> Iterator[Action]:
        setting = self.setting
        match view.phase:
            case "set-up":
                yield from setup.offered(setting, view)
            case "stomp":
                yield from giant.steps(setting, view)
                yield from map(Club, giant.club_hexes(setting, view))
                yield from map(Blast, giant.blast_hexes(setting, view))
            case "pull":
                yield from (Pull(half) for half in HALVES if half in view.pinned)
            case "dodge":
                yield from map(Dodge, giant.dodges(setting, view, view.club or ""))
            case "contest":
                yield from [Show()] * (view.shown is None)
            case "march" | "attack":
                yield from self._elves_actions(view)
        if isinstance(End(), _ALLOWED[view.phase][0]):
            yield End()

    def _elves_actions(self, view: View) -> Iterator[Action]:
        setting = self.setting
        if view.phase == "march":
            yield from marching.offered(setting, view)
            yield from ropes.handlings(setting, view)
        for name, elf in view.elves.items():
            yield from (Throw(name, place) for place in ropes.throws(setting, view, name))
            if name not in view.attacks:
                yield from (Attack(name, half) for half in attacks.targets(setting, view, name))
            if not elf.digs:
                yield from (Dig((name,), site) for site in tunnels.sites(setting, view, name))

    def default_orders(self, view: View) -> list[Action]:
        """Stand still. Fingers that have not been chosen are left to chance."""
        if view.phase == "contest":
            return []
        return [next(self.actions(view))] if view.phase in ("pull", "dodge") else [End()]

    def check(self, view: View, action: Action) -> None:
        setting = self.setting
        allowed, refusal = _ALLOWED[view.phase]
        if not isinstance(action, allowed):
            too_late = view.turn and isinstance(action, Arranging)
            raise IllegalAction("The game has begun: set-up is over." if too_late else refusal)
        match action:
            case Move():
                marching.route_of(setting, view, action)
            case Send():
                marching.plan_send(setting, view, action)
            case Step():
                giant.check_step(setting, view, action)
            case Club(place):
                giant.check_club(setting, view, place)
            case Blast(place):
                giant.check_blast(setting, view, place)
            case Pull(half) if half not in view.pinned:
                raise IllegalAction(f"There is no spear in the {half}.")
            case Dodge(place):
                giant.check_dodge(setting, view, place)
            case Take() | Drop():
                ropes.check_handling(setting, view, action)
            case Throw():
                ropes.check_throw(setting, view, action)
            case Attack():
                attacks.check(setting, view, action)
            case Dig():
                tunnels.check_dig(setting, view, action)
            case Escape(name):
                marching.check_escape(setting, view, name)
            case Show():
                contests.check(setting, view, action)
            case Deploy() | Place() | Hand():
                setup.arranged(setting, view, action)

    def preview(self, view: View, action: Action) -> Preview:
        return previews.preview(self.setting, view, action)

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        setting = self.setting
        match action:
            case Move():
                marching.move(setting, state, action, referee)
            case Send():
                for move in marching.plan_send(setting, state, action):
                    marching.move(setting, state, move, referee)
            case End():
                sequence.end(setting, state, referee)
            case Step():
                giant.step(state, action, referee)
            case Club(place) | Blast(place):
                swing = giant.club if isinstance(action, Club) else giant.blast
                swing(setting, state, place, referee)
                sequence.after_swing(setting, state, referee)
            case Pull(half):
                giant.pull(state, half, referee)
                sequence.after_pull(state)
            case Dodge(place):
                giant.dodge(state, place, referee)
                state.phase = "march"
            case Take() | Drop():
                ropes.handle(setting, state, action, referee)
            case Throw():
                ropes.throw(state, action, referee)
                state.phase = "attack"
            case Attack(name, half):
                state.attacks, state.phase = state.attacks | {name: half}, "attack"
                referee.announce("aim", f"{name} takes aim at the {half}.", side=ELVES)
            case Dig():
                tunnels.set_to_work(state, action, referee)
            case Escape(name):
                marching.escape(setting, state, name, referee)
            case Deploy() | Place() | Hand():
                setup.arrange(setting, state, action, referee)

    def is_simultaneous(self, state: State) -> bool:
        return state.phase == "contest"

    def amend(self, draft: tuple[Action, ...], action: Action) -> tuple[Action, ...]:
        return (action,)

    def with_draft(self, view: View, draft: tuple[Action, ...]) -> View:
        return replace(view, shown=_show(draft).fingers) if draft else view

    def vet_draft(self, view: View, draft: tuple[Action, ...]) -> None:
        if len(draft) > 1 or view.phase != "contest":
            raise IllegalAction("A draft is one show of fingers, in a contest.")
        for action in draft:
            self.check(view, action)

    def resolve(
        self, state: State, drafts: Mapping[str, tuple[Action, ...]], referee: Referee
    ) -> None:
        shows = {seat: _show(draft) for seat, draft in drafts.items()}
        contests.resolve(self.setting, state, shows, referee)
        sequence.next_turn(self.setting, state)


def _show(draft: tuple[Action, ...]) -> Show:
    return next((action for action in draft if isinstance(action, Show)), Show())
