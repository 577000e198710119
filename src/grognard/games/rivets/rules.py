"""The rules of Rivets as the engine calls them. Each rule lives in the module of its subject."""

from collections.abc import Iterator, Mapping

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.game import Terms
from grognard.engine.rules import Outcome, Preview, Rules
from grognard.games.rivets import (
    combat,
    economy,
    missiles,
    movement,
    notation,
    previews,
    programs,
    retreats,
    sequence,
    setup,
    soundness,
)
from grognard.games.rivets.actions import (
    Action,
    Assault,
    Attack,
    Build,
    Choose,
    End,
    Launch,
    Move,
    Muster,
    Place,
    Preparation,
    Program,
    Retreat,
    Scrap,
    Send,
    Shell,
)
from grognard.games.rivets.setting import Setting
from grognard.games.rivets.setup import Draft
from grognard.games.rivets.state import SIDES, Phase, State, View

_ALLOWED: dict[Phase, tuple[tuple[type, ...], str]] = {
    "setup": ((Choose, Muster, Place, Program), "Prepare your force, and then say “ready”."),
    "scrap": ((Scrap,), "First scrap the units that your complexes can no longer control."),
    "move": ((Build, Program, Move, Send, End), "Build, program and move now, and then say “end”."),
    "combat": ((Attack, Assault, Shell, Launch, End), "Movement is over. Attack, or say “end”."),
    "retreat": ((Retreat,), "A unit must retreat first."),
    "over": ((), "The game is over."),
}


class RivetsRules(Rules[State, View, Action]):
    seats = SIDES
    state_type = State
    has_secrets = True

    def __init__(self, terms: Terms) -> None:
        self.setting = Setting(terms)

    def side(self, seat: str) -> str:
        return seat.title()

    def start(self) -> State:
        return setup.start(self.setting)

    def restore(self, state: State) -> State:
        soundness.check(self.setting, state)
        state.put_in_order()
        return state

    def to_move(self, state: State) -> tuple[str, ...]:
        return SIDES if state.phase == "setup" else (state.deciding,)

    def turn(self, state: State) -> str:
        return "Setup" if state.phase == "setup" else f"Turn {state.turn}, {state.active.title()}"

    def phase(self, state: State) -> str:
        return state.phase

    def outcome(self, state: State) -> Outcome | None:
        return sequence.outcome(state) if state.phase == "over" else None

    def view(self, state: State, seat: str | None) -> View:
        view = programs.view(state, seat)
        return setup.with_draft(self.setting, view, ())

    def open_view(self, state: State, seat: str | None) -> View:
        return programs.view(state, seat, opened=True)

    def sample(self, view: View, dice: Dice) -> State:
        return programs.sample(self.setting, view, dice)

    def parse(self, view: View, text: str) -> Action:
        return notation.parse(self.setting, view, text)

    def actions(self, view: View) -> Iterator[Action]:
        setting = self.setting
        match view.phase:
            case "setup":
                yield from setup.offers(setting, view)
            case "scrap":
                yield from (Scrap(unit.id) for unit in view.army(view.active))
            case "move":
                for site in view.owned(view.active):
                    yield from (Build(k, site.id) for k in economy.buildable(setting, view, site))
                kinds = [k for k in setting.programmed if programs.can_reprogram(setting, view, k)]
                yield from programs.offers(setting, kinds)
                for unit in movement.unmoved(view):
                    yield from (Move(unit.id, to) for to in movement.reach(setting, view, unit))
                yield End()
            case "combat":
                yield from combat.strikes(setting, view)
                yield from missiles.launches(setting, view)
                yield End()
            case "retreat":
                rout = view.routs[0]
                yield from (Retreat(rout.unit, to) for to in retreats.refuges(setting, view, rout))

    def allows(self, view: View, action: Action) -> bool:
        try:
            self.check(view, action)
        except IllegalAction:
            return False
        return True

    def default_orders(self, view: View) -> list[Action]:
        """Stand still and hold fire. The weakest units are scrapped first."""
        match view.phase:
            case "setup":
                return []
            case "scrap":
                return [Scrap(min(view.army(view.active), key=self.setting.strength).id)]
            case "retreat":
                return [next(self.actions(view))]
        return [End()]

    def check(self, view: View, action: Action) -> None:
        setting = self.setting
        allowed, refusal = _ALLOWED[view.phase]
        if not isinstance(action, allowed):
            raise IllegalAction(refusal)
        match action:
            case Move():
                movement.check_move(setting, view, action)
            case Send():
                movement.check_send(setting, view, action)
            case Attack() | Assault() | Shell():
                combat.check(setting, view, action)
            case Launch():
                missiles.check(setting, view, action)
            case Retreat():
                retreats.check(setting, view, action)
            case Build():
                economy.check_build(setting, view, action)
            case Scrap(unit):
                movement.own_unit(view, unit)
            case Program() if view.phase == "move":
                programs.check(setting, view, action)
            case _ if isinstance(action, Preparation):
                setup.check(setting, view, action)

    def preview(self, view: View, action: Action) -> Preview:
        return previews.preview(self.setting, view, action)

    def reveals_nothing(self, action: Action) -> bool:
        return isinstance(action, Move | Send | Build | Program | Scrap)

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        setting = self.setting
        match action:
            case Move():
                movement.move(setting, state, action, referee)
            case Send():
                for move in movement.marches(setting, state, action):
                    movement.move(setting, state, move, referee)
            case Build():
                economy.build(setting, state, action, referee)
            case Program():
                programs.change(setting, state, action, referee)
            case Scrap(unit):
                economy.scrap(state, unit, referee)
                sequence.after_scrapping(setting, state, referee)
            case End() if state.phase == "combat":
                sequence.end_turn(setting, state, referee)
            case _:
                self._fight(state, action, referee)
                sequence.fight_on(setting, state, referee)

    def _fight(self, state: State, action: Action, referee: Referee) -> None:
        match action:
            case Attack() | Shell():
                combat.attack(self.setting, state, action, referee)
            case Assault():
                combat.assault(self.setting, state, action, referee)
            case Launch():
                missiles.launch(self.setting, state, action, referee)
            case Retreat(_, to):
                retreats.retreat(state, to, referee)

    # The secret setup

    def is_simultaneous(self, state: State) -> bool:
        return state.phase == "setup"

    def amend(self, draft: Draft, action: Action) -> Draft:
        return setup.amend(draft, action)

    def with_draft(self, view: View, draft: Draft) -> View:
        return setup.with_draft(self.setting, view, draft) if draft else view

    def vet_draft(self, view: View, draft: Draft) -> None:
        setup.vet(self.setting, view.seat or "", view, draft)

    def resolve(self, state: State, drafts: Mapping[str, Draft], referee: Referee) -> None:
        setup.reveal(self.setting, state, drafts, referee)
        sequence.begin_turn(self.setting, state, state.first, referee)
