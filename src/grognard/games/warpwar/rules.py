"""The rules of WarpWar as the engine calls them. Each rule lives in the module of its subject."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from grognard.engine.dice import Dice
from grognard.engine.errors import IllegalAction
from grognard.engine.events import Referee
from grognard.engine.game import Terms
from grognard.engine.rules import Outcome, Preview, Rules
from grognard.games.warpwar import (
    aftermath,
    campaign,
    combat,
    damage,
    kchul,
    legality,
    movement,
    notation,
    offers,
    previews,
    secrecy,
    shipyard,
    siege,
    soundness,
    standing_orders,
)
from grognard.games.warpwar.actions import (
    Action,
    Build,
    Buy,
    Damage,
    Drop,
    End,
    Enter,
    Escape,
    Fight,
    Home,
    Load,
    Move,
    Muster,
    Repair,
)
from grognard.games.warpwar.orders import Guns, Launch, Order
from grognard.games.warpwar.setting import Setting
from grognard.games.warpwar.starmap import ENDS
from grognard.games.warpwar.state import ELDON, KCHUL, RESERVE, Phase, State, View

_ALLOWED: dict[Phase, tuple[tuple[type, ...], str]] = {
    "home": ((Home,), "Choose your end of the map first: “home north” or “home south”."),
    "build": ((Build, Muster, Buy, Repair, End), "This is the build step. Say “end” to go on."),
    "move": ((Move, Load, Drop, End), "This is the movement step. Battles come after it ends."),
    "battles": ((Fight,), "Choose which battle is fought first."),
    "entry": ((Enter, End), "Bring in reserves now, or say “end”. Orders come next."),
    "orders": ((Order, Guns, Launch), "Give this round's orders, and then say “ready”."),
    "damage": ((Damage, Escape, Load), "Place the damage and any escapes, and then say “ready”."),
    "transfer": ((Load, Drop, End), "Only systemships can be loaded or dropped now."),
    "over": ((), "The game is over."),
}


class WarpWarRules(Rules[State, View, Action]):
    state_type = State

    def __init__(self, terms: Terms) -> None:
        self.setting = Setting(terms)
        self.seats = self.setting.seats
        self.has_secrets = not self.setting.is_solitaire
        self._sequence = campaign if self.setting.on_map else siege

    def side(self, seat: str) -> str:
        return seat.title()

    def start(self) -> State:
        state: State = self._sequence.start(self.setting)
        return state

    def restore(self, state: State) -> State:
        soundness.check(self.setting, state)
        state.sort_ships()
        return state

    def to_move(self, state: State) -> tuple[str, ...]:
        setting = self.setting
        if state.phase == "damage":
            sides = aftermath.deciding(setting, state)
        elif state.phase == "orders":
            sides = tuple(s for s in setting.sides if s == ELDON or state.fighting(s))
        else:
            sides = (state.active,)
        seats = {setting.seat_of(state, side) for side in sides}
        return tuple(seat for seat in self.seats if seat in seats)

    def turn(self, state: State) -> str:
        name: str = self._sequence.turn_name(self.setting, state)
        return name

    def phase(self, state: State) -> str:
        return state.phase

    def outcome(self, state: State) -> Outcome | None:
        return self._sequence.outcome(self.setting, state) if state.phase == "over" else None

    def is_brief(self, state: State) -> bool:
        return state.phase in ("damage", "battles", "entry")

    def view(self, state: State, seat: str | None) -> View:
        return secrecy.view(self.setting, state, seat)

    def open_view(self, state: State, seat: str | None) -> View:
        return secrecy.view(self.setting, state, seat, opened=True)

    def sample(self, view: View, dice: Dice) -> State:
        return secrecy.sample(self.setting, view, dice)

    def parse(self, view: View, text: str) -> Action:
        return notation.parse(self.setting, view, text)

    def actions(self, view: View) -> Iterator[Action]:
        for action in dict.fromkeys(offers.candidates(self.setting, view)):
            if isinstance(action, Move) or self.allows(view, action):
                yield action

    def allows(self, view: View, action: Action) -> bool:
        try:
            self.check(view, action)
        except IllegalAction:
            return False
        return True

    def default_orders(self, view: View) -> list[Action]:
        """Stay put and fight on, having first built a ready-made force if there is none."""
        match view.phase:
            case "home":
                return [Home(ENDS[1])]
            case "battles":
                return [Fight(campaign.contested(self.setting, view)[0])]
            case "entry":
                return [Enter(tuple(view.fleet(view.side, RESERVE)))]
            case "build" if shipyard.has_nothing(view) and view.turn == 1:
                return [next(self.actions(view))]
        return [] if view.phase in ("orders", "damage") else [End()]

    def check(self, view: View, action: Action) -> None:
        setting = self.setting
        allowed, refusal = _ALLOWED[view.phase]
        if not isinstance(action, allowed):
            raise IllegalAction(refusal)
        match action:
            case Order():
                legality.check_order(setting, view, action)
            case Guns():
                legality.check_guns(setting, view, action)
            case Launch():
                legality.check_launch(setting, view, action)
            case Damage():
                damage.check(view, action)
            case Escape():
                aftermath.check_escape(setting, view, action)
            case Load() if view.phase == "damage":
                aftermath.check_load(view, action)
            case Move():
                movement.check_move(setting, view, action)
            case Load() | Drop():
                movement.check_transfer(setting, view, action)
            case Build() | Muster() | Buy() | Repair():
                shipyard.check(setting, view, action)
            case Fight(at) if at not in campaign.contested(setting, view):
                raise IllegalAction(f"There is no battle at {setting.map.called(at)}.")
            case Enter():
                siege.check_enter(view, action)

    def preview(self, view: View, action: Action) -> Preview:
        return previews.preview(self.setting, view, action)

    def reveals_nothing(self, action: Action) -> bool:
        return not isinstance(action, End)

    def apply(self, state: State, seat: str, action: Action, referee: Referee) -> None:
        setting = self.setting
        match action:
            case Move():
                movement.move(setting, state, action, referee)
            case Load() | Drop():
                movement.transfer(setting, state, action, referee)
            case Build() | Muster() | Buy() | Repair():
                shipyard.purchase(setting, state, action, referee)
            case End():
                self._sequence.end_phase(setting, state, referee)
            case Fight(at):
                campaign.begin_battle(setting, state, at, referee)
            case Enter():
                siege.enter(state, action, referee)
            case Home(end):
                campaign.choose_home(setting, state, end, referee)

    # Secret orders

    def is_simultaneous(self, state: State) -> bool:
        return state.phase in ("orders", "damage")

    def amend(self, draft: tuple[Action, ...], action: Action) -> tuple[Action, ...]:
        kept = tuple(each for each in draft if _subject(each) != _subject(action))
        return kept if isinstance(action, Launch) and not action.salvos else (*kept, action)

    def with_draft(self, view: View, draft: tuple[Action, ...]) -> View:
        return replace(view, draft=draft)

    def vet_draft(self, view: View, draft: tuple[Action, ...]) -> None:
        """An order may lack power, since the guns that fed it may have been called off."""
        guns = standing_orders.guns_order(view, view.side, draft)
        for action in sorted(draft, key=lambda action: not isinstance(action, Guns)):
            if isinstance(action, Order) and action.tactic != "ram" and action.ship in view.records:
                action = standing_orders.fitted(self.setting, view, action, guns)
            self.check(view, action)
            if view.draft != (amended := self.amend(view.draft, action))[:-1]:
                raise IllegalAction(f"“{action}” repeats another order.")
            view = replace(view, draft=amended)

    def resolve(
        self, state: State, drafts: Mapping[str, tuple[Action, ...]], referee: Referee
    ) -> None:
        setting = self.setting
        by_side = {setting.side_of(state, seat): draft for seat, draft in drafts.items()}
        if state.phase == "orders":
            self._fight(state, by_side, referee)
            if aftermath.deciding(setting, state):
                state.phase = "damage"
                return
        aftermath.settle(setting, state, by_side, referee)
        self._sequence.next_round(setting, state, referee)

    def _fight(self, state: State, drafts: dict[str, tuple[Action, ...]], referee: Referee) -> None:
        setting = self.setting
        plans = {s: standing_orders.plan(setting, state, s, draft) for s, draft in drafts.items()}
        if setting.is_solitaire:
            plans[KCHUL] = kchul.plan(setting, state, referee)
        combat.fight_round(setting, state, plans, referee)
        if setting.is_solitaire:
            aftermath.place_kchul_damage(setting, state, referee)
        elif setting.on_map:
            campaign.after_fire(state, referee)


def _subject(action: Action) -> tuple[type, str]:
    """A draft holds one order for each subject."""
    if isinstance(action, Order | Damage | Escape | Load):
        return type(action), action.ship
    return type(action), action.target if isinstance(action, Launch) else ""
