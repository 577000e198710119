"""The rules of Ogre as the engine calls them. Each rule lives in the module of its phase."""

from collections.abc import Iterator
from functools import cached_property

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.game import Terms
from grognard.engine.rules import Outcome, Preview, Rules
from grognard.games.ogre import (
    belief,
    damage,
    fire,
    movement,
    notation,
    previews,
    ramming,
    secrecy,
    sequence,
    setup,
    soundness,
    targeting,
    victory,
)
from grognard.games.ogre.actions import (
    Action,
    Deploy,
    End,
    Fire,
    Leave,
    MakeTable,
    Move,
    Place,
    Ram,
    Remove,
    Roll,
    Send,
)
from grognard.games.ogre.defences import completed, ready_made
from grognard.games.ogre.secret_tables import tables_for
from grognard.games.ogre.setting import Setting
from grognard.games.ogre.state import ATTACKER, DEFENDER, OGRE, Phase, Position, State, View

_MOVING = (Move, Send, Ram, Leave, End)
_ALLOWED: dict[Phase, tuple[tuple[type, ...], str]] = {
    "secret table": ((MakeTable,), "Make your secret table first: “table random” shuffles one."),
    "initiative": ((Roll,), "Roll first, to see who starts."),
    "set-up": ((Place, Deploy, Remove, Move, End), "The defence is still setting up."),
    "movement": (_MOVING, "This is the movement phase. Fire comes after it ends."),
    "fire": ((Fire, End), "This is the fire phase. Movement is over."),
    "second move": (_MOVING, "This is the GEVs' second move. There is no second fire phase."),
}


class OgreRules(Rules[State, View, Action]):
    seats = (ATTACKER, DEFENDER)
    state_type = State

    def __init__(self, terms: Terms) -> None:
        self.setting = Setting(terms)
        self.has_secrets = self.setting.is_hidden

    @cached_property
    def defences(self) -> dict[str, Deploy]:
        return {each.name: ready_made(self.setting, each) for each in self.setting.data.defences}

    def start(self) -> State:
        return sequence.start(self.setting)

    def restore(self, state: State) -> State:
        soundness.check(self.setting, state)
        state.sort_units()
        return state

    def to_move(self, state: State) -> tuple[str, ...]:
        return (state.active,)

    def turn(self, state: State) -> str:
        return f"Turn {state.turn}, {state.active}" if state.turn else "Set-up"

    def phase(self, state: State) -> str:
        return state.phase

    def outcome(self, state: State) -> Outcome | None:
        return victory.outcome(self.setting, state)

    def view(self, state: State, seat: str | None) -> View:
        if state.papers:
            return secrecy.view(self.setting, state, seat)
        return View(
            turn=state.turn,
            active=state.active,
            first=state.first,
            phase=state.phase,
            ogres=state.ogres,
            units=state.units,
            moved=state.moved,
            fired=state.fired,
            rams=state.rams,
            swept=state.swept,
            losses=state.losses,
            last_stir=state.last_stir,
            stopped=state.stopped,
            seat=seat,
        )

    def open_view(self, state: State, seat: str | None) -> View:
        if state.papers:
            return secrecy.view(self.setting, state, seat, opened=True)
        return self.view(state, seat)

    def sample(self, view: View, dice: Dice) -> State:
        state = State(
            **{name: getattr(view, name) for name in Position.__dataclass_fields__}
        ).copy()
        if self.has_secrets:
            belief.fill_in(self.setting, view, state, dice)
        return state

    def parse(self, view: View, text: str) -> Action:
        return notation.parse(self.setting, view, text)

    def actions(self, view: View) -> Iterator[Action]:
        setting = self.setting
        if view.phase in ("secret table", "initiative"):
            yield from self.default_orders(view)
            return
        if view.phase == "set-up":
            if setup.placements(view) == setup.fixed_placements(setting):
                yield from dict.fromkeys(self.defences.values())
            if not setup.missing(setting, view):
                yield End()
            yield from setup.offered(setting, view)
            return
        if view.phase == "fire":
            yield from targeting.offered(setting, view)
        else:
            yield from movement.offered(setting, view)
            yield from ramming.offered(setting, view)
        if not sequence.must_enter(view):
            yield End()

    def default_orders(self, view: View) -> list[Action]:
        """Stand still and hold fire, having first done whatever must be done."""
        if view.phase == "secret table":
            return [MakeTable()]
        if view.phase == "initiative":
            return [Roll()]
        if view.phase == "set-up" and setup.missing(self.setting, view):
            return [completed(self.setting, view, self.setting.data.defences[0])]
        if sequence.must_enter(view):
            ends = movement.destinations(self.setting, view, [OGRE])
            doors = [place for place, path in ends.items() if len(path) == 1]
            if not doors:
                return [next(ramming.offered(self.setting, view))]
            return [Move((OGRE,), doors[len(doors) // 2])]
        return [End()]

    def check(self, view: View, action: Action) -> None:
        setting = self.setting
        allowed, refusal = _ALLOWED[view.phase]
        if not isinstance(action, allowed):
            too_late = view.turn and isinstance(action, Place | Deploy | Remove | Roll | MakeTable)
            raise IllegalAction("The game has begun: set-up is over." if too_late else refusal)
        match action:
            case Move() if view.phase != "set-up":
                movement.check_move(setting, view, action)
            case Fire():
                targeting.check_fire(setting, view, action)
            case End():
                sequence.check_end(setting, view)
            case Ram():
                ramming.check_ram(setting, view, action)
            case Send():
                movement.plan_send(setting, view, action)
            case Leave():
                movement.way_out(setting, view)
            case Place() | Deploy() | Remove() | Move():
                setup.muster_after(setting, view, action)
            case MakeTable():
                tables_for(setting.combat).check(action)

    def preview(self, view: View, action: Action) -> Preview:
        return previews.preview(self.setting, view, action)

    def reveals_nothing(self, action: Action) -> bool:
        return isinstance(action, Move | Send | End)

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        setting = self.setting
        match action:
            case Move(names, place) if state.phase != "set-up":
                path = movement.path_to(setting, state, names, place)
                movement.move(setting, state, names, path, referee)
            case Fire():
                fire.fire(setting, state, action, referee)
            case End():
                sequence.end_phase(setting, state, referee)
            case Ram():
                ramming.ram(setting, state, action, referee)
            case Send():
                for names, path in movement.plan_send(setting, state, action):
                    movement.move(setting, state, names, path, referee)
            case Leave():
                movement.leave(setting, state, referee)
            case Roll():
                sequence.roll_initiative(state, referee)
            case Place() | Deploy() | Remove() | Move():
                setup.arrange(setting, state, action, referee)
            case MakeTable():
                secrecy.make_table(setting, state, action, referee)
        damage.mark_wrecks(setting, state, referee)
